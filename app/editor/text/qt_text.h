// From the model's UTF-8 to what widgets show. Users' text must never be read as markup or as a mnemonic.
#pragma once

#include "engine/model/base/names.h"

#include <QLocale>
#include <QString>

namespace craftwright::editor {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString capitalised(std::string_view text)
{
    const QString whole = toQt(text);
    return whole.left(1).toUpper() + whole.mid(1);
}

/// "6,746"
inline QString groupedText(std::size_t count)
{
    return QLocale(QLocale::English).toString(qulonglong{count});
}

/// "1 recipe", "6,746 recipes".
inline QString counted(std::size_t count, std::string_view singular)
{
    return groupedText(count) + ' ' + toQt(singular) + (count == 1 ? "" : "s");
}

/// Tool tips guess whether their text is HTML; this one is, and wraps if it is long.
inline QString plainTip(const QString& text)
{
    if (text.isEmpty())
        return {};
    return QString("<p style='white-space:%1'>%2</p>").arg(text.size() > 60 ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

inline QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace craftwright::editor
