// When the lines of a script are due in one run.
#pragma once

#include "engine/simulation/command.h"

namespace craftwright::simulation {

struct ScriptLine {
    Command command;
    /// Made from what the line does, not from where or when, so that editing others leaves its luck alone.
    rules::StreamKey stream;
};

std::vector<ScriptLine> compileScript(Catalog& catalog, const rules::WorldSetup& setup, const Scenario& scenario);

class Script {
public:
    struct Due {
        const Command* command;
        /// It was sent earlier, and now reaches the server.
        bool hasArrived;
    };

    /// The lines must outlive it.
    Script(const std::vector<ScriptLine>& lines, rules::StreamKey luck);

    Time nextDue() const { return m_timers.nextDue(); }
    /// The next one, which at one time is the first in the file.
    Due pop();
    /// Brings the command up again after its latency. One that is no line of the script comes after those.
    void send(const Command& command, Time now);

    bool hasRolledDice() const
    {
        return std::ranges::any_of(m_progress, [](const Progress& line) { return line.isRandom && line.done > 0; });
    }
    /// Commands that are on their way, and lines that are still to come.
    std::size_t pending() const { return m_timers.size(); }
    /// The position of the line that is due after the next one.
    std::optional<std::size_t> lineAfterNext() const;
    void listMemory(std::size_t line, rules::MemoryList& memory) const { memory.add(m_progress[line]); }

private:
    struct Progress {
        /// Scheduled so far, and in all.
        std::int64_t done = 0;
        std::int64_t times = 0;
        Seconds start;
        Seconds gap;
        bool isRandom = false;
        rules::Dice dice;
    };

    void schedule(Progress& progress, const Command* command, std::uint64_t order, Time last);

    const std::vector<ScriptLine>* m_lines;
    std::vector<Progress> m_progress;
    /// An arrival of line n has the order 2n, and the line itself 2n + 1.
    rules::Timers<const Command*> m_timers;
    /// That of the line that `pop` gave last.
    std::uint64_t m_order = 0;
    std::uint64_t m_lastOrder;
};

} // namespace craftwright::simulation
