// The areas of one level, found by place through a grid of 50 m cells. Very large areas, and those that are
// everywhere, are checked for every query.
#pragma once

#include "engine/model/project.h"
#include "engine/rules/area_shape.h"
#include "engine/rules/index_map.h"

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
    /// The slot is not used again.
    void remove(AreaSlot slot);

    std::optional<AreaSlot> find(const AreaId& id) const;
    /// Null once it is removed.
    const Area* operator[](AreaSlot slot) const { return m_areas[slot].get(); }
    auto slots() const { return m_areas.indices(); }

    /// The areas at a point that have the tag, if one is given. The deciding one is first: they come by priority, then
    /// weight, both descending, then id.
    std::vector<AreaHit> at(Position point, const Tag& tag = {}) const;

private:
    enum class CellKey : std::uint32_t {};

    /// With what rules most areas out, so that a query need not fetch them.
    struct Entry {
        MapBounds bounds;
        const Area* area = nullptr;
        AreaSlot slot{};
    };

    static CellKey keyOf(std::int64_t column, std::int64_t row);
    void enlist(AreaSlot slot);
    void delist(AreaSlot slot);
    /// Calls `visit` with each list that the area belongs in.
    template <class Visit>
    void forEachList(const Area& area, const Visit& visit);

    Table<AreaSlot, std::shared_ptr<const Area>> m_areas;
    NameMap<std::optional<AreaSlot>> m_slots;
    IndexMap<CellKey, std::vector<Entry>> m_cells;
    std::vector<Entry> m_alwaysChecked;
};

/// The levels that the project's areas name, sorted, each once; empty text stands for areas that name none.
std::vector<std::string> levelsOf(const Project& project);

} // namespace craftwright::rules
