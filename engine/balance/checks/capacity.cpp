// Whether inventories can hold what they must, found by trying it on the rules' own.
#include "engine/balance/checks/economy_checks.h"
#include "engine/balance/phrases.h"
#include "engine/model/fields/value_path.h"
#include "engine/rules/inventory/inventory.h"
#include "engine/validation/codes.h"

namespace craftwright::balance {
namespace {

using Room = std::optional<InventorySpec>;
using Lots = std::vector<rules::ItemCount>;

bool isBounded(const Room& room)
{
    return room && (room->slots || room->grid || room->maxWeight);
}

/// What is left once the inventories are filled in turn.
Lots overflowOf(const Catalog& catalog, Lots lots, std::span<const Room> rooms)
{
    for (const Room& room : rooms) {
        rules::Inventory inventory(catalog, room);
        for (auto& [item, count] : lots)
            count -= count ? inventory.add({item, count}) : rules::Units();
    }
    std::erase_if(lots, [](rules::ItemCount lot) { return !lot.count; });
    return lots;
}

/// Those that take the most cells first, as a careful player packs a grid.
Lots packed(const Catalog& catalog, Lots lots)
{
    std::ranges::stable_sort(lots, std::greater(), [&](rules::ItemCount lot) {
        return catalog[lot.item].size.width * catalog[lot.item].size.height;
    });
    return lots;
}

std::string lotsText(const Catalog& catalog, const Lots& lots)
{
    std::vector<std::string> parts;
    for (const auto [item, count] : lots)
        parts.push_back(amountText(catalog.amountOf(item, count).value) + ' ' + catalog.displayName(item));
    return listText(std::move(parts));
}

enum class Measure { Cells, Weight };

/// What finds no room, with each line filled so that it takes the least by that measure.
Lots overflowBy(Measure measure, const Catalog& catalog, const rules::CompiledAction& action,
                std::span<const Room> rooms)
{
    const bool hasGrid = std::ranges::any_of(rooms, [](const Room& room) { return room->grid.has_value(); });
    const auto cellsFor = [&](rules::ItemCount lot) {
        const GridSize size = hasGrid ? catalog[lot.item].size : GridSize();
        return static_cast<double>(rules::roundsToReach(lot.count, catalog[lot.item].stack).value) *
               static_cast<double>(size.width * size.height);
    };
    const auto bulkOf = [&](rules::ItemCount lot) {
        const double weight = rules::weightOf(catalog, {lot.item, lot.count}).value;
        return measure == Measure::Cells ? std::pair(cellsFor(lot), weight) : std::pair(weight, cellsFor(lot));
    };
    std::map<ItemIndex, std::pair<rules::Units, rules::Units>> consumedAndKept;
    for (const rules::Line line : action.needs.lines) {
        std::optional<std::pair<rules::ItemCount, bool>> best;
        for (const rules::OptionIndex index : line.options()) {
            const rules::Option& option = action.needs.options[index];
            for (const ItemIndex item : option.items) {
                const rules::ItemCount lot{item, catalog.unitsOf(item, option.amount(), rules::Rounding::Asked)};
                if (!best || bulkOf(lot) < bulkOf(best->first))
                    best = {lot, option.tool};
            }
        }
        if (!best)
            continue;
        auto& [consumed, kept] = consumedAndKept[best->first.item];
        if (best->second)
            kept = std::max(kept, best->first.count);
        else
            consumed = cappedSum(consumed, best->first.count);
    }
    Lots lots;
    for (const auto& [item, counts] : consumedAndKept)
        lots.push_back({item, cappedSum(counts.first, counts.second)});
    return overflowOf(catalog, packed(catalog, std::move(lots)), rooms);
}

/// Empty if a round's ingredients fit.
Lots ingredientOverflow(const Catalog& catalog, const rules::CompiledAction& action, std::span<const Room> rooms)
{
    if (!std::ranges::all_of(rooms, isBounded) || overflowBy(Measure::Weight, catalog, action, rooms).empty())
        return {};
    return overflowBy(Measure::Cells, catalog, action, rooms);
}

/// Of what a successful round is sure to give, before quality.
Lots outputOverflow(const Catalog& catalog, const rules::CompiledAction& action, const Room& room)
{
    Lots sure;
    Lots left;
    for (const rules::CompiledOutput& output :
         isBounded(room) ? std::span(action.outputs) : std::span<const rules::CompiledOutput>()) {
        if (output.chance.value >= 1)
            sure.push_back({output.item, output.least});
        else if (output.chance.value > 0 && !output.isLoot)
            std::ranges::copy(overflowOf(catalog, {{output.item, output.least}}, {&room, 1}), std::back_inserter(left));
    }
    std::ranges::copy(overflowOf(catalog, sure, {&room, 1}), std::back_inserter(left));
    return left;
}

const Room& outputRoomOf(const Station& station)
{
    return station.outputInventory ? station.outputInventory : station.inventory;
}

class ScenarioCapacity {
public:
    ScenarioCapacity(const Catalog& catalog, const Scenario& scenario, std::vector<Misfit>& misfits)
        : m_catalog(catalog), m_scenario(scenario), m_misfits(misfits)
    {
        for (const Storage& storage : scenario.storages)
            m_owners.insert(storage.id.text(), {storage.inventory, storage.inventory});
        for (const Placement& placement : scenario.placements) {
            const Station& station = *catalog[catalog.indexOf(placement.station)].written;
            m_owners.insert(placement.id.text(), {station.inventory, outputRoomOf(station), placement.takesFrom,
                                                  placement.deliversTo, &station});
        }
        for (const Crafter& crafter : scenario.crafters)
            m_owners.insert(crafter.id.text(),
                            {crafter.inventory, crafter.inventory, crafter.takesFrom, crafter.deliversTo});
    }

