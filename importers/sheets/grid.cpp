#include "importers/sheets/grid.h"

#include "engine/model/base/text.h"
#include "engine/storage/json.h"
#include "importers/advice.h"

#include <QStringDecoder>

namespace craftwright::importers {

bool Cell::isBlank() const
{
    if (value.isText())
        return kind == Kind::Plain && stripped(value.text()).empty();
    return !value.isNumber() && !value.isFlag() && value.list().empty() && value.map().empty();
}

std::string Cell::text() const
{
    if (!value.isText())
        return isBlank() ? "" : storage::toCompactJson(value);
    const auto isPlain = [](unsigned char c) { return c > ' ' && c < 0x80; };
    return std::ranges::all_of(value.text(), isPlain) ? value.text()
                                                      : QString::fromStdString(stripped(value.text()))
                                                            .simplified()
                                                            .normalized(QString::NormalizationForm_C)
                                                            .toStdString();
}

const Cell& Row::operator[](std::size_t column) const
{
    static const Cell blank;
    return column < cells.size() ? cells[column] : blank;
}

std::string columnLetters(std::size_t column)
{
    constexpr std::size_t letters = 26;
    return (column >= letters ? columnLetters(column / letters - 1) : "") + static_cast<char>('A' + column % letters);
}

std::string columnKey(const std::string& heading, std::size_t column, NameMap<int>& uses)
{
    const std::string name = heading.empty() ? "Column " + columnLetters(column) : heading;
    const int use = ++uses[name];
    return use == 1 ? name : name + " (" + std::to_string(use) + ')';
}

bool isSheetError(std::string_view text)
{
    return text == "#N/A" || text == "#NAME?" ||
           (text.starts_with('#') && text.ends_with('!') && text.find(' ') == std::string_view::npos);
}

std::string stripped(std::string_view text)
{
    constexpr std::array<std::string_view, 9> spaces{" ",      "\t",     "\r",     "\n",    "\u00A0",
                                                     "\u202F", "\u3000", "\u200B", "\uFEFF"};
    for (std::size_t before = std::string_view::npos; std::exchange(before, text.size()) != text.size();) {
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return std::string(text);
}

Result<std::string> decodedText(std::string_view bytes, const std::string& encoding)
{
    const QByteArrayView view(bytes);
    QStringDecoder decoder =
        encoding.empty() ? QStringDecoder(QStringConverter::encodingForData(view).value_or(QStringConverter::Utf8),
                                          QStringConverter::Flag::Stateless)
                         : QStringDecoder(encoding.c_str());
    if (!decoder.isValid())
        return Failure{"there is no encoding " + inQuotes(encoding) + "; try windows-1252, Shift_JIS or UTF-16LE"};
    const QString text = decoder(view);
    if (!decoder.hasError() && !text.contains(QChar::Null))
        return text.toStdString();
    const qsizetype fault = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
    return Failure{.message = "this is not " + std::string(decoder.name()) + " text",
                   .line = static_cast<int>(QStringView(text).first(std::max<qsizetype>(fault, 0)).count('\n') + 1),
                   .reason = reasons::wrongEncoding};
}

} // namespace craftwright::importers
