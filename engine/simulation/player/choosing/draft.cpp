#include "engine/simulation/player/choosing/draft.h"

#include "engine/solver/cycles.h"

#include <numeric>

namespace craftwright::simulation {

std::optional<std::vector<Task>> draftTasks(const Ways& ways, const Goods& stock, GoodAmount target, const Quota& quota,
                                            const WayMask& allowed, const Makers* makers)
{
    std::vector<Task> tasks;
    Workload workload(ways);
    workload.balance = stock;
    workload.begin(tasks, target);
    IndexMap<WayIndex, double> used;
    const auto left = [&](WayIndex way) { return allowed[way] != 0 ? std::max(0.0, quota[way] - used.get(way)) : 0; };
    const auto supply = [&](GoodIndex good, double amount) {
        double granted = 0;
        for (const WayIndex way : ways.makers[good])
            granted += left(way) * ways[way].netOf(good);
        for (const WayIndex way : granted > slack ? std::span(ways.makers[good]) : std::span<const WayIndex>()) {
            const double share = std::min(amount * left(way) * ways[way].netOf(good) / granted, -workload.spare(good));
            if (left(way) > 0 && workload.spare(good) < -slack) {
                const double rounds = workload.add(way, {good, share}, left(way));
                used[way] += rounds;
            }
        }
        if (granted > slack || !makers)
            return granted > slack;
        if (ways.isItem(good) && (!(*makers)[good] || quota[*(*makers)[good]] <= 0) &&
            workload.cutBack({good, amount}, *makers))
            return true;
        const auto former = std::ranges::find_if(
            ways.makers[good], [&](WayIndex way) { return used.get(way) > 0 && ways[way].mostRounds == endless; });
        if (!(*makers)[good] && former == ways.makers[good].end())
            return false;
        workload.add((*makers)[good] ? *(*makers)[good] : *former, {good, amount});
        return true;
    };
    if (!workload.fill(supply))
        return std::nullopt;
    workload.trim();
    std::erase_if(tasks, [](const Task& task) { return task.rounds <= 0; });
    return tasks;
}

std::vector<std::pair<GoodAmount, WayIndex>> missingStarters(const Ways& ways, const Goods& stock,
                                                             std::span<const Task> tasks)
{
    IndexMap<GoodIndex, bool> isMade;
    const auto isThere = [&](const Input& input) {
        return isMade.get(input.good) || stock[input.good] >= input.once - slack ||
               ways.isOpen({input.good, input.once}, stock);
    };
    std::vector<Task> stuck(tasks.begin(), tasks.end());
    const auto starts = [&](const Task& task) {
        if (!std::ranges::all_of(ways[task.way].inputs, isThere))
            return false;
        for (const auto [good, amount] : ways[task.way].net)
            isMade[good] |= amount > 0;
        return true;
    };
    while (std::erase_if(stuck, starts) > 0) {
    }
    arrange(ways, stuck);
    std::vector<std::pair<GoodAmount, WayIndex>> starters;
    for (const Task& task : stuck) {
        for (const Input& input : task.isInLoop ? std::span(ways[task.way].inputs) : std::span<const Input>()) {
            if (!isThere(input))
                starters.push_back({{input.good, input.once}, task.way});
        }
    }
    return starters;
}

void arrange(const Ways& ways, std::vector<Task>& tasks)
{
    IndexMap<GoodIndex, std::vector<std::size_t>> users;
    for (std::size_t user = 0; user < tasks.size(); ++user) {
        for (const Input& input : ways[tasks[user].way].inputs) {
            if (input.role != Input::Role::Carried && (input.role != Input::Role::Tool || input.spent > 0))
                users[input.good].push_back(user);
        }
    }
    solver::Graph supplies(tasks.size());
    for (std::size_t maker = 0; maker < tasks.size(); ++maker) {
        for (const auto [good, amount] : ways[tasks[maker].way].net) {
            if (amount > 0)
                std::ranges::copy(users[good], std::back_inserter(supplies[maker]));
        }
        tasks[maker].planned = tasks[maker].rounds;
        tasks[maker].isInLoop = std::ranges::count(supplies[maker], maker) > 0;
    }
    for (const std::vector<std::size_t>& cycle : solver::cyclesOf(supplies)) {
        for (const std::size_t task : cycle)
            tasks[task].isInLoop = true;
    }
    std::vector<std::size_t> depths(tasks.size());
    bool hasChanged = true;
    for (std::size_t pass = 0; pass < tasks.size() && std::exchange(hasChanged, false); ++pass) {
        for (std::size_t maker = 0; maker < tasks.size(); ++maker) {
            for (const std::size_t user : supplies[maker]) {
                const Worker worker = ways[tasks[user].way].worker;
                const bool feeds = tasks[user].feeds || worker == Worker::Station || worker == Worker::OwnQueue ||
                                   ways[tasks[user].way].isRationed;
                const std::size_t depth = depths[user] + (tasks[maker].isInLoop && tasks[user].isInLoop ? 0 : 1);
                hasChanged |= depth > depths[maker] || (feeds && !tasks[maker].feeds);
                depths[maker] = std::max(depths[maker], depth);
                tasks[maker].feeds |= feeds;
            }
        }
    }
    std::vector<std::size_t> order(tasks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t task) { return depths[task]; });
    std::vector<Task> sorted;
    for (const std::size_t task : order)
        sorted.push_back(tasks[task]);
    tasks = std::move(sorted);
}

} // namespace craftwright::simulation
