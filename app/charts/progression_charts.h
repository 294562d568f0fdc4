// The progression as a tech tree, and as a chart of how much each step brings.
#pragma once

#include "app/charts/chart.h"
#include "app/charts/graph.h"
#include "engine/balance/progression.h"
#include "engine/simulation/results.h"

namespace craftwright::charts {

/// What puts the items of a step on one card.
enum class Grouping { None, Book, Station, Tier };
inline constexpr std::array<std::string_view, 4> groupingKeys{"none", "book", "station", "tier"};

/// A part of a progression, with what is shown beside it.
struct ProgressionView {
    const balance::Progression& progression;
    const RecordIndex& names;
    QString pictureFolder;
    /// Only what leads to this is shown.
    std::optional<balance::Progression::NodeIndex> goal;
    /// Gives the times, if any are shown.
    const simulation::SimulationResult* forecast = nullptr;

    /// The median time at which the forecast first makes a crafted item, or reaches the book as a goal.
    std::optional<Seconds> timeOf(const balance::Progression::Node& node) const;
    /// "Iron Bar, Hammer (tool), Forge, Smithing level 2"
    std::string needsText(const balance::Progression::Node& node) const;
};

/// None for a small game; else by book if books are among the gates, or by station.
Grouping groupingThatSuits(const ProgressionView& view);

/// A band for each step. An arrow leads to each node from the last things that it had to wait for; in a small tree,
/// from all that it needs.
Graph techTree(const ProgressionView& view, Grouping grouping);

/// Null if nothing can be reached.
std::unique_ptr<Chart> stepsChart(const balance::Progression& progression, const ChartColours& colours);

} // namespace craftwright::charts
