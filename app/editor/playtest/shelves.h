// Where the inventories that a player can see, and their stacks, lie on the board. Lengths are pixels.
#pragma once

#include "app/editor/playtest/bench.h"

#include <QRect>

namespace craftwright::editor {

/// A stack in an inventory, a pile on the ground, or units in a construction.
struct Tile {
    rules::Lot lot;
    /// The StackId, or on the ground the PileId.
    std::int64_t id = 0;
    rules::Cell anchor;
    QRect rect;
};

struct Ground {
    bool operator==(const Ground&) const = default;
};
struct ConstructionSite {
    rules::RecipeIndex recipe{};
    std::optional<rules::OwnerIndex> station;
    bool operator==(const ConstructionSite&) const = default;
};
using Holder = std::variant<rules::InventoryIndex, Ground, ConstructionSite>;

struct Shelf {
    Holder holder;
    QString title;
    QString note;
    /// Null unless it is an inventory of limited room.
    const rules::CellGrid* room = nullptr;
    bool isGrid = false;
    /// Of the cells, below the title.
    QRect rect;
    int cellSide = 0;
    int columns = 1;
    /// How many are drawn: of very many slots, only those that are used and a few more.
    std::int64_t cells = 0;
    std::vector<Tile> tiles;
    /// The share of its most weight that it holds.
    std::optional<double> load;

    static constexpr int titleHeight = 34;

    /// Slots are one row to the rules, and wrap on the board.
    QRect rectOf(rules::Cell cell, GridSize footprint = {}) const;
    rules::Cell cellAt(QPoint point) const;
    /// Null if there is none.
    const Tile* tileAt(QPoint point) const;
};

/// From the top: the player's inventory and constructions, the station in use, storages and stocked machines, the
/// ground.
std::vector<Shelf> arrangeShelves(const Bench& bench, int width);

} // namespace craftwright::editor
