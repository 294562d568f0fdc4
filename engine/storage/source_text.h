#pragma once

#include "engine/model/fields/field_path.h"
#include "engine/model/records/record.h"

#include <map>
#include <mutex>

namespace craftwright::storage {

struct JsonLines;

/// The bytes of one project file, and the lines on which things stand in it. Safe to share between threads.
class SourceText {
public:
    explicit SourceText(std::string bytes) : m_bytes(std::move(bytes)) {}

    const std::string& bytes() const { return m_bytes; }

    /// The line of a field, or of the nearest place around it; 0 if the file lacks the record. The record's
    /// `occurrence` counts within this file. For RecordKind::Project, a position in a list of records counts only the
    /// entries that are none, as in SourceFile::unread.
    int lineOf(const RecordRef& record, const FieldPath& field) const;

private:
    struct Outline {
        std::string key;
        int line = 0;
        /// A list's in their order; a map's sorted by key.
        std::vector<Outline> parts;
    };

    static Outline outlineOf(const Value& value, const JsonLines& lines);
    void readOutlines() const;

    std::string m_bytes;
    // Most files have no fault, so these are read on the first question.
    mutable std::once_flag m_outlinesRead;
    mutable Outline m_head;
    mutable std::map<std::pair<RecordKind, RecordId>, std::vector<Outline>> m_records;
};

} // namespace craftwright::storage
