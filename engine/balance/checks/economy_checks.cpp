#include "engine/balance/checks/economy_checks.h"

#include "engine/balance/phrases.h"
#include "engine/validation/codes.h"

namespace craftwright::balance {

EconomyFindings checkEconomy(const Economy& economy, const std::stop_token& stop)
{
    namespace codes = validation::codes;
    const Catalog& catalog = economy.catalog();
    EconomyFindings findings{{}, findGainLoops(economy, stop), findUnreachable(economy)};
    const auto report = [&]<class Kind>(std::string_view code, const Kind* record, const std::string& cause) {
        if (std::ranges::find(record->allow, code) != record->allow.end())
            return;
        findings.diagnostics.push_back({.code = code,
                                        .severity = Severity::Warning,
                                        .record = {Kind::kind, record->id},
                                        .message = (Kind::kind == RecordKind::Item ? "Item " : "Recipe ") +
                                                   inQuotes(record->id.text()) + ": " + cause + '.',
                                        .cause = cause});
    };

    for (const GainLoop& loop : findings.gainLoops.loops) {
        report(codes::gainLoop, catalog[loop.lap.steps.front().recipe].written,
               "it gives something for nothing. A lap of " + lapText(economy, loop) + " gains " +
                   amountsText(economy, loop.gains));
        for (const RecipeRate& step : loop.lap.steps)
            findings.diagnostics.back().recipes.emplace_back(catalog[step.recipe].written->id);
    }
    if (findings.gainLoops.isCutShort) {
        findings.diagnostics.push_back({.code = codes::listCutShort,
                                        .severity = Severity::Warning,
                                        .message =
                                            "The search for loops that gain was cut short, so there may be more. "
                                            "Mend or allow those that are listed, and check again."});
    }
    for (const auto& [item, link] : findings.unreachable)
        report(codes::unreachable, catalog[item].written, "players can never get it: " + link);
    for (const auto& [recipe, better] : findDominated(economy)) {
        report(codes::dominatedRecipe, catalog[recipe].written,
               "nobody has a reason to craft it: the recipe " + inQuotes(economy.idOf(better)) +
                   " gives at least as much, for no more, and is no slower");
    }
    for (const ItemIndex item : findDeadEnds(economy)) {
        if (!findings.unreachable.contains(item))
            report(codes::deadEnd, catalog[item].written, "nothing uses it, and it has no value or stats");
    }
    return findings;
}

std::string lapText(const Economy& economy, const GainLoop& loop)
{
    std::vector<std::string> parts;
    for (const RecipeRate& step : loop.lap.steps)
        parts.push_back(amountText(step.rate) + " × " + economy.nameOf(step.recipe));
    return listText(std::move(parts));
}

} // namespace craftwright::balance
