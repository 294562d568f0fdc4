#pragma once

#include "app/editor/document/document.h"

namespace craftwright::editor {

/// Declares a new field, or with a key changes the column that has it; one without a type gets a proposal. Returns the
/// field's key, unless it was cancelled.
std::optional<std::string> declareWithDialog(QWidget* parent, Document& document, RecordKind kind,
                                             const std::string& key = {});

/// Proposes a type for each of these undeclared columns, and declares those that stay ticked.
void declareAllWithDialog(QWidget* parent, Document& document, RecordKind kind, const std::vector<std::string>& keys);

} // namespace craftwright::editor
