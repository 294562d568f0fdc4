#include "app/editor/playtest/remedies.h"

#include "app/editor/text/qt_text.h"
#include "engine/rules/actions/qualification.h"
#include "engine/rules/areas/area_shape.h"
#include "engine/rules/world/conditions.h"

namespace craftwright::editor {
namespace {

std::optional<Remedy> stationRemedy(const Bench& bench, const rules::CompiledAction& recipe)
{
    const rules::World& world = bench.world();
    std::optional<rules::OwnerIndex> best;
    std::tuple<bool, bool, bool> bestRank;
    for (const rules::OwnerIndex placement : bench.owners(OwnerKind::Placement)) {
        const std::optional<std::size_t> tier = recipe.lowestTierAt(world.setup()[placement].station);
        const std::tuple rank{tier <= world[placement].tier, world[placement].placed, placement == bench.station()};
        if (tier && (!best || rank > bestRank))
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

/// All that the recipe's conditions ask for, in one go.
std::optional<Remedy> conditionRemedy(const Bench& bench, const rules::CompiledAction& recipe, rules::Occasion occasion)
{
    const rules::Catalog& catalog = bench.catalog();
    const rules::Character& character = bench.world()[bench.player()].character;
    const auto wanted = rules::qualificationFor(catalog.project(), recipe.writtenConditions);
    if (!wanted || (wanted->area && !bench.world().areas().find(wanted->area->id)))
        return std::nullopt;
    QStringList steps;
    std::vector<Action> actions{bench.action(Verb::Set)};
    const auto setSkill = [&](const SkillName& skill, SkillLevel level) {
        actions.front().skills[skill] = level;
        steps << QString("set %1 to %2").arg(toQt(skill.text()), QString::number(level.value));
    };
    const auto levelIn = [&](const SkillName& skill) {
        return character.skills.level(*catalog.skills.find(skill.text()));
    };
    for (const auto& [skill, level] : wanted->skills) {
        if (levelIn(skill) < level)
            setSkill(skill, level);
    }
    for (const auto& [skill, cap] : wanted->skillCaps) {
        if (levelIn(skill) > cap)
            setSkill(skill, cap);
    }
    for (const auto& [quest, state] : wanted->quests) {
        if (character.quests.get(*catalog.quests.find(quest.text())) != catalog.questStates.find(state)) {
            actions.front().quests[quest] = state;
            steps << toQt("set " + quest.text() + " to " + state);
        }
    }
    for (const auto& [id, amount] : wanted->stock) {
        const rules::ItemIndex item = catalog.indexOf(id);
        if (const rules::Units lacking = catalog.unitsOf(item, amount) - bench.world().count(bench.player(), item);
            lacking > rules::Units()) {
            actions.push_back(bench.action(Verb::Give, item, lacking));
            steps << "give " + toQt(catalog.displayName(item));
        }
    }
    if (wanted->position && *wanted->position != bench.world().positionOf(bench.player())) {
        actions.push_back(moveTo(bench, *wanted->position));
        steps << (wanted->area ? "go to " + toQt(wanted->area->displayName()) : "leave the area");
    }
    for (const BookId& book : wanted->books) {
        if (!bench.world().knows(bench.player(), catalog.indexOf(book))) {
            actions.emplace_back(bench.action(Verb::Unlock)).book = book;
            steps << "learn " + toQt(catalog[catalog.indexOf(book)].written->displayName());
        }
    }
    const rules::CompiledCondition* failed =
        rules::firstFailure(bench.world(), bench.player(), recipe.conditions, occasion);
    if (!failed || failed->written->testsStation())
        return std::nullopt;
    if (failed->type == ConditionType::TagQuery || (steps.isEmpty() && !wanted->tags.empty())) {
        actions.front().tags = wanted->tags;
        steps << "take just those tags";
    }
    if (steps.isEmpty())
        return std::nullopt;
    if (actions.front() == bench.action(Verb::Set))
        actions.erase(actions.begin());
    return Remedy{capitalised(steps.join(", ").toStdString()), std::move(actions)};
}

std::optional<Remedy> ingredientsRemedy(const Bench& bench, const rules::Needs& needs, rules::Rounds rounds,
                                        rules::Sources sources)
{
    const rules::Catalog& catalog = bench.catalog();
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
            return option.countFor(rounds) - rules::available(catalog, option, sources);
        };
        const auto options = line.options();
        const auto first =
            std::ranges::find_if(options, [&](auto index) { return !needs.options[index].items.empty(); });
        if (first == options.end())
            return std::nullopt;
        everything.actions.push_back(gift(needs.options[*first], needs.options[*first].countFor(rounds)));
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
        return conditionRemedy(bench, recipe, {request.station, request.rounds});
    case rules::Outcome::MissingIngredients:
        return ingredientsRemedy(bench, recipe.needs, request.rounds, rules::sourcesOf(bench.world(), request));
    default:
        return std::nullopt;
    }
}

std::optional<Remedy> remedyFor(const Bench& bench, const rules::CompiledAction& action, rules::Rounds rounds,
                                rules::Outcome outcome)
{
    if (outcome == rules::Outcome::ConditionFailed)
        return conditionRemedy(bench, action, {{}, rounds});
    if (outcome == rules::Outcome::MissingIngredients)
        return ingredientsRemedy(bench, action.needs, rounds, bench.world()[bench.player()].sources);
    return std::nullopt;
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
