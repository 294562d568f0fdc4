#include "engine/simulation/goals/estimates.h"

#include "engine/simulation/goals/arrivals.h"

namespace craftwright::simulation {
namespace {

// Costs of what is not worked for. They only rank choices: a lacking raw item is still better than a closed cycle.
constexpr Seconds suppliedCost{1};
constexpr Seconds lackingCost{1e9};
constexpr Seconds unknownCost{1e30};
/// Added to every step, so that of two instant chains the shorter wins.
constexpr Seconds effort{1e-3};

} // namespace

bool isWithinPlayersMeans(const rules::Conditions& conditions)
{
    return std::ranges::all_of(conditions, [](const rules::CompiledCondition& condition) {
        return !condition.written->testsStation() && !condition.written->perRound &&
               condition.type != ConditionType::Rounds && isWithinPlayersMeans(condition.of);
    });
}

Estimates::Estimates(const rules::WorldSetup& setup, const Scenario& scenario, const std::vector<ScriptLine>& script,
                     const Automation& automation)
    : m_setup(&setup),
      m_catalog(&setup.catalog()),
      m_items(m_catalog->items().size()),
      m_sites(m_catalog->actions().size()),
      m_books(m_catalog->recipes().size())
{
    for (const ScriptLine& line : script) {
        if (line.command.verb == Verb::Place || line.command.verb == Verb::Upgrade)
            m_raisedByScript[line.command.request.who] = true;
        else if (line.command.verb == Verb::Build)
            m_raisedByScript[*line.command.request.station] = true;
    }
    for (const Crafter& crafter : scenario.crafters) {
        if (!crafter.goals.empty())
            addPlayer(crafter, script, automation);
    }
    std::vector<const CompiledAction*> makers;
    for (const ActionKind kind : {ActionKind::Gather, ActionKind::Craft}) {
        std::ranges::copy_if(m_catalog->actions(), std::back_inserter(makers), [kind](const CompiledAction* action) {
            return action->kind == kind && isWithinPlayersMeans(action->conditions);
        });
    }
    for (const CompiledAction* action : makers) {
        indexWays(*action);
        indexSites(*action);
    }
    for (const BookIndex book : m_catalog->earnedBooks()) {
        for (const RecipeIndex recipe : (*m_catalog)[book].recipes)
            m_books[recipe].push_back(book);
    }
    indexAreas();

    priceSupplies();
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const CompiledAction* action : makers)
            hasChanged |= priceOutputs(*action);
    }
}

std::span<const Trainer> Estimates::trainersOf(SkillIndex skill) const
{
    if (const auto* trainers = m_trainers.find(skill))
        return *trainers;
    return {};
}

std::span<const AreaSlot> Estimates::areasTagged(const Tag& tag) const
{
    if (const auto* areas = m_areasByTag.find(tag.text()))
        return *areas;
    return {};
}

bool Estimates::hasAreasFor(const CompiledAction& action) const
{
    return std::ranges::none_of(action.conditions, [this](const rules::CompiledCondition& condition) {
        return condition.type == ConditionType::InArea && !condition.negated &&
               areasTagged(condition.written->tag).empty();
    });
}

bool Estimates::isBuildable(StationIndex station) const
{
    return !(*m_catalog)[station].tiers.front().cost.empty();
}

void Estimates::addPlayer(const Crafter& crafter, const std::vector<ScriptLine>& script, const Automation& automation)
{
    const rules::WorldSetup& setup = *m_setup;
    PlayerSetup player{.crafter = setup.indexOf(crafter.id), .walkSpeed = crafter.walkSpeed};
    for (const Goal& goal : crafter.goals) {
        const ItemIndex item = m_catalog->indexOf(goal.item);
        player.goals.push_back({item, m_catalog->unitsOf(item, goal.count, rules::Rounding::Asked)});
    }

    const rules::OwnerSetup& owner = setup[player.crafter];
    player.include(setup, owner.inventory);
    for (const OwnerIndex source : owner.takesFrom)
        player.include(setup, setup[source].outputInventory);
    if (owner.deliversTo)
        player.include(setup, setup[*owner.deliversTo].inventory);
    player.stores = player.reach;
    for (const OwnerIndex other : setup.owners().indices())
        player.includeOffersOf(setup, other);
    foreseeArrivals(player, setup, script, automation);
    m_players.push_back(std::move(player));
}

void Estimates::indexWays(const CompiledAction& action)
{
    for (const CheckResult result : rules::checkResults) {
        const Way way{&action, result};
        for (const rules::CompiledOutput& output : way.outputs()) {
            std::vector<Way>& ways = m_items[output.item].ways;
            if (output.chance.value > 0 && output.most && (ways.empty() || ways.back() != way))
                ways.push_back(way);
        }
    }
    for (const auto& [skill, experience] : action.grants) {
        if (experience.value > 0)
            m_trainers[skill].emplace_back(&action, experience);
    }
}

