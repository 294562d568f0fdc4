// Ways of looking at a project that the team keeps with it. They mean nothing to a game.
#pragma once

#include "engine/model/fields/field.h"

namespace craftwright {

/// A dot for each record. Columns are named `value`, `cost`, `extra.damage` or `stats.Armour`.
struct KeptChart : Object {
    std::string name;
    std::optional<RecordKind> of;
    std::string x;
    std::string y;
    std::string colour;
    /// Comparisons such as `damage > 20`, all of which a record must pass.
    std::string where;

    static const FieldTable& table();
    bool operator==(const KeptChart&) const = default;
};

/// The game's own map of a level, to draw areas over.
struct LevelMap : Object {
    std::string level;
    PicturePath picture;
    /// Where the picture's top left corner lies in the world.
    MapPoint corner;
    /// Of the whole picture, so that one of another resolution can take its place.
    Centimetres width;
    Degrees yaw;

    static const FieldTable& table();
    bool operator==(const LevelMap&) const = default;
};

} // namespace craftwright
