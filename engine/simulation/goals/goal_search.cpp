#include "engine/simulation/goals/goal_search.h"

namespace craftwright::simulation {

using rules::Grain;
using rules::oneRound;
using rules::Option;

namespace {

// A search gives up beyond these.
constexpr std::int64_t mostAttempts = 200'000;
constexpr std::size_t longestChain = 1000;

/// In the order they are filled, so that a line with a choice never takes what another cannot do without.
enum class LineKind { Tool, NamedItem, Choice };

LineKind kindOf(const rules::Needs& needs, rules::Line line)
{
    const Option& first = needs.options[line.first];
    if (first.tool)
        return LineKind::Tool;
    return line.size() == 1 && first.isFixed() ? LineKind::NamedItem : LineKind::Choice;
}

/// Rounded up.
Units inGrainOf(const rules::CompiledItem& item, Units units, Grain grain)
{
    if (grain == Grain::Fine && item.grain == Grain::Whole)
        return {rules::roundsToReach(units, {rules::millionths}).value};
    return rules::regrained(units, grain, item.grain);
}

/// What each round is sure to make of the very item that an option takes, such as an emptied bucket.
Units remade(const std::vector<rules::CompiledOutput>& outputs, const Option& option)
{
    Units sum;
    for (const rules::CompiledOutput& output : outputs) {
        if (option.isFixed() && option.accepts(output.item) && output.chance.value >= 1)
            sum = rules::cappedSum(sum, output.least);
    }
    return sum;
}

} // namespace

GoalSearch::GoalSearch(const World& world, const Estimates& estimates, const PlayerSetup& player, Sketch& sketch)
    : m_world(world), m_catalog(world.catalog()), m_estimates(estimates), m_player(player), m_sketch(sketch)
{
}

bool GoalSearch::reach(ItemCount goal, SearchMode mode)
{
    m_mode = mode;
    m_effortLeft = mostAttempts;
    Step finish{.kind = Step::Kind::Finish, .item = goal.item};
    if (!attempt(finish, [&] { return obtain(goal.item, InputRole::Consume, goal.count, goal.count, finish); }))
        return false;
    m_sketch.add(std::move(finish));
    return true;
}

bool GoalSearch::supply(ItemIndex item, Units count)
{
    if (usable(item, InputRole::Consume) >= count)
        return true;
    if (m_items.size() == longestChain)
        m_effortLeft = -1;
    if (gaveUp() || count == Units::countless() || std::ranges::count(m_items, item) > 0)
        return false;
    m_items.push_back(item);
    Units free = m_sketch.holding(item).free();
    while (free < count && makeSome(item, count - free))
        free = m_sketch.holding(item).free();
    m_items.pop_back();
    return free >= count;
}

bool GoalSearch::makeSome(ItemIndex item, Units lacking)
{
    if (m_mode >= SearchMode::Awaiting && std::ranges::binary_search(m_player.arrivingItems, item)) {
        m_sketch.assume({item, lacking});
        return true;
    }
    std::vector<Way> choices;
    for (const Way way : m_estimates.waysTo(item)) {
        if (!isHopeless(*way.action) && bestGain(way, item) > Units())
            choices.push_back(way);
    }
    const Units before = m_sketch.holding(item).free();
    const auto hasHelped = [&] { return m_sketch.holding(item).free() > before; };
    for (const Way way : ranked(std::move(choices), [&](Way choice) { return timeToMake(choice, item, lacking); })) {
        if (performSome(way, rules::roundsToReach(lacking, bestGain(way, item)), hasHelped))
            return true;
    }
    if (m_mode == SearchMode::Explaining)
        m_sketch.assume({item, lacking});
    return m_mode == SearchMode::Explaining;
}

bool GoalSearch::performSome(Way way, Rounds rounds, const std::function<bool()>& hasHelped)
{
    const auto performs = [&](Rounds part) {
        Step none;
        return attempt(none, [&] { return perform(way, part) && hasHelped(); });
    };
    if (performs(rounds))
        return true;
    if (rounds == oneRound || m_mode == SearchMode::InOneGo || m_mode == SearchMode::Explaining)
        return false;
    // One round tells whether halving can lead anywhere.
    const Sketch::Mark mark = m_sketch.mark();
    if (!performs(oneRound))
        return false;
    if (rounds.value < 4)
        return true;
    m_sketch.rollBack(mark);
    for (Rounds part{rounds.value / 2}; part; part.value /= 2) {
        if (performs(part))
            return true;
    }
    return false;
}

bool GoalSearch::perform(Way way, Rounds rounds)
{
    const CompiledAction& action = *way.action;
    Step step{.kind = Step::Kind::Craft, .action = &action, .rounds = rounds, .conditions = &action.conditions};
    if (action.kind == ActionKind::Gather) {
        step.kind = Step::Kind::Gather;
        step.item = action.outputs.front().item;
    }
    // The ingredients come first, since making those earns experience too.
    if (!fillAll(way, rounds, step) || !learn(action) || !canPassCheck(way) || !meet(action.conditions, step) ||
        !findStation(step))
        return false;

    const Factor quality = bestQuality(action);
    const std::vector<rules::CompiledOutput>& outputs = way.outputs();
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const bool isFirstOfItem = std::ranges::find(outputs, output->item, &rules::CompiledOutput::item) == output;
        if (isFirstOfItem)
            m_sketch.gain(output->item, rules::bestYieldOn(action, way.result, output->item, quality) * rounds);
    }
    for (const auto& [skill, experience] : action.grants)
        m_sketch.changeSkills().gain(skill, {experience.value * static_cast<double>(rounds.value)});
    m_sketch.add(std::move(step));
    return true;
}

