// The formats in which a project can be handed to a game. An exporter only returns contents, the same bytes for the
// same project; writePackage alone touches the disk.
#pragma once

#include "engine/model/project.h"
#include "engine/model/result.h"

#include <QString>

namespace craftwright::exporters {

struct PackageFile {
    /// Within the package's folder, with `/`.
    std::string path;
    std::string content;
};

struct Package {
    /// The manifest, which lists the others, is the last.
    std::vector<PackageFile> files;
    /// Sentences on what the package holds or leaves out.
    std::vector<std::string> notes;
};

struct ExportFormat {
    /// Its word on the command line.
    std::string_view key;
    std::string_view label;
    std::string_view description;
    /// A typical folder, for help texts.
    std::string_view exampleDestination;
    /// The project must have no validation errors. Safe on any thread.
    Package (*build)(const Project& project) = nullptr;
};

std::span<const ExportFormat> exportFormats();

/// Paths within the package's folder.
struct WrittenPackage {
    std::vector<std::string> written;
    std::vector<std::string> unchanged;
    /// Files of an earlier export that this one no longer has.
    std::vector<std::string> removed;
};

/// Writes all of the package or none. It removes a file only if an earlier export wrote it and nobody changed it since.
Result<WrittenPackage> writePackage(const Package& package, const QString& folder);

} // namespace craftwright::exporters
