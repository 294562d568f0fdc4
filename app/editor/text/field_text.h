// Which fields people see, under what name, and which they type numbers into.
#pragma once

#include "engine/model/fields/field.h"
#include "engine/model/fields/number_text.h"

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
