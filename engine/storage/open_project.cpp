#include "engine/model/fields/formulas.h"
#include "engine/storage/files.h"
#include "engine/storage/includes.h"
#include "engine/storage/json.h"
#include "engine/storage/local_state.h"
#include "engine/storage/project_store.h"
#include "engine/storage/project_text.h"
#include "engine/storage/source_text.h"

#include <set>

namespace craftwright::storage {
namespace {

constexpr std::size_t maxRecords = 1'000'000;

/// Empty if the folder has none.
Result<QString> projectFileIn(const QString& folder)
{
    const QStringList names = QDir(folder).entryList({'*' + QString::fromUtf8(projectSuffix)}, QDir::Files);
    if (names.size() > 1)
        return fileFailure(folder, "there are several projects here; name one of " + names.join(", ").toStdString());
    return names.empty() ? QString() : QDir::cleanPath(folder + '/' + names.front());
}

class ProjectReader {
public:
    explicit ProjectReader(const QString& projectFile)
        : m_projectFile(projectFile), m_folder(QFileInfo(projectFile).dir())
    {
    }

    Result<OpenedProject> read()
    {
        if (const auto added = addFile(m_projectFile, ""); !added)
            return added.error();
        const std::vector<std::string> globs = m_project.head.include;
        for (std::size_t index = 0; index < globs.size(); ++index) {
            if (const auto added = addIncluded(globs[index], FieldPath("include") / index); !added)
                return added.error();
        }
        recomputeFormulas(m_project);
        return OpenedProject{std::move(m_project), {m_projectFile, std::move(m_texts), globs}};
    }

private:
    Result<> addIncluded(const std::string& glob, const FieldPath& field)
    {
        const auto refuse = [&](const std::string& cause) {
            return Failure{"the include " + inQuotes(glob) + cause, m_projectFile.toStdString(),
                           m_texts.at("")->lineOf({}, field)};
        };
        if (QDir::isAbsolutePath(QString::fromStdString(glob)))
            return refuse(" must be relative to the project file");
        const QStringList paths = expandInclude(m_folder, glob);
        if (paths.empty() && !hasWildcards(glob))
            return refuse(" names no file");
        for (const QString& path : paths) {
            if (auto added = addFile(QDir::cleanPath(m_folder.filePath(path)), path.toStdString()); !added)
                return added;
        }
        return Done();
    }

    /// Reads each file once, however many globs or links lead to it.
    Result<> addFile(const QString& file, const std::string& origin)
    {
        if (!m_seen.insert(QFileInfo(file).canonicalFilePath()).second)
            return Done();
        auto bytes = readFile(file);
        if (!bytes)
            return bytes.error();
        const JsonExtent extent = extentOf(*bytes);
        m_records += extent.listedObjects;
        if (m_records > maxRecords)
            return fileFailure(file, "with this file the project has more than the limit of a million records");
        const auto text = std::make_shared<const SourceText>(std::move(*bytes));
        const auto content = parseJson(text->bytes(), extent);
        if (!content)
            return Failure{content.error().message, file.toStdString(), content.error().line, content.error().column};
        if (const auto fault = formatFault(*content, origin))
            return Failure{*fault, file.toStdString(), text->lineOf({}, "format")};
        addFileContent(m_project, origin, *content);
        m_texts[origin] = text;
        return Done();
    }

    static std::optional<std::string> formatFault(const Value& content, const std::string& origin)
    {
        const std::string known = std::to_string(projectFormat);
        if (!content.isMap())
            return "a project's file holds an object, not " + content.describe();
        const Value* format = content.find("format");
        if (format && format->number() > static_cast<double>(projectFormat)) {
            return "the file has format " + formatNumber(format->number()) +
                   ", but this Craftwright reads only format " + known + "; use a newer release";
        }
        if (!origin.empty())
            return std::nullopt;
        if (!format)
            return "this is not a project file: it lacks \"format\": " + known;
        if (format->whole() < 1)
            return "format must be the number " + known + ", not " + format->describe();
        return std::nullopt;
    }

    QString m_projectFile;
    QDir m_folder;
    Project m_project;
    ProjectStore::Texts m_texts;
    std::set<QString> m_seen;
    std::size_t m_records = 0;
};

/// Takes no lock, so that a folder that cannot be written can be read. A save that began meanwhile is either still
/// under way, or has left a file that differs from what was read; then it starts again.
Result<OpenedProject> readBetweenSaves(const QString& projectFile)
{
    constexpr int mostAttempts = 50;
    const Transaction saving = projectTransaction(projectFile);
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        Result<OpenedProject> opened = ProjectReader(projectFile).read();
        const bool hasParts = opened && !opened->project.head.include.empty();
        if (!saving.isUnderWay() && (!hasParts || opened->store.changedOutside().isEmpty()))
            return opened;
        if (const Result<> recovered = saving.recover(); !recovered)
            return recovered.error();
    }
    return fileFailure(projectFile, "another program keeps changing the project; try again when it has finished");
}

} // namespace

Result<OpenedProject> openProject(const QString& path)
{
    const QFileInfo info(path);
    // The interrupted save may be the one that makes the project file.
    if (const auto recovered = projectTransaction(info.isDir() ? path + '/' : path).recover(); !recovered)
        return recovered.error();
    if (!info.exists())
        return fileFailure(path, "there is no such file or folder");
    const auto file = info.isDir() ? projectFileIn(path) : path;
    if (!file)
        return file.error();
    if (file->isEmpty())
        return fileFailure(path, "this folder has no project file, NAME" + std::string(projectSuffix));
    return readBetweenSaves(*file);
}

Result<QString> projectFileAt(const QString& path)
{
    const QFileInfo info(QDir::cleanPath(path));
    if (info.isFile() || (!info.isDir() && path.endsWith(".json", Qt::CaseInsensitive)))
        return path;
    auto existing = projectFileIn(path);
    if (!existing || !existing->isEmpty())
        return existing;
    const QString name = QFileInfo(QDir::cleanPath(info.absoluteFilePath())).fileName();
    return QDir::cleanPath(path + '/' + name + QString::fromUtf8(projectSuffix));
}

std::string projectNameOf(const QString& projectFile)
{
    const QFileInfo info(projectFile);
    const QString suffix = QString::fromUtf8(projectSuffix);
    const bool isUsual = info.fileName().endsWith(suffix, Qt::CaseInsensitive);
    return (isUsual ? info.fileName().chopped(suffix.size()) : info.completeBaseName()).toStdString();
}

} // namespace craftwright::storage
