#include "engine/rules/areas/area_index.h"

#include "engine/rules/containers/small_vector.h"

#include <bit>

namespace craftwright::rules {
namespace {

struct Found {
    const AreaListing* listing = nullptr;
    double weight = 0;
};

bool decidesBefore(const Found& first, const Found& second)
{
    const AreaListing& a = *first.listing;
    const AreaListing& b = *second.listing;
    if (a.priority != b.priority || first.weight != second.weight)
        return std::tie(b.priority, second.weight) < std::tie(a.priority, first.weight);
    return a.idRank != IdRank::Unknown && b.idRank != IdRank::Unknown ? a.idRank < b.idRank : a.area->id < b.area->id;
}

} // namespace

AreaIndex::AreaIndex(const Project& project, std::string_view level)
{
    for (const RecordPtr& record : project.records(RecordKind::Area)) {
        auto area = std::static_pointer_cast<const Area>(record);
        if (!area->draft && equalIgnoringCase(area->level, level))
            keep(std::move(area));
    }
    rebuildGrid();
}

AreaSlot AreaIndex::keep(std::shared_ptr<const Area> area)
{
    if (find(area->id)) {
        Area renamed = *area;
        for (int suffix = 2; find(renamed.id); ++suffix)
            renamed.id = RecordId(area->id.text() + '_' + std::to_string(suffix));
        area = std::make_shared<const Area>(std::move(renamed));
    }
    const AreaSlot slot = m_areas.add(area);
    m_idRanks.add(IdRank::Unknown);
    m_slots[area->id.text()] = slot;
    return slot;
}

AreaListing AreaIndex::listingOf(AreaSlot slot) const
{
    const Area& area = *m_areas[slot];
    return {&area, slot, m_idRanks[slot], area.priority, hullOf(area)};
}

void AreaIndex::rebuildGrid()
{
    std::vector<AreaListing> listings;
    for (const AreaSlot slot : slots()) {
        if (m_areas[slot])
            listings.push_back(listingOf(slot));
    }
    std::ranges::sort(listings, [](const AreaListing& a, const AreaListing& b) { return a.area->id < b.area->id; });
    for (std::uint32_t rank = 0; AreaListing & listing : listings)
        m_idRanks[listing.slot] = listing.idRank = IdRank{++rank};
    m_grid = AreaGrid(listings);
}

AreaSlot AreaIndex::add(std::shared_ptr<const Area> area)
{
    const AreaSlot slot = keep(std::move(area));
    // Each time the areas have doubled.
    std::has_single_bit(number(slot)) ? rebuildGrid() : m_grid.add(listingOf(slot));
    return slot;
}

void AreaIndex::move(AreaSlot slot, Position centre)
{
    replace(slot, movedTo(*m_areas[slot], centre));
}

void AreaIndex::replace(AreaSlot slot, Area area)
{
    if (m_areas[slot])
        m_grid.remove(listingOf(slot));
    else
        m_idRanks[slot] = IdRank::Unknown;
    m_slots[area.id.text()] = slot;
    m_areas[slot] = std::make_shared<const Area>(std::move(area));
    m_grid.add(listingOf(slot));
}

std::optional<AreaSlot> AreaIndex::findNamed(std::string_view fixedName) const
{
    for (const AreaSlot slot : slots()) {
        if (m_areas[slot] && !fixedName.empty() && equalIgnoringCase(m_areas[slot]->fixedName, fixedName))
            return slot;
    }
    return std::nullopt;
}

void AreaIndex::remove(AreaSlot slot)
{
    m_grid.remove(listingOf(slot));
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
    SmallVector<Found, 8> found;
    for (const std::span<const AreaListing> listings : m_grid.around(point)) {
        for (const AreaListing& listing : listings) {
            if (!listing.area)
                break;
            if (!tag.empty() && !hasTag(listing.area->tags, tag))
                continue;
            if (const std::optional<double> weight = weightAt(listing.hull, *listing.area, point))
                found.add(&listing, *weight);
        }
    }
    std::ranges::sort(found, decidesBefore);
    std::vector<AreaHit> hits;
    hits.reserve(found.size());
    for (const auto& [listing, weight] : found) {
        if (hits.empty() || hits.back().slot != listing->slot)
            hits.push_back({listing->slot, listing->area, weight});
    }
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
