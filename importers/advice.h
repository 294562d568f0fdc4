// Some faults of an import are mended by a choice, which the command line and the editor each offer in their own way.
// The import names the reason, and the program adds the words.
#pragma once

#include "engine/model/base/result.h"

namespace craftwright::importers {

struct ImportPlan;

namespace reasons {
inline constexpr std::string_view ambiguousDecimal = "ambiguous-decimal";
inline constexpr std::string_view wrongEncoding = "wrong-encoding";
inline constexpr std::string_view nothingRecognised = "nothing-recognised";
} // namespace reasons

/// A sentence for each reason, without its full stop.
struct Advice {
    std::string_view ambiguousDecimal;
    std::string_view wrongEncoding;
    std::string_view nothingRecognised;
};

/// Adds the advice to the messages of the failure or the diagnostics that have those reasons.
void advise(Result<ImportPlan>& plan, const Advice& advice);

} // namespace craftwright::importers
