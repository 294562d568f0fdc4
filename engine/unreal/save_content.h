// A save as a tree of plain data, in the layout of each save version, for whatever container holds it.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/fields/field_path.h"
#include "engine/rules/saves/save_data.h"

namespace craftwright::unreal {

/// In the layout of the save's `version`; what that version has no place for is left out.
Value saveContent(const rules::SaveData& save);

struct SaveFault {
    std::string message;
    /// Empty if the fault has no one place.
    FieldPath place;
};

/// All or nothing: a missing part, a key that the version lacks or an impossible number refuses the whole save.
Result<rules::SaveData, SaveFault> readSaveContent(const Value& content);

} // namespace craftwright::unreal
