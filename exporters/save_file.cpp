#include "exporters/save_file.h"

#include "engine/storage/files.h"
#include "engine/storage/json.h"
#include "engine/unreal/binary_save.h"

namespace craftwright::exporters {
namespace {

bool namesBinarySave(const QString& path)
{
    return path.endsWith(".sav", Qt::CaseInsensitive);
}

} // namespace

Result<> checkSavePath(const QString& path)
{
    if (!namesBinarySave(path) && !path.endsWith(".json", Qt::CaseInsensitive))
        return storage::fileFailure(path, "a save's name must end in .sav or .json");
    const auto isSave = [](const Value& content) { return content.find("version") && content.find("jobs"); };
    return namesBinarySave(path) ? Done() : storage::checkReplaceable(path, "a save", isSave);
}

Result<> writeSaveFile(const rules::SaveData& save, const QString& path)
{
    if (auto suits = checkSavePath(path); !suits)
        return suits;
    if (!namesBinarySave(path))
        return storage::writeFile(path, storage::toJson(unreal::saveContent(save)));
    if (save.version < rules::currentSaveVersion)
        return storage::fileFailure(path, "older save versions are written as .json only");
    return storage::writeFile(path, unreal::binarySave(save));
}

} // namespace craftwright::exporters
