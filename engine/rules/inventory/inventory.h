// What one owner holds, in slots, in a grid or without limit. Only equal units stack. Adding fills stacks first, then
// takes the first free place; taking starts with the oldest stack. An operation that fails changes nothing.
#pragma once

#include "engine/rules/containers/index_map.h"
#include "engine/rules/containers/ring.h"
#include "engine/rules/inventory/cell_grid.h"
#include "engine/rules/inventory/lot.h"

namespace craftwright::rules {

/// In an unlimited inventory, one entry stands for any number of equal stacks that came one after another.
struct Stack {
    Lot lot;
    /// A lower id is older.
    StackId id{};
    Cell anchor;
};

class alignas(cacheLine) Inventory {
public:
    explicit Inventory(const Catalog& catalog, const std::optional<InventorySpec>& room = {});

    /// Null if it is unlimited.
    const CellGrid* cells() const { return m_cells ? &*m_cells : nullptr; }
    bool isGrid() const { return m_isGrid; }
    GridSize footprintOf(ItemIndex item) const { return m_isGrid ? (*m_catalog)[item].size : GridSize(); }

    /// Attached units are left out.
    Units count(ItemIndex item) const
    {
        const Holding* holding = m_holdings.find(item);
        return holding ? holding->total : Units();
    }
    std::size_t stackCount() const;
    /// Oldest first.
    std::vector<Stack> stacks() const;
    std::vector<Stack> stacksOf(ItemIndex item) const;
    std::optional<Stack> find(StackId id) const;
    /// Calls `visit(item, count)` for each item that it holds, and again for units that are attached to others.
    template <class Visit>
    void forEachCount(const Visit& visit) const;

    /// False only if no unit of the item would, whatever its traits.
    bool mayFit(ItemIndex item);
    /// Returns how many fitted.
    Units add(const Lot& lot)
    {
        Holding& holding = m_holdings[lot.item];
        if (m_isBounded || holding.stacks.empty() || !sameTraits(holding.stacks.back().lot.traits, lot.traits))
            return addToStacks(holding, Lot(lot));
        holding.stacks.back().lot.count += lot.count;
        holding.total += lot.count;
        return lot.count;
    }
    /// Onto an equal stack that covers the cell, or as a new stack anchored there. Returns how many fitted.
    Units addAt(const Lot& lot, Cell cell);

    /// Takes up to `wanted`, handing each lot to `receive`, which must leave the inventory alone.
    template <class Receive>
    Units take(ItemIndex item, Units wanted, Receive&& receive);
    /// Takes them if the oldest stack is of plain units and has more than that; else changes nothing.
    bool takePlain(ItemIndex item, Units wanted)
    {
        Holding& holding = m_holdings[item];
        Lot* oldest = holding.total > wanted ? &holding.stacks.front().lot : nullptr;
        if (!oldest || oldest->count <= wanted || oldest->traits)
            return false;
        oldest->count -= wanted;
        holding.total -= wanted;
        return true;
    }
    /// Up to `wanted` of one stack, which must exist.
    Lot takeFrom(StackId id, Units wanted);

    /// Moves a stack, splits a part off it, or merges that into an equal stack. A whole stack may overlap its old
    /// place.
    bool move(StackId id, Units count, Cell to);

    /// What adding and taking the item reads.
    void listMemory(ItemIndex item, MemoryList& memory) const;

private:
    struct Holding {
        Units total;
        Ring<Stack> stacks;
    };

    bool hasOnlyFullStacks(const Holding& holding, ItemIndex item) const;
    CW_SIDE_PATH Units addToStacks(Holding& holding, const Lot& lot);
    void openStack(Holding& holding, const Lot& lot, Units count, Cell anchor);
    void closeStack(Holding& holding, std::size_t position);
    std::pair<Holding*, std::size_t> locate(StackId id);

    bool m_isBounded = false;
    bool m_isGrid = false;
    IndexMap<ItemIndex, Holding> m_holdings;
    const Catalog* m_catalog;
    StackId m_lastStack{};
    std::optional<CellGrid> m_cells;
};

template <class Visit>
void Inventory::forEachCount(const Visit& visit) const
{
    for (const auto& [item, holding] : m_holdings) {
        if (holding.total)
            visit(item, holding.total);
        if ((*m_catalog)[item].inherited.sockets.empty())
            continue;
        for (const Stack& stack : holding.stacks)
            forEachAttached(*m_catalog, stack.lot, visit);
    }
}

template <class Receive>
Units Inventory::take(ItemIndex item, Units wanted, Receive&& receive)
{
    Holding* holding = m_holdings.find(item);
    if (!holding)
        return {};
    const Units taken = std::min(wanted, holding->total);
    holding->total -= taken;
    for (Units left = taken; left;) {
        Lot& oldest = holding->stacks.front().lot;
        const Units part = std::min(left, oldest.count);
        receive(Lot{item, part, oldest.traits});
        left -= part;
        oldest.count -= part;
        if (!oldest.count)
            closeStack(*holding, 0);
    }
    return taken;
}

} // namespace craftwright::rules
