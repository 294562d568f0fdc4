#include "engine/simulation/player/choosing/programme.h"

#include "engine/solver/linear_programme.h"

namespace craftwright::simulation {
namespace {

using solver::LinearProgramme;
using Terms = std::vector<std::pair<solver::Column, double>>;

/// Work that overlaps still counts this much, since nothing overlaps perfectly.
constexpr double overlapCost = 0.15;
/// A place is walked to, and mostly left again.
constexpr double walksPerPlace = 1.5;
/// In seconds, for a player who builds only what it must.
constexpr double raisingPenalty = 1e7;
/// Up to so many ways, switches and whole rounds are searched together even where luck, walks or machines blur the
/// times.
constexpr std::size_t mostJointWays = 50;
/// With more ways than this, rounds are only rounded up.
constexpr std::size_t mostWholeWays = 150;
/// With more ways than this, only the quickest few to each good are weighed.
constexpr std::size_t mostWeighedWays = 1500;
constexpr std::size_t fewMakers = 3;

class Programme {
public:
    /// Of the ways whose first round comes within `horizon`.
    Programme(const Question& question, double horizon, const std::stop_token& stop)
        : m_question(question), m_ways(question.ways), m_stop(stop), m_time(m_lp.addColumn({}, 1))
    {
        select(m_ways.all.size(), endless);
        if (m_chosen.size() > mostWholeWays)
            select(m_ways.all.size(), horizon);
        if (m_chosen.size() > mostWeighedWays)
            select(fewMakers, horizon);
        addWays();
        addGoods();
        addWorkers();
        addSwitches();
    }

    std::optional<Answer> solve()
    {
        // With every gate open, the flows show how many rounds a gate must let through.
        setSwitches({1, 1});
        const bool canOpenAll = relax();
        setSwitches({0, 1});
        if (!canOpenAll && !relax())
            return std::nullopt;
        link(canOpenAll ? 1 : 100);
        if (!relax())
            return std::nullopt;
        m_answer = read(&LinearProgramme::value);
        const bool isExact =
            m_chosen.size() <= mostWholeWays && std::ranges::all_of(m_chosen, [this](WayIndex way) {
                return !m_ways[way].isGamble && !m_ways[way].place && m_ways[way].worker == Worker::Hands;
            });
        m_gap = m_question.shunsRaising ? 0 : isExact ? 0.002 : m_chosen.size() <= mostWholeWays ? 0.01 : 0.025;
        for (const Switch& each : m_switches)
            m_lp.makeWhole(each.column);
        searchBySwitches();
        if (isExact || m_chosen.size() <= mostJointWays)
            searchJointly(isExact ? 3000 : 150);
        return m_answer;
    }

    bool isNarrowed() const { return m_isNarrowed; }
    std::int64_t work() const { return m_lp.work(); }

private:
    /// Some ways can be used only if it is on: a gate, a walk, or a wait.
    struct Switch {
        solver::Column column{};
        std::vector<WayIndex> ways;
        double time = 0;
        /// In the best answer so far.
        bool isOn = false;
    };

    bool relax() { return m_lp.solve(LinearProgramme::Method::Dual, m_stop) == LinearProgramme::Outcome::Optimal; }

    /// Keeps what it finds if that is the best so far. Returns whether nothing better exists.
    bool search(int mostBranches, std::size_t firstDownwards)
    {
        const auto found = relax() ? m_lp.solveWhole({mostBranches, m_gap, firstDownwards}, m_stop) : std::nullopt;
        if (found && found->cost < m_least) {
            m_least = found->cost;
            m_answer = read(&LinearProgramme::wholeValue);
            for (Switch& each : m_switches)
                each.isOn = m_lp.wholeValue(each.column) > 0.5;
        }
        return found && found->isLeast;
    }

    /// First by shunning the dearest gates, then by opening whichever help.
    bool searchBothWays(int mostBranches)
    {
        return search(mostBranches, m_switches.size()) || (!m_switches.empty() && search(mostBranches, 0));
    }

    /// A gamble takes as many rounds as luck will have it.
    bool mustBeWhole(WayIndex index) const
    {
        const Way& way = m_ways[index];
        return way.awaitsRefill() || (way.hasWholeRounds() && !way.isGamble);
    }

