// The items and recipes around one item, and where Graphviz puts them.
#pragma once

#include "app/charts/graph.h"
#include "app/editor/document/live_economy.h"
#include "engine/model/base/result.h"

namespace craftwright::editor {

struct ChainRequest {
    rules::ItemIndex item{};
    // How many recipes deep the graph goes.
    int before = 0;
    int after = 0;
    /// Shows what this many take by the item's cheapest plan, which it must have, in the place of rates.
    std::optional<Amount> amount;
    QString pictureFolder;
};

struct Chain {
    /// The item itself comes first.
    charts::Graph graph;
    /// Recipes within reach that were left out, for there are too many.
    std::size_t leftOut = 0;
};

/// The recipes of the item's cheapest plan are the last to be left out.
Chain chainFor(const Appraisal& appraisal, const ChainRequest& request);

/// Runs `dot`, which gets sizes and numbers and none of the project's text.
Result<charts::Graph> laidOut(charts::Graph graph, const std::stop_token& stop);

} // namespace craftwright::editor
