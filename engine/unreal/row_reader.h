// From a row of one of our own DataTables back to its record.
//
// A row has resolved values, so it cannot tell an inherited tag from an own one, or a stack of 100 from none. Where
// reading a field back would differ from what was written, the row's `AsWritten` member has both.
#pragma once

#include "engine/model/base/result.h"
#include "engine/unreal/layout.h"

#include <functional>

namespace craftwright::unreal {

/// This layer knows no JSON, but rows hold some.
struct JsonSpelling {
    std::function<std::string(const Value&)> write;
    std::function<Result<Value>(std::string_view)> read;
};

/// The id of the record that has an asset name.
using IdOfAsset = std::function<std::string(RecordKind, std::string_view assetName)>;

/// Takes a row as a DataTable's JSON has it, or with the text of a CSV cell for each member. Gives each field that
/// the row has a member for, in its saved form; null where it is at its default.
Result<Value::Map> readRow(const Layouts& layouts, RecordKind kind, const Value& row, const IdOfAsset& idOf,
                           const JsonSpelling& json);

/// What `AsWritten` must hold so that a row which reads as `read` gives this saved record.
std::string asWrittenText(const Value::Map& read, const Value& written, const JsonSpelling& json);

/// The kind whose rows have these members; nothing for a studio's own struct.
std::optional<RecordKind> kindOfRows(std::span<const std::string> members);

} // namespace craftwright::unreal
