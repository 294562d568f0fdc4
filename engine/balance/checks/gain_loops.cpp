#include "engine/balance/checks/economy_checks.h"
#include "engine/balance/solver/cycles.h"
#include "engine/balance/solver/rate_programme.h"
#include "engine/validation/codes.h"

#include <set>

namespace craftwright::balance {
namespace {

using Processes = std::vector<ProcessIndex>;
using Recipes = std::vector<RecipeIndex>;

constexpr std::size_t mostLoops = 100;
/// Processes, summed over the programmes that are solved: a few seconds' worth.
constexpr std::size_t mostLoopWork = 400'000;

/// Drops the processes that take what none of the others makes, until none does.
void dropStarved(const Economy& economy, Processes& processes)
{
    rules::IndexMap<ProcessIndex, bool> isIn;
    rules::IndexMap<Good, int> makers;
    for (const ProcessIndex process : processes) {
        isIn[process] = true;
        for (const auto [good, amount] : economy[process].changes)
            makers[good] += amount > 0 ? 1 : 0;
    }
    std::vector<Good> lacking;
    for (const auto& [good, count] : makers) {
        if (count == 0)
            lacking.push_back(good);
    }
    for (std::size_t next = 0; next < lacking.size();) {
        for (const ProcessIndex taker : economy.takersOf(lacking[next++])) {
            if (!isIn.get(taker))
                continue;
            isIn[taker] = false;
            for (const auto [good, amount] : economy[taker].changes) {
                if (amount > 0 && --makers[good] == 0)
                    lacking.push_back(good);
            }
        }
    }
    std::erase_if(processes, [&](ProcessIndex process) { return !isIn.get(process); });
}

/// The groups of processes within which a smallest loop must lie. One that gives back all it takes is a group alone.
std::vector<Processes> circuitsOf(const Economy& economy, Processes processes)
{
    dropStarved(economy, processes);
    std::vector<Processes> circuits;
    Graph graph(processes.size() + economy.goodCount());
    for (std::size_t node = 0; node < processes.size(); ++node) {
        bool takes = false;
        for (const auto [good, amount] : economy[processes[node]].changes) {
            const std::size_t goodNode = processes.size() + rules::number(good);
            graph[amount > 0 ? node : goodNode].push_back(amount > 0 ? goodNode : node);
            takes |= amount < 0;
        }
        if (!takes)
            circuits.push_back({processes[node]});
    }
    for (const std::vector<std::size_t>& cycle : cyclesOf(graph)) {
        Processes& circuit = circuits.emplace_back();
        for (const std::size_t node : cycle) {
            if (node < processes.size())
                circuit.push_back(processes[node]);
        }
    }
    return circuits;
}

class LoopSearch {
public:
    LoopSearch(const Economy& economy, const std::stop_token& stop) : m_economy(economy), m_stop(stop) {}

    GainLoops find()
    {
        Processes candidates;
        std::ranges::copy_if(m_economy.processes().indices(), std::back_inserter(candidates),
                             [this](ProcessIndex process) { return isCandidate(m_economy[process]); });
        std::vector<Processes> circuits = circuitsOf(m_economy, candidates);
        std::ranges::stable_sort(circuits, {}, &Processes::size);
        for (const Processes& circuit : circuits)
            search(circuit);
        std::ranges::stable_sort(m_found.loops, {}, [](const GainLoop& loop) { return loop.lap.steps.size(); });
        return std::move(m_found);
    }

private:
    bool isCandidate(const Process& process) const
    {
        const bool consumes = !process.pools.empty() ||
                              std::ranges::any_of(process.uses, [](const LineFill& use) { return use.spent > 0; });
        return consumes && (!process.recipe || std::ranges::count(m_economy.catalog()[*process.recipe].written->allow,
                                                                  validation::codes::gainLoop) == 0);
    }

    bool isSpent()
    {
        m_found.isCutShort |= m_work > mostLoopWork || m_found.loops.size() >= mostLoops;
        return m_found.isCutShort || m_stop.stop_requested();
    }