    /// Settles the switches while rounds may be fractions, and then the rounds.
    void searchBySwitches()
    {
        constexpr int mostBranches = 100;
        searchBothWays(mostBranches);
        if (std::exchange(m_least, endless) == endless)
            return;
        // A link lets a little through though its switch is off.
        for (const Switch& each : m_switches) {
            m_lp.limit(each.column, each.isOn ? Interval{1, 1} : Interval{0, 0});
            for (const WayIndex way : each.isOn ? std::span<const WayIndex>() : std::span(each.ways))
                m_lp.limit(m_columns[way], 0);
        }
        if (!relax())
            return;
        m_answer = read(&LinearProgramme::value);
        if (m_chosen.size() <= mostWholeWays)
            roundOneByOne();
    }

    /// Users before suppliers, each up or down as costs less.
    void roundOneByOne()
    {
        IndexMap<WayIndex, std::optional<Interval>> limits;
        const auto isBroken = [this](WayIndex way) {
            const double rounds = m_lp.value(m_columns[way]);
            return mustBeWhole(way) && std::abs(rounds - std::round(rounds)) > 1e-5;
        };
        for (std::size_t steps = 0; steps < 3 * m_chosen.size(); ++steps) {
            const auto way = std::ranges::find_if(m_chosen, isBroken);
            if (way == m_chosen.end()) {
                m_least = m_lp.cost();
                m_answer = read(&LinearProgramme::value);
                return;
            }
            const solver::Column column = m_columns[*way];
            const auto costWithin = [&](Interval within) {
                if (within.min > within.max)
                    return endless;
                m_lp.limit(column, within);
                return relax() ? m_lp.cost() : endless;
            };
            const Interval before = limits[*way].value_or(Interval{0, m_ways[*way].mostRounds});
            const Interval down{before.min, std::floor(m_lp.value(column))};
            const Interval up{down.max + 1, before.max};
            const double costDown = costWithin(down);
            const double costUp = costWithin(up);
            limits[*way] = costUp <= costDown ? up : down;
            if (costUp <= costDown ? costUp == endless : costWithin(down) == endless)
                return;
        }
    }

    void searchJointly(int mostBranches)
    {
        setSwitches({0, 1});
        for (const WayIndex way : m_chosen) {
            m_lp.limit(m_columns[way], m_ways[way].mostRounds);
            if (mustBeWhole(way))
                m_lp.makeWhole(m_columns[way]);
        }
        m_answer.isLeast = searchBothWays(mostBranches);
    }

    /// Goes back from the targets, so that a way comes before those that supply it.
    void select(std::size_t mostMakers, double horizon)
    {
        m_chosen.clear();
        m_goods.clear();
        Table<GoodIndex, char> isWanted(m_ways.goods.size());
        WayMask isChosen(m_ways.all.size());
        const auto want = [&](GoodIndex good) {
            if (std::exchange(isWanted[good], 1) == 0)
                m_goods.push_back(good);
        };
        std::ranges::for_each(m_question.targets | std::views::reverse, want, &GoodAmount::good);
        for (std::size_t next = 0; next < m_goods.size();) {
            const GoodIndex good = m_goods[next++];
            std::vector<WayIndex> makers = m_ways.makers[good];
            std::erase_if(makers, [this](WayIndex way) { return !m_question.outlook.canDo(way); });
            m_isNarrowed |=
                std::erase_if(makers, [&](WayIndex way) { return m_question.outlook.firstTime(way) > horizon; }) > 0;
            std::ranges::stable_sort(makers, {}, [&](WayIndex way) { return m_question.outlook.firstTime(way); });
            for (const WayIndex way : std::span(makers).first(std::min(makers.size(), mostMakers))) {
                if (std::exchange(isChosen[way], 1) != 0)
                    continue;
                m_chosen.push_back(way);
                std::ranges::for_each(m_ways[way].inputs, want, &Input::good);
                for (const GoodAmount gate : m_ways[way].gates) {
                    if (!m_ways.isOpen(gate, m_question.stock))
                        want(gate.good);
                }
            }
        }
    }

    void addWays()
    {
        for (const WayIndex index : m_chosen) {
            const Way& way = m_ways[index];
            const double penalty = m_question.shunsRaising && way.kind == Way::Kind::Raise ? raisingPenalty : 0;
            const solver::Column column =
                m_lp.addColumn({}, penalty + overlapCost * m_question.workforce.weightOf(way));
            m_lp.limit(column, way.mostRounds);
            m_columns[index] = column;
            for (const auto [good, amount] : way.net)
                m_flows[good].emplace_back(column, amount);
        }
    }

