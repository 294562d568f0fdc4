// What one roll on a loot table gives, with the tables within it unfolded. It takes any project: an unknown table, and
// one within itself or too deep, counts as nothing.
#pragma once

#include "engine/model/records/project.h"

#include <map>

namespace craftwright::rules {

struct LootDrop {
    ItemId item;
    Amount least;
    Amount most;
    Probability odds;
};

/// The share of the table's rolls that pick each entry, in their order.
std::vector<Probability> oddsOfEntries(const LootTable& table);

/// The fewest rolls after which something with these odds has come at least once, with that certainty. Nothing if it
/// never comes.
std::optional<double> rollsUntil(Probability odds, Probability certainty);

class LootOdds {
public:
    /// The index must outlive it.
    explicit LootOdds(const RecordIndex& index) : m_index(&index) {}

    /// By item, then by count, each once. What they leave of 1 is the odds of nothing.
    const std::vector<LootDrop>& dropsOf(const LootTable& table);

private:
    const RecordIndex* m_index;
    std::map<const LootTable*, std::vector<LootDrop>> m_known;
    std::size_t m_depth = 0;
};

} // namespace craftwright::rules
