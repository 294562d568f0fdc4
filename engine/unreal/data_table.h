#pragma once

#include "engine/model/records/project.h"
#include "engine/unreal/row_reader.h"

namespace craftwright::unreal {

struct PlayerText {
    std::string key;
    std::string source;
};

struct DataTable {
    RecordKind kind = RecordKind::Item;
    const PropertyType* rowType = nullptr;
    /// As a DataTable's JSON has them: `Name`, then every member of the kind's row type.
    Value::List rows;
    /// Those in the rows, to be translated.
    std::vector<PlayerText> texts;
};

/// The tables that have rows, sorted by id. Drafts are left out, items have what they inherit, and the settings have a
/// table only if they differ from the defaults. The project must have no validation errors.
std::vector<DataTable> makeDataTables(const Project& project, const Layouts& layouts, const JsonSpelling& json);

std::string toCsv(const DataTable& table);

/// What the keys of a row's texts start with: "Recipe.Axe".
std::string textKeyOf(RecordKind kind, std::string_view rowName);
/// As CSV. Unreal wants at least one text.
std::string stringTable(std::span<const PlayerText> texts);

} // namespace craftwright::unreal
