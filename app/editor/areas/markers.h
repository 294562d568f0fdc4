// A scenario's placed stations and crafters, as the map shows them.
#pragma once

#include "app/editor/document/document.h"

#include <QPointF>

namespace craftwright::editor {

struct Marker {
    /// Of its entry in the scenario.
    FieldPath path;
    OwnerKind kind = OwnerKind::Crafter;
    QString name;
    Position position;
    /// 0 is unlimited.
    Centimetres range;
    /// False for a station that has yet to be built.
    bool stands = true;

    QPointF point() const { return {position.x, position.y}; }
};

std::vector<Marker> markersOf(const Document& document, const RecordRef& scenario);

/// Adds a placement of the station, or without one a crafter. Returns the path of its entry.
Result<FieldPath> addMarker(Document& document, const RecordRef& scenario, const StationId& station, Position position);

Result<> moveMarker(Document& document, const RecordRef& scenario, const Marker& marker, QPointF by);

} // namespace craftwright::editor
