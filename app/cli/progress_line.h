#pragma once

#include "app/cli/run.h"
#include "engine/balance/effort.h"

#include <ostream>

namespace craftwright::cli {

/// A percentage, on a terminal only.
class ProgressLine {
public:
    ProgressLine(const Console& console, std::string activity) : m_console(console), m_activity(std::move(activity)) {}

    balance::Effort effort()
    {
        if (!m_console.showsProgress)
            return {};
        return {{}, [this](double share) {
                    show(m_activity + "... " + std::to_string(static_cast<int>(share * 100)) + '%');
                }};
    }

    /// For when the work is done.
    void wipe() const
    {
        if (!m_shown.empty())
            m_console.err << '\r' << std::string(m_shown.size(), ' ') << '\r' << std::flush;
    }

private:
    void show(std::string line)
    {
        if (line != m_shown)
            m_console.err << '\r' << line << std::flush;
        m_shown = std::move(line);
    }

    const Console& m_console;
    std::string m_activity;
    std::string m_shown;
};

} // namespace craftwright::cli
