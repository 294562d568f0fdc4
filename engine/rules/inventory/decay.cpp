#include "engine/rules/inventory/decay.h"

namespace craftwright::rules::detail {
namespace {

/// Of units that have left the inventory and the ledger.
void leaveRemains(World& world, EventKind kind, InventoryIndex inventory, ItemCount gone, std::optional<ItemIndex> into)
{
    const Catalog& catalog = world.catalog();
    const OwnerIndex owner = world.setup().inventories()[inventory].owner;
    world.report({.kind = kind, .owner = owner, .inventory = inventory, .item = gone.item, .change = gone.count});
    if (!into)
        return;
    const Lot remains{*into, regrained(gone.count, catalog[gone.item].grain, catalog[*into].grain)};
    if (remains.count && world.enter(Flow::Produced, remains))
        world.addOrDrop(owner, inventory, remains);
}

} // namespace

void spoil(World& world, InventoryIndex inventory, ItemIndex item)
{
    Units spoiled;
    while (world[inventory].nextSpoiling(item) <= world.now()) {
        const Units count = world[inventory].firstOf(item).value_or(Stack()).lot.count;
        spoiled += world.take(inventory, item, count, [&](const Lot& lot) { world.leave(Flow::Spoiled, lot); });
    }
    if (spoiled)
        leaveRemains(world, EventKind::Spoiled, inventory, {item, spoiled}, world.catalog()[item].spoilsInto);
}

void wearDown(World& world, InventoryIndex inventory, const Stack& stack, Units count, Wear wear)
{
    const CompiledItem& item = world.catalog()[stack.lot.item];
    if (!item.durability || !wear)
        return;
    Lot lot = world.change(inventory).takeFrom(stack.id, count);
    UnitTraits traits = contentOf(lot.traits);
    traits.worn += wear;
    if (traits.worn >= item.durability) {
        world.noteChange(inventory, lot.item, -lot.count);
        world.leave(Flow::Broken, lot);
        leaveRemains(world, EventKind::Broken, inventory, {lot.item, lot.count}, item.breaksInto);
        return;
    }
    lot.traits = makeTraits(item, std::move(traits));
    lot.count -= world.change(inventory).addAt(lot, stack.anchor);
    world.noteChange(inventory, lot.item, -lot.count);
    if (lot.count)
        world.addOrDrop(world.setup().inventories()[inventory].owner, inventory, lot);
}

} // namespace craftwright::rules::detail
