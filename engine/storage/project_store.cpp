#include "engine/storage/project_store.h"

#include "engine/storage/files.h"
#include "engine/storage/includes.h"
#include "engine/storage/json.h"
#include "engine/storage/local_state.h"
#include "engine/storage/project_text.h"
#include "engine/storage/source_text.h"

namespace craftwright::storage {
namespace {

/// Relative to the project file's folder.
QString relativePath(const QString& projectFile, const std::string& origin)
{
    return origin.empty() ? QFileInfo(projectFile).fileName() : QString::fromStdString(origin);
}

QString pathOnDisk(const QString& projectFile, const std::string& origin)
{
    return origin.empty() ? projectFile : QDir::cleanPath(QFileInfo(projectFile).path() + '/' + origin.c_str());
}

/// Whether the bytes are this text, but for a BOM and the line ends that git or Perforce give it on Windows.
bool spellsText(std::string_view bytes, std::string_view text)
{
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    std::string plain(bytes.substr(bytes.starts_with(bom) ? bom.size() : 0));
    std::erase(plain, '\r');
    return plain == text;
}

bool holdsSameContent(std::string_view bytes, const std::string& origin, std::string_view canonicalText)
{
    const auto content = parseJson(bytes);
    Project part;
    if (content)
        addFileContent(part, origin, *content);
    return content && canonicalTexts(part)[origin] == canonicalText;
}

bool isIncluded(const Project& project, const std::string& origin)
{
    return origin.empty() ||
           std::ranges::any_of(project.head.include, [&](const auto& glob) { return includeMatches(glob, origin); });
}

/// `known` is null for a file that was not there.
bool differsOnDisk(const QString& path, const SourceText* known)
{
    if (!known)
        return QFileInfo::exists(path);
    const auto bytes = readFile(path);
    return !bytes || *bytes != known->bytes();
}

/// Edits can make what a file cannot hold, such as values that nest too deep.
Result<> checkReadsBack(const QString& path, std::string_view text)
{
    const Result<Value> read =
        std::ssize(text) > maxFileBytes ? Failure{"it is larger than the limit of a file"} : parseJson(text);
    if (!read)
        return fileFailure(path,
                           "the file could not be opened again: " + read.error().message + ". Nothing was written");
    return Done();
}

/// Finds a record's file, and which of its namesakes in that file it is.
class RecordPlaces {
public:
    struct Place {
        const std::string* file;
        std::size_t occurrence;
    };

    explicit RecordPlaces(const Project& project) : m_project(project) {}

