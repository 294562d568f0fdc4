#include "importers/sheets/own_tables.h"

#include "engine/model/base/asset_name.h"
#include "engine/storage/json.h"
#include "engine/unreal/row_reader.h"
#include "importers/sheets/cell_value.h"

#include <ranges>

namespace craftwright::importers {
namespace {

constexpr std::string_view extraPrefix = "extra.";

const FieldTable& fieldsOf(RecordKind kind)
{
    return kind == RecordKind::Project ? Settings::table() : recordTable(kind);
}

std::span<const Row> rowsOf(const OwnTable& table)
{
    return {table.header + 1, table.grid->rows.data() + table.grid->rows.size()};
}

class OwnReader {
public:
    OwnReader(std::span<const OwnTable> tables, const Project& into, DecimalMark decimal, Reading& reading)
        : m_into(into), m_decimal(decimal), m_reading(reading)
    {
        for (const OwnTable& table : tables) {
            const auto id = std::ranges::find(table.header->cells, "Id", &Cell::text) - table.header->cells.begin();
            for (const Row& row : table.isDataTable ? rowsOf(table) : std::span<const Row>()) {
                const std::string& own = row[static_cast<std::size_t>(id)].value.text();
                m_idsByAsset[table.kind].insert(row[0].text(), own.empty() ? row[0].text() : own);
            }
        }
        for (const RecordKind kind : listedKinds) {
            for (const RecordPtr& record : into.records(kind))
                m_idsByAsset[kind].insert(assetNameOf(*record), record->id.text());
        }
    }

    void read(const OwnTable& table)
    {
        NumberReader numbers(m_decimal, table.grid->separator);
        for (const Row& row : rowsOf(table)) {
            for (const Cell& cell : row.cells)
                numbers.learn(looksNumeric(cell) ? cell.value.text() : "");
        }
        if (table.isDataTable)
            adoptLayoutOf(table);
        NameMap<int> lines;
        for (const Row& row : rowsOf(table)) {
            Draft draft{.kind = table.kind, .isExact = true, .place = placeOf(*table.grid, row, 0, "")};
            if (!std::ranges::all_of(row.cells | std::views::drop(table.header->cells.size()), &Cell::isBlank))
                m_reading.refuse(draft.place, "the row has more cells than the header");
            else if (table.isDataTable)
                readUnrealRow(table, row, draft);
            else
                readSheetRow(table, row, numbers, draft);
            draft.key = draft.fields["id"].isNull() && table.isDataTable ? row[0].text() : draft.fields["id"].text();
            draft.fields.erase("id");
            if (table.isDataTable)
                table.kind == RecordKind::Project ? keepOwnDeclarations(draft) : separateExtra(table, draft);
            if (table.kind != RecordKind::Project && draft.key.empty())
                m_reading.warn(rowLeftOut, draft.place, "this row has no id, so it is left out");
            else if (!lines.insert(draft.key, row.line))
                m_reading.refuse(draft.place, "the id " + inQuotes(draft.key) + " is on line " +
                                                  std::to_string(*lines.find(draft.key)) + " already");
            else
                add(std::move(draft));
        }
    }

private:
    void add(Draft draft)
    {
        if (const Value* fields = draft.kind == RecordKind::Project ? draft.fields.find("fields") : nullptr)
            m_reading.declare(fromValue<Settings>(Value::Map{{"fields", *fields}}).fields);
        m_reading.drafts.push_back(std::move(draft));
    }

    /// The table may be older than the project: a field goes by the key that its column has there, and one without a
    /// column is left out.
    void adoptLayoutOf(const OwnTable& table)
    {
        const auto hasColumn = [&](const std::string& key) {
            return std::ranges::any_of(table.header->cells, [member = unreal::ownMemberName(key)](const Cell& heading) {
                return equalIgnoringCase(heading.text(), member);
            });
        };
        std::vector<DeclaredField> present;
        for (DeclaredField field : m_reading.declared) {
            field.formerKeys.insert(field.formerKeys.begin(), field.key);
            const auto key = std::ranges::find_if(field.formerKeys, hasColumn);
            if (field.of == table.kind && key != field.formerKeys.end()) {
                field.key = *key;
                // Only that it is computed matters here, and its formula may read a field that is left out.
                field.formula = field.formula.empty() ? "" : "0";
                present.push_back(std::move(field));
            }
        }
        m_tableSchema = Schema(present);
        m_layouts = unreal::Layouts(m_tableSchema);
    }

