#include "app/editor/document/live_checks.h"

#include "engine/model/fields/formulas.h"
#include "engine/model/fields/references.h"
#include "engine/storage/pictures.h"
#include "engine/validation/codes.h"
#include "engine/validation/validate.h"

namespace craftwright::editor {
namespace {

/// People see a formula in the place of its number.
void moveToNumbers(const Project& project, Diagnostics& problems)
{
    for (Diagnostic& problem : problems) {
        if (problem.code != validation::codes::badFormula || problem.record.kind == RecordKind::Project)
            continue;
        const Value content = project.content(problem.record).value_or(Value());
        const auto field = formulaField(problem.record.kind, content, std::get<std::string>(problem.field.steps.back()),
                                        project.schema);
        if (field)
            problem.field = *field;
    }
}

std::vector<std::string> missingItemsOf(const Project& project)
{
    const RecordIndex index(project);
    NameMap<bool> seen;
    std::vector<std::string> names;
    const auto note = [&](const FieldPath&, const RecordRef& named) {
        const std::string& name = named.id.text();
        if (named.kind == RecordKind::Item && isValidId(name) && !index.find(named.kind, name) &&
            seen.insert(name, true))
            names.push_back(name);
    };
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : project.records(kind))
            visitNamedRecords(recordTable(kind).save(*record), project.schema.type(kind), note);
    }
    return names;
}

} // namespace

std::optional<Diagnostic> firstErrorIn(const Project& project, const std::stop_token& stop)
{
    const Diagnostics problems = validation::validate(project, stop);
    const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    return error == problems.end() ? std::nullopt : std::optional(*error);
}

void LiveChecks::check(const Project& project, const QString& pictureFolder)
{
    m_task.start(
        [project, pictureFolder](const std::stop_token& stop) {
            Findings found{validation::validate(project, stop)};
            if (stop.stop_requested())
                return found;
            std::ranges::move(storage::checkPictures(project, pictureFolder), std::back_inserter(found.problems));
            if (std::ranges::count(found.problems, validation::codes::unknownReference, &Diagnostic::code) > 0)
                found.missingItems = missingItemsOf(project);
            moveToNumbers(project, found.problems);
            std::ranges::stable_sort(found.problems, std::greater(), &Diagnostic::severity);
            for (std::size_t i = 0; i < found.problems.size(); ++i)
                found.positions[found.problems[i].record.id.text()].push_back(i);
            if (!stop.stop_requested())
                found.terms = Terms(project);
            return found;
        },
        [this](Findings found) {
            discardInBackground(m_findings);
            m_findings = std::move(found);
            m_isChecked = true;
            Q_EMIT updated();
        });
}

void LiveChecks::forget()
{
    m_task.cancel();
    m_findings = {};
    m_isChecked = false;
    Q_EMIT updated();
}

std::vector<const Diagnostic*> LiveChecks::problemsOf(const RecordRef& record) const
{
    std::vector<const Diagnostic*> found;
    if (const auto* positions = m_findings.positions.find(record.id.text())) {
        for (const std::size_t position : *positions) {
            if (m_findings.problems[position].record == record)
                found.push_back(&m_findings.problems[position]);
        }
    }
    return found;
}

} // namespace craftwright::editor
