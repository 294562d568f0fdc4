#include "engine/simulation/player/spots.h"

#include "engine/rules/world/conditions.h"

namespace craftwright::simulation {
namespace {

/// How many of the nearest candidates each further area condition starts from.
constexpr std::size_t mostStartingPoints = 16;
/// How far beyond an area's bounds one steps to be outside.
constexpr Centimetres clearance{1};

class SpotSearch {
public:
    SpotSearch(const World& world, const Terrain& terrain, std::vector<Position> starts)
        : m_world(world), m_terrain(terrain), m_here(starts.front()), m_candidates(std::move(starts))
    {
    }

    /// Adds the nearest ways into and out of the areas that the condition names.
    void consider(const rules::CompiledCondition& condition, bool isNegated = false)
    {
        isNegated = isNegated != condition.negated;
        for (const rules::CompiledCondition& part : condition.of)
            consider(part, isNegated);
        if (condition.type != ConditionType::InArea || condition.written->testsStation())
            return;
        const std::size_t starts = std::min(m_candidates.size(), mostStartingPoints);
        for (const AreaSlot slot : m_terrain.areasTagged(condition.written->tag)) {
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
    const Terrain& m_terrain;
    Position m_here;
    std::vector<Position> m_candidates;
};

} // namespace

bool concernsAreas(const rules::CompiledCondition& condition)
{
    return (condition.type == ConditionType::InArea && !condition.written->testsStation()) ||
           std::ranges::any_of(condition.of, concernsAreas);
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

bool suits(const World& world, OwnerIndex who, const Venue& venue, Position place)
{
    if (venue.station &&
        !rules::isWithin(world.setup()[*venue.station].settings.useRange, place, world.positionOf(*venue.station)))
        return false;
    return !venue.conditions || std::ranges::all_of(*venue.conditions, [&](const rules::CompiledCondition& condition) {
        return !concernsAreas(condition) || rules::passesAt(world, who, condition, place);
    });
}

Terrain::Terrain(const rules::WorldSetup& setup, const std::vector<ScriptLine>& script)
{
    const rules::AreaIndex& areas = *setup.areas();
    for (const AreaSlot slot : areas.slots())
        note(slot, areas[slot]->tags);
    for (const ScriptLine& line : script) {
        const Command& command = line.command;
        if (command.verb == Verb::SetArea && command.area && command.written->tags)
            note(*command.area, *command.written->tags);
    }
}

void Terrain::note(AreaSlot slot, std::span<const Tag> tags)
{
    for (const Tag& tag : tags) {
        const std::string_view text = tag.text();
        for (std::size_t end = 0; end != std::string_view::npos;) {
            end = text.find('.', end + 1);
            m_areasByTag[text.substr(0, end)].push_back(slot);
        }
    }
}

std::span<const AreaSlot> Terrain::areasTagged(const Tag& tag) const
{
    if (const auto* areas = m_areasByTag.find(tag.text()))
        return *areas;
    return {};
}

bool Terrain::dependsOnPlayer(const rules::WorldSetup& setup, const rules::CompiledCondition& condition) const
{
    const auto isGuarded = [&](AreaSlot area) { return !setup.conditionsOf(area).empty(); };
    return concernsAreas(condition) && (condition.type != ConditionType::InArea ||
                                        std::ranges::any_of(areasTagged(condition.written->tag), isGuarded));
}

std::optional<Position> Terrain::findSpot(const World& world, OwnerIndex who, const Venue& venue) const
{
    const Position here = world.positionOf(who);
    if (suits(world, who, venue, here))
        return here;
    const Centimetres range = venue.station ? world.setup()[*venue.station].settings.useRange : Centimetres();
    const Position centre = venue.station ? world.positionOf(*venue.station) : here;
    SpotSearch search(world, *this,
                      range.value > 0 ? std::vector{here, approach(here, centre, range), centre} : std::vector{here});
    if (venue.conditions) {
        for (const rules::CompiledCondition& condition : *venue.conditions)
            search.consider(condition);
    }
    const auto spot = std::ranges::find_if(
        search.nearestFirst(), [&](Position place) { return place != here && suits(world, who, venue, place); });
    return spot == search.nearestFirst().end() ? std::nullopt : std::optional(*spot);
}

} // namespace craftwright::simulation
