// Reads Unreal's text form of property values, without knowing their types.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/base/value.h"

#include <optional>

namespace craftwright::unreal {

/// Reads a value in brackets. `(A=1,B=2)` gives a map and `(1,2)` a list, so a TMap is a list of pairs. Every single
/// value is text, numbers too. A Blueprint struct's members get the names that their author typed.
Result<Value> parseBracketed(std::string_view text);

/// The source text inside `NSLOCTEXT`, `LOCTEXT` or `INVTEXT`, and the key of `LOCTABLE`. Other text is returned whole.
std::string sourceText(std::string_view text);

/// "Count" for a Blueprint member such as `Count_5_<32 hex digits>`.
std::string_view authoredName(std::string_view member);

/// The tags of an FGameplayTag or FGameplayTagContainer, read as a map; nothing for any other value.
std::optional<std::vector<std::string>> tagsIn(const Value& value);

/// The member with that name, in any case; or null.
const Value* memberNamed(const Value& object, std::string_view name);

} // namespace craftwright::unreal
