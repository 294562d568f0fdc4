#pragma once

#include "engine/model/base/dictionary.h"
#include "engine/model/fields/field.h"

namespace craftwright {

/// Where a record is saved, and where it was read.
struct Origin {
    /// Relative to the project file's folder, with `/`. Empty for the project file itself.
    std::string file;
    /// Its index in that file's list when the file was read. Records made since have none.
    std::optional<std::size_t> position;

    /// Where a record lives is no part of its content.
    bool operator==(const Origin&) const { return true; }
};

/// What the records of every kind have in common.
struct Record : Object {
    RecordId id;
    std::string name;
    std::string description;
    std::optional<std::string> icon;
    std::string notes;
    bool draft = false;
    std::vector<std::string> formerIds;
    std::string assetName;
    std::string assetPath;
    std::vector<std::string> allow;
    Dictionary<std::string, std::string> formulas;
    Dictionary<std::string, Value> extra;
    Origin origin;
    std::optional<PicturePath> picture;

    /// The name, else the id.
    const std::string& displayName() const { return name.empty() ? id.text() : name; }
    bool operator==(const Record&) const = default;
};

/// Names a record by id. `occurrence` tells apart records that wrongly share one; the first is 0.
struct RecordRef {
    RecordKind kind = RecordKind::Project;
    RecordId id;
    std::size_t occurrence = 0;

    bool operator==(const RecordRef&) const = default;
};

/// A record's table: the common fields around its own.
FieldTable recordFieldTable(RecordKind kind, std::vector<Field> own, std::string_view discriminator = {});

} // namespace craftwright
