#include "engine/model/base/text.h"
#include "engine/storage/json.h"
#include "engine/storage/merge_marks.h"

#include <QStringDecoder>

#include <nlohmann/json.hpp>

namespace craftwright::storage {
namespace {

using Cursor = std::string_view::const_iterator;

/// Tells the builder how far the parser has read, which the parser itself says only of errors.
struct TrackingIterator {
    // NOLINTBEGIN(readability-identifier-naming): the standard's names
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    Cursor position;
    Cursor* reached;

    reference operator*() const { return *position; }
    TrackingIterator& operator++()
    {
        *reached = position++;
        return *this;
    }
    bool operator==(const TrackingIterator& other) const { return position == other.position; }
};

/// "12.50e3" gives "125".
std::string significantDigits(std::string_view number)
{
    std::string digits(number.substr(0, number.find_first_of("eE")));
    std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
    digits.erase(0, digits.find_first_not_of('0'));
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits;
}

/// Rounding the far end of a fraction is what every reader does. Changing a whole digit, or all of them, is a misread.
bool losesDigits(double number, std::string_view spelling)
{
    constexpr double largestExactWhole = 9007199254740992.0;
    const bool isAtRisk = number == 0 || std::abs(number) >= largestExactWhole;
    return isAtRisk && significantDigits(spelling) != significantDigits(formatNumber(number));
}

/// The parser's message without its own numbering and place, and without the raw bytes that it quotes.
std::string causeIn(std::string_view message)
{
    const auto dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    if (message.find("UTF-8") != std::string_view::npos)
        return "this text is not UTF-8; save the file again as UTF-8";
    if (message.starts_with("number overflow"))
        return "this number is too large";
    if (message.starts_with("invalid literal"))
        return "this is not JSON: text needs double quotes, true, false and null are lower case, and there are no "
               "comments";
    return "this is not JSON: " + std::string(message.substr(0, message.find("; last read")));
}

class ValueBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit ValueBuilder(std::string_view text) : m_text(text), m_reached(text.begin()), m_counted(text.begin()) {}

    Result<Value> read(JsonLines* lines)
    {
        m_open.push_back({Value::List()});
        const TrackingIterator begin{m_text.begin(), &m_reached};
        const TrackingIterator end{m_text.end(), &m_reached};
        if (!nlohmann::json::sax_parse(begin, end, this))
            return m_failure;
        // The parser takes a zero byte for the end of the text.
        if (*m_reached == '\0') {
            refuse("this is not JSON: a zero byte follows its end");
            return m_failure;
        }
        if (lines)
            *lines = std::move(m_open.front().lines.parts.front());
        return std::move(m_open.front().value.editList().front());
    }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t whole) override { return add(whole); }
    bool number_unsigned(number_unsigned_t whole) override
    {
        return std::in_range<std::int64_t>(whole) ? add(static_cast<std::int64_t>(whole))
                                                  : number_float(static_cast<double>(whole), std::to_string(whole));
    }
    bool number_float(number_float_t number, const string_t& spelling) override
    {
        if (losesDigits(number, spelling))
            return refuse("the number " + spelling.substr(0, 40) + " cannot be held exactly; round it, or quote it");
        return add(number);
    }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t& /*bytes*/) override { return false; }

    bool start_object(std::size_t /*size*/) override { return open(Value::Map()); }
    bool key(string_t& text) override
    {
        m_open.back().value.editMap().push_back({text, {}});
        m_open.back().lines.parts.push_back({line()});
        return true;
    }
    bool end_object() override { return keysAreDistinct() && close(); }
    bool start_array(std::size_t /*size*/) override { return open(Value::List()); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        const bool closes = *m_reached == '}' || *m_reached == ']';
        if (closes && trimmed({m_text.begin(), m_reached}).ends_with(','))
            return refuse("this is not JSON: remove the comma before this closing bracket");
        return refuse(causeIn(error.what()));
    }

