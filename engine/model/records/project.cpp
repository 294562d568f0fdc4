#include "engine/model/records/project.h"

#include "engine/model/fields/field_codec.h"

#include <atomic>
#include <bit>

namespace craftwright {
namespace {

struct KindTraits {
    const Type* type;
    std::shared_ptr<Record> (*create)();
};

template <class T>
constexpr KindTraits traitsOf()
{
    return {&Codec<T>::type, []() -> std::shared_ptr<Record> { return std::make_shared<T>(); }};
}

const KindTraits& traitsOf(RecordKind kind)
{
    static constexpr std::array traits{traitsOf<Item>(),          traitsOf<Recipe>(), traitsOf<Book>(),
                                       traitsOf<Station>(),       traitsOf<Area>(),   traitsOf<LootTable>(),
                                       traitsOf<HarvestSource>(), traitsOf<Vendor>(), traitsOf<Scenario>()};
    return traits.at(static_cast<std::size_t>(kind));
}

} // namespace

const Type& recordType(RecordKind kind)
{
    return kind == RecordKind::Project ? Codec<ProjectHead>::type : *traitsOf(kind).type;
}

const FieldTable& recordTable(RecordKind kind)
{
    return recordType(kind).table();
}

RecordPtr makeRecord(RecordKind kind, const Value& content, Origin origin)
{
    std::shared_ptr<Record> record = traitsOf(kind).create();
    recordTable(kind).load(*record, content);
    record->origin = std::move(origin);
    return record;
}

void Project::setHead(ProjectHead newHead)
{
    if (newHead.settings.fields != head.settings.fields)
        schema = Schema(newHead.settings.fields);
    head = std::move(newHead);
}

const std::vector<RecordPtr>& Project::records(RecordKind kind) const
{
    static const std::vector<RecordPtr> none;
    const auto& list = m_records.at(static_cast<std::size_t>(kind));
    return list ? *list : none;
}

std::vector<RecordPtr>& Project::editRecords(RecordKind kind)
{
    auto& list = m_records.at(static_cast<std::size_t>(kind));
    if (list.use_count() != 1)
        list = std::make_shared<std::vector<RecordPtr>>(records(kind));
    // Whichever thread let go of the list last has finished reading it.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *list;
}

std::optional<std::size_t> Project::indexOf(const RecordRef& ref) const
{
    if (ref.kind == RecordKind::Project)
        return std::nullopt;
    const std::vector<RecordPtr>& list = records(ref.kind);
    std::size_t seen = 0;
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (list[index]->id == ref.id && seen++ == ref.occurrence)
            return index;
    }
    return std::nullopt;
}

RecordRef Project::refAt(RecordKind kind, std::size_t index) const
{
    const std::vector<RecordPtr>& list = records(kind);
    RecordRef ref{kind, list.at(index)->id};
    for (std::size_t earlier = 0; earlier < index; ++earlier)
        ref.occurrence += list[earlier]->id == ref.id ? 1U : 0U;
    return ref;
}

const Record* Project::find(const RecordRef& ref) const
{
    const auto index = indexOf(ref);
    return index ? records(ref.kind)[*index].get() : nullptr;
}

std::optional<Value> Project::content(const RecordRef& ref) const
{
    if (ref.kind == RecordKind::Project)
        return toValue(head);
    if (const Record* record = find(ref))
        return recordTable(ref.kind).save(*record);
    return std::nullopt;
}

RecordIndex::RecordIndex(Project project) : m_project(std::move(project))
{
    for (const RecordKind kind : listedKinds) {
        const std::vector<RecordPtr>& list = m_project.records(kind);
        Table& table = m_tables.at(static_cast<std::size_t>(kind));
        table.buckets.resize(std::bit_ceil((list.size() * 2) + 1));
        table.occurrences.resize(list.size());
        std::unordered_map<std::uint32_t, std::uint32_t> repeats;
        for (std::uint32_t index = 0; index < list.size(); ++index) {
            if (std::uint32_t& bucket = table.buckets[bucketOf(kind, list[index]->id.text())]; bucket == 0)
                bucket = index + 1;
            else
                table.occurrences[index] = ++repeats[bucket];
        }
    }
}

std::size_t RecordIndex::bucketOf(RecordKind kind, std::string_view id) const
{
    const std::vector<std::uint32_t>& buckets = m_tables.at(static_cast<std::size_t>(kind)).buckets;
    const std::size_t mask = buckets.size() - 1;
    std::size_t bucket = hashIgnoringCase(id) & mask;
    while (buckets[bucket] != 0 && !equalIgnoringCase(m_project.records(kind)[buckets[bucket] - 1]->id.text(), id))
        bucket = (bucket + 1) & mask;
    return bucket;
}

std::optional<std::size_t> RecordIndex::indexOf(RecordKind kind, std::string_view id) const
{
    const std::size_t bucket = m_tables.at(static_cast<std::size_t>(kind)).buckets[bucketOf(kind, id)];
    return bucket == 0 ? std::nullopt : std::optional(bucket - 1);
}

const Record* RecordIndex::find(RecordKind kind, std::string_view id) const
{
    const auto index = indexOf(kind, id);
    return index ? m_project.records(kind)[*index].get() : nullptr;
}

RecordRef RecordIndex::refAt(RecordKind kind, std::size_t index) const
{
    return {kind, m_project.records(kind).at(index)->id,
            m_tables.at(static_cast<std::size_t>(kind)).occurrences[index]};
}

std::string RecordIndex::displayName(RecordKind kind, std::string_view id) const
{
    const Record* record = find(kind, id);
    if (!record)
        return std::string(id);
    if (kind == RecordKind::Recipe && record->name.empty()) {
        const auto& outputs = static_cast<const Recipe*>(record)->outputs;
        if (const Item* product = outputs.empty() ? nullptr : find<Item>(outputs.front().item.text()))
            return product->displayName();
    }
    return record->displayName();
}

} // namespace craftwright
