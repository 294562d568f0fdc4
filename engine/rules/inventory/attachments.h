// An attachment goes into a socket whose tags it has, and adds its stats. It stays in its owner's stock, and shares the
// fate of the unit that carries it.
#pragma once

#include "engine/rules/crafting/verdict.h"
#include "engine/rules/world/world.h"

namespace craftwright::rules {

/// The most attachments within attachments.
inline constexpr std::size_t deepestAttachment = 16;

struct Fitting {
    /// Detaching takes any if unset.
    std::optional<ItemIndex> part;
    ItemIndex host{};
    /// The first that suits if empty.
    SocketName socket;
    /// The oldest that suit if unset.
    std::optional<StackId> partStack;
    std::optional<StackId> hostStack;
};

bool suits(const Catalog& catalog, ItemIndex part, const Socket& socket);

// Both work on one unit in the crafter's own inventory, and need room if that splits a stack.
Verdict attach(World& world, OwnerIndex crafter, const Fitting& fitting);
Verdict detach(World& world, OwnerIndex crafter, const Fitting& fitting);

} // namespace craftwright::rules
