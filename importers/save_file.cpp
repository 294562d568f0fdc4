#include "importers/save_file.h"

#include "engine/storage/files.h"
#include "engine/storage/json_document.h"
#include "engine/unreal/binary_save.h"

namespace craftwright::importers {
namespace {

int lineOf(storage::JsonNode node, const FieldPath& place)
{
    for (const PathStep& step : place.steps) {
        const auto* index = std::get_if<std::size_t>(&step);
        node = index ? node.elements().at(*index) : node[std::get<std::string>(step)];
    }
    return node.line();
}

} // namespace

Result<rules::SaveData> readSaveFile(const QString& path)
{
    const auto bytes = storage::readFile(path);
    if (!bytes)
        return bytes.error();
    if (unreal::isBinarySave(*bytes)) {
        Result<rules::SaveData> save = unreal::readBinarySave(*bytes);
        return save ? std::move(save) : storage::fileFailure(path, save.error().message);
    }
    storage::JsonLines lines;
    const auto content = storage::parseJson(*bytes, &lines);
    if (!content) {
        const Failure& fault = content.error();
        return Failure{"the save is damaged: " + fault.message, path.toStdString(), fault.line, fault.column};
    }
    auto save = unreal::readSaveContent(*content);
    if (!save) {
        const auto& [message, place] = save.error();
        return Failure{message, path.toStdString(), place.empty() ? 0 : lineOf({*content, lines}, place)};
    }
    return std::move(*save);
}

} // namespace craftwright::importers
