#include "app/report/report.h"

#include "app/charts/economy_charts.h"
#include "app/charts/result_charts.h"
#include "app/charts/wording.h"
#include "app/report/change_sheets.h"
#include "app/report/column_chart.h"
#include "app/report/comparison_cells.h"
#include "app/report/economy_sheets.h"
#include "app/report/experiment_sheets.h"
#include "app/report/play_blocks.h"
#include "app/report/progression_blocks.h"
#include "app/report/supply_sheets.h"
#include "engine/balance/costs/margins.h"
#include "engine/balance/loops/loop_text.h"
#include "engine/balance/phrases.h"
#include "engine/validation/codes.h"

namespace craftwright::report {
namespace {

using simulation::SimulationResult;

constexpr std::size_t mostRows = 15;

std::string count(std::size_t number, std::string_view noun)
{
    return charts::roundedText(static_cast<double>(number)) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

/// Without the stocks and counts that only a balancer reads.
SimulationResult headlines(SimulationResult result)
{
    using enum MetricKind;
    constexpr std::array kinds{Produced, Consumed, Goal,   First,   Busy,  Unmet,
                               Dropped,  JobTime,  Broken, Spoiled, Spent, Earned};
    std::erase_if(result.metrics,
                  [&](const MetricSummary& each) { return std::ranges::count(kinds, each.metric.kind) == 0; });
    return result;
}

class Layout {
public:
    explicit Layout(ReviewPtr review)
        : m_shared(std::move(review)),
          m_review(*m_shared),
          m_names(m_review.names),
          m_costs(costSheet(m_review.economy, m_review.costs, m_names)),
          m_margins(m_costs)
    {
        // A mere by-product bears the whole cost of its recipe, so its margin says nothing.
        NameMap<bool> products;
        for (const Recipe& recipe : m_names.project().all<Recipe>()) {
            if (!recipe.outputs.empty())
                products.insert(recipe.outputs.front().item.text(), true);
        }
        std::erase_if(m_margins.rows, [&](const Sheet::Row& row) {
            return !row.cells[marginColumn].number || !products.find(row.record->id.text());
        });
        std::ranges::stable_sort(m_margins.rows, {},
                                 [](const Sheet::Row& row) { return row.cells[marginColumn].number; });
        for (const Sheet::Row& row : m_margins.rows) {
            const balance::Cost* cost = m_review.costs.of(m_review.economy.catalog().indexOf(ItemId(row.record->id)));
            if (*cost->margin + worthOf(m_review.economy, cost->byProducts).value_or(0) < 0)
                m_losses.push_back(row.cells.front().text);
        }
        for (const Diagnostic& finding : m_review.findings.diagnostics) {
            if (finding.code == validation::codes::unreachable)
                m_unreachable.push_back(m_names.displayName(RecordKind::Item, finding.record.id.text()));
        }
    }

    Report report() const
    {
        const Project& project = m_names.project();
        Report report{(project.head.name.empty() ? "Untitled" : project.head.name) + ": the economy",
                      count(project.all<Item>().size(), "item") + ", " + count(project.all<Recipe>().size(), "recipe") +
                          " and " + count(m_review.results.size(), "scenario") + ", as of " + whenText(m_review.time),
                      {overview(),
                       pacing(),
                       {"Progression", progressionBlocks(m_review)},
                       exploits(),
                       keptCharts(),
                       values(),
                       flows(),
                       trade(),
                       history(),
                       walkthroughs()}};
        for (Section& section : report.sections) {
            std::erase_if(section.blocks, [](const Block& block) {
                return std::holds_alternative<Sheet>(block) && std::get<Sheet>(block).rows.empty();
            });
            for (Block& block : section.blocks) {
                if (auto* sheet = std::get_if<Sheet>(&block))
                    sheet->addPictures(m_names, m_review.pictureFolder);
            }
        }
        std::erase_if(report.sections, [](const Section& section) { return section.blocks.empty(); });
        return report;
    }

private:
    static constexpr std::size_t marginColumn = 3;

    std::string nameOf(const SimulationResult& result) const
    {
        return m_names.displayName(RecordKind::Scenario, result.scenario.text());
    }

    /// Missed ones first.
    Sheet targetSheet() const
    {
        Sheet sheet{"Targets", {"Scenario", "Target", {"Wanted", figures}, {"Result", figures}}};
        addComparisonColumns(sheet, "Since last recorded");
        for (const SimulationResult& result : m_review.results) {
            const storage::RecordedRun* last = m_review.lastRunOf(result.scenario);
            for (const balance::TargetChange& change :
                 balance::targetChanges(last ? resultOf(*last) : SimulationResult(), result)) {
                const Target& target = change.after.target;
                Sheet::Row row{{nameOf(result), charts::targetLabel(target, m_names), charts::boundsText(target),
                                outcomeCell(change.after)},
                               RecordRef{RecordKind::Scenario, RecordId(result.scenario.text())}};
                addComparison(row, change.before ? std::optional(change.comparison) : std::nullopt,
                              charts::unitOf(target));
                if (last && (!change.before || change.before->value.has_value() != change.after.value.has_value()))
                    row.cells[4].text = change.before ? "was " + charts::outcomeText(*change.before) : "new";
                sheet.rows.push_back(std::move(row));
            }
        }
        std::ranges::stable_partition(sheet.rows, [](const Sheet::Row& row) { return row.cells[3].mood == Mood::Bad; });
        return sheet;
    }

    Cards cards(const Sheet& targets, std::size_t missed) const
    {
        const auto tally = [](std::string label, std::size_t number, std::string note, Mood mood) {
            return Card{std::move(label), charts::roundedText(static_cast<double>(number)), std::move(note),
                        number > 0 ? mood : Mood::Good};
        };
        const balance::Loops& loops = m_review.findings.loops;
        Cards cards{{"Targets met", "–", "no scenario has any"},
                    tally("Exploits", loops.loops.size(), "loops that give too much", Mood::Bad),
                    tally("Out of reach", m_unreachable.size(), "items nobody can get", Mood::Bad),
                    tally("Made at a loss", m_losses.size(), "of " + count(m_margins.rows.size(), "crafted item"),
                          Mood::Caution)};
        if (!targets.rows.empty()) {
            cards[0] = {"Targets met",
                        std::to_string(targets.rows.size() - missed) + " of " + std::to_string(targets.rows.size()),
                        missed > 0 ? std::to_string(missed) + " missed" : "all of them",
                        missed > 0 ? Mood::Bad : Mood::Good};
        }
        cards[1].figure += loops.isCutShort ? "+" : "";
        cards[1].mood =
            (loops.isCutShort || !loops.doubtful.empty()) && loops.loops.empty() ? Mood::Caution : cards[1].mood;
        if (m_margins.rows.empty())
            cards[3] = {"Made at a loss", "–", "no crafted item has a value"};
        const MetricSummary* last = nullptr;
        std::string lastName;
        for (const SimulationResult& result : m_review.results) {
            for (const MetricSummary* goal : milestonesOf(result)) {
                if (goal->p50 > (last ? last->p50 : std::nullopt)) {
                    last = goal;
                    lastName = nameOfGoal(result, goal->metric.arguments.back());
                }
            }
        }
        if (last)
            cards.push_back({"Last milestone", formatDuration(*last->p50), lastName + ", median"});
        return cards;
    }

    Section overview() const
    {
        const Sheet targets = targetSheet();
        const auto missed = static_cast<std::size_t>(
            std::ranges::count(targets.rows, Mood::Bad, [](const Sheet::Row& row) { return row.cells[3].mood; }));
        Section section{"Overview", {cards(targets, missed)}};
        const auto say = [&](Mood mood, std::string text) {
            section.blocks.emplace_back(Sentence{std::move(text), mood});
        };
        for (const std::string& mishap : m_review.mishaps)
            say(Mood::Bad, mishap);
        if (missed > 0) {
            const std::vector<Sheet::Cell>& first = targets.rows.front().cells;
            say(Mood::Bad, first[0].text + " misses a target. " + first[1].text + " should be " + first[2].text +
                               " and is " + first[3].text + '.');
        }
        const balance::EconomyFindings& findings = m_review.findings;
        for (const balance::Loop& loop : findings.loops.loops | std::views::take(1))
            say(Mood::Bad, "Players can exploit a loop. " + loopText(m_review.economy, loop) + '.');
        if (findings.loops.loops.empty() && (findings.loops.isCutShort || !findings.loops.doubtful.empty()))
            say(Mood::Caution, "No exploit was found, but the search could not rule one out.");
        if (const auto misfit =
                std::ranges::find(findings.diagnostics, validation::codes::cannotFit, &Diagnostic::code);
            misfit != findings.diagnostics.end())
            say(Mood::Bad, misfit->message);
        if (!m_unreachable.empty())
            say(Mood::Bad, "Players can never get " + balance::listText(m_unreachable, "or") + '.');
        if (!m_losses.empty())
            say(Mood::Caution, "Worth less than their materials: " + balance::listText(m_losses) + '.');
        if (section.blocks.size() == 1)
            say(Mood::Good, "Nothing needs attention.");
        if (!m_review.history.empty()) {
            say(Mood::Plain,
                "The data has " +
                    (m_review.changes.empty() ? "not changed" : "had " + count(m_review.changes.size(), "change")) +
                    " since the last recorded run, on " + whenText(m_review.history.back().time) + '.');
        }
        if (m_review.results.empty())
            say(Mood::Plain, "Add a scenario to see targets, milestones and bottlenecks here too.");
        section.blocks.emplace_back([review = m_shared](const auto& colours) {
            const SimulationResult* forecast = review->mainForecast();
            return forecast ? charts::milestoneChart(*forecast, review->names, colours)
                            : charts::stepsChart(review->progression, colours);
        });
        section.blocks.emplace_back(targets);
        return section;
    }

    /// The main forecast first, and with its charts; the others in figures.
    Section pacing() const
    {
        Section section{"Pacing"};
        std::vector<const SimulationResult*> results;
        for (const SimulationResult& result : m_review.results)
            results.insert(&result == m_review.mainForecast() ? results.begin() : results.end(), &result);
        for (const SimulationResult* each : results) {
            const SimulationResult& result = *each;
            Sheet sheet{"Times in " + nameOf(result),
                        {"Milestone", {"Lucky (p10)", figures}, {"Median", figures}, {"Unlucky (p90)", figures}}};
            for (const MetricSummary* goal : milestonesOf(result)) {
                sheet.rows.push_back({{charts::metricSubject(goal->metric, m_names)}});
                for (const auto& time : {goal->p10, goal->p50, goal->p90})
                    sheet.rows.back().cells.emplace_back(time ? formatDuration(*time) : "never", time,
                                                         time ? Mood::Plain : Mood::Bad);
            }
            if (sheet.rows.empty())
                continue;
            section.blocks.emplace_back(Sentence{nameOf(result) + ". " + result.bottleneck});
            std::ranges::move(forecastBlocks({m_shared, &result}), std::back_inserter(section.blocks));
            section.blocks.emplace_back(std::move(sheet));
            std::vector<Block> paces =
                pacingBlocks(m_review.pacings[static_cast<std::size_t>(each - m_review.results.data())]);
            if (each != results.front())
                std::erase_if(paces, [](const Block& block) { return std::holds_alternative<Figure>(block); });
            std::ranges::move(paces, std::back_inserter(section.blocks));
        }
        return section;
    }

    Section walkthroughs() const
    {
        constexpr std::size_t mostSteps = 40;
        Section section{"Walkthrough"};
        for (const SimulationResult& result : m_review.results) {
            Sheet steps = walkthroughSheet(result);
            steps.title = "The first run of " + nameOf(result);
            section.blocks.emplace_back(steps.first(mostSteps));
        }
        return section;
    }

    Section keptCharts() const
    {
        Section section{"Your charts"};
        for (const KeptChart& kept : m_names.project().head.settings.charts) {
            const Result<ColumnChart> chart = chartOf(kept, m_review);
            if (!chart || chart->points.table.size() < 2) {
                section.blocks.emplace_back(
                    Sentence{inQuotes(kept.name) + " cannot be drawn: " +
                                 (chart ? "no record has both of its values" : chart.error().message) + '.',
                             Mood::Caution});
                continue;
            }
            section.blocks.emplace_back(
                [points = chart->points](const auto& colours) { return pointChart(points, colours); });
            if (const std::string remark =
                    (kept.where.empty() ? "" : "Only where " + kept.where + ". ") + chart->remark(*kept.of);
                !remark.empty())
                section.blocks.emplace_back(Sentence{remark});
        }
        return section;
    }

    Section flows() const
    {
        Sheet bottlenecks{"Bottlenecks", {"Scenario", "What holds it back"}};
        for (const SimulationResult& result : m_review.results) {
            if (!result.bottleneck.empty())
                bottlenecks.rows.push_back({{nameOf(result), result.bottleneck},
                                            RecordRef{RecordKind::Scenario, RecordId(result.scenario.text())}});
        }
        Section section{"Sources and sinks", {bottlenecks}};
        // One chart is enough here: Simulate has each scenario's own.
        const auto watched = std::ranges::max_element(m_review.results, {},
                                                      [](const SimulationResult& each) { return each.targets.size(); });
        if (const SimulationResult* result =
                m_review.mainForecast() || watched == m_review.results.end() ? m_review.mainForecast() : &*watched) {
            section.blocks.emplace_back([review = m_shared, result](const auto& colours) {
                return charts::sourcesAndSinksChart(*result, review->names, colours);
            });
        }
        return section;
    }

    Section trade() const
    {
        Section section{"Trade"};
        for (const SimulationResult& result : m_review.results) {
            for (const simulation::CurrencyFlow& flow : currencyFlowsOf(result, m_names.project())) {
                const bool pilesUp = trendOf(flow).trend == simulation::Trend::PilesUp;
                section.blocks.emplace_back(Sentence{nameOf(result) + ". " + charts::trendText(flow, m_names),
                                                     pilesUp ? Mood::Caution : Mood::Plain});
                section.blocks.emplace_back([review = m_shared, &result, flow](const auto& colours) {
                    return charts::currencyChart(result, flow, review->names, colours);
                });
            }
        }
        const auto& vendors = m_review.economy.catalog().vendors();
        if (section.blocks.empty() && !vendors.empty())
            section.blocks.emplace_back(
                Sentence{"No currency moves in any scenario. Let one buy or sell, to see whether it piles up."});
        for (const rules::VendorIndex vendor : vendors.indices() | std::views::take(mostRows))
            section.blocks.emplace_back(priceSheet(m_review.economy, m_review.costs, vendor).first(mostRows).compact());
        return section;
    }

    Section values() const
    {
        Section section{"Value and cost",
                        {Sentence{"An item's cost is the value of the raw materials in the cheapest way to make it. " +
                                  m_review.costs.caveat()},
                         [review = m_shared](const auto& colours) {
                             return charts::valueAgainstCostChart(review->economy, review->costs, colours);
                         }}};
        constexpr std::size_t mostMargins = 8;
        Sheet margins = m_margins;
        margins.title = "Lowest margins";
        section.blocks.emplace_back(margins.first(std::clamp(m_losses.size(), mostMargins, mostRows)));
        margins.title = "Highest margins";
        std::ranges::reverse(margins.rows);
        if (margins.rows.size() > mostMargins)
            section.blocks.emplace_back(margins.first(mostMargins));
        Sheet all = m_costs;
        std::erase_if(all.rows, [](const Sheet::Row& row) { return row.cells.back().text == "raw"; });
        section.blocks.emplace_back(marginSheet(m_review.economy, m_review.costs, m_names).first(mostMargins));
        section.blocks.emplace_back([review = m_shared](const auto& colours) {
            return charts::craftingTimeChart(review->economy, review->costs, colours);
        });
        all.title = "Dearest to make";
        std::ranges::stable_sort(all.rows, std::greater(), [](const Sheet::Row& row) { return row.cells[1].number; });
        section.blocks.emplace_back(all.first(mostRows));
        return section;
    }

    Section exploits() const
    {
        Section section{"Exploits and gaps", findingBlocks(m_review.economy, m_review.findings, m_names)};
        for (Block& block : section.blocks) {
            if (auto* sheet = std::get_if<Sheet>(&block))
                *sheet = sheet->first(mostRows);
        }
        return section;
    }

    Section history() const
    {
        Section section{"Changes",
                        {differenceSheet(m_review.changes, m_names).first(mostRows),
                         diagnosticChangeSheet(m_review.diagnosticChanges).first(mostRows)}};
        if (m_review.history.empty() && !m_review.results.empty())
            section.blocks.emplace_back(
                Sentence{"No run is recorded yet. Record this one, and the next report will tell what has changed."});
        for (const SimulationResult& result : m_review.results) {
            const storage::RecordedRun* last = m_review.lastRunOf(result.scenario);
            if (!last)
                continue;
            Sheet moved = metricChangeSheet(headlines(resultOf(*last)), headlines(result), m_names);
            moved.title = "What moved most in " + nameOf(result);
            section.blocks.emplace_back(moved.first(5));
            for (const TargetOutcome& now : result.targets)
                addTrend(section, result.scenario, now);
        }
        if (section.blocks.size() > 2 && m_review.changes.empty() && !m_review.history.empty())
            section.blocks.front() = Sentence{"The data is as it was in the last recorded run."};
        return section;
    }

    /// Only of a target that has moved.
    void addTrend(Section& section, const ScenarioId& scenario, const TargetOutcome& now) const
    {
        std::vector<charts::DatedOutcome> outcomes;
        for (const storage::RecordedRun& run : m_review.history) {
            const auto old = std::ranges::find_if(
                run.targets, [&](const TargetOutcome& each) { return measureAlike(each.target, now.target); });
            if (run.scenario == scenario && old != run.targets.end())
                outcomes.push_back({QString::fromStdString(whenText(run.time)), *old});
        }
        if (std::ranges::all_of(outcomes,
                                [&](const charts::DatedOutcome& old) { return old.outcome.value == now.value; }))
            return;
        outcomes.push_back({"now", now});
        section.blocks.emplace_back([review = m_shared, outcomes](const auto& colours) {
            return charts::targetHistoryChart(outcomes, review->names, colours);
        });
    }

    ReviewPtr m_shared;
    const Review& m_review;
    const RecordIndex& m_names;
    Sheet m_costs;
    /// The crafted items that have one, the lowest first.
    Sheet m_margins;
    std::vector<std::string> m_losses;
    std::vector<std::string> m_unreachable;
};

} // namespace

std::vector<Block> findingBlocks(const balance::Economy& economy, const balance::EconomyFindings& findings,
                                 const RecordIndex& names)
{
    std::vector<Block> blocks{loopSheet(economy, findings.loops), findingSheet(findings, names)};
    if (findings.loops.loops.empty()) {
        blocks[0] = findings.loops.isCutShort || !findings.loops.doubtful.empty()
                        ? Sentence{"No loop was found, but the search could not rule one out.", Mood::Caution}
                        : Sentence{"No loop of recipes multiplies items, or gives anything for nothing.", Mood::Good};
    }
    if (std::get<Sheet>(blocks[1]).rows.empty())
        blocks[1] =
            Sentence{"Every item can be reached and has a use, and no recipe is beaten by another.", Mood::Good};
    return blocks;
}

Report reportOf(const ReviewPtr& review)
{
    return Layout(review).report();
}

} // namespace craftwright::report
