// What a picker offers for the text typed so far.
#pragma once

#include "engine/model/fields/field_path.h"
#include "engine/model/scenarios/scenario.h"

namespace craftwright::editor {

class Terms;
class Vocabulary;

struct Suggestion {
    std::string label;
    /// The whole typed text, completed.
    std::string text;
    /// It is only a beginning, such as `produced(`, and more has to be picked.
    bool isPartial = false;
    /// The record that it names, if any.
    std::optional<RecordRef> record;
};

/// Where names are looked up.
struct SuggestionScope {
    const Vocabulary& vocabulary;
    const Terms& terms;
    /// Whose owners are meant; null outside a scenario.
    const Scenario* scenario = nullptr;
};

/// The part of a type that is picked by name: a map's key, else the innermost element.
const Type& namedType(const Type& type);
/// Whether text of this type holds names that can be suggested.
bool hasSuggestions(const Type& type);

/// The best first, and no more than a list can show. In a list, it is the last entry that is completed.
std::vector<Suggestion> suggestionsFor(const Place& place, std::string_view typed, const SuggestionScope& scope);

/// The ids of a scenario's owners, of one kind or of all.
std::vector<std::string> ownerIds(const Scenario& scenario, std::optional<OwnerKind> kind = {});

} // namespace craftwright::editor
