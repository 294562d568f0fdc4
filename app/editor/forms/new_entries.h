// What a new entry of a list starts as, so that adding one takes a single choice.
#pragma once

#include "app/editor/document/document.h"

namespace craftwright::editor {

/// The one record that an entry is about, such as a placement's station; null if there is no such field.
const Field* subjectField(const FieldTable& table);

/// Completes an entry, of which the subject or the variant may be given: an owner gets a free id, and an action the
/// first owner who can perform it.
Value completedEntry(const Type& type, Value entry, const Document& document, const RecordRef& record);

} // namespace craftwright::editor
