// The open project. Every change goes through `apply`, which makes it one step of the one undo stack.
#pragma once

#include "app/editor/document/live_checks.h"
#include "app/editor/document/live_economy.h"
#include "app/editor/text/vocabulary.h"
#include "app/report/columns.h"
#include "engine/model/editing/edit.h"
#include "engine/storage/project_store.h"

#include <QUndoStack>

namespace craftwright::editor {

class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Starts over with another project, and an empty undo stack. Its pictures lie in the store's folder, if it has
    /// one.
    void open(Project project, storage::ProjectStore store = {}, const QString& pictureFolder = {});
    void close();
    bool isOpen() const { return m_isOpen; }

    const Project& project() const { return m_project; }
    /// Valid until the next change.
    const Vocabulary& vocabulary() const;
    const RecordIndex& index() const { return vocabulary().index(); }
    const LiveChecks& checks() const { return m_checks; }
    LiveEconomy& economy() { return m_economy; }
    /// The checks' problems, then the economy's.
    Diagnostics allProblems() const;
    /// Null if there is none. `record` must be of that struct's kind.
    template <class T>
    const T* find(const RecordRef& record) const
    {
        return static_cast<const T*>(m_project.find(record));
    }
    /// The name of a record, or of the project.
    QString nameOf(const RecordRef& record) const;
    /// How to address a record of the present project.
    RecordRef refOf(RecordKind kind, const Record& record) const;
    /// The saved form of what an item with parents ends up with; null for any other record.
    Value inheritedBy(const RecordRef& record) const;
    /// Its own and the inherited ones.
    std::vector<Tag> tagsOf(const Item& item) const;

    /// Valid until the next change.
    report::ColumnReader reader(RecordKind kind) const { return {index(), m_heritage, m_economy.figures(), kind}; }
    /// What the paths of pictures count from; empty in a new project that is not saved.
    QString pictureFolder() const { return m_store.projectFile().isEmpty() ? m_unsavedFolder : m_store.folder(); }
    /// The file that shows a record; empty if there is none.
    QString pictureOf(const RecordRef& record) const;

    /// `description` completes "Undo". Edits that change nothing add no step. Those that must read all of a
    /// large project are worked out off the UI thread. What follows from them is part of the step: see follow_ups.h.
    Result<> apply(const QString& description, const std::vector<Edit>& edits);
    /// The same with nothing to follow, for records that come from outside with ids of their own.
    Result<> applyImported(const QString& description, const std::vector<Edit>& edits);
    /// The present ids have left the editor, as in an export, and no longer follow their names.
    void settleIds() { m_settled = m_project; }
    bool isSettled(const RecordRef& record) const { return m_settled.find(record) != nullptr; }
    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    const storage::ProjectStore& store() const { return m_store; }
    /// What the store's files hold; an empty project if there are none.
    const Project& savedProject() const { return m_savedProject; }
    /// After the present project was written to this store.
    void markSaved(storage::ProjectStore store);
    /// Goes on with a merge of the present project, as one step to undo.
    void adoptMerge(const QString& description, const Project& merged);
    /// The same, after the files changed to what `saved` has.
    void reload(const Project& merged, Project saved, storage::ProjectStore store);

Q_SIGNALS:
    /// Another project was opened, or none.
    void replaced();
    /// After an edit, an undo or a redo.
    void changed(const craftwright::Change& change);
    /// The store and the saved project are new.
    void saved();
    /// `allProblems` may differ now.
    void problemsChanged();

private:
    class Step;

    Result<> push(const QString& description, const std::vector<Edit>& edits, bool hasFollowUps);
    void replace(Project project, storage::ProjectStore store);
    void replay(const Change& change);

    Project m_project;
    Project m_savedProject;
    storage::ProjectStore m_store;
    bool m_isOpen = false;
    mutable std::optional<Vocabulary> m_vocabulary;
    mutable report::Heritage m_heritage;
    /// As it was when it was last opened, saved, imported into or exported.
    Project m_settled;
    QString m_unsavedFolder;
    QUndoStack m_undoStack;
    LiveChecks m_checks;
    LiveEconomy m_economy;
};

/// What a record is called after a change that may have renamed it.
RecordRef followed(const RecordRef& record, const Change& change, const Document& document);

/// Whether a scenario would play alike in both snapshots: nothing but other scenarios differs.
bool playsAlike(const Project& a, const Project& b, const ScenarioId& scenario);

} // namespace craftwright::editor
