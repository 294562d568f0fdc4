#pragma once

#include "app/charts/graph.h"

namespace craftwright::charts {

/// Where a node that has its size stands from left to right.
struct ColumnPlace {
    std::size_t node = 0;
    /// Columns are numbered within their band.
    std::size_t band = 0;
    std::size_t column = 0;
};

/// Lays out a graph whose edges all lead to later columns, and join nodes that have a place. Nodes line up with those
/// that they are joined to, and the edges that pass a column share a lane for each node that they come from.
void arrangeInColumns(Graph& graph, std::span<const ColumnPlace> places);

} // namespace craftwright::charts
