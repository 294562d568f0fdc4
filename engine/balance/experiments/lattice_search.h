// Looks for the nearest point of a lattice at which some figures all lie within their bounds. A small lattice is tried
// in order of distance, so the answer is the nearest. In a large one it searches along lines and then trades one axis
// against another, which finds the nearest, or one close to it, where the figures change steadily.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace craftwright::balance {

struct LatticeAxis {
    /// For each position, what it costs to go there. It is 0 at the origin, and rises to both sides.
    std::vector<double> distances;
    std::size_t origin = 0;
};

/// A position on each axis.
using LatticePoint = std::vector<std::size_t>;

/// For each figure: 0 within its bounds, else how far below them (negative) or above, relative to its size.
using Misses = std::vector<double>;

/// Returns the nearest point found without a miss, else the one that misses least. `missesAt` is asked once for a
/// point, and for at most `mostPoints` of them.
LatticePoint searchLattice(const std::vector<LatticeAxis>& axes,
                           const std::function<Misses(const LatticePoint&)>& missesAt, std::size_t mostPoints);

} // namespace craftwright::balance
