#include "app/editor/text/suggestions.h"

#include "app/charts/wording.h"
#include "app/editor/text/arithmetic.h"
#include "app/editor/text/field_text.h"
#include "app/editor/text/terms.h"
#include "app/editor/text/typed_lines.h"
#include "app/editor/text/value_text.h"
#include "app/editor/text/vocabulary.h"
#include "engine/model/fields/expression.h"
#include "engine/model/fields/value_path.h"
#include "engine/model/scenarios/metric.h"

namespace craftwright::editor {
namespace {

constexpr std::size_t mostSuggestions = 300;

/// Keeps the candidates that match the text being completed, and ranks them.
class Shortlist {
public:
    /// The text from `start` on is to be replaced.
    Shortlist(std::string_view typed, std::size_t start)
    {
        start = std::min(typed.find_first_not_of(' ', start), typed.size());
        m_kept = typed.substr(0, start);
        m_query = foldCase(trimmed(typed.substr(start)));
    }

    void offer(Suggestion candidate)
    {
        const std::string label = foldCase(candidate.label);
        const std::string text = foldCase(candidate.text);
        const auto holds = [&](std::string_view word) {
            return label.find(word) != std::string::npos || text.find(word) != std::string::npos;
        };
        if (!std::ranges::all_of(split(m_query, ' '), holds))
            return;
        auto& rank = m_ranks[label == m_query ? 0 : label.starts_with(m_query) ? 1 : 2];
        candidate.text.insert(0, m_kept);
        if (rank.size() < mostSuggestions)
            rank.push_back(std::move(candidate));
    }

    std::vector<Suggestion> best() const
    {
        std::vector<Suggestion> all;
        for (const auto& rank : m_ranks)
            all.insert(all.end(), rank.begin(), rank.end());
        all.resize(std::min(all.size(), mostSuggestions));
        return all;
    }

private:
    std::string m_kept;
    std::string m_query;
    std::array<std::vector<Suggestion>, 3> m_ranks;
};

/// One thing that can be named: how people know it, and how metrics and paths spell it.
struct Named {
    std::string label;
    std::string id;
    std::optional<RecordRef> record;
};

std::vector<Named> namesIn(TextRole role, const Field* field, const SuggestionScope& scope)
{
    std::vector<Named> names;
    if (const auto kind = referredKind(role)) {
        for (const RecordPtr& record : scope.vocabulary.index().project().records(*kind))
            names.push_back(
                {scope.vocabulary.label(*kind, record->id.text()), record->id.text(), RecordRef{*kind, record->id}});
        std::ranges::sort(names, canonicallyBefore, &Named::label);
        return names;
    }
    const bool namesOwner = role == TextRole::Owner && scope.scenario;
    for (const std::string& name :
         namesOwner ? ownerIds(*scope.scenario, field ? field->ownerKind : std::nullopt) : scope.terms.of(role, field))
        names.push_back({name, name});
    return names;
}

/// The position after the last of these characters, or 0.
std::size_t after(std::string_view text, std::string_view characters)
{
    return text.find_last_of(characters) + 1;
}

std::vector<Suggestion> suggestMetrics(std::string_view typed, const SuggestionScope& scope)
{
    Shortlist list(typed, after(typed, "(,"));
    const std::size_t open = typed.find('(');
    const auto argument = static_cast<std::size_t>(std::ranges::count(typed, ','));
    for (const MetricInfo& info : allMetrics()) {
        if (open == std::string_view::npos) {
            list.offer({std::string(info.label) + "…", std::string(info.key) + "(", true});
        } else if (equalIgnoringCase(trimmed(typed.substr(0, open)), info.key) && argument < info.arguments.size()) {
            const bool isLast = argument + 1 == info.arguments.size();
            for (const Named& name : namesIn(info.arguments[argument], nullptr, scope))
                list.offer({name.label, name.id + (isLast ? ")" : ","), !isLast});
        }
    }
    return list.best();
}

/// The single values of a record that a what-if may change, those at their default included.
std::vector<FieldPath> valuePlaces(const Value& content, const Type& root)
{
    std::vector<FieldPath> places;
    const auto isSingle = [](const Type& type) {
        return type.shape != Shape::Struct && type.shape != Shape::List && type.shape != Shape::Map;
    };
    walk(content, root, [&](const FieldPath& path, const Place& place, const Value& value) {
        if (place.type->shape == Shape::Struct) {
            for (const Field& field : place.type->table().fields) {
                const bool isPlainText = field.type->shape == Shape::Text && !referredKind(field.type->role);
                if (isSingle(*field.type) && !isPlainText && !field.isEditorOnly &&
                    place.type->table().applies(field, value))
                    places.push_back(path / field.key);
            }
        } else if (place.type->shape == Shape::Map && !place.field->isEditorOnly) {
            for (const Value::Member& entry : value.map())
                places.push_back(path / entry.key);
        }
        return places.size() < mostSuggestions;
    });
    return places;
}

/// The numbers of the records whose names start like the text, as in "iron bloom dur".
void offerNamedValues(Shortlist& list, std::string_view typed, const RecordIndex& names)
{
    constexpr std::size_t mostRecords = 20;
    const std::string query = foldCase(trimmed(typed));
    std::size_t offered = 0;
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : names.project().records(kind)) {
            const std::string name = foldCase(names.displayName(kind, record->id.text()));
            if (query.empty() || !(name.starts_with(query) || query.starts_with(name)) || ++offered > mostRecords)
                continue;
            for (const FieldPath& place :
                 valuePlaces(recordTable(kind).save(*record), names.project().schema.type(kind))) {
                const std::string path = pathOf(names.project(), {kind, record->id}, place);
                if (holdsNumber(*placeAt(names.project().schema.type(kind), place)->type))
                    list.offer({charts::pathLabel(path, names), path});
            }
        }
    }
}

