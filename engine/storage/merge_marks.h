// What Git and Perforce leave in a file whose merge is unfinished.
#pragma once

#include "engine/model/base/result.h"

namespace craftwright::storage {

/// Whether a line opens or closes a conflict.
bool isMergeMark(std::string_view line);
Failure unfinishedMergeAt(int line);
/// Fails at the first such line.
Result<> checkMerged(std::string_view text);

} // namespace craftwright::storage
