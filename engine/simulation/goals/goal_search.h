// Works backwards from a goal, depth first, trying the quickest way first and rolling back what fails. Items are in
// goal_search.cpp; recipes, skills, conditions and stations in goal_search_access.cpp; the ranking of choices in
// goal_search_estimates.cpp.
#pragma once

#include "engine/simulation/goals/sketch.h"

#include <functional>

namespace craftwright::simulation {

/// What a search may do. Each allows more than the one before.
enum class SearchMode {
    /// One way makes all that is lacking of an item.
    InOneGo,
    /// Several ways may share it, and an item may be spent on the way to more of itself.
    Piecemeal,
    /// The same, with ingredient lines from last to first, in case an early one took what only a later one can use.
    Backwards,
    /// Counts on what the script or machines may bring.
    Awaiting,
    /// Takes anything for granted, to tell what is lacking.
    Explaining,
};

class GoalSearch {
public:
    GoalSearch(const World& world, const Estimates& estimates, const PlayerSetup& player, Sketch& sketch);

    /// Leaves the steps in the sketch, or nothing if it fails.
    bool reach(ItemCount goal, SearchMode mode);
    /// The last search hit its limit of depth or effort.
    bool gaveUp() const { return m_effortLeft < 0; }

private:
    /// Units of any of some items.
    struct Demand {
        rules::ItemSet items;
        rules::Grain grain = rules::Grain::Whole;
        InputRole role = InputRole::Consume;
        Units all;
        Units once;
    };

    /// Rolls the sketch and the step's inputs back if it fails. All else may leave them in any state then.
    template <class Attempt>
    bool attempt(Step& step, const Attempt& work)
    {
        const Sketch::Mark mark = m_sketch.mark();
        const std::size_t inputs = step.inputs.size();
        if (--m_effortLeft >= 0 && work())
            return true;
        m_sketch.rollBack(mark);
        step.inputs.resize(inputs);
        return false;
    }

    // Items.
    bool supply(ItemIndex item, Units count);
    bool makeSome(ItemIndex item, Units lacking);
    /// As many of the rounds as can be, under the mode, for which `hasHelped` holds afterwards.
    bool performSome(Way way, Rounds rounds, const std::function<bool()>& hasHelped);
    /// Gathers or crafts.
    bool perform(Way way, Rounds rounds);
    bool fillAll(Way way, Rounds rounds, Step& step);
    bool fill(Way way, rules::Line line, Rounds rounds, Step& step);
    bool fillWith(Way way, const rules::Option& option, Rounds rounds, Step& step);
    bool secure(Demand demand, Step& step);
    bool obtain(ItemIndex item, InputRole role, Units all, Units once, Step& step);
    Units usable(ItemIndex item, InputRole role);
    Units usable(const rules::Option& option);

    // Access.
    /// Only a recipe has to be known.
    bool knows(const CompiledAction& action) const;
    bool earn(BookIndex book);
    bool learn(const CompiledAction& action);
    SkillLevel levelFor(const CompiledAction& action) const;
    bool canPassCheck(Way way);
    bool train(SkillIndex skill, SkillLevel level);
    bool trainOnce(SkillIndex skill);
    bool holds(const rules::CompiledCondition& condition);
    bool meet(const rules::Conditions& conditions, Step& step);
    bool meet(const rules::CompiledCondition& condition, Step& step);
    bool achieve(const rules::CompiledCondition& condition, Step& step);
    bool findStation(Step& craft);
    bool isUsable(const Site& site, const CompiledAction& action) const;
    bool raise(Site site, const rules::Conditions& conditions);

    // Estimates.
    bool isHopeless(const CompiledAction& action);
    /// Of one round with the best luck, less what it uses up of the same item.
    Units bestGain(Way way, ItemIndex item) const;
    Factor bestQuality(const CompiledAction& action) const;
    Seconds timeToMake(Way way, ItemIndex item, Units lacking);
    Seconds timeToPerform(const CompiledAction& action, double rounds);
    Seconds timeToFill(const rules::Option& option, double rounds);
    /// Every way to it needs a recipe to be learnt or a station to be raised first.
    bool needsDetour(ItemIndex item) const;
    Seconds timeToUse(const Site& site, const CompiledAction& action, double rounds) const;

    const World& m_world;
    const Catalog& m_catalog;
    const Estimates& m_estimates;
    const PlayerSetup& m_player;
    Sketch& m_sketch;
    SearchMode m_mode = SearchMode::InOneGo;
    std::int64_t m_effortLeft = 0;
    // What the search is within, outermost first. None is needed for itself.
    std::vector<ItemIndex> m_items;
    std::vector<SkillIndex> m_skills;
    std::vector<BookIndex> m_prerequisites;
    std::vector<AreaSlot> m_areas;
};

/// The choices, quickest first; equal ones keep their order. With one choice, `timeOf` is not called.
template <class Choice, class TimeOf>
std::vector<Choice> ranked(std::vector<Choice> choices, const TimeOf& timeOf)
{
    if (choices.size() < 2)
        return choices;
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(choices.size());
    for (const Choice& choice : choices)
        order.emplace_back(timeOf(choice).value, order.size());
    std::ranges::sort(order);
    std::vector<Choice> sorted;
    sorted.reserve(choices.size());
    for (const auto& [time, position] : order)
        sorted.push_back(choices[position]);
    return sorted;
}

} // namespace craftwright::simulation
