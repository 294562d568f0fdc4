#include "engine/balance/experiments/lattice_search.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

namespace craftwright::balance {
namespace {

class LatticeSearch {
public:
    LatticeSearch(const std::vector<LatticeAxis>& axes, const std::function<Misses(const LatticePoint&)>& missesAt,
                  std::size_t mostPoints)
        : m_axes(axes), m_missesAt(missesAt), m_mostPoints(mostPoints)
    {
        for (const LatticeAxis& axis : axes)
            m_origin.push_back(axis.origin);
        m_best = m_origin;
        m_tried[m_origin] = missesAt(m_origin);
    }

    LatticePoint run()
    {
        constexpr double smallLattice = 40;
        double size = 1;
        for (const LatticeAxis& axis : m_axes)
            size *= static_cast<double>(axis.distances.size());
        if (size <= smallLattice) {
            tryAll();
        } else if (!isMet(m_origin)) {
            approach();
            shrink();
        }
        return m_best;
    }

private:
    double distanceOf(const LatticePoint& point) const
    {
        double sum = 0;
        for (std::size_t axis = 0; axis < point.size(); ++axis)
            sum += m_axes[axis].distances[point[axis]];
        return sum;
    }

    /// Past the budget, a point counts as the origin does.
    const Misses& missesOf(const LatticePoint& point)
    {
        if (const auto known = m_tried.find(point); known != m_tried.end())
            return known->second;
        if (m_tried.size() >= m_mostPoints)
            return m_tried[m_origin];
        const Misses& misses = m_tried[point] = m_missesAt(point);
        if (rankOf(point) < rankOf(m_best))
            m_best = point;
        return misses;
    }

    std::tuple<double, double> rankOf(const LatticePoint& point)
    {
        double sum = 0;
        for (const double miss : missesOf(point))
            sum += std::abs(miss);
        return {sum, distanceOf(point)};
    }
    bool isMet(const LatticePoint& point) { return std::get<0>(rankOf(point)) == 0; }

    void tryAll()
    {
        std::vector<LatticePoint> points{{}};
        for (const LatticeAxis& axis : m_axes) {
            for (const LatticePoint& start : std::exchange(points, {})) {
                for (std::size_t position = 0; position < axis.distances.size(); ++position)
                    points.emplace_back(start).push_back(position);
            }
        }
        std::ranges::stable_sort(points, {}, [this](const LatticePoint& point) { return distanceOf(point); });
        for (auto point = points.begin(); point != points.end() && !isMet(m_best); ++point)
            missesOf(*point);
    }

    /// Finds where along the line the misses first end, or turn from too low to too high.
    void searchLine(const LatticePoint& from, const LatticePoint& to)
    {
        std::size_t length = 0;
        for (std::size_t axis = 0; axis < from.size(); ++axis)
            length = std::max(length, std::max(from[axis], to[axis]) - std::min(from[axis], to[axis]));
        const auto at = [&](std::size_t step) {
            LatticePoint point;
            for (std::size_t axis = 0; axis < from.size(); ++axis) {
                const double place = std::lerp(static_cast<double>(from[axis]), static_cast<double>(to[axis]),
                                               static_cast<double>(step) / static_cast<double>(length));
                point.push_back(static_cast<std::size_t>(std::lround(place)));
            }
            return point;
        };
        constexpr std::size_t stretches = 3;
        for (std::size_t stretch = 0; stretch < stretches && length > 0; ++stretch) {
            std::size_t near = length * stretch / stretches;
            std::size_t far = length * (stretch + 1) / stretches;
            const Misses before = missesOf(at(near));
            // Nothing is mended by going on from where a figure is overshot, or where one that was right goes wrong.
            const auto isPast = [&](std::size_t step) {
                const Misses& here = missesOf(at(step));
                bool hasTurned = false;
                bool isMended = true;
                for (std::size_t figure = 0; figure < here.size(); ++figure) {
                    hasTurned |= here[figure] * before[figure] < 0;
                    isMended &= before[figure] == 0 || here[figure] == 0;
                }
                return hasTurned || isMended;
            };
            if (!isPast(far))
                continue;
            while (far - near > 1) {
                const std::size_t middle = (near + far) / 2;
                (isPast(middle) ? far : near) = middle;
            }
            if (isMet(at(far)))
                return;
        }
    }

