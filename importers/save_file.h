#pragma once

#include "engine/unreal/save_content.h"

#include <QString>

namespace craftwright::importers {

/// Reads a `.sav` file, or a JSON save of any version. A damaged one is refused whole, with the cause and, where it has
/// one, the line.
Result<rules::SaveData> readSaveFile(const QString& path);

} // namespace craftwright::importers
