#pragma once

#include "importers/import_format.h"

namespace craftwright::importers {

/// Sheets, DataTables and gameplay tag files, in any mix.
Result<ImportPlan> planSheetImport(const QStringList& sources, const Project& into, const ImportOptions& options);
/// The same, but the first column of every table holds its row names.
Result<ImportPlan> planDataTableImport(const QStringList& sources, const Project& into, const ImportOptions& options);

/// The mapping that the project has under that name.
Result<SheetMapping> savedMapping(const Project& project, const std::string& name);
/// Keeps a mapping in the project, with its sources relative to the project's file if it has one.
Edit saveMapping(const std::string& name, SheetMapping mapping, const QStringList& sources, const QString& projectFile);
QStringList sourcesOf(const SheetMapping& mapping, const QString& projectFile);

} // namespace craftwright::importers
