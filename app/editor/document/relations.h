// How a record hangs together with the others, in a designer's terms: made by, used in, crafted at.
#pragma once

#include "app/editor/document/document.h"
#include "engine/model/fields/references.h"

namespace craftwright::editor {

struct Relation {
    QString heading;
    std::vector<RecordRef> records;
};

/// Only those that have records.
std::vector<Relation> relationsOf(const Document& document, const RecordRef& record);

/// What the other records say of these, which are of one kind and at least one. It takes one pass over the project
/// however many they are.
std::vector<Reference> referencesTo(const Project& project, const std::vector<RecordRef>& records);

} // namespace craftwright::editor
