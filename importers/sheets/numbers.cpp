#include "importers/sheets/numbers.h"

#include "importers/advice.h"

#include <QRegularExpression>

#include <cmath>

namespace craftwright::importers {
namespace {

/// The decimal mark that digits with points and commas prove; Unknown if they have none or allow both.
DecimalMark provenMark(std::string_view digits)
{
    const std::size_t last = digits.find_last_of(".,");
    if (last == std::string_view::npos)
        return DecimalMark::Unknown;
    const bool isRepeated = digits.find(digits[last]) != last;
    const bool hasBoth = digits.find_first_of(".,") != digits.find(digits[last]);
    const bool mayGroup = last >= 1 && last <= 3 && digits.front() != '0' && digits.size() - last == 4;
    if (!isRepeated && !hasBoth && mayGroup)
        return DecimalMark::Unknown;
    return (digits[last] == '.') != isRepeated ? DecimalMark::Point : DecimalMark::Comma;
}

bool isWellGrouped(std::string_view whole, char mark)
{
    const std::vector<std::string_view> groups = split(whole, mark);
    // In India only the last group has three digits.
    const auto isMiddle = [](std::string_view group) { return group.size() == 2 || group.size() == 3; };
    return groups.size() == 1 || (!groups.front().empty() && groups.front().size() <= 3 && groups.back().size() == 3 &&
                                  std::all_of(groups.begin() + 1, groups.end(), isMiddle));
}

std::optional<double> secondsIn(const QString& unit)
{
    static const std::array<std::pair<QRegularExpression, double>, 5> units{{
        {QRegularExpression("^(ms|msecs?|milliseconds?)$"), 1e-3},
        {QRegularExpression("^(s|secs?|seconds?|sek|sekunden?)$"), 1},
        {QRegularExpression("^(m|mins?|minutes?|minuten)$"), 60},
        {QRegularExpression("^(h|hrs?|hours?|std|stunden?)$"), 3600},
        {QRegularExpression("^(d|days?)$"), 86'400},
    }};
    const auto found = std::ranges::find_if(units, [&](const auto& each) { return each.first.match(unit).hasMatch(); });
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

void NumberReader::learn(std::string_view text)
{
    if (text.find_first_of(".,") == std::string_view::npos)
        return;
    static const QRegularExpression token(R"((?<![\p{L}\d.,_])x?(\d+(?:[.,]\d+)+))");
    for (auto matches = token.globalMatch(QString::fromUtf8(text)); matches.hasNext();) {
        const std::string found = matches.next().captured(1).toStdString();
        const DecimalMark mark = digits(found) ? provenMark(found) : DecimalMark::Unknown;
        m_provesPoint |= mark == DecimalMark::Point;
        m_provesComma |= mark == DecimalMark::Comma;
    }
}

Result<double> NumberReader::digits(std::string text) const
{
    const std::string typed = text;
    DecimalMark mark = provenMark(text);
    if (mark == DecimalMark::Unknown && text.find_first_of(".,") != std::string::npos) {
        // Programs that separate cells with commas write decimal points, and those with semicolons may write either.
        const bool isUsual =
            !m_provesComma && (m_separator == ',' || (m_separator != ';' && text.find(',') == std::string::npos));
        mark = m_given != DecimalMark::Unknown                ? m_given
               : m_provesComma && !m_provesPoint              ? DecimalMark::Comma
               : (m_provesPoint && !m_provesComma) || isUsual ? DecimalMark::Point
                                                              : DecimalMark::Unknown;
        if (mark == DecimalMark::Unknown)
            return Failure{.message = inQuotes(typed) + " is ambiguous: its mark may start decimals or group thousands",
                           .reason = reasons::ambiguousDecimal};
    }
    const char decimal = mark == DecimalMark::Comma ? ',' : '.';
    const char group = mark == DecimalMark::Comma ? '.' : ',';
    const bool isRight = isWellGrouped(std::string_view(text).substr(0, text.find(decimal)), group);
    std::erase(text, group);
    std::ranges::replace(text, decimal, '.');
    const std::optional<double> number = isRight ? parseNumber(text) : std::nullopt;
    return number ? Result<double>(*number) : Failure{inQuotes(typed) + " is not a number"};
}

Result<double> NumberReader::number(std::string_view text) const
{
    if (!text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos && parseNumber(text))
        return *parseNumber(text);
    static const QRegularExpression spacedGroups(R"((?<=\d)[\s\x{A0}\x{202F}'’](?=\d{3}(?![\d/])))");
    static const QRegularExpression shape(
        R"(^\s*(?<sign>[-+−–]?)\s*[\p{Sc}x×]?\s*(?:(?:(?<whole>\d+)\s+)?(?<over>\d+)\s*/\s*(?<under>\d+)|(?<digits>[\d.,]*\d\.?)(?<power>e[-+]?\d{1,3})?)\s*(?:(?<percent>%)|[\p{Sc}x×])?\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t longest = 400;
    QString typed = QString::fromUtf8(text.size() > longest ? "" : text);
    typed.replace("½", " 1/2").replace("¼", " 1/4").replace("¾", " 3/4");
    typed = typed.normalized(QString::NormalizationForm_KC).remove(spacedGroups);
    const QRegularExpressionMatch match = shape.match(typed.simplified());
    if (!match.hasMatch())
        return Failure{inQuotes(text) + " is not a number"};
    double number =
        match.captured("whole").toDouble() + match.captured("over").toDouble() / match.captured("under").toDouble();
    if (match.captured("under").isEmpty()) {
        const Result<double> read = digits(match.captured("digits").toStdString());
        if (!read)
            return read;
        number = match.captured("power").isEmpty()
                     ? *read
                     : withoutNoise(*read * std::pow(10.0, match.captured("power").mid(1).toInt()));
    }
    number = match.captured("percent").isEmpty() ? number : withoutNoise(number / 100);
    if (!std::isfinite(number))
        return Failure{inQuotes(text) + " is not a number"};
    return match.captured("sign").isEmpty() || match.captured("sign") == "+" ? number : -number;
}

Result<double> NumberReader::time(std::string_view text, double unit) const
{
    static const QRegularExpression clock(R"(^(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)$)");
    static const QRegularExpression part(R"(\s*([\d.,]*\d)\s*(\p{L}+)\.?,?\s*)");
    const QString typed = QString::fromUtf8(text).normalized(QString::NormalizationForm_KC).toLower();
    const Failure unreadable{inQuotes(text) + " is not a time; write one like 45, 10m, 1h 30m or 1:30"};
    if (const QRegularExpressionMatch match = clock.match(typed); match.hasMatch()) {
        const double scale = unit >= 3600 && match.captured(1).isEmpty() ? 60 : 1;
        return scale * (match.captured(1).toDouble() * 3600 + match.captured(2).toDouble() * 60 +
                        match.captured(3).replace(',', '.').toDouble());
    }
    if (typed == "instant")
        return 0;
    if (looksNumeric({text}) && !typed.contains('%')) {
        const Result<double> bare = number(text);
        return bare && unit != 1 ? withoutNoise(*bare * unit) : bare;
    }
    double seconds = 0;
    for (qsizetype done = 0; done < typed.size();) {
        const QRegularExpressionMatch match =
            part.match(typed, done, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        const std::optional<double> each = secondsIn(match.captured(2));
        const Result<double> amount = each ? digits(match.captured(1).toStdString()) : unreadable;
        if (!amount)
            return amount;
        seconds = withoutNoise(seconds + *amount * *each);
        done = match.capturedEnd();
    }
    return seconds;
}

bool looksNumeric(const Cell& cell)
{
    const std::string& text = cell.value.text();
    constexpr std::size_t longest = 60;
    // Wide digits start with that byte.
    const auto mayBeDigit = [](char c) { return (c >= '0' && c <= '9') || c == '\xEF'; };
    return cell.value.isNumber() || (text.size() < longest && std::ranges::any_of(text, mayBeDigit) &&
                                     NumberReader(DecimalMark::Point).number(text));
}

bool meansNothing(std::string_view text)
{
    constexpr std::array<std::string_view, 10> words{"", "-", "--", "–", "—", "none", "n/a", "null", "nil", "nothing"};
    return std::ranges::any_of(words, [&](std::string_view word) { return equalIgnoringCase(word, text); });
}

std::optional<bool> flagIn(const Cell& cell)
{
    const std::string word = '|' + foldCase(cell.text()) + '|';
    if (std::string_view("|true|yes|y|1|x|✓|✔|wahr|ja|vrai|oui|").find(word) != std::string_view::npos)
        return true;
    if (std::string_view("|false|no|n|0|falsch|nein|faux|non|").find(word) != std::string_view::npos)
        return false;
    return std::nullopt;
}

} // namespace craftwright::importers
