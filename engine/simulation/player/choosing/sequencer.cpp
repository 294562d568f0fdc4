#include "engine/simulation/player/choosing/sequencer.h"

#include "engine/rules/actions/expectation.h"
#include "engine/simulation/player/choosing/draft.h"
#include "engine/simulation/player/choosing/growth.h"

namespace craftwright::simulation {
namespace {

/// Making a strategy ends without one past this much work, which is some minutes.
constexpr std::int64_t mostWork = 40'000'000'000;
/// A gate that takes less than this share of its goal's time gets no programme of its own.
constexpr double trifle = 0.02;
constexpr std::size_t deepestDetour = 60;

class Sequencer {
public:
    Sequencer(const Standpoint& standpoint, const Tactics& tactics, Answers& answers, const std::stop_token& stop)
        : m_standpoint(standpoint),
          m_ways(*standpoint.ways),
          m_team(*standpoint.team),
          m_answers(answers),
          m_stop(stop),
          m_strategy{.ways = standpoint.ways,
                     .tactics = tactics,
                     .usedUntil = Table<GoodIndex, std::size_t>(m_ways.goods.size())},
          m_stock(standpoint.stock),
          m_isAllowed(waysWithout(m_ways, tactics.shunned)),
          m_goal(standpoint.firstGoal)
    {
    }

    Strategy strategy() &&
    {
        std::optional<Brief> shared;
        for (bool hasProvided = false; m_goal < m_ways.goals.size(); ++m_goal) {
            if (!hasProvided && areNeedsNear()) {
                provideForNeeds();
                hasProvided = true;
                shared.reset();
            }
            const std::size_t stages = m_strategy.stages.size();
            const std::span rest = std::span(m_ways.goals).subspan(m_goal);
            if (m_strategy.tactics.isFarSighted && !shared)
                shared = briefFor({rest.begin(), rest.end()});
            std::optional<Brief> own = shared ? std::nullopt : briefFor({rest.front()});
            std::optional<Brief>& brief = shared ? shared : own;
            if (!brief || !reach(rest.front(), *brief)) {
                m_strategy.stages.resize(stages);
                break;
            }
            m_strategy.stages.back().isLast = true;
            m_strategy.isBest = m_ways.goals.size() == 1 && m_team.leader().needs.empty() && isBest(brief->answer);
        }
        return std::move(m_strategy);
    }

private:
    /// What the programme has granted and is not used yet, and the machines that are to be built for it.
    struct Brief {
        Answer answer;
        std::vector<GoodAmount> machines;
    };

    bool isOver() const { return m_strategy.work > mostWork || m_stop.stop_requested(); }
    bool isSimple() const { return m_team.leader().written->style == PlayStyle::Simple; }

    /// Only the hands work, without luck or walking, so the programme is exact.
    bool isPlain() const
    {
        return std::ranges::all_of(m_ways.all, [](const Way& way) {
            return !way.place && !way.isGamble && (way.worker == Worker::Hands || way.kind == Way::Kind::Assign) &&
                   (!way.action || !rules::dependsOnLuck(*way.action, {}));
        });
    }

    bool isSerial(const Quota& quota) const
    {
        return std::ranges::none_of(m_ways.all.indices(), [&](WayIndex way) {
            return quota[way] > 0 && m_ways[way].worker == Worker::Station;
        });
    }

    bool isBest(const Answer& answer) const
    {
        return answer.isLeast && m_team.members.size() == 1 && isPlain() &&
               m_strategy.expected.value <= answer.takes.value * 1.002;
    }

    Workforce workforceWith(std::span<const GoodAmount> machines = {}) const
    {
        Workforce workforce{static_cast<double>(m_team.members.size()), m_stock,
                            m_strategy.tactics.countsOnBreaks ? m_team.leader().clock.share() : 1};
        for (const auto [good, count] : machines)
            workforce.queues[good] = std::max(workforce.queues[good], count);
        for (const GoodIndex good : m_ways.goods.indices())
            workforce.queues[good] += m_standpoint.extraQueues[good];
        return workforce;
    }

    /// Without the ways that need what is being worked towards.
    WayMask unbarred() const
    {
        WayMask mask = m_isAllowed;
        for (const WayIndex way : m_ways.all.indices()) {
            for (const GoodAmount bar : m_bars) {
                const auto needsIt = [&](GoodAmount needed) {
                    return needed.good == bar.good && needed.amount >= bar.amount;
                };
                const auto asked = [](const Input& input) { return GoodAmount{input.good, input.once}; };
                if (std::ranges::any_of(m_ways[way].gates, needsIt) ||
                    std::ranges::any_of(m_ways[way].inputs, needsIt, asked))
                    mask[way] = 0;
            }
        }
        return mask;
    }

