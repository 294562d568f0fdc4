#include "engine/simulation/command.h"

#include "engine/rules/crafting/building.h"
#include "engine/rules/crafting/construction.h"
#include "engine/rules/crafting/gathering.h"
#include "engine/rules/crafting/queue.h"
#include "engine/rules/crafting/reactions.h"
#include "engine/rules/crafting/tending.h"
#include "engine/rules/crafting/trading.h"
#include "engine/rules/inventory/attachments.h"
#include "engine/rules/inventory/packing.h"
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

Verdict cancel(World& world, const Command& command)
{
    const auto& [who, recipe, rounds, station] = command.request;
    const std::optional<Count>& job = command.written->job;
    const rules::JobChoice choice{.job = job ? std::optional(rules::JobId{job->value}) : std::nullopt,
                                  .onlyStage = command.written->onlyStage};
    if (station && world[who].isCrafter())
        return rules::cancelAt(world, who, *station, choice);
    rules::cancelChosen(world, who, choice);
    return {};
}

Verdict hand(World& world, const Command& command)
{
    const OwnerIndex who = command.request.who;
    const std::optional<Count>& stack = command.written->stack;
    if (!stack)
        return rules::hand(world, who, command.to, command.lot.item, command.lot.count);
    const std::vector<rules::Handful> handfuls = rules::handfulsOf(world, who, command.lot.item);
    if (stack->value > std::ssize(handfuls))
        return {Outcome::MissingIngredients, "That stack is no longer there."};
    rules::Handful handful = handfuls[static_cast<std::size_t>(stack->value - 1)];
    handful.count = command.lot.count;
    return rules::hand(world, handful, command.to);
}

/// One of another level is left alone.
void changeArea(World& world, const Command& command)
{
    const Action& action = *command.written;
    if (!command.area)
        return;
    if (command.verb == Verb::MoveArea)
        rules::moveArea(world, *command.area, action.position);
    else if (command.verb == Verb::RemoveArea)
        rules::removeArea(world, *command.area);
    else if (command.verb == Verb::AddArea)
        rules::placeArea(world, *command.area);
    else
        rules::changeArea(world, *command.area, {action.tags, action.priority, action.edgeFalloff});
}

bool isAmong(Verb verb, std::initializer_list<Verb> verbs)
{
    return std::ranges::count(verbs, verb) > 0;
}

} // namespace

Command compile(Catalog& catalog, const rules::WorldSetup& setup, const Action& action)
{
    CW_ASSERT(action.verb.has_value());
    const std::optional<RecipeIndex> recipe = catalog.find(action.recipe);
    const std::optional<ItemIndex> item = catalog.find(action.item);
    const std::optional<OwnerIndex> who = setup.find(action.who);
    const bool isSent = who && isAmong(*action.verb, {Verb::Craft, Verb::Cancel, Verb::Put, Verb::Collect});
    const bool countsRounds =
        isAmong(*action.verb, {Verb::Craft, Verb::Ask, Verb::Gather, Verb::Harvest, Verb::Buy, Verb::Sell});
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
                    .written = &action,
                    .source = catalog.find(action.source).value_or(rules::SourceIndex()),
                    .vendor = catalog.find(action.vendor).value_or(rules::VendorIndex()),
                    .to = setup.find(action.to).value_or(OwnerIndex())};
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
    const Action& action = *command.written;
    const ItemCount units{lot.item, lot.count};
    const std::optional<ItemCount> named = command.hasItem ? std::optional(units) : std::nullopt;
    switch (command.verb) {
    case Verb::Craft:
    case Verb::Ask:
    case Verb::AskArea:
        assertionFailed("requests for jobs, and questions, are not carried out here", __FILE__, __LINE__);
    case Verb::Give:
        rules::give(world, who, lot);
        break;
    case Verb::Take:
        rules::take(world, who, lot.item, lot.count);
        break;
    case Verb::Cancel:
        return cancel(world, command);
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
    case Verb::Harvest:
        return rules::harvest(world, who, command.source, command.request.rounds);
    case Verb::Buy:
        return rules::buy(world, {who, command.vendor, lot.item, command.request.rounds});
    case Verb::Sell:
        return rules::sell(world, {who, command.vendor, lot.item, command.request.rounds});
    case Verb::Put:
        return rules::put(world, who, *command.request.station, units);
    case Verb::Collect:
        return rules::collect(world, who, *command.request.station, named);
    case Verb::Hand:
        return hand(world, command);
    case Verb::Throw:
        return rules::throwTo(world, who, lot.item, lot.count, action.position);
    case Verb::Pack:
        return rules::pack(world, who, units, command.on);
    case Verb::Unpack:
        return rules::unpack(world, who, named, command.on);
    case Verb::SetStation:
        rules::changeStation(
            world, who, {action.useRange, action.useStationInventory, action.outputToStationInventory, action.key});
        break;
    case Verb::MoveArea:
    case Verb::RemoveArea:
    case Verb::AddArea:
    case Verb::SetArea:
        changeArea(world, command);
        break;
    }
    return {};
}

} // namespace craftwright::simulation