    Terms madeOf(GoodIndex good)
    {
        Terms terms = m_flows[good];
        std::erase_if(terms, [](const auto& term) { return term.second < 0; });
        return terms;
    }

    void addGoods()
    {
        const GoodAmount last = m_question.targets.back();
        for (const GoodIndex good : m_goods)
            m_lp.addRow({(good == last.good ? last.amount : 0) - m_question.stock[good] - slack / 2, endless},
                        m_flows[good]);
        for (const GoodAmount target : std::span(m_question.targets).first(m_question.targets.size() - 1))
            m_lp.addRow({target.amount - m_question.stock[target.good] - slack / 2, endless}, madeOf(target.good));
    }

    Switch& addSwitch(double time, double cost)
    {
        return m_switches.emplace_back(Switch{.column = m_lp.addColumn({}, cost), .time = time});
    }

    /// Nobody is busy for longer than the whole takes.
    void addWorkers()
    {
        const Workforce& workforce = m_question.workforce;
        std::map<std::pair<Worker, std::uint32_t>, Terms> loads;
        std::map<PlaceIndex, std::vector<WayIndex>> visits;
        for (const WayIndex index : m_chosen) {
            const Way& way = m_ways[index];
            if (way.place)
                visits[*way.place].push_back(index);
            if (way.notBefore.value > 0) {
                Switch& wait = addSwitch(way.notBefore.value, overlapCost * way.notBefore.value);
                wait.ways = {index};
                loads[{Worker::Nobody, number(index)}].emplace_back(wait.column, wait.time);
            }
            const std::uint32_t which = way.worker == Worker::Station  ? number(*way.stations)
                                        : way.worker == Worker::Nobody ? number(index)
                                                                       : 0;
            if (way.takes.value > 0)
                loads[{way.worker, which}].emplace_back(m_columns[index], workforce.weightOf(way));
        }
        for (auto& [place, ways] : visits) {
            const double time = walksPerPlace * m_ways.walks[place].value;
            Switch& visit = addSwitch(time, overlapCost * time);
            visit.ways = std::move(ways);
            loads[{Worker::Hands, 0}].emplace_back(visit.column, time);
        }
        // An upgraded placement also counts among those of the tiers below.
        for (auto& [worker, terms] : loads) {
            Terms all = terms;
            for (const auto& [other, more] : worker.first == Worker::Station ? loads : decltype(loads)()) {
                if (other.first != Worker::Station || !isAbove(GoodIndex{other.second}, GoodIndex{worker.second}))
                    continue;
                const double share = std::max(1.0, workforce.queues[GoodIndex{other.second}]) /
                                     std::max(1.0, workforce.queues[GoodIndex{worker.second}]);
                for (const auto& [column, time] : more)
                    all.emplace_back(column, time * std::min(1.0, share));
            }
            all.emplace_back(m_time, -1);
            m_lp.addRow({-endless, 0}, all);
        }
    }

    bool isAbove(GoodIndex a, GoodIndex b) const
    {
        return m_ways[a].subject == m_ways[b].subject && m_ways[a].tier > m_ways[b].tier;
    }

    void addSwitches()
    {
        std::map<GoodAmount, std::vector<WayIndex>> gates;
        for (const WayIndex way : m_chosen) {
            for (const GoodAmount gate : m_ways[way].gates) {
                if (!m_ways.isOpen(gate, m_question.stock))
                    gates[gate].push_back(way);
            }
        }
        for (auto& [gate, ways] : gates) {
            Switch& open = addSwitch(m_question.outlook.timeTo(gate, m_question.stock), 0);
            open.ways = std::move(ways);
            Terms terms = madeOf(gate.good);
            terms.emplace_back(open.column, m_question.stock[gate.good] - gate.amount);
            m_lp.addRow({0, endless}, terms);
            m_asked[gate.good] = std::max(m_asked[gate.good], gate.amount);
        }
        std::ranges::stable_sort(m_switches, std::greater(), &Switch::time);
    }

    void setSwitches(Interval limits)
    {
        for (const Switch& each : m_switches)
            m_lp.limit(each.column, limits);
    }

