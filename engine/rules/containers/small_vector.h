#pragma once

#include "engine/rules/containers/inlining.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

namespace craftwright::rules {

/// A vector whose first `Inline` elements lie within it. Most lists of a machine have one or two, and among thousands
/// of machines, following a pointer to them is what takes the time. Moving it invalidates references to its elements.
template <class T, std::uint32_t Inline>
class SmallVector {
public:
    SmallVector() {} // NOLINT(modernize-use-equals-default): the union's member is not to be constructed.
    SmallVector(const SmallVector& other) : SmallVector()
    {
        reserve(other.m_size);
        std::uninitialized_copy(other.begin(), other.end(), m_data);
        m_size = other.m_size;
    }
    SmallVector(SmallVector&& other) noexcept { takeOver(other); }
    SmallVector& operator=(SmallVector other) noexcept
    {
        release();
        takeOver(other);
        return *this;
    }
    ~SmallVector() { release(); }

    T& operator[](std::size_t position) { return m_data[position]; }
    const T& operator[](std::size_t position) const { return m_data[position]; }
    T* begin() { return m_data; }
    T* end() { return m_data + m_size; }
    const T* begin() const { return m_data; }
    const T* end() const { return m_data + m_size; }
    const T& back() const { return m_data[m_size - 1]; }
    std::uint32_t size() const { return m_size; }
    std::uint32_t capacity() const { return m_capacity; }
    bool empty() const { return m_size == 0; }
    bool isInline() const { return m_capacity == Inline; }

    /// The arguments must not refer to its own elements.
    template <class... Arguments>
    T& add(Arguments&&... arguments)
    {
        if (m_size == m_capacity) [[unlikely]]
            reserve(2 * m_capacity);
        return *new (m_data + m_size++) T{std::forward<Arguments>(arguments)...};
    }
    void dropBack() { std::destroy_at(m_data + --m_size); }
    /// Keeps its memory.
    void clear()
    {
        std::destroy(begin(), end());
        m_size = 0;
    }

    CW_SIDE_PATH void reserve(std::uint32_t capacity)
    {
        if (capacity <= m_capacity)
            return;
        T* larger = std::allocator<T>().allocate(capacity);
        std::uninitialized_move(begin(), end(), larger);
        release();
        m_data = larger;
        m_capacity = capacity;
    }

private:
    /// Leaves the members for the caller to set.
    void release()
    {
        std::destroy(begin(), end());
        if (!isInline())
            std::allocator<T>().deallocate(m_data, m_capacity);
    }

    void takeOver(SmallVector& other)
    {
        m_size = other.m_size;
        m_capacity = other.m_capacity;
        if (isInline()) {
            m_data = m_inline;
            std::uninitialized_move(other.begin(), other.end(), m_data);
            other.clear();
        } else {
            m_data = std::exchange(other.m_data, other.m_inline);
            other.m_size = 0;
            other.m_capacity = Inline;
        }
    }

    T* m_data = m_inline;
    std::uint32_t m_size = 0;
    std::uint32_t m_capacity = Inline;
    union {
        T m_inline[Inline]; // NOLINT(modernize-avoid-c-arrays): its elements begin their lives one by one.
    };
};

} // namespace craftwright::rules
