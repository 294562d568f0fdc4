// Scenarios to start from, as the content of a record without an id.
#pragma once

#include "app/editor/document/document.h"

namespace craftwright::editor {

/// Ten minutes, and a player who knows every recipe.
Value emptyScenario();

/// The recipe crafted over and over, by a machine if a station suits it and else by hand, from ingredients that arrive
/// at random as fast as it uses them.
Value scenarioCrafting(const Document& document, const Recipe& recipe);

/// A player who starts with nothing but the default books, and has ten hours to get the item. What no player
/// could earn is given: stations without a build cost, and skills while the project has no skill levels.
Value scenarioReaching(const Document& document, const ItemId& item);
/// The one that scenarioReaching made earlier; null if there is none.
const Scenario* scenarioThatTimed(const Document& document, const ItemId& item);
/// Makes what that scenario gives its player follow the project as it is now.
std::vector<Edit> renewTiming(const Document& document, const Scenario& scenario);

} // namespace craftwright::editor
