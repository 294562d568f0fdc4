#include "app/editor/playtest/remedies.h"

#include "app/editor/text/qt_text.h"
#include "engine/rules/areas/area_shape.h"
#include "engine/rules/world/conditions.h"

namespace craftwright::editor {
namespace {

std::optional<Remedy> stationRemedy(const Bench& bench, const rules::CompiledRecipe& recipe)
{
    const rules::World& world = bench.world();
    std::optional<rules::OwnerIndex> best;
    std::tuple<bool, bool, bool> bestRank;
    for (const rules::OwnerIndex placement : bench.owners(OwnerKind::Placement)) {
        const rules::Tier& top = bench.catalog()[world.setup()[placement].station].tiers.back();
        const std::tuple rank{world.tierOf(placement).tags.hasAll(recipe.stationTags), world[placement].placed,
                              placement == bench.station()};
        if (top.tags.hasAll(recipe.stationTags) && (!best || rank > bestRank))
            std::tie(best, bestRank) = std::tie(placement, rank);
    }
    if (!best)
        return std::nullopt;
    const QString name = toQt(bench.idOf(*best).text());
    if (!world[*best].placed)
        return Remedy{"Place " + name, {stationAction(bench, Verb::Place, *best)}, best};
    if (std::get<0>(bestRank))
        return Remedy{"Craft at " + name, {}, best};

    Remedy upgrade{"Upgrade " + name + " for free", {}, best};
    for (const rules::ItemCount& part : bench.catalog()[world.setup()[*best].station].tiers[world[*best].tier + 1].cost)
        upgrade.actions.emplace_back(bench.action(Verb::Give, part.item, part.count)).who = bench.idOf(*best);
    upgrade.actions.push_back(stationAction(bench, Verb::Upgrade, *best));
    return upgrade;
}

std::optional<Remedy> conditionRemedy(const Bench& bench, const rules::CompiledCondition& failed)
{
    const Condition& condition = *failed.written;
    Action change = bench.action(Verb::Set);
    if (failed.negated)
        return std::nullopt;
    switch (failed.type) {
    case ConditionType::Skill:
        change.skills[condition.skill] = *condition.level;
        return Remedy{QString("Set %1 to %2").arg(toQt(condition.skill.text())).arg(condition.level->value), {change}};
    case ConditionType::Quest:
        change.quests[condition.quest] = condition.state;
        return Remedy{toQt("Set " + condition.quest.text() + " to " + condition.state), {change}};
    case ConditionType::TagQuery:
        change.tags = condition.all;
        if (!condition.any.empty())
            change.tags->push_back(condition.any.front());
        return Remedy{"Take just those tags", {change}};
    case ConditionType::HasItem:
        return Remedy{"Give " + toQt(bench.catalog().displayName(failed.held.item)),
                      {bench.action(Verb::Give, failed.held.item, failed.held.count)}};
    case ConditionType::AnyOf:
        return failed.of.empty() ? std::nullopt : conditionRemedy(bench, failed.of.front());
    case ConditionType::InArea:
        break;
    }
    const rules::AreaIndex& areas = bench.world().areas();
    for (const rules::AreaSlot slot : areas.slots()) {
        if (!areas[slot] || !hasTag(areas[slot]->tags, condition.tag))
            continue;
        if (const auto* barrier =
                rules::firstFailure(bench.world(), bench.player(), bench.world().setup().conditionsOf(slot));
            barrier && barrier->type != ConditionType::InArea && barrier->type != ConditionType::AnyOf)
            return conditionRemedy(bench, *barrier);
        return Remedy{"Go to " + toQt(areas[slot]->displayName()), {moveInto(bench, *areas[slot])}};
    }
    return std::nullopt;
}

std::optional<Remedy> ingredientsRemedy(const Bench& bench, const rules::Request& request)
{
    const rules::Catalog& catalog = bench.catalog();
    const rules::Needs& needs = catalog[request.recipe].needs;
    Remedy shortfall{"Give what is missing"};
    Remedy everything{"Give all its ingredients"};
    for (const rules::Line& line : needs.lines) {
        const auto gift = [&](const rules::Option& option, rules::Units count) {
            Action give = bench.action(Verb::Give, option.items.front(), {});
            const double amount = rules::toAmount(count, option.grain).value;
            give.count = {std::min(
                maxAmount, catalog[option.items.front()].grain == rules::Grain::Whole ? std::ceil(amount) : amount)};
            return give;
        };
        const auto lacking = [&](rules::OptionIndex index) {
            const rules::Option& option = needs.options[index];
            return option.countFor(request.rounds) -
                   rules::available(catalog, option, rules::sourcesOf(bench.world(), request));
        };
        const auto options = line.options();
        const auto first =
            std::ranges::find_if(options, [&](auto index) { return !needs.options[index].items.empty(); });
        if (first == options.end())
            return std::nullopt;
        everything.actions.push_back(gift(needs.options[*first], needs.options[*first].countFor(request.rounds)));
        if (std::ranges::all_of(options, [&](auto index) { return lacking(index) > rules::Units(); }))
            shortfall.actions.push_back(gift(needs.options[*first], lacking(*first)));
    }
    // Lines that compete for the same items may each have enough, and still not all of them together.
    return shortfall.actions.empty() ? everything : shortfall;
}

} // namespace

std::optional<Remedy> remedyFor(const Bench& bench, const rules::Request& request, rules::Outcome outcome)
{
    const rules::CompiledRecipe& recipe = bench.catalog()[request.recipe];
    switch (outcome) {
    case rules::Outcome::UnknownRecipe: {
        Action unlock = bench.action(Verb::Unlock);
        unlock.recipe = recipe.written->id;
        return Remedy{"Learn it", {unlock}};
    }
    case rules::Outcome::WrongStation:
        return stationRemedy(bench, recipe);
    case rules::Outcome::TooFar:
        return Remedy{"Go there", {moveTo(bench, bench.world().positionOf(*request.station))}};
    case rules::Outcome::ConditionFailed:
        return conditionRemedy(bench, *rules::firstFailure(bench.world(), request.who, recipe.conditions));
    case rules::Outcome::MissingIngredients:
        return ingredientsRemedy(bench, request);
    default:
        return std::nullopt;
    }
}

Action moveTo(const Bench& bench, Position position)
{
    Action move = bench.action(Verb::Move);
    move.position = position;
    return move;
}

Action moveInto(const Bench& bench, const Area& area)
{
    return moveTo(bench, rules::nearestPoint(area, bench.world().positionOf(bench.player())));
}

Action stationAction(const Bench& bench, Verb verb, rules::OwnerIndex placement)
{
    Action action = bench.action(verb);
    action.who = bench.idOf(placement);
    return action;
}

} // namespace craftwright::editor