    /// No member holds these, so nobody can have edited them there: the project's own are the newer.
    void keepOwnDeclarations(Draft& draft) const
    {
        if (!draft.fields.find("fields"))
            return;
        Value own = toValue(m_into.project().head.settings);
        for (const Value& field : draft.fields["fields"].list()) {
            const auto declared = fromValue<DeclaredField>(field);
            if (declared.of && !m_reading.declaredFor(*declared.of, declared.key))
                own["fields"].editList().push_back(field);
        }
        draft.fields["fields"] = own["fields"];
        for (const auto& [name, value] : draft.fields["parameters"].map()) {
            if (m_into.project().head.settings.parameters.spelledLike(name).empty())
                own["parameters"][name] = value;
        }
        draft.fields["parameters"] = own["parameters"];
    }

    /// Entry by entry, so that a declared field that the table lacks keeps its value.
    void separateExtra(const OwnTable& table, Draft& draft) const
    {
        const auto keyNow = [&](const std::string& key) {
            const Field* declared =
                m_tableSchema.findAdded(table.kind, key) ? m_reading.declaredFor(table.kind, key) : nullptr;
            return declared ? std::string(declared->key) : key;
        };
        for (const Field& field : m_tableSchema.addedFields(table.kind)) {
            if (field.formula.empty())
                draft.extra[keyNow(std::string(field.key))] = Value();
        }
        const Record* record = m_into.find(table.kind, draft.key);
        if (record && draft.fields.find("extra")) {
            for (const auto& [key, value] : record->extra) {
                if (!m_reading.schema.findAdded(table.kind, key))
                    draft.extra[key] = Value();
            }
        }
        for (const auto& [key, value] : draft.fields["extra"].map())
            draft.extra[keyNow(key)] = value;
        draft.fields.erase("extra");
    }

    void readUnrealRow(const OwnTable& table, const Row& row, Draft& draft)
    {
        Value::Map members;
        for (std::size_t column = 1; column < table.header->cells.size(); ++column) {
            if (!row[column].value.isNull())
                members.push_back({(*table.header)[column].text(), row[column].value});
        }
        const auto idOf = [&](RecordKind kind, std::string_view asset) {
            const std::string* id = m_idsByAsset[kind].find(asset);
            return id ? *id : std::string(asset);
        };
        Result<Value::Map> fields =
            unreal::readRow(m_layouts, table.kind, members, idOf,
                            {storage::toCompactJson, [](std::string_view text) { return storage::parseJson(text); }});
        if (fields)
            draft.fields = std::move(*fields);
        else
            m_reading.refuse(draft.place, fields.error());
    }

    void readSheetRow(const OwnTable& table, const Row& row, const NumberReader& numbers, Draft& draft)
    {
        const std::vector<Cell>& headings = table.header->cells;
        for (std::size_t column = 0; column < headings.size();) {
            const std::string& heading = headings[column].value.text();
            const SourcePlace place = placeOf(*table.grid, row, column, heading);
            Cell cell = row[column];
            for (++column; column < headings.size() && headings[column].value.text() == heading + '+' &&
                           table.grid->separator == 0;
                 ++column)
                cell.value = row[column].value.isNull() ? cell.value : cell.value.text() + row[column].value.text();
            if (table.grid->separator != 0 && cell.value.text().starts_with('\''))
                cell.value = cell.value.text().substr(1);

            const Field* field = fieldsOf(table.kind).find(foldCase(stripped(heading)));
            const LineSyntax syntax{numbers, [](const std::string&) { return false; },
                                    [&](const std::string& cause) { m_reading.warn(cellAssumed, place, cause); }};
            const std::string key = heading.substr(heading.starts_with(extraPrefix) ? extraPrefix.size() : 0);
            const Field* declared = field ? nullptr : m_reading.declaredFor(table.kind, key);
            if (declared && !declared->formula.empty())
                continue;
            const Result<Value> value = exactValue(field ? field : declared, cell, syntax);
            if (!value)
                m_reading.refuse(place, value.error());
            else if (field)
                draft.fields[field->key] = *value;
            else if (!heading.empty())
                draft.extra[declared ? declared->key : key] = *value;
            else if (!cell.isBlank())
                m_reading.warn(cellAssumed, place, "its column has no heading, so it is left out");
        }
    }

