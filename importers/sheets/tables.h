// The tables in a grid. They may start anywhere, have titles above them, and stand beside or below each other.
#pragma once

#include "importers/sheets/grid.h"
#include "importers/sheets/headings.h"
#include "importers/sheets/mapping.h"

namespace craftwright::importers {

struct SheetColumn {
    std::size_t index = 0;
    /// Its heading, made unique within the table.
    std::string key;
    Heading heading;
    const ColumnRole* role = nullptr;

    bool is(Role wanted) const { return role && role->role == wanted; }
    bool fills(std::string_view fieldKey) const { return is(Role::OwnField) && role->field->key == fieldKey; }
};

struct SheetTable {
    const Grid* grid = nullptr;
    const Row* header = nullptr;
    /// The nearest text above it.
    std::string title;
    std::vector<SheetColumn> columns;
    std::vector<const Row*> rows;
    /// Comments, titles and repeated headers.
    std::vector<const Row*> passedOver;
    /// Totals, and the remarks below them.
    std::vector<const Row*> footers;
    Holds holds = Holds::Nothing;

    /// Its sheet's name, else its file's.
    std::string source() const;
    /// "recipes.csv", "Potions, from J4"
    std::string label() const;
    std::vector<const SheetColumn*> columnsAs(Role role) const;
};

/// `isMapped` tells the headings that a mapping knows, in any language.
std::vector<SheetTable> findTables(const Grid& grid, const NameMap<bool>& isMapped);

} // namespace craftwright::importers
