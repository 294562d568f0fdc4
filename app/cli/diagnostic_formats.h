#pragma once

#include "engine/model/records/diagnostic.h"

namespace craftwright::cli {

/// A line for each.
std::string diagnosticsText(const Diagnostics& diagnostics);
/// A list.
Value diagnosticsJson(const Diagnostics& diagnostics);
/// SARIF 2.1.0, which code hosts show beside the lines.
Value diagnosticsSarif(const Diagnostics& diagnostics);
/// JUnit XML: a case for each diagnostic, which fails from this severity up.
std::string diagnosticsJunit(const Diagnostics& diagnostics, Severity failsFrom);

} // namespace craftwright::cli
