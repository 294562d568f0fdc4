// The lines that recipes and sources have in common.
#pragma once

#include "engine/validation/record_check.h"

namespace craftwright::validation {

/// Under the key `ingredients`. `mayFail` says whether its rounds have a check.
void checkIngredients(RecordCheck& check, const std::vector<Ingredient>& lines, bool mayFail);
void checkOutputs(RecordCheck& check, const std::vector<Output>& outputs, const FieldPath& field);
/// Of a tool line or of gathering. `tools` are the positions of the items that can serve.
void checkToolUse(RecordCheck& check, std::span<const std::size_t> tools, Uses wear, const StatName& speedStat,
                  const FieldPath& field);

} // namespace craftwright::validation
