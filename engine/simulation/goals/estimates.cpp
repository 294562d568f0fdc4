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

Estimates::Estimates(const rules::WorldSetup& setup, const Scenario& scenario, const std::vector<ScriptLine>& script,
                     const Automation& automation)
    : m_setup(&setup),
      m_catalog(&setup.catalog()),
      m_items(m_catalog->items().size()),
      m_recipes(m_catalog->recipes().size())
{
    for (const ScriptLine& line : script) {
        if (line.command.verb == Verb::Place || line.command.verb == Verb::Upgrade)
            m_raisedByScript[line.command.request.who] = true;
    }
    for (const Crafter& crafter : scenario.crafters) {
        if (!crafter.goals.empty())
            addPlayer(crafter, script, automation);
    }
    for (const RecipeIndex recipe : m_recipes.indices())
        indexRecipe(recipe);
    for (const BookIndex book : m_catalog->earnedBooks()) {
        for (const RecipeIndex recipe : (*m_catalog)[book].recipes)
            m_recipes[recipe].books.push_back(book);
    }
    indexAreas();

    priceSupplies();
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const ItemIndex item : m_items.indices())
            hasChanged |= priceGathering(item);
        for (const RecipeIndex recipe : m_recipes.indices())
            hasChanged |= priceOutputs(recipe);
    }
}

std::span<const std::pair<RecipeIndex, Experience>> Estimates::trainersOf(SkillIndex skill) const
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

bool Estimates::isBuildable(OwnerIndex placement) const
{
    return !(*m_catalog)[(*m_setup)[placement].station].tiers.front().cost.empty();
}

void Estimates::addPlayer(const Crafter& crafter, const std::vector<ScriptLine>& script, const Automation& automation)
{
    const rules::WorldSetup& setup = *m_setup;
    PlayerSetup player{.crafter = setup.indexOf(crafter.id), .walkSpeed = crafter.walkSpeed};
    for (const Goal& goal : crafter.goals) {
        const ItemIndex item = m_catalog->indexOf(goal.item);
        player.goals.push_back({item, m_catalog->unitsOf(item, goal.count)});
    }

    const auto include = [&](InventoryIndex inventory) {
        if (setup[setup.inventories()[inventory].owner].admits(player.crafter) &&
            std::ranges::count(player.reach, inventory) == 0)
            player.reach.push_back(inventory);
    };
    const rules::OwnerSetup& owner = setup[player.crafter];
    include(owner.inventory);
    for (const OwnerIndex source : owner.takesFrom)
        include(setup[source].outputInventory);
    if (owner.deliversTo)
        include(setup[*owner.deliversTo].inventory);
    player.stores = player.reach;
    for (const rules::OwnerSetup& other : setup.owners()) {
        if (other.kind != OwnerKind::Placement)
            continue;
        const Station& station = *(*m_catalog)[other.station].written;
        if (station.outputToStationInventory)
            include(other.outputInventory);
        if (station.useStationInventory)
            include(other.inventory);
    }
    foreseeArrivals(player, setup, script, automation);
    m_players.push_back(std::move(player));
}

void Estimates::indexRecipe(RecipeIndex index)
{
    const rules::CompiledRecipe& recipe = (*m_catalog)[index];
    for (const bool byFailure : {false, true}) {
        const Way way{index, byFailure};
        for (const rules::CompiledOutput& output : way.outputs(*m_catalog)) {
            std::vector<Way>& ways = m_items[output.item].ways;
            if (output.chance.value > 0 && output.most && (ways.empty() || ways.back() != way))
                ways.push_back(way);
        }
    }
    for (const auto& [skill, experience] : recipe.grants) {
        if (experience.value > 0)
            m_trainers[skill].emplace_back(index, experience);
    }
    if (recipe.stationTags.empty())
        return;
    for (const OwnerIndex owner : m_setup->owners().indices()) {
        const rules::OwnerSetup& placement = (*m_setup)[owner];
        if (placement.kind != OwnerKind::Placement ||
            !(placement.placed || isBuildable(owner) || isRaisedByScript(owner)))
            continue;
        const std::vector<rules::Tier>& tiers = (*m_catalog)[placement.station].tiers;
        const auto suits = [&](const rules::Tier& tier) { return tier.tags.hasAll(recipe.stationTags); };
        if (const auto tier = std::ranges::find_if(tiers, suits); tier != tiers.end())
            m_recipes[index].sites.push_back({owner, static_cast<std::size_t>(tier - tiers.begin())});
    }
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
    for (const ItemIndex item : m_items.indices()) {
        const std::optional<Gather>& gather = (*m_catalog)[item].written->gather;
        if (!gather || gather->area.empty())
            continue;
        const Condition& written =
            m_gatherAreas.emplace_back(Condition{.type = ConditionType::InArea, .tag = gather->area});
        m_items[item].gatherConditions.push_back({.type = ConditionType::InArea, .written = &written});
    }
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
        const Item& written = *(*m_catalog)[index].written;
        if (item.isObtainable && !written.gather)
            item.cost = item.ways.empty() || written.raw ? suppliedCost : lackingCost;
        else
            item.cost = item.ways.empty() || written.raw ? lackingCost : unknownCost;
    }
}

bool Estimates::priceGathering(ItemIndex item)
{
    const rules::CompiledItem& compiled = (*m_catalog)[item];
    const std::optional<Gather>& gather = compiled.written->gather;
    if (!gather || (!gather->area.empty() && areasTagged(gather->area).empty()))
        return false;
    const auto canBeHad = [this](ItemIndex tool) { return isObtainable(tool); };
    if (!gather->tool.empty() && std::ranges::none_of(compiled.gatherTools, canBeHad))
        return false;
    return offer(item, {gather->seconds.value / gather->count.value}, true);
}

bool Estimates::priceOutputs(RecipeIndex index)
{
    const rules::CompiledRecipe& recipe = (*m_catalog)[index];
    bool isPossible = recipe.stationTags.empty() || !sitesFor(index).empty();
    double cost = recipe.stageEnds.back().value + (isPossible ? 0 : lackingCost.value);
    for (const rules::Line line : recipe.needs.lines) {
        double cheapest = unknownCost.value;
        bool isFilled = false;
        for (const rules::OptionIndex choice : line.options()) {
            const rules::Option& option = recipe.needs.options[choice];
            const double amount = rules::toAmount(option.count, option.grain).value;
            for (const ItemIndex item : option.items) {
                isFilled |= isObtainable(item);
                cheapest = std::min(cheapest, option.tool && isObtainable(item) ? 0 : amount * costOf(item).value);
            }
        }
        cost += cheapest;
        isPossible &= isFilled;
    }
    bool hasChanged = false;
    for (const bool byFailure : {false, true}) {
        const auto& outputs = Way{index, byFailure}.outputs(*m_catalog);
        for (const rules::CompiledOutput& output : outputs) {
            const double yield = meanYield(*m_catalog, outputs, output.item).value;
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

Amount meanYield(const Catalog& catalog, const std::vector<rules::CompiledOutput>& outputs, ItemIndex item)
{
    Amount mean;
    for (const rules::CompiledOutput& output : outputs) {
        if (output.item == item) {
            mean.value += output.chance.value *
                          (catalog.amountOf(item, output.least).value + catalog.amountOf(item, output.most).value) / 2;
        }
    }
    return mean;
}

} // namespace craftwright::simulation
