#include "engine/balance/loops/laps.h"

#include "engine/balance/solver/rate_programme.h"

#include <queue>

namespace craftwright::balance {
namespace {

double gainOf(const Economy& economy, const Process& process, LoopKind kind)
{
    double gain = 0;
    if (kind == LoopKind::Gain) {
        for (const auto [good, amount] : process.changes)
            gain += economy.itemOf(good) ? amount : 0;
    } else if (process.action) {
        for (const auto& [skill, experience] : economy.catalog()[*process.action].grants)
            gain += experience.value;
    }
    return gain;
}

} // namespace

bool SearchBudget::allows(std::size_t columns)
{
    m_work += 5 + columns + (columns * columns / 200);
    return !isSpent();
}

Loop loopOf(const Economy& economy, std::span<const ProcessRate> rates, double scale)
{
    Loop loop{.lap = productionOf(economy, rates, scale)};
    for (const auto& [item, turnover] : loop.lap.turnover) {
        if (const double net = turnover.net(scale); net != 0)
            (net > 0 ? loop.gains : loop.losses).push_back({item, tidied(std::abs(net), 8)});
    }
    std::ranges::sort(loop.gains, {}, &ItemAmount::item);
    std::ranges::sort(loop.losses, {}, &ItemAmount::item);
    std::map<rules::SkillIndex, Experience> granted;
    Seconds wait;
    for (const ActionRate& step : loop.lap.steps) {
        const rules::CompiledAction& action = economy.catalog()[step.action];
        if (const double most = steadyRateOf(action, step.duration).value_or(0); most > 0)
            wait = std::max(wait, Seconds{step.rate / most});
        loop.duration.value += action.kind == ActionKind::Spoil ? action.stageEnds.back().value : 0;
        loop.duration.value += step.rate * step.duration.value;
        loop.actions.push_back(step.action);
        for (const auto& [skill, experience] : economy.catalog()[step.action].grants) {
            if (experience.value > 0)
                granted[skill].value += experience.value * step.rate;
        }
    }
    loop.duration = std::max(loop.duration, wait);
    loop.experience.assign(granted.begin(), granted.end());
    rules::sortUnique(loop.actions);
    return loop;
}

LapRates closedLap(const Economy& economy, Processes processes, LoopKind kind, SearchBudget& budget)
{
    dropStarved(economy, processes);
    const auto gains = [&](ProcessIndex process) { return gainOf(economy, economy[process], kind) > 0; };
    if (std::ranges::none_of(processes, gains) || !budget.allows(processes.size()))
        return {};
    RateProgramme programme(economy, processes, RateProgramme::Total::AtMostOne);
    for (const auto& [process, column] : programme.columns())
        programme.setCost(column, -gainOf(economy, economy[process], kind));
    LapRates found;
    const auto isRight = [&](std::span<const ProcessRate> rates) {
        const Loop loop = loopOf(economy, rates);
        if (loop.losses.empty() && !(kind == LoopKind::Gain ? loop.gains.empty() : loop.experience.empty()))
            found.assign(rates.begin(), rates.end());
        return loop.losses.empty();
    };
    if (programme.solveChecked(LinearProgramme::Method::Primal, budget.stop(), isRight) !=
        LinearProgramme::Outcome::Optimal)
        budget.noteDoubt();
    return found;
}

Table<ItemIndex, double> worthsOf(const Economy& economy)
{
    using Offer = std::pair<double, Good>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    Table<Good, std::optional<double>> settled(economy.goodCount());
    Table<ProcessIndex, std::ptrdiff_t> awaited;
    const auto offerOutputs = [&](const Process& process) {
        double sum = 0;
        double outputs = 0;
        for (const auto [good, amount] : process.changes) {
            sum += amount < 0 ? -amount * *settled[good] : 0;
            outputs += amount > 0 ? 1 : 0;
        }
        const std::vector<Good> inputs = inputsOf(process);
        for (const auto [good, amount] : process.changes) {
            if (sum > 0 && std::ranges::count(inputs, good) == 0)
                offers.emplace(sum / outputs / amount, good);
        }
    };
    const auto settle = [&](Good good, double worth) {
        if (settled[good])
            return;
        settled[good] = worth;
        for (const ProcessIndex taker : economy.takersOf(good)) {
            if (--awaited[taker] == 0)
                offerOutputs(economy[taker]);
        }
    };
    const auto settleOffers = [&] {
        while (!offers.empty()) {
            const auto [worth, good] = offers.top();
            offers.pop();
            settle(good, worth);
        }
    };
    for (const Process& process : economy.processes())
        awaited.add(std::ranges::count_if(process.changes, [](Process::Change change) { return change.amount < 0; }));
    for (const ItemIndex item : economy.catalog().items().indices()) {
        const std::vector<ProcessIndex>& makers = economy.makersOf(goodOf(item));
        const auto extracts = [&](ProcessIndex maker) { return economy[maker].extracts; };
        if (economy.valueOf(item) || economy.isRaw(item) || makers.empty() || std::ranges::any_of(makers, extracts))
            settle(goodOf(item), economy.valueOf(item).value_or(1));
    }
    Table<ItemIndex, double> worths;
    for (const ItemIndex item : economy.catalog().items().indices()) {
        settleOffers();
        // Only a loop leads to it.
        settle(goodOf(item), 1);
        worths.add(*settled[goodOf(item)]);
    }
    return worths;
}

} // namespace craftwright::balance
