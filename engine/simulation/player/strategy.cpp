#include "engine/simulation/player/strategy.h"

namespace craftwright::simulation {

Method methodOf(const Ways& ways, WayIndex way)
{
    const Way& how = ways[way];
    const void* what = how.action ? static_cast<const void*>(how.action) : how.subject;
    if (how.kind == Way::Kind::Assign && !how.inputs.empty())
        what = (*ways.catalog)[ItemIndex{number(how.inputs.front().good)}].written;
    return {what, how.kind, how.site ? rules::Maybe(ways.sites[*how.site].station) : std::nullopt,
            how.kind == Way::Kind::Raise ? how.where : nullptr};
}

} // namespace craftwright::simulation
