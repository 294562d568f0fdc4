// The records of an import while rows still add to them. Several rows may speak of one item, station or book.
#pragma once

#include "importers/sheets/name_index.h"

#include <deque>

namespace craftwright::importers {

struct PendingRecord {
    RecordKind kind = RecordKind::Item;
    std::string id;
    SourcePlace place;
    /// Its saved form in the project; null if it is new.
    Value before;
    /// Null resets a field.
    Value fields = Value::Map();
    bool isExact = false;

    /// What it will have under that key.
    Value current(std::string_view key) const;
    /// Changes those keys of `extra` only.
    void addExtra(const Value& extra);
};

class PendingRecords {
public:
    PendingRecords(const Project& into, RecordMerger& merger, Reading& reading);

    PendingRecord& at(RecordKind kind, const std::string& id, const SourcePlace& place);
    /// The record of a row, with its name if the id could not keep that.
    PendingRecord& claim(RecordKind kind, const std::string& key, bool keyIsName, const SourcePlace& place);
    /// The record that a cell names; made if there is none.
    PendingRecord& mention(RecordKind kind, const std::string& name, const SourcePlace& place);
    bool has(RecordKind kind, std::string_view id) const
    {
        return m_positions.at(static_cast<std::size_t>(kind)).find(id) != nullptr;
    }
    NameIndex& names(RecordKind kind) { return m_names.at(static_cast<std::size_t>(kind)); }
    std::deque<PendingRecord>& all() { return m_records; }

private:
    RecordMerger& m_merger;
    Reading& m_reading;
    std::vector<NameIndex> m_names;
    std::deque<PendingRecord> m_records;
    std::array<NameMap<std::size_t>, listedKinds.size()> m_positions;
};

} // namespace craftwright::importers
