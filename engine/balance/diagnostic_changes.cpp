#include "engine/balance/diagnostic_changes.h"

#include "engine/balance/checks/economy_checks.h"
#include "engine/model/fields/value_path.h"
#include "engine/validation/validate.h"

#include <map>

namespace craftwright::balance {
namespace {

/// A diagnostic, and what tells its list entry from the others.
struct Candidate {
    Diagnostic diagnostic;
    /// With every position in a list 0.
    DiagnosticIdentity identity;
    /// With entries named where they have names, else numbered.
    std::string path;
    /// The outermost list entry that holds its field; null if there is none.
    Value entry;
    bool isMatched = false;
};

std::vector<Candidate> candidatesOf(const Project& project, Diagnostics diagnostics)
{
    const RecordIndex index(project);
    std::vector<Candidate> candidates;
    for (Diagnostic& diagnostic : diagnostics) {
        Candidate candidate{.identity = identityOf(diagnostic)};
        FieldPath entry;
        for (std::size_t depth = 0; PathStep & step : candidate.identity.field) {
            ++depth;
            if (!std::holds_alternative<std::size_t>(step))
                continue;
            step = std::size_t{0};
            if (entry.empty()) {
                entry = diagnostic.field;
                entry.steps.resize(depth);
            }
        }
        const RecordKind kind = diagnostic.record.kind;
        if (!entry.empty()) {
            const Record* record =
                kind == RecordKind::Project ? nullptr : index.find(kind, diagnostic.record.id.text());
            const Value content = record ? recordTable(kind).save(*record) : toValue(project.head);
            candidate.path = foldCase(innerPathOf(kind, content, diagnostic.field, project.schema));
            candidate.entry = valueAt(content, entry) ? *valueAt(content, entry) : Value();
        }
        candidate.diagnostic = std::move(diagnostic);
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

/// Pairs those that are not yet matched, have one identity, and agree in that member.
template <class Member>
void matchBy(Member Candidate::* member, std::vector<Candidate>& older, std::vector<Candidate>& newer)
{
    std::multimap<DiagnosticIdentity, Candidate*> open;
    for (Candidate& candidate : older) {
        if (!candidate.isMatched)
            open.emplace(candidate.identity, &candidate);
    }
    for (Candidate& candidate : newer) {
        const auto [first, last] = open.equal_range(candidate.identity);
        const auto match =
            std::find_if(first, last, [&](const auto& old) { return old.second->*member == candidate.*member; });
        if (!candidate.isMatched && match != last) {
            candidate.isMatched = match->second->isMatched = true;
            open.erase(match);
        }
    }
}

Diagnostics unmatchedAmong(std::vector<Candidate> candidates)
{
    Diagnostics diagnostics;
    for (Candidate& candidate : candidates) {
        if (!candidate.isMatched)
            diagnostics.push_back(std::move(candidate.diagnostic));
    }
    return diagnostics;
}

} // namespace

Diagnostics deepDiagnosticsOf(const Project& project, const std::stop_token& stop)
{
    Diagnostics diagnostics = validation::validate(project, stop);
    if (countOf(diagnostics, Severity::Error) == 0 && !stop.stop_requested())
        std::ranges::move(checkEconomy(Economy(project), stop).diagnostics, std::back_inserter(diagnostics));
    return diagnostics;
}

DiagnosticChanges diagnosticChanges(const Project& before, Diagnostics older, const Project& after, Diagnostics newer)
{
    std::vector<Candidate> old = candidatesOf(before, std::move(older));
    std::vector<Candidate> now = candidatesOf(after, std::move(newer));
    matchBy(&Candidate::entry, old, now);
    matchBy(&Candidate::path, old, now);
    return {unmatchedAmong(std::move(now)), unmatchedAmong(std::move(old))};
}

} // namespace craftwright::balance
