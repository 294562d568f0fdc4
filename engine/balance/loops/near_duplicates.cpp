#include "engine/balance/loops/near_duplicates.h"

namespace craftwright::balance {
namespace {

struct LoopGroup {
    Loop first;
    /// The recipes that all of its loops have.
    std::vector<ActionIndex> common;

    void absorb(const LoopGroup& other)
    {
        std::erase_if(common, [&](ActionIndex action) { return !other.has(action); });
        first.nearDuplicates += 1 + other.first.nearDuplicates;
        for (const auto* actions : {&other.first.actions, &other.first.otherActions})
            std::ranges::set_difference(*actions, first.actions, std::back_inserter(first.otherActions));
        rules::sortUnique(first.otherActions);
    }

    bool has(ActionIndex action) const { return std::ranges::binary_search(common, action); }
};

/// False if no recipe is shared by three groups.
bool joinAtBusiestAction(std::vector<LoopGroup>& groups)
{
    std::map<std::pair<LoopKind, ActionIndex>, std::size_t> counts;
    for (const LoopGroup& group : groups) {
        for (const ActionIndex action : group.common)
            ++counts[{group.first.kind, action}];
    }
    const auto busiest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (busiest == counts.end() || busiest->second < 3)
        return false;
    const auto isMember = [key = busiest->first](const LoopGroup& group) {
        return group.first.kind == key.first && group.has(key.second);
    };
    const auto first = std::ranges::find_if(groups, isMember);
    for (auto other = first + 1; other != groups.end(); ++other) {
        if (isMember(*other))
            first->absorb(*other);
    }
    groups.erase(std::remove_if(first + 1, groups.end(), isMember), groups.end());
    return true;
}

} // namespace

std::vector<Loop> withoutNearDuplicates(std::vector<Loop> loops)
{
    std::vector<LoopGroup> groups;
    for (Loop& loop : loops) {
        LoopGroup alone{.common = loop.actions};
        alone.first = std::move(loop);
        const auto alike = std::ranges::find_if(groups, [&](const LoopGroup& group) {
            const auto shared =
                std::ranges::count_if(alone.common, [&](ActionIndex action) { return group.has(action); });
            return group.first.kind == alone.first.kind && 2 * shared >= std::ssize(alone.common);
        });
        if (alike == groups.end())
            groups.push_back(std::move(alone));
        else
            alike->absorb(alone);
    }
    while (joinAtBusiestAction(groups)) {
    }
    loops.clear();
    for (LoopGroup& group : groups)
        loops.emplace_back(std::move(group.first)).culprit = group.common.front();
    return loops;
}

} // namespace craftwright::balance
