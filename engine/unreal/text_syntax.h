// Unreal's text form of property values, as in a DataTable's CSV cells and in config files.
#pragma once

#include "engine/unreal/layout.h"

namespace craftwright::unreal {

/// In double quotes, with Unreal's backslash escapes.
std::string quotedText(std::string_view text);
/// In double quotes, with those inside doubled.
std::string csvQuoted(std::string_view text);
/// Exact, and without an exponent, which not every reader of numbers in Unreal takes.
std::string numberText(double number);
std::string localizedText(std::string_view key, std::string_view source);
std::string tagContainerText(const Value::List& tags);

/// A whole cell, before any CSV quoting, of a value in the form that a DataTable's JSON gives it.
std::string cellText(const PropertyType& type, const Value& value);

} // namespace craftwright::unreal
