#include "engine/storage/project_text.h"

#include "engine/storage/json.h"

namespace craftwright::storage {
namespace {

/// The file, its lists and their records: so each field of a record has a line of its own, and merges apart.
constexpr std::size_t projectOpenLevels = 3;

std::optional<RecordKind> kindListedAs(std::string_view key)
{
    const auto* kind = std::ranges::find(listedKinds, key, listKey);
    return kind == listedKinds.end() ? std::nullopt : std::optional(*kind);
}

struct FileParts {
    Value::Map unread;
    std::array<std::vector<const Record*>, listedKinds.size()> records;
};

/// The records, then what stood in their list without being one.
Value savedList(RecordKind kind, std::vector<const Record*> records, const Value* strays)
{
    if (records.empty())
        return *strays;
    std::ranges::stable_sort(records, canonicallyBefore,
                             [](const Record* r) { return std::string_view(r->id.text()); });
    Value::List list;
    list.reserve(records.size());
    for (const Record* record : records)
        list.push_back(recordTable(kind).save(*record));
    if (strays && strays->isList())
        list.insert(list.end(), strays->list().begin(), strays->list().end());
    else if (strays && !strays->isNull())
        list.emplace_back(Value::List{*strays});
    return list;
}

Value savedFile(const FileParts& parts, const ProjectHead* head)
{
    const Value unread = withSortedKeys(parts.unread);
    Value::Map file;
    // Text editors look for the schema in the first line.
    if (const Value* schema = unread.find("$schema"))
        file.push_back({"$schema", *schema});
    if (head) {
        const Value fields = toValue(*head);
        file.push_back({"format", projectFormat});
        file.insert(file.end(), fields.map().begin(), fields.map().end());
    }
    for (const RecordKind kind : listedKinds) {
        const auto& records = parts.records.at(static_cast<std::size_t>(kind));
        if (const Value* strays = unread.find(listKey(kind)); strays || !records.empty())
            file.push_back({std::string(listKey(kind)), savedList(kind, records, strays)});
    }
    for (const Value::Member& member : unread.map()) {
        if (member.key != "$schema" && !kindListedAs(member.key))
            file.push_back(member);
    }
    return file;
}

} // namespace

void addFileContent(Project& project, const std::string& path, const Value& content)
{
    SourceFile file{path};
    Value::Map head;
    for (const Value::Member& member : content.map()) {
        if (const auto kind = kindListedAs(member.key); kind && member.value.isList()) {
            Value::List strays;
            for (std::size_t position = 0; position < member.value.list().size(); ++position) {
                const Value& entry = member.value.list()[position];
                if (entry.isMap())
                    project.editRecords(*kind).push_back(makeRecord(*kind, entry, {path, position}));
                else
                    strays.push_back(entry);
            }
            if (!strays.empty())
                file.unread.push_back({member.key, std::move(strays)});
        } else if (path.empty() && ProjectHead::table().find(member.key)) {
            head.push_back(member);
        } else if (!path.empty() || member.key != "format") {
            file.unread.push_back(member);
        }
    }
    if (path.empty())
        project.setHead(fromValue<ProjectHead>(head));
    project.files.push_back(std::move(file));
}

std::map<std::string, std::string> canonicalTexts(const Project& project)
{
    std::map<std::string, FileParts> files{{"", {}}};
    for (const SourceFile& file : project.files)
        files[file.path].unread = file.unread;
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : project.records(kind))
            files[record->origin.file].records.at(static_cast<std::size_t>(kind)).push_back(record.get());
    }
    std::map<std::string, std::string> texts;
    for (const auto& [path, parts] : files)
        texts[path] = toJson(savedFile(parts, path.empty() ? &project.head : nullptr), projectOpenLevels);
    return texts;
}

} // namespace craftwright::storage
