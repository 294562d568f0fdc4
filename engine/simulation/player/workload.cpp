#include "engine/simulation/player/workload.h"

namespace craftwright::simulation {

Workload::Workload(const Ways& ways, bool isHopeful)
    : balance(ways.goods.size()),
      m_ways(&ways),
      m_floors(ways.goods.size()),
      m_hopes(ways.goods.size()),
      m_isHopeful(isHopeful),
      m_isWatched(ways.goods.size())
{
}

void Workload::begin(std::vector<Task>& tasks, GoodAmount target)
{
    m_tasks = &tasks;
    for (const GoodIndex good : m_floored)
        m_floors[good] = m_hopes[good] = 0;
    m_floored.clear();
    for (rules::Ring<GoodIndex>& watched : m_watched) {
        for (; !watched.empty(); watched.dropFront())
            m_isWatched[watched.front()] = 0;
    }
    raiseFloor(target);
    for (const Task& task : tasks) {
        if (task.rounds > 0)
            book((*m_ways)[task.way], task.rounds);
    }
}

void Workload::book(const Way& way, double rounds)
{
    for (const auto [good, amount] : way.net) {
        balance[good] += amount * rounds;
        if (amount < 0) {
            watch(good);
        } else if (hopeOf(way, good) > m_hopes[good]) {
            m_hopes[good] = hopeOf(way, good);
            m_floored.push_back(good);
        }
    }
    // Luck may have left an earlier stage's training short.
    for (const GoodAmount gate : way.gates) {
        if ((*m_ways)[gate.good].kind == Good::Kind::Experience)
            raiseFloor(gate);
    }
    for (const Input& input : way.inputs) {
        if (input.spent < input.once && !m_ways->wears(input.good))
            raiseFloor({input.good, input.once - input.spent});
        else if (input.role != Input::Role::Used && input.role != Input::Role::Fuel)
            raiseFloor({input.good, way.netOf(input.good) < 0 ? input.once - 1 : input.once - 1 + 10 * slack});
    }
}

double Workload::hopeOf(const Way& way, GoodIndex good) const
{
    const bool isMainYield = m_isHopeful && way.isGamble && !way.inputs.empty() && good == way.brings.front().good;
    return isMainYield && m_ways->isItem(good) && !m_ways->wears(good) ? std::min(0.5, way.netOf(good)) : 0;
}

void Workload::raiseFloor(GoodAmount floor)
{
    if (floor.amount <= m_floors[floor.good])
        return;
    m_floors[floor.good] = floor.amount;
    m_floored.push_back(floor.good);
    watch(floor.good);
}

void Workload::watch(GoodIndex good)
{
    if (spare(good) < -slack && std::exchange(m_isWatched[good], 1) == 0)
        m_watched.at((*m_ways)[good].kind == Good::Kind::AnyItem ? 1 : 0).extend() = good;
}

rules::Maybe<GoodIndex> Workload::nextShortage()
{
    for (rules::Ring<GoodIndex>& watched : m_watched) {
        for (; !watched.empty(); watched.dropFront()) {
            if (spare(watched.front()) < -slack)
                return watched.front();
            m_isWatched[watched.front()] = 0;
        }
    }
    return {};
}

double Workload::add(WayIndex way, GoodAmount wanted, double most)
{
    const Way& how = (*m_ways)[way];
    const double each = how.netOf(wanted.good);
    const double hope = std::max(0.0, hopeOf(how, wanted.good) - m_hopes[wanted.good]);
    const double rounds =
        std::min(most, how.hasWholeRounds() ? std::max(1.0, std::ceil((wanted.amount - hope - slack) / each))
                                            : wanted.amount / each);
    auto task = std::ranges::find(*m_tasks, way, &Task::way);
    if (task == m_tasks->end())
        task = m_tasks->insert(task, Task{way});
    task->rounds += rounds;
    task->planned = std::max(task->planned, task->rounds);
    book(how, rounds);
    return rounds;
}

bool Workload::cutBack(GoodAmount shortage, const Makers& usual)
{
    for (Task& task : *m_tasks) {
        const Way& way = (*m_ways)[task.way];
        const auto isMadeOtherwise = [&](GoodAmount change) {
            return change.amount < 0 || (usual[change.good] && *usual[change.good] != task.way);
        };
        const double each = -way.netOf(shortage.good);
        if (task.rounds <= 0 || each <= 0 || !way.hasWholeRounds() || !std::ranges::all_of(way.net, isMadeOtherwise))
            continue;
        const double rounds = std::min(task.rounds, std::max(1.0, std::ceil((shortage.amount - slack) / each)));
        task.rounds -= rounds;
        for (const auto [good, amount] : way.net) {
            balance[good] -= amount * rounds;
            watch(good);
        }
        return true;
    }
    return false;
}

void Workload::cancel()
{
    for (Task& task : *m_tasks) {
        for (const auto [good, amount] : (*m_ways)[task.way].net)
            balance[good] -= amount * task.rounds;
        task.rounds = 0;
    }
}

void Workload::trim()
{
    const auto shorten = [this](Task& task) {
        const Way& way = (*m_ways)[task.way];
        double rounds = task.rounds;
        for (const auto [good, amount] : way.net) {
            if (amount > 0)
                rounds = std::min(rounds, (spare(good) + slack / 2) / amount);
        }
        // Hope alone brings nothing.
        for (const auto [good, amount] : rounds >= task.rounds ? std::span(way.net) : std::span<const GoodAmount>()) {
            if (amount > 0 && spare(good) - m_hopes[good] + slack / 2 < amount * task.rounds)
                rounds = std::min(rounds, task.rounds - (way.hasWholeRounds() ? 1 : task.rounds));
        }
        if (way.hasWholeRounds())
            rounds = std::floor(rounds);
        else if (task.rounds - rounds < slack)
            rounds = task.rounds;
        if (rounds <= (rounds == task.rounds ? 0 : 10 * slack))
            return false;
        task.rounds -= rounds;
        for (const auto [good, amount] : way.net)
            balance[good] -= amount * rounds;
        return true;
    };
    // What has come by itself is no longer waited for.
    for (Task& task : *m_tasks) {
        if (task.rounds > 0 && (*m_ways)[task.way].kind == Way::Kind::Wait)
            shorten(task);
    }
    constexpr int mostPasses = 20;
    bool hasChanged = true;
    for (int pass = 0; pass < mostPasses && std::exchange(hasChanged, false); ++pass) {
        for (Task& task : *m_tasks)
            hasChanged |= task.rounds > 0 && shorten(task);
    }
}

} // namespace craftwright::simulation
