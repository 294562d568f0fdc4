// Boxes and arrows with their places, as the production chain and the progression are drawn.
#pragma once

#include "engine/model/records/record.h"

#include <QColor>
#include <QPolygonF>

class QPainter;

namespace craftwright::charts {

struct Graph {
    enum class Form {
        Item,
        /// Something that is done, though its record may be an item that is gathered or spoils.
        Action,
        /// A station, book, skill or area that must be had.
        Gate,
        /// A titled frame around the rows that follow it.
        Card,
        Row,
        /// Not drawn; it only passes on `needs`.
        Unseen,
    };
    struct Node {
        std::optional<RecordRef> record;
        QString name;
        /// A second line, or the end of a row: a recipe's station and time, an item's cost.
        QString detail;
        QString tip;
        /// A file.
        QString picture;
        Form form = Form::Item;
        bool isCentre = false;
        bool isInLoop = false;
        bool isInGainLoop = false;
        bool isUnreachable = false;
        /// Its size is an input of the layout.
        QRectF box;
        /// The nodes that light up with it, whether or not an edge leads from them.
        std::vector<std::size_t> needs;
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
    /// A heading over some columns.
    struct Band {
        QString title;
        QRectF box;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::vector<Band> bands;

    /// With a margin.
    QRectF bounds() const;
    /// For each node, whether this one needs it at any remove, or is it. A card is lit with any of its rows.
    std::vector<bool> litBy(std::size_t node) const;
};

inline constexpr qreal bandHeadingHeight = 34;

struct GraphColours {
    QColor background = Qt::white;
    QColor band{0xF6, 0xF7, 0xF9};
    QColor item = Qt::white;
    QColor action{0xEC, 0xEF, 0xF3};
    QColor highlight{0xE6, 0xEB, 0xFC};
    QColor border{0xD3, 0xD8, 0xE0};
    QColor text{0x1C, 0x24, 0x30};
    QColor muted{0x5B, 0x65, 0x77};
    QColor faint{0x8A, 0x93, 0xA3};
    QColor accent{0x3D, 0x5A, 0xD6};
    QColor warning{0xA8, 0x64, 0x00};
    QColor error{0xC9, 0x30, 0x2F};
};

// These need a QApplication, and its thread.
/// Gives the nodes and labels the sizes that their text needs.
void measure(Graph& graph);
/// Draws what lies within `exposed`. With `lit`, the other nodes fade.
void paintGraph(QPainter& painter, const Graph& graph, const QRectF& exposed, const GraphColours& colours = {},
                const std::vector<bool>& lit = {});
QByteArray toSvg(const Graph& graph);
/// At twice its size, or as much less as keeps it within what programs can open.
QByteArray toPng(const Graph& graph);

} // namespace craftwright::charts
