#include "engine/simulation/automation.h"

namespace craftwright::simulation {
namespace {

/// The fewest units that are no less than the amount: a whole item is below 2.5 up to 2.
Units threshold(const Catalog& catalog, ItemIndex item, Amount amount)
{
    const bool isWhole = catalog[item].grain == rules::Grain::Whole;
    return catalog.unitsOf(item, {isWhole ? std::ceil(amount.value) : amount.value});
}

} // namespace

Automation::Automation(const rules::WorldSetup& setup, const Scenario& scenario)
    : m_entries(setup.owners().size()), m_watchers(setup.inventories().size())
{
    for (const Placement& placement : scenario.placements) {
        const OwnerIndex machine = setup.indexOf(placement.id);
        for (const AutomationEntry& entry : placement.automation)
            m_entries[machine].push_back(compileEntry(setup, machine, entry));
        if (runs(machine))
            m_machines.push_back(machine);
    }
}

Automation::Entry Automation::compileEntry(const rules::WorldSetup& setup, OwnerIndex machine,
                                           const AutomationEntry& written)
{
    const Catalog& catalog = setup.catalog();
    Entry entry{catalog.indexOf(written.recipe)};
    for (const Sensor& sensor : written.when) {
        CompiledSensor compiled{setup.indexOf(sensor.in), catalog.indexOf(sensor.item)};
        if (sensor.atLeast)
            compiled.atLeast = threshold(catalog, compiled.item, *sensor.atLeast);
        if (sensor.below)
            compiled.below = threshold(catalog, compiled.item, *sensor.below);
        watch(setup[compiled.in].inventory, compiled.item, {machine, true});
        watch(setup[compiled.in].outputInventory, compiled.item, {machine, true});
        entry.sensors.push_back(compiled);
    }

    const rules::OwnerSetup& owner = setup[machine];
    for (const rules::Option& option : catalog[entry.recipe].needs.options) {
        for (const ItemIndex item : option.items) {
            watch(owner.inventory, item, {machine});
            for (const OwnerIndex source : owner.takesFrom)
                watch(setup[source].outputInventory, item, {machine});
        }
    }
    if (!catalog[entry.recipe].conditions.empty())
        m_watchers[owner.inventory].ownerMindsAll = m_watchers[owner.outputInventory].ownerMindsAll = true;
    return entry;
}

void Automation::watch(InventoryIndex inventory, ItemIndex item, Watcher watcher)
{
    std::vector<Watcher>& watchers = m_watchers[inventory].byItem[item];
    if (!watchers.empty() && watchers.back().machine == watcher.machine)
        watchers.back().mindsLess |= watcher.mindsLess;
    else
        watchers.push_back(watcher);
}

std::vector<RecipeIndex> Automation::recipesOf(OwnerIndex machine) const
{
    std::vector<RecipeIndex> recipes;
    for (const Entry& entry : m_entries[machine])
        recipes.push_back(entry.recipe);
    return recipes;
}

void Automation::wakeFor(const World& world, const Event& change, Agenda& agenda) const
{
    const Watchers& watchers = m_watchers[change.inventory];
    if (watchers.ownerMindsAll)
        agenda.wake(change.owner);
    if (const std::vector<Watcher>* ofItem = watchers.byItem.find(change.item)) {
        for (const Watcher watcher : *ofItem) {
            if ((watcher.mindsLess || change.change > Units()) && !world[watcher.machine].idleQueues.empty())
                agenda.wake(watcher.machine);
        }
    }
}

std::int64_t Automation::startWork(World& world, OwnerIndex machine, Agenda& agenda) const
{
    const std::vector<QueueIndex>& idle = world[machine].idleQueues;
    while (!idle.empty() && !world.fault()) {
        const Outcome outcome = startRound(world, machine);
        if (outcome != Outcome::Ok)
            return outcome == Outcome::MissingIngredients ? std::ssize(idle) : 0;
        agenda.countWork(machine);
    }
    return 0;
}

Outcome Automation::startRound(World& world, OwnerIndex machine) const
{
    const auto passes = [&](const CompiledSensor& sensor) {
        const Units count = world.count(sensor.in, sensor.item);
        return sensor.atLeast <= count && count < sensor.below;
    };
    Outcome reason = Outcome::ConditionFailed;
    for (const Entry& entry : m_entries[machine]) {
        if (!std::ranges::all_of(entry.sensors, passes))
            continue;
        const rules::Request request{machine, entry.recipe};
        const Outcome outcome = rules::craft(world, request);
        if (outcome == Outcome::Ok)
            return outcome;
        if (outcome == Outcome::MissingIngredients)
            reason = outcome;
        else
            haltIfTooComplex(world, request, outcome);
    }
    return reason;
}

} // namespace craftwright::simulation
