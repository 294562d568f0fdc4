// What a player can do with a stack, by dragging it or from its menu.
#pragma once

#include "app/editor/playtest/shelves.h"

class QMenu;

namespace craftwright::editor {

/// Units taken in hand. They stay where they are until they are put down.
struct Grip {
    Holder from;
    /// Its lot has the count that is taken.
    Tile tile;
};

/// Half of a stack, rounded up.
Grip halfOf(Grip grip);

/// Moves, splits, merges, drops, picks up, deposits or withdraws. Without a cell, the units go wherever they fit.
void putDown(Bench& bench, const Grip& grip, const Holder& to, std::optional<rules::Cell> cell);

/// A way of using one of the player's stacks on another.
struct Combination {
    /// "Use on Driftwood"
    QString label;
    std::function<void()> perform;
};
/// A reaction if the two have one, else an attachment if a socket suits, else packing into a container.
std::optional<Combination> combinationOf(Bench& bench, const Grip& grip, const Holder& holder, const Tile& target);

void fillStackMenu(QMenu& menu, Bench& bench, const Grip& grip, std::span<const Shelf> shelves);

} // namespace craftwright::editor
