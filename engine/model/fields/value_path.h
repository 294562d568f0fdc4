// The paths by which users name one value: `recipe(Axe).ingredients(Iron).count`, `parameter(tier_growth)`,
// `settings.max_rounds_per_job`. List entries are named by id, item, recipe or name, or else by `[position]`.
#pragma once

#include "engine/model/editing/edit.h"

namespace craftwright {

struct ValueAddress {
    RecordRef record;
    FieldPath field;
    Place place;
};

/// Finds what a path names. The last step may be a field at its default, or a new entry of a map.
Result<ValueAddress> resolvePath(const Project& project, std::string_view path);
/// The same, for a caller that shows the path by itself: a failure does not start with it.
Result<ValueAddress> followPath(const Project& project, std::string_view path);

/// The path of a place, with entries named rather than numbered wherever that is unambiguous.
std::string pathOf(const Project& project, const RecordRef& record, const FieldPath& field);

// The same within one record, as the keys of formulas are: `ingredients(Iron).count`.
Result<FieldPath> resolveInnerPath(RecordKind kind, const Value& content, std::string_view path,
                                   const Schema& schema = {});
std::string innerPathOf(RecordKind kind, const Value& content, const FieldPath& field, const Schema& schema = {});

/// A name in brackets within a path.
struct PathArgument {
    std::size_t offset = 0;
    std::size_t length = 0;
    TextRole role = TextRole::Plain;
};

/// What the tables alone say about a path.
struct PathOutline {
    /// The record's id comes first.
    std::vector<PathArgument> arguments;
    /// Of the value at its end; null if the path leads nowhere.
    const Type* type = nullptr;
};

PathOutline outlinePath(std::string_view path, const Schema& schema = {});

/// The edit for `PATH=VALUE`. The value is read as the field's type: `15`, `true`, `wait`, `0,0,100`.
Result<SetField> parseAssignment(const Project& project, std::string_view assignment);

/// The project as a scenario sees it: with its `set` applied.
Result<Project> withOverrides(Project project, const Scenario& scenario);

} // namespace craftwright
