// Ids as positions in tables. Each kind of thing has an index type of its own, so they cannot be mixed up.
#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <vector>

namespace craftwright::rules {

// Into the catalog. Records are in id order, so a lower index is an earlier id.
enum class ItemIndex : std::uint32_t {};
enum class RecipeIndex : std::uint32_t {};
enum class BookIndex : std::uint32_t {};
enum class StationIndex : std::uint32_t {};
enum class LootTableIndex : std::uint32_t {};
enum class SourceIndex : std::uint32_t {};
enum class VendorIndex : std::uint32_t {};
enum class TagIndex : std::uint32_t {};
enum class SkillIndex : std::uint32_t {};
enum class QuestIndex : std::uint32_t {};
enum class QuestStateIndex : std::uint32_t {};
/// Into the options of one recipe.
enum class OptionIndex : std::uint32_t {};

// Into a world.
enum class OwnerIndex : std::uint32_t {};
enum class InventoryIndex : std::uint32_t {};
enum class QueueIndex : std::uint32_t {};
enum class KeyIndex : std::uint32_t {};
enum class AreaSlot : std::uint32_t {};

// Serial numbers, from 1.
enum class JobId : std::int64_t {};
enum class StackId : std::int64_t {};
enum class PileId : std::int64_t {};
/// Orders the queues that wait for room.
enum class Ticket : std::int64_t {};

template <class Index>
    requires std::is_enum_v<Index>
constexpr auto number(Index index)
{
    return static_cast<std::underlying_type_t<Index>>(index);
}

template <class Index>
    requires std::is_enum_v<Index>
constexpr Index successor(Index index)
{
    return Index{number(index) + 1};
}

/// An optional index in one word. A std::optional is written in parts and read whole, which stalls the processor.
template <class Index>
class Maybe {
public:
    constexpr Maybe() = default;
    constexpr Maybe(std::nullopt_t) {}
    constexpr Maybe(Index index) : m_index(index) {}
    constexpr Maybe(const std::optional<Index>& index) : m_index(index.value_or(none)) {}

    explicit constexpr operator bool() const { return m_index != none; }
    constexpr Index operator*() const { return m_index; }
    constexpr std::optional<Index> optional() const { return *this ? std::optional(m_index) : std::nullopt; }
    bool operator==(const Maybe&) const = default;

private:
    static constexpr Index none{~std::uint32_t{0}};

    Index m_index = none;
};

template <class Index, class T>
class Table {
public:
    Table() = default;
    explicit Table(std::size_t size) : m_rows(size) {}
    Table(std::size_t size, const T& value) : m_rows(size, value) {}

    T& operator[](Index index) { return m_rows[number(index)]; }
    const T& operator[](Index index) const { return m_rows[number(index)]; }

    /// The index that the next row will get.
    Index next() const { return Index{static_cast<std::uint32_t>(m_rows.size())}; }
    Index add(T row)
    {
        const Index index = next();
        m_rows.push_back(std::move(row));
        return index;
    }
    void reserve(std::size_t size) { m_rows.reserve(size); }

    std::size_t size() const { return m_rows.size(); }
    bool empty() const { return m_rows.empty(); }
    auto begin() { return m_rows.begin(); }
    auto end() { return m_rows.end(); }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.end(); }
    auto indices() const
    {
        return std::views::iota(std::uint32_t{0}, number(next())) |
               std::views::transform([](std::uint32_t position) { return Index{position}; });
    }

private:
    std::vector<T> m_rows;
};

} // namespace craftwright::rules
