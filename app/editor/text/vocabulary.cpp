#include "app/editor/text/vocabulary.h"

#include "engine/validation/tag_index.h"

namespace craftwright::editor {
namespace {

/// `Oak`, `Wood.Oak` and `Item.Wood.Oak` for the last of them.
std::vector<std::string_view> tagEndings(std::string_view tag)
{
    std::vector<std::string_view> endings;
    for (std::size_t start = tag.size(); start-- > 0;) {
        if (start == 0 || tag[start - 1] == '.')
            endings.push_back(tag.substr(start));
    }
    return endings;
}

Failure ambiguous(std::string_view typed, std::span<const std::string> meanings)
{
    constexpr std::size_t mostListed = 4;
    return {inQuotes(typed) + " could mean " + join(meanings.first(std::min(meanings.size(), mostListed)), " or ") +
            (meanings.size() > mostListed ? " or others" : "") + "; pick one from the list"};
}

} // namespace

std::vector<std::string_view> tagBranches(std::string_view tag)
{
    std::vector<std::string_view> branches;
    // A longer tag is an error, and all its branches together would be enormous.
    for (std::size_t end = 1; end <= std::min(tag.size(), validation::maxNameLength); ++end) {
        if (end == tag.size() || tag[end] == '.')
            branches.push_back(tag.substr(0, end));
    }
    return branches;
}

void Vocabulary::follow(Project project, const Change& change)
{
    const auto forgetNames = [this](RecordKind kind) { m_idsByName.at(static_cast<std::size_t>(kind)).reset(); };
    const auto productOf = [](const Record& recipe) {
        const std::vector<Output>& outputs = static_cast<const Recipe&>(recipe).outputs;
        return outputs.empty() ? ItemId() : outputs.front().item;
    };
    bool keepsIds = true;
    for (const auto& [kind, index, before, after] : change.records) {
        const bool keepsId = before && after && before->id.text() == after->id.text();
        keepsIds = keepsIds && keepsId;
        if (!keepsId || before->name != after->name ||
            (kind == RecordKind::Recipe && productOf(*before) != productOf(*after))) {
            forgetNames(kind);
            // A recipe may be called after an item.
            forgetNames(kind == RecordKind::Item ? RecordKind::Recipe : kind);
        }
        if (kind == RecordKind::Item)
            m_itemTags.reset();
    }
    if (keepsIds)
        m_index.follow(std::move(project));
    else
        m_index = RecordIndex(std::move(project));
}

std::string Vocabulary::label(RecordKind kind, std::string_view id) const
{
    const Record* record = m_index.find(kind, id);
    if (!record)
        return std::string(id);
    std::string name = listableName(kind, id);
    const Record* holderOfId = m_index.find(kind, name);
    const bool readsBack = holderOfId ? holderOfId == record : idsByName(kind).find(name)->size() == 1;
    return readsBack ? name : name + " (" + record->id.text() + ")";
}

Result<std::string> Vocabulary::idOf(RecordKind kind, std::string_view typed) const
{
    typed = trimmed(typed);
    if (const Record* record = m_index.find(kind, typed))
        return record->id.text();
    const auto* named = idsByName(kind).find(typed);
    if (named && named->size() == 1)
        return named->front();
    if (const auto open = typed.rfind('('); open != std::string_view::npos && typed.ends_with(')')) {
        const Record* record = m_index.find(kind, typed.substr(open + 1, typed.size() - open - 2));
        if (record && equalIgnoringCase(label(kind, record->id.text()), typed))
            return record->id.text();
    }
    if (named)
        return ambiguous(typed, *named);
    if (!isValidId(typed))
        return Failure{"there is no " + std::string(kindName(kind)) + " " + inQuotes(typed)};
    return std::string(typed);
}

std::string Vocabulary::shortItemTag(std::string_view tag) const
{
    for (const std::string_view ending : tagEndings(tag)) {
        const auto* tags = itemTagTable().byEnding.find(ending);
        if (tags && tags->size() == 1 && equalIgnoringCase(tags->front(), tag))
            return std::string(ending);
    }
    return std::string(tag);
}

Result<std::string> Vocabulary::itemTagOf(std::string_view typed) const
{
    typed = trimmed(typed);
    if (!isValidTag(typed))
        return Failure{inQuotes(typed) + " is not a tag; write one like Item.Wood"};
    const auto* tags = itemTagTable().byEnding.find(typed);
    if (!tags)
        return std::string(typed);
    const auto whole = std::ranges::find_if(*tags, [&](const auto& tag) { return equalIgnoringCase(tag, typed); });
    if (whole == tags->end() && tags->size() > 1)
        return ambiguous(typed, *tags);
    return whole == tags->end() ? tags->front() : *whole;
}

const std::vector<std::string>& Vocabulary::itemTags() const
{
    return itemTagTable().all;
}

std::string Vocabulary::listableName(RecordKind kind, std::string_view id) const
{
    std::string name = m_index.displayName(kind, id);
    std::erase(name, ',');
    return std::string(trimmed(name).empty() ? id : trimmed(name));
}

const Vocabulary::Meanings& Vocabulary::idsByName(RecordKind kind) const
{
    auto& table = m_idsByName.at(static_cast<std::size_t>(kind));
    if (!table) {
        table.emplace();
        for (const RecordPtr& record : m_index.project().records(kind)) {
            if (m_index.find(kind, record->id.text()) == record.get())
                (*table)[listableName(kind, record->id.text())].push_back(record->id.text());
        }
    }
    return *table;
}

const Vocabulary::ItemTags& Vocabulary::itemTagTable() const
{
    if (m_itemTags)
        return *m_itemTags;
    ItemTags& table = m_itemTags.emplace();
    NameMap<bool> seen;
    for (const Item& item : m_index.project().all<Item>()) {
        for (const Tag& tag : item.tags) {
            for (const std::string_view branch : tagBranches(tag.text())) {
                if (seen.insert(branch, true))
                    table.all.emplace_back(branch);
            }
        }
    }
    std::ranges::sort(table.all, canonicallyBefore);
    for (const std::string& tag : table.all) {
        for (const std::string_view ending : tagEndings(tag))
            table.byEnding[ending].push_back(tag);
    }
    return table;
}

} // namespace craftwright::editor
