#include "engine/rules/catalog/inheritance.h"

#include <unordered_map>

namespace craftwright::rules {
namespace {

/// Adds the entries whose names the list or map does not have yet.
void unite(Value& own, const Value& parents)
{
    const auto nameOf = [](const Value& entry) -> const std::string& {
        const Value* name = entry.find("name");
        return (name ? *name : entry).text();
    };
    NameMap<bool> had;
    for (const Value& entry : own.list())
        had.insert(nameOf(entry), true);
    for (const Value::Member& entry : own.map())
        had.insert(entry.key, true);
    for (const Value& entry : parents.list()) {
        if (!had.find(nameOf(entry)))
            own.editList().push_back(entry);
    }
    for (const Value::Member& entry : parents.map()) {
        if (!had.find(entry.key))
            own.editMap().push_back(entry);
    }
}

bool isCollection(const Field& field)
{
    return field.type->shape == Shape::List || field.type->shape == Shape::Map;
}

/// What one item hands down to its children.
class Bequest {
public:
    Bequest(const ResolvedItem& parent, const Schema& schema)
        : m_content(inheritedContent(parent, schema)), m_isCutOff(parent.isCutOff || parent.inheritsTooMuch)
    {
        for (const auto& [key, value] : m_content.map())
            m_entries += isCollection(*Item::table().find(key)) ? value.list().size() + value.map().size() : 0;
    }

    void handTo(ResolvedItem& child) const
    {
        child.isCutOff |= m_isCutOff;
        child.inheritsTooMuch |= !child.isCutOff && m_entries > mostInherited;
        if (child.isCutOff || child.inheritsTooMuch)
            return;
        for (const auto& [key, value] : m_content.map()) {
            const Field& field = *Item::table().find(key);
            std::optional<Value> own = field.save(child);
            if (own && isCollection(field))
                unite(*own, value);
            field.load(child, own ? *own : value);
        }
    }

private:
    Value m_content;
    bool m_isCutOff;
    std::size_t m_entries = 0;
};

void dropRepeats(std::vector<Tag>& tags)
{
    NameMap<bool> seen;
    if (tags.size() > 1)
        std::erase_if(tags, [&](const Tag& tag) { return !seen.insert(tag.text(), true); });
}

} // namespace

Value inheritedContent(const Item& item, const Schema& schema)
{
    Value content = Value::Map();
    for (const Field& field : Item::table().fields) {
        if (std::optional<Value> value = field.isInherited ? field.save(item) : std::nullopt)
            content[field.key] = std::move(*value);
    }
    for (const Field& field : schema.addedFields(RecordKind::Item)) {
        if (const Value* value = field.isInherited ? item.extra.find(std::string(field.key)) : nullptr)
            content["extra"][field.key] = *value;
    }
    return content;
}

std::vector<ResolvedItem> resolveItems(const RecordIndex& index)
{
    enum class Mark { New, Open, Resolved };
    struct Visit {
        std::size_t item;
        std::size_t nextParent = 0;
    };

    const auto items = index.project().all<Item>();
    std::vector<ResolvedItem> resolved;
    resolved.reserve(items.size());
    for (const Item& item : items)
        dropRepeats(resolved.emplace_back(ResolvedItem{item}).tags);

    std::unordered_map<std::size_t, Bequest> bequests;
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
                bequests.try_emplace(*parent, resolved[*parent], index.project().schema)
                    .first->second.handTo(resolved[item]);
            if (parent && index.project().head.settings.materialLineage)
                resolved[item].tracksMaterials |= resolved[*parent].tracksMaterials;
            ++open.back().nextParent;
        }
    }
    return resolved;
}

} // namespace craftwright::rules
