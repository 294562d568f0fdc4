#include "engine/simulation/player/scheduling/docket.h"

namespace craftwright::simulation {
namespace {

constexpr std::size_t mostStagesAhead = 8;

double assignedOf(const OpenStage& state, WayIndex way)
{
    const auto task = std::ranges::find(state.tasks, way, &Task::way);
    return task == state.tasks.end() ? 0 : task->rounds;
}

} // namespace

Amount atHome(const World& world, const Team& team, ItemIndex item)
{
    Units count;
    for (const InventoryIndex store : team.stores)
        count += world[store].count(item);
    return world.catalog().amountOf(item, count);
}

Docket::Docket(std::shared_ptr<const Strategy> strategy)
    : m_strategy(std::move(strategy)),
      m_stages(m_strategy->stages.size()),
      m_isDropped(m_stages.size()),
      m_upkeep(m_strategy->upkeep.size()),
      m_workload(ways(), m_strategy->tactics.habits.isHopeful)
{
}

const Stage* Docket::current(std::size_t goal) const
{
    const std::vector<Stage>& stages = m_strategy->stages;
    return m_position < stages.size() && goal <= stages.back().goal ? &stages[m_position] : nullptr;
}

void Docket::turnTo(std::size_t goal)
{
    const std::vector<Stage>& stages = m_strategy->stages;
    const auto end =
        static_cast<std::size_t>(std::ranges::lower_bound(stages, goal, {}, &Stage::goal) - stages.begin());
    bool isNeeded = false;
    for (std::size_t stage = end; stage-- > m_position;) {
        isNeeded |= !stages[stage].isLast && m_strategy->usedUntil[stages[stage].target.good] > end;
        m_isDropped[stage] = stages[stage].isLast || !isNeeded;
    }
    while (m_position < end && m_isDropped[m_position])
        ++m_position;
}

void Docket::open(const Stage& stage, OpenStage& state, bool isAhead)
{
    if (!state.stage)
        state = {&stage, stage.target, stage.tasks};
    state.isAhead = isAhead;
    m_byUrgency.push_back(&state);
}

void Docket::review(const World& world, const Estate& estate)
{
    m_estate = &estate;
    estate.count(ways(), m_holdings);
    const std::vector<Stage>& stages = m_strategy->stages;
    const auto isDone = [this](const Stage& stage) {
        return !stage.isLast && m_holdings.held[stage.target.good] >= stage.target.amount - slack;
    };
    while (m_position < stages.size() && (m_isDropped[m_position] || isDone(stages[m_position])))
        ++m_position;
    m_byUrgency.clear();
    m_fitted = 0;
    reviewUpkeep(world);
    for (std::size_t next = m_position; next < std::min(stages.size(), m_position + 1 + mostStagesAhead); ++next) {
        if (!m_isDropped[next])
            open(stages[next], m_stages[next], next > m_position);
    }
    m_workload.balance = m_holdings.expected;
    m_free = m_holdings.held;
}

void Docket::reviewUpkeep(const World& world)
{
    for (std::size_t index = 0; index < m_upkeep.size(); ++index) {
        const Upkeep& upkeep = m_strategy->upkeep[index];
        const GoodAmount full = upkeep.stage.target;
        double all = 0;
        double others = 0;
        for (const ItemIndex item : upkeep.need->items) {
            const double there = atHome(world, m_estate->team(), item).value;
            all += there;
            others += goodOf(item) == full.good ? 0 : there;
        }
        OpenStage& state = m_upkeep[index];
        if (m_position < upkeep.firstStage || all >= (state.stage ? full.amount : upkeep.least.value) - slack) {
            state.stage = nullptr;
            continue;
        }
        open(upkeep.stage, state, false);
        state.isUpkeep = true;
        state.target.amount = full.amount - others;
    }
}

OpenStage* Docket::at(std::size_t urgency)
{
    for (; m_fitted <= urgency && m_fitted < m_byUrgency.size(); ++m_fitted)
        fit(*m_byUrgency[m_fitted]);
    return urgency < m_byUrgency.size() ? m_byUrgency[urgency] : nullptr;
}

void Docket::fit(OpenStage& state)
{
    for (Task& task : state.tasks) {
        if (const Way& way = ways()[task.way]; way.kind == Way::Kind::Assign && !way.inputs.empty())
            task.rounds = 0;
    }
    GoodAmount target = state.target;
    // A worn tool counts in full where only its being there matters.
    if (ways().wears(target.good) && m_holdings.held[target.good] >= target.amount)
        target.amount = 0;
    const auto fill = [&] {
        m_workload.begin(state.tasks, target);
        return m_workload.fill([&](GoodIndex good, double amount) { return supply(state, {good, amount}); });
    };
    state.isFeasible = fill();
    // What a task counted on has not come, but the usual ways may do without it.
    if (!state.isFeasible) {
        m_workload.cancel();
        state.isFeasible = fill();
    }
    m_workload.trim();
    const auto noteReady = [&] {
        noteClaims(state);
        state.ready.clear();
        for (const Task& task : state.tasks)
            state.ready.push_back(state.isFeasible && task.rounds > 0 ? readyRounds(task) : 0);
    };
    noteReady();
    if (state.isFeasible && primeLoops(state)) {
        state.isFeasible =
            m_workload.fill([&](GoodIndex good, double amount) { return supply(state, {good, amount}); });
        noteReady();
    }
    if (!state.isFeasible) {
        state.tasks = state.stage->tasks;
        state.ready.resize(state.tasks.size());
    }

    const auto reserve = [this](GoodIndex good, double kept) {
        m_free[good] = std::clamp(m_workload.balance[good] - kept, 0.0, m_free[good]);
    };
    for (const Task& task : state.tasks) {
        for (const Input& input : task.rounds > 0 ? std::span(ways()[task.way].inputs) : std::span<const Input>())
            reserve(input.good, input.once - input.spent);
    }
    reserve(target.good, target.amount);
    if (state.isUpkeep)
        m_workload.balance[target.good] -= target.amount;
    for (const Task& task : state.isFeasible ? std::span<const Task>() : std::span(std::as_const(state.tasks))) {
        for (const auto [good, amount] : ways()[task.way].net)
            m_workload.balance[good] = std::max(0.0, m_workload.balance[good]);
    }
}

/// A loop that has come to a halt may be counting on its own yield. True if it adds work to start one again.
bool Docket::primeLoops(OpenStage& state)
{
    std::vector<GoodAmount> lacking;
    for (std::size_t index = 0; index < state.tasks.size(); ++index) {
        const Task& task = state.tasks[index];
        if (!task.isInLoop || task.rounds <= 0)
            continue;
        if (state.ready[index] >= 1)
            return false;
        for (const Input& input : ways()[task.way].inputs) {
            if (ways().isItem(input.good) && !ways().isOpen({input.good, input.once}, m_holdings.expected))
                lacking.push_back({input.good, input.once - m_holdings.expected[input.good]});
        }
    }
    bool hasAdded = false;
    for (const GoodAmount lack : lacking) {
        const rules::Maybe<WayIndex> maker = (*state.stage->makers)[lack.good];
        const auto task = maker ? std::ranges::find(state.tasks, *maker, &Task::way) : state.tasks.end();
        if (maker && (task == state.tasks.end() || task->rounds <= 0)) {
            m_workload.add(*maker, lack);
            hasAdded = true;
        }
    }
    return hasAdded;
}

bool Docket::supply(const OpenStage& state, GoodAmount shortage)
{
    const bool isAny = ways()[shortage.good].kind == Good::Kind::AnyItem;
    if (isAny && assignLeftovers(state, shortage))
        return true;
    rules::Maybe<WayIndex> maker = (*state.stage->makers)[shortage.good];
    // A task that is there to use up what is left over is no reason to take up something new.
    if (ways().isItem(shortage.good) && (!maker || std::ranges::count(state.stage->tasks, *maker, &Task::way) == 0) &&
        m_workload.cutBack(shortage, *state.stage->makers))
        return true;
    double most = 0;
    for (const Task& task : maker ? std::span<const Task>() : std::span(state.stage->tasks)) {
        if (const double made = task.rounds * ways()[task.way].netOf(shortage.good); made > most) {
            most = made;
            maker = task.way;
        }
    }
    if (maker)
        m_workload.add(*maker, shortage);
    return static_cast<bool>(maker);
}

/// What is in stock first, then what will be. Of what later stages use, only the items that were planned for this.
bool Docket::assignLeftovers(const OpenStage& state, GoodAmount shortage)
{
    const std::size_t stage =
        state.isUpkeep ? m_position : static_cast<std::size_t>(state.stage - m_strategy->stages.data());
    for (const bool mustBeThere : {true, false}) {
        for (const WayIndex way : ways().makers[shortage.good]) {
            const GoodIndex item = ways()[way].inputs.front().good;
            double spare =
                std::min(m_workload.spare(item), mustBeThere ? m_free[item] - assignedOf(state, way) : endless);
            spare = ways()[way].hasWholeRounds() ? std::floor(spare + slack) : spare;
            if (spare > slack && (m_strategy->usedUntil[item] <= stage + 1 ||
                                  std::ranges::count(state.stage->tasks, way, &Task::way) > 0 ||
                                  rules::Maybe(way) == (*state.stage->makers)[shortage.good])) {
                m_workload.add(way, shortage, spare);
                return true;
            }
        }
    }
    return false;
}

void Docket::noteClaims(const OpenStage& state)
{
    m_claims.clear();
    const bool hasPerishables = std::ranges::any_of(
        state.tasks, [this](const Task& task) { return static_cast<bool>(ways()[task.way].perishable); });
    for (const Task& task : state.tasks) {
        const Way& way = ways()[task.way];
        if (task.rounds <= 0 || way.inputs.empty())
            continue;
        if (way.kind == Way::Kind::Assign)
            m_claims.push_back({way.brings.front().good, -std::min(task.rounds, m_free[way.inputs.front().good])});
        const bool lasts = hasPerishables && !way.perishable && way.worker != Worker::Nobody;
        for (const Input& input : task.isInLoop || lasts ? std::span(way.inputs) : std::span<const Input>()) {
            if (input.role == Input::Role::Used || input.role == Input::Role::Carried)
                m_claims.push_back({input.good, input.once, task.isInLoop, lasts});
        }
    }
}

double Docket::available(const Task& task, GoodIndex good) const
{
    double there = m_free[good];
    for (const Claim& claim : m_claims) {
        if (claim.good == good &&
            (claim.amount < 0 || (claim.isOfLoop && !task.isInLoop) || (claim.lasts && ways()[task.way].perishable)))
            there -= claim.amount;
    }
    return there;
}

bool Docket::areGatesOpen(const Way& way) const
{
    return std::ranges::all_of(way.gates, [this](GoodAmount gate) {
        return m_holdings.held[gate.good] >= gate.amount - slack || ways()[gate.good].kind == Good::Kind::Recipe;
    });
}

double Docket::readyRounds(const Task& task) const
{
    const Way& way = ways()[task.way];
    if (way.worker == Worker::Nobody || !areGatesOpen(way))
        return 0;
    double rounds = task.rounds;
    for (const Input& input : way.inputs) {
        if (input.role == Input::Role::Tool || input.role == Input::Role::Carried)
            continue;
        double once = 0;
        for (const Input& same : way.inputs)
            once += same.good == input.good && (same.role == Input::Role::Used ||
                                                (same.role == Input::Role::Fuel && input.role == same.role))
                        ? same.once
                        : 0;
        double there = available(task, input.good);
        if (input.role == Input::Role::Fuel) {
            double lit = 0;
            const Site& site = ways().sites[*way.site];
            for (const OwnerIndex placement :
                 there < once * rounds ? m_estate->placementsOf(site.station) : std::span<const OwnerIndex>())
                lit = std::max(lit, m_estate->serves(site, way.tier, placement) ? m_estate->spareEnergy(placement).value
                                                                                : 0);
            there = std::floor(there + slack) +
                    lit / rules::toEnergy((*ways().catalog)[ItemIndex{number(input.good)}].fuel).value;
        }
        rounds = std::min(rounds, std::floor((there + 20 * slack) / once));
        if (rounds < 1)
            return 0;
    }
    return rounds;
}

} // namespace craftwright::simulation
