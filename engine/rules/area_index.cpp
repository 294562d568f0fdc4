#include "engine/rules/area_index.h"

#include <cmath>

namespace craftwright::rules {
namespace {

constexpr Centimetres cellSide{5000};
/// An area that touches more cells than this counts as very large.
constexpr std::int64_t mostCells = 256;

std::int64_t cellAt(double coordinate)
{
    constexpr double outermost = 1e9;
    return static_cast<std::int64_t>(
        std::fmin(std::fmax(std::floor(coordinate / cellSide.value), -outermost), outermost));
}

std::uint64_t cellKey(std::int64_t column, std::int64_t row)
{
    return static_cast<std::uint64_t>(column) << 32U | static_cast<std::uint32_t>(row);
}

} // namespace

AreaIndex::AreaIndex(const Project& project, std::string_view level)
{
    for (const RecordPtr& record : project.records(RecordKind::Area)) {
        auto area = std::static_pointer_cast<const Area>(record);
        if (!area->draft && equalIgnoringCase(area->level, level))
            add(std::move(area));
    }
}

template <class Visit>
void AreaIndex::forEachList(const Area& area, const Visit& visit)
{
    if (const std::optional<MapBounds> bounds = boundsOf(area)) {
        const std::int64_t left = cellAt(bounds->min.x);
        const std::int64_t right = cellAt(bounds->max.x);
        const std::int64_t first = cellAt(bounds->min.y);
        const std::int64_t last = cellAt(bounds->max.y);
        if ((right - left + 1) * (last - first + 1) <= mostCells) {
            for (std::int64_t column = left; column <= right; ++column) {
                for (std::int64_t row = first; row <= last; ++row)
                    visit(m_cells[cellKey(column, row)]);
            }
            return;
        }
    }
    visit(m_alwaysChecked);
}

AreaSlot AreaIndex::add(std::shared_ptr<const Area> area)
{
    if (find(area->id)) {
        Area renamed = *area;
        for (int suffix = 2; find(renamed.id); ++suffix)
            renamed.id = RecordId(area->id.text() + '_' + std::to_string(suffix));
        area = std::make_shared<const Area>(std::move(renamed));
    }
    const AreaSlot slot = m_areas.add(area);
    m_slots[area->id.text()] = slot;
    forEachList(*area, [slot](std::vector<AreaSlot>& list) { list.push_back(slot); });
    return slot;
}

void AreaIndex::move(AreaSlot slot, Position centre)
{
    forEachList(*m_areas[slot], [slot](std::vector<AreaSlot>& list) { std::erase(list, slot); });
    m_areas[slot] = std::make_shared<const Area>(movedTo(*m_areas[slot], centre));
    forEachList(*m_areas[slot], [slot](std::vector<AreaSlot>& list) { list.push_back(slot); });
}

void AreaIndex::remove(AreaSlot slot)
{
    forEachList(*m_areas[slot], [slot](std::vector<AreaSlot>& list) { std::erase(list, slot); });
    m_slots[m_areas[slot]->id.text()].reset();
    m_areas[slot].reset();
}

std::optional<AreaSlot> AreaIndex::find(const AreaId& id) const
{
    const auto* slot = m_slots.find(id.text());
    return slot ? *slot : std::nullopt;
}

std::vector<AreaHit> AreaIndex::at(Position point, const Tag& tag) const
{
    std::vector<AreaHit> hits;
    const auto check = [&](const std::vector<AreaSlot>& slots) {
        for (const AreaSlot slot : slots) {
            const Area& area = *m_areas[slot];
            const std::optional<double> weight = weightAt(area, point);
            if (weight && (tag.empty() || hasTag(area.tags, tag)))
                hits.push_back({slot, &area, *weight});
        }
    };
    check(m_alwaysChecked);
    if (const auto cell = m_cells.find(cellKey(cellAt(point.x), cellAt(point.y))); cell != m_cells.end())
        check(cell->second);
    std::ranges::sort(hits, [](const AreaHit& a, const AreaHit& b) {
        return std::tie(b.area->priority, b.weight, a.area->id) < std::tie(a.area->priority, a.weight, b.area->id);
    });
    return hits;
}

std::vector<std::string> levelsOf(const Project& project)
{
    std::vector<std::string> levels;
    NameMap<bool> seen;
    for (const Area& area : project.all<Area>()) {
        if (!area.draft && seen.insert(area.level, true))
            levels.push_back(area.level);
    }
    std::ranges::sort(levels, canonicallyBefore);
    return levels;
}

} // namespace craftwright::rules
