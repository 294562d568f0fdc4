#pragma once

#include "engine/rules/containers/indices.h"
#include "engine/rules/containers/memory_list.h"
#include "engine/rules/containers/small_vector.h"

#include <bit>
#include <utility>

namespace craftwright::rules {

/// A map from indices whose size follows what is in it, not the catalog. It keeps entries in the order they came, and
/// never forgets one. Adding an entry, or moving the map, invalidates references to the entries.
template <class Index, class T>
class IndexMap {
public:
    using Entry = std::pair<Index, T>;

    IndexMap() = default;
    IndexMap(const IndexMap& other) : m_entries(other.m_entries) { rehash(); }
    IndexMap(IndexMap&& other) noexcept { takeOver(other); }
    IndexMap& operator=(IndexMap other) noexcept
    {
        takeOver(other);
        return *this;
    }
    ~IndexMap() = default;

    const T* find(Index key) const
    {
        if (const Bucket& home = m_table[homeOf(key)]; home.key == key) [[likely]]
            return home.value;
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

    /// What `find` reads.
    void listMemory(Index key, MemoryList& memory) const
    {
        memory.add(m_table);
        memory.add(bucketOf(key));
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

    static constexpr Bucket nothing{vacant, nullptr};

    /// Odd, so that a search meets every bucket; long, so that a run of neighbouring keys is not one cluster.
    static constexpr std::uint32_t stride = 0x0E8B2F51U;

    std::uint32_t homeOf(Index key) const { return number(key) & m_mask; }

    /// Where the key is, or would go.
    const Bucket& bucketOf(Index key) const
    {
        std::uint32_t position = homeOf(key);
        while (m_table[position].key != key && m_table[position].key != vacant && m_mask != 0)
            position = (position + stride) & m_mask;
        return m_table[position];
    }

    CW_SIDE_PATH T& findOrInsert(Index key)
    {
        if (T* found = find(key))
            return *found;
        const bool moves = m_entries.size() == m_entries.capacity();
        Entry& added = m_entries.add(key, T());
        moves || m_entries.isInline() ? rehash() : enter(added);
        return added.second;
    }

    void enter(Entry& entry)
    {
        m_buckets[static_cast<std::size_t>(&bucketOf(entry.first) - m_table)] = {entry.first, &entry.second};
    }

    void rehash()
    {
        if (m_entries.isInline()) {
            m_only = m_entries.empty() ? nothing : Bucket{m_entries[0].first, &m_entries[0].second};
            m_table = &m_only;
            m_mask = 0;
            return;
        }
        m_buckets.assign(std::bit_ceil(std::size_t{m_entries.capacity()} * 2), nothing);
        useBuckets();
        for (Entry& entry : m_entries)
            enter(entry);
    }

    void useBuckets()
    {
        m_table = m_buckets.data();
        m_mask = static_cast<std::uint32_t>(m_buckets.size() - 1);
    }

    void takeOver(IndexMap& other) noexcept
    {
        m_entries = std::move(other.m_entries);
        m_buckets = std::move(other.m_buckets);
        m_entries.isInline() ? rehash() : useBuckets();
        other.rehash();
    }

    const Bucket* m_table = &m_only;
    std::uint32_t m_mask = 0;
    /// The table while there is at most one entry.
    Bucket m_only = nothing;
    SmallVector<Entry, 1> m_entries;
    /// Open addressing; at most half full.
    std::vector<Bucket> m_buckets;
};

} // namespace craftwright::rules
