#include "app/report/review.h"

#include "app/report/change_sheets.h"
#include "engine/simulation/simulate.h"
#include "engine/validation/validate.h"

namespace craftwright::report {
namespace {

constexpr std::size_t currencyIntervals = 60;

/// Renames what a recorded run names, as far as `former_ids` tell.
class Renamer {
public:
    explicit Renamer(const RecordIndex& names) : m_names(names)
    {
        for (const RecordKind kind : {RecordKind::Item, RecordKind::Recipe, RecordKind::Scenario}) {
            for (const RecordPtr& record : names.project().records(kind)) {
                for (const std::string& former : record->formerIds)
                    m_successors[kind].insert(former, record->id.text());
            }
        }
    }

    void update(storage::RecordedRun& run)
    {
        run.scenario = ScenarioId(idToday(RecordKind::Scenario, run.scenario.text()));
        for (TargetOutcome& outcome : run.targets)
            outcome.target.metric = MetricText(updated(*parseMetric(outcome.target.metric.text())).toString());
        for (MetricSummary& summary : run.metrics)
            summary.metric = updated(summary.metric);
    }

private:
    std::string idToday(RecordKind kind, const std::string& id)
    {
        const std::string* successor = m_names.find(kind, id) ? nullptr : m_successors[kind].find(id);
        return successor ? *successor : id;
    }

    Metric updated(Metric metric)
    {
        for (std::size_t position = 0; std::string & argument : metric.arguments) {
            if (const auto kind = referredKind(metricInfo(metric.kind).arguments[position++]))
                argument = idToday(*kind, argument);
        }
        return metric;
    }

    const RecordIndex& m_names;
    std::map<RecordKind, NameMap<std::string>> m_successors;
};

Result<> readHistory(Review& review, const storage::History& history, const std::stop_token& stop)
{
    auto runs = history.runs();
    if (!runs)
        return runs.error();
    if (runs->empty())
        return Done();
    const Result<Project> then = history.projectOf(runs->back());
    if (!then)
        return then.error();
    Renamer renamer(review.names);
    NameMap<bool> hasLast;
    for (storage::RecordedRun& run : *runs | std::views::reverse) {
        auto metrics =
            hasLast.insert(run.scenario.text(), true) ? history.metricsOf(run.id) : std::vector<MetricSummary>();
        if (!metrics)
            return metrics.error();
        run.metrics = std::move(*metrics);
        renamer.update(run);
    }
    review.history = std::move(*runs);
    const Project& project = review.names.project();
    review.changes = differences(*then, project);
    if (!review.changes.empty()) {
        Project renamed = withIdsOf(*then, project);
        // The history keeps no files, whose stray keys would otherwise seem new.
        renamed.files = project.files;
        Diagnostics present = validation::validate(project, stop);
        std::ranges::copy(review.findings.diagnostics, std::back_inserter(present));
        review.diagnosticChanges =
            balance::diagnosticChanges(renamed, balance::deepDiagnosticsOf(renamed, stop), project, std::move(present));
    }
    return Done();
}

} // namespace

const storage::RecordedRun* Review::lastRunOf(const ScenarioId& scenario) const
{
    const auto newestFirst = history | std::views::reverse;
    const auto last = std::ranges::find(newestFirst, scenario, &storage::RecordedRun::scenario);
    return last == newestFirst.end() ? nullptr : &*last;
}

const simulation::SimulationResult* Review::mainForecast() const
{
    const auto reach = [](const simulation::SimulationResult& result) {
        const auto isFirst = [](const MetricSummary& each) { return each.metric.kind == MetricKind::First; };
        return std::pair(!result.legs.empty(), std::ranges::count_if(result.metrics, isFirst));
    };
    const auto best = std::ranges::max_element(results, {}, reach);
    return best == results.end() || best->legs.empty() ? nullptr : &*best;
}

ReviewPtr reviewOf(const Project& project, const QString& projectFile, const QString& pictureFolder,
                   const balance::Effort& effort)
{
    auto review = std::make_shared<Review>(project);
    review->pictureFolder = pictureFolder;
    const double costShare = project.all<Scenario>().empty() ? 1 : 0.2;
    review->costs = costsOf(review->economy, {}, balance::Precision::Quick, effort.part(0, costShare));
    review->margins = marginsOf(review->economy, review->costs);
    review->findings = checkEconomy(review->economy, effort.stop);
    for (double done = costShare; const Scenario& scenario : project.all<Scenario>()) {
        const double from =
            std::exchange(done, done + (1 - costShare) / static_cast<double>(project.all<Scenario>().size()));
        if (scenario.draft)
            continue;
        auto result = simulation::simulate(project, scenario.id,
                                           {.seriesIntervals = project.all<Vendor>().empty() ? 0 : currencyIntervals,
                                            .seriesEndWithPlay = true,
                                            .stop = effort.stop,
                                            .progress = effort.part(from, done).progress});
        review->hasStoppedRun |= !result;
        if (!result) {
            review->mishaps.push_back(result.error().message);
            continue;
        }
        review->pacings.push_back(simulation::pacingOf(project, scenario.id, effort.stop));
        review->results.push_back(std::move(*result));
    }
    if (const Result<> read =
            projectFile.isEmpty() ? Done() : readHistory(*review, storage::History(projectFile), effort.stop);
        !read)
        review->mishaps.push_back(read.error().toString() + '.');
    return review;
}

Result<storage::RunId> record(const Review& review, const QString& projectFile)
{
    std::vector<storage::RecordedRun> runs;
    for (const simulation::SimulationResult& result : review.results)
        runs.push_back(recordOf(result));
    return storage::History(projectFile).record(review.names.project(), runs);
}

} // namespace craftwright::report
