// The records that a game gets, in every package alike.
#pragma once

#include "engine/model/records/project.h"

namespace craftwright::unreal {

struct ShippedRecord {
    RecordPtr written;
    /// Its saved form; an item's with all that it inherits, and a recipe's with the icon that it shows. Declared
    /// fields have their defaults and results.
    Value content;
};

/// Sorted by id, without drafts.
std::vector<ShippedRecord> shippedRecords(const RecordIndex& index, RecordKind kind);

} // namespace craftwright::unreal
