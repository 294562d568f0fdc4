#include "engine/rules/inventory/inventory.h"

namespace craftwright::rules {
namespace {

/// How many of its newest stacks an unlimited inventory tries to fill. It needs no room, and looking through all of
/// them would make each rolled unit cost more than the last.
constexpr std::size_t recentStacks = 64;

} // namespace

Inventory::Inventory(const Catalog& catalog, const std::optional<InventorySpec>& room) : m_catalog(&catalog)
{
    if (room && room->grid) {
        m_cells.emplace(*room->grid);
        m_isGrid = true;
    } else if (room && room->slots) {
        m_cells.emplace(GridSize{room->slots->value, 1});
    }
    m_isBounded = m_cells.has_value();
}

std::size_t Inventory::stackCount() const
{
    std::size_t count = 0;
    for (const auto& [item, holding] : m_holdings)
        count += holding.stacks.size();
    return count;
}

std::vector<Stack> Inventory::stacks() const
{
    std::vector<Stack> all;
    for (const auto& [item, holding] : m_holdings) {
        for (const Stack& stack : holding.stacks)
            all.push_back(stack);
    }
    std::ranges::sort(all, {}, &Stack::id);
    return all;
}

std::vector<Stack> Inventory::stacksOf(ItemIndex item) const
{
    std::vector<Stack> found;
    if (const Holding* holding = m_holdings.find(item)) {
        for (const Stack& stack : holding->stacks)
            found.push_back(stack);
    }
    return found;
}

std::optional<Stack> Inventory::find(StackId id) const
{
    for (const auto& [item, holding] : m_holdings) {
        for (const Stack& stack : holding.stacks) {
            if (stack.id == id)
                return stack;
        }
    }
    return std::nullopt;
}

bool Inventory::mayFit(ItemIndex item)
{
    const Holding* holding = m_holdings.find(item);
    return !m_isBounded || (holding && !hasOnlyFullStacks(*holding, item)) || m_cells->firstFit(footprintOf(item));
}

bool Inventory::hasOnlyFullStacks(const Holding& holding, ItemIndex item) const
{
    return holding.total == cappedProduct((*m_catalog)[item].stack, static_cast<std::int64_t>(holding.stacks.size()));
}

Units Inventory::addToStacks(Holding& holding, const Lot& lot)
{
    const Units limit = (*m_catalog)[lot.item].stack;
    const std::size_t size = holding.stacks.size();
    Units left = lot.count;

    const bool allFull = m_isBounded && hasOnlyFullStacks(holding, lot.item);
    const std::size_t first = m_isBounded ? 0 : size - std::min(size, recentStacks);
    for (std::size_t position = first; position < size && left && !allFull; ++position) {
        Lot& present = holding.stacks[position].lot;
        const Units filled = m_isBounded ? present.count : Units{(present.count.value - 1) % limit.value + 1};
        if (filled < limit && sameTraits(present.traits, lot.traits)) {
            const Units part = std::min(left, limit - filled);
            present.count += part;
            holding.total += part;
            left -= part;
        }
    }

    while (left) {
        const std::optional<Cell> anchor = m_isBounded ? m_cells->firstFit(footprintOf(lot.item)) : Cell();
        if (!anchor)
            break;
        const Units part = m_isBounded ? std::min(left, limit) : left;
        openStack(holding, lot, part, *anchor);
        left -= part;
    }
    return lot.count - left;
}

Units Inventory::addAt(const Lot& lot, Cell cell)
{
    if (!m_cells)
        return add(lot);
    Holding& holding = m_holdings[lot.item];
    const Units limit = (*m_catalog)[lot.item].stack;
    if (m_cells->fits(cell, footprintOf(lot.item))) {
        openStack(holding, lot, std::min(lot.count, limit), cell);
        return std::min(lot.count, limit);
    }
    const std::optional<Cell> anchor = m_cells->anchorAt(cell);
    for (std::size_t position = 0; position < holding.stacks.size(); ++position) {
        Stack& stack = holding.stacks[position];
        if (stack.anchor == anchor && sameTraits(stack.lot.traits, lot.traits)) {
            const Units part = std::min(lot.count, limit - stack.lot.count);
            stack.lot.count += part;
            holding.total += part;
            return part;
        }
    }
    return {};
}

Lot Inventory::takeFrom(StackId id, Units wanted)
{
    const auto [holding, position] = locate(id);
    Lot& present = holding->stacks[position].lot;
    Lot taken{present.item, std::min(wanted, present.count), present.traits};
    present.count -= taken.count;
    holding->total -= taken.count;
    if (!present.count)
        closeStack(*holding, position);
    return taken;
}

bool Inventory::move(StackId id, Units count, Cell to)
{
    const std::optional<Stack> stack = find(id);
    if (!m_cells || !stack || count <= Units())
        return false;
    const GridSize footprint = footprintOf(stack->lot.item);
    if (count >= stack->lot.count && m_cells->fits(to, footprint, stack->anchor)) {
        m_cells->uncover(stack->anchor, footprint);
        m_cells->cover(to, footprint);
        const auto [holding, position] = locate(id);
        holding->stacks[position].anchor = to;
        return true;
    }
    if (m_cells->anchorAt(to) == stack->anchor)
        return false;
    const Units moved = addAt({stack->lot.item, std::min(count, stack->lot.count), stack->lot.traits}, to);
    takeFrom(id, moved);
    return static_cast<bool>(moved);
}

void Inventory::listMemory(ItemIndex item, MemoryList& memory) const
{
    m_holdings.listMemory(item, memory);
    const Holding* holding = m_holdings.find(item);
    if (!holding)
        return;
    memory.add(*holding);
    memory.add(m_catalog);
    memory.add(m_lastStack);
    if (!holding->stacks.empty())
        memory.add(holding->stacks.front());
    if (m_cells)
        memory.add(*m_cells);
}

void Inventory::openStack(Holding& holding, const Lot& lot, Units count, Cell anchor)
{
    m_lastStack = successor(m_lastStack);
    holding.stacks.extend() = {{lot.item, count, lot.traits}, m_lastStack, anchor};
    holding.total += count;
    if (m_isBounded)
        m_cells->cover(anchor, footprintOf(lot.item));
}

void Inventory::closeStack(Holding& holding, std::size_t position)
{
    Stack& stack = holding.stacks[position];
    if (m_isBounded)
        m_cells->uncover(stack.anchor, footprintOf(stack.lot.item));
    stack.lot.traits.reset();
    holding.stacks.erase(position);
}

std::pair<Inventory::Holding*, std::size_t> Inventory::locate(StackId id)
{
    for (auto& [item, holding] : m_holdings) {
        for (std::size_t position = 0; position < holding.stacks.size(); ++position) {
            if (holding.stacks[position].id == id)
                return {&holding, position};
        }
    }
    assertionFailed("the stack exists", __FILE__, __LINE__);
}

} // namespace craftwright::rules
