#pragma once

#include "engine/model/fields/field.h"

namespace craftwright {

enum class ConditionType { TagQuery, HasItem, Skill, Quest, InArea, AnyOf };

/// A test of a crafter. `type` decides which of the other fields count.
struct Condition : Object {
    std::optional<ConditionType> type;
    bool negated = false;
    std::vector<Tag> all;
    std::vector<Tag> any;
    std::vector<Tag> none;
    ItemId item;
    Amount count{1};
    SkillName skill;
    std::optional<SkillLevel> level;
    QuestName quest;
    std::string state;
    Tag tag;
    std::vector<Condition> of;
    std::string text;

    static const FieldTable& table();
    bool operator==(const Condition&) const = default;
};

} // namespace craftwright
