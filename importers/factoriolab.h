#pragma once

#include "importers/import_format.h"

namespace craftwright::importers {

/// Items and recipes keep their ids. Each machine becomes a station, and each set of producers a station tag.
Result<ImportPlan> planFactorioLabImport(const QStringList& sources, const Project& into, const ImportOptions& options);

} // namespace craftwright::importers
