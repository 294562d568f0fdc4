// Which fields people see, under what name, and which they type numbers into.
#pragma once

#include "engine/model/fields/field.h"

#include <cmath>

namespace craftwright::editor {

/// Formulas show in the places of their numbers, known tags on their page, and mappings in the import wizard.
inline bool isShown(const Field& field)
{
    return !(field.isEditorOnly && field.type->shape == Shape::Map) || field.key == "parameters";
}

inline bool holdsNumber(const Type& type)
{
    return type.shape == Shape::Number || type.shape == Shape::Whole;
}

/// A formula's result, to two decimals or three significant digits, whichever shows more.
inline std::string resultText(double number)
{
    const double digits = number == 0 ? 0 : std::max(2.0, 2 - std::floor(std::log10(std::abs(number))));
    const double scale = std::pow(10.0, std::min(digits, 12.0));
    return formatNumber(withoutNoise(std::round(number * scale) / scale) + 0.0);
}

/// With the unit, where the field's editor has no room for it: "Position (cm)".
inline std::string labelWithUnit(const Field& field)
{
    const std::string_view unit = field.type->element ? unitSymbol(field.type->innermost().unit) : "";
    return std::string(field.label) + (unit.empty() ? "" : " (" + std::string(unit) + ")");
}

/// The sections that every record has, and that few people need.
inline bool isSideSection(std::string_view section)
{
    return section == "Details" || section == "Pipeline";
}

} // namespace craftwright::editor
