#include "engine/balance/loops/loops.h"

#include "engine/balance/loops/laps.h"
#include "engine/balance/loops/near_duplicates.h"
#include "engine/validation/codes.h"

#include <cmath>
#include <numeric>

namespace craftwright::balance {
namespace {

using Actions = std::vector<ActionIndex>;

/// Cuts a step's rounds wherever one of its lines goes on to another item.
void addBatches(std::vector<ActionRate>& batches, const ActionRate& step)
{
    std::map<std::size_t, double> filled;
    std::vector<Interval> spans;
    std::vector<double> cuts{0, 1};
    for (const auto& [use, share] : step.fillings) {
        spans.push_back({filled[use.line], filled[use.line] + share});
        cuts.push_back(std::min(1.0, filled[use.line] += share));
    }
    std::ranges::sort(cuts);
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        if (cuts[cut] - cuts[cut - 1] < 1e-9)
            continue;
        const double middle = std::midpoint(cuts[cut - 1], cuts[cut]);
        ActionRate& batch = batches.emplace_back(step);
        batch.rate *= cuts[cut] - cuts[cut - 1];
        batch.fillings.clear();
        for (std::size_t position = 0; position < spans.size(); ++position) {
            if (spans[position].min <= middle && middle < spans[position].max)
                batch.fillings.push_back({step.fillings[position].use});
        }
    }
}

/// Lists the loops of one kind.
class LoopSearch {
public:
    /// It finds none that has all the recipes of a `known` loop.
    LoopSearch(const Economy& economy, LoopKind kind, std::span<const Loop> known, const std::stop_token& stop)
        : m_economy(economy), m_kind(kind), m_budget(stop)
    {
        for (const Loop& loop : known)
            m_known.push_back(loop.actions);
    }

    Loops find()
    {
        Processes candidates;
        std::ranges::copy_if(m_economy.processes().indices(), std::back_inserter(candidates),
                             [this](ProcessIndex process) { return isCandidate(m_economy[process]); });
        if (m_kind != LoopKind::Multiplying)
            dropStarved(m_economy, candidates);
        std::vector<Processes> circuits = circuitsOf(m_economy, candidates);
        if (m_kind == LoopKind::Multiplying && !circuits.empty())
            m_worths = worthsOf(m_economy);
        for (const ProcessIndex process : candidates) {
            // It gives back just what it takes, so it is on no circuit.
            if (m_kind != LoopKind::Multiplying && inputsOf(m_economy[process]).empty())
                circuits.push_back({process});
        }
        std::ranges::stable_sort(circuits, {}, &Processes::size);
        Processes unsettled;
        for (const Processes& circuit : circuits) {
            search(circuit);
            if (m_budget.isSpent())
                unsettled.insert(unsettled.end(), circuit.begin(), circuit.end());
        }
        m_found.isCutShort = !m_budget.isConclusive() || m_found.loops.size() >= mostLoops;
        // Most exploits are short, so those are still found in a game that is too large to search whole.
        m_budget = SearchBudget(m_budget.stop());
        std::ranges::sort(unsettled);
        for (const Processes& circuit : shortCircuitsOf(m_economy, unsettled, largestShortCircuit))
            search(circuit);
        std::ranges::stable_sort(m_found.loops, {}, [](const Loop& loop) { return loop.actions.size(); });
        return std::move(m_found);
    }

private:
    static constexpr std::size_t mostLoops = 100;
    static constexpr std::size_t largestShortCircuit = 40;

    bool isCandidate(const Process& process) const
    {
        if (!process.action)
            return true;
        const rules::CompiledAction& action = m_economy.catalog()[*process.action];
        const auto allows = [&](LoopKind kind) { return std::ranges::count(action.record->allow, codeOf(kind)) > 0; };
        return process.takesMaterial() && !action.extracts && steadyRateOf(action, {}) != 0.0 && !allows(m_kind) &&
               !(m_kind == LoopKind::Multiplying && allows(LoopKind::Gain));
    }

    /// Breaks each known loop somewhere, so that what is left to find is new. First every loop is broken at one recipe;
    /// then each in turn at each of its others, which uncovers the loops that shared the first.
    void search(const Processes& circuit)
    {
        Actions present;
        for (const ProcessIndex process : circuit)
            present.push_back(m_economy[process].action.value_or(m_economy.catalog().actions().next()));
        rules::sortUnique(present);
        std::vector<Actions> known;
        std::ranges::copy_if(m_known, std::back_inserter(known),
                             [&](const Actions& loop) { return std::ranges::includes(present, loop); });
        const auto findAnother = [&](std::optional<ActionIndex> breakAt, std::size_t within) {
            if (m_budget.isSpent() || m_found.loops.size() >= mostLoops)
                return false;
            const LapRates rates = smallestIn(without(m_economy, circuit, breaks(known, breakAt, within)));
            if (!rates.empty())
                m_known.push_back(known.emplace_back(m_found.loops.emplace_back(lapOf(rates)).actions));
            return !rates.empty();
        };
        while (findAnother({}, 0)) {
        }
        for (std::size_t loop = 0; loop < known.size(); ++loop) {
            for (const ActionIndex action : Actions(known[loop])) {
                while (findAnother(action, loop)) {
                }
            }
        }
    }