    WayMask open() const
    {
        WayMask mask = unbarred();
        for (const WayIndex way : m_ways.all.indices()) {
            if (!std::ranges::all_of(m_ways[way].gates,
                                     [this](GoodAmount gate) { return m_ways.isOpen(gate, m_stock); }))
                mask[way] = 0;
        }
        return mask;
    }

    Outlook counted(Outlook outlook)
    {
        m_strategy.work += outlook.work();
        return outlook;
    }

    Outlook ahead(const Workforce& workforce)
    {
        return counted(Outlook::ahead(m_ways, unbarred(), workforce, m_stock));
    }

    /// By the ways that are open now. One that needs a walk counts only if it is in use, or nothing else will do.
    std::shared_ptr<const Makers> makersNow(const Quota& quota)
    {
        auto makers = std::make_shared<Makers>(m_ways.goods.size());
        WayMask mask = open();
        for (const WayIndex way : m_ways.all.indices()) {
            if (m_ways[way].mostRounds < endless ||
                (isSimple() && m_ways[way].kind == Way::Kind::Raise && quota[way] <= 0))
                mask[way] = 0;
        }
        // What is in stock is free only if nothing makes more.
        Goods irreplaceable = m_stock;
        const auto adopt = [&] {
            const Outlook outlook = counted(Outlook::steady(m_ways, mask, workforceWith(), irreplaceable));
            for (const GoodIndex good : m_ways.goods.indices())
                (*makers)[good] = outlook.makerOf(good) ? outlook.makerOf(good) : (*makers)[good];
        };
        adopt();
        for (const GoodIndex good : m_ways.goods.indices())
            irreplaceable[good] = (*makers)[good] ? 0 : m_stock[good];
        bool isNarrower = false;
        for (const WayIndex way : m_ways.all.indices()) {
            const bool isDetour = m_ways[way].place || (m_ways[way].kind == Way::Kind::Wait && !m_ways[way].action);
            if (isDetour && quota[way] <= 0 && !m_isInUse.get(way))
                isNarrower |= std::exchange(mask[way], 0) != 0;
        }
        if (isNarrower)
            adopt();
        return makers;
    }

    std::optional<Answer> ask(std::vector<GoodAmount> targets, const Workforce& workforce, const Outlook& outlook)
    {
        return isOver() ? std::nullopt
                        : m_answers.to({m_ways, outlook, workforce, m_stock, std::move(targets), isSimple()},
                                       m_strategy.work, m_stop);
    }

    std::optional<Brief> briefFor(const std::vector<GoodAmount>& targets, bool mayGrow = true)
    {
        constexpr int mostGrowths = 4;
        const Tactics& tactics = m_strategy.tactics;
        std::optional<Brief> brief;
        std::vector<GoodAmount> machines;
        for (int growths = 0;; ++growths) {
            Workforce workforce = workforceWith(machines);
            const bool isFirstGuess = mayGrow && growths == 0 && tactics.isBold;
            const double machineWeight =
                std::exchange(workforce.machineWeight, workforce.machineWeight * (isFirstGuess ? 0.02 : 1));
            const Outlook outlook = ahead(workforce);
            std::vector<GoodAmount> all = machines;
            all.insert(all.end(), targets.begin(), targets.end());
            std::optional<Answer> answer = ask(std::move(all), workforce, outlook);
            if (!answer)
                return brief;
            brief = {std::move(*answer), machines};
            if (m_bars.empty())
                m_scale = brief->answer.takes;
            if (!mayGrow || tactics.growth == Tactics::Growth::None || growths == mostGrowths)
                return brief;
            workforce.machineWeight = machineWeight;
            WayMask usable = open();
            for (const WayIndex way : m_ways.all.indices())
                usable[way] = usable[way] != 0 || brief->answer.rounds[way] > 0 ? 1 : 0;
            const Outlook prices = counted(Outlook::steady(m_ways, usable, workforce, Goods(m_stock.size())));
            machines = machinesFor({m_ways, outlook, workforce, m_stock}, brief->answer, prices, tactics);
            if (machines == brief->machines)
                return brief;
        }
    }

