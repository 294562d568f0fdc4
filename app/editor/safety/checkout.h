// Read-only files, as under Perforce. The command comes from the user's own settings: a project can run nothing.
#pragma once

#include "engine/model/base/result.h"

#include <QStringList>

class QWidget;

namespace craftwright::editor {

/// Empty if there is none.
QString checkoutCommand();
/// Returns whether there is one afterwards. `reason` leads the dialog's text.
bool askForCheckoutCommand(QWidget* parent, const QString& reason = {});
/// Runs the command, without a shell, with the files after its own arguments. Takes a while: not for the UI thread.
Result<> checkOut(const QString& command, const QStringList& files);

} // namespace craftwright::editor
