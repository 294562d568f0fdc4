// The small structs that are typed as a phrase, both ways: "3 in 5 s with Tool.Pick", "After 2 h into Mould".
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/fields/field.h"

namespace craftwright::editor {

class Vocabulary;

bool isPhrase(const Type& type);
std::string_view exampleOfPhrase(const Type& type);
std::string phraseText(const Type& type, const Value& object, const Vocabulary& vocabulary);
/// Keeps those fields of `previous` that no phrase can show.
Result<Value> parsePhrase(const Type& type, std::string_view text, const Value& previous, const Vocabulary& vocabulary);

} // namespace craftwright::editor
