// JSON text to Values and back. What cannot be read exactly is refused, with its place: a key given twice, a whole
// number too long to hold, text that is not Unicode.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/base/value.h"

#include <functional>
#include <optional>

namespace craftwright::storage {

/// How deep lists and objects may nest.
inline constexpr std::size_t maxJsonDepth = 100;

inline constexpr std::size_t maxJsonValues = 20'000'000;

/// What can be told of JSON text much faster than it is read.
struct JsonExtent {
    std::size_t values = 0;
    /// In the lists of the outermost object: the records of a project file.
    std::size_t listedObjects = 0;
};

JsonExtent extentOf(std::string_view bytes);

/// The lines, from 1, on which a value and its parts start. A member starts at its key.
struct JsonLines {
    int line = 0;
    /// In the order of the value's elements or members.
    std::vector<JsonLines> parts;
};

/// Reads the bytes of a file. A failure has a line and a column, but no file.
Result<Value> parseJson(std::string_view bytes, JsonLines* lines = nullptr);
/// The same, for a caller that has the extent of these bytes already.
Result<Value> parseJson(std::string_view bytes, const JsonExtent& extent);

/// Text that ends with a newline. The outermost `openLevels` levels have one entry on each line, as have lists of
/// objects; anything else stays on one line if it fits.
std::string toJson(const Value& value, std::size_t openLevels = 1);

/// As toJson, for a document whose first member is a map too large to hold: `next` gives that map's members one by
/// one, and `write` is handed the text in pieces.
void writeJson(std::string_view firstKey, const std::function<std::optional<Value::Member>()>& next,
               const Value::Map& otherMembers, const std::function<void(std::string_view)>& write);

/// One line, without a newline.
std::string toCompactJson(const Value& value);

} // namespace craftwright::storage
