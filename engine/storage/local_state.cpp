#include "engine/storage/local_state.h"

#include "engine/storage/files.h"

namespace craftwright::storage {
namespace {

constexpr const char* localFolder = ".craftwright";

} // namespace

Result<> writeGitIgnore(const QString& projectFile)
{
    const QString path = localFile(projectFile, ".gitignore");
    return QFileInfo::exists(path) ? Done() : writeFile(path, "*\n");
}

Transaction projectTransaction(const QString& projectFile)
{
    return {QFileInfo(projectFile).path(), QString(localFolder) + "/saving"};
}

Result<> commitProjectFiles(const QString& projectFile, const std::function<Result<FileChanges>()>& decide)
{
    auto outcome = projectTransaction(projectFile).commit(decide);
    if (outcome)
        std::ignore = writeGitIgnore(projectFile); // The save itself is done, whatever becomes of this.
    return outcome;
}

QString localFile(const QString& projectFile, const QString& name)
{
    return QDir::cleanPath(QFileInfo(projectFile).dir().filePath(localFolder) + '/' + name);
}

Result<> writeIgnoreFiles(const QString& projectFile)
{
    const QDir folder = QFileInfo(projectFile).dir();
    if (auto written = writeGitIgnore(projectFile); !written)
        return written;
    const QString path = QDir::cleanPath(folder.filePath(".p4ignore"));
    auto rules = QFileInfo::exists(path) ? readFile(path) : std::string();
    if (!rules)
        return rules.error();
    // A read-only one is under the team's control.
    if (rules->find(localFolder) != std::string::npos || !checkWritable(path))
        return Done();
    return writeFile(path, *rules + (rules->empty() || rules->ends_with('\n') ? "" : "\n") + localFolder + "/\n");
}

} // namespace craftwright::storage