    /// Of the granted ways that lead to the target. More machines come in steps that double their number.
    std::vector<GoodAmount> closedGates(GoodAmount target, const Brief& brief) const
    {
        std::vector<GoodAmount> gates;
        std::vector<GoodIndex> wanted{target.good};
        IndexMap<GoodIndex, bool> isSeen;
        const auto require = [&](GoodAmount gate) {
            if (!m_ways.isOpen(gate, m_stock)) {
                gates.push_back(gate);
                wanted.push_back(gate.good);
            }
        };
        for (std::size_t next = 0; next < wanted.size();) {
            const GoodIndex good = wanted[next++];
            for (const WayIndex index :
                 std::exchange(isSeen[good], true) ? std::span<const WayIndex>() : std::span(m_ways.makers[good])) {
                const Way& way = m_ways[index];
                if (brief.answer.rounds[index] <= 0)
                    continue;
                std::ranges::transform(way.inputs, std::back_inserter(wanted), &Input::good);
                std::ranges::for_each(way.gates, require);
                for (const auto [machine, count] : brief.machines) {
                    if (way.stations == rules::Maybe(machine))
                        require({machine, std::min(count, std::max(1.0, 2 * std::round(m_stock[machine])))});
                }
                for (const Input& input : way.inputs) {
                    if (input.role == Input::Role::Tool && m_strategy.tactics.hasToolsForAll &&
                        !m_isEquipped.get(input.good))
                        require({input.good, input.once * std::min(brief.answer.rounds[index],
                                                                   static_cast<double>(m_team.members.size()))});
                }
            }
        }
        rules::sortUnique(gates);
        return gates;
    }

    void emit(GoodAmount target, std::vector<Task> tasks, Quota& quota)
    {
        Stage stage = stageOf(target, std::move(tasks), quota);
        const Goods before = m_stock;
        for (const Task& task : stage.tasks) {
            quota[task.way] = std::max(0.0, quota[task.way] - task.rounds);
            for (const auto [good, amount] : m_ways[task.way].net)
                m_stock[good] = m_stock[good] + amount * task.rounds;
            for (const Input& input : m_ways[task.way].inputs)
                m_strategy.usedUntil[input.good] = m_strategy.stages.size() + 1;
            for (const GoodAmount gate : m_ways[task.way].gates)
                m_strategy.usedUntil[gate.good] = m_strategy.stages.size() + 1;
        }
        forgetLuck(stage, before);
        m_isEquipped[target.good] |= target.amount > 1;
        m_strategy.usedUntil[target.good] = m_strategy.stages.size() + 1;
        m_strategy.expected.value += stage.expected.value;
        m_strategy.stages.push_back(std::move(stage));
    }

    /// Later stages do not count on what a gamble leaves over, nor on a share of a whole unit that luck may bring.
    void forgetLuck(const Stage& stage, const Goods& before)
    {
        for (const Task& task : stage.tasks) {
            const Way& way = m_ways[task.way];
            for (const auto [good, amount] : way.net) {
                if (amount <= 0 || !m_ways.isItem(good) || m_ways.wears(good) ||
                    (*m_ways.catalog)[ItemIndex{number(good)}].grain != rules::Grain::Whole)
                    continue;
                const double sure = std::max(before[good], good == stage.target.good ? stage.target.amount : 0);
                const bool isOnlyLeftOver = way.isGamble && m_stock[good] < sure + amount &&
                                            m_strategy.usedUntil[good] <= m_strategy.stages.size();
                m_stock[good] =
                    std::max(std::min(m_stock[good], sure), isOnlyLeftOver ? 0 : std::floor(m_stock[good] + slack));
            }
        }
    }

    Stage stageOf(GoodAmount target, std::vector<Task> tasks, const Quota& quota)
    {
        arrange(m_ways, tasks);
        for (const Task& task : tasks)
            m_isInUse[task.way] = true;
        const Seconds expected = timeOf(tasks);
        return {target, m_goal, false, std::move(tasks), makersNow(quota), expected};
    }

    Seconds timeOf(std::span<const Task> tasks) const
    {
        const Workforce workforce = workforceWith();
        double time = 0;
        for (const Task& task : tasks)
            time += task.rounds * workforce.weightOf(m_ways[task.way]) + m_ways[task.way].notBefore.value;
        return {time};
    }

    /// Within the quota, or with whatever else is open. Nothing if a loop in it could not start.
    std::optional<std::vector<Task>> draft(GoodAmount target, const Quota& quota, const WayMask& mask,
                                           const Makers* makers)
    {
        m_strategy.work += 4 * std::ssize(m_ways.goods);
        auto tasks = draftTasks(m_ways, m_stock, target, quota, mask, makers);
        return tasks && missingStarters(m_ways, m_stock, *tasks).empty() ? tasks : std::nullopt;
    }

