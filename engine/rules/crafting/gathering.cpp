#include "engine/rules/crafting/gathering.h"

#include "engine/rules/actions/expectation.h"
#include "engine/rules/crafting/payment.h"
#include "engine/rules/inventory/stock.h"

namespace craftwright::rules {
namespace {

void giveYield(World& world, OwnerIndex crafter, const CompiledAction& action, Rounds rounds)
{
    for (const CompiledOutput& output : action.outputs)
        give(world, crafter, {output.item, output.least * rounds}, Flow::Gathered);
}

/// Rounds that take no time are all done at once. Needs an operation.
Verdict startGathering(World& world, OwnerIndex crafter, ItemIndex item, Rounds rounds)
{
    const CompiledAction& action = *world.catalog()[item].gathering;
    const Time takes = toTime(durationAt(world.catalog(), action, {}));
    if (Verdict paid = detail::payFor(world, crafter, action, takes > Time() ? oneRound : rounds); !paid)
        return paid;
    if (takes == Time()) {
        giveYield(world, crafter, action, rounds);
        return {};
    }
    const Time ends = std::min(world.now() + takes, forever);
    world[crafter].gathering = {item, rounds, ends};
    world.scheduleGatherEnd(crafter, ends);
    return {};
}

} // namespace

Verdict gather(World& world, OwnerIndex crafter, ItemIndex item, Rounds rounds)
{
    const Catalog& catalog = world.catalog();
    if (!catalog[item].gathering)
        return {Outcome::UnknownRecipe, catalog.displayName(item) + " cannot be gathered."};
    if (rounds < oneRound)
        return {Outcome::InvalidCount, "Gathering takes a whole number of rounds, from 1."};
    if (const std::optional<Gathering>& running = world[crafter].gathering)
        return {Outcome::Busy, "You are still gathering " + catalog.displayName(running->item) + '.'};
    const World::Operation operation(world);
    Verdict started = startGathering(world, crafter, item, rounds);
    if (world[crafter].gathering)
        world.report({.kind = EventKind::GatheringChanged, .owner = crafter});
    return started;
}

void endNextGathering(World& world)
{
    const OwnerIndex crafter = world.popGatherEnd();
    const std::optional<Gathering> ended = std::exchange(world[crafter].gathering, std::nullopt);
    if (!ended)
        return;
    const World::Operation operation(world);
    giveYield(world, crafter, *world.catalog()[ended->item].gathering, oneRound);
    if (ended->left > oneRound)
        startGathering(world, crafter, ended->item, ended->left - oneRound);
    world.report({.kind = EventKind::GatheringChanged, .owner = crafter});
}

} // namespace craftwright::rules
