// What comes to a player who waits: from the script, from machines, and as sources and vendors fill up.
#include "engine/rules/crafting/reactions.h"
#include "engine/simulation/player/ways_builder.h"

namespace craftwright::simulation {
namespace {

/// When the line acts from now on, as the timing of a Wait. Nothing if it has done so for the last time.
std::optional<Way> timingOf(const Action& line, Seconds now)
{
    const double times = !line.every ? 1 : line.times ? static_cast<double>(line.times->value) : endless;
    const double gap = line.every.value_or(Seconds()).value;
    const double past = now < line.time ? 0 : gap > 0 ? std::floor((now.value - line.time.value) / gap) + 1 : 1;
    if (past >= times && line.arrival == Arrival::Regular)
        return std::nullopt;
    // Each round of the way takes a gap, and the first needs none.
    return Way{.takes = {gap},
               .notBefore = {std::max(0.0, line.time.value + (past - 1) * gap - now.value)},
               .mostRounds = std::max(1.0, times - past)};
}

} // namespace

void WaysBuilder::addWaiting(const Record& subject, std::vector<GoodAmount> brings, Way timing)
{
    timing.kind = Way::Kind::Wait;
    timing.worker = Worker::Nobody;
    timing.subject = &subject;
    timing.brings = std::move(brings);
    add(std::move(timing));
}

GoodIndex WaysBuilder::allowanceOf(const CompiledAction& action)
{
    const GoodIndex left = good({Good::Kind::Allowance, number(action.index)});
    // It is waited for in whole fillings.
    const auto filling = static_cast<double>(action.allowance->rounds.value);
    if (const std::optional<double> rate = rules::steadyRateOf(action, {}); rate != 0.0)
        addWaiting(*action.record, {{left, filling}}, {.action = &action, .takes = {rate ? filling / *rate : 0}});
    return left;
}

void WaysBuilder::foresee(const Command& command)
{
    const std::optional<Way> timing = timingOf(*command.written, rules::toSeconds(m_world.now()));
    if (!timing || concernsArea(command.verb))
        return;
    const rules::WorldSetup& setup = m_world.setup();
    const OwnerIndex who = command.request.who;
    const bool isOwn = m_estate.team().has(who);
    const Amount count = command.written->count;
    const auto expectYield = [&](const CompiledAction* action) {
        for (const auto [item, amount] :
             action ? rules::meanOutputs(m_catalog, *action, {}) : std::vector<rules::ItemAmount>())
            addWaiting(*m_catalog[item].written, {{goodOf(item), amount * count.value}}, *timing);
    };
    if (command.verb == Verb::Craft) {
        foreseeJob(command.request, *timing);
    } else if (command.verb == Verb::Use) {
        if (const std::optional<RecipeIndex> recipe = rules::findReaction(m_catalog, command.lot.item, command.on))
            foreseeJob({who, *recipe, rules::oneRound, command.request.station}, *timing);
    } else if (command.verb == Verb::Harvest && isOwn) {
        expectYield(m_catalog[command.source].harvesting);
    } else if (command.verb == Verb::Gather && isOwn) {
        expectYield(m_catalog[command.lot.item].gathering);
    } else if ((command.verb == Verb::Buy || command.verb == Verb::Sell) && isOwn) {
        const auto& trades = m_catalog[command.vendor].trades;
        if (const auto trade = trades.find(command.lot.item); trade != trades.end())
            expectYield(command.verb == Verb::Buy ? trade->second.buying : trade->second.selling);
    } else if ((!isOwn && (command.verb == Verb::Drop || command.verb == Verb::Throw)) ||
               (command.verb == Verb::Hand && !isOwn && reaches(setup[command.to].inventory)) ||
               (command.verb == Verb::Give && reaches(setup[who].inventory))) {
        addWaiting(*m_catalog[command.lot.item].written, {{goodOf(command.lot.item), count.value}}, *timing);
    } else if (command.verb == Verb::Unlock && who == m_leader.crafter) {
        if (const RecipeIndex recipe = command.request.recipe; command.hasRecipe)
            addWaiting(*m_catalog[recipe].written, {{good({Good::Kind::Recipe, number(recipe)}), 1}}, *timing);
        if (command.book)
            addWaiting(*m_catalog[*command.book].written, {{good({Good::Kind::Book, number(*command.book)}), 1}},
                       *timing);
    } else if (command.verb == Verb::Place || command.verb == Verb::Build) {
        const OwnerIndex placement = command.request.station.value_or(who);
        if (!m_world[placement].placed)
            foreseeStation(placement, m_world[placement].tier, *timing);
    } else if (command.verb == Verb::Upgrade) {
        foreseeStation(who, m_catalog[setup[who].station].tiers.size() - 1, *timing);
    }
}

void WaysBuilder::foreseeStation(OwnerIndex placement, std::size_t tier, const Way& timing)
{
    const StationIndex station = m_world.setup()[placement].station;
    const std::size_t lowest = m_world[placement].placed ? m_world[placement].tier + 1 : 0;
    std::vector<GoodAmount> brings;
    for (const SiteIndex site : m_ways.sites.indices()) {
        if (m_ways.sites[site].station != station || !m_estate.belongsTo(m_ways.sites[site], placement))
            continue;
        for (std::size_t each = lowest; each <= tier; ++each)
            brings.push_back({standing(site, each), 1});
        brings.push_back({upgradable(site, tier), 1});
    }
    Way once = timing;
    once.mostRounds = 1;
    addWaiting(*m_catalog[station].written, std::move(brings), std::move(once));
}

void WaysBuilder::foreseeJob(const rules::Request& request, const Way& timing)
{
    const rules::WorldSetup& setup = m_world.setup();
    const rules::OwnerSetup& maker = setup[request.who];
    const CompiledAction& recipe = m_catalog[request.recipe];
    const auto rounds = static_cast<double>(request.rounds.value);
    std::vector<GoodAmount> brings;
    if (request.who == m_leader.crafter || maker.kind != OwnerKind::Crafter) {
        for (const BookIndex book : recipe.teaches)
            brings.push_back({good({Good::Kind::Book, number(book)}), 1});
    }
    const SkillLevel level =
        recipe.checkSkill ? m_world[request.who].character.skills.level(*recipe.checkSkill) : SkillLevel();
    if (reaches(maker.deliversTo ? setup[*maker.deliversTo].inventory : maker.outputInventory) ||
        (request.station && reaches(setup[*request.station].outputInventory))) {
        for (const auto [item, amount] : rules::meanOutputs(m_catalog, recipe, {.level = level}))
            brings.push_back({goodOf(item), amount * rounds});
    }
    const double speed =
        maker.kind == OwnerKind::Placement ? m_world.tierOf(request.who).speed.value * maker.copies : 1;
    Way slowed = timing;
    slowed.takes.value = std::max(timing.takes.value, rounds * recipe.stageEnds.back().value / speed);
    addWaiting(*recipe.record, std::move(brings), std::move(slowed));
}

void WaysBuilder::foreseeMachines()
{
    for (const OwnerIndex machine : m_setting.automation.machines()) {
        for (const RecipeIndex recipe : m_setting.automation.recipesOf(machine))
            foreseeJob({machine, recipe}, {});
    }
}

} // namespace craftwright::simulation
