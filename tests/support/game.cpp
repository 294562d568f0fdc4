#include "tests/support/game.h"

#include "engine/rules/crafting/queue.h"

namespace craftwright::testing {
namespace {

using namespace rules;
using Counts = std::map<ItemIndex, Units>;

QString listed(const std::vector<std::string>& parts)
{
    return QString::fromStdString(join(parts, ", "));
}

std::string amountText(const Catalog& catalog, ItemIndex item, Units count)
{
    return formatNumber(catalog.amountOf(item, count).value) + ' ' + catalog[item].written->id.text();
}

QString countsText(const Catalog& catalog, const Counts& counts)
{
    std::vector<std::string> parts;
    for (const auto& [item, count] : counts)
        parts.push_back(amountText(catalog, item, count));
    return listed(parts);
}

void addTo(Counts& counts, const Catalog& catalog, const Lot& lot)
{
    counts[lot.item] += lot.count;
    forEachAttached(catalog, lot, [&](ItemIndex item, Units count) { counts[item] += count; });
}

std::string inconsistencyOf(const Catalog& catalog, const Inventory& inventory)
{
    Counts counts;
    std::int64_t covered = 0;
    for (const Stack& stack : inventory.stacks()) {
        counts[stack.lot.item] += stack.lot.count;
        if (stack.lot.count <= Units())
            return "a stack is empty";
    }
    if (inventory.maxWeight() && inventory.load().value > inventory.maxWeight()->value + 1e-6)
        return "an inventory is overloaded";
    for (const Stack& stack : inventory.cells() ? inventory.places() : std::vector<Stack>()) {
        if (stack.lot.count > catalog[stack.lot.item].stack)
            return "a stack is too high";
        const GridSize size = inventory.footprintOf(stack.lot.item);
        covered += size.width * size.height;
        for (std::int32_t x = 0; x < size.width; ++x) {
            for (std::int32_t y = 0; y < size.height; ++y) {
                if (inventory.cells()->anchorAt({stack.anchor.x + x, stack.anchor.y + y}) != stack.anchor)
                    return "a cell has lost its anchor";
            }
        }
    }
    const CellGrid* cells = inventory.cells();
    if (cells && covered + static_cast<std::int64_t>(cells->freeCells()) != cells->size().width * cells->size().height)
        return "cells are covered by nothing";
    const auto isRight = [&](ItemIndex item) { return inventory.count(item) == counts[item]; };
    return std::ranges::all_of(catalog.items().indices(), isRight) ? "" : "a total differs from its stacks";
}

bool queuesAddUp(const World& world, OwnerIndex owner)
{
    QueueLoad load;
    for (const QueueIndex index : world.setup()[owner].queues()) {
        const Queue& queue = world[index];
        if (queue.jobs.empty() != (queue.state == QueueState::Idle))
            return false;
        load.jobs += static_cast<std::int32_t>(queue.jobs.size());
        load.running += int{queue.state == QueueState::Running};
        load.waiting += int{queue.state == QueueState::Waiting};
        load.unfuelled += int{queue.state == QueueState::Unfuelled};
    }
    const QueueLoad& kept = world[owner].load;
    return load.jobs == kept.jobs && load.running == kept.running && load.waiting == kept.waiting &&
           load.unfuelled == kept.unfuelled;
}

/// It draws from inventories that are there, and if it is removed it has nothing left.
bool linksHold(const World& world, OwnerIndex owner)
{
    const OwnerState& state = world[owner];
    const auto isThere = [&](const Source& source) {
        const OwnerIndex other = world.setup().inventories()[source.index].owner;
        return source.inventory == &world[source.index] && (other == owner || world[other].placed);
    };
    const bool isEmpty = state.load.jobs == 0 && state.constructions.empty() && !state.gathering &&
                         world[state.setup->inventory].stackCount() == 0 &&
                         world[state.setup->outputInventory].stackCount() == 0;
    return state.setup == &world.setup()[owner] && std::ranges::all_of(state.sources, isThere) &&
           (!state.isRemoved() || (isEmpty && !state.placed));
}

} // namespace

std::string inconsistencyOf(const World& world)
{
    const Catalog& catalog = world.catalog();
    Counts present;
    for (const InventoryIndex inventory : world.setup().inventories().indices()) {
        if (std::string fault = inconsistencyOf(catalog, world[inventory]); !fault.empty())
            return fault;
        for (const Stack& stack : world[inventory].stacks())
            addTo(present, catalog, stack.lot);
    }
    for (const OwnerIndex owner : world.setup().owners().indices()) {
        if (!world.fault() && !queuesAddUp(world, owner))
            return "the queues of " + world.setup()[owner].id.text() + " do not add up";
        if (!linksHold(world, owner))
            return "the links of " + world.setup()[owner].id.text() + " are broken";
        forEachHeld(world, owner, [&](const Lot& lot) { addTo(present, catalog, lot); });
    }
    Counts lying;
    for (const Pile& pile : world.ground().piles())
        addTo(lying, catalog, pile.lot);
    for (const ItemIndex item : catalog.items().indices()) {
        const ItemAccount account = world.ledger().items.get(item);
        if (!world.fault() && account.balance() != present[item])
            return amountText(catalog, item, account.balance() - present[item]) + " went missing";
        if (!world.fault() && account[Flow::Dropped] - account[Flow::PickedUp] != lying[item])
            return "the ground has lost count of " + catalog.displayName(item);
    }
    return {};
}

Game::Game(const Situation& situation)
{
    const Project project = projectFor(situation);
    m_playtest = std::move(*simulation::Playtest::start(project, scenarioOf(project)));
    check();
}

QString Game::perform(const std::string& fields)
{
    Value action = json('{' + fields + '}');
    if (!action.find("who"))
        action["who"] = "smith";
    return answer(m_playtest->perform(fromValue<Action>(action)));
}

QString Game::craft(const std::string& recipe, int count, const std::string& station)
{
    return perform("'do': 'craft', 'recipe': '" + recipe + "', 'count': " + std::to_string(count) + ", 'station': '" +
                   station + '\'');
}

QString Game::change(const std::function<Verdict(World&)>& operation)
{
    return answer(m_playtest->change(operation));
}

Game& Game::at(double seconds)
{
    m_playtest->advanceTo(toTime({seconds}));
    check();
    return *this;
}

QString Game::stock(const std::string& who) const
{
    const OwnerSetup& setup = world().setup()[owner(who)];
    Counts counts;
    const auto add = [&](ItemIndex item, Units count) { counts[item] += count; };
    world()[setup.inventory].forEachCount(add);
    if (setup.outputInventory != setup.inventory)
        world()[setup.outputInventory].forEachCount(add);
    return countsText(world().catalog(), counts);
}

QString Game::held(const std::string& who) const
{
    Counts counts;
    forEachHeld(world(), owner(who), [&](const Lot& lot) { addTo(counts, world().catalog(), lot); });
    return countsText(world().catalog(), counts);
}

QString Game::ground() const
{
    Counts counts;
    for (const Pile& pile : world().ground().piles())
        addTo(counts, world().catalog(), pile.lot);
    return countsText(world().catalog(), counts);
}

QString Game::stacks(const std::string& who) const
{
    const Catalog& catalog = world().catalog();
    const Inventory& own = world()[inventory(who)];
    std::vector<std::string> parts;
    for (const Stack& stack : own.stacks()) {
        std::string text = amountText(catalog, stack.lot.item, stack.lot.count);
        if (own.cells())
            text += " at " + std::to_string(stack.anchor.x) + ',' + std::to_string(stack.anchor.y);
        for (const auto& [name, value] : statsOf(catalog, stack.lot.item, stack.lot.traits))
            text += " (" + name.text() + ' ' + formatNumber(value) + ')';
        for (const ItemIndex material : contentOf(stack.lot.traits).materials)
            text += " of " + catalog.displayName(material);
        const UnitTraits traits = contentOf(stack.lot.traits);
        if (traits.worn)
            text += " worn " + formatNumber(toUses(traits.worn).value);
        if (traits.age > Time())
            text += " aged " + formatNumber(toSeconds(traits.age).value);
        for (const PackedLot& packed : traits.contents)
            text += " with " + amountText(catalog, packed.lot.item, packed.lot.count);
        parts.push_back(text);
    }
    return listed(parts);
}

QString Game::events() const
{
    std::vector<std::string> parts;
    for (const simulation::TraceEvent& event : m_playtest->trace())
        parts.push_back(formatNumber(event.time.value) + ' ' + std::string(traceKey(event.kind)));
    return listed(parts);
}

QString Game::times(std::string_view event, std::string_view detail) const
{
    std::vector<std::string> parts;
    for (const simulation::TraceEvent& traced : m_playtest->trace()) {
        if (traceKey(traced.kind) != event)
            continue;
        Value details(traced.details);
        details["who"] = traced.who;
        parts.push_back(formatNumber(traced.time.value));
        if (const Value* value = details.find(detail))
            parts.back() += ' ' + (value->isText() ? value->text() : toJsonText(*value));
    }
    return listed(parts);
}

InventoryIndex Game::inventory(const std::string& id) const
{
    return world().setup()[owner(id)].inventory;
}

const Queue& Game::queue(const std::string& id) const
{
    return world()[world().setup()[owner(id)].firstQueue];
}

QString Game::answer(const Verdict& verdict)
{
    check();
    m_lastText = QString::fromStdString(verdict.text);
    return QString::fromStdString(std::string(outcomeKey(verdict.outcome)));
}

void Game::check() const
{
    if (const std::string fault = inconsistencyOf(world()); !fault.empty() && !QTest::currentTestFailed())
        qWarning("The world is inconsistent: %s", fault.c_str());
}

} // namespace craftwright::testing