    void findMisfits()
    {
        checkStocks(m_scenario.storages, "storages");
        checkStocks(m_scenario.placements, "placements");
        checkStocks(m_scenario.crafters, "crafters");
        for (std::size_t place = 0; const Placement& placement : m_scenario.placements) {
            const FieldPath field = FieldPath("placements") / place++ / "automation";
            for (std::size_t position = 0; const AutomationEntry& entry : placement.automation)
                checkRound(placement.id, entry.recipe, {}, field / position++ / "recipe");
        }
        for (std::size_t position = 0; const Action& line : m_scenario.script) {
            if (const FieldPath field = FieldPath("script") / position++ / "recipe"; line.verb == Verb::Craft)
                checkRound(line.who, line.recipe, line.station, field);
        }
    }

private:
    struct Holder {
        Room own;
        Room output;
        std::vector<OwnerId> takesFrom;
        OwnerId deliversTo;
        /// Of a placement.
        const Station* station = nullptr;
    };

    void report(FieldPath field, std::string cause)
    {
        m_misfits.push_back({{RecordKind::Scenario, m_scenario.id}, std::move(field), std::move(cause)});
    }

    template <class Owners>
    void checkStocks(const Owners& owners, const char* key)
    {
        for (std::size_t position = 0; const Owner& owner : owners) {
            const Lots left =
                overflowOf(m_catalog, m_catalog.compile(owner.stock), {&m_owners[owner.id.text()].own, 1});
            if (const FieldPath field = FieldPath(key) / position++ / "stock"; !left.empty()) {
                report(field, "the starting stock of " + inQuotes(owner.id.text()) +
                                  " does not fit its inventory, so " + lotsText(m_catalog, left) +
                                  " would be dropped. Give it more room, or less stock");
            }
        }
    }