    static LatticePoint moved(LatticePoint point, std::size_t axis, std::size_t position)
    {
        point[axis] = position;
        return point;
    }

    void searchAxesFrom(const LatticePoint& start)
    {
        for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
            searchLine(start, moved(start, axis, 0));
            searchLine(start, moved(start, axis, m_axes[axis].distances.size() - 1));
        }
    }

    void approach()
    {
        searchAxesFrom(m_origin);
        // Two bottlenecks hide each other: neither axis helps alone, and only a diagonal shows the way.
        constexpr std::size_t mostCornerAxes = 5;
        const std::size_t corners = std::size_t{1} << std::min(m_axes.size(), mostCornerAxes);
        for (std::size_t corner = 0; corner < corners && !isMet(m_best); ++corner) {
            LatticePoint far;
            for (std::size_t axis = 0; axis < m_axes.size(); ++axis)
                far.push_back((corner >> axis % mostCornerAxes & 1U) != 0 ? m_axes[axis].distances.size() - 1 : 0);
            if (rankOf(far) < rankOf(m_origin) || m_axes.size() <= 3)
                searchLine(m_origin, far);
        }
        for (LatticePoint start; !isMet(m_best) && start != m_best;)
            searchAxesFrom(start = m_best);
    }

    /// Takes an axis back by some steps, and spends less than that saves on another.
    void trade(std::size_t back, std::size_t forth, std::size_t steps)
    {
        const LatticePoint start = m_best;
        const std::size_t home = m_origin[back];
        const LatticePoint eased = moved(start, back,
                                         start[back] > home ? start[back] - std::min(steps, start[back] - home)
                                                            : std::min(start[back] + steps, home));
        const double limit = distanceOf(start) * (1 - 1e-9);
        for (const bool goesUp : {false, true}) {
            LatticePoint point = eased;
            while (goesUp ? point[forth] + 1 < m_axes[forth].distances.size() : point[forth] > 0) {
                const LatticePoint next = moved(point, forth, goesUp ? point[forth] + 1 : point[forth] - 1);
                if (distanceOf(next) >= limit)
                    break;
                point = next;
            }
            if (distanceOf(point) > distanceOf(eased) && isMet(point))
                searchLine(eased, point);
        }
    }

    void shrink()
    {
        for (LatticePoint start; isMet(m_best) && start != m_best;) {
            start = m_best;
            for (std::size_t axis = 0; axis < m_axes.size(); ++axis)
                searchLine(moved(m_best, axis, m_origin[axis]), LatticePoint(m_best));
            for (std::size_t back = 0; back < m_axes.size(); ++back) {
                const std::size_t away =
                    std::max(m_best[back], m_origin[back]) - std::min(m_best[back], m_origin[back]);
                for (std::size_t steps = away; steps > 0; steps /= 2) {
                    for (std::size_t forth = 0; forth < m_axes.size(); ++forth) {
                        if (forth != back)
                            trade(back, forth, steps);
                    }
                }
            }
        }
    }

    const std::vector<LatticeAxis>& m_axes;
    const std::function<Misses(const LatticePoint&)>& m_missesAt;
    std::size_t m_mostPoints;
    LatticePoint m_origin;
    LatticePoint m_best;
    std::map<LatticePoint, Misses> m_tried;
};

} // namespace

LatticePoint searchLattice(const std::vector<LatticeAxis>& axes,
                           const std::function<Misses(const LatticePoint&)>& missesAt, std::size_t mostPoints)
{
    return LatticeSearch(axes, missesAt, mostPoints).run();
}

} // namespace craftwright::balance
