// A crafter that plays by itself, one goal after another, through the same rules as any other. It does one thing at a
// time: it walks, gathers, or stays by its job. It plans again whenever its next step cannot be done.
#pragma once

#include "engine/simulation/goals/porter.h"
#include "engine/simulation/meter.h"
#include "engine/simulation/timeline.h"
#include "engine/simulation/trace.h"

#include <variant>

namespace craftwright::simulation {

/// The parts of its run that a player uses. The trace and the timeline may be null.
struct PlayerContext {
    World* world = nullptr;
    const Estimates* estimates = nullptr;
    Agenda* agenda = nullptr;
    Table<OwnerIndex, Meter>* meters = nullptr;
    Trace* trace = nullptr;
    Timeline* timeline = nullptr;
};

class Player {
public:
    Player(const PlayerContext& context, PlayerSetup setup);

    OwnerIndex crafter() const { return m_setup.crafter; }
    const std::vector<ItemCount>& goals() const { return m_setup.goals; }
    /// When each goal was reached, as far as they were.
    const std::vector<Time>& goalTimes() const { return m_goalTimes; }
    /// A sentence on why the current goal is not reached.
    std::string explainShortfall() const;

    /// Wakes it if the event may matter to it.
    void notice(const Event& event);
    /// Does all that it can do now. If it has begun something that takes time, returns how much; finishActivity is then
    /// due.
    std::optional<Time> act();
    CW_SIDE_PATH void finishActivity();

private:
    enum class Progress { Blocked, Acted, Done };
    struct Walking {};
    struct Gathering {};
    struct Task {
        Time takes{};
        /// A request is on its way to the server.
        std::variant<Walking, Gathering, rules::Request> what;
    };

    World& world() const { return *m_context.world; }
    Porter porter() const { return {world(), m_setup}; }
    Meter& meter() const { return (*m_context.meters)[crafter()]; }
    bool isDone() const { return m_goalTimes.size() == goals().size() || world()[crafter()].isRemoved(); }
    /// Of an item that has just come into its reach.
    bool isOwnWork(ItemIndex item) const;
    void noteGoals();
    /// False if there is nothing to do but wait.
    bool goOn();
    bool tendJob();
    bool shouldReplan() const;
    bool workOnPlan();

    // In player_steps.cpp.
    Progress attempt(Step& step);
    bool isDone(const Step& step) const;
    /// Nothing if the player has what the step needs, and stands where it must.
    std::optional<Progress> prepare(const Step& step);
    Progress fetchFor(const Step& step);
    Progress walkTo(Position place, const std::string& label);
    Progress gather(Step& step);
    Progress craft(Step& step);
    Progress build(const Step& step);
    /// Nothing if it has no site, or that is not built yet.
    std::optional<OwnerIndex> stationOf(const Step& step) const;
    /// Of where it is done.
    std::string labelOf(const Step& step) const;
    void begin(Task task);
    void submit(const rules::Request& request);
    /// "crafting Axe"
    std::string describe(const Step& step) const;

    PlayerContext m_context;
    PlayerSetup m_setup;
    /// Memory that checking a round's ingredients reuses.
    rules::Plan m_round;
    std::vector<Time> m_goalTimes;
    GoalPlan m_plan;
    std::optional<Task> m_task;
    /// Its latest job, until it has taken the outputs.
    std::optional<rules::Request> m_job;
    std::optional<ItemIndex> m_noRoomFor;
    /// Why the first step was last blocked, as a clause.
    std::string_view m_obstacle;
    /// The plan must not be followed further.
    bool m_isStale = true;
    /// Since the plan was made, something other than a count has changed.
    bool m_hasNews = false;
    /// Its own doings need not wake it.
    bool m_isActing = false;
};

} // namespace craftwright::simulation
