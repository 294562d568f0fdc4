#include "engine/simulation/goals/porter.h"

#include "engine/rules/inventory/stock.h"
#include "engine/simulation/goals/spots.h"

namespace craftwright::simulation {
namespace {

/// Beyond the scatter radius, so that what a player drops is within its reach.
constexpr Centimetres armsLength{100};

Units neededOnce(const Step& step, ItemIndex item)
{
    Units needed;
    for (const Input& input : step.inputs) {
        if (input.item == item)
            needed = rules::cappedSum(needed, input.once);
    }
    return needed;
}

} // namespace

bool Porter::isAtHand(InventoryIndex inventory, InputRole role) const
{
    if (role == InputRole::Hold)
        return inventory == own();
    return std::ranges::count((*m_world)[m_player->crafter].sources, inventory, &rules::Source::index) > 0;
}

Units Porter::atHand(const Input& input) const
{
    if (input.role == InputRole::Hold)
        return (*m_world)[own()].count(input.item);
    Units count;
    for (const rules::Source& source : (*m_world)[m_player->crafter].sources)
        count += source.inventory->count(input.item);
    return count;
}

std::optional<Position> Porter::placeOf(InventoryIndex inventory) const
{
    const OwnerIndex owner = m_world->setup().inventories()[inventory].owner;
    const Position here = m_world->positionOf(m_player->crafter);
    if (!(*m_world)[owner].placed)
        return std::nullopt;
    if (std::ranges::count(m_player->stores, inventory) > 0)
        return here;
    const Centimetres range = m_world->setup()[owner].settings.useRange;
    return range.value > 0 ? approach(here, m_world->positionOf(owner), range) : here;
}

std::optional<Position> Porter::placeOfPile(ItemIndex item) const
{
    const rules::Pile* pile = m_world->ground().oldest(item);
    if (!pile)
        return std::nullopt;
    const Settings& settings = m_world->catalog().settings();
    Centimetres range{settings.dropScatterRadius.value + armsLength.value};
    if (settings.pickUpRange.value > 0)
        range = std::min(range, settings.pickUpRange);
    return approach(m_world->positionOf(m_player->crafter), pile->position, range);
}

std::optional<Position> Porter::findMore(const Input& input) const
{
    const Position here = m_world->positionOf(m_player->crafter);
    std::optional<Position> nearest = placeOfPile(input.item);
    for (const InventoryIndex inventory : m_player->reach) {
        if (!(*m_world)[inventory].count(input.item) || isAtHand(inventory, input.role))
            continue;
        const std::optional<Position> place = placeOf(inventory);
        if (place && (!nearest || rules::distance(here, *place) < rules::distance(here, *nearest)))
            nearest = place;
    }
    return nearest;
}

void Porter::takeNearby(const Input& input, Units wanted)
{
    const Position here = m_world->positionOf(m_player->crafter);
    for (const InventoryIndex inventory : m_player->reach) {
        if (atHand(input) >= wanted)
            return;
        if ((*m_world)[inventory].count(input.item) && !isAtHand(inventory, input.role) && placeOf(inventory) == here)
            rules::transfer(*m_world, inventory, own(), input.item, wanted - atHand(input));
    }
    while (atHand(input) < wanted && placeOfPile(input.item) == here) {
        const rules::PileId pile = m_world->ground().oldest(input.item)->id;
        if (!rules::pickUp(*m_world, m_player->crafter, input.item, wanted - atHand(input), pile))
            return;
    }
}

void Porter::topUp(const Step& step)
{
    for (const Input& input : step.inputs) {
        Units wanted;
        for (const Input& other : step.inputs) {
            if (other.item == input.item)
                wanted = rules::cappedSum(wanted, other.all);
        }
        takeNearby(input, wanted);
    }
}

Porter::Errand Porter::fetch(const GoalPlan& plan)
{
    const Step& step = plan.steps.front();
    for (const Input& input : step.inputs) {
        const Units wanted = input.role == InputRole::Hold ? input.once : neededOnce(step, input.item);
        const Units before = atHand(input);
        const std::optional<Position> place = before < wanted ? findMore(input) : std::nullopt;
        if (!place)
            continue;
        if (place != m_world->positionOf(m_player->crafter))
            return {Errand::State::MustWalk, input.item, *place};
        takeNearby(input, wanted);
        while (atHand(input) == before && makeRoom(plan, input.item))
            takeNearby(input, wanted);
        return {atHand(input) > before ? Errand::State::Fetched : Errand::State::NoRoom, input.item};
    }
    return {};
}

void Porter::collect(RecipeIndex recipe, OwnerIndex station)
{
    const rules::OwnerSetup& setup = m_world->setup()[station];
    const Catalog& catalog = m_world->catalog();
    if (!setup.settings.outputToStationInventory ||
        placeOf(setup.outputInventory) != m_world->positionOf(m_player->crafter))
        return;
    for (const CheckResult result : rules::checkResults) {
        for (const rules::CompiledOutput& output : rules::outputsOn(catalog[recipe], result))
            rules::transfer(*m_world, setup.outputInventory, own(), output.item, Units::countless());
    }
}

bool Porter::makeRoom(const GoalPlan& plan, ItemIndex forItem)
{
    const rules::Inventory& inventory = (*m_world)[own()];
    const auto stepsUntilUsed = [&](ItemIndex item) {
        const auto uses = [item](const Step& step) { return static_cast<bool>(neededOnce(step, item)); };
        return std::ranges::find_if(plan.steps, uses) - plan.steps.begin();
    };
    std::optional<rules::Stack> spare;
    for (const rules::Stack& stack : inventory.places()) {
        const ItemIndex item = stack.lot.item;
        const Units needed = plan.steps.empty() ? Units() : neededOnce(plan.steps.front(), item);
        const bool canGo = inventory.count(item) - stack.lot.count >= needed && (item != forItem || !needed);
        if (canGo && (!spare || stepsUntilUsed(item) > stepsUntilUsed(spare->lot.item)))
            spare = stack;
    }
    return spare && rules::dropStack(*m_world, m_player->crafter, {own(), spare->id});
}

} // namespace craftwright::simulation