    /// Breaks each known loop somewhere, so that what is left to find is new. First every loop is broken at one recipe;
    /// then each in turn at each of its others, which uncovers the loops that shared the first.
    void search(const Processes& circuit)
    {
        std::vector<Recipes> known;
        const auto findAnother = [&](std::optional<RecipeIndex> breakAt, std::size_t within) {
            std::set<RecipeIndex> banned;
            if (breakAt)
                banned.insert(*breakAt);
            for (const Recipes& loop : known) {
                if (std::ranges::any_of(loop, [&](RecipeIndex recipe) { return banned.contains(recipe); }))
                    continue;
                const auto apart = std::ranges::find_if(loop, [&](RecipeIndex recipe) {
                    return !breakAt || !std::ranges::binary_search(known[within], recipe);
                });
                banned.insert(apart == loop.end() ? loop.front() : *apart);
            }
            std::optional<GainLoop> loop = isSpent() ? std::nullopt : smallestIn(without(circuit, banned));
            if (loop) {
                std::ranges::transform(loop->lap.steps, std::back_inserter(known.emplace_back()), &RecipeRate::recipe);
                m_found.loops.push_back(std::move(*loop));
            }
            return loop.has_value();
        };
        while (findAnother({}, 0)) {
        }
        for (std::size_t loop = 0; loop < known.size(); ++loop) {
            for (const RecipeIndex recipe : Recipes(known[loop])) {
                while (findAnother(recipe, loop)) {
                }
            }
        }
    }

    Processes without(Processes processes, const std::set<RecipeIndex>& recipes) const
    {
        std::erase_if(processes, [&](ProcessIndex process) {
            return m_economy[process].recipe && recipes.contains(*m_economy[process].recipe);
        });
        return processes;
    }

    std::optional<GainLoop> smallestIn(const Processes& processes)
    {
        std::vector<ProcessRate> rates = gainfulRates(processes);
        for (const ProcessRate& spared : std::vector(rates)) {
            Processes rest;
            std::ranges::transform(rates, std::back_inserter(rest), &ProcessRate::process);
            if (std::erase(rest, spared.process) == 0)
                continue;
            if (std::vector<ProcessRate> fewer = gainfulRates(std::move(rest)); !fewer.empty())
                rates = std::move(fewer);
        }
        return rates.empty() ? std::nullopt : loopOf(rates, lapScale(rates));
    }

    /// Empty if the processes cannot gain.
    std::vector<ProcessRate> gainfulRates(Processes processes)
    {
        dropStarved(m_economy, processes);
        if (processes.empty())
            return {};
        m_work += processes.size() + processes.size() * processes.size() / 200;
        RateProgramme programme(m_economy, processes, RateProgramme::Total::AtMostOne);
        for (const auto& [process, column] : programme.columns()) {
            double gain = 0;
            for (const auto [good, amount] : m_economy[process].changes)
                gain += m_economy.itemOf(good) ? amount : 0;
            programme.setCost(column, -gain);
        }
        std::vector<ProcessRate> found;
        programme.solveChecked(LinearProgramme::Method::Primal, m_stop, [&](std::span<const ProcessRate> rates) {
            const std::optional<GainLoop> loop = loopOf(rates, 1);
            if (loop && !loop->gains.empty())
                found.assign(rates.begin(), rates.end());
            return loop.has_value();
        });
        return found;
    }

    /// Nothing if it loses something.
    std::optional<GainLoop> loopOf(std::span<const ProcessRate> rates, double scale) const
    {
        GainLoop loop{productionOf(m_economy, rates, scale)};
        for (const auto& [item, turnover] : loop.lap.turnover) {
            if (turnover.net(scale) < 0)
                return std::nullopt;
            if (turnover.net(scale) > 0)
                loop.gains.push_back({item, tidied(turnover.net(scale), 8)});
        }
        std::ranges::sort(loop.gains, {}, &ItemAmount::item);
        for (const RecipeRate& step : loop.lap.steps)
            loop.duration.value += step.rate * m_economy.practiceOf(step.recipe).duration.value;
        return loop;
    }

    /// Makes the rarest recipe run once, or a few times if that makes all rounds whole.
    double lapScale(std::span<const ProcessRate> rates) const
    {
        const Production production = productionOf(m_economy, rates);
        const double once = 1 / std::ranges::min(production.steps, {}, &RecipeRate::rate).rate;
        for (int times = 1; times <= 12; ++times) {
            const auto isWhole = [&](const RecipeRate& step) {
                return std::abs(std::remainder(step.rate * once * times, 1)) < 1e-6;
            };
            if (std::ranges::all_of(production.steps, isWhole))
                return once * times;
        }
        return once;
    }

    const Economy& m_economy;
    const std::stop_token& m_stop;
    GainLoops m_found;
    std::size_t m_work = 0;
};

} // namespace

GainLoops findGainLoops(const Economy& economy, const std::stop_token& stop)
{
    return LoopSearch(economy, stop).find();
}

} // namespace craftwright::balance
