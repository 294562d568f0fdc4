// Small games with tags, tools, stations, tiers, quality and checks. Only for use within a RapidCheck property.
#pragma once

#include "engine/model/records/project.h"

#include <string>

namespace craftwright::testing {

enum class Luck { None, Some };

/// Every item is raw and has a value, so that all circumstances can be reached and loops are common. Its skill is Lore,
/// up to level 3, and its station Mill has two tiers. It has no scenario.
Value randomLoopGame(Luck luck);

/// Few items are gathered, and much depends on tools, books, skills, areas and building. It has no scenario.
Value randomGatedGame();

/// Fails the property if the game has validation errors.
Project validProject(const Value& game);

} // namespace craftwright::testing
