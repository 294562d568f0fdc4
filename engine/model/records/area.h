#pragma once

#include "engine/model/records/condition.h"
#include "engine/model/records/record.h"

namespace craftwright {

enum class AreaShape { Box, Sphere, Spline, Everywhere };
enum class AreaEvents { None, Server, Everywhere };

/// A tagged part of the world. `shape` decides which of the geometry fields count.
struct Area : Record {
    static constexpr RecordKind kind = RecordKind::Area;

    std::string level;
    std::optional<AreaShape> shape;
    Position position;
    /// Half sizes.
    Position extent;
    Degrees yaw;
    Centimetres radius;
    std::vector<MapPoint> points;
    std::optional<Centimetres> bottom;
    std::optional<Centimetres> top;
    std::vector<Tag> tags;
    std::int64_t priority = 0;
    Centimetres edgeFalloff;
    std::vector<Condition> conditions;
    AreaEvents events = AreaEvents::None;
    std::string fixedName;
    bool placed = true;

    static const FieldTable& table();
    bool operator==(const Area&) const = default;
};

} // namespace craftwright
