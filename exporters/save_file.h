#pragma once

#include "engine/model/base/result.h"
#include "engine/rules/saves/save_data.h"

#include <QString>

namespace craftwright::exporters {

/// Fails unless the name is that of a format that can be written, and no file but a save would be replaced.
Result<> checkSavePath(const QString& path);
/// As its name says: for Unreal, or as JSON in the layout of the save's version. In one step or not at all.
Result<> writeSaveFile(const rules::SaveData& save, const QString& path);

} // namespace craftwright::exporters
