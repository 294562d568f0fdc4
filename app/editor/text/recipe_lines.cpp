#include "app/editor/text/recipe_lines.h"

#include "app/editor/text/number_text.h"
#include "app/editor/text/vocabulary.h"

namespace craftwright::editor {
namespace {

constexpr std::string_view toolMark = "(tool)";
constexpr std::string_view anyWord = "any ";
constexpr std::string_view orWord = " or ";
constexpr auto timesSigns = std::to_array<std::string_view>({"x", "X", "×", "*"});

std::string ingredientText(const Ingredient& line, const Vocabulary& vocabulary)
{
    std::vector<std::string> parts;
    for (const Ingredient& alternative : line.anyOf)
        parts.push_back(ingredientText(alternative, vocabulary));
    std::string text = join(parts, orWord);
    if (line.anyOf.empty()) {
        for (const Tag& tag : line.tags)
            parts.push_back(vocabulary.shortItemTag(tag.text()));
        if (!line.item.empty())
            text = vocabulary.label(RecordKind::Item, line.item.text());
        else
            text = parts.empty() ? "?" : std::string(anyWord) + join(parts, " + ");
        if (!line.tool || line.count.value != 1)
            text = formatNumber(line.count.value) + " " + text;
    }
    return line.tool ? text + " " + std::string(toolMark) : text;
}

std::string outputText(const Output& line, const Vocabulary& vocabulary)
{
    std::string text = formatNumber(line.count.value);
    if (line.maxCount)
        text += "-" + formatNumber(line.maxCount->value);
    text += " " + (line.item.empty() ? "?" : vocabulary.label(RecordKind::Item, line.item.text()));
    if (line.chance.value != 1)
        text += " (" + bareNumberText(line.chance.value, Unit::Probability) + ")";
    return text;
}

bool namesAnItem(std::string_view text, const Vocabulary& vocabulary)
{
    const auto id = vocabulary.idOf(RecordKind::Item, text);
    return id && vocabulary.index().find(RecordKind::Item, *id);
}

Result<Amount> parseCount(std::string_view text)
{
    const auto number = text.empty() ? 1 : parseNumber(text);
    if (!number)
        return Failure{inQuotes(text) + " is not a count"};
    return Amount{*number};
}

/// Fills in what a line names: an item, or tags after "any".
Result<> parseSubject(Ingredient& line, std::string_view name, const Vocabulary& vocabulary)
{
    if (!foldCase(name).starts_with(anyWord) || namesAnItem(name, vocabulary)) {
        const auto id = vocabulary.idOf(RecordKind::Item, name);
        if (!id)
            return id.error();
        line.item = ItemId(*id);
        return Done();
    }
    for (const std::string_view typed : split(name.substr(anyWord.size()), '+')) {
        const auto tag = vocabulary.itemTagOf(typed);
        if (!tag)
            return tag.error();
        line.tags.emplace_back(*tag);
    }
    return Done();
}

Result<Ingredient> parseSingleIngredient(std::string_view text, const Vocabulary& vocabulary)
{
    Ingredient line;
    text = trimmed(text);
    line.tool = foldCase(text).ends_with(toolMark) && !namesAnItem(splitCount(text, vocabulary).name, vocabulary);
    const auto [countText, name] =
        splitCount(text.substr(0, text.size() - (line.tool ? toolMark.size() : 0)), vocabulary);
    const auto count = parseCount(countText);
    if (!count)
        return count.error();
    line.count = *count;
    if (const Result<> subject = parseSubject(line, name, vocabulary); !subject)
        return subject.error();
    return line;
}

Result<Ingredient> parseIngredient(std::string_view text, const Vocabulary& vocabulary)
{
    auto single = parseSingleIngredient(text, vocabulary);
    const std::string folded = foldCase(text);
    if (folded.find(orWord) == std::string::npos || (single && namesAnItem(single->item.text(), vocabulary)))
        return single;
    Ingredient line;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(folded.find(orWord, start), text.size());
        auto alternative = parseSingleIngredient(text.substr(start, end - start), vocabulary);
        if (!alternative)
            return alternative;
        line.anyOf.push_back(std::move(*alternative));
        start = end + orWord.size();
    }
    return line;
}

Result<Output> parseOutput(std::string_view text, const Vocabulary& vocabulary)
{
    Output line;
    const auto open = text.rfind('(');
    if (open != std::string_view::npos && text.ends_with("%)") &&
        !namesAnItem(splitCount(text, vocabulary).name, vocabulary)) {
        const auto chance = parseNumberText({.shape = Shape::Number, .unit = Unit::Probability},
                                            text.substr(open + 1, text.size() - open - 2));
        if (!chance)
            return chance.error();
        line.chance.value = chance->number();
        text = text.substr(0, open);
    }
    const auto [counts, name] = splitCount(text, vocabulary);
    const std::size_t dash = parseNumber(counts) ? std::string_view::npos : counts.find('-');
    const auto least = parseCount(counts.substr(0, dash));
    const auto most = dash == std::string_view::npos ? least : parseCount(counts.substr(dash + 1));
    if (!least || !most || counts.ends_with('-'))
        return Failure{inQuotes(counts) + " is neither a count nor a range like 1-3"};
    const auto id = vocabulary.idOf(RecordKind::Item, name);
    if (!id)
        return id.error();
    line.item = ItemId(*id);
    line.count = *least;
    if (dash != std::string_view::npos)
        line.maxCount = *most;
    return line;
}

bool sameSubject(const Output& a, const Output& b)
{
    return a.item == b.item;
}

bool sameSubject(const Ingredient& a, const Ingredient& b)
{
    return a.item == b.item && a.tags == b.tags && a.anyOf.empty() == b.anyOf.empty();
}

/// The old line with what the typed one says.
Output retyped(Output old, const Output& typed)
{
    old.count = typed.count;
    old.maxCount = typed.maxCount;
    old.chance = typed.chance;
    return old;
}

Ingredient retyped(Ingredient old, const Ingredient& typed)
{
    std::vector<Ingredient> alternatives = typed.anyOf;
    for (Ingredient& alternative : alternatives) {
        const auto same = std::ranges::find_if(old.anyOf, [&](const auto& a) { return sameSubject(a, alternative); });
        if (same != old.anyOf.end())
            alternative = retyped(*same, alternative);
    }
    old.anyOf = std::move(alternatives);
    old.count = typed.count;
    old.tool = typed.tool;
    return old;
}

template <class Line>
Result<Value> parseLines(std::string_view text, const Value& previous, const Vocabulary& vocabulary,
                         std::string (*write)(const Line&, const Vocabulary&),
                         Result<Line> (*read)(std::string_view, const Vocabulary&))
{
    std::vector<Line> unused;
    for (const Value& line : previous.list())
        unused.push_back(fromValue<Line>(line));

    Value::List lines;
    for (std::string_view piece : split(text, ',')) {
        piece = trimmed(piece);
        if (piece.empty())
            continue;
        if (parseNumber(piece) && !namesAnItem(piece, vocabulary))
            return Failure{inQuotes(piece) + " names no item; write lines like 2 Iron, and decimals with a point"};
        auto old = std::ranges::find_if(unused, [&](const Line& line) { return write(line, vocabulary) == piece; });
        if (old != unused.end()) {
            lines.push_back(toValue(*old));
        } else if (const auto typed = read(piece, vocabulary)) {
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

} // namespace

bool isRecipeLine(const Type& type)
{
    return type.table == &Ingredient::table || type.table == &Output::table;
}

std::string recipeLineText(const Type& type, const Value& line, const Vocabulary& vocabulary)
{
    return type.table == &Output::table ? outputText(fromValue<Output>(line), vocabulary)
                                        : ingredientText(fromValue<Ingredient>(line), vocabulary);
}

Result<Value> parseRecipeLines(const Type& type, std::string_view text, const Value& previous,
                               const Vocabulary& vocabulary)
{
    return type.table == &Output::table ? parseLines(text, previous, vocabulary, outputText, parseOutput)
                                        : parseLines(text, previous, vocabulary, ingredientText, parseIngredient);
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
    if (!isCount || namesAnItem(text, vocabulary))
        return {{}, text};
    std::string_view name = trimmed(text.substr(space));
    const std::size_t gap = name.find(' ');
    if (gap != std::string_view::npos && std::ranges::count(timesSigns, name.substr(0, gap)) > 0 &&
        !namesAnItem(name, vocabulary))
        name = trimmed(name.substr(gap));
    return {count, name};
}

} // namespace craftwright::editor