private:
    struct Container {
        Value value;
        JsonLines lines;
    };

    int line()
    {
        m_line += static_cast<int>(std::count(m_counted, m_reached, '\n'));
        m_counted = m_reached;
        return m_line;
    }

    bool add(Value value) { return add(std::move(value), {line()}); }

    bool add(Value value, JsonLines lines)
    {
        Container& parent = m_open.back();
        if (parent.value.isMap()) {
            parent.value.editMap().back().value = std::move(value);
            parent.lines.parts.back().parts = std::move(lines.parts);
        } else {
            parent.value.editList().push_back(std::move(value));
            parent.lines.parts.push_back(std::move(lines));
        }
        return true;
    }

    bool open(Value container)
    {
        if (m_open.size() > maxJsonDepth)
            return refuse("lists and objects nest more than " + std::to_string(maxJsonDepth) + " deep");
        m_open.push_back({std::move(container), {line()}});
        return true;
    }

    bool close()
    {
        Container closed = std::move(m_open.back());
        m_open.pop_back();
        return add(std::move(closed.value), std::move(closed.lines));
    }

    bool keysAreDistinct()
    {
        const Container& object = m_open.back();
        m_keys.clear();
        for (const Value::Member& member : object.value.map())
            m_keys.emplace_back(member.key, object.lines.parts[m_keys.size()].line);
        std::ranges::sort(m_keys);
        const auto first = std::ranges::adjacent_find(m_keys, {}, &KeyAndLine::first);
        if (first == m_keys.end())
            return true;
        m_failure = {"the key " + inQuotes(first->first) + " is given twice, first on line " +
                         std::to_string(first->second) + "; remove one",
                     {},
                     first[1].second};
        return false;
    }

    bool refuse(std::string message)
    {
        const std::string_view before(m_text.begin(), m_reached);
        const std::string_view onLine = before.substr(before.rfind('\n') + 1);
        const auto characters = std::ranges::count_if(onLine, [](unsigned char c) { return (c & 0xC0U) != 0x80U; });
        m_failure = {std::move(message), {}, line(), static_cast<int>(characters) + 1};
        return false;
    }

    using KeyAndLine = std::pair<std::string_view, int>;

    std::string_view m_text;
    /// The last character that the parser read.
    Cursor m_reached;
    Cursor m_counted;
    int m_line = 1;
    std::vector<Container> m_open;
    std::vector<KeyAndLine> m_keys;
    Failure m_failure;
};

Result<Value> parseWithinLimits(std::string_view bytes, std::optional<JsonExtent> extent, JsonLines* lines)
{
    // Text without a byte order mark goes to the parser as it is, so that a bad byte is reported with its place.
    std::string decoded;
    if (const auto encoding = QStringDecoder::encodingForData(bytes)) {
        QStringDecoder decoder(*encoding, QStringDecoder::Flag::Stateless);
        decoded = QString(decoder(bytes)).toStdString();
        if (decoder.hasError())
            return Failure{"the text does not agree with its byte order mark; save the file again as UTF-8"};
        bytes = decoded;
        extent.reset(); // It may have been taken of UTF-16.
    }
    if (trimmed(bytes).empty())
        return Failure{"the file is empty", {}, 1, 1};
    if (bytes.size() > maxJsonValues && (extent ? *extent : extentOf(bytes)).values > maxJsonValues)
        return Failure{"the file has more than the limit of 20 million values", {}, 1, 1};
    return ValueBuilder(bytes).read(lines);
}

Result<Value> withMergeNamed(Result<Value> parsed, std::string_view bytes)
{
    if (const Result<> merged = parsed ? Done() : checkMerged(bytes); !merged)
        return merged.error();
    return parsed;
}

} // namespace

JsonExtent extentOf(std::string_view bytes)
{
    JsonExtent extent;
    std::size_t depth = 0;
    bool isInText = false;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const char c = bytes[at];
        if (isInText || c == '"') {
            isInText ^= c == '"';
            at += c == '\\' ? 1 : 0;
        } else if (c == '{' || c == '[') {
            extent.listedObjects += depth++ == 2 && c == '{' ? 1U : 0U;
            ++extent.values;
        } else {
            depth -= c == '}' || c == ']' ? 1 : 0;
            extent.values += c == ',' ? 1 : 0;
        }
    }
    return extent;
}

Result<Value> parseJson(std::string_view bytes, JsonLines* lines)
{
    return withMergeNamed(parseWithinLimits(bytes, std::nullopt, lines), bytes);
}

Result<Value> parseJson(std::string_view bytes, const JsonExtent& extent)
{
    return withMergeNamed(parseWithinLimits(bytes, extent, nullptr), bytes);
}

} // namespace craftwright::storage