    /// Far more than it will be needed, judging by the last solution.
    double mostRoundsOf(WayIndex index, double room)
    {
        double most = 0;
        for (const auto [good, amount] : m_ways[index].net) {
            const Good::Kind kind = m_ways[good].kind;
            if (amount > 0 && (kind == Good::Kind::Book || kind == Good::Kind::Recipe))
                most = std::max(most, std::ceil(1 / amount));
            else if (amount > 0 && m_flows.find(good))
                most = std::max(most, room * (500 + 20 * (1 + m_asked[good] + flowOf(good)) / amount));
        }
        return most;
    }

    double flowOf(GoodIndex good)
    {
        std::optional<double>& flow = m_made[good];
        if (!flow) {
            flow = 0;
            for (const auto& [column, amount] : m_flows[good])
                *flow += std::max(0.0, amount) * m_lp.value(column);
        }
        return *flow;
    }

    void link(double room)
    {
        std::vector<Terms> links;
        for (const Switch& each : m_switches) {
            Terms shared{{each.column, -1}};
            for (const WayIndex way : each.ways) {
                const double most = mostRoundsOf(way, room);
                if (most < 100)
                    links.push_back({{each.column, -most}, {m_columns[way], 1}});
                else
                    shared.emplace_back(m_columns[way], 1 / most);
            }
            if (shared.size() > 1)
                links.push_back(std::move(shared));
        }
        for (const Terms& terms : links)
            m_lp.addRow({-endless, 0}, terms);
    }

    Answer read(double (LinearProgramme::*value)(solver::Column) const)
    {
        Answer answer{Table<WayIndex, double>(m_ways.all.size()), {(m_lp.*value)(m_time)}};
        for (const WayIndex way : m_chosen) {
            const double rounds = (m_lp.*value)(m_columns[way]);
            if (rounds > 1e-6)
                answer.rounds[way] = m_ways[way].hasWholeRounds() ? std::ceil(rounds - 1e-6) : rounds;
        }
        return answer;
    }

    const Question& m_question;
    const Ways& m_ways;
    const std::stop_token& m_stop;
    LinearProgramme m_lp;
    solver::Column m_time;
    std::vector<WayIndex> m_chosen;
    std::vector<GoodIndex> m_goods;
    IndexMap<WayIndex, solver::Column> m_columns;
    IndexMap<GoodIndex, Terms> m_flows;
    IndexMap<GoodIndex, double> m_asked;
    IndexMap<GoodIndex, std::optional<double>> m_made;
    std::vector<Switch> m_switches;
    /// Some ways were left out for their first round's time.
    bool m_isNarrowed = false;
    double m_gap = 0;
    Answer m_answer;
    double m_least = endless;
};

std::optional<Answer> answerTo(const Question& question, std::int64_t& work, const std::stop_token& stop)
{
    double rough = 0;
    for (const GoodAmount target : question.targets)
        rough += question.outlook.timeTo(target, question.stock);
    if (rough == endless)
        return std::nullopt;
    // A way that takes far longer to begin than the whole should take is left out, unless the whole then takes that
    // long.
    constexpr double margin = 4;
    for (const double horizon : {margin * rough, endless}) {
        Programme programme(question, horizon, stop);
        std::optional<Answer> answer = programme.solve();
        work += programme.work();
        if (!programme.isNarrowed() || (answer && answer->takes.value <= horizon / 2))
            return answer;
    }
    return std::nullopt;
}

} // namespace

std::optional<Answer> Answers::to(const Question& question, std::int64_t& work, const std::stop_token& stop)
{
    // A large game has too few strategies made for them to be worth the memory.
    if (question.ways.all.size() > mostWeighedWays)
        return answerTo(question, work, stop);
    std::vector<double> key{question.workforce.machineWeight};
    std::ranges::copy(question.stock, std::back_inserter(key));
    std::ranges::copy(question.workforce.queues, std::back_inserter(key));
    for (const WayIndex way : question.ways.all.indices())
        key.push_back(question.outlook.firstTime(way));
    for (const auto [good, amount] : question.targets)
        key.insert(key.end(), {static_cast<double>(number(good)), amount});
    const auto [entry, isNew] = m_known.try_emplace(std::move(key));
    if (isNew)
        entry->second = answerTo(question, work, stop);
    return entry->second;
}

} // namespace craftwright::simulation
