#pragma once

#include "app/editor/style/theme.h"

#include <QIcon>

namespace craftwright::editor {

/// A drawing from resources/icons, by its name without the ending. It is rendered anew for each size and theme.
QIcon icon(const QString& name, ThemeColour colour = &Theme::muted);
/// In white, for a filled button.
QIcon whiteIcon(const QString& name);
QIcon icon(RecordKind kind, ThemeColour colour = &Theme::muted);
QIcon icon(Severity severity);

/// A record's picture file; or where there is none to read, a rounded square with the initials of its name.
void paintTile(QPainter& painter, const QRectF& square, const QString& name, const QString& picture);
/// The same. The file is read only once the icon is shown.
QIcon tileIcon(const QString& name, const QString& picture);

} // namespace craftwright::editor
