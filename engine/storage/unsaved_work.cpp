#include "engine/storage/unsaved_work.h"

#include "engine/model/editing/merge.h"
#include "engine/storage/files.h"
#include "engine/storage/json.h"
#include "engine/storage/project_text.h"

namespace craftwright::storage {
namespace {

Value fileTextsOf(const Project& project)
{
    Value::Map files;
    for (auto& [path, text] : canonicalTexts(project))
        files.push_back({path, std::move(text)});
    return files;
}

Result<Project> projectInTexts(const Value* files)
{
    if (!files || !files->isMap())
        return Failure{"it lists no files"};
    Project project;
    for (const auto& [path, text] : files->map()) {
        const auto content = parseJson(text.text());
        if (!content)
            return content.error();
        addFileContent(project, path, *content);
    }
    return project;
}

} // namespace

Result<> writeUnsavedWork(const QString& path, const UnsavedWork& work)
{
    const auto [saved, edited] = differingParts(work.saved, work.edited);
    return writeFile(path, toJson(Value::Map{{"project", work.projectFile.toStdString()},
                                             {"saved", fileTextsOf(saved)},
                                             {"edited", fileTextsOf(edited)}}));
}

Result<UnsavedWork> readUnsavedWork(const QString& path)
{
    auto content = readJsonFile(path);
    if (!content)
        return content.error();
    auto saved = projectInTexts(content->find("saved"));
    auto edited = projectInTexts(content->find("edited"));
    if (!saved || !edited)
        return fileFailure(path, "the unsaved edits are damaged: " + (saved ? edited : saved).error().message);
    return UnsavedWork{QString::fromStdString((*content)["project"].text()), std::move(*saved), std::move(*edited)};
}

} // namespace craftwright::storage
