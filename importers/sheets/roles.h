// What a column of a sheet can be used for. Mappings store a role by its key; nothing else reads the keys.
#pragma once

#include <optional>
#include <string_view>

namespace craftwright::importers {

enum class Role {
    Extra,
    Ignore,
    Id,
    Name,
    // Only in tables of recipes.
    Ingredient,
    IngredientCount,
    AmountOf,
    SignedCount,
    Direction,
    Tool,
    IsTool,
    Output,
    ByProduct,
    OutputCount,
    OutputMax,
    OutputChance,
    // The recipe's duration.
    Seconds,
    Minutes,
    Hours,
    Milliseconds,
    // What the recipe names.
    Station,
    Book,
    Skill,
    SkillLevel,
    SkillExperience,
    // These stand for a role for each field, with a key of its own: see ColumnRole.
    OwnField,
    ProductField,
};

// Not for the roles of fields.
std::string_view keyOf(Role role);
std::string_view labelOf(Role role);
/// Nothing for the key of a field's role.
std::optional<Role> roleWithKey(std::string_view key);

/// For a duration, the seconds that one stands for; nothing for any other role.
std::optional<double> secondsPerUnit(Role role);

} // namespace craftwright::importers
