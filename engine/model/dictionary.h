#pragma once

#include "engine/model/names.h"

#include <algorithm>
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
        const auto entry = std::ranges::find(m_entries, key, &Entry::first);
        return entry == m_entries.end() ? nullptr : &entry->second;
    }

    T& operator[](const Key& key)
    {
        auto entry = std::ranges::find(m_entries, key, &Entry::first);
        if (entry == m_entries.end()) {
            const Entry added{key, T{}};
            entry = m_entries.insert(std::upper_bound(m_entries.begin(), m_entries.end(), added, inOrder), added);
        }
        return entry->second;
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
