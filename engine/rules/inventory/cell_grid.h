#pragma once

#include "engine/model/base/quantities.h"

#include <optional>
#include <vector>

namespace craftwright::rules {

/// A place in an inventory, from the top left. Slots are one row.
struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const Cell&) const = default;
};

/// The room in a bounded inventory. A footprint's anchor is its top left cell, and each covered cell knows it.
class CellGrid {
public:
    explicit CellGrid(GridSize size);

    GridSize size() const { return m_size; }
    std::size_t freeCells() const { return m_freeCells; }
    /// Nothing for a cell that is free or outside.
    std::optional<Cell> anchorAt(Cell cell) const;

    /// Cells whose anchor is `ignoring` count as free.
    bool fits(Cell anchor, GridSize footprint, std::optional<Cell> ignoring = {}) const;
    /// Row by row.
    std::optional<Cell> firstFit(GridSize footprint);

    void cover(Cell anchor, GridSize footprint);
    void uncover(Cell anchor, GridSize footprint);

private:
    static constexpr Cell uncovered{-1, -1};

    std::size_t offsetOf(std::int64_t x, std::int64_t y) const
    {
        return static_cast<std::size_t>(y * m_size.width + x);
    }
    void fill(Cell anchor, GridSize footprint, Cell value);

    GridSize m_size;
    std::vector<Cell> m_anchors;
    std::size_t m_freeCells;
    /// No anchor before this offset fits m_lastFootprint, so filling a grid does not scan it again and again.
    std::size_t m_searchFrom = 0;
    GridSize m_lastFootprint;
};

} // namespace craftwright::rules
