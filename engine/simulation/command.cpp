#include "engine/simulation/command.h"

#include "engine/rules/crafting/building.h"
#include "engine/rules/crafting/construction.h"
#include "engine/rules/crafting/gathering.h"
#include "engine/rules/crafting/queue.h"
#include "engine/rules/crafting/reactions.h"
#include "engine/rules/inventory/attachments.h"
#include "engine/rules/inventory/stock.h"
#include "engine/rules/saves/save.h"
#include "engine/rules/world/knowledge.h"
#include "engine/rules/world/places.h"

namespace craftwright::simulation {
namespace {

/// None for a count that no job can have.
Rounds roundsOf(Amount count)
{
    const bool isWhole = count.value >= 1 && count.value == std::floor(count.value);
    return {isWhole ? static_cast<std::int64_t>(count.value) : 0};
}

rules::Fitting fittingOf(const Command& command)
{
    return {command.hasItem ? std::optional(command.lot.item) : std::nullopt, command.on, command.written->socket};
}

Verdict loadSlot(World& world, const Command& command, const SaveSlots& slots)
{
    const auto slot = slots.find({command.request.who, foldCase(command.written->slot)});
    if (slot == slots.end())
        return {Outcome::NoSave, "Nothing is saved in the slot " + inQuotes(command.written->slot) + '.'};
    rules::load(world, command.request.who, slot->second);
    return {};
}

void unlock(World& world, const Command& command)
{
    if (command.hasRecipe)
        rules::learn(world, command.request.who, command.request.recipe);
    if (command.book)
        rules::learn(world, command.request.who, *command.book);
}

void cancel(World& world, const Command& command)
{
    const std::optional<Count>& job = command.written->job;
    rules::cancel(world, command.request.who, job ? std::optional(rules::JobId{job->value}) : std::nullopt);
}

} // namespace

Command compile(Catalog& catalog, const rules::WorldSetup& setup, const Action& action)
{
    CW_ASSERT(action.verb.has_value());
    const std::optional<RecipeIndex> recipe = catalog.find(action.recipe);
    const std::optional<ItemIndex> item = catalog.find(action.item);
    const std::optional<OwnerIndex> who = setup.find(action.who);
    const bool isSent = who && (action.verb == Verb::Craft || action.verb == Verb::Cancel);
    const bool countsRounds = action.verb == Verb::Craft || action.verb == Verb::Ask || action.verb == Verb::Gather;
    Command command{.verb = *action.verb,
                    .request = {who.value_or(OwnerIndex()), recipe.value_or(RecipeIndex()),
                                countsRounds ? roundsOf(action.count) : rules::oneRound, setup.find(action.station)},
                    .onlyIf = catalog.compile(action.onlyIf),
                    .latency = isSent ? setup[*who].latency : Time(),
                    .hasItem = item.has_value(),
                    .hasRecipe = recipe.has_value(),
                    .book = catalog.find(action.book),
                    .on = catalog.find(action.on).value_or(ItemIndex()),
                    .area = setup.areas()->find(action.area),
                    .change = rules::CharacterChange::compile(catalog, action.skills, action.tags, action.quests),
                    .written = &action};
    const auto rounding = action.verb == Verb::Take ? rules::Rounding::Asked : rules::Rounding::Given;
    if (item && countsRounds)
        command.lot.item = *item;
    else if (item)
        command.lot = {*item, catalog.unitsOf(*item, action.count, rounding),
                       rules::makeTraits(catalog[*item], {action.stats})};
    return command;
}

Verdict carryOut(World& world, const Command& command, SaveSlots& slots)
{
    const OwnerIndex who = command.request.who;
    const rules::Lot& lot = command.lot;
    switch (command.verb) {
    case Verb::Craft:
    case Verb::Ask:
        assertionFailed("requests for jobs are not carried out here", __FILE__, __LINE__);
    case Verb::Give:
        rules::give(world, who, lot);
        break;
    case Verb::Take:
        rules::take(world, who, lot.item, lot.count);
        break;
    case Verb::Cancel:
        cancel(world, command);
        break;
    case Verb::Unlock:
        unlock(world, command);
        break;
    case Verb::Move:
        rules::walk(world, who, command.written->position);
        break;
    case Verb::Use:
        return rules::use(world, who, lot.item, command.on, command.request.station);
    case Verb::Gather:
        return rules::gather(world, who, lot.item, command.request.rounds);
    case Verb::Build:
        return rules::build(world, *command.request.station, who);
    case Verb::Upgrade:
        return rules::upgrade(world, who, who);
    case Verb::Destroy:
    case Verb::Place:
        rules::setPlaced(world, who, command.verb == Verb::Place);
        break;
    case Verb::Save:
        slots[{who, foldCase(command.written->slot)}] = rules::save(world, who);
        break;
    case Verb::Load:
        return loadSlot(world, command, slots);
    case Verb::Deposit:
        return rules::deposit(world, command.request, lot.item, lot.count);
    case Verb::Withdraw:
        return rules::withdraw(world, command.request, lot.item, lot.count);
    case Verb::Attach:
        return rules::attach(world, who, fittingOf(command));
    case Verb::Detach:
        return rules::detach(world, who, fittingOf(command));
    case Verb::Drop:
        return rules::drop(world, who, lot.item, lot.count);
    case Verb::PickUp:
        return rules::pickUp(world, who, lot.item, lot.count);
    case Verb::Set:
        rules::changeCharacter(world, who, command.change);
        break;
    case Verb::MoveArea:
        if (command.area)
            rules::moveArea(world, *command.area, command.written->position);
        break;
    case Verb::RemoveArea:
        if (command.area)
            rules::removeArea(world, *command.area);
        break;
    }
    return {};
}

} // namespace craftwright::simulation
