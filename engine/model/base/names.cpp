#include "engine/model/base/names.h"

#include <algorithm>

namespace craftwright {
namespace {

struct KindWords {
    std::string_view one;
    std::string_view many;
    TextRole reference;
};

constexpr std::array<KindWords, 10> kindWords{{{"item", "items", TextRole::Item},
                                               {"recipe", "recipes", TextRole::Recipe},
                                               {"book", "books", TextRole::Book},
                                               {"station", "stations", TextRole::Station},
                                               {"area", "areas", TextRole::Area},
                                               {"loot_table", "loot_tables", TextRole::LootTable},
                                               {"source", "sources", TextRole::Source},
                                               {"vendor", "vendors", TextRole::Vendor},
                                               {"scenario", "scenarios", TextRole::Scenario},
                                               {"project", "", TextRole::Plain}}};

bool isPrintableWithout(std::string_view text, std::string_view forbidden)
{
    return text.find_first_of(forbidden) == std::string_view::npos &&
           std::ranges::none_of(text, [](unsigned char c) { return c < 0x20 || c == 0x7f; });
}

} // namespace

std::string_view kindName(RecordKind kind)
{
    return kind == RecordKind::LootTable ? "loot table" : kindKey(kind);
}

std::string pluralName(RecordKind kind)
{
    return std::string(kindName(kind)) + 's';
}

std::string_view kindKey(RecordKind kind)
{
    return kindWords[static_cast<std::size_t>(kind)].one;
}

std::string_view listKey(RecordKind kind)
{
    return kindWords[static_cast<std::size_t>(kind)].many;
}

TextRole referenceRole(RecordKind kind)
{
    return kindWords[static_cast<std::size_t>(kind)].reference;
}

std::optional<RecordKind> referredKind(TextRole role)
{
    for (const RecordKind kind : listedKinds) {
        if (referenceRole(kind) == role)
            return kind;
    }
    return std::nullopt;
}

bool isValidId(std::string_view text)
{
    return !trimmed(text).empty() && isPrintableWithout(text, ",()=");
}

bool isValidTag(std::string_view text)
{
    return isPrintableWithout(text, "\"',") && trimmed(text) == text &&
           std::ranges::none_of(split(text, '.'), [](std::string_view part) { return trimmed(part).empty(); });
}

bool tagMatches(const Tag& tag, const Tag& query)
{
    const std::string_view whole = tag.text();
    const std::size_t length = query.text().size();
    return equalIgnoringCase(whole.substr(0, length), query.text()) && (whole.size() == length || whole[length] == '.');
}

bool hasTag(std::span<const Tag> tags, const Tag& query)
{
    return std::ranges::any_of(tags, [&](const Tag& tag) { return tagMatches(tag, query); });
}

bool hasAllTags(std::span<const Tag> tags, std::span<const Tag> queries)
{
    return std::ranges::all_of(queries, [&](const Tag& query) { return hasTag(tags, query); });
}

} // namespace craftwright
