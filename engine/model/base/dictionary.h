#pragma once

#include "engine/model/base/names.h"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace craftwright {

inline std::string_view keyText(const std::string& key)
{
    return key;
}

template <TextRole Role>
std::string_view keyText(const Name<Role>& key)
{
    return key.text();
}

/// A map in canonical key order. Keys that differ only in case are both kept, for the validator to report.
template <class Key, class T>
class Dictionary {
public:
    using Entry = std::pair<Key, T>;

    Dictionary() = default;
    Dictionary(std::initializer_list<Entry> entries) : Dictionary(std::vector<Entry>(entries)) {}
    explicit Dictionary(std::vector<Entry> entries) : m_entries(std::move(entries))
    {
        if (!std::is_sorted(m_entries.begin(), m_entries.end(), inOrder))
            std::sort(m_entries.begin(), m_entries.end(), inOrder);
    }

    const T* find(const Key& key) const
    {
        const std::span<const Entry> spellings = spelledLike(keyText(key));
        const auto entry = std::ranges::find(spellings, key, &Entry::first);
        return entry == spellings.end() ? nullptr : &entry->second;
    }

    /// The entries whose key is that text, but for case.
    std::span<const Entry> spelledLike(std::string_view text) const
    {
        const auto first = std::ranges::partition_point(
            m_entries, [&](const Entry& entry) { return std::is_lt(compareIgnoringCase(keyText(entry.first), text)); });
        return {first, std::find_if_not(first, m_entries.end(), [&](const Entry& entry) {
                    return equalIgnoringCase(keyText(entry.first), text);
                })};
    }

    T& operator[](const Key& key)
    {
        if (const T* found = find(key))
            return const_cast<T&>(*found);
        const Entry added{key, T{}};
        return m_entries.insert(std::upper_bound(m_entries.begin(), m_entries.end(), added, inOrder), added)->second;
    }

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    std::size_t size() const { return m_entries.size(); }
    bool empty() const { return m_entries.empty(); }
    bool operator==(const Dictionary&) const = default;

private:
    static bool inOrder(const Entry& a, const Entry& b)
    {
        return canonicallyBefore(keyText(a.first), keyText(b.first));
    }

    std::vector<Entry> m_entries;
};

} // namespace craftwright