    void checkRound(const OwnerId& who, const RecipeId& id, const OwnerId& at, const FieldPath& field)
    {
        const rules::CompiledRecipe& recipe = m_catalog[m_catalog.indexOf(id)];
        if (std::ranges::count(recipe.written->allow, validation::codes::cannotFit) > 0 ||
            !m_checked.insert(who.text() + '\n' + id.text() + '\n' + at.text(), true))
            return;
        const Holder& worker = *m_owners.find(who.text());
        const Holder* bench = worker.station ? nullptr : m_owners.find(at.text());
        std::vector<Room> sources{worker.own};
        for (const OwnerId& other : worker.takesFrom)
            sources.push_back(m_owners.find(other.text())->output);
        if (bench && bench->station->useStationInventory)
            sources.push_back(bench->own);
        const Holder* receiver = m_owners.find(worker.deliversTo.text());
        Room destination = receiver ? receiver->own : worker.output;
        if (bench && (bench->station->outputToStationInventory || bench->station->unattended))
            destination = bench->station->unattended && m_owners.find(bench->deliversTo.text())
                              ? m_owners.find(bench->deliversTo.text())->own
                              : bench->output;

        const std::string round = "one round of the recipe " + inQuotes(id.text());
        if (const Lots left = ingredientOverflow(m_catalog, recipe, sources); !left.empty()) {
            report(field, inQuotes(who.text()) + " can never start " + round + ": it has no room for " +
                              lotsText(m_catalog, left) +
                              " of the ingredients. Give it more room, or something to take from");
        } else if (const Lots over = outputOverflow(m_catalog, recipe, destination); !over.empty()) {
            report(field, "the inventory that " + inQuotes(who.text()) + " fills cannot hold " + round +
                              ": even when it is empty, " + lotsText(m_catalog, over) +
                              " would not fit. Give it more room");
        }
    }

    const Catalog& m_catalog;
    const Scenario& m_scenario;
    std::vector<Misfit>& m_misfits;
    NameMap<Holder> m_owners;
    NameMap<bool> m_checked;
};

/// A recipe whose outputs stay in the station, and fit none that suits it.
void checkStations(const Catalog& catalog, const rules::CompiledRecipe& recipe, std::vector<Misfit>& misfits)
{
    const auto overflowAt = [&](Workplace at) {
        const Station& station = *catalog[*at.station].written;
        return station.outputToStationInventory || station.unattended
                   ? outputOverflow(catalog, recipe, outputRoomOf(station))
                   : Lots();
    };
    if (recipe.stations.empty() || std::ranges::any_of(recipe.stations, &Lots::empty, overflowAt))
        return;
    const Workplace at = recipe.stations.front();
    misfits.push_back({{RecordKind::Recipe, recipe.written->id},
                       {},
                       "its outputs stay in the station, and " + workplaceText(catalog, at) + " has no room for " +
                           lotsText(catalog, overflowAt(at)) + " of one round. Give the station more room"});
}

} // namespace

std::vector<Misfit> findMisfits(const Catalog& catalog)
{
    std::vector<Misfit> misfits;
    for (const rules::CompiledRecipe& recipe : catalog.recipes())
        checkStations(catalog, recipe, misfits);
    const auto holdsLittle = [](const auto& owner) { return isBounded(owner.inventory); };
    for (const Scenario& scenario : catalog.project().all<Scenario>()) {
        const bool mayBeFull = !scenario.placements.empty() || std::ranges::any_of(scenario.crafters, holdsLittle) ||
                               std::ranges::any_of(scenario.storages, holdsLittle);
        if (scenario.draft || !mayBeFull)
            continue;
        if (scenario.overrides.empty()) {
            ScenarioCapacity(catalog, scenario, misfits).findMisfits();
        } else if (Result<Project> changed = withOverrides(catalog.project(), scenario)) {
            const Catalog own(std::move(*changed));
            ScenarioCapacity(own, *own.project().find<Scenario>(scenario.id.text()), misfits).findMisfits();
        }
    }
    return misfits;
}

} // namespace craftwright::balance
