// The integer programme that says how many rounds of each way reach some targets soonest, and so which gates are worth
// opening. It knows nothing of order: a tool may seem to help in its own making.
#pragma once

#include "engine/simulation/player/choosing/outlook.h"

#include <stop_token>

namespace craftwright::simulation {

struct Question {
    const Ways& ways;
    /// Of the ways that may be used.
    const Outlook& outlook;
    const Workforce& workforce;
    const Goods& stock;
    /// The last must be there at the end, and the others at some time.
    std::vector<GoodAmount> targets;
    /// Building and upgrading are last resorts.
    bool shunsRaising = false;
};

struct Answer {
    Table<WayIndex, double> rounds;
    /// Of whoever is busy longest.
    Seconds takes;
    /// The search did not end at its limit.
    bool isLeast = false;
};

/// Strategies for one team and moment ask much the same, so each question is solved once.
class Answers {
public:
    /// Nothing if the stock and the supplies do not suffice. Adds to `work`.
    std::optional<Answer> to(const Question& question, std::int64_t& work, const std::stop_token& stop);

private:
    std::map<std::vector<double>, std::optional<Answer>> m_known;
};

} // namespace craftwright::simulation
