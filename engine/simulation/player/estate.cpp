#include "engine/simulation/player/estate.h"

#include "engine/rules/actions/expectation.h"
#include "engine/rules/crafting/queue.h"
#include "engine/rules/world/knowledge.h"

namespace craftwright::simulation {
namespace {

template <class T>
void addOnce(std::vector<T>& list, T entry)
{
    if (std::ranges::count(list, entry) == 0)
        list.push_back(entry);
}

/// Of the rounds that have not started.
Seconds unstartedIn(const World& world, const rules::Queue& queue, Factor speed)
{
    double seconds = 0;
    for (bool isRunning = queue.state == rules::QueueState::Running; const rules::Job& job : queue.jobs) {
        const auto rounds = static_cast<double>((job.rounds - job.done).value - int{std::exchange(isRunning, false)});
        seconds += rounds * world.catalog()[job.recipe].stageEnds.back().value;
    }
    return {seconds / speed.value};
}

} // namespace

Seconds backlogOf(const World& world, QueueIndex queue, Factor speed)
{
    const rules::Queue& state = world[queue];
    if (state.jobs.empty())
        return {};
    const bool isRunning = state.state == rules::QueueState::Running;
    const Time left = isRunning ? state.roundStart + rules::roundLength(world, state) - world.now() : Time();
    return {unstartedIn(world, state, speed).value + rules::toSeconds(left).value};
}

Estate::Estate(const World& world, const Team& team, const Terrain& terrain)
    : m_world(&world), m_team(&team), m_terrain(&terrain), m_reach(team.stores)
{
    // Placements come before crafters.
    for (const OwnerIndex owner : world.setup().owners().indices()) {
        if (world.setup()[owner].kind == OwnerKind::Crafter)
            break;
        if (world.setup()[owner].kind == OwnerKind::Placement)
            adopt(owner);
    }
}

std::span<const OwnerIndex> Estate::placementsOf(StationIndex station) const
{
    if (const auto* placements = m_placements.find(station))
        return *placements;
    return {};
}

void Estate::adopt(OwnerIndex placement)
{
    const rules::OwnerSetup& setup = m_world->setup()[placement];
    const rules::StationSettings& settings = setup.settings;
    ++m_survey;
    std::erase_if(m_belongings, [placement](const auto& entry) { return entry.first.first == placement; });
    const bool isAdmitted = setup.admits(m_team->leader().crafter);
    if (!isAdmitted && (settings.useStationInventory || settings.outputToStationInventory || setup.isUnattended))
        return;
    addOnce(m_placements[setup.station], placement);
    if (settings.outputToStationInventory || setup.isUnattended)
        addOnce(m_reach, setup.outputInventory);
    if (settings.useStationInventory)
        addOnce(m_reach, setup.inventory);
    if (!setup.isUnattended)
        return;
    addOnce(m_machines, placement);
    if (setup.deliversTo && m_world->setup()[*setup.deliversTo].admits(m_team->leader().crafter))
        addOnce(m_reach, m_world->setup()[*setup.deliversTo].inventory);
}

void Estate::surveyAgain()
{
    ++m_survey;
    m_belongings.clear();
}

void Estate::surveyAfterProgress()
{
    const auto mayHaveChanged = [this](const auto& entry) {
        return std::ranges::any_of(*entry.first.second, [this](const auto& condition) {
            return m_terrain->dependsOnPlayer(m_world->setup(), condition);
        });
    };
    m_survey += std::erase_if(m_belongings, mayHaveChanged) > 0 ? 1 : 0;
}

bool Estate::belongsTo(const Site& site, OwnerIndex placement) const
{
    if (!site.where)
        return true;
    const auto [entry, isNew] = m_belongings.try_emplace({placement, site.where});
    if (isNew)
        entry->second = m_terrain->findSpot(*m_world, m_team->leader().crafter, {site.where, placement}).has_value();
    return entry->second;
}

bool Estate::hasJobsAt(OwnerIndex placement) const
{
    for (const QueueIndex queue : m_world->setup()[placement].queues()) {
        for (const rules::Job& job : (*m_world)[queue].jobs) {
            if (hasAskedFor(job))
                return true;
        }
    }
    return false;
}

Energy Estate::spareEnergy(OwnerIndex placement) const
{
    const World& world = *m_world;
    const Catalog& catalog = world.catalog();
    const rules::OwnerSetup& setup = world.setup()[placement];
    double energy = rules::toEnergy(world[placement].fire).value;
    for (const rules::Source& source : world[placement].sources) {
        for (const ItemIndex fuel : catalog[setup.station].fuels) {
            const Rounds units = source.inventory->count(fuel) / catalog.one(fuel);
            energy += static_cast<double>(units.value) * rules::toEnergy(catalog[fuel].fuel).value;
        }
    }
    for (const QueueIndex queue : setup.queues())
        energy -=
            rules::energyFor(catalog, {setup.station}, unstartedIn(world, world[queue], world.tierOf(placement).speed))
                .value;
    return {energy};
}

Units Estate::spareUnits(InventoryIndex inventory, ItemIndex item) const
{
    const World& world = *m_world;
    const Catalog& catalog = world.catalog();
    const Units there = world[inventory].count(item);
    const OwnerIndex owner = world.setup().inventories()[inventory].owner;
    if (!world[owner].placed)
        return {};
    const rules::OwnerSetup& setup = world.setup()[owner];
    if (!there || !catalog[item].fuel || setup.kind != OwnerKind::Placement || inventory != setup.inventory ||
        world[owner].load.jobs == 0 || !std::ranges::binary_search(catalog[setup.station].fuels, item))
        return there;
    const double spare = std::floor(spareEnergy(owner).value / rules::toEnergy(catalog[item].fuel).value + slack);
    return std::min(there, catalog.unitsOf(item, {std::max(0.0, spare)}));
}

void Estate::count(const Ways& ways, Holdings& holdings) const
{
    if (holdings.held.size() != ways.goods.size())
        holdings.held = Goods(ways.goods.size());
    countItems(ways, holdings.held);
    const bool knowsStations = std::exchange(holdings.survey, m_survey) == m_survey;
    for (const GoodIndex good : ways.goods.indices() | std::views::drop(ways.catalog->items().size())) {
        if (!knowsStations || (ways[good].kind != Good::Kind::Standing && ways[good].kind != Good::Kind::Upgradable))
            holdings.held[good] = amountOf(ways, ways[good]);
    }
    holdings.expected = holdings.held;
    discountWear(ways, holdings.expected);
    addWorkUnderWay(ways, holdings.expected);
}

void Estate::countItems(const Ways& ways, Goods& held) const
{
    const Catalog& catalog = *ways.catalog;
    std::ranges::fill(held | std::views::take(catalog.items().size()), 0);
    for (const InventoryIndex inventory : m_reach) {
        const bool isPlacement =
            m_world->setup()[m_world->setup().inventories()[inventory].owner].kind == OwnerKind::Placement;
        (*m_world)[inventory].forEachHolding([&](ItemIndex item, Units count) {
            held[goodOf(item)] += catalog.amountOf(item, isPlacement ? spareUnits(inventory, item) : count).value;
        });
    }
    if (m_world->ground().pileCount() == 0)
        return;
    for (const ItemIndex item : catalog.items().indices())
        held[goodOf(item)] += catalog.amountOf(item, m_world->ground().count(item)).value;
}

double Estate::amountOf(const Ways& ways, const Good& good) const
{
    const World& world = *m_world;
    const rules::OwnerState& leader = world[m_team->leader().crafter];
    switch (good.kind) {
    case Good::Kind::Experience:
        return leader.character.skills.experience(SkillIndex{good.subject}).value;
    case Good::Kind::Level:
        return static_cast<double>(leader.character.skills.level(SkillIndex{good.subject}).value);
    case Good::Kind::Book:
        return leader.character.books.get(BookIndex{good.subject}) ? 1 : 0;
    case Good::Kind::Recipe:
        return rules::knows(leader, RecipeIndex{good.subject}) ? 1 : 0;
    case Good::Kind::Allowance:
        return static_cast<double>(
            world.allowances().left(world.catalog()[rules::ActionIndex{good.subject}], world.now()).value);
    case Good::Kind::Standing:
    case Good::Kind::Upgradable: {
        const Site& site = ways.sites[SiteIndex{good.subject}];
        return static_cast<double>(std::ranges::count_if(placementsOf(site.station), [&](OwnerIndex placement) {
            return (good.kind == Good::Kind::Standing || world[placement].tier == good.tier) &&
                   serves(site, good.tier, placement);
        }));
    }
    default:
        return 0;
    }
}

void Estate::discountWear(const Ways& ways, Goods& expected) const
{
    const Catalog& catalog = *ways.catalog;
    for (const auto& [tool, option] : ways.wearing) {
        if (expected[goodOf(tool)] <= 0)
            continue;
        const auto life =
            static_cast<double>(rules::lifeOfTool(catalog, *option, tool).value_or(rules::oneRound).value);
        double gone = 0;
        for (const InventoryIndex inventory : m_reach) {
            for (const rules::Stack& stack : (*m_world)[inventory].stacksOf(tool)) {
                const rules::Wear left =
                    catalog[tool].durability - (stack.lot.traits ? stack.lot.traits->worn : rules::Wear());
                const auto rounds = static_cast<double>(rules::roundsToReach({left.value}, {option->wear.value}).value);
                gone += catalog.amountOf(tool, stack.lot.count).value * (1 - rounds / life);
            }
        }
        expected[goodOf(tool)] -= gone;
        if (const std::optional<ItemIndex> remains = catalog[tool].breaksInto)
            expected[goodOf(*remains)] += gone;
    }
}

void Estate::addWorkUnderWay(const Ways& ways, Goods& expected) const
{
    const World& world = *m_world;
    const auto expect = [&](rules::ActionIndex action, Rounds rounds, bool isLeaders) {
        const rules::Maybe<WayIndex> way = ways.byAction.get(action);
        for (const auto [good, amount] : way ? std::span(ways[*way].brings) : std::span<const GoodAmount>()) {
            if (isLeaders || ways.isItem(good))
                expected[good] +=
                    amount * static_cast<double>(rounds.value) / static_cast<double>(ways[*way].bundle.value);
        }
    };
    const auto expectJobs = [&](OwnerIndex owner) {
        for (const QueueIndex index : world.setup()[owner].queues()) {
            const rules::Queue& queue = world[index];
            for (const rules::Job& job : queue.jobs) {
                if (world[owner].isCrafter() || hasAskedFor(job))
                    expect(rules::actionOf(job.recipe), job.rounds - job.done,
                           (job.requester ? *job.requester : owner) == m_team->leader().crafter);
            }
            for (const rules::Lot& lot : queue.held)
                expected[goodOf(lot.item)] += world.catalog().amountOf(lot.item, lot.count).value;
        }
    };
    for (const Member& member : m_team->members) {
        if (const std::optional<rules::Gathering>& gathering = world[member.crafter].gathering)
            expect(gathering->action, gathering->left, &member == &m_team->leader());
        expectJobs(member.crafter);
    }
    for (const OwnerIndex machine : m_machines) {
        if (world[machine].load.jobs > 0)
            expectJobs(machine);
    }
}

} // namespace craftwright::simulation
