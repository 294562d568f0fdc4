#include "app/editor/text/line_syntax.h"
#include "app/editor/text/vocabulary.h"
#include "engine/model/fields/number_text.h"

namespace craftwright::editor {
namespace {

constexpr std::string_view nothingWord = "Nothing";

/// What outputs and loot entries share.
template <class Line>
std::string yieldText(const Line& line, const Vocabulary& vocabulary)
{
    const std::string counts =
        formatNumber(line.count.value) + (line.maxCount ? '-' + formatNumber(line.maxCount->value) : "");
    if (!line.lootTable.empty())
        return counts + (counts == "1" ? " roll of " : " rolls of ") +
               vocabulary.label(RecordKind::LootTable, line.lootTable.text());
    return counts + ' ' + (line.item.empty() ? "?" : vocabulary.label(RecordKind::Item, line.item.text()));
}

/// An item of that name comes first.
std::optional<std::string_view> tableIn(std::string_view name, const Vocabulary& vocabulary)
{
    if (namesRecord(RecordKind::Item, name, vocabulary))
        return std::nullopt;
    if (namesRecord(RecordKind::LootTable, name, vocabulary))
        return name;
    for (const std::string_view lead : {"roll of ", "rolls of ", "roll on ", "rolls on "}) {
        if (foldCase(name).starts_with(lead))
            return name.substr(lead.size());
    }
    return std::nullopt;
}

template <class Line>
Result<Line> withYield(Line line, std::string_view text, const Vocabulary& vocabulary)
{
    const auto [counts, name] = splitCount(text, vocabulary);
    const std::size_t dash = parseNumber(counts) ? std::string_view::npos : counts.find('-');
    const auto least = parseCount(counts.substr(0, dash));
    const auto most = dash == std::string_view::npos ? least : parseCount(counts.substr(dash + 1));
    if (!least || !most || counts.ends_with('-'))
        return Failure{inQuotes(counts) + " is neither a count nor a range like 1-3"};
    const std::optional<std::string_view> table = tableIn(name, vocabulary);
    const auto id = vocabulary.idOf(table ? RecordKind::LootTable : RecordKind::Item, table.value_or(name));
    if (!id)
        return id.error();
    if (table)
        line.lootTable = LootTableId(*id);
    else
        line.item = ItemId(*id);
    line.count = *least;
    if (dash != std::string_view::npos)
        line.maxCount = *most;
    return line;
}

/// Cuts off the brackets at the end and returns what is in them, unless they belong to a record's name.
std::optional<std::string_view> takeRemark(std::string_view& text, const Vocabulary& vocabulary)
{
    const std::size_t open = text.rfind('(');
    const std::string_view name = splitCount(text, vocabulary).name;
    const std::optional<std::string_view> table = tableIn(name, vocabulary);
    if (open == std::string_view::npos || !text.ends_with(')') ||
        namesRecord(table ? RecordKind::LootTable : RecordKind::Item, table.value_or(name), vocabulary))
        return std::nullopt;
    const std::string_view remark = trimmed(text.substr(open + 1, text.size() - open - 2));
    text = trimmed(text.substr(0, open));
    return remark;
}

} // namespace

std::string lineText(const Output& line, const Vocabulary& vocabulary)
{
    return yieldText(line, vocabulary) +
           (line.chance.value == 1 ? "" : " (" + bareNumberText(line.chance.value, Unit::Probability) + ')');
}

Result<Output> parseOutput(std::string_view text, const Vocabulary& vocabulary)
{
    Output line;
    if (const auto remark = text.ends_with("%)") ? takeRemark(text, vocabulary) : std::nullopt) {
        const auto chance = parseNumberText({.shape = Shape::Number, .unit = Unit::Probability}, *remark);
        if (!chance)
            return chance.error();
        line.chance.value = chance->number();
    }
    return withYield(line, text, vocabulary);
}

bool sameSubject(const Output& a, const Output& b)
{
    return a.item == b.item && a.lootTable == b.lootTable;
}

Output retyped(Output old, const Output& typed)
{
    old.count = typed.count;
    old.maxCount = typed.maxCount;
    old.chance = typed.chance;
    return old;
}

std::string lineText(const LootEntry& line, const Vocabulary& vocabulary)
{
    const bool isNothing = line.item.empty() && line.lootTable.empty();
    return (isNothing ? std::string(nothingWord) : yieldText(line, vocabulary)) +
           (line.weight == 1 ? "" : " (weight " + formatNumber(line.weight) + ')');
}

Result<LootEntry> parseLootEntry(std::string_view text, const Vocabulary& vocabulary)
{
    constexpr std::string_view weightWord = "weight";
    LootEntry line;
    if (const auto remark = takeRemark(text, vocabulary)) {
        const auto weight =
            parseNumber(trimmed(remark->substr(foldCase(*remark).starts_with(weightWord) ? weightWord.size() : 0)));
        // Percentages that leave a rest would be stretched to fill the table.
        if (!weight || remark->ends_with('%'))
            return Failure{
                inQuotes(*remark) +
                " is not a weight; write (weight 25), and add Nothing (weight 75) for rolls that give nothing"};
        line.weight = *weight;
    }
    if (equalIgnoringCase(text, nothingWord))
        return line;
    return withYield(line, text, vocabulary);
}

bool sameSubject(const LootEntry& a, const LootEntry& b)
{
    return a.item == b.item && a.lootTable == b.lootTable;
}

LootEntry retyped(LootEntry old, const LootEntry& typed)
{
    old.count = typed.count;
    old.maxCount = typed.maxCount;
    old.weight = typed.weight;
    return old;
}

} // namespace craftwright::editor
