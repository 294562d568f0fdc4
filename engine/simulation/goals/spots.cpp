#include "engine/simulation/goals/spots.h"

#include "engine/rules/world/conditions.h"

namespace craftwright::simulation {
namespace {

/// How many of the nearest candidates each further area condition starts from.
constexpr std::size_t mostStartingPoints = 16;
/// How far beyond an area's bounds one steps to be outside.
constexpr Centimetres clearance{1};

class SpotSearch {
public:
    SpotSearch(const World& world, const Estimates& estimates, std::vector<Position> starts)
        : m_world(world), m_estimates(estimates), m_here(starts.front()), m_candidates(std::move(starts))
    {
    }

    /// Adds the nearest ways into and out of the areas that the condition names.
    void consider(const rules::CompiledCondition& condition, bool isNegated = false)
    {
        isNegated = isNegated != condition.negated;
        for (const rules::CompiledCondition& part : condition.of)
            consider(part, isNegated);
        if (condition.type != ConditionType::InArea)
            return;
        const std::size_t starts = std::min(m_candidates.size(), mostStartingPoints);
        for (const AreaSlot slot : m_estimates.areasTagged(condition.written->tag)) {
            const Area* area = m_world.areas()[slot];
            for (std::size_t start = 0; area && start < starts; ++start) {
                if (isNegated)
                    addExits(*area, m_candidates[start]);
                else
                    m_candidates.push_back(rules::nearestPoint(*area, m_candidates[start]));
            }
        }
        std::ranges::stable_sort(m_candidates, {},
                                 [this](Position place) { return rules::distance(m_here, place).value; });
    }

    const std::vector<Position>& nearestFirst() const { return m_candidates; }

private:
    void addExits(const Area& area, Position from)
    {
        const std::optional<rules::MapBounds> bounds = rules::boundsOf(area);
        if (!bounds || !rules::weightAt(area, from))
            return;
        m_candidates.push_back({bounds->min.x - clearance.value, from.y, from.z});
        m_candidates.push_back({bounds->max.x + clearance.value, from.y, from.z});
        m_candidates.push_back({from.x, bounds->min.y - clearance.value, from.z});
        m_candidates.push_back({from.x, bounds->max.y + clearance.value, from.z});
    }

    const World& m_world;
    const Estimates& m_estimates;
    Position m_here;
    std::vector<Position> m_candidates;
};

} // namespace

bool concernsAreas(const rules::CompiledCondition& condition)
{
    return condition.type == ConditionType::InArea || std::ranges::any_of(condition.of, concernsAreas);
}

Position approach(Position from, Position target, Centimetres range)
{
    const Centimetres away = rules::distance(from, target);
    if (away <= range)
        return from;
    // A hair closer than the range, which rounding must not undo.
    const Position edge = rules::between(target, from, range.value / away.value * (1 - 1e-9));
    return rules::distance(edge, target) <= range ? edge : target;
}

std::optional<Position> findSpot(const World& world, const Estimates& estimates, OwnerIndex who,
                                 const rules::Conditions& conditions, std::optional<OwnerIndex> station)
{
    const Position here = world.positionOf(who);
    const Centimetres range = station ? world.setup()[*station].settings.useRange : Centimetres();
    const Position centre = station ? world.positionOf(*station) : here;
    const auto suits = [&](Position place) {
        return (range.value <= 0 || rules::distance(place, centre) <= range) &&
               std::ranges::all_of(conditions, [&](const rules::CompiledCondition& condition) {
                   return !concernsAreas(condition) || rules::passesAt(world, who, condition, place);
               });
    };
    if (suits(here))
        return here;

    SpotSearch search(world, estimates,
                      range.value > 0 ? std::vector{here, approach(here, centre, range), centre} : std::vector{here});
    for (const rules::CompiledCondition& condition : conditions)
        search.consider(condition);
    const auto spot = std::ranges::find_if(search.nearestFirst(), suits);
    return spot == search.nearestFirst().end() ? std::nullopt : std::optional(*spot);
}

} // namespace craftwright::simulation
