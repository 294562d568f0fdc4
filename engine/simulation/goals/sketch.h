// The world as it would be after a plan's steps so far. Every change can be rolled back to a mark.
#pragma once

#include "engine/simulation/goals/estimates.h"
#include "engine/simulation/goals/step.h"

namespace craftwright::simulation {

/// In the player's reach, or on the ground.
Units countInReach(const World& world, const PlayerSetup& player, ItemIndex item);

class Sketch {
public:
    Sketch(const World& world, const PlayerSetup& player);

    struct Holding {
        Units total;
        // Set aside for steps that are being prepared: to be consumed, and on top of that as tools.
        Units claimed;
        Units kept;

        Units free() const { return std::max(Units(), total - claimed - kept); }
    };
    Holding holding(ItemIndex item);
    void gain(ItemIndex item, Units count);
    /// Sets its `reserved` aside.
    void reserve(const Input& input);
    /// Spends and releases the step's inputs.
    void add(Step step);

    const rules::Skills& skills() const { return m_skills.back(); }
    rules::Skills& changeSkills();
    /// Nothing if it does not stand.
    std::optional<std::size_t> tierOf(const Site& site) const;
    void raise(Site site) { m_raised.push_back(site); }
    bool hasLearnt(BookIndex book) const { return std::ranges::count(m_books, book) > 0; }
    void learn(BookIndex book) { m_books.push_back(book); }

    /// Takes for granted what the player can only wait for.
    void assume(ItemCount lacking);
    void assume(std::string lacking) { m_lackingThings.push_back(std::move(lacking)); }
    /// "3 Ore", "a station for Ingot"
    std::vector<std::string> assumptions() const;

    struct Mark {
        std::size_t changes, steps, skills, raised, books, lackingItems, lackingThings;
    };
    Mark mark() const;
    void rollBack(const Mark& mark);

    std::vector<Step> steps;
    /// The real count of every item that was looked at, whatever was rolled back.
    IndexMap<ItemIndex, Units> basis;

private:
    Holding& change(ItemIndex item);

    const World* m_world;
    const PlayerSetup* m_player;
    IndexMap<ItemIndex, Holding> m_holdings;
    /// Each holding as it was before a change.
    std::vector<std::pair<ItemIndex, Holding>> m_changes;
    std::vector<rules::Skills> m_skills;
    std::vector<Site> m_raised;
    std::vector<BookIndex> m_books;
    std::vector<ItemCount> m_lackingItems;
    std::vector<std::string> m_lackingThings;
};

} // namespace craftwright::simulation
