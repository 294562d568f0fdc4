// The worlds that the bench is played in.
#pragma once

#include "engine/model/records/project.h"

namespace craftwright::editor {

/// A player with a few raw items in a backpack, and one of every station within reach. It has no id.
Scenario sandboxScenario(const Project& project);

/// A scenario without crafters gets a visitor, so that there is someone to play as.
Scenario withPlayer(Scenario scenario);

} // namespace craftwright::editor
