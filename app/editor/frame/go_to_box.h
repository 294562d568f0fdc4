#pragma once

#include "app/editor/document/document.h"
#include "engine/model/fields/references.h"

class QAction;

namespace craftwright::editor {

/// Finds records, parameters, pages and commands by a few letters. Triggers the command that is chosen, or returns the
/// place to go to.
std::optional<Reference> goToWithDialog(QWidget* parent, const Document& document, const QList<QAction*>& commands);

} // namespace craftwright::editor
