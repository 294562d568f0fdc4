// Which items are a lap's own, and which come from outside, depends on the lap, so no one linear programme finds it.
// A looser one asks only that each round take one input from the lap, and lets it buy the others. Mostly even that
// gains nothing, which settles the question. Where its answer buys something that it also makes, the search branches:
// the maker is left out, or else what it makes is the lap's own.
#include "engine/balance/loops/laps.h"
#include "engine/balance/solver/solver_words.h"

#include <set>

namespace craftwright::balance {
namespace {

/// The looser programme for one circuit. `own` is ascending, and never bought.
class LooseLap {
public:
    LooseLap(const Economy& economy, const Processes& circuit, std::span<const Good> own,
             const Table<ItemIndex, double>& worths)
        : m_economy(economy), m_own(own), m_worths(worths), m_total(m_programme.addRow({0, unit}))
    {
        for (const ProcessIndex process : circuit) {
            for (const auto& [good, amount] : economy[process].changes) {
                if (amount > 0 && !m_rows.find(good))
                    m_rows[good] = m_programme.addRow({0, economy.itemOf(good) ? unlimited : 0});
            }
        }
        for (const ProcessIndex process : circuit) {
            for (const Good input : materialsOf(economy[process]))
                m_isTaken[input] = true;
        }
        for (const ProcessIndex process : circuit)
            economy[process].action ? addRounds(process)
                                    : addFeeder(process, m_rows[economy[process].changes.back().good], true);
    }

    /// The rates that gain the most worth; none if none gain any. Nothing if the solver fails.
    std::optional<LapRates> solve(const std::stop_token& stop)
    {
        if (m_programme.solve(LinearProgramme::Method::Primal, stop) != LinearProgramme::Outcome::Optimal)
            return std::nullopt;
        std::map<ProcessIndex, double> rates;
        double gain = 0;
        double turnover = 0;
        for (const auto& [process, column, worth] : m_columns) {
            if (const double rate = m_programme.value(column) / unit; rate > 1e-11) {
                rates[process] += rate;
                gain += rate * worth.gained;
                turnover += rate * worth.moved;
            }
        }
        LapRates found;
        for (const auto& [process, rate] : rates) {
            if (gain > turnover * 1e-7)
                found.push_back({process, rate});
        }
        return found;
    }

private:
    /// The solver's tolerance is absolute.
    static constexpr double unit = 1024;

    struct Worth {
        double gained = 0;
        double moved = 0;
    };

    bool isOwn(Good good) const { return std::ranges::binary_search(m_own, good); }

    /// What the circuit never takes again is no gain of the lap's.
    Worth worthOf(const Process& process) const
    {
        Worth worth;
        for (const auto& [good, amount] : process.changes) {
            if (const std::optional<ItemIndex> item = m_economy.itemOf(good);
                item && (amount < 0 || m_isTaken.get(good))) {
                worth.gained += amount * m_worths[*item];
                worth.moved += std::abs(amount) * m_worths[*item];
            }
        }
        return worth;
    }

    void addColumn(ProcessIndex process, std::span<const LinearProgramme::Entry> entries)
    {
        const Worth worth = worthOf(m_economy[process]);
        m_columns.emplace_back(process, m_programme.addColumn(entries, -worth.gained), worth);
    }

    void addRounds(ProcessIndex process)
    {
        std::vector<Good> inputs = materialsOf(m_economy[process]);
        std::erase_if(inputs, [this](Good good) { return !m_rows.find(good); });
        const auto isBound = [this](Good good) { return isOwn(good); };
        if (const auto bound = std::ranges::find_if(inputs, isBound); bound != inputs.end())
            inputs = {*bound};
        for (const Good fromLap : inputs) {
            std::vector<LinearProgramme::Entry> entries{{m_total, 1}};
            for (const auto& [good, amount] : m_economy[process].changes) {
                if (amount > 0 || good == fromLap || isOwn(good))
                    entries.push_back({rowOf(good), amount});
                else if (!m_economy.itemOf(good))
                    entries.push_back({boughtPool(good), amount});
            }
            addColumn(process, entries);
        }
    }

    Row rowOf(Good good)
    {
        const Row* known = m_rows.find(good);
        return known ? *known : m_rows[good] = m_programme.addRow({0, unlimited});
    }

    void addFeeder(ProcessIndex feeder, Row pool, bool isFromLap)
    {
        const auto [item, amount] = m_economy[feeder].changes.front();
        std::vector<LinearProgramme::Entry> entries{{pool, 1}};
        if (isFromLap)
            entries.push_back({rowOf(item), amount});
        addColumn(feeder, entries);
    }

    /// It is filled with the cheapest item that may be bought, or with the lap's own.
    Row boughtPool(Good pool)
    {
        if (const Row* known = m_boughtPools.find(pool))
            return *known;
        const Row row = m_boughtPools[pool] = m_programme.addRow({0, 0});
        std::optional<ProcessIndex> cheapest;
        for (const ProcessIndex feeder : m_economy.makersOf(pool)) {
            if (isOwn(m_economy[feeder].changes.front().good))
                addFeeder(feeder, row, true);
            else if (!cheapest || worthOf(m_economy[feeder]).moved < worthOf(m_economy[*cheapest]).moved)
                cheapest = feeder;
        }
        if (cheapest)
            addFeeder(*cheapest, row, false);
        return row;
    }

