#include "importers/sheets/pending_records.h"

namespace craftwright::importers {

Value PendingRecord::current(std::string_view key) const
{
    const Value* value = fields.find(key) ? fields.find(key) : before.find(key);
    return value ? *value : Value();
}

void PendingRecord::addExtra(const Value& extra)
{
    if (extra.map().empty())
        return;
    Value all = current("extra");
    for (const auto& [key, value] : extra.map()) {
        if (value.isNull())
            all.erase(key);
        else
            all[key] = value;
    }
    fields["extra"] = std::move(all);
}

PendingRecords::PendingRecords(const Project& into, RecordMerger& merger, Reading& reading)
    : m_merger(merger), m_reading(reading)
{
    for (const RecordKind kind : listedKinds)
        m_names.emplace_back(kind, into, merger);
}

PendingRecord& PendingRecords::at(RecordKind kind, const std::string& id, const SourcePlace& place)
{
    NameMap<std::size_t>& positions = m_positions.at(static_cast<std::size_t>(kind));
    if (positions.insert(id, m_records.size())) {
        const Record* record = m_merger.existing(kind, id);
        m_records.push_back({kind, id, place, record ? recordTable(kind).save(*record) : Value()});
    }
    return m_records[*positions.find(id)];
}

PendingRecord& PendingRecords::claim(RecordKind kind, const std::string& key, bool keyIsName, const SourcePlace& place)
{
    PendingRecord& record = at(kind, names(kind).claim(key, keyIsName, place), place);
    if (record.before.isNull() && !equalIgnoringCase(record.id, key) && !record.fields.find("name"))
        record.fields["name"] = key;
    return record;
}

PendingRecord& PendingRecords::mention(RecordKind kind, const std::string& name, const SourcePlace& place)
{
    const Result<std::string> id = names(kind).find(name);
    if (!id)
        m_reading.refuse(place, id.error());
    return id && !id->empty() ? at(kind, *id, place) : claim(kind, name, true, place);
}

} // namespace craftwright::importers
