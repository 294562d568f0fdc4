#include "app/editor/tags/tag_uses.h"

#include "app/editor/text/vocabulary.h"

namespace craftwright::editor {

TagUses tagUsesOf(const Project& project, const std::stop_token& stop)
{
    TagUses uses;
    const RecordIndex index(project);
    for (const RecordKind kind : listedKinds) {
        for (std::size_t position = 0; position < project.records(kind).size() && !stop.stop_requested(); ++position) {
            walk(recordTable(kind).save(*project.records(kind)[position]), project.schema.type(kind),
                 [&](const FieldPath& path, const Place& place, const Value& value) {
                     if (place.type->role != TextRole::Tag)
                         return true;
                     for (const std::string_view branch : tagBranches(value.text()))
                         uses[Tag(branch)].push_back({index.refAt(kind, position), path});
                     return true;
                 });
        }
    }
    for (const auto& [tag, comment] : project.head.settings.knownTags) {
        for (const std::string_view branch : tagBranches(tag.text()))
            uses.try_emplace(Tag(branch));
    }
    return uses;
}

} // namespace craftwright::editor
