#pragma once

#include "engine/rules/crafting/queue.h"
#include "engine/simulation/results.h"
#include "engine/simulation/vocabulary.h"

namespace craftwright::simulation {

/// How one owner and its queues spent their time. The world counts the queues' share.
class Meter {
public:
    struct Totals {
        // Microseconds, summed over jobs or copies.
        double starved = 0;
        double queued = 0;
        double running = 0;
        double blocked = 0;
        double gathering = 0;
        double walking = 0;
        /// From queued to completed.
        double inJobs = 0;

        std::int64_t completed = 0;
        std::int64_t refused = 0;
    };

    Meter(const World& world, OwnerIndex owner) : m_world(&world), m_owner(owner) {}

    void noteStarved(Time now, std::int64_t copies)
    {
        if (copies != m_starved)
            advance(now);
        m_starved = copies;
    }
    /// A player begins to gather or to walk, or stops.
    void noteActivity(Time now, std::optional<Activity> activity)
    {
        advance(now);
        m_activity = activity;
    }
    void noteRefusal() { ++m_own.refused; }
    bool isStarved() const { return m_starved > 0; }
    /// What noteStarved reads.
    void listMemory(rules::MemoryList& memory) const { memory.add(&m_since, &m_own.starved + 1); }

    /// Forgets all that was before.
    void restart(Time now)
    {
        advance(now);
        m_own = {};
        m_forgotten = queueTimesOf(*m_world, m_owner);
    }
    /// As Totals::queued, but since the run began.
    double everQueued() const { return queueTimesOf(*m_world, m_owner).queued; }
    Totals totalsAt(Time now) const
    {
        Meter copy = *this;
        copy.advance(now);
        const rules::QueueTimes times = queueTimesOf(*m_world, m_owner);
        Totals totals = copy.m_own;
        totals.queued = times.queued - m_forgotten.queued;
        totals.running = times.running - m_forgotten.running;
        totals.blocked = times.waiting - m_forgotten.waiting;
        totals.starved += times.unfuelled - m_forgotten.unfuelled;
        totals.inJobs = times.inJobs - m_forgotten.inJobs;
        totals.completed = times.completed - m_forgotten.completed;
        return totals;
    }

private:
    void advance(Time now)
    {
        const auto passed = static_cast<double>((now - std::exchange(m_since, now)).count());
        m_own.starved += passed * static_cast<double>(m_starved);
        if (m_activity)
            (m_activity == Activity::Walking ? m_own.walking : m_own.gathering) += passed;
    }

    const World* m_world;
    OwnerIndex m_owner;
    Time m_since{};
    std::int64_t m_starved = 0;
    std::optional<Activity> m_activity;
    Totals m_own;
    rules::QueueTimes m_forgotten;
};

} // namespace craftwright::simulation