void Estimates::indexSites(const CompiledAction& action)
{
    if (action.worksByHand())
        return;
    std::vector<Site>& sites = m_sites[action.index];
    const auto needsTending = [this](const Site& site) {
        const Station& station = *(*m_catalog)[site.station].written;
        return station.burns || station.unattended;
    };
    for (const OwnerIndex owner : m_setup->owners().indices()) {
        const rules::OwnerSetup& placement = (*m_setup)[owner];
        if (placement.kind != OwnerKind::Placement ||
            !(placement.placed || isBuildable(placement.station) || isRaisedByScript(owner)))
            continue;
        if (const std::optional<std::size_t> tier = action.lowestTierAt(placement.station))
            sites.push_back({placement.station, owner, *tier});
    }
    for (const auto& [station, tier] : action.stations) {
        if (station && isBuildable(*station))
            sites.push_back({*station, {}, tier});
    }
    std::erase_if(sites, needsTending);
}

void Estimates::indexAreas()
{
    const rules::AreaIndex& areas = *m_setup->areas();
    for (const AreaSlot slot : areas.slots()) {
        for (const Tag& tag : areas[slot]->tags) {
            const std::string_view text = tag.text();
            for (std::size_t end = 0; end != std::string_view::npos;) {
                end = text.find('.', end + 1);
                m_areasByTag[text.substr(0, end)].push_back(slot);
            }
        }
    }
}

Probability Estimates::oddsOf(Way way) const
{
    Probability best = way.oddsOnceTrained({});
    for (const PlayerSetup& player : m_players) {
        const rules::Skills& skills = (*m_setup)[player.crafter].character.skills;
        if (way.action->checkSkill)
            best = std::max(best, way.oddsOnceTrained(skills.level(*way.action->checkSkill)));
    }
    return best;
}

void Estimates::priceSupplies()
{
    for (const rules::OwnerSetup& owner : m_setup->owners()) {
        for (const ItemCount stock : owner.stock)
            m_items[stock.item].isObtainable = true;
    }
    for (const PlayerSetup& player : m_players) {
        for (const ItemIndex item : player.arrivingItems)
            m_items[item].isObtainable = true;
    }
    for (const ItemIndex index : m_items.indices()) {
        ItemEstimate& item = m_items[index];
        const rules::CompiledItem& compiled = (*m_catalog)[index];
        const auto isCraft = [](Way way) { return way.action->kind == ActionKind::Craft; };
        const bool isBasic = compiled.written->raw || std::ranges::none_of(item.ways, isCraft);
        if (item.isObtainable && !compiled.gathering)
            item.cost = isBasic ? suppliedCost : lackingCost;
        else
            item.cost = isBasic ? lackingCost : unknownCost;
    }
}

bool Estimates::priceOutputs(const CompiledAction& action)
{
    bool isPossible = (action.worksByHand() || !sitesFor(action).empty()) && hasAreasFor(action);
    double cost = rules::durationAt(*m_catalog, action, {}).value + (isPossible ? 0 : lackingCost.value);
    for (const rules::Line line : action.needs.lines) {
        double cheapest = unknownCost.value;
        bool isFilled = false;
        for (const rules::OptionIndex choice : line.options()) {
            const rules::Option& option = action.needs.options[choice];
            const double amount = option.amount().value;
            for (const ItemIndex item : option.items) {
                isFilled |= isObtainable(item);
                cheapest = std::min(cheapest, option.tool && isObtainable(item) ? 0 : amount * costOf(item).value);
            }
        }
        cost += cheapest;
        isPossible &= isFilled;
    }
    bool hasChanged = false;
    for (const CheckResult result : rules::checkResults) {
        const Way way{&action, result};
        for (const rules::CompiledOutput& output : way.outputs()) {
            const double yield = rules::meanYieldOn(action, result, output.item).value * oddsOf(way).value;
            if (yield > 0 && (isPossible || cost < unknownCost.value * 1e-6))
                hasChanged |= offer(output.item, {cost / yield}, isPossible);
        }
    }
    return hasChanged;
}

bool Estimates::offer(ItemIndex index, Seconds cost, bool isObtainable)
{
    // A loop that gains would otherwise make its items a little cheaper for ever.
    constexpr double clearlyCheaper = 0.9;
    ItemEstimate& item = m_items[index];
    const bool isNew = isObtainable && !std::exchange(item.isObtainable, true);
    cost.value += effort.value;
    const bool isCheaper = cost.value < item.cost.value * clearlyCheaper;
    if (isCheaper)
        item.cost = cost;
    return isNew || isCheaper;
}

} // namespace craftwright::simulation
