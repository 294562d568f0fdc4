#include "engine/simulation/time_use.h"

namespace craftwright::simulation {
namespace {

using UseKey = std::tuple<OwnerIndex, Pursuit, std::string, std::string>;
using Uses = std::map<UseKey, std::pair<std::chrono::seconds, Time>>;

std::vector<TimeUse> largestFirst(const Uses& uses, const CompiledScenario& compiled, Count runs)
{
    std::vector<TimeUse> list;
    for (const auto& [key, sum] : uses) {
        const auto& [who, pursuit, subject, name] = key;
        const double seconds = static_cast<double>(sum.first.count()) + rules::toSeconds(sum.second).value;
        list.push_back({compiled.setup[who].id, pursuit, subject, name, {seconds / static_cast<double>(runs.value)}});
    }
    std::ranges::stable_sort(list, std::greater(), &TimeUse::time);
    return list;
}

} // namespace

void TimeTotals::add(const Diary& diary)
{
    for (const auto& [pastime, time] : diary.times()) {
        Sum& sum = m_sums[pastime];
        const auto whole = std::chrono::floor<std::chrono::seconds>(time);
        sum.seconds += whole;
        sum.rest += time - whole;
    }
}

void TimeTotals::merge(const TimeTotals& other)
{
    for (const auto& [pastime, theirs] : other.m_sums) {
        Sum& own = m_sums[pastime];
        own.seconds += theirs.seconds;
        own.rest += theirs.rest;
    }
}

void TimeTotals::summarise(const CompiledScenario& compiled, SimulationResult& result) const
{
    if (compiled.teams.empty())
        return;
    const Catalog& catalog = compiled.catalog;
    std::map<const Record*, std::string> recipeNames;
    for (const RecipeIndex recipe : catalog.recipes().indices())
        recipeNames[catalog[recipe].record] = catalog.displayName(recipe);
    Uses all;
    std::map<std::pair<OwnerIndex, std::size_t>, Uses> byGoal;
    for (const auto& [pastime, sum] : m_sums) {
        const Record* subject = pastime.subject;
        const auto recipe = recipeNames.find(subject);
        const UseKey key{pastime.who, pastime.pursuit, subject ? subject->id.text() : "",
                         recipe != recipeNames.end() ? recipe->second
                         : subject                   ? subject->displayName()
                                                     : ""};
        for (Uses* uses : {&all, &byGoal[{pastime.who, pastime.goal}]}) {
            (*uses)[key].first += sum.seconds;
            (*uses)[key].second += sum.rest;
        }
    }
    result.timeUse = largestFirst(all, compiled, result.runs);
    for (const Team& team : compiled.teams) {
        const OwnerIndex leader = team.leader().crafter;
        for (std::size_t goal = 0; goal < team.goals.size(); ++goal)
            result.legs.push_back({compiled.setup[leader].id, team.goals[goal].subject, team.goals[goal].name,
                                   largestFirst(byGoal[{leader, goal}], compiled, result.runs)});
    }
}

std::string nameLongestPursuit(const SimulationResult& result)
{
    std::map<std::pair<Pursuit, std::string>, double> sums;
    std::set<OwnerId> players;
    double played = 0;
    for (const TimeUse& use : result.timeUse) {
        players.insert(use.who);
        // One who is stuck waits for nothing, and its goal says why.
        if (use.pursuit == Pursuit::Away || (use.pursuit == Pursuit::Waiting && use.name.empty()))
            continue;
        played += use.time.value;
        sums[{use.pursuit, use.pursuit == Pursuit::Walking ? "" : use.name}] += use.time.value;
    }
    if (sums.empty())
        return {};
    const auto& [longest, time] = *std::ranges::max_element(sums, {}, [](const auto& entry) { return entry.second; });
    constexpr std::array verbs{"Harvesting ", "Crafting ", "Walking", "Waiting for "};
    const auto each = [&](double seconds) {
        return formatDuration(std::round(seconds / static_cast<double>(players.size()) * 10) / 10);
    };
    return verbs.at(static_cast<std::size_t>(longest.first)) + longest.second + " takes the most time: " + each(time) +
           " of the " + each(played) + (players.size() > 1 ? " that a player plays, or " : " played, or ") +
           std::to_string(std::lround(100 * time / played)) + "%.";
}

} // namespace craftwright::simulation
