#include "exporters/save_file.h"

#include "engine/storage/files.h"
#include "engine/storage/json.h"
#include "engine/unreal/save_content.h"

#include <QFileInfo>

namespace craftwright::exporters {

Result<> checkSavePath(const QString& path)
{
    if (path.endsWith(".sav", Qt::CaseInsensitive))
        return storage::fileFailure(path, "Craftwright does not write binary Unreal saves; name a .json file");
    if (!path.endsWith(".json", Qt::CaseInsensitive))
        return storage::fileFailure(path, "a save's name must end in .json");
    // Project files end in .json too, and a slip must not cost one.
    if (QFileInfo(path).size() > 0) {
        const auto present = storage::readJsonFile(path);
        if (!present || !present->find("version") || !present->find("jobs"))
            return storage::fileFailure(path, "this is there already and is not a save; nothing was written");
    }
    return Done();
}

Result<> writeSaveFile(const rules::SaveData& save, const QString& path)
{
    if (auto suits = checkSavePath(path); !suits)
        return suits;
    return storage::writeFile(path, storage::toJson(unreal::saveContent(save)));
}

} // namespace craftwright::exporters
