#pragma once

#include "engine/model/records/condition.h"
#include "engine/model/records/record.h"

namespace craftwright {

/// Recipes that a crafter learns as a whole.
struct Book : Record {
    static constexpr RecordKind kind = RecordKind::Book;

    std::vector<RecipeId> recipes;
    std::vector<Condition> unlockWhen;

    static const FieldTable& table();
    bool operator==(const Book&) const = default;
};

} // namespace craftwright
