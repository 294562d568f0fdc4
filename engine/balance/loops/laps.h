// Finds one lap of a kind among some processes.
#pragma once

#include "engine/balance/loops/circuits.h"
#include "engine/balance/loops/loops.h"

namespace craftwright::balance {

/// Bounds a search by the programmes that it solves, not by a clock, so that every machine gives the same answer.
class SearchBudget {
public:
    explicit SearchBudget(const std::stop_token& stop) : m_stop(&stop) {}

    /// False, and spent, if a programme with so many columns is too much.
    bool allows(std::size_t columns);
    /// The solver gave no answer that could be trusted.
    void noteDoubt() { m_isInDoubt = true; }
    bool isSpent() const { return m_work > mostWork || m_stop->stop_requested(); }
    /// Finding nothing means that there is nothing.
    bool isConclusive() const { return !isSpent() && !m_isInDoubt; }
    const std::stop_token& stop() const { return *m_stop; }

private:
    /// A few seconds' worth.
    static constexpr std::size_t mostWork = 400'000;

    const std::stop_token* m_stop;
    std::size_t m_work = 0;
    bool m_isInDoubt = false;
};

/// Empty if there is no such lap.
using LapRates = std::vector<ProcessRate>;

/// Its kind is left for the caller.
Loop loopOf(const Economy& economy, std::span<const ProcessRate> rates, double scale = 1);

/// One that loses nothing, and gains items or experience.
LapRates closedLap(const Economy& economy, Processes processes, LoopKind kind, SearchBudget& budget);

/// What one unit of each item is worth: its value; else 1 if it is raw or has no maker; else what goes into it by the
/// cheapest chain without a loop, since a loop would make its own gain look worthless.
Table<ItemIndex, double> worthsOf(const Economy& economy);

LapRates multiplyingLap(const Economy& economy, const Processes& processes, const Table<ItemIndex, double>& worths,
                        SearchBudget& budget);

} // namespace craftwright::balance
