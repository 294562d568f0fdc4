#pragma once

#include "engine/model/fields/field.h"

namespace craftwright {

/// The room in an inventory: slots or a grid, and a weight. With none of them it is unlimited.
struct InventorySpec : Object {
    std::optional<Count> slots;
    std::optional<GridSize> grid;
    std::optional<Weight> maxWeight;
    Factor spoilRate{1};

    static const FieldTable& table();
    bool operator==(const InventorySpec&) const = default;
};

/// The longest side of an item's footprint or of a grid inventory, in cells.
inline constexpr double maxGridSide = 1000;

} // namespace craftwright
