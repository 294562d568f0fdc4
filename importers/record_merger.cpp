#include "importers/record_merger.h"

#include "engine/model/base/asset_name.h"
#include "engine/storage/includes.h"

namespace craftwright::importers {
namespace {

std::string withValidIdCharacters(std::string id)
{
    for (char& c : id) {
        if (c != ' ' && !isValidId({&c, 1}))
            c = '_';
    }
    return isValidId(id) ? id : "_";
}

/// Takes the name, or else the first free one of name_2, name_3 and so on.
std::string takeFreeName(NameMap<bool>& taken, NameMap<int>& suffixes, const std::string& wanted)
{
    std::string name = wanted;
    while (!taken.insert(name, true))
        name = wanted + '_' + std::to_string(1 + ++suffixes[wanted]);
    return name;
}

} // namespace

RecordMerger::RecordMerger(const Project& into, ImportOptions options) : m_index(into), m_options(std::move(options))
{
    for (const RecordKind kind : listedKinds) {
        KindState& state = stateOf(kind);
        state.tally.kind = kind;
        for (const RecordPtr& record : into.records(kind)) {
            state.takenAssetNames.insert(assetNameOf(*record), true);
            for (const std::string& former : record->formerIds)
                state.byFormerId.insert(former, record->id.text());
        }
    }
}

const std::string& RecordMerger::idFor(RecordKind kind, const std::string& sourceId, const SourcePlace& place)
{
    KindState& state = stateOf(kind);
    const auto [entry, isNew] = state.ids.try_emplace(sourceId);
    if (!isNew)
        return entry->second;

    const auto current = [&](const std::string& id) {
        if (const Record* record = existing(kind, id))
            return record->id.text();
        const std::string* renamed = state.byFormerId.find(id);
        return renamed ? *renamed : id;
    };
    const std::string wanted = withValidIdCharacters(sourceId);
    std::string id = current(wanted);
    bool isNumbered = false;
    for (; !state.takenIds.insert(id, true); isNumbered = true)
        id = current(wanted + '_' + std::to_string(1 + ++state.idSuffixes[wanted]));
    if (isNumbered)
        warn(renamedCode, kind, id, place, inQuotes(sourceId) + " would share its id with another, so it is numbered");
    return entry->second = id;
}

void RecordMerger::merge(IncomingRecord incoming)
{
    if (const Record* record = existing(incoming.kind, incoming.id))
        update(*record, incoming);
    else
        insert(std::move(incoming));
}

void RecordMerger::insert(IncomingRecord incoming)
{
    KindState& state = stateOf(incoming.kind);
    std::erase_if(incoming.fields, [](const Value::Member& field) { return field.value.isNull(); });
    Value content = std::move(incoming.fields);
    content["id"] = incoming.id;
    const std::string natural = content.find("asset_name") ? content["asset_name"].text() : assetNameFor(incoming.id);
    if (const std::string name = takeFreeName(state.takenAssetNames, state.assetNameSuffixes, natural);
        name != natural && !content.find("draft")) {
        content["asset_name"] = name;
        warn(renamedCode, incoming.kind, incoming.id, incoming.place,
             "another record is named " + inQuotes(natural) + " in Unreal, so this one is " + inQuotes(name));
    }
    m_plan.edits.emplace_back(InsertRecord{incoming.kind, std::move(content), fileFor(incoming)});
    ++state.tally.added;
}

void RecordMerger::update(const Record& record, const IncomingRecord& incoming)
{
    const FieldTable& table = recordTable(incoming.kind);
    const Value before = table.save(record);
    Value after = before;
    for (const auto& [key, value] : incoming.fields) {
        after.erase(key);
        if (!value.isNull())
            after[key] = value;
    }
    after = table.save(*makeRecord(incoming.kind, after));
    if (Value computed = after; m_calculator.recompute(incoming.kind, computed)) {
        computed = table.save(*makeRecord(incoming.kind, computed));
        if (std::exchange(after, computed) != computed)
            warn(
                "formula-kept", incoming.kind, incoming.id, incoming.place,
                "a number differs from the result of its formula, which stays; type over it in the editor to untie it");
    }
    ImportTally& tally = stateOf(incoming.kind).tally;
    ++(after == before ? tally.unchanged : tally.changed);
    if (after != before)
        m_plan.edits.emplace_back(SetField{{incoming.kind, record.id}, {}, std::move(after)});
}

void RecordMerger::setSetting(std::string_view key, const Value& value)
{
    const Value settings = toValue(m_index.project().head.settings);
    if (const Value* present = settings.find(key); present ? *present != value : !value.isNull())
        m_plan.edits.emplace_back(
            SetField{{}, FieldPath("settings") / key, value.isNull() ? std::nullopt : std::optional(value)});
}

void RecordMerger::addToSetting(std::string_view key, std::span<const std::string> names)
{
    Value::List list = toValue(m_index.project().head.settings)[key].list();
    for (const std::string& name : names) {
        if (std::ranges::none_of(list, [&](const Value& present) { return equalIgnoringCase(present.text(), name); }))
            list.emplace_back(name);
    }
    setSetting(key, std::move(list));
}

std::string RecordMerger::fileFor(const IncomingRecord& incoming)
{
    if (m_options.layout == FileLayout::ProjectFile)
        return {};
    constexpr qsizetype longestFileName = 60;
    const QString category = QString::fromStdString(assetNameFor(incoming.category)).left(longestFileName).toLower();
    const std::string list(listKey(incoming.kind));
    return *m_newFiles.insert(list + (category.isEmpty() ? "" : '/' + category.toStdString()) + ".json").first;
}

void RecordMerger::warn(std::string_view code, RecordKind kind, const std::string& id, const SourcePlace& place,
                        const std::string& cause)
{
    std::string message = std::string(kindName(kind)) + " " + inQuotes(id) + ": " + cause + ".";
    message.front() += 'A' - 'a';
    m_plan.diagnostics.push_back(
        {code, Severity::Warning, {kind, RecordId(id)}, {}, std::move(message), place.file, place.line});
}

ImportPlan RecordMerger::finish()
{
    // Files are named one by one, since a glob might take in others that happen to lie there.
    const std::vector<std::string>& globs = m_index.project().head.include;
    Value::List include(globs.begin(), globs.end());
    for (const std::string& file : m_newFiles) {
        if (std::ranges::none_of(globs, [&](const std::string& glob) { return storage::includeMatches(glob, file); }))
            include.emplace_back(file);
    }
    if (include.size() > globs.size())
        m_plan.edits.emplace_back(SetField{{}, "include", std::move(include)});
    for (const KindState& state : m_kinds) {
        if (state.tally.added + state.tally.changed + state.tally.unchanged > 0)
            m_plan.tallies.push_back(state.tally);
    }
    return std::move(m_plan);
}

} // namespace craftwright::importers
