#include "app/report/outliers.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace craftwright::report {
namespace {

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

/// Theil and Sen's: the median slope between pairs, here of a sample.
double slopeThrough(std::span<const QPointF> points)
{
    constexpr std::size_t mostSampled = 200;
    const std::size_t stride = (points.size() / mostSampled) + 1;
    std::vector<double> slopes;
    for (std::size_t first = 0; first < points.size(); first += stride) {
        for (std::size_t second = first + stride; second < points.size(); second += stride) {
            if (const QPointF run = points[second] - points[first]; run.x() != 0)
                slopes.push_back(run.y() / run.x());
        }
    }
    return medianOf(std::move(slopes));
}

std::vector<double> residualsOf(std::span<const QPointF> points, Across across)
{
    const double slope = across == Across::Amounts ? slopeThrough(points) : 0;
    const auto groupOf = [&](QPointF point) { return across == Across::Categories ? point.x() : 0; };
    std::map<double, std::vector<double>> groups;
    for (const QPointF point : points)
        groups[groupOf(point)].push_back(point.y() - slope * point.x());
    std::map<double, double> middles;
    for (auto& [group, heights] : groups)
        middles[group] = medianOf(std::move(heights));
    std::vector<double> residuals;
    for (const QPointF point : points)
        residuals.push_back(std::abs(point.y() - slope * point.x() - middles[groupOf(point)]));
    return residuals;
}

/// How the points lie on one pair of scales.
struct LineFit {
    /// The median residual, as a share of the range.
    double looseness = 0;
    /// In standard deviations, as estimated from the median residual; where most are 0, from their mean.
    std::vector<double> straying;
};

LineFit fitOf(std::span<const QPointF> points, Across across)
{
    std::vector<double> residuals = residualsOf(points, across);
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &QPointF::y);
    // What the eye could not tell from the line is no outlier, however exact the others are.
    const double least = (highest.y() - lowest.y()) / 100;
    const double median = medianOf(residuals);
    const double mean = std::reduce(residuals.begin(), residuals.end()) / static_cast<double>(residuals.size());
    const double deviation = std::max(least, median > least ? 1.4826 * median : 1.2533 * mean);
    for (double& residual : residuals)
        residual = deviation > 0 ? residual / deviation : 0;
    return {least > 0 ? std::max(median, least) / (highest.y() - lowest.y()) : 0, residuals};
}

} // namespace

std::vector<std::size_t> outliersAmong(std::span<const QPointF> points, Across across)
{
    constexpr std::size_t fewestPoints = 5;
    constexpr double farOff = 3.5;
    if (points.size() < fewestPoints)
        return {};
    std::vector fits{fitOf(points, across)};
    std::vector scaled(points.begin(), points.end());
    const auto judgeWithLogOf = [&](qreal& (QPointF::*part)()) {
        for (QPointF& point : scaled) {
            if (qreal& amount = (point.*part)(); amount > 0)
                amount = std::log(amount);
            else
                return false;
        }
        fits.push_back(fitOf(scaled, across));
        return true;
    };
    if (judgeWithLogOf(&QPointF::ry) && across == Across::Amounts)
        judgeWithLogOf(&QPointF::rx);
    // Scales on which the bulk is far from straight have no say.
    std::ranges::sort(fits, {}, &LineFit::looseness);
    std::vector<double> straying = fits.front().straying;
    for (const LineFit& fit : fits) {
        if (fit.looseness <= 2 * fits.front().looseness)
            std::ranges::transform(straying, fit.straying, straying.begin(), std::ranges::min);
    }
    std::vector<std::size_t> outliers;
    for (std::size_t point = 0; point < points.size(); ++point) {
        if (straying[point] > farOff)
            outliers.push_back(point);
    }
    std::ranges::stable_sort(outliers, std::greater(), [&](std::size_t point) { return straying[point]; });
    return outliers;
}

} // namespace craftwright::report
