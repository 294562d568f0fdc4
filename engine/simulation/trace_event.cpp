#include "engine/simulation/trace_event.h"

#include <array>

namespace craftwright::simulation {

std::string_view traceKey(TraceKind kind)
{
    static constexpr auto keys = std::to_array<std::string_view>(
        {"queued", "waiting", "crafted", "completed", "cancelled", "stage", "message", "dropped", "unlocked", "refused",
         "answer", "entered", "left", "goal", "broken", "spoiled", "learnt", "inside"});
    static_assert(keys.size() == static_cast<std::size_t>(TraceKind::Inside) + 1);
    return keys[static_cast<std::size_t>(kind)];
}

} // namespace craftwright::simulation
