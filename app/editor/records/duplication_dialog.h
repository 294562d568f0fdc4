#pragma once

#include "app/editor/document/document.h"

namespace craftwright::editor {

/// Duplicates with substitution, after a preview. Returns the first copy, unless it was cancelled.
std::optional<RecordRef> duplicateWithDialog(QWidget* parent, Document& document,
                                             const std::vector<RecordRef>& records);

} // namespace craftwright::editor
