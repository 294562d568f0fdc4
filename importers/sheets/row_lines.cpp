#include "importers/sheets/row_lines.h"

#include "importers/sheets/proposal.h"

namespace craftwright::importers {

LineColumns::LineColumns(const SheetTable& table, const LineSyntax& syntax, Reading& reading)
    : m_table(table), m_syntax(syntax), m_reading(reading)
{
    for (const SheetColumn& column : table.columns) {
        m_direction = column.is(Role::Direction) ? &column : m_direction;
        m_namesOutputs |= column.is(Role::Output) || column.is(Role::Direction) || column.is(Role::SignedCount);
        m_tellsIngredients |= column.is(Role::Ingredient) || column.is(Role::AmountOf);
        if (column.is(Role::Tool) || column.is(Role::IsTool))
            reading.lineKeys.insert("tool");
    }
    bool lacksProduct = !m_namesOutputs;
    for (const SheetColumn& column : table.columns) {
        const bool isKey = (column.is(Role::Id) || column.is(Role::Name)) && std::exchange(lacksProduct, false);
        const bool isOutput = column.is(Role::Output) || column.is(Role::ByProduct);
        if (isKey || isOutput || column.is(Role::Ingredient) || column.is(Role::Tool) || column.is(Role::AmountOf))
            m_slots.insert(isKey ? m_slots.begin() : m_slots.end(),
                           {&column, isOutput || isKey, isKey, column.is(Role::AmountOf) ? &column : nullptr});
    }
    // In a row that may be an input or an output, all belongs to the one item.
    const bool isEitherWay = m_namesOutputs && table.columnsAs(Role::Output).empty();
    attach(Role::IngredientCount, false, &Slot::count);
    attach(Role::SignedCount, false, &Slot::count);
    attach(Role::IsTool, false, &Slot::toolFlag);
    attach(Role::OutputCount, !isEitherWay, &Slot::count);
    attach(Role::OutputMax, !isEitherWay, &Slot::most);
    attach(Role::OutputChance, !isEitherWay, &Slot::chance);
    for (Slot& slot : m_slots) {
        if (slot.most)
            reading.lineKeys.insert("max_count");
        if (slot.chance)
            notePercentages(slot);
    }
}

void LineColumns::attach(Role role, bool toOutputs, const SheetColumn* Slot::* part)
{
    std::vector<Slot*> owners;
    for (Slot& slot : m_slots) {
        if (toOutputs ? slot.isOutput : slot.items->is(Role::Ingredient))
            owners.push_back(&slot);
    }
    const std::vector<const SheetColumn*> columns = m_table.columnsAs(role);
    const auto numberOf = [](const SheetColumn* column) { return column->heading.number.value_or(1); };
    const auto numbered = [&](const SheetColumn* column) {
        return [&, column](const Slot* slot) { return numberOf(slot->items) == numberOf(column); };
    };
    const bool goesByNumber = std::ranges::all_of(columns, [&](const SheetColumn* column) {
        return std::ranges::count_if(owners, numbered(column)) == 1 &&
               std::ranges::count(columns, numberOf(column), numberOf) == 1 &&
               (column->heading.number || part == &Slot::count);
    });
    for (std::size_t position = 0; position < columns.size(); ++position) {
        const SheetColumn* column = columns[position];
        auto owner = std::ranges::find_if(owners, [&](const Slot* slot) { return slot->items->index > column->index; });
        if (goesByNumber)
            owner = std::ranges::find_if(owners, numbered(column));
        else if (columns.size() == owners.size())
            owner = owners.begin() + static_cast<std::ptrdiff_t>(position);
        else if (!owners.empty() && columns.front()->index > owners.front()->items->index)
            --owner;
        if (owner == owners.end() || (*owner)->*part)
            m_reading.refuse(at(*m_table.header, *column),
                             "no column of items goes with this one; give it another role in the mapping");
        else
            (*owner)->*part = column;
    }
}

void LineColumns::notePercentages(Slot& slot)
{
    m_reading.lineKeys.insert("chance");
    const Heading& heading = slot.chance->heading;
    slot.isInPercent = heading.has("%") || heading.has("percent") || heading.has("pct");
    const auto large = std::ranges::find_if(m_table.rows, [&](const Row* row) {
        const Cell& cell = (*row)[slot.chance->index];
        const Result<double> number = numberIn(cell, Unit::None, m_syntax.numbers);
        return number && *number > 1 && cell.kind == Cell::Kind::Plain && !cell.text().ends_with('%');
    });
    if (large != m_table.rows.end() && !std::exchange(slot.isInPercent, true))
        m_reading.warn(cellAssumed, at(**large, *slot.chance),
                       "this chance is above 1, so its whole column is read as percentages");
}

RowLines LineColumns::read(const Row& row) const
{
    RowLines found;
    for (const Slot& slot : m_slots) {
        Value::List lines = linesIn(slot, row);
        addCounts(slot, row, lines);
        for (Value& line : lines) {
            addDetails(slot, row, line);
            const bool goesOut = isOutput(slot, row, line);
            if (isUsable(line, goesOut, at(row, slot.count ? *slot.count : *slot.items)))
                (goesOut ? found.outputs : found.ingredients).push_back(std::move(line));
        }
    }
    return found;
}

Value::List LineColumns::linesIn(const Slot& slot, const Row& row) const
{
    const Cell& cell = row[slot.items->index];
    if (slot.isKey)
        return {Value::Map()};
    if (meansNothing(cell.text()))
        return {};
    if (slot.items->is(Role::AmountOf))
        return {Value::Map{{"item", slot.items->key}}};
    LineSyntax syntax = m_syntax;
    syntax.warn = [&](const std::string& cause) { m_reading.warn(cellAssumed, at(row, *slot.items), cause); };
    const Cell* count = slot.count ? &row[slot.count->index] : nullptr;
    const bool isCounted = count && !count->isBlank() && (looksNumeric(*count) || entriesOf(count->value).size() < 2);
    const Result<> plain = checkPlain(cell);
    Result<Value::List> lines =
        !plain ? plain.error()
        : isCounted && !cell.value.isList() && (!cell.value.isMap() || cell.value.find("RowName"))
            ? Result<Value::List>(Value::List{lineNaming(cell, syntax)})
            : parseLines(cell.value, syntax);
    if (!lines)
        m_reading.refuse(at(row, *slot.items), lines.error());
    return lines ? std::move(*lines) : Value::List();
}

void LineColumns::addCounts(const Slot& slot, const Row& row, Value::List& lines) const
{
    if (!slot.count)
        return;
    const Cell& cell = row[slot.count->index];
    const SourcePlace place = at(row, *slot.count);
    const bool isEmpty = meansNothing(cell.text());
    if (lines.empty() && !isEmpty && cell.text() != "0" && !slot.isOutput &&
        meansNothing(row[slot.items->index].text()))
        m_reading.warn(cellAssumed, place, "this count has no item, so it is left out");
    if (isEmpty && !slot.isOutput &&
        std::ranges::any_of(lines, [](const Value& line) { return !line.find("count") && !line.find("tool"); }))
        m_reading.warn(cellAssumed, place, "there is no count, so 1 is taken");
    if (lines.empty() || isEmpty)
        return;
    std::vector<Cell> counts{cell};
    if (lines.size() > 1 || cell.value.isList()) {
        counts.clear();
        for (const std::string& entry :
             entriesOf(cell.value.isText() ? QString::fromStdString(cell.value.text()).replace(", ", "|").toStdString()
                                           : cell.value))
            counts.push_back({entry});
    }
    Result<> added =
        counts.size() == lines.size()
            ? checkPlain(cell)
            : Failure{"it has " + countedText(counts.size(), "count") + " for " + countedText(lines.size(), "item")};
    for (std::size_t each = 0; added && each < lines.size(); ++each)
        added = addCount(lines[each], counts[each], m_syntax.numbers);
    if (!added) {
        m_reading.refuse(place, added.error());
        lines.clear();
    }
}

void LineColumns::addDetails(const Slot& slot, const Row& row, Value& line) const
{
    if (slot.items->is(Role::Tool))
        line["tool"] = true;
    for (const SheetColumn* column : {slot.most, slot.chance, slot.toolFlag}) {
        if (!column || meansNothing(row[column->index].text()))
            continue;
        const Cell& cell = row[column->index];
        const Result<double> number = numberIn(cell, Unit::None, m_syntax.numbers);
        const bool isPercent = slot.isInPercent && cell.kind == Cell::Kind::Plain && !cell.text().ends_with('%');
        if (column == slot.toolFlag && !flagIn(cell))
            m_reading.refuse(at(row, *column), inQuotes(cell.text()) + " is not true or false");
        else if (column == slot.toolFlag)
            line["tool"] = *flagIn(cell);
        else if (!number)
            m_reading.refuse(at(row, *column), number.error());
        else if (column == slot.most)
            line["max_count"] = *number;
        else
            line["chance"] = isPercent ? withoutNoise(*number / 100) : *number;
    }
}

bool LineColumns::isOutput(const Slot& slot, const Row& row, Value& line) const
{
    const bool isSigned = slot.count && slot.count->is(Role::SignedCount);
    if (!slot.items->is(Role::Ingredient) || (!isSigned && !m_direction))
        return slot.isOutput;
    const double count = line.find("count") ? line["count"].number() : 1;
    std::optional<Direction> direction = count < 0 ? Direction::In : Direction::Out;
    if (m_direction) {
        direction = directionIn(row[m_direction->index]);
        if (!direction || (count < 0 && direction == Direction::Out))
            m_reading.refuse(at(row, *m_direction),
                             direction ? "it says output, but the count is negative"
                                       : inQuotes(row[m_direction->index].text()) + " is neither input nor output");
    }
    line["count"] = std::abs(count);
    if (direction == Direction::Tool)
        line["tool"] = true;
    if (direction != Direction::Out && line.find("chance") && line["chance"] == Value(1))
        line.erase("chance");
    return direction == Direction::Out;
}

bool LineColumns::isUsable(const Value& line, bool isOutput, const SourcePlace& place) const
{
    const Value* count = line.find("count");
    const Value* most = line.find("max_count");
    if (count && count->number() == 0 && (!most || most->number() == 0)) {
        const Value* item = line.find("item");
        m_reading.warn("zero-count", place,
                       "the count" + (item ? " of " + inQuotes(item->text()) : "") + " is 0, so it is dropped");
        return false;
    }
    const FieldTable& table = isOutput ? Output::table() : Ingredient::table();
    for (const auto& [key, value] : line.map()) {
        const Field* field = table.find(key);
        Result<> fits = Done();
        if (!field && value != Value(false))
            fits = Failure{isOutput ? "an output must be one item, and no tool"
                                    : "an ingredient cannot have a chance or a range"};
        else if (field && value.isNumber())
            fits = checkBounds(*field, value.number());
        if (fits && most && count && most->number() < count->number())
            fits = Failure{"the range ends below its start"};
        if (!fits) {
            m_reading.refuse(place, fits.error());
            return false;
        }
        if (key != "item" && key != "count")
            m_reading.lineKeys.insert(key);
    }
    const Value* options = line.find("any_of");
    return !options ||
           std::ranges::all_of(options->list(), [&](const Value& option) { return isUsable(option, false, place); });
}

SourcePlace LineColumns::at(const Row& row, const SheetColumn& column) const
{
    return placeOf(*m_table.grid, row, column.index, column.key);
}

} // namespace craftwright::importers
