#include "app/editor/areas/markers.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/text/qt_text.h"

namespace craftwright::editor {

std::vector<Marker> markersOf(const Document& document, const RecordRef& scenario)
{
    const auto* found = document.find<Scenario>(scenario);
    std::vector<Marker> markers;
    for (std::size_t i = 0; found && i < found->placements.size(); ++i) {
        const Placement& placement = found->placements[i];
        const auto* station = document.index().find<Station>(placement.station.text());
        markers.push_back({FieldPath("placements") / i, OwnerKind::Placement, toQt(placement.id.text()),
                           placement.position, station ? station->useRange : Centimetres(), placement.placed});
    }
    for (std::size_t i = 0; found && i < found->crafters.size(); ++i) {
        const Crafter& crafter = found->crafters[i];
        markers.push_back({FieldPath("crafters") / i, OwnerKind::Crafter, toQt(crafter.id.text()), crafter.position});
    }
    return markers;
}

Result<FieldPath> addMarker(Document& document, const RecordRef& scenario, const StationId& station, Position position)
{
    const auto* found = document.find<Scenario>(scenario);
    if (!found)
        return Failure{"the scenario is gone"};
    const bool isCrafter = station.empty();
    const std::string id =
        freeOwnerId(*found, isCrafter ? "Player" : document.index().displayName(RecordKind::Station, station.text()));
    Value entry = Value::Map{{"id", id}, {"position", Value::List{position.x, position.y, position.z}}};
    if (!isCrafter)
        entry["station"] = station.text();
    const FieldPath path =
        isCrafter ? FieldPath("crafters") / found->crafters.size() : FieldPath("placements") / found->placements.size();
    const Result<> done = document.apply("place " + toQt(id), {SetField{scenario, path, entry}});
    return done ? Result<FieldPath>(path) : done.error();
}

Result<> moveMarker(Document& document, const RecordRef& scenario, const Marker& marker, QPointF by)
{
    const QPointF to = marker.point() + by;
    return document.apply("move " + marker.name, {SetField{scenario, marker.path / "position",
                                                           Value::List{to.x(), to.y(), marker.position.z}}});
}

} // namespace craftwright::editor
