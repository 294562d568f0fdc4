// For the field tables in which a kind of record is a value.
#pragma once

#include "engine/model/fields/field_codec.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<RecordKind> = std::to_array<Choice>({{"item", "Items"},
                                                                       {"recipe", "Recipes"},
                                                                       {"book", "Books"},
                                                                       {"station", "Stations"},
                                                                       {"area", "Areas"},
                                                                       {"loot_table", "Loot tables"},
                                                                       {"source", "Sources"},
                                                                       {"vendor", "Vendors"}});

} // namespace craftwright
