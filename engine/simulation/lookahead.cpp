#include "engine/simulation/lookahead.h"

namespace craftwright::simulation {
namespace {

/// Past this, the first lines would be pushed out again by the last.
constexpr std::size_t mostLinesPerEvent = 96;
/// A delivery is offered to one machine after another, and seldom lasts for many.
constexpr std::uint32_t likelyTakers = 2;

/// Lists what one event is likely to read.
class Reach {
public:
    explicit Reach(const Lookahead::Parts& parts) : m_parts(parts), m_setup(parts.compiled.setup) {}

    /// The owner ends a round, delivers and starts the next.
    void addRound(OwnerIndex owner)
    {
        addStart(owner);
        const std::optional<OwnerIndex> receiver = m_setup[owner].deliversTo;
        if (receiver)
            m_parts.world.listMemoryOfStorage(*receiver, memory);
        const InventoryIndex destination = receiver ? m_setup[*receiver].inventory : m_setup[owner].outputInventory;
        for (const RecipeIndex recipe : automation().recipesOf(owner)) {
            for (const rules::CompiledOutput& output : m_setup.catalog()[recipe].outputs)
                addDelivery(destination, output.item);
        }
    }

    void addCommand(const Command& command)
    {
        const OwnerIndex who = command.request.who;
        memory.add(&command, &command.hasItem);
        if (command.verb == Verb::Craft) {
            addStart(who);
        } else if (command.verb == Verb::Give || command.verb == Verb::Take) {
            m_parts.world.listMemoryOfStorage(who, memory);
            addDelivery(m_setup[who].inventory, command.lot.item);
        }
    }

    rules::MemoryList memory;

private:
    const Automation& automation() const { return m_parts.compiled.automation; }
    bool isFull() const { return memory.lines.size() >= mostLinesPerEvent; }

    void addStart(OwnerIndex owner)
    {
        m_parts.world.listMemoryOfWorker(owner, memory);
        m_parts.meters[owner].listMemory(memory);
        m_parts.starved.listMemory(owner, memory);
        automation().listMemory(owner, memory);
        for (const RecipeIndex recipe : automation().recipesOf(owner)) {
            for (const rules::Option& option : m_setup.catalog()[recipe].needs.options) {
                for (const rules::Source& source : m_parts.world[owner].sources) {
                    if (!option.items.empty() && !isFull())
                        addHolding(source.index, option.items.front());
                }
            }
        }
    }

    rules::Maybe<SupplyIndex> addHolding(InventoryIndex inventory, ItemIndex item)
    {
        m_parts.world[inventory].listMemory(item, memory);
        memory.add(m_setup.inventories()[inventory].owner);
        automation().listMemory(inventory, memory);
        const rules::Maybe<SupplyIndex> supply = automation().supplies().find(inventory, item);
        if (supply)
            m_parts.starved.listMemory(*supply, memory);
        return supply;
    }

    void addDelivery(InventoryIndex inventory, ItemIndex item)
    {
        const rules::Maybe<SupplyIndex> index = isFull() ? std::nullopt : addHolding(inventory, item);
        if (!index)
            return;
        const Supplies& supplies = automation().supplies();
        const Supplies::Supply& supply = supplies[*index];
        for (std::uint32_t taker = supply.first; taker < std::min(supply.end, supply.first + likelyTakers); ++taker)
            addStart(supplies.machines[taker]);
    }

    const Lookahead::Parts& m_parts;
    const rules::WorldSetup& m_setup;
};

} // namespace

Lookahead::Lookahead(const Parts& parts)
{
    const rules::WorldSetup& setup = parts.compiled.setup;
    for (const OwnerIndex owner : setup.owners().indices()) {
        if (setup[owner].copies == 0)
            continue;
        Reach reach(parts);
        reach.addRound(owner);
        const Range range = keep(reach.memory);
        for (std::uint32_t copy = 0; copy < setup[owner].copies; ++copy)
            m_ofQueues.add(range);
    }
    for (const ScriptLine& line : parts.compiled.script) {
        Reach reach(parts);
        parts.script.listMemory(m_ofLines.size(), reach.memory);
        reach.addCommand(line.command);
        m_ofLines.push_back(keep(reach.memory));
    }
}

Lookahead::Range Lookahead::keep(const rules::MemoryList& memory)
{
    const auto first = static_cast<std::uint32_t>(m_addresses.size());
    std::ranges::copy(memory.lines | std::views::take(mostLinesPerEvent), std::back_inserter(m_addresses));
    return {first, static_cast<std::uint32_t>(m_addresses.size())};
}

void Lookahead::fetch(Range range) const
{
    for (std::uint32_t position = range.first; position < range.end; ++position)
        rules::prefetch(m_addresses[position]);
}

} // namespace craftwright::simulation
