#include "engine/simulation/goals/player.h"

#include "engine/rules/inventory/stock.h"
#include "engine/rules/world/places.h"
#include "engine/simulation/goals/sketch.h"

namespace craftwright::simulation {
namespace {

// As so many rounds, towards the limit of work at one instant.
constexpr std::int64_t weightOfStep = 5;
constexpr std::int64_t weightOfPlan = 50;
constexpr std::size_t mostLacksNamed = 6;

std::string listed(std::vector<std::string> things)
{
    if (const std::size_t count = things.size(); count > mostLacksNamed) {
        things.resize(mostLacksNamed);
        things.back() = std::to_string(count - mostLacksNamed + 1) + " more";
    }
    const std::string last = std::move(things.back());
    things.pop_back();
    return things.empty() ? last : join(things, ", ") + " and " + last;
}

} // namespace

Player::Player(const PlayerContext& context, PlayerSetup setup) : m_context(context), m_setup(std::move(setup)) {}

void Player::notice(const Event& event)
{
    if (isDone())
        return;
    switch (event.kind) {
    case EventKind::InventoryChanged:
        if (std::ranges::count(m_setup.reach, event.inventory) == 0)
            return;
        // A gift may spare it steps.
        if (event.change > Units() && !m_isActing && m_plan.basis.find(event.item))
            m_isStale |= !isOwnWork(event.item);
        break;
    case EventKind::QueueChanged:
    case EventKind::GatheringChanged:
        if (event.owner != crafter())
            return;
        break;
    case EventKind::Dropped:
        break;
    case EventKind::CrafterChanged:
    case EventKind::Unlocked:
    case EventKind::BookLearnt:
        if (event.owner != crafter())
            return;
        m_hasNews = true;
        break;
    case EventKind::OwnerAdded:
    case EventKind::OwnerRemoved:
        m_setup.noteOwner(world().setup(), event.owner);
        [[fallthrough]];
    case EventKind::StationChanged:
        m_setup.includeOffersOf(world().setup(), event.owner);
        [[fallthrough]];
    case EventKind::AreaAdded:
    case EventKind::AreaMoved:
    case EventKind::AreaChanged:
    case EventKind::AreaRemoved:
        m_hasNews = true;
        m_isStale |= !m_isActing;
        break;
    default:
        return;
    }
    if (!m_isActing)
        m_context.agenda->wake(crafter());
}

bool Player::isOwnWork(ItemIndex item) const
{
    const bool hasJustGathered =
        m_task && std::holds_alternative<Gathering>(m_task->what) && !world()[crafter()].gathering;
    const auto isIt = [item](const rules::CompiledOutput& output) { return output.item == item; };
    return hasJustGathered || (m_job && std::ranges::any_of(world().catalog()[m_job->recipe].outputs, isIt));
}

std::optional<Time> Player::act()
{
    const bool wasBusy = m_task.has_value();
    m_isActing = true;
    do
        noteGoals();
    while (!m_task && !isDone() && !world().fault() && goOn());
    m_isActing = false;
    return m_task && !wasBusy ? std::optional(m_task->takes) : std::nullopt;
}

void Player::finishActivity()
{
    const std::optional<Task> task = std::exchange(m_task, std::nullopt);
    CW_ASSERT(task.has_value());
    const bool wasActing = std::exchange(m_isActing, true);
    if (const auto* request = std::get_if<rules::Request>(&task->what)) {
        submit(*request);
    } else if (std::holds_alternative<Walking>(task->what)) {
        meter().noteActivity(world().now(), std::nullopt);
        rules::walk(world(), crafter(), world().positionOf(crafter()));
    }
    m_isActing = wasActing;
    if (!m_isActing)
        m_context.agenda->wake(crafter());
}

void Player::noteGoals()
{
    while (!isDone()) {
        const ItemCount goal = goals()[m_goalTimes.size()];
        Units count;
        for (const InventoryIndex store : m_setup.stores)
            count += world()[store].count(goal.item);
        if (count < goal.count)
            return;
        m_goalTimes.push_back(world().now());
        m_isStale = true;
        if (m_context.trace)
            m_context.trace->noteGoal(crafter(), goal);
    }
}

bool Player::goOn()
{
    m_context.agenda->countWork(crafter(), weightOfStep);
    m_noRoomFor.reset();
    if (world()[crafter()].gathering)
        return false;
    if (world()[crafter()].load.jobs > 0)
        return tendJob();
    if (const std::optional<rules::Request> job = std::exchange(m_job, std::nullopt); job && job->station) {
        porter().collect(job->recipe, *job->station);
        return true;
    }
    if (!m_isStale && workOnPlan()) {
        m_hasNews = true;
        return true;
    }
    if (!shouldReplan())
        return false;
    m_context.agenda->countWork(crafter(), weightOfPlan);
    m_plan = planGoal(world(), *m_context.estimates, m_setup, goals()[m_goalTimes.size()]);
    m_isStale = m_hasNews = false;
    return true;
}

/// Makes room for outputs that wait for it. True if that changed anything.
bool Player::tendJob()
{
    const rules::OwnerSetup& setup = world().setup()[crafter()];
    const rules::Queue& queue = world()[setup.firstQueue];
    if (queue.state != rules::QueueState::Waiting)
        return false;
    const ItemIndex held = queue.held.front().item;
    const InventoryIndex full = queue.waitsFor;
    m_noRoomFor = held;
    if (full == setup.inventory)
        return porter().makeRoom(m_plan, held);
    if (!m_job || !m_job->station || full != world().setup()[*m_job->station].outputInventory)
        return false;
    const std::vector<rules::Stack> stacks = world()[full].stacks();
    if (stacks.empty())
        return false;
    const rules::Lot& oldest = stacks.front().lot;
    return rules::transfer(world(), full, setup.inventory, oldest.item, oldest.count) ||
           rules::dropStack(world(), crafter(), {full, stacks.front().id});
}

bool Player::shouldReplan() const
{
    return m_isStale || m_hasNews || std::ranges::any_of(m_plan.basis, [this](const auto& entry) {
               return countInReach(world(), m_setup, entry.first) != entry.second;
           });
}

/// While it waits for something, it does whichever later step it can.
bool Player::workOnPlan()
{
    for (auto step = m_plan.steps.begin(); step != m_plan.steps.end(); ++step) {
        const Progress progress = attempt(*step);
        if (progress == Progress::Done)
            m_plan.steps.erase(step);
        if (progress != Progress::Blocked)
            return true;
        if (!m_plan.awaits)
            break;
    }
    return false;
}

std::string Player::explainShortfall() const
{
    const std::string& name = world().setup()[crafter()].id.text();
    const rules::Queue& queue = world()[world().setup()[crafter()].firstQueue];
    if (m_noRoomFor)
        return name + " has no room for " + world().catalog().displayName(*m_noRoomFor) + '.';
    if (queue.state == rules::QueueState::Unfuelled)
        return name + " waits for fuel, which players with goals do not fetch.";
    if (!queue.jobs.empty())
        return "Time ran out while " + name + " was " +
               describe({.kind = Step::Kind::Craft, .action = &world().catalog()[queue.jobs.front().recipe]}) + '.';

    const std::optional<Lacks> lacks = findLacks(world(), *m_context.estimates, m_setup, goals()[m_goalTimes.size()]);
    if (!lacks)
        return name + " finds no plan: the chain is too long, or has too many choices.";
    if (!lacks->things.empty())
        return name + (lacks->mayArrive ? " still lacks, and waits for, " : " lacks ") + listed(lacks->things) + '.';
    const std::string doing = m_plan.steps.empty() ? "playing" : describe(m_plan.steps.front());
    if (m_task)
        return "Time ran out while " + name + " was on the way to it; next came " + doing + '.';
    return name + " cannot go on with " + doing + ": " + std::string(m_obstacle) + '.';
}

} // namespace craftwright::simulation
