#include "app/editor/document/document.h"

#include "app/charts/pictures.h"
#include "app/editor/document/follow_ups.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/waiting.h"
#include "engine/model/editing/merge.h"

#include <QApplication>

namespace craftwright::editor {
namespace {

bool takesLong(const Project& project, const std::vector<Edit>& edits)
{
    constexpr std::size_t many = 500;
    const auto readsAll = [](const Edit& edit) {
        const auto* set = std::get_if<SetField>(&edit);
        return std::holds_alternative<RenameRecord>(edit) || std::holds_alternative<RenameTag>(edit) ||
               std::holds_alternative<RenameOwner>(edit) || std::holds_alternative<InsertRecord>(edit) ||
               (set && (set->record.kind == RecordKind::Project || set->field == "name"));
    };
    const std::size_t size = project.records(RecordKind::Item).size() + project.records(RecordKind::Recipe).size();
    return edits.size() > many || (size > many && std::ranges::any_of(edits, readsAll));
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& description, Change change)
        : QUndoCommand(description.simplified()), m_document(document), m_change(std::move(change))
    {
    }

    void redo() override { m_document.replay(m_change); }
    void undo() override { m_document.replay(m_change.inverted()); }

private:
    Document& m_document;
    Change m_change;
};

Document::Document()
{
    connect(&m_checks, &LiveChecks::updated, this, [this] {
        if (!m_checks.isChecked())
            m_economy.forget();
        else if (countOf(m_checks.problems(), Severity::Error) == 0)
            m_economy.appraise(m_project);
        else
            m_economy.appraiseSoundPart(m_project);
        Q_EMIT problemsChanged();
    });
    connect(&m_economy, &LiveEconomy::updated, this, &Document::problemsChanged);
}

Document::~Document()
{
    // The stack signals as it empties itself, and whoever listens may be half destroyed by now.
    m_undoStack.disconnect();
}

void Document::open(Project project, storage::ProjectStore store, const QString& pictureFolder)
{
    m_unsavedFolder = pictureFolder;
    m_isOpen = true;
    replace(std::move(project), std::move(store));
}

void Document::close()
{
    m_isOpen = false;
    replace({}, {});
}

const Vocabulary& Document::vocabulary() const
{
    return m_vocabulary ? *m_vocabulary : m_vocabulary.emplace(m_project);
}

Diagnostics Document::allProblems() const
{
    Diagnostics all = m_checks.problems();
    if (const AppraisalPtr& appraisal = m_economy.appraisal())
        std::ranges::copy(appraisal->findings.diagnostics, std::back_inserter(all));
    return all;
}

QString Document::nameOf(const RecordRef& record) const
{
    if (record.kind == RecordKind::Project)
        return m_project.head.name.empty() ? "Untitled" : toQt(m_project.head.name);
    if (const Record* duplicate = record.occurrence > 0 ? m_project.find(record) : nullptr)
        return toQt(duplicate->displayName());
    return toQt(index().displayName(record.kind, record.id.text()));
}

RecordRef Document::refOf(RecordKind kind, const Record& record) const
{
    if (index().find(kind, record.id.text()) == &record)
        return {kind, record.id};
    const auto& records = m_project.records(kind);
    const auto position = std::ranges::find(records, &record, &RecordPtr::get);
    if (position == records.end())
        return {kind, record.id};
    return index().refAt(kind, static_cast<std::size_t>(position - records.begin()));
}

Value Document::inheritedBy(const RecordRef& record) const
{
    const Item* item =
        record.kind == RecordKind::Item && record.occurrence == 0 ? index().find<Item>(record.id.text()) : nullptr;
    if (!item || item->parents.empty())
        return {};
    return rules::inheritedContent(static_cast<const Item&>(m_heritage.resolved(index(), record.kind, *item)),
                                   m_project.schema);
}

QString Document::pictureOf(const RecordRef& record) const
{
    return charts::pictureFileOf(index(), pictureFolder(), record.kind, record.id.text());
}

std::vector<Tag> Document::tagsOf(const Item& item) const
{
    return item.parents.empty() ? item.tags : fromValue<Item>(inheritedBy({RecordKind::Item, item.id})).tags;
}

Result<> Document::apply(const QString& description, const std::vector<Edit>& edits)
{
    return push(description, edits, true);
}

Result<> Document::applyImported(const QString& description, const std::vector<Edit>& edits)
{
    Result<> done = push(description, edits, false);
    settleIds();
    return done;
}

Result<> Document::push(const QString& description, const std::vector<Edit>& edits, bool hasFollowUps)
{
    Project trial = m_project;
    const auto work = [&] {
        Result<Change> made = applyEdits(trial, edits);
        if (made && hasFollowUps)
            applyFollowUps({m_project, m_settled}, trial, *made);
        return made;
    };
    auto change =
        takesLong(m_project, edits) ? resultOf(QApplication::activeWindow(), "Changing the project…", work) : work();
    if (!change)
        return change.error();
    if (!change->empty())
        m_undoStack.push(new Step(*this, description, std::move(*change)));
    return Done();
}

void Document::markSaved(storage::ProjectStore store)
{
    const QString oldFolder = pictureFolder();
    m_store = std::move(store);
    m_savedProject = m_project;
    settleIds();
    m_undoStack.setClean();
    if (pictureFolder() != oldFolder)
        m_checks.check(m_project, pictureFolder());
    Q_EMIT saved();
}

void Document::adoptMerge(const QString& description, const Project& merged)
{
    m_project.files = merged.files;
    if (Change change = changeBetween(m_project, merged); !change.empty())
        m_undoStack.push(new Step(*this, description, std::move(change)));
}

void Document::reload(const Project& merged, Project saved, storage::ProjectStore store)
{
    const bool hadEdits = isModified();
    m_store = std::move(store);
    m_settled = m_savedProject = std::move(saved);
    adoptMerge("reload of changed files", merged);
    hadEdits ? m_undoStack.resetClean() : m_undoStack.setClean();
    m_checks.check(m_project, pictureFolder());
    Q_EMIT this->saved();
}

void Document::replace(Project project, storage::ProjectStore store)
{
    m_store = std::move(store);
    m_savedProject = m_store.projectFile().isEmpty() ? Project() : project;
    m_checks.forget();
    m_project = std::move(project);
    m_vocabulary.reset();
    m_heritage = {};
    settleIds();
    m_checks.check(m_project, pictureFolder());
    m_undoStack.clear();
    Q_EMIT replaced();
}

void Document::replay(const Change& change)
{
    applyChange(m_project, change);
    if (m_vocabulary)
        m_vocabulary->follow(m_project, change);
    if (change.head || std::ranges::count(change.records, RecordKind::Item, &RecordChange::kind) > 0)
        m_heritage = {};
    m_economy.cancel();
    m_checks.check(m_project, pictureFolder());
    Q_EMIT changed(change);
}

RecordRef followed(const RecordRef& record, const Change& change, const Document& document)
{
    if (record.kind == RecordKind::Project || document.project().find(record))
        return record;
    const Record* latest = nullptr;
    for (const RecordChange& step : change.records) {
        if (step.kind == record.kind && step.before && step.after &&
            step.before->id == (latest ? latest->id : record.id))
            latest = step.after.get();
    }
    return latest ? document.refOf(record.kind, *latest) : record;
}

bool playsAlike(const Project& a, const Project& b, const ScenarioId& scenario)
{
    const auto isSame = [&](RecordKind kind) {
        return kind == RecordKind::Scenario || a.records(kind) == b.records(kind);
    };
    const auto rulesOf = [](Settings settings) {
        settings.charts.clear();
        settings.maps.clear();
        return settings;
    };
    return rulesOf(a.head.settings) == rulesOf(b.head.settings) && std::ranges::all_of(listedKinds, isSame) &&
           a.find<Scenario>(scenario.text()) == b.find<Scenario>(scenario.text());
}

} // namespace craftwright::editor
