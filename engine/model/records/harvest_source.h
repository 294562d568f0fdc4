#pragma once

#include "engine/model/records/recipe.h"

namespace craftwright {

/// A vein, tree, creature or chest. It is worked by hand, and is in no crafting menu.
struct HarvestSource : Record {
    static constexpr RecordKind kind = RecordKind::Source;

    std::vector<Ingredient> ingredients;
    std::vector<Output> outputs;
    Seconds duration;
    Tag area;
    std::optional<Count> supply;
    std::optional<Seconds> respawn;
    std::vector<Condition> conditions;
    Dictionary<SkillName, Experience> grants;

    static const FieldTable& table();
    bool operator==(const HarvestSource&) const = default;
};

} // namespace craftwright
