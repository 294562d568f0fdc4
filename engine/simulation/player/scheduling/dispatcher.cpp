#include "engine/simulation/player/scheduling/dispatcher.h"

#include "engine/rules/actions/expectation.h"
#include "engine/rules/crafting/queue.h"
#include "engine/rules/world/conditions.h"
#include "engine/rules/world/knowledge.h"

namespace craftwright::simulation {
namespace {

bool isFull(const World& world, OwnerIndex owner)
{
    const std::int64_t limit = world.setup()[owner].maxQueue.value;
    return limit > 0 && std::cmp_greater_equal(world[rules::nextQueueOf(world, owner)].jobs.size(), limit);
}

bool sharesWorker(const Way& a, const Way& b)
{
    return a.worker == b.worker && (a.worker == Worker::OwnQueue || a.site == b.site);
}

} // namespace

std::vector<Wanted> wantedFor(const Scene& scene, const Docket& docket, const Offer& offer, double rounds)
{
    const Ways& ways = docket.ways();
    const Catalog& catalog = *ways.catalog;
    const Way& way = ways[offer.task->way];
    std::vector<Wanted> wanted;
    const auto want = [&](GoodIndex good, double amount, bool isCarried) {
        const ItemIndex item{number(good)};
        const double whole = catalog[item].grain == rules::Grain::Whole ? std::ceil(amount - slack) : amount;
        const Units count =
            catalog.unitsOf(item, {std::min(whole, docket.holdings().held[good])}, rules::Rounding::Asked);
        const auto same = std::ranges::find(wanted, item, &Wanted::item);
        if (same != wanted.end())
            *same = {item, same->count + count, same->isCarried || isCarried};
        else if (count)
            wanted.push_back({item, count, isCarried});
    };
    for (const Input& input : way.inputs) {
        if (input.role == Input::Role::Fuel) {
            const double each = rules::toEnergy(catalog[ItemIndex{number(input.good)}].fuel).value;
            const double lit =
                offer.berths.size() <= 1 && offer.station ? scene.estate.spareEnergy(*offer.station).value / each : 0;
            const double stations = std::min(rounds, static_cast<double>(offer.berths.size()));
            want(input.good, std::ceil(std::max(0.0, input.once * rounds - lit - slack)) + std::max(0.0, stations - 1),
                 true);
        } else if (ways.isItem(input.good)) {
            want(input.good, input.once * (input.role == Input::Role::Used ? rounds : 1),
                 input.role == Input::Role::Carried);
        } else if (ways[input.good].kind == Good::Kind::AnyItem) {
            double left = input.once * rounds;
            for (const Task& task : offer.stage->tasks) {
                const Way& assign = ways[task.way];
                if (assign.kind != Way::Kind::Assign || assign.brings.front().good != input.good || left <= slack)
                    continue;
                const double part = std::min({left, task.rounds, docket.holdings().held[assign.inputs.front().good]});
                want(assign.inputs.front().good, part, false);
                left -= part;
            }
        }
    }
    return wanted;
}

std::optional<Offer> Dispatcher::next(rules::Maybe<WayIndex> errand, rules::Maybe<PlaceIndex> place)
{
    const Habits& habits = m_docket.strategy().tactics.habits;
    for (std::size_t urgency = 0; const OpenStage* stage = m_docket.at(urgency); ++urgency) {
        if (stage->isAhead && !habits.worksAhead)
            break;
        std::optional<Candidate> best = bestOf(urgency, errand, Scope::All);
        if (!best)
            continue;
        const bool mayWait = best->rank != Rank::AtOnce && habits.worksAhead && !stage->isUpkeep;
        std::optional<Candidate> extra = mayWait ? forIdleMachines(urgency) : std::nullopt;
        if (!extra && mayWait && place && best->rank == Rank::Away && !m_world[m_scene.own()].isLimited())
            extra = beforeLeaving(urgency, *place);
        return std::move(extra ? extra->offer : best->offer);
    }
    return std::nullopt;
}

/// A quick look, which spares fitting a stage that has nothing to offer.
bool Dispatcher::mayBeReady(const Way& way) const
{
    const Goods& held = m_docket.holdings().held;
    const auto isInStock = [&](const Input& input) {
        return input.role != Input::Role::Used || !m_ways.isItem(input.good) || held[input.good] >= input.once - slack;
    };
    return std::ranges::all_of(way.inputs, isInStock) && m_docket.areGatesOpen(way);
}

/// Work of a later stage, for machines at hand that have nothing to do.
std::optional<Dispatcher::Candidate> Dispatcher::forIdleMachines(std::size_t urgency)
{
    const auto isIdle = [this](OwnerIndex machine) {
        return m_world[machine].placed && !m_world[machine].idleQueues.empty();
    };
    if (std::ranges::none_of(m_scene.estate.machines(), isIdle))
        return std::nullopt;
    const auto awaitsMachine = [&](const Task& task) {
        const Way& way = m_ways[task.way];
        return task.rounds > 0 && way.worker == Worker::Station && m_docket.holdings().held[*way.stations] > 0 &&
               std::ranges::any_of(m_scene.estate.placementsOf(m_ways.sites[*way.site].station), isIdle);
    };
    const bool mayFeed = m_docket.strategy().tactics.habits.startsMachinesEarly;
    for (std::size_t later = urgency + 1; const OpenStage* stage = m_docket.peek(later); ++later) {
        const auto couldRun = [&](const Task& task) {
            return awaitsMachine(task) &&
                   (mayFeed ? !isNeededSooner(later, m_ways[task.way]) : mayBeReady(m_ways[task.way]));
        };
        if (std::ranges::none_of(stage->tasks, couldRun))
            continue;
        if (std::optional<Candidate> extra = bestOf(later, {}, mayFeed ? Scope::Feeding : Scope::MachinesAtHand))
            return extra;
    }
    return std::nullopt;
}

/// Work of a later stage towards the same goal, which would otherwise take another walk to this place.
std::optional<Dispatcher::Candidate> Dispatcher::beforeLeaving(std::size_t urgency, PlaceIndex place)
{
    const auto isDoneHere = [&](const Task& task) {
        return task.rounds > 0 && m_ways[task.way].place == rules::Maybe(place) && mayBeReady(m_ways[task.way]);
    };
    const std::size_t goal = m_docket.peek(urgency)->stage->goal;
    for (std::size_t later = urgency + 1; m_docket.peek(later) && m_docket.peek(later)->stage->goal == goal; ++later) {
        if (std::ranges::none_of(m_docket.peek(later)->tasks, isDoneHere))
            continue;
        if (std::optional<Candidate> extra = bestOf(later, {}, Scope::ThisSpot))
            return extra;
    }
    return std::nullopt;
}

Dispatcher::Temper Dispatcher::temperOf(const OpenStage& stage) const
{
    Temper temper{.isStepwise = m_world[m_scene.own()].isLimited()};
    for (const Task& task : stage.tasks) {
        const Way& way = m_ways[task.way];
        if (task.rounds <= 0)
            continue;
        temper.hasMachineWork |= way.worker == Worker::Station || way.worker == Worker::OwnQueue;
        temper.isRationed |= way.awaitsRefill();
        temper.isStepwise |=
            (way.isGamble && !way.place && !way.inputs.empty()) || (way.kind == Way::Kind::Raise && task.rounds > 1);
    }
    temper.hasMachineWork |= temper.isRationed;
    temper.isStepwise |= temper.hasMachineWork;
    return temper;
}

std::optional<Dispatcher::Candidate> Dispatcher::bestOf(std::size_t urgency, rules::Maybe<WayIndex> errand, Scope scope)
{
    const bool onlyThisSpot = scope == Scope::ThisSpot;
    const OpenStage& stage = *m_docket.at(urgency);
    Temper temper = temperOf(stage);
    temper.fillsWait = stage.isAhead && (!onlyThisSpot || !m_scene.estate.machines().empty());
    // Where it lingers, it does all that there is to do anyway.
    temper.isStepwise &= !onlyThisSpot || temper.fillsWait;
    const auto comesFirst = [](const Candidate& a, const Candidate& b) {
        return std::tie(a.rank, a.order) < std::tie(b.rank, b.order);
    };
    std::optional<Candidate> best;
    std::vector<Candidate> away;
    for (std::size_t task = 0; task < stage.tasks.size(); ++task) {
        const WayIndex index = stage.tasks[task].way;
        const Way& way = m_ways[index];
        if (stage.ready[task] < 1 || std::ranges::count(m_passedOver, index) > 0 || !mayDo(stage, way) ||
            (onlyThisSpot && !way.place) || (scope == Scope::MachinesAtHand && way.worker != Worker::Station) ||
            (scope == Scope::Feeding && !stage.tasks[task].feeds && way.worker != Worker::Station) ||
            (scope != Scope::All && way.perishable))
            continue;
        // Past a candidate that takes no time, only one that is further behind matters.
        if (best && best->rank == Rank::AtOnce &&
            -stage.tasks[task].rounds / stage.tasks[task].planned >= best->order[2])
            continue;
        std::optional<Candidate> candidate = consider(urgency, task, temper);
        if (candidate && candidate->rank != Rank::AtOnce && errand == rules::Maybe(index))
            candidate->rank = Rank::Errand;
        if (candidate && candidate->rank == Rank::Away)
            away.push_back(std::move(*candidate));
        else if (candidate && (!best || comesFirst(*candidate, *best)))
            best = std::move(candidate);
    }
    for (Candidate& candidate :
         scope == Scope::All || scope == Scope::Feeding ? std::span(away) : std::span<Candidate>()) {
        const bool isPressing =
            !candidate.offer.berths.empty() || (temper.isRationed && m_ways[candidate.offer.task->way].isRationed);
        const bool mayMatter = !best || best->rank > Rank::Here || (best->rank > Rank::Errand && isPressing);
        if (mayMatter && weighWalk(candidate, temper) && (!best || comesFirst(candidate, *best)))
            best = std::move(candidate);
    }
    return best;
}

/// The leader trains and researches, since only what it knows counts for the team.
bool Dispatcher::mayDo(const OpenStage& stage, const Way& way) const
{
    const OwnerIndex who = m_scene.member.crafter;
    const bool isLeader = who == m_scene.estate.team().leader().crafter;
    const auto isLeaders = [&](GoodAmount brought) {
        const Good::Kind kind = m_ways[brought.good].kind;
        return kind == Good::Kind::Book || (kind == Good::Kind::Experience && brought.good == stage.target.good);
    };
    if (way.kind == Way::Kind::Craft && !rules::knows(m_world[who], way.action->recipe()))
        return false;
    return isLeader || std::ranges::none_of(way.brings, isLeaders);
}

std::optional<Dispatcher::Candidate> Dispatcher::consider(std::size_t urgency, std::size_t task, Temper temper)
{
    OpenStage& stage = *m_docket.at(urgency);
    Task& which = stage.tasks[task];
    const Way& way = m_ways[which.way];
    const OwnerIndex who = m_scene.member.crafter;
    Candidate candidate{{&stage, &which, stage.ready[task]}};
    Offer& offer = candidate.offer;
    if (way.kind == Way::Kind::Craft && way.worker != Worker::Station && isFull(m_world, who)) {
        m_waitsForQueue = true;
        return std::nullopt;
    }
    const bool isQueued = way.worker == Worker::OwnQueue;
    if (isQueued && m_world[who].load.jobs > 0 && (stage.isAhead || m_docket.strategy().tactics.habits.parts > 1))
        return std::nullopt;
    if (way.worker == Worker::Station ? !chooseBerths(urgency, offer, way) : !chooseStation(offer, way))
        return std::nullopt;
    if (way.worker != Worker::Station)
        offer.rounds = roundsAtOnce(offer, way, temper);
    offer.isSteady =
        !temper.isStepwise && m_scene.estate.team().members.size() == 1 && !way.isGamble && !temper.fillsWait;
    rank(candidate, temper);
    if (way.perishable && way.worker == Worker::Hands)
        keepFresh(candidate);
    return candidate;
}

/// What may spoil before its stage ends is made last, and in batches that are used within a third of its life, or
/// of the session.
void Dispatcher::keepFresh(Candidate& candidate) const
{
    Offer& offer = candidate.offer;
    const Way& way = m_ways[offer.task->way];
    const GoodIndex good = *way.perishable;
    const Time life = m_world.catalog()[ItemIndex{number(good)}].shelfLife.value_or(Time());
    const Time leaves = m_scene.member.clock.nextChange(m_world.now());
    const bool spoilsInBreak =
        m_scene.member.clock.hasBreaks() && m_scene.member.clock.nextChange(leaves) - leaves > life / 3;
    const double window = rules::toSeconds(spoilsInBreak ? std::min(life, leaves - m_world.now()) : life).value / 3;
    double perUnit = way.takes.value / std::max(slack, way.netOf(good));
    bool isUsed = offer.stage->target.good == good;
    for (const Task& task : offer.stage->tasks) {
        const Way& user = m_ways[task.way];
        if (task.rounds > 0 && user.netOf(good) < 0) {
            isUsed = true;
            perUnit = std::max(perUnit, user.worker == Worker::Hands ? -user.takes.value / user.netOf(good) : 0);
        }
    }
    if (!isUsed || way.netOf(good) <= 0 || offer.stage->stage->expected.value <= window)
        return;
    const double held = m_docket.holdings().held[good];
    const double room = (window / std::max(slack, perUnit) - held) / way.netOf(good);
    offer.isSteady = false;
    offer.rounds = std::clamp(std::floor(room), 1.0, offer.rounds);
    if (room < 1 || held <= 0)
        candidate.rank = Rank::LastResort;
}

void Dispatcher::rank(Candidate& candidate, Temper temper) const
{
    const Offer& offer = candidate.offer;
    const Task& which = *offer.task;
    const Way& way = m_ways[which.way];
    const OwnerIndex who = m_scene.member.crafter;
    const auto task = static_cast<std::size_t>(offer.task - offer.stage->tasks.data());
    const bool isWhole = offer.stage->ready[task] >= which.rounds;
    const bool isShared = m_scene.estate.team().members.size() > 1;
    const bool isRationed = temper.isRationed && way.isRationed;
    const double behind = -which.rounds / which.planned;
    const Porter porter(m_scene);
    if (!suits(m_world, who, {way.where, offer.station}, m_world.positionOf(who)) ||
        (porter.hasThingsElsewhere() && porter.nextStop(wantedFor(m_scene, m_docket, offer, 1)))) {
        candidate.rank = Rank::Away;
        candidate.order = {isWhole ? 0.0 : 1.0, which.feeds || way.worker != Worker::Hands ? 0.0 : 1.0, 0};
    } else if (way.worker != Worker::Hands || (way.takes.value <= 0 && (isWhole || temper.isStepwise || isShared))) {
        candidate.rank = Rank::AtOnce;
        candidate.order = {0, 0, behind};
    } else if (temper.isStepwise) {
        const bool goesFirst =
            !way.inputs.empty() && (way.isGamble || which.isInLoop) && way.kind != Way::Kind::Harvest;
        candidate.order = {isRationed ? -1.0 : which.feeds ? 0.0 : 1.0, goesFirst ? 0.0 : 1.0, behind};
    } else if (isShared) {
        // What the rest depends on comes first, so that nobody is left waiting at the end.
        candidate.order = {0, 0, -static_cast<double>(task)};
    } else {
        candidate.order = {way.isGamble ? 0.0 : isWhole ? 1.0 : 2.0, 0, 0};
    }
    const bool bringsItems =
        way.kind == Way::Kind::Harvest || (way.kind == Way::Kind::Trade && way.action->kind == ActionKind::Buy);
    const bool waitsForMore = way.worker == Worker::Station && !isWhole && m_docket.strategy().tactics.habits.fillsJobs;
    if (waitsForMore ||
        (bringsItems && !way.action->outputs.empty() && !porter.hasRoomFor(way.action->outputs.front())))
        candidate.rank = Rank::LastResort;
}

double Dispatcher::roundsAtOnce(const Offer& offer, const Way& way, Temper temper) const
{
    if (way.kind == Way::Kind::Raise || way.kind == Way::Kind::Learn || way.action->kind == ActionKind::BreakOff)
        return 1;
    double most = std::floor(offer.task->rounds * way.sureShare + slack);
    if (way.takes.value > 0) {
        most = std::ceil(most / static_cast<double>(m_scene.estate.team().members.size()));
        // It looks up now and then if machines or needs may want it.
        constexpr double looksInStage = 50;
        if (way.worker == Worker::OwnQueue)
            most = std::min(most, std::ceil(offer.task->planned / m_docket.strategy().tactics.habits.parts));
        else if (temper.hasMachineWork || temper.fillsWait)
            most = std::min(most, offer.stage->stage->expected.value / looksInStage / way.takes.value);
        if (way.worker == Worker::Hands && !m_scene.member.needs.empty())
            most = std::min(most, 1.0);
    }
    return std::clamp(std::floor(most + slack), 1.0, offer.rounds);
}

Seconds Dispatcher::walkTo(Position place) const
{
    return m_scene.timeToWalk(rules::distance(m_world.positionOf(m_scene.member.crafter), place));
}

/// Of the placements that suit, the one at which it would be done soonest.
bool Dispatcher::chooseStation(Offer& offer, const Way& way) const
{
    if (!way.site)
        return true;
    const Site& site = m_ways.sites[*way.site];
    const bool builds = way.kind == Way::Kind::Raise && way.tier == 0;
    double soonest = endless;
    for (const OwnerIndex placement : m_scene.estate.placementsOf(site.station)) {
        const rules::OwnerState& state = m_world[placement];
        const bool isRight = builds ? !state.placed && !state.isRemoved() && m_scene.estate.belongsTo(site, placement)
                             : way.kind == Way::Kind::Raise
                                 ? state.tier + 1 == way.tier && m_scene.estate.serves(site, 0, placement)
                                 : m_scene.estate.serves(site, way.tier, placement);
        if (!isRight)
            continue;
        const double work = offer.rounds * way.action->stageEnds.back().value / m_world.tierOf(placement).speed.value;
        if (const double time = walkTo(m_scene.edgeOf(placement)).value + work; time < soonest) {
            soonest = time;
            offer.station = placement;
        }
    }
    return builds || offer.station;
}

bool Dispatcher::isNeededSooner(std::size_t urgency, const Way& way)
{
    for (std::size_t earlier = 0; earlier < urgency; ++earlier) {
        for (const Task& task : m_docket.at(earlier)->tasks) {
            if (task.rounds > 0 && sharesWorker(m_ways[task.way], way))
                return true;
        }
    }
    return false;
}

bool Dispatcher::chooseBerths(std::size_t urgency, Offer& offer, const Way& way)
{
    const OpenStage& stage = *offer.stage;
    if (stage.isAhead && isNeededSooner(urgency, way))
        return false;
    const Site& site = m_ways.sites[*way.site];
    const double parts = m_docket.strategy().tactics.habits.parts;
    // A machine that is shared gets no more until it has nearly done what it has.
    double horizon = stage.isAhead ? 0 : endless;
    double load = 0;
    for (const Task& task : stage.tasks)
        load +=
            task.rounds > 0 && sharesWorker(m_ways[task.way], way) ? task.planned * m_ways[task.way].takes.value : 0;
    const double stations = std::max(1.0, m_docket.holdings().held[*way.stations]);
    double portion = offer.task->rounds;
    if (stage.isAhead) {
        portion = std::min(
            portion, stations * std::ceil(slack + m_docket.at(0)->stage->expected.value / (slack + way.takes.value)));
    } else if (parts > 1 && load > offer.task->planned * way.takes.value) {
        horizon = load / stations / parts / 2;
        portion = std::min(portion, std::ceil(offer.task->planned / parts));
    }
    double capacity = 0;
    double freeCapacity = 0;
    const double speed = rules::speedAt(m_world.catalog(), {site.station, way.tier}).value;
    for (const OwnerIndex placement : m_scene.estate.placementsOf(site.station)) {
        if (!m_scene.estate.serves(site, way.tier, placement))
            continue;
        const rules::OwnerSetup& setup = m_world.setup()[placement];
        const Factor own = m_world.tierOf(placement).speed;
        capacity += own.value * setup.copies;
        double backlog = 0;
        for (const QueueIndex queue : setup.queues())
            backlog += backlogOf(m_world, queue, own).value / setup.copies;
        // Thousands of small jobs help nobody, and are slow to look through.
        constexpr std::int64_t manyJobs = 8;
        const bool isTrifle =
            m_world[placement].load.jobs >= manyJobs * setup.copies && offer.rounds < offer.task->rounds &&
            manyJobs * offer.rounds * way.takes.value < backlog * stations && !m_world[m_scene.own()].isLimited();
        const bool hasEnough = isTrifle || (backlog > horizon && m_world[placement].idleQueues.empty());
        if (isFull(m_world, placement) || (hasEnough && m_scene.estate.hasJobsAt(placement))) {
            m_waitsForQueue = true;
            continue;
        }
        freeCapacity += own.value * setup.copies;
        const Seconds walk = walkTo(m_scene.edgeOf(placement));
        offer.berths.push_back({placement,
                                {std::max(backlog, walk.value) + walk.value},
                                {way.takes.value * speed / own.value / setup.copies},
                                walk.value <= 0});
    }
    if (offer.berths.empty())
        return false;
    // Those that are free do not get the share of those that are busy.
    offer.rounds = std::min(offer.rounds, std::max(1.0, std::ceil(portion * freeCapacity / capacity - slack)));
    allot(offer.berths, offer.rounds, offer.task->rounds);
    const auto first = std::ranges::min_element(
        offer.berths, {}, [this](const Berth& berth) { return walkTo(m_scene.edgeOf(berth.placement)); });
    offer.station = first->placement;
    offer.rounds = 0;
    for (const Berth& berth : offer.berths)
        offer.rounds += berth.rounds;
    return true;
}

/// False if there is no place for it, or no point in going.
bool Dispatcher::weighWalk(Candidate& candidate, Temper temper) const
{
    const Offer& offer = candidate.offer;
    const Way& way = m_ways[offer.task->way];
    const std::optional<Position> spot =
        m_scene.terrain.findSpot(m_world, m_scene.member.crafter, {way.where, offer.station});
    if (!spot)
        return false;
    const Porter porter(m_scene);
    const std::optional<Position> stop =
        porter.hasThingsElsewhere() ? porter.nextStop(wantedFor(m_scene, m_docket, offer, 1)) : std::nullopt;
    const double walk =
        walkTo(stop.value_or(*spot)).value + (stop ? m_scene.timeToWalk(rules::distance(*stop, *spot)).value : 0);
    candidate.order[2] = walk;
    const double patience = m_docket.strategy().tactics.habits.patience;
    const auto isWorthIt = [&](const Berth& berth) {
        return berth.rounds * berth.round.value >= patience * walk && berth.delay.value <= (2 + patience / 2) * walk;
    };
    // A supply that is full does not grow.
    const auto isGoingToWaste = [&](const auto& allowance) {
        return offer.rounds >= std::min(static_cast<double>(allowance.rounds.value), offer.task->rounds) &&
               allowance.returnsAfter->value >= patience / 2 * walk;
    };
    if (std::ranges::any_of(offer.berths, isWorthIt) ||
        (temper.isRationed && way.isRationed && isGoingToWaste(*way.action->allowance)))
        candidate.rank = Rank::WorthTheWalk;
    return spreadOut(candidate, walk);
}

/// Teammates go to different places if they can. False if those who are there will be done before this one arrives.
bool Dispatcher::spreadOut(Candidate& candidate, double walk) const
{
    const Way& way = m_ways[candidate.offer.task->way];
    double working = 0;
    for (std::size_t mate = 0; mate < m_scene.engagements.size(); ++mate) {
        const Way* other = m_scene.engagements[mate];
        candidate.order[1] += other && other->place && other->place == way.place ? 2 : 0;
        working +=
            other == &way && m_world[m_scene.estate.team().members[mate].crafter].walk.arrival <= m_world.now() ? 1 : 0;
    }
    return working == 0 || way.worker != Worker::Hands ||
           candidate.offer.task->rounds * way.takes.value > working * walk;
}

} // namespace craftwright::simulation
