#include "app/editor/text/line_syntax.h"
#include "app/editor/text/vocabulary.h"

namespace craftwright::editor {
namespace {

constexpr std::string_view toolMark = "(tool)";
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

Result<Ingredient> parseSingleIngredient(std::string_view text, const Vocabulary& vocabulary)
{
    Ingredient line;
    text = trimmed(text);
    line.tool = foldCase(text).ends_with(toolMark) &&
                !namesRecord(RecordKind::Item, splitCount(text, vocabulary).name, vocabulary);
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
    return line.tool ? text + " " + std::string(toolMark) : text;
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
    return old;
}

} // namespace craftwright::editor
