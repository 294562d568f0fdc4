// What a column's heading suggests, in any case and with any spacing: "Input Item 2 Qty", "craft_time_min".
#pragma once

#include "importers/sheets/roles.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace craftwright::importers {

enum class Meaning {
    Unknown,
    /// A usual heading that has no field: a tier, a rarity, a weight.
    Detail,
    Id,
    Name,
    /// The row's own, its product or an ingredient, by what stands around it.
    Item,
    Ingredient,
    Output,
    ByProduct,
    Tool,
    /// Of whichever item stands next to it.
    Count,
    IngredientCount,
    OutputCount,
    SignedCount,
    MaxCount,
    Chance,
    IsTool,
    /// Ingredients as text, or a price as a number.
    Cost,
    Currency,
    Duration,
    Station,
    Book,
    Skill,
    SkillLevel,
    Experience,
    Stats,
    /// One of the record's own: see Heading::field.
    Field,
};

struct Heading {
    Meaning meaning = Meaning::Unknown;
    /// The 2 of "Item 2".
    std::optional<int> number;
    /// The key of a Field.
    std::string_view field;
    /// Of a Duration.
    Role timeUnit = Role::Seconds;
    /// In lower case and singular, without the number.
    std::vector<std::string> words;

    bool has(std::string_view word) const;
};

Heading headingOf(std::string_view text);
bool namesItems(Meaning meaning);
/// Whether a row that starts with this cell is a comment.
bool isComment(std::string_view firstCell);

} // namespace craftwright::importers
