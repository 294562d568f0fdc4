#include "engine/simulation/player/scheduling/allotment.h"

#include <queue>

namespace craftwright::simulation {
namespace {

/// Each round goes to whichever would finish it first, and has not reached its limit.
std::vector<double> shareOut(std::span<const Berth> berths, double rounds, std::span<const double> limits)
{
    std::vector<double> shares(berths.size());
    const auto lengthAt = [&](std::size_t berth) { return std::max(berths[berth].round.value, slack); };
    const auto fillUntil = [&](double time) {
        double given = 0;
        for (std::size_t berth = 0; berth < berths.size(); ++berth) {
            shares[berth] =
                std::clamp(std::floor((time - berths[berth].delay.value) / lengthAt(berth)), 0.0, limits[berth]);
            given += shares[berth];
        }
        return given;
    };
    // Most of a large order is placed at once, by finding the time at which it ends.
    if (rounds > static_cast<double>(4 * berths.size())) {
        Interval end{0, 0};
        for (std::size_t berth = 0; berth < berths.size(); ++berth)
            end.max = std::max(end.max, berths[berth].delay.value + (rounds + 1) * lengthAt(berth));
        for (int halvings = 0; halvings < 100; ++halvings) {
            const double middle = (end.min + end.max) / 2;
            const double left = rounds - fillUntil(middle);
            (left >= 0 ? end.min : end.max) = middle;
            if (left >= 0 && left <= static_cast<double>(berths.size()))
                break;
        }
        rounds -= fillUntil(end.min);
    }
    using Finish = std::pair<double, std::size_t>;
    std::priority_queue<Finish, std::vector<Finish>, std::greater<>> finishes;
    const auto offer = [&](std::size_t berth) {
        if (shares[berth] < limits[berth])
            finishes.emplace(berths[berth].delay.value + (shares[berth] + 1) * lengthAt(berth), berth);
    };
    for (std::size_t berth = 0; berth < berths.size(); ++berth)
        offer(berth);
    while (rounds > 0 && !finishes.empty()) {
        --rounds;
        const std::size_t berth = finishes.top().second;
        finishes.pop();
        ++shares[berth];
        offer(berth);
    }
    return shares;
}

} // namespace

void allot(std::vector<Berth>& berths, double ready, double all)
{
    std::vector<double> limits(berths.size(), all);
    if (!std::ranges::all_of(berths, &Berth::isNear)) {
        limits = shareOut(berths, all, limits);
        bool hasNear = false;
        for (std::size_t berth = 0; berth < berths.size(); ++berth)
            hasNear |= berths[berth].isNear && limits[berth] > 0;
        for (std::size_t berth = 0; berth < berths.size(); ++berth)
            limits[berth] = hasNear && !berths[berth].isNear ? 0 : limits[berth];
    }
    const std::vector<double> shares = shareOut(berths, ready, limits);
    for (std::size_t berth = 0; berth < berths.size(); ++berth)
        berths[berth].rounds = shares[berth];
    std::erase_if(berths, [](const Berth& berth) { return berth.rounds <= 0; });
}

} // namespace craftwright::simulation
