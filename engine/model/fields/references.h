// Where records name one another: in fields, in the keys of maps, and inside metrics and paths.
#pragma once

#include "engine/model/fields/field_path.h"
#include "engine/model/records/project.h"

namespace craftwright {

/// What a name refers to. A tag includes those below it. Owners exist within one scenario only.
struct Referent {
    TextRole role = TextRole::Item;
    std::string name;
    RecordId scenario;
};

struct Reference {
    RecordRef from;
    /// The field, or the entry of a map.
    FieldPath field;
};

Referent referentOf(const RecordRef& record);

/// Every place that names the referent, in the order of the project.
std::vector<Reference> findReferences(const Project& project, const Referent& referent);

/// Visits each record, whether or not it exists, that a saved form names in a field or as the key of an entry. Metrics
/// and paths are not looked into.
void visitNamedRecords(const Value& content, const Type& type,
                       const std::function<void(const FieldPath&, const RecordRef&)>& visit);

/// Puts another name into every such place in a record's saved content. Returns whether there was one.
/// Two counts that come to have the same item are added up.
bool rewriteReferences(Value& content, RecordKind kind, const Referent& referent, std::string_view newName,
                       const Schema& schema = {});

} // namespace craftwright
