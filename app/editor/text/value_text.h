// Any value of any field as text: to read in a cell, to edit in a line, and back from what was typed.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/fields/field_path.h"

namespace craftwright::editor {

class Vocabulary;

/// For reading only: units are shown, tags and long lists are shortened. The value may have the wrong type.
std::string displayText(const Type& type, const Value& value, const Vocabulary& vocabulary);

/// Complete, and in the form that `parseText` reads.
std::string editText(const Type& type, const Value& value, const Vocabulary& vocabulary);

/// Reads typed text as a value of the type, or says why it cannot. `previous` is the value that the text replaces.
Result<Value> parseText(const Type& type, std::string_view text, const Value& previous, const Vocabulary& vocabulary);

/// Whether the value can be edited as one line of text, and would come back from it unchanged. Null is no value.
bool fitsOneLine(const Type& type, const Value* value, const Vocabulary& vocabulary);

/// The type of a place in a record, but for the bounds of a target, which take the unit of its metric.
const Type& typeForPeople(const Type& root, const Value& content, const FieldPath& path);

/// For people: "Ingredients › 2 › Count".
std::string placeText(const Type& root, const FieldPath& path);

} // namespace craftwright::editor
