#pragma once

#include "engine/model/records/condition.h"
#include "engine/rules/catalog/symbols.h"
#include "engine/rules/catalog/units.h"

namespace craftwright::rules {

struct ItemCount {
    ItemIndex item{};
    Units count;
};

struct CompiledCondition {
    ConditionType type = ConditionType::TagQuery;
    bool negated = false;
    TagQuery all;
    TagQuery any;
    TagQuery none;
    ItemCount held;
    SkillIndex skill{};
    QuestIndex quest{};
    QuestStateIndex state{};
    std::vector<CompiledCondition> of;
    const Condition* written = nullptr;
    BookIndex book{};

    /// Whether a tag query holds for those tags, before any negation.
    bool admits(const TagSet& tags) const
    {
        return tags.hasAll(all) && !tags.hasAny(none) && (any.empty() || tags.hasAny(any));
    }
};

using Conditions = std::vector<CompiledCondition>;

} // namespace craftwright::rules
