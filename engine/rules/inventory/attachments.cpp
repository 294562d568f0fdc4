#include "engine/rules/inventory/attachments.h"

namespace craftwright::rules {
namespace {

/// The stacks that hold a whole unit of the item, oldest first.
std::vector<Stack> candidates(const Catalog& catalog, const Inventory& inventory, ItemIndex item,
                              std::optional<StackId> only)
{
    std::vector<Stack> stacks = inventory.stacksOf(item);
    std::erase_if(
        stacks, [&](const Stack& stack) { return stack.lot.count < catalog.one(item) || (only && stack.id != only); });
    return stacks;
}

/// Gives one unit of a stack other traits. It keeps its place if it was alone there.
bool refit(const Catalog& catalog, Inventory& inventory, const Stack& host, UnitTraits traits)
{
    Lot unit = inventory.takeFrom(host.id, catalog.one(host.lot.item));
    unit.traits = makeTraits(catalog[unit.item], std::move(traits));
    const Units inPlace = inventory.addAt(unit, host.anchor);
    unit.count -= inPlace;
    return inventory.add(unit) == unit.count;
}

Verdict commit(World& world, InventoryIndex index, Inventory changed, ItemIndex host, ItemCount part)
{
    const World::Operation operation(world);
    world.change(index) = std::move(changed);
    world.noteChange(index, part.item, part.count);
    world.noteChange(index, host, {});
    return {};
}

Verdict notHeld(const Catalog& catalog, ItemIndex item)
{
    return {Outcome::MissingIngredients, "You hold no " + catalog.displayName(item) + '.'};
}

} // namespace

bool suits(const Catalog& catalog, ItemIndex part, const Socket& socket)
{
    return hasAllTags(catalog[part].inherited.tags, socket.tags);
}

Verdict attach(World& world, OwnerIndex crafter, const Fitting& fitting)
{
    const Catalog& catalog = world.catalog();
    const InventoryIndex own = world.setup()[crafter].inventory;
    Inventory inventory = world[own];
    const std::vector<Stack> parts = candidates(catalog, inventory, *fitting.part, fitting.partStack);
    if (parts.empty())
        return notHeld(catalog, *fitting.part);
    const Lot part = inventory.takeFrom(parts.front().id, catalog.one(*fitting.part));
    const std::vector<Stack> hosts = candidates(catalog, inventory, fitting.host, fitting.hostStack);
    if (hosts.empty())
        return notHeld(catalog, fitting.host);

    for (const Stack& host : hosts) {
        UnitTraits traits = contentOf(host.lot.traits);
        for (const Socket& socket : catalog[fitting.host].inherited.sockets) {
            if ((!fitting.socket.empty() && socket.name != fitting.socket) ||
                depthOf(part.traits) >= deepestAttachment || !suits(catalog, part.item, socket) ||
                std::ranges::count(traits.attachments, socket.name, &Attachment::socket) > 0)
                continue;
            traits.attachments.push_back({socket.name, part.item, part.traits});
            if (!refit(catalog, inventory, host, std::move(traits)))
                return {Outcome::NoRoom,
                        "There is no room to set one " + catalog.displayName(fitting.host) + " apart."};
            return commit(world, own, std::move(inventory), fitting.host, {part.item, -part.count});
        }
    }
    return {Outcome::NoSocket,
            catalog.displayName(fitting.host) + " has no free socket for " + catalog.displayName(part.item) + '.'};
}

Verdict detach(World& world, OwnerIndex crafter, const Fitting& fitting)
{
    const Catalog& catalog = world.catalog();
    const InventoryIndex own = world.setup()[crafter].inventory;
    Inventory inventory = world[own];
    const std::vector<Stack> hosts = candidates(catalog, inventory, fitting.host, fitting.hostStack);
    if (hosts.empty())
        return notHeld(catalog, fitting.host);

    for (const Stack& host : hosts) {
        UnitTraits traits = contentOf(host.lot.traits);
        const auto found = std::ranges::find_if(traits.attachments, [&](const Attachment& attachment) {
            return (!fitting.part || attachment.item == fitting.part) &&
                   (fitting.socket.empty() || attachment.socket == fitting.socket);
        });
        if (found == traits.attachments.end())
            continue;
        const Lot part{found->item, catalog.one(found->item), found->traits};
        traits.attachments.erase(found);
        if (!refit(catalog, inventory, host, std::move(traits)) || inventory.add(part) < part.count)
            return {Outcome::NoRoom, "There is no room for " + catalog.displayName(part.item) + '.'};
        return commit(world, own, std::move(inventory), fitting.host, {part.item, part.count});
    }
    return {Outcome::NoSocket, catalog.displayName(fitting.host) + " has no such attachment."};
}

} // namespace craftwright::rules
