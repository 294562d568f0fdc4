// Tags, skills and quests as indices, so that no rule compares their text.
#pragma once

#include "engine/model/base/names.h"
#include "engine/rules/containers/indices.h"

#include <algorithm>

namespace craftwright::rules {

/// Gives each name, without case, one index, and keeps its first spelling.
template <class Index>
class Symbols {
public:
    Index intern(std::string_view name)
    {
        if (const Index* known = m_indices.find(name))
            return *known;
        return m_indices[name] = m_names.add(std::string(name));
    }
    std::optional<Index> find(std::string_view name) const
    {
        const Index* known = m_indices.find(name);
        return known ? std::optional(*known) : std::nullopt;
    }
    const std::string& name(Index index) const { return m_names[index]; }
    auto indices() const { return m_names.indices(); }

private:
    NameMap<Index> m_indices;
    Table<Index, std::string> m_names;
};

/// Tags that are asked for.
using TagQuery = std::vector<TagIndex>;

/// The tags that something has, with every tag above them.
class TagSet {
public:
    void add(std::span<const Tag> tags, Symbols<TagIndex>& symbols);

    bool has(TagIndex tag) const { return std::ranges::binary_search(m_tags, tag); }
    bool hasAll(const TagQuery& query) const
    {
        return std::ranges::all_of(query, [this](TagIndex tag) { return has(tag); });
    }
    bool hasAny(const TagQuery& query) const
    {
        return std::ranges::any_of(query, [this](TagIndex tag) { return has(tag); });
    }
    auto begin() const { return m_tags.begin(); }
    auto end() const { return m_tags.end(); }

private:
    std::vector<TagIndex> m_tags;
};

template <class T>
void sortUnique(std::vector<T>& values)
{
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

} // namespace craftwright::rules
