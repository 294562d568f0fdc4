#include "engine/solver/cycles.h"

#include <algorithm>
#include <limits>

namespace craftwright::solver {

// Tarjan's strongly connected components.
std::vector<std::vector<std::size_t>> cyclesOf(const Graph& graph)
{
    constexpr std::size_t unseen = 0;
    constexpr std::size_t grouped = std::numeric_limits<std::size_t>::max();
    struct Visit {
        std::size_t node = 0;
        /// Its place on the stack, from 1.
        std::size_t height = 0;
        std::size_t nextEdge = 0;
    };
    std::vector<std::vector<std::size_t>> groups;
    std::vector<std::size_t> lowest(graph.size(), unseen);
    std::vector<std::size_t> stack;
    std::vector<Visit> path;
    const auto enter = [&](std::size_t node) {
        stack.push_back(node);
        path.push_back({node, lowest[node] = stack.size()});
    };
    for (std::size_t root = 0; root < graph.size(); ++root) {
        if (lowest[root] == unseen)
            enter(root);
        while (!path.empty()) {
            const auto [node, height, edge] = path.back();
            if (edge < graph[node].size()) {
                const std::size_t next = graph[node][edge];
                if (lowest[next] == unseen) {
                    enter(next);
                } else {
                    lowest[node] = std::min(lowest[node], lowest[next]);
                    ++path.back().nextEdge;
                }
                continue;
            }
            path.pop_back();
            if (lowest[node] != height)
                continue;
            std::vector<std::size_t> group(stack.begin() + static_cast<std::ptrdiff_t>(height) - 1, stack.end());
            stack.resize(height - 1);
            for (const std::size_t member : group)
                lowest[member] = grouped;
            std::ranges::sort(group);
            if (group.size() > 1 || std::ranges::count(graph[node], node) > 0)
                groups.push_back(std::move(group));
        }
    }
    return groups;
}

} // namespace craftwright::solver
