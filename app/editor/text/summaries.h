// One line that says what a nested struct is: a script action, a condition, a placed station.
#pragma once

#include "engine/model/fields/field.h"

namespace craftwright::editor {

class Vocabulary;

/// Takes any struct; one without a wording of its own lists the fields that are set.
std::string summaryOf(const Type& type, const Value& object, const Vocabulary& vocabulary);

} // namespace craftwright::editor
