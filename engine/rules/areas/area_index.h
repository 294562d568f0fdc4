// The areas of one level, found by id and by place.
#pragma once

#include "engine/model/records/project.h"
#include "engine/rules/areas/area_grid.h"

namespace craftwright::rules {

struct AreaHit {
    AreaSlot slot{};
    /// Valid until the area is moved or removed.
    const Area* area = nullptr;
    double weight = 0;
};

class AreaIndex {
public:
    AreaIndex() = default;
    /// The areas of that level, without case, that are no drafts. Takes any project, errors and all.
    AreaIndex(const Project& project, std::string_view level);

    /// An area that asks for a taken id gets another, with a number after it.
    AreaSlot add(std::shared_ptr<const Area> area);
    void move(AreaSlot slot, Position centre);
    /// The slot is not used for another area.
    void remove(AreaSlot slot);
    /// Changes an area, or brings back one that was removed. It must have the id that it had.
    void replace(AreaSlot slot, Area area);
    /// The first with that fixed name, without case.
    std::optional<AreaSlot> findNamed(std::string_view fixedName) const;

    std::optional<AreaSlot> find(const AreaId& id) const;
    /// Null once it is removed.
    const Area* operator[](AreaSlot slot) const { return m_areas[slot].get(); }
    auto slots() const { return m_areas.indices(); }

    /// The areas at a point that have the tag, if one is given. The deciding one is first: they come by priority, then
    /// weight, both descending, then id.
    std::vector<AreaHit> at(Position point, const Tag& tag = {}) const;

private:
    /// Leaves the grid as it is.
    AreaSlot keep(std::shared_ptr<const Area> area);
    void rebuildGrid();
    AreaListing listingOf(AreaSlot slot) const;

    Table<AreaSlot, std::shared_ptr<const Area>> m_areas;
    /// Unknown for areas that came after the grid was built.
    Table<AreaSlot, IdRank> m_idRanks;
    NameMap<std::optional<AreaSlot>> m_slots;
    AreaGrid m_grid;
};

/// The levels that the project's areas name, sorted, each once; empty text stands for areas that name none.
std::vector<std::string> levelsOf(const Project& project);

} // namespace craftwright::rules
