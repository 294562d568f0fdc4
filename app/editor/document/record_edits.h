// The edits behind what people do to records.
#pragma once

#include "app/editor/document/document.h"
#include "app/editor/document/ids.h"

namespace craftwright::editor {

/// As `freeId`, for a crafter, placement or storage. These have no other name, so theirs keeps its spaces.
std::string freeOwnerId(const Scenario& scenario, std::string_view name);

/// Under a free id made from the station's name. The result is valid until the next one is added.
Placement& addPlacement(Scenario& scenario, const Station& station);

/// A record's saved form, for `addRecord` to choose its id.
template <class T>
Value withoutId(const T& record)
{
    Value content = toValue(record);
    content.erase("id");
    return content;
}

/// Takes out of a saved form what a copy must not share with its original: former ids, and the Unreal asset.
void dropIdentity(Value& content);

/// Adds a record. One without an id gets it from its name, or else a stand-in.
Result<RecordRef> addRecord(Document& document, RecordKind kind, Value content = Value::Map());
/// Takes at least one record, and returns the last copy.
Result<RecordRef> duplicateRecords(Document& document, const std::vector<RecordRef>& records);

/// What completes "Undo" after a place was changed.
QString changeDescription(const Document& document, const RecordRef& record, const FieldPath& field);
/// Sets or resets one place, with all that follows from it: an owner's new id is a rename, and another variant of a
/// struct loses the fields that it has no use for.
Result<> setField(Document& document, const SetField& wanted);

struct QuickFix {
    QString label;
    std::vector<Edit> edits;
};

/// The obvious remedies for a problem, the likeliest first.
std::vector<QuickFix> quickFixesFor(const Document& document, const Diagnostic& problem);
/// Nothing unless records name several items that do not exist.
std::optional<QuickFix> createMissingItems(const Document& document);
/// Accepts a warning about a whole record on every record that has it, if there are several.
std::optional<QuickFix> acceptAllLike(const Document& document, const Diagnostic& problem);

} // namespace craftwright::editor
