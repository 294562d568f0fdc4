#include "app/report/query.h"

#include "engine/model/fields/expression.h"
#include "engine/model/fields/number_text.h"
#include "engine/validation/speller.h"

#include <QRegularExpression>

namespace craftwright::report {
namespace {

constexpr std::size_t mostWordsInName = 4;

struct QueryToken {
    std::string text;
    bool isSymbol = false;
};

std::vector<QueryToken> queryTokens(std::string_view text)
{
    static const QRegularExpression token(R"re(([<>!=]=|<>|[<>=≤≥≠])|"([^"]*)"?|((?:[^\s<>=!≤≥≠"]|!(?!=))+))re");
    static const std::map<QString, std::string> spellings{
        {"==", "="}, {"!=", "<>"}, {"≠", "<>"}, {"≤", "<="}, {"≥", ">="}};
    std::vector<QueryToken> tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(QString::fromUtf8(text))) {
        const auto spelling = spellings.find(match.captured(1));
        tokens.push_back(
            {spelling == spellings.end() ? match.captured(match.lastCapturedIndex()).toStdString() : spelling->second,
             match.lastCapturedIndex() == 1});
    }
    return tokens;
}

std::string nameInQueries(const Column& column)
{
    return column.source == Column::Source::Stat ? "stats." + nameInFormulas(column.entry)
           : column.entry.empty()                ? std::string(column.field->key)
                                                 : nameInFormulas(column.entry);
}

/// A key before a label, and the studio's own column before a built-in one.
const Column* columnNamed(std::span<const Column> columns, const std::string& name)
{
    const auto fit = [wanted = plainKey(name)](const Column& column) {
        return std::tuple(plainKey(nameInQueries(column)) == wanted, plainKey(column.label()) == wanted,
                          column.isOwn());
    };
    const auto best = std::ranges::max_element(columns, {}, fit);
    return std::get<0>(fit(*best)) || std::get<1>(fit(*best)) ? &*best : nullptr;
}

/// Takes the longest name of a column off the end of the words.
Result<Column> takeColumn(std::vector<std::string>& words, std::span<const Column> columns)
{
    for (std::size_t count = std::min(words.size(), mostWordsInName); count > 0; --count) {
        if (const Column* column = columnNamed(columns, join(std::span(words).last(count), " "))) {
            words.resize(words.size() - count);
            return *column;
        }
    }
    validation::Speller labels;
    for (const Column& column : columns)
        labels.add(column.label());
    const std::string meant = labels.nearest(words.back());
    return Failure{"there is no column " + inQuotes(words.back()) +
                   (meant.empty() ? "" : "; perhaps you mean " + inQuotes(meant))};
}

/// Nothing if the text is no value of the column. The start of a choice will do.
std::optional<Value> operandFor(const Column& column, const std::string& text)
{
    const Type& type = column.type();
    if (text.empty())
        return text;
    if (type.shape == Shape::Flag) {
        const std::string word = foldCase(text);
        const bool isSet =
            std::string_view("yes").starts_with(word) || std::string_view("true").starts_with(word) || word == "1";
        const bool isClear =
            std::string_view("no").starts_with(word) || std::string_view("false").starts_with(word) || word == "0";
        return isSet || isClear ? std::optional<Value>(isSet ? "Yes" : "No") : std::nullopt;
    }
    if (const Choice* exact = type.findChoice(text))
        return exact->label;
    for (const Choice& choice : type.choices) {
        if (foldCase(choice.label).starts_with(foldCase(text)))
            return choice.label;
    }
    if (const auto number = parseNumberText({.shape = Shape::Number, .unit = type.unit}, text);
        number && (column.isNumeric() || type.shape == Shape::Any))
        return *number;
    return column.isNumeric() || type.shape == Shape::Choice ? std::nullopt : std::optional<Value>(text);
}

/// Takes as many words as make one number or choice, as "2 min" does; of other text, one.
Result<Value> takeOperand(std::span<const QueryToken>& rest, const Column& column)
{
    const std::size_t most = column.isNumeric() || column.type().shape == Shape::Choice ? mostWordsInName : 1;
    std::vector<std::string> words;
    for (std::size_t next = 0; next < std::min(rest.size(), most) && !rest[next].isSymbol; ++next)
        words.push_back(rest[next].text);
    for (std::size_t count = words.size(); count > 0; --count) {
        if (const std::optional<Value> operand = operandFor(column, join(std::span(words).first(count), " "))) {
            rest = rest.subspan(count);
            return *operand;
        }
    }
    return Failure{column.label() + " is " +
                   (column.type().shape == Shape::Flag ? "yes or no" : column.type().describe()) + ", not " +
                   inQuotes(rest.front().text)};
}

/// `<`, `=` or `>`; `?` for two values that differ without an order.
char outcomeOf(const ColumnReader& reader, const Query::Comparison& comparison, const Value& value)
{
    const auto symbolFor = [](auto own, auto other) { return own < other ? '<' : own > other ? '>' : '='; };
    const Value& operand = comparison.operand;
    if (operand.isNumber() && value.isNumber() && comparison.column.isComputed() &&
        resultText(value.number()) == formatNumber(operand.number()))
        return '=';
    if (operand.isNumber())
        return value.isNumber() ? symbolFor(withoutNoise(value.number()), operand.number()) : '?';
    const Type& type = comparison.column.type().innermost();
    const std::vector<std::string> names = reader.namesIn(value, comparison.column);
    if (operand.text().empty())
        return names.empty() && value.map().empty() && value.list().empty() ? '=' : '?';
    if (const Choice* choice = type.findChoice(value.text()))
        return symbolFor(choice, &*std::ranges::find(type.choices, operand.text(), &Choice::label));
    const auto isIt = [&](const std::string& name) {
        const std::string wanted = '.' + foldCase(operand.text()) + '.';
        return type.role == TextRole::Tag ? ('.' + foldCase(name) + '.').find(wanted) != std::string::npos
                                          : equalIgnoringCase(name, operand.text());
    };
    return std::ranges::any_of(names, isIt) || isIt(value.text()) ? '=' : '?';
}

} // namespace

bool Query::passes(const ColumnReader& reader, const Record& record) const
{
    return std::ranges::all_of(comparisons, [&](const Comparison& comparison) {
        const char outcome = outcomeOf(reader, comparison, reader.valueOf(record, comparison.column));
        return comparison.symbol == "<>" ? outcome != '=' : comparison.symbol.find(outcome) != std::string::npos;
    });
}

std::string Query::where() const
{
    std::vector<std::string> parts;
    for (const auto& [column, symbol, operand] : comparisons)
        parts.push_back(join(std::array{nameInQueries(column), symbol,
                                        operand.isNumber() ? formatNumber(operand.number()) : inQuotes(operand.text())},
                             " "));
    return join(parts, " ");
}

Result<Query> parseQuery(std::string_view text, std::span<const Column> columns)
{
    Query query;
    // Such text looks for a formula.
    if (trimmed(text).starts_with('='))
        return Query{{}, std::string(text)};
    const std::vector<QueryToken> tokens = queryTokens(text);
    std::vector<std::string> words;
    for (std::span rest(tokens); !rest.empty();) {
        const QueryToken& token = rest.front();
        rest = rest.subspan(1);
        if (!token.isSymbol) {
            if (query.comparisons.empty() || !equalIgnoringCase(token.text, "and"))
                words.push_back(token.text);
            continue;
        }
        const Result<Column> column = words.empty()
                                          ? Failure{"name a column before " + token.text + ", as in value > 20"}
                                          : takeColumn(words, columns);
        if (!column)
            return column.error();
        if (rest.empty())
            break;
        const Result<Value> operand = takeOperand(rest, *column);
        if (!operand)
            return operand.error();
        if (token.text != "=" && token.text != "<>" && !operand->isNumber() && column->type().shape != Shape::Choice)
            return Failure{"only numbers and choices can be more or less; compare " + column->label() +
                           " with = or <>"};
        query.comparisons.push_back({*column, token.text, *operand});
    }
    query.words = join(words, " ");
    return query;
}

} // namespace craftwright::report
