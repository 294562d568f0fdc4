// The live world in words.
#pragma once

#include "app/editor/playtest/bench.h"

namespace craftwright::editor {

/// "12", "0.25".
QString countText(const rules::Catalog& catalog, rules::ItemIndex item, rules::Units count);
/// "12 Iron".
QString lotText(const rules::Catalog& catalog, const rules::Lot& lot);
/// That, and a line each for its wear, freshness, stats, materials, sockets and contents.
QString lotDetails(const rules::Catalog& catalog, const rules::Lot& lot);

/// The share of its uses or of its shelf life that is left, whichever is less. Nothing if it neither wears nor spoils.
std::optional<double> conditionOf(const rules::Catalog& catalog, const rules::Lot& lot);

/// "Makes 1 Axe and teaches Smithing".
std::string productText(const Recipe& recipe, const Vocabulary& vocabulary);
/// "fire for 12 s"; empty for a station that burns nothing.
QString fireText(const rules::World& world, rules::OwnerIndex placement);

/// "4:07.5", "1:04:07.5".
QString clockText(Seconds time);

/// Empty for an event that adds nothing to those around it.
QString eventText(const simulation::TraceEvent& event, const RecordIndex& names);

/// The player's skills, and the areas that they stand in.
QString playerText(const Bench& bench);

} // namespace craftwright::editor
