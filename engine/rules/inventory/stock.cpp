#include "engine/rules/inventory/stock.h"

namespace craftwright::rules {
namespace {

template <class Receive>
Units takeFromOwner(World& world, OwnerIndex owner, ItemIndex item, Units count, const Receive& receive)
{
    const OwnerSetup& setup = world.setup()[owner];
    const Units first = world.take(setup.outputInventory, item, count, receive);
    return first < count ? first + world.take(setup.inventory, item, count - first, receive) : first;
}

Verdict noRoom(const World& world, ItemIndex item)
{
    return {Outcome::NoRoom, "There is no room for " + world.catalog().displayName(item) + '.'};
}

Verdict checkHandful(const World& world, OwnerIndex crafter, const Handful& handful, InventoryIndex to)
{
    if (!mayChange(world, crafter, handful.inventory) || !mayChange(world, crafter, to))
        return {Outcome::AccessDenied, "You may not use that inventory."};
    if (!world[handful.inventory].find(handful.stack) || handful.count <= Units())
        return {Outcome::MissingIngredients, "That stack is no longer there."};
    return {};
}

} // namespace

void give(World& world, OwnerIndex owner, const Lot& lot, Flow flow)
{
    const World::Operation operation(world);
    if (!world[owner].isRemoved() && world.enter(flow, lot))
        world.addOrDrop(owner, world.setup()[owner].inventory, lot);
}

void take(World& world, OwnerIndex owner, ItemIndex item, Units count)
{
    const World::Operation operation(world);
    const Units taken =
        takeFromOwner(world, owner, item, count, [&](const Lot& lot) { world.leave(Flow::Taken, lot); });
    if (taken < count)
        world.noteUnmet(item, count - taken);
}

Verdict drop(World& world, OwnerIndex owner, ItemIndex item, Units count)
{
    const World::Operation operation(world);
    Inventory handful(world.catalog());
    if (!takeFromOwner(world, owner, item, count, [&](const Lot& lot) { handful.add(lot); }))
        return {Outcome::MissingIngredients, "You hold no " + world.catalog().displayName(item) + '.'};
    for (const Stack& stack : handful.stacks())
        world.drop(owner, owner, stack.lot, Ground::Drop::OwnPile);
    return {};
}

Verdict pickUp(World& world, OwnerIndex crafter, ItemIndex item, Units count, std::optional<PileId> pile)
{
    const World::Operation operation(world);
    std::optional<Units> lifted;
    world.ground().pickUp(item, count, pile, [&](Lot lot) {
        lot.count = world.add(world.setup()[crafter].inventory, lot);
        world.enter(Flow::PickedUp, lot);
        lifted = lifted.value_or(Units()) + lot.count;
        return lot.count;
    });
    if (!lifted)
        return {Outcome::MissingIngredients, "No " + world.catalog().displayName(item) + " lies on the ground."};
    return *lifted ? Verdict() : noRoom(world, item);
}

Units transfer(World& world, InventoryIndex from, InventoryIndex to, ItemIndex item, Units count)
{
    CW_ASSERT(from != to);
    const World::Operation operation(world);
    Units left = count;
    for (const Stack& stack : world[from].stacksOf(item)) {
        const Units moved = world.add(to, {item, std::min(left, stack.lot.count), stack.lot.traits});
        left -= world.change(from).takeFrom(stack.id, moved).count;
    }
    if (left < count)
        world.noteChange(from, item, left - count);
    return count - left;
}

Verdict moveStack(World& world, OwnerIndex crafter, const Handful& handful, InventoryIndex to, std::optional<Cell> cell)
{
    if (Verdict verdict = checkHandful(world, crafter, handful, to); !verdict)
        return verdict;
    Lot lot = world[handful.inventory].find(handful.stack)->lot;
    lot.count = std::min(lot.count, handful.count);

    const World::Operation operation(world);
    if (to == handful.inventory) {
        if (!cell || !world[to].cells())
            return {};
        if (!world.change(to).move(handful.stack, lot.count, *cell))
            return noRoom(world, lot.item);
        world.noteChange(to, lot.item, {});
        return {};
    }
    const Units moved = cell ? world.change(to).addAt(lot, *cell) : world.change(to).add(lot);
    if (!moved)
        return noRoom(world, lot.item);
    world.change(handful.inventory).takeFrom(handful.stack, moved);
    world.noteChange(handful.inventory, lot.item, -moved);
    world.noteChange(to, lot.item, moved);
    return {};
}

Verdict dropStack(World& world, OwnerIndex crafter, const Handful& handful)
{
    if (Verdict verdict = checkHandful(world, crafter, handful, handful.inventory); !verdict)
        return verdict;
    const World::Operation operation(world);
    const Lot lot = world.change(handful.inventory).takeFrom(handful.stack, handful.count);
    world.noteChange(handful.inventory, lot.item, -lot.count);
    world.drop(crafter, crafter, lot, Ground::Drop::OwnPile);
    return {};
}

bool mayChange(const World& world, OwnerIndex crafter, InventoryIndex inventory)
{
    const OwnerIndex owner = world.setup().inventories()[inventory].owner;
    if (world[crafter].isRemoved())
        return false;
    return owner == crafter ||
           (!world[owner].isCrafter() && world[owner].placed && world.setup()[owner].admits(crafter));
}

} // namespace craftwright::rules
