#pragma once

#include "engine/rules/world/world.h"

namespace craftwright::rules {

/// Plays all that is due up to and at that time, or up to a fault. At one instant stages end first, then rounds of
/// gathering, each in the order they began. An earlier time than now changes nothing.
void advanceTo(World& world, Time time);

/// Does what World::nextAppointment names, which must be due now.
void keepNextAppointment(World& world);

} // namespace craftwright::rules
