#include "engine/model/editing/diff.h"

#include "engine/model/editing/column_edits.h"
#include "engine/model/fields/value_path.h"

#include <map>

namespace craftwright {
namespace {

std::vector<RenameRecord> renamesBetween(const RecordIndex& before, const RecordIndex& after)
{
    std::vector<RenameRecord> renames;
    for (const RecordKind kind : listedKinds) {
        NameMap<bool> isTaken;
        for (const RecordPtr& record : after.project().records(kind)) {
            const auto former = std::ranges::find_if(record->formerIds, [&](const std::string& id) {
                return before.find(kind, id) && !after.find(kind, id) && !isTaken.find(id);
            });
            if (former == record->formerIds.end() || before.find(kind, record->id.text()))
                continue;
            isTaken.insert(*former, true);
            renames.push_back({{kind, RecordId(*former)},
                               record->id,
                               record->assetName.empty() ? AssetNameOnRename::FollowId : AssetNameOnRename::Pin});
        }
    }
    return renames;
}

/// Gives the older project's fields the keys that the newer one's `former_keys` tell of, and notes each.
void followFieldRenames(Project& before, const Project& after, std::vector<Difference>& found)
{
    const std::vector<DeclaredField>& fields = after.head.settings.fields;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const DeclaredField& field = fields[index];
        if (!field.of || findDeclared(before, *field.of, field.key))
            continue;
        const auto former = std::ranges::find_if(field.formerKeys, [&](const std::string& key) {
            return findDeclared(before, *field.of, key) && !findDeclared(after, *field.of, key);
        });
        if (former == field.formerKeys.end())
            continue;
        if (const auto edits = editsToRenameColumn(before, *field.of, *former, field.key);
            edits && applyEdits(before, *edits))
            found.push_back({Difference::Kind::Changed,
                             {},
                             pathOf(after, {}, FieldPath("settings") / "fields" / index / "key"),
                             *former,
                             field.key});
    }
}

/// What an entry of a list is matched by: its name, if it has one.
std::string identityOf(const Value& entry)
{
    if (const Value *of = entry.find("of"), *key = entry.find("key"); of && key)
        return of->text() + ' ' + key->text();
    for (const std::string_view key : {"do", "type"}) {
        if (entry.find(key))
            return {};
    }
    for (const std::string_view key : {"id", "item", "recipe", "name", "metric"}) {
        if (const Value* name = entry.find(key))
            return foldCase(name->text());
    }
    return entry.text();
}

class RecordComparison {
public:
    RecordComparison(const Project& after, RecordRef record, std::vector<Difference>& found)
        : m_after(after), m_record(std::move(record)), m_found(found)
    {
    }

    void compare(const Type& type, const FieldPath& place, const Value& before, const Value& after)
    {
        if (before == after)
            return;
        if (before.isMap() && after.isMap() && (type.shape == Shape::Struct || type.shape == Shape::Map))
            compareMembers(type, place, before, after);
        else if (type.shape == Shape::List && before.isList() && after.isList())
            compareEntries(type, place, before.list(), after.list());
        else
            add(place, before, after);
    }

private:
    void add(const FieldPath& place, const Value& before, const Value& after)
    {
        using enum Difference::Kind;
        const auto kind = before.isNull() ? Added : after.isNull() ? Removed : Changed;
        m_found.push_back({kind, m_record, pathOf(m_after, m_record, place), before, after});
    }

    void compareMembers(const Type& type, const FieldPath& place, const Value& before, const Value& after)
    {
        static const Type anything;
        const auto compareMember = [&](const std::string& key) {
            const Field* field = type.findField(key);
            const Type& inner = field ? *field->type : type.element ? *type.element : anything;
            Value absent = field && !field->isOptional ? field->defaultValue : Value();
            if (field && (inner.shape == Shape::List || inner.shape == Shape::Map) && !field->isOptional)
                absent = inner.blank();
            compare(inner, place / key, before.find(key) ? *before.find(key) : absent,
                    after.find(key) ? *after.find(key) : absent);
        };
        for (const Value::Member& member : after.map())
            compareMember(member.key);
        for (const Value::Member& member : before.map()) {
            if (!after.find(member.key))
                compareMember(member.key);
        }
    }

    void compareEntries(const Type& type, const FieldPath& place, const Value::List& before, const Value::List& after)
    {
        std::multimap<std::string, std::size_t> unmatched;
        for (std::size_t position = 0; position < before.size(); ++position)
            unmatched.emplace(identityOf(before[position]), position);
        // Equal entries pair up first, and then those of one name.
        std::vector<std::optional<std::size_t>> partners(after.size());
        for (const bool mustBeEqual : {true, false}) {
            for (std::size_t position = 0; position < after.size(); ++position) {
                const auto [first, last] = unmatched.equal_range(identityOf(after[position]));
                const auto match = std::find_if(first, last, [&](const auto& old) {
                    return !mustBeEqual || before[old.second] == after[position];
                });
                if (!partners[position] && match != last) {
                    partners[position] = match->second;
                    unmatched.erase(match);
                }
            }
        }
        const std::size_t foundBefore = m_found.size();
        for (std::size_t position = 0; position < after.size(); ++position) {
            if (partners[position])
                compare(*type.element, place / position, before[*partners[position]], after[position]);
            else
                add(place, {}, after[position]);
        }
        for (const auto& [identity, position] : unmatched)
            add(place, before[position], {});
        // Only the order differs.
        if (m_found.size() == foundBefore)
            add(place, before, after);
    }

    const Project& m_after;
    RecordRef m_record;
    std::vector<Difference>& m_found;
};

} // namespace

std::string_view Difference::key() const
{
    return std::array{"added", "removed", "renamed", "changed"}.at(static_cast<std::size_t>(kind));
}

Project withIdsOf(Project before, const Project& after)
{
    for (const Edit rename : renamesBetween(RecordIndex(before), RecordIndex(after)))
        std::ignore = applyEdits(before, {&rename, 1}); // One that fails shows as a removal and an addition.
    return before;
}

std::vector<Difference> differences(const Project& before, const Project& after)
{
    using enum Difference::Kind;
    const RecordIndex newer(after);
    std::vector<Difference> found;
    Project renamed = withIdsOf(before, after);
    followFieldRenames(renamed, after, found);
    const RecordIndex older(std::move(renamed));
    for (const RenameRecord& rename : renamesBetween(RecordIndex(before), newer))
        found.push_back(
            {Renamed, {rename.record.kind, rename.newId}, {}, rename.record.id.text(), rename.newId.text()});
    const auto compare = [&](const RecordRef& record, const Value& old, const Value& now) {
        RecordComparison(after, record, found).compare(after.schema.type(record.kind), {}, old, now);
    };
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : after.records(kind)) {
            const Value content = recordTable(kind).save(*record);
            if (const Record* old = older.find(kind, record->id.text()))
                compare({kind, record->id}, recordTable(kind).save(*old), content);
            else
                found.push_back({Added, {kind, record->id}, {}, {}, content});
        }
        for (const RecordPtr& record : older.project().records(kind)) {
            if (!newer.find(kind, record->id.text()))
                found.push_back({Removed, {kind, record->id}, {}, recordTable(kind).save(*record), {}});
        }
    }
    ProjectHead olderHead = older.project().head;
    olderHead.include = after.head.include;
    compare({}, toValue(olderHead), toValue(after.head));
    std::ranges::stable_sort(found, {},
                             [](const Difference& each) { return std::tie(each.record.kind, each.record.id); });
    return found;
}

} // namespace craftwright
