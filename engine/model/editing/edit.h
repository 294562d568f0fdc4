// The few ways in which a project changes. Edits are plain values that name records by id, so the editor, imports and
// what-if overrides all make the same ones, and all can be previewed and undone.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/fields/field_path.h"
#include "engine/model/records/project.h"

namespace craftwright {

/// Sets one place, making the objects on the way to it; the position after a list's last appends.
/// Without a value it resets a field to its default, or removes an entry or an unknown key.
/// A number that is set loses its formula.
/// An empty path replaces the whole record, which keeps its file. Nothing that refers to the record changes.
struct SetField {
    RecordRef record;
    FieldPath field;
    std::optional<Value> value;
};

/// Adds a record, whose id must be valid and free, to the end of its list.
struct InsertRecord {
    RecordKind kind = RecordKind::Item;
    Value content;
    /// As in Origin.
    std::string file;
};

/// Leaves references to the record as they are: see findReferences.
struct RemoveRecord {
    RecordRef record;
};

enum class AssetNameOnRename { Pin, FollowId };
enum class FormerIdOnRename { Record, Forget };

/// Changes an id and every reference to it.
struct RenameRecord {
    RecordRef record;
    RecordId newId;
    AssetNameOnRename assetName = AssetNameOnRename::Pin;
    FormerIdOnRename formerId = FormerIdOnRename::Record;
};

/// Changes the id of a scenario's crafter, placement or storage, and every reference to it.
struct RenameOwner {
    RecordRef scenario;
    OwnerId owner;
    RecordId newId;
};

/// Renames a tag and all below it, wherever they are used.
struct RenameTag {
    Tag tag;
    Tag newTag;
};

/// The project's includes must match the file by the time of the next save.
struct MoveRecord {
    RecordRef record;
    /// As in Origin.
    std::string file;
};

using Edit = std::variant<SetField, InsertRecord, RemoveRecord, RenameRecord, RenameOwner, RenameTag, MoveRecord>;

/// One record replaced, inserted (no `before`) or removed (no `after`) at an index of its list.
struct RecordChange {
    RecordKind kind = RecordKind::Item;
    std::size_t index = 0;
    RecordPtr before;
    RecordPtr after;
};

struct HeadChange {
    ProjectHead before;
    ProjectHead after;
};

/// What some edits did, in order: enough to undo and redo them exactly.
struct Change {
    std::vector<RecordChange> records;
    std::optional<HeadChange> head;

    bool empty() const { return records.empty() && !head; }
    Change inverted() const;
    /// Adds a change that was made right after this one.
    void append(const Change& later);
};

/// Applies all of the edits or none. An edit fails if it names nothing, or gives a field a value of the wrong type;
/// a value that is merely out of range, or a reference to nothing, is left for the validator.
/// The results of formulas follow, as part of the change.
Result<Change> applyEdits(Project& project, std::span<const Edit> edits);

/// Replays a change on a project in the state that it was made in. To undo one, replay its inverse.
void applyChange(Project& project, const Change& change);

} // namespace craftwright
