#include "app/editor/style/theme.h"

#include "app/charts/chart.h"

#include <QApplication>
#include <QFile>
#include <QProxyStyle>

namespace craftwright::editor {
namespace {

constexpr const char* darkProperty = "craftwrightIsDark";

struct NamedColour {
    const char* name;
    ThemeColour member;
    QRgb light;
    QRgb dark;
};

constexpr auto namedColours = std::to_array<NamedColour>({
    {"window", &Theme::window, 0xF6F7F9, 0x181B22},
    {"surface", &Theme::surface, 0xFFFFFF, 0x20242D},
    {"hover", &Theme::hover, 0xECEFF3, 0x2C313D},
    {"border", &Theme::border, 0xD3D8E0, 0x3C4352},
    {"line", &Theme::line, 0xE7EAEF, 0x2E3440},
    {"text", &Theme::text, 0x1C2430, 0xE6E9EF},
    {"muted", &Theme::muted, 0x5B6577, 0xA3ACBC},
    {"faint", &Theme::faint, 0x8A93A3, 0x778194},
    {"accent", &Theme::accent, 0x3D5AD6, 0x526EE6},
    {"accentText", &Theme::accentText, 0x324DC2, 0x9DB0FF},
    {"selection", &Theme::selection, 0xE6EBFC, 0x2B3557},
    {"error", &Theme::error, 0xC9302F, 0xFF8480},
    {"warning", &Theme::warning, 0xA86400, 0xF0B54F},
    {"success", &Theme::success, 0x14805A, 0x55CC9A},
    {"rail", &Theme::rail, 0x1B2130, 0x101218},
    {"railText", &Theme::railText, 0xB4BCCD, 0xB4BCCD},
});

Theme makeTheme(ThemeMode mode)
{
    Theme made{mode};
    for (const NamedColour& colour : namedColours)
        made.*colour.member = mode == ThemeMode::Dark ? colour.dark : colour.light;
    return made;
}

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.surface, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    palette.setColor(QPalette::Link, colours.accentText);
    return palette;
}

QString styleSheetOf(const Theme& colours)
{
    QFile file(":/style/editor.qss");
    file.open(QFile::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const NamedColour& colour : namedColours) {
        const QColor& value = colours.*colour.member;
        sheet.replace(QString("$(%1)").arg(colour.name), value.name());
        sheet.replace(QString("$(%1 wash)").arg(colour.name), withAlpha(value, 26).name(QColor::HexArgb));
    }
    return sheet;
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override
    {
        const bool isOff = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_UnderlineShortcut ||
                           hint == SH_ComboBox_Popup || hint == SH_ComboBox_AllowWheelScrolling ||
                           hint == SH_EtchDisabledText;
        return isOff ? 0 : QProxyStyle::styleHint(hint, option, widget, returned);
    }
};

void chooseColours(ThemeMode mode)
{
    qApp->setProperty(darkProperty, mode == ThemeMode::Dark);
    QApplication::setPalette(paletteOf(theme()));
}

} // namespace

const Theme& theme()
{
    static const Theme light = makeTheme(ThemeMode::Light);
    static const Theme dark = makeTheme(ThemeMode::Dark);
    return qApp->property(darkProperty).toBool() ? dark : light;
}

void prepareTheme(ThemeMode mode)
{
    if (!qApp->property(darkProperty).isValid()) {
        QApplication::setStyle(new FlatStyle);
        charts::useProductFont();
    }
    chooseColours(mode);
    qApp->setStyleSheet({});
}

void applyTheme(ThemeMode mode)
{
    chooseColours(mode);
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QColor colourOfHue(int hue)
{
    return QColor::fromHsl(hue, 140, theme().mode == ThemeMode::Dark ? 170 : 98);
}

QColor colourOfName(std::string_view name)
{
    constexpr std::array hues{4, 24, 40, 88, 145, 172, 196, 218, 250, 284, 326};
    return colourOfHue(hues.at(qChecksum(QByteArray::fromStdString(foldCase(name))) % hues.size()));
}

} // namespace craftwright::editor