    /// Leaves the stock with that much, by stages that do not need it. `quota` is that of whatever it serves.
    bool detour(GoodAmount gate, Quota& quota)
    {
        if (m_bars.size() == deepestDetour || isOver())
            return false;
        const Goods stock = m_stock;
        const Seconds expected = m_strategy.expected;
        const std::size_t stages = m_strategy.stages.size();
        m_bars.push_back(gate);
        const auto plain = draft(gate, quota, open(), makersNow(quota).get());
        std::optional<Brief> brief =
            plain && timeOf(*plain).value < trifle * m_scale.value ? std::nullopt : briefFor({gate}, false);
        bool isOpen = brief && reach(gate, *brief);
        if (!isOpen) {
            m_stock = stock;
            m_strategy.expected = expected;
            m_strategy.stages.resize(stages);
        }
        if (!isOpen && plain) {
            emit(gate, *plain, quota);
            isOpen = true;
        }
        m_bars.pop_back();
        return isOpen;
    }

    /// Opens one. Returns the gate if it cannot be opened.
    std::optional<GoodAmount> openOneOf(std::vector<GoodAmount> gates, Brief& brief)
    {
        const Outlook outlook = ahead(workforceWith());
        std::ranges::stable_sort(gates, {}, [&](GoodAmount gate) { return outlook.timeTo(gate, m_stock); });
        Quota& quota = brief.answer.rounds;
        const WayMask mask = open();
        // Order costs nothing while only the hands work, so the answer can be followed to the round.
        for (const GoodAmount gate : std::span(gates).first(isSerial(quota) ? gates.size() : 1)) {
            if (auto tasks = draft(gate, quota, mask, nullptr)) {
                emit(gate, std::move(*tasks), quota);
                return std::nullopt;
            }
        }
        return detour(gates.front(), quota) ? std::nullopt : std::optional(gates.front());
    }

    void giveUp(GoodAmount gate)
    {
        m_isEquipped[gate.good] = true;
        for (const WayIndex way : m_ways.all.indices()) {
            if (std::ranges::count(m_ways[way].gates, gate) > 0)
                m_isAllowed[way] = 0;
        }
    }

    /// The target's own tasks, once all that they need is open. `brief` may be replaced.
    std::optional<std::vector<Task>> prepare(GoodAmount target, Brief& brief)
    {
        constexpr int mostRetries = 12;
        bool isFresh = false;
        bool hasOpened = m_strategy.tactics.isFarSighted && m_bars.empty();
        for (int retries = 0, steps = 0; retries < mostRetries && steps < 5000 && !isOver(); ++steps) {
            if (m_stock[target.good] >= target.amount - slack)
                return std::vector<Task>();
            Quota& quota = brief.answer.rounds;
            if (std::vector<GoodAmount> gates = closedGates(target, brief); !gates.empty()) {
                isFresh = false;
                hasOpened = true;
                const std::optional<GoodAmount> shut = openOneOf(std::move(gates), brief);
                if (!shut)
                    continue;
                giveUp(*shut);
            } else if (auto tasks = lastTasks(target, brief, isFresh, hasOpened)) {
                const auto starters = missingStarters(m_ways, m_stock, *tasks);
                if (starters.empty())
                    return tasks;
                if (std::ranges::any_of(starters, [&](const auto& starter) { return detour(starter.first, quota); }))
                    continue;
                m_isAllowed[starters.front().second] = 0;
            }
            std::optional<Brief> another = briefFor({target}, false);
            if (!another)
                break;
            brief = std::move(*another);
            isFresh = true;
            hasOpened = false;
            ++retries;
        }
        return std::nullopt;
    }

    /// A brief is stale once the stock is no longer what it counted on.
    std::optional<std::vector<Task>> lastTasks(GoodAmount target, const Brief& brief, bool isFresh, bool isStale)
    {
        const auto follow = [&](const Quota& granted) {
            return draftTasks(m_ways, m_stock, target, granted, open(), makersNow(granted).get());
        };
        const Quota& quota = brief.answer.rounds;
        auto tasks = follow(quota);
        if (isStale && !(tasks && brief.answer.isLeast && isPlain())) {
            const Workforce workforce = workforceWith();
            const std::optional<Answer> again =
                ask({target}, workforce, counted(Outlook::ahead(m_ways, open(), workforce, m_stock)));
            auto others = again ? follow(again->rounds) : std::nullopt;
            if (others && (!tasks || !isSerial(again->rounds) || timeOf(*others) < timeOf(*tasks)))
                tasks = std::move(others);
        }
        if (tasks || !isFresh)
            return tasks;
        tasks.emplace();
        for (const WayIndex way : m_ways.all.indices()) {
            if (quota[way] > 0)
                tasks->push_back({way, quota[way]});
        }
        return tasks;
    }

