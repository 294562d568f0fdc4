#pragma once

#include "importers/sheets/draft.h"

namespace craftwright::importers {

/// Matches the drafts' names with the project's, adds the items, stations and books that are only mentioned, and hands
/// the records to the merger. Adds its findings to the reading.
void mergeDrafts(Reading& reading, const Project& into, RecordMerger& merger);

} // namespace craftwright::importers
