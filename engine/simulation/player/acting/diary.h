// What the players of one run spend their time on, and the steps that they take.
#pragma once

#include "engine/simulation/player/strategy.h"
#include "engine/simulation/results.h"

namespace craftwright::simulation {

struct Pastime {
    OwnerIndex who{};
    /// The position of the goal that it was working towards.
    std::size_t goal = 0;
    Pursuit pursuit = Pursuit::Waiting;
    /// May be null.
    const Record* subject = nullptr;

    auto operator<=>(const Pastime&) const = default;
};

class Diary {
public:
    Diary(const World& world, bool keepsSteps) : m_world(&world), m_keepsSteps(keepsSteps) {}

    /// One player's open entry.
    struct Page {
        std::optional<Pastime> pastime;
        Time since{};
    };

    /// Books what the page held, up to now.
    void turn(Page& page, std::optional<Pastime> next);
    /// Rounds of one way within one `chapter` are one step.
    void noteRounds(OwnerIndex who, std::size_t chapter, const Strategy& strategy, const Way& way, double rounds,
                    std::size_t standing);
    void noteGoal(OwnerIndex who, const CompiledGoal& goal);

    /// The same pastime may come more than once.
    const std::vector<std::pair<Pastime, Time>>& times() const { return m_times; }
    std::vector<WalkthroughStep> walkthrough() const;

private:
    struct Step {
        OwnerIndex who{};
        Time time{};
        const CompiledAction* action = nullptr;
        const Station* station = nullptr;
        double rounds = 0;
        /// The position of the output that the player is after.
        std::size_t output = 0;
        /// How often it was taken up again after other steps.
        int returns = 0;
        /// Of building: how many stand afterwards.
        std::size_t standing = 0;
        /// Of a step that has no action.
        std::string text;
    };

    std::string textOf(const Step& step) const;

    const World* m_world;
    bool m_keepsSteps;
    std::vector<std::pair<Pastime, Time>> m_times;
    std::vector<Step> m_steps;
    IndexMap<OwnerIndex, std::size_t> m_latestSteps;
    std::map<std::tuple<OwnerIndex, std::size_t, const CompiledAction*, const Station*>, std::size_t> m_stepsByChapter;
};

} // namespace craftwright::simulation
