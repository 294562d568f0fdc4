// Ways round the rules, for trying something without playing up to it.
#pragma once

#include "app/editor/playtest/bench.h"

class QMenu;

namespace craftwright::editor {

class Document;

/// Gives the player what was typed: "10 Wood, 2 Iron".
Result<> giveTyped(Bench& bench, std::string_view typed);

/// The document suggests names as they are typed.
void fillCheatsMenu(QMenu& menu, Bench& bench, const Document& document);

} // namespace craftwright::editor
