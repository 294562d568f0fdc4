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

/// A rounded square with a name's initials, which stands in for the game's own icon.
void paintTile(QPainter& painter, const QRectF& square, const QString& name);

} // namespace craftwright::editor
