#include "engine/validation/record_check.h"

#include <cmath>

namespace craftwright::validation {

RecordCheck::RecordCheck(ProjectFacts& facts, RecordRef ref, const Record* record, Diagnostics& findings)
    : m_facts(facts), m_ref(std::move(ref)), m_record(record), m_findings(findings)
{
    if (m_ref.kind != RecordKind::Scenario)
        return;
    const auto addOwners = [this](const auto& owners, OwnerKind kind) {
        for (const Owner& owner : owners) {
            m_owners.insert(owner.id.text(), kind);
            m_ownerSpeller.add(owner.id.text());
        }
    };
    const auto& scenario = static_cast<const Scenario&>(*record);
    addOwners(scenario.storages, OwnerKind::Storage);
    addOwners(scenario.placements, OwnerKind::Placement);
    addOwners(scenario.crafters, OwnerKind::Crafter);
}

void RecordCheck::report(std::string_view code, const FieldPath& field, const std::string& cause,
                         std::string suggestion)
{
    if (m_unreadable.contains(field.steps))
        return;
    const bool isWarning =
        (m_record && m_record->draft) || std::ranges::find(codes::warnings, code) != codes::warnings.end();
    if (isWarning && m_record && std::ranges::find(m_record->allow, code) != m_record->allow.end())
        return;
    std::string message = placeName(m_ref, field) + ": " + cause + ".";
    if (!suggestion.empty())
        message += " Did you mean " + inQuotes(suggestion) + "?";
    m_findings.push_back({.code = code,
                          .severity = isWarning ? Severity::Warning : Severity::Error,
                          .record = m_ref,
                          .field = field,
                          .message = std::move(message),
                          .suggestion = std::move(suggestion),
                          .cause = cause});
}

void RecordCheck::markUnreadable(const FieldPath& field)
{
    for (FieldPath place = field; !place.empty(); place = place.parent())
        m_unreadable.insert(place.steps);
}

std::optional<std::size_t> RecordCheck::requireRecord(RecordKind kind, const std::string& id, const FieldPath& field)
{
    const auto position = m_facts.index.indexOf(kind, id);
    if (!position) {
        report(codes::unknownReference, field, "there is no " + std::string(kindName(kind)) + " " + inQuotes(id),
               m_facts.nearestId(kind, id));
    } else if (m_facts.project().records(kind)[*position]->draft && !(m_record && m_record->draft)) {
        report(codes::draftReference, field,
               "the " + std::string(kindName(kind)) + " " + inQuotes(id) + " is a draft, which only drafts may use");
    }
    return position;
}

std::optional<OwnerKind> RecordCheck::requireOwner(const std::string& id, const FieldPath& field)
{
    const auto kind = ownerKind(id);
    if (!kind) {
        report(codes::unknownReference, field, "the scenario has no crafter, placement or storage " + inQuotes(id),
               m_ownerSpeller.nearest(id));
    }
    return kind;
}

std::optional<OwnerKind> RecordCheck::ownerKind(const std::string& id) const
{
    const OwnerKind* kind = m_owners.find(id);
    return kind ? std::optional(*kind) : std::nullopt;
}

void RecordCheck::requireWhole(double count, std::size_t item, const FieldPath& field)
{
    if (count == std::floor(count) || m_facts.isDivisible(item))
        return;
    report(codes::fractionalCount, field,
           formatNumber(count) + " is not whole, and " + inQuotes(m_facts.project().all<Item>()[item].id.text()) +
               " is not divisible");
}

void RecordCheck::expectMatch(TagIndex& index, std::string_view what, std::span<const Tag> tags, const FieldPath& field)
{
    if (!tags.empty() && index.matching(tags).empty())
        report(codes::unmatchedTags, field, "no " + std::string(what) + " has " + tagsText(tags));
}

void RecordCheck::beyondPulse(const FieldPath& field, std::string_view feature)
{
    if (m_facts.project().head.settings.runtime == Runtime::Pulse)
        report(codes::runtimeUnsupported, field, "the Pulse runtime has no " + std::string(feature));
}

std::string placeName(const RecordRef& record, const FieldPath& field)
{
    std::vector<std::string> parts{std::string(kindName(record.kind))};
    parts.front().front() += 'A' - 'a';
    if (record.kind != RecordKind::Project)
        parts.front() += record.id.empty() ? " without an id" : " " + inQuotes(record.id.text());
    const Type* type = &recordType(record.kind);
    for (const PathStep& step : field.steps) {
        const auto* key = std::get_if<std::string>(&step);
        if (key && type->shape == Shape::Struct) {
            const Field* inner = type->table().find(*key);
            if (!inner)
                break;
            parts.push_back(*key);
            type = inner->type;
            continue;
        }
        if (!type->element)
            break;
        type = type->element;
        if (key) {
            parts.back() += " " + inQuotes(*key);
        } else if (type->shape == Shape::Struct) {
            const std::string entry(parts.back() == "any_of" ? "alternative" : type->table().name);
            parts.back() = entry + " " + std::to_string(std::get<std::size_t>(step) + 1);
        }
    }
    return join(parts, ", ");
}

std::string_view ownerKindName(OwnerKind kind)
{
    constexpr std::array<std::string_view, 3> names{"storage", "placement", "crafter"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string tagsText(std::span<const Tag> tags)
{
    std::vector<std::string> quoted;
    for (const Tag& tag : tags)
        quoted.push_back(inQuotes(tag.text()));
    return (tags.size() == 1 ? "the tag " : "all of the tags ") + join(quoted, ", ");
}

} // namespace craftwright::validation