bool GoalSearch::fillAll(Way way, Rounds rounds, Step& step)
{
    const rules::Needs& needs = way.action->needs;
    const std::vector<rules::Line>& lines = needs.lines;
    for (const LineKind kind : {LineKind::Tool, LineKind::NamedItem, LineKind::Choice}) {
        for (std::size_t position = 0; position < lines.size(); ++position) {
            const rules::Line line = lines[m_mode == SearchMode::Backwards ? lines.size() - 1 - position : position];
            if (kindOf(needs, line) == kind && !fill(way, line, rounds, step))
                return false;
        }
    }
    return true;
}

bool GoalSearch::fill(Way way, rules::Line line, Rounds rounds, Step& step)
{
    const auto& options = way.action->needs.options;
    if (line.size() == 1)
        return fillWith(way, options[line.first], rounds, step);

    // As the rules will: the earliest alternatives, as far as they are there.
    std::vector<const Option*> choices;
    for (const rules::OptionIndex index : line.options()) {
        const Option& option = options[index];
        const Rounds covered = usable(option) / option.count;
        const Rounds share = option.tool && covered ? rounds : std::min(rounds, covered);
        if (share && !fillWith(way, option, share, step))
            return false;
        rounds -= share;
        if (!rounds)
            return true;
        choices.push_back(&option);
    }
    const auto timeOf = [&](const Option* option) { return timeToFill(*option, static_cast<double>(rounds.value)); };
    return std::ranges::any_of(ranked(std::move(choices), timeOf), [&](const Option* option) {
        return attempt(step, [&] { return fillWith(way, *option, rounds, step); });
    });
}

bool GoalSearch::fillWith(Way way, const Option& option, Rounds rounds, Step& step)
{
    if (option.items.empty() && m_mode == SearchMode::Explaining) {
        const bool isForGathering = step.kind == Step::Kind::Gather;
        m_sketch.assume(isForGathering ? "a tool to gather " + m_catalog.displayName(step.item)
                                       : rules::describe(m_catalog, option));
        return true;
    }
    if (option.tool)
        return secure({option.items, option.grain, InputRole::Keep, option.count, option.count}, step);

    // What a round hands back or makes again serves the next.
    const Units kept = way.keptOf(option);
    const Units reused = std::min(option.count - kept, remade(way.outputs(), option));
    const Units all = rules::cappedSum(option.count, (option.count - kept - reused) * (rounds - oneRound));
    if (!secure({option.items, option.grain, InputRole::Consume, all, option.count}, step))
        return false;
    Input& last = step.inputs.back();
    last.spent -= std::min(last.spent, inGrainOf(m_catalog[last.item], kept, option.grain));
    last.spent = rules::cappedSum(last.spent, reused * (rounds - oneRound));
    return true;
}

bool GoalSearch::secure(Demand demand, Step& step)
{
    const auto obtainOf = [&](ItemIndex item, Units all) {
        const rules::CompiledItem& compiled = m_catalog[item];
        return obtain(item, demand.role, inGrainOf(compiled, all, demand.grain),
                      inGrainOf(compiled, std::min(all, demand.once), demand.grain), step);
    };
    if (demand.items.size() == 1)
        return obtainOf(demand.items.front(), demand.all);

    std::vector<ItemIndex> choices;
    const Units whole = demand.all;
    for (const ItemIndex item : demand.items) {
        const Units part =
            std::min(demand.all, rules::regrained(usable(item, demand.role), m_catalog[item].grain, demand.grain));
        if (part && obtainOf(item, part))
            demand.all -= part;
        if (!demand.all)
            return true;
        if (part || m_estimates.isObtainable(item) || m_mode == SearchMode::Explaining)
            choices.push_back(item);
    }
    const auto costOf = [this](ItemIndex item) { return m_estimates.costOf(item); };
    return std::ranges::any_of(ranked(std::move(choices), costOf), [&](ItemIndex item) {
        // A tool that is kept already counts towards its own demand.
        const Units held = demand.role == InputRole::Consume ? Units() : usable(item, demand.role);
        const Units all =
            std::min(whole, rules::cappedSum(demand.all, rules::regrained(held, m_catalog[item].grain, demand.grain)));
        return attempt(step, [&] { return obtainOf(item, all); });
    });
}

bool GoalSearch::obtain(ItemIndex item, InputRole role, Units all, Units once, Step& step)
{
    // What outer steps have set aside is still there when this one is done, and serves it as a tool.
    const Sketch::Holding held = m_sketch.holding(item);
    const Units reserved = role == InputRole::Consume ? all : all - std::min(all, held.claimed + held.kept);
    if (reserved > (role == InputRole::Consume ? Units() : held.free()) && !supply(item, reserved))
        return false;
    step.inputs.push_back({item, role, all, once, reserved, role == InputRole::Consume ? all : Units()});
    m_sketch.reserve(step.inputs.back());
    return true;
}

Units GoalSearch::usable(ItemIndex item, InputRole role)
{
    const Sketch::Holding held = m_sketch.holding(item);
    if (role != InputRole::Consume)
        return held.total;
    const bool isBeingMade = held.free() && m_mode == SearchMode::InOneGo && std::ranges::count(m_items, item) > 0;
    return isBeingMade && m_items.back() != item ? Units() : held.free();
}

Units GoalSearch::usable(const Option& option)
{
    Units sum;
    for (const ItemIndex item : option.items) {
        const Units count = usable(item, option.tool ? InputRole::Keep : InputRole::Consume);
        sum = rules::cappedSum(sum, rules::regrained(count, m_catalog[item].grain, option.grain));
    }
    return sum;
}

} // namespace craftwright::simulation