    const Place* find(const RecordRef& record)
    {
        auto& places = m_places.at(static_cast<std::size_t>(record.kind));
        if (places.size() == 0) {
            std::map<std::string_view, NameMap<std::size_t>> seen;
            for (const RecordPtr& each : m_project.records(record.kind))
                places[each->id.text()].push_back({&each->origin.file, seen[each->origin.file][each->id.text()]++});
        }
        const auto* namesakes = places.find(record.id.text());
        return namesakes && record.occurrence < namesakes->size() ? &(*namesakes)[record.occurrence] : nullptr;
    }

private:
    const Project& m_project;
    std::array<NameMap<std::vector<Place>>, listedKinds.size()> m_places;
};

} // namespace

ProjectStore::ProjectStore(QString projectFile, Texts texts, std::vector<std::string> includes)
    : m_projectFile(std::move(projectFile)), m_texts(std::move(texts)), m_includes(std::move(includes))
{
}

QString ProjectStore::folder() const
{
    return m_projectFile.isEmpty() ? QString() : QFileInfo(m_projectFile).absolutePath();
}

QStringList ProjectStore::files() const
{
    QStringList paths;
    for (const auto& [origin, text] : m_texts)
        paths << pathOnDisk(m_projectFile, origin);
    return paths;
}

QStringList ProjectStore::changedOutside() const
{
    if (m_projectFile.isEmpty())
        return {};
    QStringList changed;
    QSet<QString> known;
    for (const auto& [origin, text] : m_texts) {
        const QString path = pathOnDisk(m_projectFile, origin);
        known << QFileInfo(path).canonicalFilePath();
        if (differsOnDisk(path, text.get()))
            changed << path;
    }
    for (const std::string& glob : m_includes) {
        for (const QString& match : expandInclude(QFileInfo(m_projectFile).dir(), glob)) {
            const QString path = pathOnDisk(m_projectFile, match.toStdString());
            if (const QString file = QFileInfo(path).canonicalFilePath(); !known.contains(file)) {
                known << file;
                changed << path;
            }
        }
    }
    return changed;
}

void ProjectStore::locate(const Project& project, Diagnostics& diagnostics) const
{
    RecordPlaces places(project);
    std::map<std::string, std::string> paths;
    for (Diagnostic& diagnostic : diagnostics) {
        RecordRef record = diagnostic.record;
        std::string origin = diagnostic.file;
        if (const auto* place = record.kind == RecordKind::Project ? nullptr : places.find(record)) {
            origin = *place->file;
            record.occurrence = place->occurrence;
        }
        const auto text = m_texts.find(origin);
        diagnostic.line = text == m_texts.end() ? 0 : text->second->lineOf(record, diagnostic.field);
        if (!paths.contains(origin))
            paths[origin] = pathOnDisk(m_projectFile, origin).toStdString();
        diagnostic.file = paths[origin];
    }
}

std::map<std::string, std::string> ProjectStore::textsToSave(const Project& project, Rewrite rewrite) const
{
    auto texts = canonicalTexts(project);
    // A file that an earlier save made, and that has lost all of its records since.
    for (const auto& [origin, text] : m_texts)
        texts.try_emplace(origin, toJson(Value::Map()));
    std::erase_if(texts, [&](const auto& entry) {
        const auto& [origin, text] = entry;
        const auto known = m_texts.find(origin);
        return known != m_texts.end() &&
               (spellsText(known->second->bytes(), text) ||
                (rewrite == Rewrite::ChangedContent && holdsSameContent(known->second->bytes(), origin, text)));
    });
    return texts;
}

QStringList ProjectStore::filesToSave(const Project& project, Rewrite rewrite) const
{
    QStringList paths;
    for (const auto& [origin, text] : textsToSave(project, rewrite))
        paths << pathOnDisk(m_projectFile, origin);
    return paths;
}

Result<> ProjectStore::checkUnchanged(const std::map<std::string, std::string>& toSave,
                                      OutsideChanges outsideChanges) const
{
    const auto refuse = [](const QString& path, const std::string& cause) {
        return Failure{
            .message = cause + ". Nothing was written", .file = path.toStdString(), .reason = changedOutsideReason};
    };
    const std::string changed = "another program changed the file since it was read";
    if (outsideChanges == OutsideChanges::Overwrite)
        return Done();
    for (const auto& [origin, text] : toSave) {
        const auto known = m_texts.find(origin);
        const SourceText* read = known == m_texts.end() ? nullptr : known->second.get();
        if (const QString path = pathOnDisk(m_projectFile, origin); differsOnDisk(path, read))
            return refuse(path, read ? changed : "there is already such a file");
    }
    const QStringList others = outsideChanges == OutsideChanges::RefuseAny ? changedOutside() : QStringList();
    return others.isEmpty() ? Result<>(Done()) : refuse(others.front(), changed);
}

Result<QStringList> ProjectStore::save(const Project& project, Rewrite rewrite, OutsideChanges outsideChanges)
{
    if (m_projectFile.isEmpty())
        return Failure{"the project has no file yet"};
    auto texts = textsToSave(project, rewrite);
    FileChanges changes;
    QStringList paths;
    for (const auto& [origin, text] : texts) {
        const QString path = pathOnDisk(m_projectFile, origin);
        if (!m_texts.contains(origin) && !isIncluded(project, origin))
            return fileFailure(path, "no include of the project matches this file, so its records would be lost");
        if (const Result<> readable = checkReadsBack(path, text); !readable)
            return readable.error();
        changes.push_back({relativePath(m_projectFile, origin), text});
        paths << path;
    }
    const auto decide = [&]() -> Result<FileChanges> {
        const Result<> unchanged = checkUnchanged(texts, outsideChanges);
        return unchanged ? Result<FileChanges>(changes) : unchanged.error();
    };
    if (const auto committed = changes.empty() ? Done() : commitProjectFiles(m_projectFile, decide); !committed)
        return committed.error();
    for (auto& [origin, text] : texts)
        m_texts[origin] = std::make_shared<const SourceText>(std::move(text));
    m_includes = project.head.include;
    return paths;
}

Result<ProjectStore> saveProjectAs(const Project& project, const QString& projectFile, ExistingProject existing)
{
    // Files that may be replaced count as read: the project file, and any that already hold what they are to hold.
    ProjectStore::Texts replaceable;
    for (const auto& [origin, text] : canonicalTexts(project)) {
        auto bytes = readFile(pathOnDisk(projectFile, origin));
        if (bytes && (origin.empty() ? existing == ExistingProject::Replace : holdsSameContent(*bytes, origin, text)))
            replaceable[origin] = std::make_shared<const SourceText>(std::move(*bytes));
    }
    ProjectStore store(projectFile, std::move(replaceable));
    if (const auto saved = store.save(project); !saved)
        return saved.error();
    if (const auto ignored = writeIgnoreFiles(projectFile); !ignored)
        return ignored.error();
    return store;
}

} // namespace craftwright::storage
