#include "app/editor/text/line_syntax.h"
#include "app/editor/text/vocabulary.h"
#include "engine/model/fields/number_text.h"

namespace craftwright::editor {
namespace {

constexpr auto termKeys = std::to_array<std::string_view>({"buy", "sell", "stock"});

/// Such as "buy 10; sell for 2, stock: 5".
Result<VendorOffer> parseTerms(std::string_view text)
{
    std::string spaced = foldCase(text);
    std::ranges::replace(spaced, ':', ' ');
    std::vector<std::string_view> words;
    for (std::string_view word : split(spaced, ' ')) {
        if (word.ends_with(';') || word.ends_with(','))
            word.remove_suffix(1);
        if (!word.empty() && word != "for")
            words.push_back(word);
    }
    Value terms = Value::Map();
    for (std::size_t at = 0; at < words.size(); at += 2) {
        if (std::ranges::count(termKeys, words[at]) == 0 || at + 1 == words.size() || terms.find(words[at]))
            return Failure{inQuotes(text) +
                           " are not the terms of an offer; write them like (buy 10; sell 2; stock 5)"};
        auto number = parseNumberText(*VendorOffer::table().find(words[at])->type, words[at + 1]);
        if (!number)
            return number.error();
        terms[words[at]] = std::move(*number);
    }
    return fromValue<VendorOffer>(terms);
}

} // namespace

std::string lineText(const VendorOffer& line, const Vocabulary& vocabulary)
{
    const Value content = toValue(line);
    std::vector<std::string> terms;
    for (const std::string_view key : termKeys) {
        if (const Value* value = content.find(key))
            terms.push_back(std::string(key) + ' ' +
                            (value->isNumber() ? formatNumber(value->number()) : value->describe()));
    }
    return formatNumber(line.count.value) + ' ' +
           (line.item.empty() ? "?" : vocabulary.label(RecordKind::Item, line.item.text())) +
           (terms.empty() ? "" : " (" + join(terms, "; ") + ')');
}

Result<VendorOffer> parseOffer(std::string_view text, const Vocabulary& vocabulary)
{
    const std::size_t open = text.rfind('(');
    const bool hasTerms = open != std::string_view::npos && text.ends_with(')') &&
                          !namesRecord(RecordKind::Item, splitCount(text, vocabulary).name, vocabulary);
    Result<VendorOffer> line = parseTerms(hasTerms ? text.substr(open + 1, text.size() - open - 2) : "");
    if (!line)
        return line;
    const auto [countText, name] = splitCount(hasTerms ? text.substr(0, open) : text, vocabulary);
    const auto count = parseCount(countText);
    const auto id = vocabulary.idOf(RecordKind::Item, name);
    if (!count || !id)
        return count ? id.error() : count.error();
    line->item = ItemId(*id);
    line->count = *count;
    return line;
}

bool sameSubject(const VendorOffer& a, const VendorOffer& b)
{
    return a.item == b.item;
}

VendorOffer retyped(VendorOffer old, const VendorOffer& typed)
{
    old.count = typed.count;
    old.buy = typed.buy;
    old.sell = typed.sell;
    old.stock = typed.stock;
    return old;
}

} // namespace craftwright::editor
