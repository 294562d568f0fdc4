// Brings things to a player's hands from stations, stores, teammates and the ground, and drops what is in the way.
#pragma once

#include "engine/simulation/player/acting/scene.h"

namespace craftwright::simulation {

struct Wanted {
    ItemIndex item{};
    Units count;
    /// In its own inventory, and not only in one that it takes from.
    bool isCarried = false;
};

/// For each good, the greater the later it is last used.
using Keepsakes = Table<GoodIndex, std::size_t>;

class Porter {
public:
    explicit Porter(const Scene& scene) : m_scene(scene), m_world(scene.world) {}

    Units atHand(const Wanted& wanted) const;
    /// False only if all that the team has is at hand.
    bool hasThingsElsewhere() const;
    /// Where to walk for the first of them that cannot be had from here. Nothing if there is no such place.
    std::optional<Position> nextStop(std::span<const Wanted> wanted) const;
    /// The nearest other place at which some lies outside the team's stores.
    std::optional<Position> placeOfMore(ItemIndex item) const;
    /// If it dropped all else.
    bool canCarry(std::span<const Wanted> wanted) const;
    bool hasRoomFor(const rules::CompiledOutput& output) const;

    /// Takes what it can from where it stands.
    void bring(std::span<const Wanted> wanted, const Keepsakes& keepsakes);
    /// The same for what a goal or a need asks, into the team's stores.
    void bringHome(ItemCount units, const Keepsakes& keepsakes);
    /// Before it leaves a station: the items that are used after that position, as far as there is room.
    void collect(InventoryIndex inventory, const Keepsakes& keepsakes, std::size_t position);
    /// Drops some of its own, of what is used last no longer than `latest` if that is given. False if all is kept.
    bool makeRoom(std::span<const Wanted> kept, const Keepsakes& keepsakes, std::optional<std::size_t> latest = {});
    /// Takes a stack out of an inventory within its range, and drops it if need be. False if it cannot.
    bool clear(InventoryIndex inventory);

private:
    bool takesRoom(ItemIndex item) const;
    /// Puts a stack into a chest that it takes from, where it stays at hand.
    bool stow(std::span<const Wanted> kept);
    bool isSource(InventoryIndex inventory, bool mustBeOwn) const;
    /// Where the player must stand to take from it.
    Position placeOf(InventoryIndex inventory) const;
    std::optional<Position> placeOfPile(ItemIndex item) const;
    /// A teammate keeps what it works with.
    Units offeredBy(InventoryIndex inventory, ItemIndex item) const;
    /// Up to that many more, from inventories that pass the test and from the ground.
    template <class Test>
    Units takeNearby(ItemIndex item, Units wanted, const Test& mayTakeFrom);

    const Scene& m_scene;
    World& m_world;
};

} // namespace craftwright::simulation
