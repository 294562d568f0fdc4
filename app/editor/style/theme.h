// The editor's look: one set of named colours, from which the palette and the style sheet are made.
#pragma once

#include "engine/model/records/diagnostic.h"

#include <QColor>

namespace craftwright::editor {

enum class ThemeMode { Light, Dark };

struct Theme {
    ThemeMode mode = ThemeMode::Light;
    QColor window;
    QColor surface;
    QColor hover;
    QColor border;
    QColor line;
    QColor text;
    QColor muted;
    QColor faint;
    QColor accent;
    QColor accentText;
    QColor selection;
    QColor error;
    QColor warning;
    QColor success;
    QColor rail;
    QColor railText;

    const QColor& of(Severity severity) const { return severity == Severity::Error ? error : warning; }
};

/// One of a theme's colours, whichever theme is in use when it is drawn.
using ThemeColour = QColor Theme::*;

const Theme& theme();
/// Restyles the whole application.
void applyTheme(ThemeMode mode);
/// All of that but the style sheet, under which putting widgets together takes several times as long.
void prepareTheme(ThemeMode mode);

QColor withAlpha(QColor colour, int alpha);
/// Readable on the theme's surfaces. The hue is in degrees.
QColor colourOfHue(int hue);
/// A colour that stays with a name.
QColor colourOfName(std::string_view name);

} // namespace craftwright::editor
