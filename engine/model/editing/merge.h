// Joins two projects that grew from one, record by record and field by field.
#pragma once

#include "engine/model/editing/edit.h"

namespace craftwright {

enum class MergeSide { Mine, Theirs };

/// A place that both sides changed, and not alike. An empty field is a record that one changed and the other removed.
struct Collision {
    RecordRef record;
    FieldPath field;
    std::optional<Value> mine;
    std::optional<Value> theirs;
};

struct Merged {
    /// It shares the records of `mine` that stay as they are, and has the stray keys of `theirs`.
    Project project;
    std::vector<Collision> collisions;
};

/// Records are matched by id, and a list is one value. `winner` decides the collisions.
Merged merge(const Project& base, const Project& mine, const Project& theirs, MergeSide winner);

/// What turns one project into another that has its records in the same order, but for those added at the ends.
Change changeBetween(const Project& from, const Project& to);

/// Each project with only the records that differ from the other's: all that `merge` needs of a base and its edits.
std::pair<Project, Project> differingParts(const Project& base, const Project& edited);

} // namespace craftwright
