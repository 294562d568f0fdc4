// Ingredients and outputs as text, both ways:
//
//     2 Iron, 1 any Wood, Hammer (tool), 1 Coal or 2 Charcoal
//     1 Axe, 1-3 Slag (25%)
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/fields/field.h"

namespace craftwright::editor {

class Vocabulary;

/// Whether the type is that of one ingredient or one output.
bool isRecipeLine(const Type& type);

std::string recipeLineText(const Type& type, const Value& line, const Vocabulary& vocabulary);

/// Reads lines of this type between commas. What text cannot show, such as a line's stats, is carried over from the
/// line of `previous` that names the same thing.
Result<Value> parseRecipeLines(const Type& type, std::string_view text, const Value& previous,
                               const Vocabulary& vocabulary);

/// "2 Iron", "2x Iron" or "Iron", in its parts. The count is empty if there is none.
struct CountedName {
    std::string_view count;
    std::string_view name;
};

CountedName splitCount(std::string_view text, const Vocabulary& vocabulary);

} // namespace craftwright::editor