    /// A recipe of each loop; where there is a choice, one that the loop `within` lacks.
    static Actions breaks(const std::vector<Actions>& loops, std::optional<ActionIndex> first, std::size_t within)
    {
        Actions banned;
        if (first)
            banned.push_back(*first);
        for (const Actions& loop : loops) {
            if (std::ranges::find_first_of(loop, banned) != loop.end())
                continue;
            const auto apart = std::ranges::find_if(
                loop, [&](ActionIndex action) { return !first || !std::ranges::binary_search(loops[within], action); });
            banned.push_back(apart == loop.end() ? loop.front() : *apart);
        }
        return banned;
    }

    LapRates anyIn(const Processes& processes, SearchBudget& budget) const
    {
        return m_kind == LoopKind::Multiplying ? multiplyingLap(m_economy, processes, m_worths, budget)
                                               : closedLap(m_economy, processes, m_kind, budget);
    }

    /// With no round to spare, and in the usual circumstances if those will do.
    LapRates smallestIn(const Processes& processes)
    {
        LapRates rates = anyIn(processes, m_budget);
        // A loop that was found is worth its tidying, also if the search ends with it.
        SearchBudget spare(m_budget.stop());
        const auto tryAmong = [&](const Processes& fewer) {
            if (LapRates smaller = anyIn(fewer, m_budget.isSpent() ? spare : m_budget); !smaller.empty())
                rates = std::move(smaller);
        };
        for (const ProcessRate& spared : LapRates(rates)) {
            Processes rest;
            std::ranges::transform(rates, std::back_inserter(rest), &ProcessRate::process);
            if (std::erase(rest, spared.process) > 0)
                tryAmong(rest);
        }
        const auto isUnusual = [this](ProcessIndex index) {
            const Process& process = m_economy[index];
            return process.action && !m_economy.isUsual(*process.action, process.circumstances);
        };
        if (std::ranges::any_of(rates, isUnusual, &ProcessRate::process)) {
            const Actions actions = loopOf(m_economy, rates).actions;
            Processes usual = processes;
            std::erase_if(usual, [&](ProcessIndex process) {
                const std::optional<ActionIndex> action = m_economy[process].action;
                return isUnusual(process) || (action && !std::ranges::binary_search(actions, *action));
            });
            tryAmong(usual);
        }
        return rates;
    }

    Loop lapOf(const LapRates& rates) const
    {
        const double scale = lapScale(rates);
        Loop loop = loopOf(m_economy, rates, scale);
        loop.kind = m_kind == LoopKind::Multiplying && loop.losses.empty() ? LoopKind::Gain : m_kind;
        loop.culprit = loop.actions.front();
        LapRates one;
        std::ranges::copy_if(rates, std::back_inserter(one),
                             [&](ProcessRate each) { return !m_economy[each.process].action; });
        for (const ProcessRate& each : rates) {
            if (!m_economy[each.process].action)
                continue;
            one.push_back(each);
            addBatches(loop.batches, productionOf(m_economy, one, scale).steps.front());
            one.pop_back();
        }
        return loop;
    }

    /// Makes the rarest recipe run once, or a few times if that makes all rounds whole.
    double lapScale(std::span<const ProcessRate> rates) const
    {
        const Production production = productionOf(m_economy, rates);
        const double once = 1 / std::ranges::min(production.steps, {}, &ActionRate::rate).rate;
        for (int times = 1; times <= 12; ++times) {
            const auto isWhole = [&](const ActionRate& step) {
                return std::abs(std::remainder(step.rate * once * times, 1)) < 1e-6;
            };
            if (std::ranges::all_of(production.steps, isWhole))
                return once * times;
        }
        return once;
    }

    const Economy& m_economy;
    LoopKind m_kind;
    SearchBudget m_budget;
    Table<ItemIndex, double> m_worths;
    std::vector<Actions> m_known;
    Loops m_found;
};

} // namespace

std::string_view codeOf(LoopKind kind)
{
    namespace codes = validation::codes;
    constexpr std::array all{codes::gainLoop, codes::multiplyingLoop, codes::freeExperience};
    return all.at(static_cast<std::size_t>(kind));
}

Loops findLoops(const Economy& economy, const std::stop_token& stop)
{
    const Economy anywhere(economy, Economy::Scope::AnyCircumstances);
    Loops all{.isCutShort = anywhere.isAbridged()};
    const auto add = [&](LoopKind kind, std::span<const Loop> known) {
        Loops found = LoopSearch(anywhere, kind, known, stop).find();
        all.isCutShort |= found.isCutShort;
        std::ranges::move(found.loops, std::back_inserter(all.loops));
    };
    add(LoopKind::Gain, {});
    add(LoopKind::Multiplying, all.loops);

    const auto isRated = [](const rules::CompiledAction& action) { return action.qualityScalesCounts(); };
    if (std::ranges::any_of(economy.catalog().recipes(), isRated) && !all.isCutShort) {
        const Economy atBest(economy, Economy::Scope::BestUnits);
        if (atBest.hasBetterUnits())
            all.doubtful = withoutNearDuplicates(LoopSearch(atBest, LoopKind::Gain, all.loops, stop).find().loops);
    }
    add(LoopKind::FreeExperience, {});

    // Whatever a gain is spent on may grant experience; the gain is the fault.
    const std::vector<Loop> found = all.loops;
    std::erase_if(all.loops, [&](const Loop& loop) {
        return loop.kind == LoopKind::FreeExperience && std::ranges::any_of(found, [&](const Loop& other) {
                   return other.kind == LoopKind::Gain && other.actions != loop.actions &&
                          std::ranges::includes(loop.actions, other.actions);
               });
    });
    std::ranges::stable_sort(all.loops, {}, &Loop::kind);
    all.loops = withoutNearDuplicates(std::move(all.loops));
    return all;
}

} // namespace craftwright::balance
