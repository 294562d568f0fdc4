// Every parser of ours, as a function that must survive any bytes. tests/fuzz/inputs has a folder for each.
#pragma once

#include <map>
#include <string_view>

namespace craftwright::testing {

/// Returns whether the input was accepted. A broken promise trips CW_ASSERT.
using FuzzTarget = bool (*)(std::string_view bytes);

const std::map<std::string_view, FuzzTarget>& fuzzTargets();

} // namespace craftwright::testing
