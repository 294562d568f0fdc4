// The entries that are typed as a line of text, both ways: ingredients, outputs, loot entries and offers.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/fields/field.h"

namespace craftwright::editor {

class Vocabulary;

/// Whether the type is that of one such entry.
bool isTypedLine(const Type& type);
/// "2 Iron, any Wood, Hammer (tool)"
std::string_view exampleOfLines(const Type& type);

std::string typedLineText(const Type& type, const Value& line, const Vocabulary& vocabulary);

/// Reads lines of this type between commas. What text cannot show, such as a line's stats, is carried over from the
/// line of `previous` that names the same thing.
Result<Value> parseTypedLines(const Type& type, std::string_view text, const Value& previous,
                              const Vocabulary& vocabulary);

/// "2 Iron", "2x Iron" or "Iron", in its parts. The count is empty if there is none.
struct CountedName {
    std::string_view count;
    std::string_view name;
};

CountedName splitCount(std::string_view text, const Vocabulary& vocabulary);

} // namespace craftwright::editor
