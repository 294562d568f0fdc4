#pragma once

#include "engine/rules/indices.h"
#include "engine/rules/inlining.h"

#include <bit>
#include <utility>

namespace craftwright::rules {

/// A map from indices whose size follows what is in it, not the catalog. It keeps entries in the order they came, and
/// never forgets one. Adding an entry invalidates references to the others.
template <class Index, class T>
class IndexMap {
public:
    using Entry = std::pair<Index, T>;

    IndexMap() = default;
    IndexMap(const IndexMap& other) : m_entries(other.m_entries) { rehash(); }
    IndexMap(IndexMap&& other) noexcept { swap(other); }
    IndexMap& operator=(IndexMap other) noexcept
    {
        swap(other);
        return *this;
    }
    ~IndexMap() = default;

    const T* find(Index key) const
    {
        const Bucket& bucket = bucketOf(key);
        return bucket.key == key ? bucket.value : nullptr;
    }
    T* find(Index key) { return const_cast<T*>(std::as_const(*this).find(key)); }

    T& operator[](Index key)
    {
        const Bucket& bucket = m_table[homeOf(key)];
        return bucket.key == key ? *bucket.value : findOrInsert(key);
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
    static constexpr Index vacant{~std::uint32_t{0}};

    struct Bucket {
        Index key;
        T* value;
    };

    /// The table of every empty map, so that a look-up need not ask whether there is one.
    static constexpr Bucket nothing{vacant, nullptr};

    /// An odd factor keeps neighbours apart, and a run of them from becoming one long cluster.
    std::uint32_t homeOf(Index key) const { return (number(key) * 0x9E3779B1U) & m_mask; }

    /// Where the key is, or would go.
    const Bucket& bucketOf(Index key) const
    {
        std::uint32_t position = homeOf(key);
        while (m_table[position].key != key && m_table[position].key != vacant) [[unlikely]]
            position = (position + 1) & m_mask;
        return m_table[position];
    }

    CW_SIDE_PATH T& findOrInsert(Index key)
    {
        if (T* found = find(key))
            return *found;
        const bool moves = m_entries.size() == m_entries.capacity();
        Entry& added = m_entries.emplace_back(key, T());
        moves ? rehash() : enter(added);
        return added.second;
    }

    void enter(Entry& entry)
    {
        m_buckets[static_cast<std::size_t>(&bucketOf(entry.first) - m_table)] = {entry.first, &entry.second};
    }

    void rehash()
    {
        if (m_entries.empty())
            return;
        m_buckets.assign(std::bit_ceil(m_entries.capacity() * 2), nothing);
        m_table = m_buckets.data();
        m_mask = static_cast<std::uint32_t>(m_buckets.size() - 1);
        for (Entry& entry : m_entries)
            enter(entry);
    }

    void swap(IndexMap& other) noexcept
    {
        std::swap(m_table, other.m_table);
        std::swap(m_mask, other.m_mask);
        m_entries.swap(other.m_entries);
        m_buckets.swap(other.m_buckets);
    }

    const Bucket* m_table = &nothing;
    std::uint32_t m_mask = 0;
    std::vector<Entry> m_entries;
    /// Open addressing; at most half full.
    std::vector<Bucket> m_buckets;
};

} // namespace craftwright::rules