    const Economy& m_economy;
    std::span<const Good> m_own;
    const Table<ItemIndex, double>& m_worths;
    LinearProgramme m_programme;
    Row m_total;
    /// Of what comes from the lap.
    rules::IndexMap<Good, Row> m_rows;
    rules::IndexMap<Good, Row> m_boughtPools;
    rules::IndexMap<Good, bool> m_isTaken;
    std::vector<std::tuple<ProcessIndex, Column, Worth>> m_columns;
};

class MultiplierSearch {
public:
    MultiplierSearch(const Economy& economy, const Table<ItemIndex, double>& worths, SearchBudget& budget)
        : m_economy(economy), m_worths(worths), m_budget(budget)
    {
    }

    LapRates find(const Processes& processes)
    {
        open(processes, {});
        while (!m_open.empty()) {
            const Branch branch = std::move(m_open.back());
            m_open.pop_back();
            if (!m_budget.allows(2 * branch.circuit.size()))
                break;
            const std::optional<LapRates> rates =
                LooseLap(m_economy, branch.circuit, branch.own, m_worths).solve(m_budget.stop());
            if (!rates)
                m_budget.noteDoubt();
            else if (!rates->empty() && !branchOnShortage(branch, *rates) && !branchOnSideline(branch, *rates))
                return *rates;
        }
        return {};
    }

private:
    struct Branch {
        Processes circuit;
        std::vector<Good> own;

        auto operator<=>(const Branch&) const = default;
    };

    /// The last that is opened is tried first.
    void open(const Processes& processes, const std::vector<Good>& own)
    {
        for (Processes& circuit : circuitsOf(m_economy, processes, materialsOf)) {
            if (const auto [branch, isNew] = m_seen.insert({std::move(circuit), own}); isNew)
                m_open.push_back(*branch);
        }
    }

    void openWithout(const Branch& branch, ProcessIndex process)
    {
        Processes rest = branch.circuit;
        if (std::erase(rest, process) > 0)
            open(rest, branch.own);
    }

    /// False if the lap returns no less of all that it makes.
    bool branchOnShortage(const Branch& branch, const LapRates& rates)
    {
        for (const ItemAmount loss : loopOf(m_economy, rates).losses) {
            const auto makesIt = [&](ProcessRate each) {
                return m_economy[each.process].changeOf(goodOf(loss.item)) > 0;
            };
            const auto maker = std::ranges::find_if(rates, makesIt);
            if (maker == rates.end())
                continue;
            std::vector<Good> own = branch.own;
            for (const auto& [good, amount] : m_economy[maker->process].changes) {
                if (amount > 0)
                    own.push_back(good);
            }
            rules::sortUnique(own);
            open(branch.circuit, own);
            openWithout(branch, maker->process);
            return true;
        }
        return false;
    }

    /// False if the rounds are one cycle whose own gain pays. Otherwise the worth comes from what is made on the side,
    /// as bread is with a bucket that goes round, and a true loop lacks one of these rounds.
    bool branchOnSideline(const Branch& branch, const LapRates& rates)
    {
        Processes used;
        std::ranges::transform(rates, std::back_inserter(used), &ProcessRate::process);
        const std::vector<Processes> circuits = circuitsOf(m_economy, used, materialsOf);
        const auto isInCycle = [&](ProcessIndex process) {
            return !m_economy[process].action ||
                   (circuits.size() == 1 && std::ranges::binary_search(circuits.front(), process));
        };
        const Loop loop = loopOf(m_economy, rates);
        double gained = 0;
        double lost = 0;
        for (const auto& [item, amount] : loop.gains)
            gained += goesRound(used, item) ? amount * m_worths[item] : 0;
        for (const auto& [item, amount] : loop.losses)
            lost += amount * m_worths[item];
        if (std::ranges::all_of(used, isInCycle) && gained > lost * (1 + 1e-7))
            return false;
        std::ranges::stable_partition(used, isInCycle);
        for (const ProcessIndex process : used)
            openWithout(branch, process);
        return true;
    }

    bool goesRound(const Processes& used, ItemIndex item) const
    {
        return std::ranges::any_of(used, [&](ProcessIndex process) {
            return std::ranges::count(materialsOf(m_economy[process]), goodOf(item)) > 0;
        });
    }

    const Economy& m_economy;
    const Table<ItemIndex, double>& m_worths;
    SearchBudget& m_budget;
    std::vector<Branch> m_open;
    std::set<Branch> m_seen;
};

} // namespace

LapRates multiplyingLap(const Economy& economy, const Processes& processes, const Table<ItemIndex, double>& worths,
                        SearchBudget& budget)
{
    return MultiplierSearch(economy, worths, budget).find(processes);
}

} // namespace craftwright::balance
