#include "engine/storage/source_text.h"

#include "engine/storage/json.h"

namespace craftwright::storage {

int SourceText::lineOf(const RecordRef& record, const FieldPath& field) const
{
    std::call_once(m_outlinesRead, [this] { readOutlines(); });
    const Outline* place = &m_head;
    if (record.kind != RecordKind::Project) {
        const auto namesakes = m_records.find({record.kind, record.id});
        if (namesakes == m_records.end() || record.occurrence >= namesakes->second.size())
            return 0;
        place = &namesakes->second[record.occurrence];
    }
    for (const PathStep& step : field.steps) {
        if (const auto* index = std::get_if<std::size_t>(&step)) {
            if (*index >= place->parts.size())
                break;
            place = &place->parts[*index];
            continue;
        }
        const auto& key = std::get<std::string>(step);
        const auto member = std::ranges::lower_bound(place->parts, key, {}, &Outline::key);
        if (member == place->parts.end() || member->key != key)
            break;
        place = &*member;
    }
    return place->line;
}

SourceText::Outline SourceText::outlineOf(const Value& value, const JsonLines& lines)
{
    Outline outline{.line = lines.line};
    outline.parts.reserve(lines.parts.size());
    for (const Value& element : value.list())
        outline.parts.push_back(outlineOf(element, lines.parts[outline.parts.size()]));
    for (const Value::Member& member : value.map()) {
        outline.parts.push_back(outlineOf(member.value, lines.parts[outline.parts.size()]));
        outline.parts.back().key = member.key;
    }
    if (value.isMap())
        std::ranges::sort(outline.parts, {}, &Outline::key);
    return outline;
}

void SourceText::readOutlines() const
{
    JsonLines lines;
    const auto content = parseJson(m_bytes, &lines);
    if (!content)
        return;
    m_head = outlineOf(*content, lines);
    for (const RecordKind kind : listedKinds) {
        const Value* list = content->find(listKey(kind));
        if (!list || !list->isList())
            continue;
        std::vector<Outline>& strays = std::ranges::find(m_head.parts, listKey(kind), &Outline::key)->parts;
        std::vector<Outline> entries = std::exchange(strays, {});
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const Value& entry = list->list()[index];
            const Value* id = entry.find("id");
            auto& home = entry.isMap() ? m_records[{kind, RecordId(id ? id->text() : "")}] : strays;
            home.push_back(std::move(entries[index]));
        }
    }
}

} // namespace craftwright::storage
