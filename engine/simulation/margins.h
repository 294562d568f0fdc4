// How far the truth may lie from a difference between two sets of runs, at 95%, for each kind of statistic.
#pragma once

#include "engine/model/scenarios/outcomes.h"

namespace craftwright::simulation {

/// The distances from an estimate to the ends of its interval.
struct Margins {
    double below = 0;
    double above = 0;
};

/// One side of a comparison, with at least two runs that count towards the statistic.
struct Runs {
    MetricSummary summary;
    Count count;

    /// Those in which the metric has a value. Without the single runs, a mean over nothing is taken to have had one.
    double withValue() const;
};

inline bool isExtreme(Statistic statistic)
{
    return statistic == Statistic::Min || statistic == Statistic::Max;
}

/// Of the mean or the standard deviation: Student's t on each run's jackknife influence, lengthened on the side to
/// which the runs are skewed. Only the mean can do without the single runs.
Margins marginsOfMoment(const Runs& before, const Runs& after, Statistic statistic);

/// Of the share of runs in which a time never comes: Newcombe's interval, from Wilson's.
Margins marginsOfNever(const Runs& before, const Runs& after);

/// Of a percentile, the minimum or the maximum, from an interval of ranks on each side. It needs the single runs. A
/// time that never comes counts as infinite, and so may the ends.
Interval intervalOfRank(const Runs& before, const Runs& after, Statistic statistic);

/// Every paired run that has a value rose, or every one fell, and they are too many for luck. Then every rank moves
/// that way.
bool doAllRunsMoveOneWay(const Runs& before, const Runs& after);

} // namespace craftwright::simulation
