// A project on disk. Opening loses nothing of what the files hold. Saving is canonical, touches only the files that
// changed, and is all-or-nothing: a save that a crash cut short is finished or undone by the next open, and an open
// never sees half of another program's save.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/records/diagnostic.h"
#include "engine/model/records/project.h"

#include <QStringList>

#include <map>

namespace craftwright::storage {

class SourceText;

inline constexpr std::string_view projectSuffix = ".craft.json";

enum class Rewrite {
    /// Files whose records or fields changed.
    ChangedContent,
    /// Also those that are merely not in canonical form. CRLF and a BOM do not count.
    AllButCanonical,
};

/// What a save does about files that another program changed since they were read.
enum class OutsideChanges {
    /// Fails if it would write one of them.
    Refuse,
    /// Fails if there is any: for a change that was worked out from the whole project.
    RefuseAny,
    Overwrite,
};

/// The reason of a save that failed over such a file. Reading the project again and redoing the change is safe.
inline constexpr std::string_view changedOutsideReason = "changed-outside";

/// What a save to a new place does about a project file that is there.
enum class ExistingProject { Replace, Refuse };

/// The files of a project as they were last read or written. A copy is a cheap snapshot for another thread.
class ProjectStore {
public:
    /// By the path that Origin has for each.
    using Texts = std::map<std::string, std::shared_ptr<const SourceText>>;

    /// The store of a project that has no files yet. It cannot save: see saveProjectAs.
    ProjectStore() = default;
    /// `includes` are the globs of the project file as it was read.
    ProjectStore(QString projectFile, Texts texts, std::vector<std::string> includes = {});

    /// Paths are absolute only if the project was opened by an absolute one.
    const QString& projectFile() const { return m_projectFile; }
    /// That of the project file, as an absolute path; empty if there is none.
    QString folder() const;
    /// The project file and every included file.
    QStringList files() const;
    /// The files that were changed or removed since they were read, and new ones that the includes match.
    QStringList changedOutside() const;

    /// Gives each diagnostic its file, and the line of its field or of the nearest place around it that the file has.
    /// The project may have been edited since it was read; a record that is not in its file yet has line 0.
    void locate(const Project& project, Diagnostics& diagnostics) const;

    /// The files that a save would write.
    QStringList filesToSave(const Project& project, Rewrite rewrite = Rewrite::ChangedContent) const;
    /// Returns the files that it wrote. If one of them is read-only, or could not be read back, none is written.
    Result<QStringList> save(const Project& project, Rewrite rewrite = Rewrite::ChangedContent,
                             OutsideChanges outsideChanges = OutsideChanges::Refuse);

private:
    std::map<std::string, std::string> textsToSave(const Project& project, Rewrite rewrite) const;
    Result<> checkUnchanged(const std::map<std::string, std::string>& toSave, OutsideChanges outsideChanges) const;

    QString m_projectFile;
    Texts m_texts;
    std::vector<std::string> m_includes;
};

struct OpenedProject {
    Project project;
    ProjectStore store;
};

/// Takes a project file, or a folder with exactly one. Fails only on what cannot be read: faults in the data are left
/// for the validator.
Result<OpenedProject> openProject(const QString& path);

/// The project file that a path means, whether or not it exists yet: the path itself if it ends in .json; else the
/// project file in that folder, or one named after the folder.
Result<QString> projectFileAt(const QString& path);

/// "Smithy" for games/Smithy.craft.json.
std::string projectNameOf(const QString& projectFile);

/// Writes a whole project to a new place, with the files that keep local state out of version control. It never
/// replaces another project's included files.
Result<ProjectStore> saveProjectAs(const Project& project, const QString& projectFile,
                                   ExistingProject existing = ExistingProject::Replace);

} // namespace craftwright::storage