    /// Without a field it is an extra one.
    static Result<Value> exactValue(const Field* field, const Cell& cell, const LineSyntax& syntax)
    {
        const std::string& text = cell.value.text();
        if (cell.value.isNull() || (cell.value.isText() && text.empty()))
            return Value();
        if (const Result<> plain = cell.kind == Cell::Kind::Plain ? Done() : checkPlain(cell); !plain)
            return plain.error();
        const Result<Value> json = cell.value.isText() ? storage::parseJson(text) : cell.value;
        if (!field)
            return json ? *json : text == "TRUE" || text == "FALSE" ? Value(text == "TRUE") : cell.value;
        if (field->type->shape == Shape::Text || (!field->save && field->type->findChoice(text)))
            return json && json->isText() ? *json : cell.value.isText() ? cell.value : Value(cell.text());
        // After a spreadsheet has saved the file again, 1.500 may be a thousand and a half.
        const bool mayBeGrouped = json && json->isNumber() && cell.value.isText() && !syntax.numbers.number(text);
        if (json && field->type->accepts(*json) && !mayBeGrouped &&
            (!json->isNumber() || text.find('.') == std::string::npos))
            return *json;
        if (text.starts_with('[') || text.starts_with('{'))
            return Failure{json ? "it must be " + field->type->describe() : "it is not JSON: " + json.error().message};
        Field unbounded = *field;
        unbounded.bounds = {};
        return fieldValue(unbounded, cell, syntax);
    }

    RecordIndex m_into;
    DecimalMark m_decimal;
    Reading& m_reading;
    /// Of the DataTable that is being read.
    Schema m_tableSchema;
    unreal::Layouts m_layouts;
    std::map<RecordKind, NameMap<std::string>> m_idsByAsset;
};

} // namespace

std::optional<OwnTable> asOwnTable(const Grid& grid)
{
    constexpr std::size_t searched = 20;
    for (const Row& row : grid.rows | std::views::take(searched)) {
        std::vector<std::string> headings;
        std::ranges::transform(row.cells, std::back_inserter(headings), &Cell::text);
        if (const std::optional<RecordKind> kind = unreal::kindOfRows(headings))
            return OwnTable{&grid, &row, *kind, true};
        const auto has = [&](std::string_view key) {
            return std::ranges::any_of(headings, [&](const std::string& each) { return equalIgnoringCase(each, key); });
        };
        if (has("max_rounds_per_job") && has("default_books"))
            return OwnTable{&grid, &row, RecordKind::Project};
        if (has("id") && has("former_ids") && has("asset_name")) {
            return OwnTable{&grid, &row, std::ranges::max(listedKinds, {}, [&](RecordKind kind) {
                                const std::vector<Field>& fields = recordTable(kind).fields;
                                const auto isMissed = [&](const Field& field) {
                                    return !has(field.key) && !field.isLater;
                                };
                                return 2 * std::ranges::count_if(fields, has, &Field::key) -
                                       std::ranges::count_if(fields, isMissed);
                            })};
        }
    }
    return std::nullopt;
}

void readOwnTables(std::span<const OwnTable> tables, const Project& into, DecimalMark decimal, Reading& reading)
{
    if (tables.empty())
        return;
    OwnReader reader(tables, into, decimal, reading);
    // The settings come first, since they say what the studio's own columns hold.
    for (const bool isSettings : {true, false}) {
        for (const OwnTable& table : tables) {
            if ((table.kind == RecordKind::Project) == isSettings)
                reader.read(table);
        }
    }
}

} // namespace craftwright::importers
