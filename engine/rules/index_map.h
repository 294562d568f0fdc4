#pragma once

#include "engine/rules/indices.h"

#include <utility>

namespace craftwright::rules {

/// A map from indices whose size follows what is in it, not the catalog. It keeps entries in the order they came, and
/// never forgets one. Adding an entry invalidates references to the others.
template <class Index, class T>
class IndexMap {
public:
    using Entry = std::pair<Index, T>;

    const T* find(Index key) const
    {
        if (m_entries.empty())
            return nullptr;
        const std::uint32_t position = m_buckets[bucketOf(key)];
        return position == vacant ? nullptr : &m_entries[position].second;
    }
    T* find(Index key) { return const_cast<T*>(std::as_const(*this).find(key)); }

    T& operator[](Index key)
    {
        T* found = find(key);
        return found ? *found : insert(key);
    }

    /// The value, or a default one.
    T get(Index key) const
    {
        const T* found = find(key);
        return found ? *found : T();
    }

    auto begin() { return m_entries.begin(); }
    auto end() { return m_entries.end(); }
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool empty() const { return m_entries.empty(); }

private:
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};

    /// Where the key is, or would go.
    std::size_t bucketOf(Index key) const
    {
        std::size_t bucket = (std::uint64_t{number(key)} * 0x9E3779B97F4A7C15U >> 32U) & m_mask;
        while (m_buckets[bucket] != vacant && m_entries[m_buckets[bucket]].first != key)
            bucket = (bucket + 1) & m_mask;
        return bucket;
    }

    T& insert(Index key)
    {
        m_entries.emplace_back(key, T());
        auto position = static_cast<std::uint32_t>(m_entries.size() - 1);
        if (m_entries.size() * 2 > m_buckets.size()) {
            m_buckets.assign(m_buckets.empty() ? 16 : m_buckets.size() * 2, vacant);
            m_mask = m_buckets.size() - 1;
            position = 0;
        }
        for (; position < m_entries.size(); ++position)
            m_buckets[bucketOf(m_entries[position].first)] = position;
        return m_entries.back().second;
    }

    std::vector<Entry> m_entries;
    /// Positions in m_entries, by open addressing; at most half full.
    std::vector<std::uint32_t> m_buckets;
    std::size_t m_mask = 0;
};

} // namespace craftwright::rules
