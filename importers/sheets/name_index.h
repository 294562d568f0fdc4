// Matches the names in sheets with the records of one kind: those of the project, and those that the import adds.
#pragma once

#include "importers/sheets/draft.h"

namespace craftwright::importers {

class NameIndex {
public:
    NameIndex(RecordKind kind, const Project& project, RecordMerger& merger);

    /// The id for a row's key, which is new unless it is an id, a former id or, if the key is a name, the one name.
    std::string claim(const std::string& key, bool keyIsName, const SourcePlace& place);
    /// Lets a record be mentioned by its name too.
    void addName(const std::string& name, const std::string& id);
    /// By id, former id or name; at last without regard to spaces, dashes and underscores. Empty if there is none.
    /// Fails if several records share the name.
    Result<std::string> find(const std::string& mention) const;

private:
    using Ids = std::unordered_map<std::string, std::set<std::string>>;

    void addId(const std::string& spelling, const std::string& id);

    RecordKind m_kind;
    RecordMerger& m_merger;
    NameMap<std::string> m_byId;
    Ids m_byName;
    Ids m_byLooseName;
};

} // namespace craftwright::importers
