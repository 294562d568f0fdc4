// Fits the rounds of some tasks to what is in stock: more where a good would run short, and fewer where it would be
// left over. This is all the planning that a run needs while its strategy holds.
#pragma once

#include "engine/simulation/player/strategy.h"

namespace craftwright::simulation {

class Workload {
public:
    /// See Habits.
    explicit Workload(const Ways& ways, bool isHopeful = false);

    /// What there will be of each good once the tasks are done. Set it to the stock before `begin`.
    Goods balance;

    /// The tasks must outlive the calls that follow.
    void begin(std::vector<Task>& tasks, GoodAmount target);
    /// For each shortage it calls `supply(good, amount)`, which must `add` a way to more of it or return false.
    template <class Supply>
    bool fill(const Supply& supply)
    {
        for (std::size_t steps = 0; steps < 2000 + 50 * m_tasks->size(); ++steps) {
            const rules::Maybe<GoodIndex> good = nextShortage();
            if (!good)
                return true;
            if (!supply(*good, -spare(*good)))
                return false;
        }
        return false;
    }
    void trim();
    /// Leaves all tasks without rounds. `begin` must follow.
    void cancel();

    /// Enough rounds to give that much of the good, but no more than `most`. Returns how many.
    double add(WayIndex way, GoodAmount wanted, double most = endless);
    /// Meets a shortage by fewer rounds of a task for whose yield there is a usual way. False if there is no such task.
    bool cutBack(GoodAmount shortage, const Makers& usual);
    double spare(GoodIndex good) const { return balance[good] - m_floors[good] + m_hopes[good]; }

private:
    void book(const Way& way, double rounds);
    double hopeOf(const Way& way, GoodIndex good) const;
    void raiseFloor(GoodAmount floor);
    void watch(GoodIndex good);
    rules::Maybe<GoodIndex> nextShortage();

    const Ways* m_ways;
    std::vector<Task>* m_tasks = nullptr;
    /// What must be left at the end: the target, tools, and what a loop's last round starts from.
    Goods m_floors;
    /// By how much luck may have to exceed its mean.
    Goods m_hopes;
    bool m_isHopeful;
    /// Those with a floor or a hope.
    std::vector<GoodIndex> m_floored;
    /// Goods that may be short. Lines that take any item come last, when it is known what is left over.
    std::array<rules::Ring<GoodIndex>, 2> m_watched;
    Table<GoodIndex, char> m_isWatched;
};

} // namespace craftwright::simulation
