// How each kind of typed line is written and read. `retyped` is the old line with what the typed one says.
#pragma once

#include "app/editor/text/typed_lines.h"
#include "engine/model/records/project.h"

namespace craftwright::editor {

// 2 Iron, 1 any Wood, Hammer (tool), Axe (tool; wear 3; speed Chop), 1 Coal or 2 Charcoal
std::string lineText(const Ingredient& line, const Vocabulary& vocabulary);
Result<Ingredient> parseIngredient(std::string_view text, const Vocabulary& vocabulary);
bool sameSubject(const Ingredient& a, const Ingredient& b);
Ingredient retyped(Ingredient old, const Ingredient& typed);

// 1 Axe, 1-3 Slag (25%), 2 rolls of Gems
std::string lineText(const Output& line, const Vocabulary& vocabulary);
Result<Output> parseOutput(std::string_view text, const Vocabulary& vocabulary);
bool sameSubject(const Output& a, const Output& b);
Output retyped(Output old, const Output& typed);

// 1-3 Coin (weight 5), roll of Gems, Nothing (weight 10)
std::string lineText(const LootEntry& line, const Vocabulary& vocabulary);
Result<LootEntry> parseLootEntry(std::string_view text, const Vocabulary& vocabulary);
bool sameSubject(const LootEntry& a, const LootEntry& b);
LootEntry retyped(LootEntry old, const LootEntry& typed);

// 20 Arrow (buy 10; sell 2; stock 5)
std::string lineText(const VendorOffer& line, const Vocabulary& vocabulary);
Result<VendorOffer> parseOffer(std::string_view text, const Vocabulary& vocabulary);
bool sameSubject(const VendorOffer& a, const VendorOffer& b);
VendorOffer retyped(VendorOffer old, const VendorOffer& typed);

bool namesRecord(RecordKind kind, std::string_view text, const Vocabulary& vocabulary);
/// 1 if the text is empty.
Result<Amount> parseCount(std::string_view text);

} // namespace craftwright::editor
