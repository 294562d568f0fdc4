// How two projects differ, by record and field. Which file a record lies in, and its place there, do not count.
#pragma once

#include "engine/model/fields/field_path.h"
#include "engine/model/records/project.h"

namespace craftwright {

struct Difference {
    enum class Kind { Added, Removed, Renamed, Changed };

    Kind kind = Kind::Changed;
    /// By its newer id.
    RecordRef record;
    /// As in value_path.h; empty for the record as a whole.
    std::string path;
    /// With defaults filled in; null where there is none. Of a rename, the two ids.
    Value before;
    Value after;

    /// "added"
    std::string_view key() const;
    bool operator==(const Difference&) const = default;
};

/// The older project, with the renames that the newer one's `former_ids` tell of.
Project withIdsOf(Project before, const Project& after);

/// By kind and id. A rename is one difference, however many references it changed. List entries that have names are
/// matched by them, so one that is inserted does not seem to change the others.
std::vector<Difference> differences(const Project& before, const Project& after);

} // namespace craftwright
