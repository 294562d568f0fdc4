#pragma once

#include "engine/rules/catalog/units.h"

#include <span>
#include <vector>

namespace craftwright::rules {

/// Shares supplies among demands, as a maximum flow. A demand takes from its supplies in the order of its links, and
/// moves earlier demands to other supplies only when it must; what those got in all never shrinks.
class MaxFlow {
public:
    struct Link {
        std::size_t supply = 0;
        Units most = Units::countless();
    };

    explicit MaxFlow(std::vector<Units> supplies);

    /// Adds a demand, and returns how much of it could not be met.
    Units serve(std::span<const Link> links, Units wanted);

    /// What a demand gets through one of its links, both counted in the order they were given.
    Units flow(std::size_t demand, std::size_t link) const { return m_edges[m_firstEdges[demand] + link].flow; }
    Units left(std::size_t supply) const { return m_left[supply]; }
    /// A measure of the time spent so far.
    std::size_t work() const { return m_work; }

private:
    struct Edge {
        std::size_t demand;
        Link link;
        Units flow;
    };

    /// Sends up to `wanted` to the demand along one shortest path.
    Units augment(std::size_t demand, Units wanted);

    std::vector<Units> m_left;
    std::vector<Edge> m_edges;
    /// For each demand, and one past the last.
    std::vector<std::size_t> m_firstEdges{0};
    std::size_t m_work = 0;
};

/// Its name in the first release.
using Transport = MaxFlow;

} // namespace craftwright::rules
