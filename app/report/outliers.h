#pragma once

#include <QPointF>

#include <span>
#include <vector>

namespace craftwright::report {

enum class Across { Amounts, Categories };

/// The positions of the points that lie far above or below the others, the furthest first. "The others" are the median
/// of a category, or a line that a few stray points do not move. Games often grow by a factor each tier, so where all
/// amounts are above 0 a point must stand out on each of the plain and logarithmic scales that suit the others.
std::vector<std::size_t> outliersAmong(std::span<const QPointF> points, Across across);

} // namespace craftwright::report
