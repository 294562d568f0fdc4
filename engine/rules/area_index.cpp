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

} // namespace

/// Cells 1,600 km apart share a key, which costs only a look at their bounds. Each step is reversible within 31 bits.
AreaIndex::CellKey AreaIndex::keyOf(std::int64_t column, std::int64_t row)
{
    const auto bits = static_cast<std::uint32_t>(((column & 0x7fff) << 15) | (row & 0x7fff));
    const std::uint32_t mixed = (bits * 0x2C1B3C6DU) & 0x7fffffffU;
    return CellKey{mixed ^ (mixed >> 15U)};
}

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
                    visit(m_cells[keyOf(column, row)]);
            }
            return;
        }
    }
    visit(m_alwaysChecked);
}

void AreaIndex::enlist(AreaSlot slot)
{
    constexpr double endless = std::numeric_limits<double>::infinity();
    // A centimetre more, since the boundary is inside whatever the rounding.
    const auto [min, max] = boundsOf(*m_areas[slot]).value_or(MapBounds{{-endless, -endless}, {endless, endless}});
    const Entry entry{{{min.x - 1, min.y - 1}, {max.x + 1, max.y + 1}}, m_areas[slot].get(), slot};
    forEachList(*entry.area, [&](std::vector<Entry>& list) { list.push_back(entry); });
}

void AreaIndex::delist(AreaSlot slot)
{
    forEachList(*m_areas[slot], [slot](std::vector<Entry>& list) {
        std::erase_if(list, [slot](const Entry& entry) { return entry.slot == slot; });
    });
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
    enlist(slot);
    return slot;
}

void AreaIndex::move(AreaSlot slot, Position centre)
{
    delist(slot);
    m_areas[slot] = std::make_shared<const Area>(movedTo(*m_areas[slot], centre));
    enlist(slot);
}

void AreaIndex::remove(AreaSlot slot)
{
    delist(slot);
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
    const auto gather = [&](const std::vector<Entry>& entries) {
        for (const auto& [bounds, area, slot] : entries) {
            if (point.x < bounds.min.x || point.x > bounds.max.x || point.y < bounds.min.y || point.y > bounds.max.y)
                continue;
            prefetch(&area->shape, &area->edgeFalloff);
            hits.push_back({slot, area});
        }
    };
    gather(m_alwaysChecked);
    if (const std::vector<Entry>* cell = m_cells.find(keyOf(cellAt(point.x), cellAt(point.y))))
        gather(*cell);
    for (AreaHit& hit : hits)
        hit.weight = tag.empty() || hasTag(hit.area->tags, tag) ? weightAt(*hit.area, point).value_or(-1) : -1;
    std::erase_if(hits, [](const AreaHit& hit) { return hit.weight < 0; });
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
