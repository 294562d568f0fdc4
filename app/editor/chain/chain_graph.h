// The items and recipes around one item, and where Graphviz puts them.
#pragma once

#include "app/editor/document/live_economy.h"
#include "engine/model/base/result.h"

#include <QPolygonF>

namespace craftwright::editor {

struct ChainGraph {
    struct Node {
        RecordRef record;
        QString name;
        /// A second line: a recipe's station and time, an item's cost.
        QString detail;
        QString tip;
        /// Otherwise it is something that is done, though its record may be an item that is gathered or spoils.
        bool isItem = false;
        bool isInLoop = false;
        bool isInGainLoop = false;
        bool isUnreachable = false;
        /// Its size is an input of the layout.
        QRectF box;
    };
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        QString label;
        /// A tool, or one of several items that could fill the line.
        bool isOptional = false;
        bool isInLoop = false;
        /// A start, then three points for each cubic curve.
        QPolygonF curve;
        /// Its size is an input of the layout.
        QRectF labelBox;
    };

    /// The item itself comes first.
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// Recipes within reach that were left out, for there are too many.
    std::size_t leftOut = 0;
};

/// How many recipes deep the graph goes.
struct ChainDepth {
    int before = 0;
    int after = 0;
};

/// The recipes of the item's cheapest plan are the last to be left out.
ChainGraph chainAround(const Appraisal& appraisal, rules::ItemIndex item, ChainDepth depth);

/// Runs `dot`, which gets sizes and numbers and none of the project's text.
Result<ChainGraph> laidOut(ChainGraph graph, const std::stop_token& stop);

} // namespace craftwright::editor
