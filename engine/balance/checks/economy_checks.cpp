#include "engine/balance/checks/economy_checks.h"

#include "engine/balance/loops/loop_text.h"
#include "engine/balance/phrases.h"
#include "engine/validation/codes.h"

namespace craftwright::balance {
namespace {

namespace codes = validation::codes;

bool accepts(const Record& record, std::string_view code)
{
    return std::ranges::count(record.allow, code) > 0;
}

Diagnostic warningOn(RecordRef record, std::string_view code, std::string cause)
{
    std::string subject = std::string(kindName(record.kind)) + ' ' + inQuotes(record.id.text()) + ": ";
    subject.front() = static_cast<char>(std::toupper(subject.front()));
    return {.code = code,
            .severity = Severity::Warning,
            .record = std::move(record),
            .message = subject + cause + '.',
            .cause = std::move(cause)};
}

Diagnostic warningOnProject(std::string_view code, std::string cause)
{
    return {.code = code, .severity = Severity::Warning, .message = cause + '.', .cause = std::move(cause)};
}

Diagnostic warningOn(const Economy& economy, const Loop& loop, std::string_view code, std::string cause)
{
    Diagnostic warning = warningOn(economy.recordOf(loop.culprit), code, std::move(cause));
    for (const auto* actions : {&loop.actions, &loop.otherActions}) {
        for (const ActionIndex action : *actions) {
            if (economy.catalog()[action].isCrafted())
                warning.recipes.emplace_back(economy.idOf(action));
        }
    }
    return warning;
}

void addLoops(Diagnostics& diagnostics, const Economy& economy, const Loops& found)
{
    constexpr std::array faults{"it gives something for nothing. ", "it multiplies items. ",
                                "it gives experience for nothing. "};
    for (const Loop& loop : found.loops) {
        diagnostics.push_back(warningOn(economy, loop, codeOf(loop.kind),
                                        faults.at(static_cast<std::size_t>(loop.kind)) + loopText(economy, loop)));
    }
    for (const Loop& loop : found.doubtful) {
        diagnostics.push_back(warningOn(economy, loop, codes::listCutShort,
                                        "a lap of " + lapText(economy, loop) +
                                            " gains nothing with plain units, but would with the best quality that "
                                            "crafting, luck or mixing can give "
                                            "them. The search cannot tell whether players can keep that up: try it in "
                                            "a playtest, and if they cannot, "
                                            "allow gain-loop here"));
    }
    if (found.isCutShort) {
        diagnostics.push_back(warningOnProject(
            codes::listCutShort,
            found.loops.empty() ? "The game is too large to search for loops to the end, so there may be a long one"
                                : "The search for loops was cut short, so there may be more than those listed"));
    }
}

/// Without values, every finished product would be a dead end, so they make one finding.
void addDeadEnds(Diagnostics& diagnostics, const Economy& economy)
{
    std::vector<ItemIndex> items = findDeadEnds(economy);
    std::erase_if(items, [&](ItemIndex item) {
        return !economy.reach().has(item) || accepts(*economy.catalog()[item].written, codes::deadEnd);
    });
    const auto hasValue = [](const rules::CompiledItem& item) { return item.inherited.value.value_or(0) > 0; };
    if (items.size() > 1 && std::ranges::none_of(economy.catalog().items(), hasValue)) {
        diagnostics.push_back(warningOnProject(
            codes::deadEnd, "No item has a value, so finished products cannot be told from dead ends. Nothing uses " +
                                namesText(economy, items) + ". Give a value to what players want for its own sake"));
        return;
    }
    for (const ItemIndex item : items) {
        diagnostics.push_back(warningOn({RecordKind::Item, RecordId(economy.idOf(item))}, codes::deadEnd,
                                        "nothing uses it, and it has no value or stats"));
    }
}

} // namespace

std::map<ItemIndex, std::string> findUnreachable(const Economy& economy)
{
    std::map<ItemIndex, std::string> links;
    for (const ItemIndex item : economy.catalog().items().indices()) {
        if (!economy.reach().has(item) && !economy.catalog()[item].written->abstract)
            links[item] = economy.reach().missingLink(item);
    }
    return links;
}

const Loop* EconomyFindings::loopOf(const Diagnostic& diagnostic) const
{
    for (std::size_t position = 0; position < loops.loops.size(); ++position) {
        if (diagnostics[position].code == diagnostic.code && diagnostics[position].cause == diagnostic.cause)
            return &loops.loops[position];
    }
    return nullptr;
}

EconomyFindings checkEconomy(const Economy& economy, const std::stop_token& stop)
{
    const Catalog& catalog = economy.catalog();
    EconomyFindings findings{{}, findLoops(economy, stop), findUnreachable(economy)};
    Diagnostics& diagnostics = findings.diagnostics;
    addLoops(diagnostics, economy, findings.loops);
    for (const auto& [item, link] : findings.unreachable) {
        diagnostics.push_back(warningOn({RecordKind::Item, RecordId(economy.idOf(item))}, codes::unreachable,
                                        "players can never get it: " + link));
    }
    for (Misfit& misfit : findMisfits(catalog)) {
        if (!accepts(*catalog.project().find(misfit.record), codes::cannotFit))
            diagnostics.emplace_back(warningOn(misfit.record, codes::cannotFit, std::move(misfit.cause))).field =
                misfit.field;
    }
    for (const auto& [recipe, better] : findDominated(economy)) {
        if (!accepts(*catalog[recipe].written, codes::dominatedRecipe)) {
            diagnostics.push_back(
                warningOn({RecordKind::Recipe, RecordId(economy.idOf(recipe))}, codes::dominatedRecipe,
                          "nobody has a reason to craft it: the recipe " + inQuotes(economy.idOf(better)) +
                              " gives at least as much, for no more, and is no slower"));
        }
    }
    addDeadEnds(diagnostics, economy);
    return findings;
}

} // namespace craftwright::balance
