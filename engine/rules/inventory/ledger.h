// Every unit that has entered or left a world. What entered, less what left, is in an inventory or inside a job.
#pragma once

#include "engine/rules/containers/index_map.h"
#include "engine/rules/inventory/lot.h"

namespace craftwright::rules {

enum class Flow {
    // In.
    Start,
    Given,
    Gathered,
    Produced,
    PickedUp,
    Loaded,
    Bought,
    /// Currency, as is Spent.
    Earned,
    // Out.
    Consumed,
    Taken,
    Dropped,
    /// Replaced by a load.
    Unloaded,
    /// What a broken or spoiled unit becomes is Produced.
    Broken,
    Spoiled,
    Sold,
    Spent,
    /// Neither: what a sink wanted in vain.
    Unmet,
    /// Nor this: the part of Consumed that was lit as fuel.
    Burnt,
};

struct ItemAccount {
    std::array<Units, static_cast<std::size_t>(Flow::Burnt) + 1> flows{};
    /// The sum of the flows in. Since it cannot overflow, no count of the item can.
    Units entered;
    std::optional<Time> firstProduced;
    /// Over the produced units, weighted by amount: how far each stat was from the item's own.
    Stats statOffsets;

    Units operator[](Flow flow) const { return flows[static_cast<std::size_t>(flow)]; }
    Units& operator[](Flow flow) { return flows[static_cast<std::size_t>(flow)]; }
    Units balance() const
    {
        Units left = entered;
        for (auto out = static_cast<std::size_t>(Flow::Consumed); out < static_cast<std::size_t>(Flow::Unmet); ++out)
            left -= flows[out];
        return left;
    }
};

struct Ledger {
    IndexMap<ItemIndex, ItemAccount> items;
    IndexMap<RecipeIndex, Rounds> rounds;
};

} // namespace craftwright::rules
