#include "engine/simulation/readings.h"

#include "engine/rules/crafting/queue.h"

namespace craftwright::simulation {
namespace {

constexpr std::array<std::pair<MetricKind, Flow>, 15> flowMetrics{{{MetricKind::Produced, Flow::Produced},
                                                                   {MetricKind::Consumed, Flow::Consumed},
                                                                   {MetricKind::Given, Flow::Given},
                                                                   {MetricKind::Gathered, Flow::Gathered},
                                                                   {MetricKind::PickedUp, Flow::PickedUp},
                                                                   {MetricKind::Taken, Flow::Taken},
                                                                   {MetricKind::Unmet, Flow::Unmet},
                                                                   {MetricKind::Dropped, Flow::Dropped},
                                                                   {MetricKind::Broken, Flow::Broken},
                                                                   {MetricKind::Spoiled, Flow::Spoiled},
                                                                   {MetricKind::Bought, Flow::Bought},
                                                                   {MetricKind::Sold, Flow::Sold},
                                                                   {MetricKind::Spent, Flow::Spent},
                                                                   {MetricKind::Earned, Flow::Earned},
                                                                   {MetricKind::Burnt, Flow::Burnt}}};

void add(Readings& readings, MetricKey key, double value)
{
    if (value != 0 || absenceOf(key.kind) != Absence::Zero)
        readings.push_back({std::move(key), value});
}

double statIn(const Stats& stats, const StatName& stat)
{
    const double* value = stats.find(stat);
    return value ? *value : 0;
}

void readItem(const Catalog& catalog, ItemIndex item, const rules::ItemAccount& account, const rules::ItemAccount& warm,
              Readings& readings)
{
    for (const auto& [kind, flow] : flowMetrics)
        add(readings, {.kind = kind, .item = item}, catalog.amountOf(item, account[flow] - warm[flow]).value);
    if (account.firstProduced)
        add(readings, {.kind = MetricKind::First, .item = item}, rules::toSeconds(*account.firstProduced).value);

    const double produced = catalog.amountOf(item, account[Flow::Produced] - warm[Flow::Produced]).value;
    if (produced == 0)
        return;
    Stats means = catalog[item].inherited.stats;
    for (const auto& [stat, offset] : account.statOffsets)
        means[stat] += (offset - statIn(warm.statOffsets, stat)) / produced;
    for (const auto& [stat, mean] : means)
        add(readings, {.kind = MetricKind::Stat, .item = item, .stat = foldCase(stat.text())}, mean);
}

void readStock(const Run& run, OwnerIndex owner, Readings& readings)
{
    const World& world = run.world();
    const rules::OwnerSetup& setup = world.setup()[owner];
    IndexMap<ItemIndex, Units> stock;
    const auto count = [&](ItemIndex item, Units units) { stock[item] += units; };
    world[setup.inventory].forEachCount(count);
    if (setup.outputInventory != setup.inventory)
        world[setup.outputInventory].forEachCount(count);
    for (const auto& [item, units] : stock)
        add(readings, {MetricKind::Stock, run.commonIndexOf(owner), item}, world.catalog().amountOf(item, units).value);
}

void readHeld(const World& world, Readings& readings)
{
    IndexMap<ItemIndex, Units> held;
    for (const OwnerIndex owner : world.setup().owners().indices()) {
        rules::forEachHeld(world, owner, [&](const rules::Lot& lot) {
            held[lot.item] += lot.count;
            rules::forEachAttached(world.catalog(), lot, [&](ItemIndex item, Units count) { held[item] += count; });
        });
    }
    for (const auto& [item, units] : held)
        add(readings, {.kind = MetricKind::Held, .item = item}, world.catalog().amountOf(item, units).value);
}

void readMeter(const Run& run, OwnerIndex owner, Time measured, Readings& readings)
{
    const OwnerIndex common = run.commonIndexOf(owner);
    const Meter::Totals totals = run.meterOf(owner).totalsAt(run.world().now());
    add(readings, {MetricKind::Refused, common}, static_cast<double>(totals.refused));
    if (totals.completed > 0)
        add(readings, {MetricKind::JobTime, common}, totals.inJobs / static_cast<double>(totals.completed) / 1e6);
    const auto span = static_cast<double>(measured.count());
    const double copies = run.world().setup()[owner].copies;
    if (span <= 0 || copies == 0)
        return;
    add(readings, {MetricKind::Busy, common}, totals.running / span / copies);
    add(readings, {MetricKind::Starved, common}, totals.starved / span / copies);
    add(readings, {MetricKind::Blocked, common}, totals.blocked / span / copies);
    add(readings, {MetricKind::Gathering, common}, totals.gathering / span);
    add(readings, {MetricKind::Walking, common}, totals.walking / span);
    add(readings, {MetricKind::QueueLength, common}, totals.queued / span);
}

/// Of several goals for one subject, the last counts.
void readGoals(const TeamPlay& play, Readings& readings)
{
    const std::vector<CompiledGoal>& goals = play.team().goals;
    for (std::size_t goal = 0; goal < play.goalTimes().size(); ++goal) {
        const std::string& subject = goals[goal].subject;
        if (std::ranges::count(std::span(goals).subspan(goal + 1), subject, &CompiledGoal::subject) > 0)
            continue;
        const Time time = play.goalTimes()[goal];
        for (const Member& member : play.team().members) {
            add(readings, {.kind = MetricKind::Goal, .owner = member.crafter, .stat = subject},
                rules::toSeconds(time).value);
            add(readings, {.kind = MetricKind::Played, .owner = member.crafter, .stat = subject},
                rules::toSeconds(member.clock.playedBy(time)).value);
        }
    }
}

/// The stations of one kind that players have built are one owner, as if they were its copies.
void joinBuiltStations(const Run& run, Readings& readings)
{
    const rules::WorldSetup& setup = run.world().setup();
    IndexMap<OwnerIndex, double> counts;
    for (const OwnerIndex owner : setup.owners().indices()) {
        if (setup[owner].isBuildSite)
            ++counts[run.commonIndexOf(owner)];
    }
    if (std::ranges::all_of(counts, [](const auto& entry) { return entry.second == 1; }))
        return;
    std::map<MetricKey, std::pair<double, double>> sums;
    std::erase_if(readings, [&](const Reading& reading) {
        const bool isJoined =
            metricInfo(reading.key.kind).arguments.front() == TextRole::Owner && counts.get(reading.key.owner) > 1;
        if (isJoined) {
            sums[reading.key].first += reading.value;
            ++sums[reading.key].second;
        }
        return isJoined;
    });
    for (const auto& [key, sum] : sums) {
        const bool isShare = metricInfo(key.kind).unit == MetricUnit::Share;
        readings.push_back({key, sum.first / (isShare                           ? counts[key.owner]
                                              : key.kind == MetricKind::JobTime ? sum.second
                                                                                : 1)});
    }
}

std::string spellingOfStat(const Catalog& catalog, const MetricKey& key)
{
    const auto spellingIn = [&](const auto& stats) -> const StatName* {
        for (const auto& [stat, value] : stats) {
            if (equalIgnoringCase(stat.text(), key.stat))
                return &stat;
        }
        return nullptr;
    };
    const rules::InheritedFields& item = catalog[key.item].inherited;
    const StatName* found = spellingIn(item.stats);
    found = found ? found : spellingIn(item.randomStats);
    for (const rules::CompiledRecipe& recipe : catalog.recipes()) {
        if (found)
            break;
        for (const rules::Option& option : recipe.needs.options)
            found = found ? found : spellingIn(option.stats);
    }
    return found ? found->text() : key.stat;
}

} // namespace

Metric metricOf(const CompiledScenario& compiled, const MetricKey& key)
{
    Metric metric{key.kind};
    for (const TextRole role : metricInfo(key.kind).arguments) {
        if (role == TextRole::Owner)
            metric.arguments.push_back(compiled.idOfCommon(key.owner).text());
        else if (isOfGoal(key.kind))
            metric.arguments.push_back(key.stat);
        else if (role == TextRole::Item)
            metric.arguments.push_back(compiled.catalog[key.item].written->id.text());
        else if (role == TextRole::Recipe)
            metric.arguments.push_back(compiled.catalog[key.recipe].written->id.text());
        else
            metric.arguments.push_back(spellingOfStat(compiled.catalog, key));
    }
    return metric;
}

Absence absenceOf(MetricKind kind)
{
    if (isMoment(kind))
        return Absence::Never;
    return kind == MetricKind::Stat || kind == MetricKind::JobTime ? Absence::Undefined : Absence::Zero;
}

void readMetrics(const Run& run, const rules::Ledger& warm, Time warmup, Readings& readings)
{
    const World& world = run.world();
    for (const auto& [item, account] : world.ledger().items)
        readItem(world.catalog(), item, account, warm.items.get(item), readings);
    for (const auto& [recipe, rounds] : world.ledger().rounds) {
        add(readings, {.kind = MetricKind::Rounds, .recipe = recipe},
            static_cast<double>((rounds - warm.rounds.get(recipe)).value));
    }
    readHeld(world, readings);
    for (const OwnerIndex owner : world.setup().owners().indices()) {
        readStock(run, owner, readings);
        readMeter(run, owner, world.now() - warmup, readings);
    }
    joinBuiltStations(run, readings);
    for (const TeamPlay& team : run.teams())
        readGoals(team, readings);
}

void SeriesReader::read(const Run& run, Readings& readings)
{
    const World& world = run.world();
    const Time passed = world.now() - m_last;
    for (const OwnerIndex owner : world.setup().owners().indices()) {
        readStock(run, owner, readings);
        const double queued = run.meterOf(owner).everQueued();
        const double added = queued - std::exchange(m_queued[owner], queued);
        add(readings, {MetricKind::QueueLength, run.commonIndexOf(owner)},
            passed > Time() ? added / static_cast<double>(passed.count())
                            : static_cast<double>(world[owner].load.jobs));
    }
    joinBuiltStations(run, readings);
    // What is made at time 0 belongs to the first interval.
    if (passed == Time())
        return;
    const Catalog& catalog = world.catalog();
    for (const auto& [item, account] : world.ledger().items) {
        const bool isCurrency = std::ranges::count(catalog.vendors(), item, &rules::CompiledVendor::currency) > 0;
        for (const auto& [kind, flow] : std::span(flowMetrics).first(isCurrency ? flowMetrics.size() : 1)) {
            const Units moved = account[flow] - std::exchange(m_flows[item][flow], account[flow]);
            add(readings, {.kind = kind, .item = item},
                catalog.amountOf(item, moved).value / rules::toSeconds(passed).value);
        }
    }
    m_last = world.now();
}

} // namespace craftwright::simulation
