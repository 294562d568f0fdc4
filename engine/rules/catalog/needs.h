// What one round of a recipe needs, in the form that the planner reads.
#pragma once

#include "engine/model/records/recipe.h"
#include "engine/rules/catalog/units.h"
#include "engine/rules/containers/indices.h"

namespace craftwright::rules {

/// Ascending. The catalog owns the list.
using ItemSet = std::span<const ItemIndex>;

inline bool operator==(ItemSet a, ItemSet b)
{
    return (a.data() == b.data() && a.size() == b.size()) || std::ranges::equal(a, b);
}

/// One way to fill an ingredient line: the line itself, or one of its alternatives.
struct Option {
    ItemSet items;
    /// Fine if any of the items is divisible. The counts below are in this grain.
    Grain grain = Grain::Whole;
    Units count;
    bool tool = false;
    Units keepOnSuccess;
    Units keepOnFailure;
    Stats stats;
    const Ingredient* written = nullptr;
    /// Of a tool, in a round. None if no item that it accepts wears.
    Wear wear;
    StatName speedStat;
    std::vector<StatName> passedStats;

    /// It matters which tool serves it.
    bool choosesTool() const { return wear || !speedStat.empty(); }
    bool isFixed() const { return !written->item.empty(); }
    /// The count as it is written.
    Amount amount() const { return written->count; }
    /// A tool serves every round.
    Units countFor(Rounds rounds) const { return tool ? count : count * rounds; }
    bool accepts(ItemIndex item) const { return std::ranges::binary_search(items, item); }
    /// With nothing but its items and their count: what the fast paths compare it with, as with Outcomes.
    Option bare() const { return {.items = items, .grain = grain, .count = count, .tool = tool, .written = written}; }

    bool operator==(const Option&) const = default;
};

/// The options from `first` up to `end`, the preferred one first.
struct Line {
    OptionIndex first{};
    OptionIndex end{};

    std::size_t size() const { return number(end) - number(first); }
    auto options() const
    {
        return std::views::iota(number(first), number(end)) |
               std::views::transform([](std::uint32_t position) { return OptionIndex{position}; });
    }
};

/// A line that only one item can fill.
struct FixedLine {
    ItemIndex item{};
    OptionIndex option{};
    Units count;
    bool tool = false;
};

struct Needs {
    Table<OptionIndex, Option> options;
    std::vector<Line> lines;
    /// No two options compete for an item, and none mixes whole items with divisible ones: each can be planned alone.
    bool isDirect = true;
};

} // namespace craftwright::rules
