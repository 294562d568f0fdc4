// Which columns a kind's grid has, and which of them are worth showing at first.
#pragma once

#include "app/editor/text/field_text.h"
#include "engine/model/fields/field_path.h"
#include "engine/model/records/project.h"

namespace craftwright::editor {

/// A field of the kind's table, a computed figure, or one of the studio's extra fields.
struct Column {
    const Field* field = nullptr;
    /// Within `extra`, which is then the field.
    std::string extraKey;

    FieldPath path() const { return extraKey.empty() ? FieldPath(field->key) : FieldPath(field->key) / extraKey; }
    const Type& type() const { return extraKey.empty() ? *field->type : *field->type->element; }
    bool is(std::string_view key) const { return extraKey.empty() && field->key == key; }
    bool isNumeric() const { return holdsNumber(type()); }
    std::string label() const;
    /// Nothing if the record leaves it out.
    std::optional<Value> valueIn(const Record& record) const;
    bool operator==(const Column&) const = default;
};

/// Every field of the kind's table that people see: the name, then those that designers look at most, then the rest.
std::vector<Column> columnsOf(RecordKind kind);
Column extraColumn(RecordKind kind, std::string key);

/// The leading columns, and the others that a good share of the records fill in.
bool isWorthShowing(const Project& project, RecordKind kind, const Column& column);

} // namespace craftwright::editor
