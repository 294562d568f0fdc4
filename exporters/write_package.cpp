#include "engine/storage/files.h"
#include "engine/storage/transaction.h"
#include "exporters/manifest.h"

namespace craftwright::exporters {

Result<WrittenPackage> writePackage(const Package& package, const QString& folder)
{
    if (QFileInfo(folder).isFile())
        return storage::fileFailure(folder, "this is a file, but a package needs a folder");
    const storage::Transaction transaction(folder, ".exporting");
    if (const auto recovered = transaction.recover(); !recovered)
        return recovered.error();
    const auto earlier = readManifest(folder);
    if (!earlier)
        return earlier.error();

    WrittenPackage outcome;
    std::vector<storage::FileChange> changes;
    for (const PackageFile& file : package.files) {
        const QString path = QString::fromStdString(file.path);
        const auto present = storage::readFile(QDir(folder).filePath(path));
        const bool isCurrent = present && *present == file.content;
        (isCurrent ? outcome.unchanged : outcome.written).push_back(file.path);
        if (!isCurrent)
            changes.push_back({path, file.content});
    }
    for (const ManifestEntry& entry : *earlier) {
        const QString path = QDir::cleanPath(QString::fromStdString(entry.path));
        if (QDir::isAbsolutePath(path) || path.startsWith("..") ||
            std::ranges::find(package.files, path.toStdString(), &PackageFile::path) != package.files.end())
            continue;
        if (const auto present = storage::readFile(QDir(folder).filePath(path));
            present && storage::sha256(*present) == entry.sha256) {
            outcome.removed.push_back(entry.path);
            changes.push_back({path, std::nullopt});
        }
    }
    if (const auto committed = transaction.commit(changes); !committed)
        return committed.error();
    return outcome;
}

} // namespace craftwright::exporters
