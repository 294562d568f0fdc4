// Where a team is in its strategy, and what is left to do there.
#pragma once

#include "engine/simulation/player/estate.h"
#include "engine/simulation/player/workload.h"

namespace craftwright::simulation {

/// A stage as it is being worked on.
struct OpenStage {
    const Stage* stage = nullptr;
    GoodAmount target;
    std::vector<Task> tasks;
    /// For each task: the rounds for which all is in stock now, and not needed by an earlier stage.
    std::vector<double> ready;
    /// If not, the strategy knows no way to make up what is short.
    bool isFeasible = true;
    bool isUpkeep = false;
    /// An earlier stage of the strategy is not finished.
    bool isAhead = false;
};

class Docket {
public:
    explicit Docket(std::shared_ptr<const Strategy> strategy);

    const Strategy& strategy() const { return *m_strategy; }
    const Ways& ways() const { return *m_strategy->ways; }
    const Holdings& holdings() const { return m_holdings; }
    std::size_t position() const { return m_position; }
    /// Null if it has no plan for that goal.
    const Stage* current(std::size_t goal) const;
    /// By what is held now. Whether a recipe is known is asked of each player apart.
    bool areGatesOpen(const Way& way) const;

    /// Goes on to that goal's stages. Of the earlier ones that are not done, it keeps those that later ones count on.
    void turnTo(std::size_t goal);
    /// Takes stock, and passes the stages that are done. What `at` gave before is out of date.
    void review(const World& world, const Estate& estate);
    /// By urgency: needs that run low, the current stage, then a few later ones. Null past the last.
    OpenStage* at(std::size_t urgency);
    /// The same without the work of fitting its tasks to the stock.
    const OpenStage* peek(std::size_t urgency) const
    {
        return urgency < m_byUrgency.size() ? m_byUrgency[urgency] : nullptr;
    }

private:
    /// A loop keeps what it needs to go on, and what spoils is not made again and again at the cost of what lasts.
    struct Claim {
        GoodIndex good{};
        /// Below 0 for the items that are set aside for a line which takes any.
        double amount = 0;
        bool isOfLoop = false;
        bool lasts = false;
    };

    void open(const Stage& stage, OpenStage& state, bool isAhead);
    void reviewUpkeep(const World& world);
    void fit(OpenStage& state);
    bool primeLoops(OpenStage& state);
    bool supply(const OpenStage& state, GoodAmount shortage);
    bool assignLeftovers(const OpenStage& state, GoodAmount shortage);
    void noteClaims(const OpenStage& state);
    double readyRounds(const Task& task) const;
    double available(const Task& task, GoodIndex good) const;

    std::shared_ptr<const Strategy> m_strategy;
    const Estate* m_estate = nullptr;
    std::size_t m_position = 0;
    std::vector<OpenStage> m_stages;
    std::vector<bool> m_isDropped;
    /// One whose `stage` is null is supplied for now.
    std::vector<OpenStage> m_upkeep;
    std::vector<OpenStage*> m_byUrgency;
    std::size_t m_fitted = 0;
    Holdings m_holdings;
    /// What is held, and not needed by the stages that have been fitted.
    Goods m_free;
    Workload m_workload;
    /// Of the stage that was fitted last.
    std::vector<Claim> m_claims;
};

/// In the team's stores.
Amount atHome(const World& world, const Team& team, ItemIndex item);

} // namespace craftwright::simulation