    bool reach(GoodAmount target, Brief& brief)
    {
        const WayMask allowed = m_isAllowed;
        std::optional<std::vector<Task>> tasks = prepare(target, brief);
        if (tasks)
            emit(target, std::move(*tasks), brief.answer.rounds);
        m_isAllowed = allowed;
        return tasks.has_value();
    }

    /// One may come due before the goal is reached.
    bool areNeedsNear()
    {
        double soonest = endless;
        for (const Member& member : m_team.members) {
            for (const CompiledNeed& need : member.needs)
                soonest = std::min(soonest, rules::toSeconds(need.every).value);
        }
        return soonest < endless &&
               (m_strategy.tactics.providesAtOnce ||
                m_strategy.expected.value + ahead(workforceWith()).timeTo(m_ways.goals[m_goal], m_stock) >=
                    soonest / 2);
    }

    void provideForNeeds()
    {
        std::vector<std::pair<const CompiledNeed*, double>> needs;
        for (const Member& member : m_team.members) {
            for (const CompiledNeed& need : member.needs) {
                const auto same =
                    std::ranges::find(needs, need.items, [](const auto& entry) { return entry.first->items; });
                (same == needs.end() ? needs.emplace_back(&need, 0) : *same).second += need.count.value;
            }
        }
        const std::span goals = std::span(m_ways.goals).subspan(m_goal);
        const std::optional<Brief> whole = needs.empty() ? std::nullopt : briefFor({goals.begin(), goals.end()}, false);
        for (const auto& [need, count] : whole ? std::span(needs) : decltype(std::span(needs))())
            provideFor(*need, {count}, whole->answer);
    }

    /// Not if that would take all the time there is.
    void provideFor(const CompiledNeed& need, Amount count, const Answer& whole)
    {
        constexpr std::size_t mostTried = 6;
        const double every = rules::toSeconds(need.every).value;
        const double times = std::max(1.0, std::floor(whole.takes.value / every));
        const Outlook outlook = ahead(workforceWith());
        std::vector<GoodAmount> choices;
        for (const ItemIndex item : need.items)
            choices.push_back({goodOf(item), count.value * times + m_stock[goodOf(item)]});
        std::ranges::stable_sort(choices, {}, [&](GoodAmount choice) { return outlook.timeTo(choice, m_stock); });
        std::optional<std::pair<GoodAmount, Brief>> best;
        for (const GoodAmount choice : std::span(choices).first(std::min(choices.size(), mostTried))) {
            std::optional<Brief> brief = briefFor({choice}, false);
            if (brief && (!best || brief->answer.takes < best->second.answer.takes))
                best = {choice, std::move(*brief)};
        }
        std::optional<std::vector<Task>> tasks = best ? prepare(best->first, best->second) : std::nullopt;
        if (!tasks || timeOf(*tasks).value >= 0.9 * times * every)
            return;
        double longestRound = 0;
        for (const WayIndex way : m_ways.all.indices()) {
            if (whole.rounds[way] > 0 && m_ways[way].worker == Worker::Hands)
                longestRound = std::max(longestRound, m_ways[way].takes.value);
        }
        const double lead = std::ceil((longestRound + timeOf(*tasks).value / times) / every + slack);
        const GoodAmount target{best->first.good, count.value * (lead + m_strategy.tactics.portions - 1)};
        for (Task& task : *tasks)
            task.rounds = m_ways[task.way].hasWholeRounds() ? std::ceil(task.rounds / times) : task.rounds / times;
        m_strategy.upkeep.push_back({stageOf(target, std::move(*tasks), best->second.answer.rounds),
                                     &need,
                                     {count.value * lead},
                                     m_strategy.stages.size()});
    }

    const Standpoint& m_standpoint;
    const Ways& m_ways;
    const Team& m_team;
    Answers& m_answers;
    const std::stop_token& m_stop;
    Strategy m_strategy;
    /// After the stages so far.
    Goods m_stock;
    WayMask m_isAllowed;
    /// The gates that are being worked towards, the outermost first.
    std::vector<GoodAmount> m_bars;
    IndexMap<WayIndex, bool> m_isInUse;
    /// Tools of which the team has made one for each, or failed to.
    IndexMap<GoodIndex, bool> m_isEquipped;
    std::size_t m_goal;
    /// About how long the goal takes.
    Seconds m_scale;
};

} // namespace

Strategy strategyFor(const Standpoint& standpoint, const Tactics& tactics, Answers& answers,
                     const std::stop_token& stop)
{
    return Sequencer(standpoint, tactics, answers, stop).strategy();
}

} // namespace craftwright::simulation
