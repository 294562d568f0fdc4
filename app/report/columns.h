// Records as a table: the columns that a kind has, and what a record comes to in each. The editor's grids, their
// filters and the charts of the report all read these.
#pragma once

#include "app/report/appraisal.h"
#include "engine/model/fields/field_path.h"
#include "engine/rules/catalog/inheritance.h"

namespace craftwright::report {

/// That of a declared field is valid while a copy of the project's schema is kept.
struct Column {
    enum class Source {
        BuiltIn,
        /// From the economy: see `figuresOf`.
        Figure,
        Declared,
        /// A key of `extra` that is not declared.
        Loose,
        Stat,
    };

    Source source = Source::BuiltIn;
    /// Of a loose key or a stat, the map that holds it.
    const Field* field = nullptr;
    /// Its key within `extra` or `stats`.
    std::string entry;

    FieldPath path() const;
    /// As kept charts name it: "value", "extra.damage".
    std::string key() const { return path().toString(); }
    const Type& type() const { return source >= Source::Loose ? *field->type->element : *field->type; }
    std::string label() const { return source >= Source::Loose ? entry : std::string(field->label); }
    bool is(std::string_view builtInKey) const { return entry.empty() && field->key == builtInKey; }
    bool isNumeric() const { return type().shape == Shape::Number || type().shape == Shape::Whole; }
    bool isComputed() const { return source == Source::Figure || !field->formula.empty(); }
    /// The studio's own, declared or not.
    bool isOwn() const { return source == Source::Declared || source == Source::Loose; }
    /// What the record itself stores; nothing if it leaves it out.
    std::optional<Value> valueIn(const Record& record) const;
};

/// The built-in fields, the figures and the declared fields.
std::vector<Column> fixedColumnsOf(const Schema& schema, RecordKind kind);
/// Those for the record's loose keys and stats.
std::vector<Column> entryColumnsOf(const Schema& schema, RecordKind kind, const Record& record);
Column looseColumn(RecordKind kind, std::string key);
Column statColumn(std::string stat);
/// The fixed ones, and those that any record has an entry for.
std::vector<Column> allColumnsOf(const Project& project, RecordKind kind);
/// By its key, in any case; null if there is none.
const Column* findColumn(std::span<const Column> columns, std::string_view key);

/// Items with what they inherit, worked out on first use. Start a new one when an item or the schema changes.
class Heritage {
public:
    /// The record itself unless it is an item with parents.
    const Record& resolved(const RecordIndex& index, RecordKind kind, const Record& record);
    const Record& resolved(const RecordIndex& index, RecordKind kind, const Record&& record) = delete;

private:
    std::vector<rules::ResolvedItem> m_items;
};

/// A view of one snapshot.
struct ColumnReader {
    const RecordIndex& index;
    Heritage& heritage;
    /// Null if there are no figures.
    const Appraisal* appraisal = nullptr;
    RecordKind kind = RecordKind::Item;

    /// Its own value, else the inherited one or the sum of its stages, else the default; null if there is none.
    Value valueOf(const Record& record, const Column& column) const;
    /// Such a value as names, one for each entry of a list: a record's name, "Yes", "12". None for other values.
    std::vector<std::string> namesIn(const Value& value, const Column& column) const;
};

} // namespace craftwright::report
