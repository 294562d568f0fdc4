// Renaming and deleting, each after showing what else it touches.
#pragma once

#include "app/editor/document/document.h"
#include "engine/model/fields/references.h"

namespace craftwright::editor {

void renameWithDialog(QWidget* parent, Document& document, const RecordRef& record);

/// The records are of one kind. Asks only if others refer to them; returns the reference that the user chose to look
/// at instead of deleting.
std::optional<Reference> deleteWithDialog(QWidget* parent, Document& document, const std::vector<RecordRef>& records);

} // namespace craftwright::editor
