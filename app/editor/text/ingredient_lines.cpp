#include "app/editor/text/line_syntax.h"
#include "app/editor/text/vocabulary.h"

namespace craftwright::editor {
namespace {

constexpr std::string_view toolMark = "(tool";
constexpr std::string_view wearWord = "wear ";
constexpr std::string_view speedWord = "speed ";
constexpr std::string_view anyWord = "any ";
constexpr std::string_view orWord = " or ";

/// Fills in what a line names: an item, or tags after "any".
Result<> parseSubject(Ingredient& line, std::string_view name, const Vocabulary& vocabulary)
{
    if (!foldCase(name).starts_with(anyWord) || namesRecord(RecordKind::Item, name, vocabulary)) {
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

/// What follows "(tool" up to the bracket, such as "; wear 3; speed Chop".
Result<> parseToolTerms(Ingredient& line, std::string terms)
{
    std::ranges::replace(terms, ',', ';');
    for (const std::string_view part : split(terms, ';')) {
        const std::string_view term = trimmed(part);
        const std::string folded = foldCase(term);
        const auto wear =
            folded.starts_with(wearWord) ? parseNumber(trimmed(term.substr(wearWord.size()))) : std::nullopt;
        if (wear)
            line.wear = {*wear};
        else if (folded.starts_with(speedWord))
            line.speedStat = StatName(std::string(trimmed(term.substr(speedWord.size()))));
        else if (!term.empty())
            return Failure{inQuotes(term) + " says nothing of a tool; write it like (tool; wear 3; speed Chop)"};
    }
    return Done();
}

Result<Ingredient> parseSingleIngredient(std::string_view text, const Vocabulary& vocabulary)
{
    Ingredient line;
    text = trimmed(text);
    const std::size_t mark = foldCase(text).rfind(toolMark);
    line.tool = mark != std::string::npos && text.ends_with(')') &&
                std::string_view(");, ").find(text[mark + toolMark.size()]) != std::string_view::npos &&
                !namesRecord(RecordKind::Item, splitCount(text, vocabulary).name, vocabulary);
    if (line.tool) {
        const std::string_view terms = text.substr(0, text.size() - 1).substr(mark + toolMark.size());
        if (const Result<> read = parseToolTerms(line, std::string(terms)); !read)
            return read.error();
    }
    const auto [countText, name] = splitCount(line.tool ? text.substr(0, mark) : text, vocabulary);
    const auto count = parseCount(countText);
    if (!count)
        return count.error();
    line.count = *count;
    if (const Result<> subject = parseSubject(line, name, vocabulary); !subject)
        return subject.error();
    return line;
}

} // namespace

std::string lineText(const Ingredient& line, const Vocabulary& vocabulary)
{
    std::vector<std::string> parts;
    for (const Ingredient& alternative : line.anyOf)
        parts.push_back(lineText(alternative, vocabulary));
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
    if (!line.tool)
        return text;
    text += ' ' + std::string(toolMark);
    if (line.wear != Ingredient().wear)
        text += "; " + std::string(wearWord) + formatNumber(line.wear.value);
    if (!line.speedStat.empty())
        text += "; " + std::string(speedWord) + line.speedStat.text();
    return text + ')';
}

Result<Ingredient> parseIngredient(std::string_view text, const Vocabulary& vocabulary)
{
    auto single = parseSingleIngredient(text, vocabulary);
    const std::string folded = foldCase(text);
    if (folded.find(orWord) == std::string::npos ||
        (single && namesRecord(RecordKind::Item, single->item.text(), vocabulary)))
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

bool sameSubject(const Ingredient& a, const Ingredient& b)
{
    return a.item == b.item && a.tags == b.tags && a.anyOf.empty() == b.anyOf.empty();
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
    old.wear = typed.wear;
    old.speedStat = typed.speedStat;
    return old;
}

} // namespace craftwright::editor
