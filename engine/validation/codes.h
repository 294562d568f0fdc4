// The codes of diagnostics. Scripts and `allow` lists name them, so none is ever renamed.
#pragma once

#include <array>
#include <string_view>

namespace craftwright::validation::codes {

// Errors.
inline constexpr std::string_view abstractItem = "abstract-item";
inline constexpr std::string_view assetNameClash = "asset-name-clash";
inline constexpr std::string_view badFormula = "bad-formula";
inline constexpr std::string_view badPath = "bad-path";
inline constexpr std::string_view badShape = "bad-shape";
inline constexpr std::string_view badTarget = "bad-target";
inline constexpr std::string_view conflictingFields = "conflicting-fields";
inline constexpr std::string_view draftReference = "draft-reference";
inline constexpr std::string_view duplicateId = "duplicate-id";
inline constexpr std::string_view duplicateKey = "duplicate-key";
inline constexpr std::string_view emptyIngredient = "empty-ingredient";
inline constexpr std::string_view fractionalCount = "fractional-count";
inline constexpr std::string_view inheritanceCycle = "inheritance-cycle";
inline constexpr std::string_view invalidName = "invalid-name";
inline constexpr std::string_view missingField = "missing-field";
inline constexpr std::string_view noOutputs = "no-outputs";
inline constexpr std::string_view outOfRange = "out-of-range";
inline constexpr std::string_view tableCycle = "table-cycle";
inline constexpr std::string_view unknownReference = "unknown-reference";
inline constexpr std::string_view wrongOwner = "wrong-owner";
inline constexpr std::string_view wrongType = "wrong-type";

// Warnings.
inline constexpr std::string_view badAssetPath = "bad-asset-path";
inline constexpr std::string_view duplicateReaction = "duplicate-reaction";
inline constexpr std::string_view duplicateStationKey = "duplicate-station-key";
inline constexpr std::string_view formerIdClash = "former-id-clash";
inline constexpr std::string_view missingPicture = "missing-picture";
inline constexpr std::string_view noKnownBook = "no-known-book";
inline constexpr std::string_view noStation = "no-station";
inline constexpr std::string_view notInBook = "not-in-book";
inline constexpr std::string_view overlappingIngredients = "overlapping-ingredients";
inline constexpr std::string_view reservedAssetName = "reserved-asset-name";
inline constexpr std::string_view runtimeUnsupported = "runtime-unsupported";
inline constexpr std::string_view unknownColumn = "unknown-column";
inline constexpr std::string_view unknownKey = "unknown-key";
inline constexpr std::string_view unmatchedTags = "unmatched-tags";
inline constexpr std::string_view unusedField = "unused-field";

// Warnings of the economy checks, in engine/balance.
inline constexpr std::string_view cannotFit = "cannot-fit";
inline constexpr std::string_view deadEnd = "dead-end";
inline constexpr std::string_view dominatedRecipe = "dominated-recipe";
inline constexpr std::string_view freeExperience = "free-experience";
inline constexpr std::string_view gainLoop = "gain-loop";
inline constexpr std::string_view listCutShort = "list-cut-short";
inline constexpr std::string_view multiplyingLoop = "multiplying-loop";
inline constexpr std::string_view unreachable = "unreachable";

/// What a record's `allow` can accept.
inline constexpr std::array warnings{duplicateReaction, duplicateStationKey,
                                     formerIdClash,     noStation,
                                     notInBook,         overlappingIngredients,
                                     reservedAssetName, runtimeUnsupported,
                                     unknownKey,        unmatchedTags,
                                     unusedField,       deadEnd,
                                     dominatedRecipe,   gainLoop,
                                     unreachable,       cannotFit,
                                     freeExperience,    multiplyingLoop,
                                     badAssetPath,      missingPicture,
                                     noKnownBook,       unknownColumn};

} // namespace craftwright::validation::codes
