#include "engine/simulation/player/ways_builder.h"

#include "engine/rules/crafting/crafting.h"
#include "engine/rules/world/conditions.h"

#include <set>

namespace craftwright::simulation {
namespace {

void addTo(std::vector<GoodAmount>& amounts, GoodAmount more)
{
    const auto same = std::ranges::find(amounts, more.good, &GoodAmount::good);
    if (same == amounts.end())
        amounts.push_back(more);
    else
        same->amount += more.amount;
}

std::optional<Way::Kind> kindOfWay(ActionKind kind)
{
    switch (kind) {
    case ActionKind::Craft:
    case ActionKind::BreakOff:
        return Way::Kind::Craft;
    case ActionKind::Gather:
    case ActionKind::Harvest:
        return Way::Kind::Harvest;
    case ActionKind::Buy:
    case ActionKind::Sell:
        return Way::Kind::Trade;
    case ActionKind::Spoil:
        return Way::Kind::Wait;
    default:
        return std::nullopt;
    }
}

const rules::Conditions* ifAnyConcernAreas(const rules::Conditions& conditions)
{
    return std::ranges::any_of(conditions, concernsAreas) ? &conditions : nullptr;
}

} // namespace

double Way::netOf(GoodIndex good) const
{
    const auto found = std::ranges::find(net, good, &GoodAmount::good);
    return found == net.end() ? 0 : found->amount;
}

Ways waysOf(const World& world, const Setting& setting, const Estate& estate)
{
    return WaysBuilder(world, setting, estate).build();
}

WaysBuilder::WaysBuilder(const World& world, const Setting& setting, const Estate& estate)
    : m_world(world),
      m_catalog(world.catalog()),
      m_setting(setting),
      m_estate(estate),
      m_leader(estate.team().leader()),
      m_ways{&m_catalog},
      m_booksByRecipe(m_catalog.recipes().size())
{
    for (const ItemIndex item : m_catalog.items().indices())
        m_ways.goods.add({Good::Kind::Item, number(item)});
    for (const BookIndex book : m_catalog.books().indices()) {
        for (const RecipeIndex recipe : m_catalog[book].recipes)
            m_booksByRecipe[recipe].push_back(book);
    }
    for (const ScriptLine& line : setting.script) {
        if (line.command.verb == Verb::Unlock && line.command.hasRecipe)
            m_isTaughtByScript[line.command.request.recipe] = true;
    }
}

Ways WaysBuilder::build() &&
{
    for (const CompiledAction* action : m_catalog.actions())
        addAction(*action);
    for (const BookIndex book : m_catalog.earnedBooks())
        addLearning(book);
    for (const CompiledGoal& goal : m_estate.team().goals)
        m_ways.goals.push_back(gateOfGoal(goal));
    for (const ScriptLine& line : m_setting.script)
        foresee(line.command);
    foreseeMachines();
    return std::move(*this).keepRelevant();
}

GoodIndex WaysBuilder::good(const Good& description)
{
    const auto [entry, isNew] = m_goods.try_emplace(description, m_ways.goods.next());
    if (isNew)
        m_ways.goods.add(description);
    return entry->second;
}

void WaysBuilder::add(Way way)
{
    for (const GoodAmount brought : way.brings) {
        addTo(way.net, brought);
        if (!way.perishable && m_ways.isItem(brought.good) && m_catalog[ItemIndex{number(brought.good)}].shelfLife)
            way.perishable = brought.good;
    }
    way.isRationed =
        way.kind != Way::Kind::Wait && way.action && way.action->allowance && way.action->allowance->returnsAfter;
    for (const Input& input : way.inputs) {
        if (input.role == Input::Role::Used || input.role == Input::Role::Fuel)
            addTo(way.net, {input.good, -input.once});
        else
            way.gates.push_back({input.good, input.once});
    }
    std::erase_if(way.net, [](GoodAmount entry) { return std::abs(entry.amount) < 1e-12; });
    for (Input& input : way.inputs)
        input.spent = std::clamp(-way.netOf(input.good), 0.0, input.once);
    rules::sortUnique(way.gates);
    if (std::ranges::any_of(way.net, [](GoodAmount entry) { return entry.amount > 0; }))
        m_ways.all.add(std::move(way));
}

Ways WaysBuilder::keepRelevant() &&
{
    Table<WayIndex, Way> found = std::exchange(m_ways.all, {});
    Table<GoodIndex, std::vector<WayIndex>> makers(m_ways.goods.size());
    const auto indexMakers = [](Table<GoodIndex, std::vector<WayIndex>>& index, const Table<WayIndex, Way>& ways) {
        for (const WayIndex way : ways.indices()) {
            for (const auto [good, amount] : ways[way].net) {
                if (amount > 0)
                    index[good].push_back(way);
            }
        }
    };
    indexMakers(makers, found);
    std::vector<GoodIndex> wanted;
    std::ranges::transform(m_ways.goals, std::back_inserter(wanted), &GoodAmount::good);
    for (const Member& member : m_estate.team().members) {
        for (const CompiledNeed& need : member.needs)
            std::ranges::transform(need.items, std::back_inserter(wanted), goodOf);
    }
    Table<WayIndex, char> isKept(found.size());
    for (std::size_t next = 0; next < wanted.size(); ++next) {
        for (const WayIndex way : std::exchange(makers[wanted[next]], {})) {
            if (std::exchange(isKept[way], 1) != 0)
                continue;
            std::ranges::transform(found[way].inputs, std::back_inserter(wanted), &Input::good);
            std::ranges::transform(found[way].gates, std::back_inserter(wanted), &GoodAmount::good);
        }
    }
    for (const WayIndex index : found.indices()) {
        if (isKept[index] == 0)
            continue;
        const Way& way = found[index];
        if (way.action && way.kind != Way::Kind::Wait && !m_ways.byAction.get(way.action->index))
            m_ways.byAction[way.action->index] = m_ways.all.next();
        m_ways.all.add(std::move(found[index]));
    }
    m_ways.makers = Table<GoodIndex, std::vector<WayIndex>>(m_ways.goods.size());
    indexMakers(m_ways.makers, m_ways.all);
    return std::move(m_ways);
}

void WaysBuilder::addAction(const CompiledAction& action)
{
    const std::optional<Way::Kind> kind = kindOfWay(action.kind);
    if (!kind)
        return;
    Way draft{*kind, &action, action.record, ifAnyConcernAreas(action.conditions)};
    if (action.allowance)
        draft.inputs.push_back({.good = allowanceOf(action), .once = 1});
    if (!action.isCrafted()) {
        for (Way& way : gated({draft}, action.conditions))
            addAt(std::move(way), {});
        return;
    }
    if (const std::optional<GoodAmount> gate = gateOfRecipe(action.recipe()))
        draft.gates.push_back(*gate);
    if (m_world.setup()[m_leader.crafter].isLockedOut)
        draft.gates.push_back({lack("access to what it takes from or delivers to"), 1});
    const std::vector<rules::Workplace> workplaces = workplacesFor(action);
    if (workplaces.empty())
        draft.gates.push_back({lack("a station for " + m_catalog.displayName(action.recipe())), 1});
    for (const Way& way : gated({draft}, action.conditions)) {
        for (const rules::Workplace at : workplaces.empty() ? std::vector<rules::Workplace>(1) : workplaces) {
            for (const SkillLevel level : levelsFor(action))
                addAt(way, {at, level});
        }
    }
}

/// Leaves out the stations and tiers that are no better than hands, or than the tier below. The rules would let a kiln
/// twist twine by itself, but no game means that, so machines get only the recipes that need a station or have a
/// condition on it.
std::vector<rules::Workplace> WaysBuilder::workplacesFor(const CompiledAction& action) const
{
    const std::vector<rules::Workplace> all = rules::workplacesOf(m_catalog, action);
    const bool worksByHand = !all.empty() && !all.front().station;
    const bool namesStations =
        std::ranges::any_of(action.conditions, [](const auto& condition) { return condition.written->testsStation(); });
    std::vector<rules::Workplace> worthwhile;
    for (const rules::Workplace at : all) {
        const bool hasLower = !worthwhile.empty() && at.station && worthwhile.back().station == at.station;
        const rules::Workplace rival = hasLower ? worthwhile.back() : rules::Workplace();
        const bool takesTime = action.stageEnds.back().value > 0;
        if (at.station && worksByHand && !namesStations && m_catalog[*at.station].written->unattended)
            continue;
        if (!at.station || (!hasLower && (!worksByHand || (takesTime && m_catalog[*at.station].written->unattended))) ||
            (takesTime && rules::speedAt(m_catalog, at) > rules::speedAt(m_catalog, rival)) ||
            (action.qualityScalesCounts() && rules::qualityAt(m_catalog, at) > rules::qualityAt(m_catalog, rival)))
            worthwhile.push_back(at);
    }
    return worthwhile;
}

/// The levels at which its check is worth planning with: today's, the first that can succeed, and the best.
std::vector<SkillLevel> WaysBuilder::levelsFor(const CompiledAction& action) const
{
    if (!action.check || !action.checkSkill)
        return {SkillLevel()};
    const SkillLevel now = m_world[m_leader.crafter].character.skills.level(*action.checkSkill);
    const SkillLevel top{std::ssize(m_catalog.settings().skillLevels)};
    std::vector levels{now};
    for (const SkillLevel level : {action.check->lowestToSucceed(), std::min(top, action.check->lowestToBeSure())}) {
        if (level > levels.back() && level <= top)
            levels.push_back(level);
    }
    return levels;
}

void WaysBuilder::addAt(Way draft, rules::Circumstances circumstances)
{
    const CompiledAction& action = *draft.action;
    if (action.checkSkill && circumstances.level > m_world[m_leader.crafter].character.skills.level(*action.checkSkill))
        draft.gates.push_back(gateOfLevel(*action.checkSkill, circumstances.level));
    const rules::Workplace at = circumstances.at;
    if (at.station) {
        draft.site = siteFor(*at.station, draft.where);
        draft.tier = at.tier;
        draft.stations = standing(*draft.site, at.tier);
        draft.gates.push_back({*draft.stations, 1});
    }
    if (draft.kind == Way::Kind::Wait)
        draft.worker = Worker::Nobody;
    else if (action.kind == ActionKind::Craft && at.station && m_catalog[*at.station].written->unattended)
        draft.worker = Worker::Station;
    else if (action.kind == ActionKind::Craft && m_catalog.settings().craftInBackground)
        draft.worker = Worker::OwnQueue;
    locate(draft);
    Drafts drafts{std::move(draft)};
    for (const rules::Line line : action.needs.lines)
        drafts = fill(drafts, action, line);
    for (Way& way : drafts)
        finish(std::move(way), circumstances);
}

WaysBuilder::Drafts WaysBuilder::fill(const Drafts& drafts, const CompiledAction& action, rules::Line line)
{
    std::vector<Input> choices;
    for (const rules::OptionIndex index : line.options()) {
        const rules::Option& option = action.needs.options[index];
        const auto choose = [&](GoodIndex chosen) {
            choices.push_back(
                {chosen, option.tool ? Input::Role::Tool : Input::Role::Used, option.amount().value, 0, index});
        };
        const bool mattersWhich =
            option.tool || option.keepOnSuccess || option.keepOnFailure || action.qualityScalesCounts();
        if (option.items.empty())
            choose(lack(rules::describe(m_catalog, option)));
        else if (option.items.size() > 1 && !mattersWhich)
            choose(anyItemOf(option));
        else
            std::ranges::for_each(option.items, choose, goodOf);
    }
    Drafts filled;
    // Diagonally, so that a list that is cut short still has every choice.
    for (std::size_t shift = 0; shift < std::min(drafts.size(), choices.size()) && filled.size() < mostDrafts;
         ++shift) {
        for (std::size_t step = 0; step < std::max(drafts.size(), choices.size()); ++step) {
            const bool shiftsChoice = choices.size() <= drafts.size();
            filled.push_back(drafts[(step + (shiftsChoice ? 0 : shift)) % drafts.size()]);
            filled.back().inputs.push_back(choices[(step + (shiftsChoice ? shift : 0)) % choices.size()]);
        }
    }
    return filled;
}

GoodIndex WaysBuilder::anyItemOf(const rules::Option& option)
{
    const std::size_t known = m_ways.goods.size();
    const GoodIndex any = good(
        {Good::Kind::AnyItem, number(option.items.front()), option.items.size(), rules::describe(m_catalog, option)});
    for (const ItemIndex item : m_ways.goods.size() > known ? option.items : rules::ItemSet()) {
        add({.kind = Way::Kind::Assign,
             .inputs = {{.good = goodOf(item), .once = 1}},
             .brings = {{any, 1}},
             .worker = Worker::Nobody,
             .isOfWholeUnits = m_catalog[item].grain == rules::Grain::Whole});
    }
    return any;
}

void WaysBuilder::finish(Way way, rules::Circumstances circumstances)
{
    const CompiledAction& action = *way.action;
    std::vector<rules::Filling> fillings;
    for (const Input& input : way.inputs) {
        if (input.option && m_ways.isItem(input.good))
            fillings.push_back({&action.needs.options[*input.option], ItemIndex{number(input.good)}});
    }
    for (const auto [item, amount] : rules::meanOutputs(m_catalog, action, circumstances, fillings))
        addTo(way.brings, {goodOf(item), amount});
    for (const auto& [option, item, rating] : fillings) {
        const double worn = rules::wornShare(m_catalog, *option, item).value;
        const double kept = option->amount().value - rules::meanSpent(action, *option, circumstances.level).value;
        addTo(way.brings, {goodOf(item), option->tool ? -worn : kept});
        if (worn <= 0)
            continue;
        if (const std::optional<ItemIndex> remains = m_catalog[item].breaksInto)
            addTo(way.brings, {goodOf(*remains), worn});
        const auto known = std::ranges::find(m_ways.wearing, item, [](const auto& entry) { return entry.first; });
        if (known == m_ways.wearing.end())
            m_ways.wearing.emplace_back(item, option);
        else if (option->wear > known->second->wear)
            known->second = option;
    }
    for (const auto& [skill, experience] : action.grants)
        addTo(way.brings, {good({Good::Kind::Experience, number(skill)}), experience.value});
    const Probability success = rules::oddsOf(action, CheckResult::Success, circumstances.level);
    for (const BookIndex book : action.teaches)
        addTo(way.brings, {good({Good::Kind::Book, number(book)}), success.value});
    if (action.check && success.value <= 0 && levelsFor(action).size() == 1) {
        Way hopeless = way;
        hopeless.gates = {{lack("a check for " + action.record->displayName() + " that a roll can pass"), 1}};
        hopeless.inputs.clear();
        hopeless.brings.clear();
        for (const rules::CompiledOutput& output : action.outputs)
            addTo(hopeless.brings, {goodOf(output.item), 1});
        add(std::move(hopeless));
    }
    const auto isRolled = [](const rules::CompiledOutput& output) {
        return output.chance.value < 1 || output.least != output.most;
    };
    const auto mayComeBack = [&](const rules::CompiledOutput& output) {
        return isRolled(output) && std::ranges::count(way.inputs, goodOf(output.item), &Input::good) > 0;
    };
    way.isGamble = success.value < 1 || std::ranges::any_of(action.outputs, mayComeBack) ||
                   action.qualityScalesCounts() || (!action.outputs.empty() && isRolled(action.outputs.front()));
    if (way.isGamble && !action.outputs.empty()) {
        const rules::CompiledOutput& main = action.outputs.front();
        way.sureShare =
            success.value * main.chance.value * main.mean.value / m_catalog.amountOf(main.item, main.most).value;
    }
    way.sureShare = action.qualityScalesCounts() || (way.isGamble && action.outputs.empty()) ? 0 : way.sureShare;
    way.takes = rules::durationAt(m_catalog, action, circumstances.at, fillings);
    if (way.kind == Way::Kind::Harvest)
        way.takes.value /= m_leader.written->pace.value;
    if (way.kind == Way::Kind::Wait)
        way.notBefore = std::exchange(way.takes, {});
    const auto bundle = static_cast<double>(way.bundle.value);
    way.takes.value *= bundle;
    for (GoodAmount& brought : way.brings)
        brought.amount *= bundle;
    for (Input& input : way.inputs)
        input.once *= input.role == Input::Role::Used ? bundle : 1;
    addWithFuel(std::move(way), circumstances.at);
}

void WaysBuilder::addWithFuel(Way way, rules::Workplace at)
{
    const Energy energy = rules::energyFor(m_catalog, at, way.takes);
    if (!at.station || energy.value <= 0) {
        add(std::move(way));
        return;
    }
    const rules::CompiledStation& station = m_catalog[*at.station];
    const auto isFed = [&](OwnerIndex placement) {
        return !m_world.setup()[placement].takesFrom.empty() && m_estate.spareEnergy(placement) >= energy;
    };
    if (station.fuels.empty())
        way.gates.push_back({lack("fuel for the " + station.written->displayName()), 1});
    if (station.fuels.empty() || std::ranges::any_of(m_estate.placementsOf(*at.station), isFed))
        add(way);
    for (const ItemIndex fuel : station.fuels) {
        Way fuelled = way;
        fuelled.inputs.push_back(
            {goodOf(fuel), Input::Role::Fuel, energy.value / rules::toEnergy(m_catalog[fuel].fuel).value});
        add(std::move(fuelled));
    }
}

SiteIndex WaysBuilder::siteFor(StationIndex station, const rules::Conditions* where)
{
    const std::span placements = m_estate.placementsOf(station);
    const auto isRight = [&](OwnerIndex placement) { return m_estate.belongsTo({station, where}, placement); };
    if (!placements.empty() && !isBuildable(m_catalog, station) && std::ranges::all_of(placements, isRight))
        where = nullptr;
    std::string demands;
    for (const rules::CompiledCondition& condition :
         where ? std::span(*where) : std::span<const rules::CompiledCondition>())
        demands += concernsAreas(condition) ? rules::demandOf(m_catalog, condition) + ';' : "";
    const auto [entry, isNew] = m_sites.try_emplace({station, demands}, m_ways.sites.next());
    if (isNew)
        addRaising(m_ways.sites.add({station, where}));
    return entry->second;
}

void WaysBuilder::addRaising(SiteIndex index)
{
    const Site site = m_ways.sites[index];
    const rules::CompiledStation& station = m_catalog[site.station];
    const std::span placements = m_estate.placementsOf(site.station);
    const auto plot = std::ranges::find_if(placements, [&](OwnerIndex placement) {
        return !m_world[placement].placed && !m_world[placement].isRemoved() && m_estate.belongsTo(site, placement);
    });
    for (std::size_t tier = isBuildable(m_catalog, site.station) ? 0 : 1; tier < station.tiers.size(); ++tier) {
        Way way{Way::Kind::Raise, station.tiers[tier].raising, station.written, site.where, index, tier};
        for (const auto [item, count] : station.tiers[tier].cost)
            way.inputs.push_back({.good = goodOf(item), .once = m_catalog.amountOf(item, count).value});
        if (tier > 0)
            way.inputs.push_back({.good = upgradable(index, tier - 1), .once = 1});
        // A plot keeps the tier that the scenario gives it.
        const std::size_t reached = tier == 0 && plot != placements.end() ? m_world[*plot].tier : tier;
        for (const SiteIndex raised : std::set{index, siteFor(site.station, nullptr)}) {
            for (std::size_t each = tier; each <= reached; ++each)
                way.brings.push_back({standing(raised, each), 1});
        }
        way.brings.push_back({upgradable(index, reached), 1});
        locate(way);
        Drafts drafts{std::move(way)};
        for (const rules::CompiledCondition& condition :
             site.where ? std::span(*site.where) : std::span<const rules::CompiledCondition>()) {
            if (condition.type == ConditionType::InArea)
                drafts = gated(std::move(drafts), condition, false, 0);
        }
        for (Way& each : drafts)
            add(std::move(each));
    }
}

void WaysBuilder::locate(Way& way)
{
    const Position here = m_world.positionOf(m_leader.crafter);
    std::optional<Position> nearest;
    const auto consider = [&](std::optional<OwnerIndex> station) {
        const std::optional<Position> spot =
            m_setting.terrain.findSpot(m_world, m_leader.crafter, {way.where, station});
        if (spot && (!nearest || rules::distance(here, *spot) < rules::distance(here, *nearest)))
            nearest = spot;
    };
    if (way.site)
        std::ranges::for_each(m_estate.placementsOf(m_ways.sites[*way.site].station), consider);
    if (!nearest)
        consider({});
    if (!nearest || nearest == here)
        return;
    const auto [entry, isNew] = m_places.try_emplace({nearest->x, nearest->y, nearest->z}, m_ways.walks.next());
    if (isNew)
        m_ways.walks.add(
            {rules::distance(here, *nearest).value / m_leader.written->walkSpeed.value / m_leader.written->pace.value});
    way.place = entry->second;
}

} // namespace craftwright::simulation
