#pragma once

#include "engine/model/fields/field.h"

namespace craftwright {

enum class ConditionType { TagQuery, HasItem, Skill, Quest, InArea, AnyOf, Knows, Rounds };

/// Whom a condition tests. Outside a request for a job there is no station, and a test of it fails.
enum class Subject { Crafter, Station };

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
    BookId book;
    Subject subject = Subject::Crafter;
    bool perRound = false;

    bool testsStation() const
    {
        return subject == Subject::Station &&
               (type == ConditionType::TagQuery || type == ConditionType::HasItem || type == ConditionType::InArea);
    }

    static const FieldTable& table();
    bool operator==(const Condition&) const = default;
};

} // namespace craftwright
