// Finds areas by place through a grid of 50 m cells. Among many areas a query's time is that of fetching memory, so
// the grid is small and lies in one piece: an area is listed in every second column and row that it touches, with all
// that a query needs to know of it, and a query reads four cells.
#pragma once

#include "engine/rules/areas/area_shape.h"
#include "engine/rules/containers/indices.h"

#include <array>
#include <span>

namespace craftwright::rules {

/// An id's place among the ids of a level's areas, which spares a query the comparing of their text.
enum class IdRank : std::uint32_t { Unknown };

struct AreaListing {
    /// Null for free room, which comes last in a list.
    const Area* area = nullptr;
    AreaSlot slot{};
    IdRank idRank = IdRank::Unknown;
    std::int64_t priority = 0;
    Hull hull;
};

class AreaGrid {
public:
    /// Sized for these. Adding many times as many slows the queries.
    explicit AreaGrid(std::span<const AreaListing> listings = {});

    void add(const AreaListing& listing);
    /// The area must be where it was when it was added.
    void remove(const AreaListing& listing);

    /// Lists that have every area at the point, and others; an area may come twice. The first has those that are very
    /// large or everywhere.
    std::array<std::span<const AreaListing>, 5> around(Position point) const;

private:
    /// A part of `m_listings`.
    struct List {
        std::uint32_t first = 0;
        std::uint32_t size = 0;
    };

    std::size_t listOf(std::int64_t column, std::int64_t row) const;
    /// Calls `visit` with each list that the area belongs in.
    template <class Visit>
    void forEachList(const Area& area, const Visit& visit);
    std::span<AreaListing> listingsOf(List list) { return std::span(m_listings).subspan(list.first, list.size); }

    std::vector<AreaListing> m_listings;
    /// A power of two of them. Cells far apart share one, and the cells of a column have neighbouring ones.
    std::vector<List> m_cells;
    List m_alwaysChecked;
};

} // namespace craftwright::rules
