// What each queue and player of one run spent its time on.
#pragma once

#include "engine/simulation/results.h"
#include "engine/simulation/vocabulary.h"

namespace craftwright::simulation {

inline constexpr std::size_t mostTimelineSpans = 100'000;

class Timeline {
public:
    explicit Timeline(const World& world) : m_world(&world) {}

    /// After a QueueChanged. Each job is a span of its own, unless `joinsJobs` lets those of one recipe run together.
    void noteQueue(QueueIndex index, bool joinsJobs);
    /// From now on. It joins the same activity that has just ended.
    void notePlayer(OwnerIndex who, Activity activity, const std::string& label, Time takes);

    /// By start. What is still going on ends now.
    std::vector<TimelineSpan> spans() const;
    bool isCut() const { return m_isCut; }

private:
    struct Latest {
        std::optional<std::size_t> span;
        rules::JobId job{};
    };

    void extend(Latest& latest, TimelineSpan span, bool mayJoin);

    const World* m_world;
    std::vector<TimelineSpan> m_spans;
    IndexMap<QueueIndex, Latest> m_ofQueues;
    IndexMap<OwnerIndex, Latest> m_ofPlayers;
    bool m_isCut = false;
};

} // namespace craftwright::simulation