std::vector<Suggestion> suggestPaths(std::string_view typed, const SuggestionScope& scope)
{
    const Project& project = scope.vocabulary.index().project();
    const std::size_t open = typed.find('(');
    const std::size_t close = typed.find(')');
    const auto kind = std::ranges::find(listedKinds, foldCase(trimmed(typed.substr(0, open))), kindKey);
    RecordRef record;
    std::size_t start = 0;
    if (open != std::string_view::npos) {
        if (kind == listedKinds.end() || close < open)
            return {};
        if (close == std::string_view::npos) {
            Shortlist list(typed, open + 1);
            for (const Named& name : namesIn(referenceRole(*kind), nullptr, scope))
                list.offer({name.label, name.id + ").", true});
            return list.best();
        }
        record = {*kind, RecordId(trimmed(typed.substr(open + 1, close - open - 1)))};
        start = close + 1;
    }

    Shortlist list(typed, start);
    if (start == 0)
        offerNamedValues(list, typed, scope.vocabulary.index());
    for (const RecordKind offered : listedKinds) {
        if (start == 0)
            list.offer({std::string(kindKey(offered)) + "…", std::string(kindKey(offered)) + "(", true});
    }
    for (const FieldPath& place :
         valuePlaces(project.content(record).value_or(Value()), project.schema.type(record.kind))) {
        const std::string path = pathOf(project, record, place);
        const std::string rest = path.substr(start == 0 ? 0 : path.find(')') + 1);
        list.offer({rest.substr(rest.starts_with('.') ? 1 : 0), rest});
    }
    return list.best();
}

/// Completes the name at the end of some arithmetic.
std::vector<Suggestion> suggestParameters(std::string_view typed, const SuggestionScope& scope)
{
    const std::size_t start = after(typed, "=+-*/^(,;<> ");
    const std::string name = foldCase(typed.substr(start));
    if (!arithmeticIn(typed) || !isParameterName(name))
        return {};
    Shortlist list(typed, start);
    for (const auto& [parameter, value] : scope.vocabulary.index().project().head.settings.parameters) {
        if (foldCase(parameter).starts_with(name))
            list.offer({parameter, parameter});
    }
    return list.best();
}

/// Completes the name in the last of some lines such as "2 Iron, 1 any Wo".
std::vector<Suggestion> suggestCountedItems(const Type& line, std::string_view typed, const SuggestionScope& scope)
{
    if (line.table == &VendorOffer::table && after(typed, "(") > after(typed, ")"))
        return {};
    std::size_t start = after(typed, ",");
    const std::size_t alternative = foldCase(typed).rfind(" or ");
    if (alternative != std::string::npos && alternative >= start)
        start = alternative + 4;
    start = std::min(typed.find_first_not_of(' ', start), typed.size());
    const std::size_t countEnd = std::min(typed.find_first_not_of("0123456789.-", start), typed.size());
    if (countEnd > start && countEnd == typed.size())
        return {};

    Shortlist list(typed, countEnd > start && typed[countEnd] == ' ' ? countEnd : start);
    for (const Named& name : namesIn(TextRole::Item, nullptr, scope))
        list.offer({name.label, name.label, false, name.record});
    if (line.table == &Ingredient::table) {
        for (const std::string& tag : scope.vocabulary.itemTags()) {
            const std::string text = "any " + scope.vocabulary.shortItemTag(tag);
            list.offer({text, text});
        }
    }
    if (line.table == &Output::table || line.table == &LootEntry::table) {
        for (const Named& name : namesIn(TextRole::LootTable, nullptr, scope))
            list.offer({"roll of " + name.label, "roll of " + name.label});
    }
    if (line.table == &LootEntry::table)
        list.offer({"Nothing", "Nothing"});
    return list.best();
}

} // namespace

const Type& namedType(const Type& type)
{
    return type.key ? *type.key : type.innermost();
}

bool hasSuggestions(const Type& type)
{
    const Type& named = namedType(type);
    return isTypedLine(named) || holdsNumber(type) || type.shape == Shape::Choice ||
           (named.role != TextRole::Plain && named.role != TextRole::Id && named.role < TextRole::Asset);
}

std::vector<Suggestion> suggestionsFor(const Place& place, std::string_view typed, const SuggestionScope& scope)
{
    const Type& type = *place.type;
    const Type& named = namedType(type);
    if (holdsNumber(type) || (type.element && arithmeticIn(typed)))
        return suggestParameters(typed, scope);
    if (named.role == TextRole::Metric)
        return suggestMetrics(typed, scope);
    if (named.role == TextRole::Path)
        return suggestPaths(typed, scope);
    if (isTypedLine(named) || (type.key && named.role == TextRole::Item))
        return suggestCountedItems(named, typed, scope);

    Shortlist list(typed, type.element ? after(typed, ",") : 0);
    for (const Choice& choice : type.choices)
        list.offer({std::string(choice.label), std::string(choice.label)});
    for (const Named& name : namesIn(named.role, place.field, scope))
        list.offer({name.label, name.label + (type.key ? ": " : ""), type.key != nullptr, name.record});
    return list.best();
}

std::vector<std::string> ownerIds(const Scenario& scenario, std::optional<OwnerKind> kind)
{
    std::vector<std::string> ids;
    const auto add = [&](const auto& owners, OwnerKind theirKind) {
        for (const Owner& owner : owners) {
            if (kind.value_or(theirKind) == theirKind)
                ids.push_back(owner.id.text());
        }
    };
    add(scenario.crafters, OwnerKind::Crafter);
    add(scenario.placements, OwnerKind::Placement);
    add(scenario.storages, OwnerKind::Storage);
    return ids;
}

} // namespace craftwright::editor
