#include "app/editor/text/typed_lines.h"

#include "app/editor/text/line_syntax.h"
#include "app/editor/text/vocabulary.h"

namespace craftwright::editor {
namespace {

constexpr auto timesSigns = std::to_array<std::string_view>({"x", "X", "×", "*"});

/// A comma within closed brackets parts nothing.
std::vector<std::string_view> linesIn(std::string_view text)
{
    std::vector<std::string_view> lines;
    std::size_t start = 0;
    for (std::size_t at = text.find_first_of(",("); at != std::string_view::npos;
         at = text.find_first_of(",(", at + 1)) {
        if (text[at] == ',') {
            lines.push_back(text.substr(start, at - start));
            start = at + 1;
        } else if (const std::size_t next = text.find_first_of("()", at + 1);
                   next != std::string_view::npos && text[next] == ')') {
            at = next;
        }
    }
    lines.push_back(text.substr(start));
    return lines;
}

template <class Line, Result<Line> (*Read)(std::string_view, const Vocabulary&)>
Result<Value> parseLines(std::string_view text, const Value& previous, const Vocabulary& vocabulary)
{
    std::vector<Line> unused;
    for (const Value& line : previous.list())
        unused.push_back(fromValue<Line>(line));

    Value::List lines;
    for (std::string_view piece : linesIn(text)) {
        piece = trimmed(piece);
        if (piece.empty())
            continue;
        if (parseNumber(piece) && !namesRecord(RecordKind::Item, piece, vocabulary))
            return Failure{inQuotes(piece) + " names no item; write lines like 2 Iron, and decimals with a point"};
        auto old = std::ranges::find_if(unused, [&](const Line& line) { return lineText(line, vocabulary) == piece; });
        if (old != unused.end()) {
            lines.push_back(toValue(*old));
        } else if (const auto typed = Read(piece, vocabulary)) {
            old = std::ranges::find_if(unused, [&](const Line& line) { return sameSubject(line, *typed); });
            lines.push_back(toValue(old == unused.end() ? *typed : retyped(*old, *typed)));
        } else {
            return typed.error();
        }
        if (old != unused.end())
            unused.erase(old);
    }
    return Value(std::move(lines));
}

template <class Line>
std::string writeLine(const Value& line, const Vocabulary& vocabulary)
{
    return lineText(fromValue<Line>(line), vocabulary);
}

struct LineKind {
    const FieldTable& (*table)();
    std::string_view example;
    std::string (*write)(const Value&, const Vocabulary&);
    Result<Value> (*parse)(std::string_view, const Value&, const Vocabulary&);
};

/// Null for a type that is no such line.
const LineKind* lineKindOf(const Type& type)
{
    static constexpr auto kinds = std::to_array<LineKind>({
        {&Ingredient::table, "2 Iron, any Wood, Hammer (tool)", writeLine<Ingredient>,
         parseLines<Ingredient, parseIngredient>},
        {&Output::table, "1 Axe, 1-3 Slag (25%)", writeLine<Output>, parseLines<Output, parseOutput>},
        {&LootEntry::table, "1-3 Coin (weight 5), Nothing", writeLine<LootEntry>,
         parseLines<LootEntry, parseLootEntry>},
        {&VendorOffer::table, "5 Salt (buy 10; sell 2; stock 8)", writeLine<VendorOffer>,
         parseLines<VendorOffer, parseOffer>},
    });
    const auto* kind = std::ranges::find(kinds, type.table, &LineKind::table);
    return kind == kinds.end() ? nullptr : kind;
}

} // namespace

bool isTypedLine(const Type& type)
{
    return lineKindOf(type) != nullptr;
}

std::string_view exampleOfLines(const Type& type)
{
    return lineKindOf(type)->example;
}

std::string typedLineText(const Type& type, const Value& line, const Vocabulary& vocabulary)
{
    return lineKindOf(type)->write(line, vocabulary);
}

Result<Value> parseTypedLines(const Type& type, std::string_view text, const Value& previous,
                              const Vocabulary& vocabulary)
{
    return lineKindOf(type)->parse(text, previous, vocabulary);
}

bool namesRecord(RecordKind kind, std::string_view text, const Vocabulary& vocabulary)
{
    const auto id = vocabulary.idOf(kind, text);
    return id && vocabulary.index().find(kind, *id);
}

Result<Amount> parseCount(std::string_view text)
{
    const auto number = text.empty() ? 1 : parseNumber(text);
    if (!number)
        return Failure{inQuotes(text) + " is not a count"};
    return Amount{*number};
}

CountedName splitCount(std::string_view text, const Vocabulary& vocabulary)
{
    text = trimmed(text);
    const std::size_t space = text.find(' ');
    std::string_view count = text.substr(0, space);
    for (const std::string_view sign : timesSigns) {
        if (count.ends_with(sign))
            count.remove_suffix(sign.size());
    }
    const bool isCount = space != std::string_view::npos &&
                         count.find_first_of("0123456789") != std::string_view::npos &&
                         count.find_first_not_of("0123456789.+-e") == std::string_view::npos;
    // An item may be called "12 Gauge".
    if (!isCount || namesRecord(RecordKind::Item, text, vocabulary))
        return {{}, text};
    std::string_view name = trimmed(text.substr(space));
    const std::size_t gap = name.find(' ');
    if (gap != std::string_view::npos && std::ranges::count(timesSigns, name.substr(0, gap)) > 0 &&
        !namesRecord(RecordKind::Item, name, vocabulary))
        name = trimmed(name.substr(gap));
    return {count, name};
}

} // namespace craftwright::editor
