// The ingredients and outputs that one row of a table gives.
#pragma once

#include "importers/sheets/cell_value.h"
#include "importers/sheets/draft.h"
#include "importers/sheets/tables.h"

namespace craftwright::importers {

struct RowLines {
    Value::List ingredients;
    /// One without an item is the row's own item.
    Value::List outputs;
};

class LineColumns {
public:
    /// Pairs each column of counts or chances with its column of items.
    LineColumns(const SheetTable& table, const LineSyntax& syntax, Reading& reading);

    bool tellsIngredients() const { return m_tellsIngredients; }
    bool namesOutputs() const { return m_namesOutputs; }
    RowLines read(const Row& row) const;

private:
    /// A column of items, and those that add to it.
    struct Slot {
        const SheetColumn* items = nullptr;
        bool isOutput = false;
        /// It stands for the row's own item.
        bool isKey = false;
        const SheetColumn* count = nullptr;
        const SheetColumn* most = nullptr;
        const SheetColumn* chance = nullptr;
        const SheetColumn* toolFlag = nullptr;
        /// Its bare chances are from 0 to 100.
        bool isInPercent = false;
    };

    void attach(Role role, bool toOutputs, const SheetColumn* Slot::* part);
    void notePercentages(Slot& slot);
    Value::List linesIn(const Slot& slot, const Row& row) const;
    void addCounts(const Slot& slot, const Row& row, Value::List& lines) const;
    void addDetails(const Slot& slot, const Row& row, Value& line) const;
    bool isOutput(const Slot& slot, const Row& row, Value& line) const;
    /// False for a line that is to be dropped.
    bool isUsable(const Value& line, bool isOutput, const SourcePlace& place) const;
    SourcePlace at(const Row& row, const SheetColumn& column) const;

    const SheetTable& m_table;
    const LineSyntax& m_syntax;
    Reading& m_reading;
    std::vector<Slot> m_slots;
    const SheetColumn* m_direction = nullptr;
    bool m_tellsIngredients = false;
    bool m_namesOutputs = false;
};

} // namespace craftwright::importers
