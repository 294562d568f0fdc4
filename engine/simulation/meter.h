#pragma once

#include "engine/simulation/results.h"
#include "engine/simulation/vocabulary.h"

namespace craftwright::simulation {

/// How one owner and its queues spent their time.
class Meter {
public:
    struct Totals {
        // Microseconds, summed over jobs or copies.
        double queued = 0;
        double running = 0;
        double blocked = 0;
        double starved = 0;
        double gathering = 0;
        double walking = 0;
        /// From queued to completed.
        double inJobs = 0;

        std::int64_t completed = 0;
        std::int64_t refused = 0;
    };

    void noteLoad(Time now, const rules::QueueLoad& load)
    {
        advance(now);
        m_load = load;
    }
    void noteStarved(Time now, std::int64_t copies)
    {
        advance(now);
        m_starved = copies;
    }
    /// A player begins to gather or to walk, or stops.
    void noteChore(Time now, std::optional<Activity> chore)
    {
        advance(now);
        m_chore = chore;
    }
    void noteCompletion(Time took)
    {
        m_totals.inJobs += static_cast<double>(took.count());
        ++m_totals.completed;
    }
    void noteRefusal() { ++m_totals.refused; }
    bool isStarved() const { return m_starved > 0; }

    /// Forgets all that was before.
    void restart(Time now)
    {
        advance(now);
        m_queuedBefore += m_totals.queued;
        m_totals = {};
    }
    /// As Totals::queued, but since the run began.
    double everQueuedAt(Time now) const { return m_queuedBefore + totalsAt(now).queued; }
    Totals totalsAt(Time now) const
    {
        Meter copy = *this;
        copy.advance(now);
        return copy.m_totals;
    }

private:
    void advance(Time now)
    {
        if (now == m_since)
            return;
        const auto passed = static_cast<double>((now - m_since).count());
        m_since = now;
        m_totals.queued += passed * static_cast<double>(m_load.jobs);
        m_totals.running += passed * static_cast<double>(m_load.running);
        m_totals.blocked += passed * static_cast<double>(m_load.waiting);
        m_totals.starved += passed * static_cast<double>(m_starved);
        if (m_chore)
            (m_chore == Activity::Walking ? m_totals.walking : m_totals.gathering) += passed;
    }

    Time m_since{};
    rules::QueueLoad m_load;
    std::int64_t m_starved = 0;
    std::optional<Activity> m_chore;
    Totals m_totals;
    double m_queuedBefore = 0;
};

} // namespace craftwright::simulation
