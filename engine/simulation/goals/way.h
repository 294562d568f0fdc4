#pragma once

#include "engine/simulation/vocabulary.h"

namespace craftwright::simulation {

/// An action, and the result of its check that a player counts on.
struct Way {
    const CompiledAction* action = nullptr;
    CheckResult result = CheckResult::Success;

    const std::vector<rules::CompiledOutput>& outputs() const { return rules::outputsOn(*action, result); }
    /// What a round hands back.
    Units keptOf(const rules::Option& option) const
    {
        return result == CheckResult::Success ? option.keepOnSuccess : option.keepOnFailure;
    }
    /// Of the result, for a crafter at that level who first trains until success is possible.
    Probability oddsOnceTrained(SkillLevel level) const
    {
        if (!action->check || !action->checkSkill)
            level = {};
        else if (result == CheckResult::Success)
            level = std::max(level, action->check->lowestToSucceed());
        return rules::oddsOf(*action, result, level);
    }
    bool operator==(const Way&) const = default;
};

} // namespace craftwright::simulation
