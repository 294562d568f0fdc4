// Turns records from outside into edits of a project. A record that the project already has, by id or former id,
// changes only in the fields that the source speaks of; one that the source lacks is kept.
#pragma once

#include "engine/model/fields/formulas.h"
#include "importers/import_format.h"

#include <map>
#include <set>

namespace craftwright::importers {

inline constexpr std::string_view renamedCode = "renamed-on-import";

struct SourcePlace {
    std::string file;
    int line = 0;
    int column = 0;
    /// In a sheet: "Cell C5 (Time)".
    std::string cell;
    /// In a workbook.
    std::string sheet;
};

struct IncomingRecord {
    RecordKind kind = RecordKind::Item;
    /// From RecordMerger::idFor.
    std::string id;
    /// The fields that the source speaks of; null resets one to its default.
    Value::Map fields;
    /// Picks its file when the import is split.
    std::string category;
    SourcePlace place;
};

class RecordMerger {
public:
    RecordMerger(const Project& into, ImportOptions options);

    /// The project's id for an id of the source: the same on every call, and never that of another id of the source.
    const std::string& idFor(RecordKind kind, const std::string& sourceId, const SourcePlace& place);
    /// Null if the project does not have it yet.
    const Record* existing(RecordKind kind, std::string_view id) const { return m_index.find(kind, id); }

    void merge(IncomingRecord incoming);
    /// Null resets it.
    void setSetting(std::string_view key, const Value& value);
    /// Adds the names that a list among the settings lacks.
    void addToSetting(std::string_view key, std::span<const std::string> names);
    void warn(std::string_view code, RecordKind kind, const std::string& id, const SourcePlace& place,
              const std::string& cause);
    void note(std::string sentence) { m_plan.notes.push_back(std::move(sentence)); }

    ImportPlan finish();

private:
    struct KindState {
        std::map<std::string, std::string> ids;
        NameMap<std::string> byFormerId;
        NameMap<bool> takenIds;
        NameMap<bool> takenAssetNames;
        /// For each name that was wanted twice, the last number tried after it.
        NameMap<int> idSuffixes;
        NameMap<int> assetNameSuffixes;
        ImportTally tally;
    };

    KindState& stateOf(RecordKind kind) { return m_kinds.at(static_cast<std::size_t>(kind)); }
    void insert(IncomingRecord incoming);
    void update(const Record& record, const IncomingRecord& incoming);
    std::string fileFor(const IncomingRecord& incoming);

    RecordIndex m_index;
    Calculator m_calculator{m_index.project()};
    ImportOptions m_options;
    std::array<KindState, listedKinds.size()> m_kinds;
    std::set<std::string> m_newFiles;
    ImportPlan m_plan;
};

} // namespace craftwright::importers
