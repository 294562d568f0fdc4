#include "engine/rules/catalog/inheritance.h"

#include <functional>
#include <ranges>

namespace craftwright::rules {
namespace {

template <class T>
void inheritIfUnset(std::optional<T>& own, const std::optional<T>& parents)
{
    if (!own)
        own = parents;
}

template <class T>
void inheritMissing(Dictionary<StatName, T>& own, const Dictionary<StatName, T>& parents)
{
    std::vector<std::pair<StatName, T>> all;
    std::ranges::set_union(own, parents, std::back_inserter(all), {}, &std::pair<StatName, T>::first,
                           &std::pair<StatName, T>::first);
    own = Dictionary<StatName, T>(std::move(all));
}

/// Adds those of the parent's whose name the item does not have yet.
template <class T, class Name>
void inheritMissing(std::vector<T>& own, const std::vector<T>& parents, const Name& nameOf)
{
    const std::ptrdiff_t had = std::ssize(own);
    for (const T& each : parents) {
        if (std::ranges::count(own | std::views::take(had), std::invoke(nameOf, each), nameOf) == 0)
            own.push_back(each);
    }
}

std::vector<Tag> withoutRepeats(std::vector<Tag> tags)
{
    NameMap<bool> seen;
    if (tags.size() > 1)
        std::erase_if(tags, [&](const Tag& tag) { return !seen.insert(tag.text(), true); });
    return tags;
}

void inheritFrom(InheritedFields& own, const InheritedFields& parent)
{
    own.isCutOff |= parent.isCutOff || parent.inheritsTooMuch;
    own.inheritsTooMuch |=
        !own.isCutOff &&
        parent.tags.size() + parent.sockets.size() + parent.stats.size() + parent.randomStats.size() > mostInherited;
    if (own.isCutOff || own.inheritsTooMuch)
        return;
    inheritMissing(own.tags, parent.tags, std::identity());
    inheritMissing(own.sockets, parent.sockets, &Socket::name);
    inheritMissing(own.stats, parent.stats);
    inheritMissing(own.randomStats, parent.randomStats);
    inheritIfUnset(own.stack, parent.stack);
    inheritIfUnset(own.size, parent.size);
    inheritIfUnset(own.divisible, parent.divisible);
    inheritIfUnset(own.value, parent.value);
    inheritIfUnset(own.icon, parent.icon);
}

} // namespace

std::vector<InheritedFields> resolveItems(const RecordIndex& index)
{
    enum class Mark { New, Open, Resolved };
    struct Visit {
        std::size_t item;
        std::size_t nextParent = 0;
    };

    const auto items = index.project().all<Item>();
    std::vector<InheritedFields> resolved;
    resolved.reserve(items.size());
    for (const Item& item : items) {
        resolved.push_back({withoutRepeats(item.tags), item.sockets, item.stats, item.randomStats, item.stack,
                            item.size, item.divisible, item.value, item.icon});
    }

    std::vector<Mark> marks(items.size(), Mark::New);
    std::vector<Visit> open;
    for (std::size_t start = 0; start < items.size(); ++start) {
        if (marks[start] == Mark::New)
            open.push_back({start});
        while (!open.empty()) {
            const std::size_t item = open.back().item;
            marks[item] = Mark::Open;
            if (open.back().nextParent == items[item].parents.size()) {
                marks[item] = Mark::Resolved;
                open.pop_back();
                continue;
            }
            const auto parent = index.indexOf(RecordKind::Item, items[item].parents[open.back().nextParent].text());
            if (parent && marks[*parent] == Mark::New) {
                open.push_back({*parent});
                continue;
            }
            if (parent && marks[*parent] == Mark::Open)
                resolved[item].closesCycle = resolved[*parent].closesCycle = true;
            else if (parent)
                inheritFrom(resolved[item], resolved[*parent]);
            ++open.back().nextParent;
        }
    }
    return resolved;
}

} // namespace craftwright::rules
