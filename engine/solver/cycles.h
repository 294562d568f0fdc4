#pragma once

#include <cstddef>
#include <vector>

namespace craftwright::solver {

/// For each node, the nodes that it leads to.
using Graph = std::vector<std::vector<std::size_t>>;

/// The groups of nodes that all lead to one another. Nodes on no cycle are left out. Uses no recursion.
std::vector<std::vector<std::size_t>> cyclesOf(const Graph& graph);

} // namespace craftwright::solver
