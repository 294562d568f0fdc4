#include "engine/unreal/tag_file.h"

#include "engine/model/fields/field_path.h"
#include "engine/unreal/text_syntax.h"

namespace craftwright::unreal {

std::vector<Tag> tagsInUse(const Project& project)
{
    std::vector<Tag> tags;
    const PlaceVisitor collect = [&](const FieldPath&, const Place& place, const Value& value) {
        if (place.type->role == TextRole::Tag && !value.text().empty())
            tags.emplace_back(value.text());
        return true;
    };
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : project.records(kind)) {
            if (!record->draft)
                walk(recordTable(kind).save(*record), project.schema.type(kind), collect);
        }
        for (const Field& field : project.schema.addedFields(kind))
            walk(field.defaultValue, *field.type, collect);
    }
    for (const auto& [tag, comment] : project.head.settings.knownTags)
        tags.push_back(tag);
    // Of spellings that differ in case, the same one must win whatever the order of the records.
    std::ranges::sort(tags, canonicallyBefore, &Tag::text);
    tags.erase(std::unique(tags.begin(), tags.end()), tags.end());
    return tags;
}

std::string tagFile(const Project& project)
{
    NameMap<std::string> comments;
    for (const auto& [tag, comment] : project.head.settings.knownTags)
        comments.insert(tag.text(), comment);
    std::string text = "[/Script/GameplayTags.GameplayTagsList]\n";
    for (const Tag& tag : tagsInUse(project))
        text += "GameplayTagList=(Tag=" + quotedText(tag.text()) + ",DevComment=" + quotedText(comments[tag.text()]) +
                ")\n";
    return text;
}

} // namespace craftwright::unreal
