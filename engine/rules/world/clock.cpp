#include "engine/rules/world/clock.h"

#include "engine/rules/crafting/gathering.h"
#include "engine/rules/crafting/queue.h"

namespace craftwright::rules {

void advanceTo(World& world, Time time)
{
    time = std::min(time, forever - Time(1));
    while (world.nextDue() <= time && !world.fault()) {
        world.setTime(world.nextDue());
        if (world.nextStageEnd() == world.now())
            endNextStage(world);
        else
            endNextGathering(world);
    }
    if (!world.fault())
        world.setTime(std::max(time, world.now()));
}

} // namespace craftwright::rules
