#include "engine/model/fields/references.h"

#include "engine/model/fields/value_path.h"
#include "engine/model/scenarios/metric.h"
#include "engine/model/scenarios/owners.h"

#include <ranges>

namespace craftwright {
namespace {

/// Looks for one referent in one record.
class MentionFinder {
public:
    /// A text, or the key of a map entry, as it reads with the new name.
    struct Mention {
        FieldPath field;
        std::string rewritten;
        /// For a key, the type of its map.
        const Type* map = nullptr;
    };

    MentionFinder(const Schema& schema, const Referent& referent, std::string_view newName)
        : m_schema(schema), m_referent(referent), m_newName(newName)
    {
    }

    std::vector<Mention> search(const Value& content, RecordKind kind)
    {
        const Value* id = content.find("id");
        m_inOwnScenario = kind == RecordKind::Scenario && id && RecordId(id->text()) == m_referent.scenario;
        m_recordPath = std::string(kindKey(kind)) + "(" + (id ? id->text() : "") + ").";
        m_content = &content;
        std::vector<Mention> mentions;
        searchWithin({}, content, m_schema.type(kind), mentions);
        if (kind == RecordKind::Project)
            searchDefaults(content, mentions);
        return mentions;
    }

private:
    /// `root` is the place of the value within its record.
    void searchWithin(const FieldPath& root, const Value& whole, const Type& type, std::vector<Mention>& mentions)
    {
        const auto inRecord = [&](const FieldPath& path) {
            FieldPath joined = root;
            joined.steps.insert(joined.steps.end(), path.steps.begin(), path.steps.end());
            return joined;
        };
        walk(whole, type, [&](const FieldPath& path, const Place& place, const Value& value) {
            if (auto text = value.isText() ? rewrite(value.text(), place.type->role) : std::nullopt)
                mentions.push_back({inRecord(path), std::move(*text)});
            if (place.type->shape != Shape::Map)
                return true;
            for (const Value::Member& entry : value.map()) {
                auto key = path == "formulas" ? rewriteInnerPath(entry.key) : rewrite(entry.key, place.type->key->role);
                if (key)
                    mentions.push_back({inRecord(path / entry.key), std::move(*key), place.type});
                if (place.type->key->role == TextRole::Path)
                    searchOverride(inRecord(path / entry.key), entry, mentions);
            }
            return true;
        });
    }

    /// The default of a declared field has that field's type.
    void searchDefaults(const Value& head, std::vector<Mention>& mentions)
    {
        const FieldPath list = FieldPath("settings") / "fields";
        const Value* fields = valueAt(head, list);
        for (std::size_t index = 0; fields && index < fields->list().size(); ++index) {
            const auto declared = fromValue<DeclaredField>(fields->list()[index]);
            if (declared.type)
                searchWithin(list / index / "default", declared.defaultValue,
                             {.shape = Shape::Text, .role = roleOf(*declared.type)}, mentions);
        }
    }

    bool names(std::string_view name, TextRole role, bool inOwnScenario) const
    {
        return role == m_referent.role && equalIgnoringCase(name, m_referent.name) &&
               (role != TextRole::Owner || inOwnScenario);
    }

    std::optional<std::string> rewrite(const std::string& text, TextRole role) const
    {
        if (role == TextRole::Metric)
            return rewriteMetric(text);
        if (role == TextRole::Path)
            return rewritePath(text);
        if (role == TextRole::Tag && m_referent.role == role && tagMatches(Tag(text), Tag(m_referent.name)))
            return m_newName + text.substr(m_referent.name.size());
        return names(text, role, m_inOwnScenario) ? std::optional(m_newName) : std::nullopt;
    }

    TextRole roleOfGoal(std::string_view subject) const
    {
        const Value* crafters = m_content->find("crafters");
        for (const Value& crafter : crafters ? std::span(crafters->list()) : std::span<const Value>()) {
            const auto player = fromValue<Crafter>(crafter);
            for (const Goal& goal : player.goals) {
                if (equalIgnoringCase(goal.subject(), subject))
                    return goal.subjectRole();
            }
        }
        return TextRole::Item;
    }

    std::optional<std::string> rewriteMetric(const std::string& text) const
    {
        auto metric = parseMetric(text);
        bool found = false;
        for (std::size_t i = 0; metric && i < metric->arguments.size(); ++i) {
            const TextRole role = isOfGoal(metric->kind) && i > 0 ? roleOfGoal(metric->arguments[i])
                                                                  : metricInfo(metric->kind).arguments[i];
            if (names(metric->arguments[i], role, m_inOwnScenario)) {
                metric->arguments[i] = m_newName;
                found = true;
            }
        }
        return found ? std::optional(metric->toString()) : std::nullopt;
    }

    bool leadsIntoOwnScenario(std::string_view path, const std::vector<PathArgument>& arguments) const
    {
        return !arguments.empty() &&
               RecordId(path.substr(arguments[0].offset, arguments[0].length)) == m_referent.scenario;
    }

    std::optional<std::string> rewritePath(const std::string& path, std::size_t from = 0) const
    {
        const auto arguments = outlinePath(path, m_schema).arguments;
        const bool inOwnScenario = leadsIntoOwnScenario(path, arguments);
        std::optional<std::string> rewritten;
        for (const auto [offset, length, role] : arguments | std::views::reverse) {
            if (offset >= from && names(path.substr(offset, length), role, inOwnScenario))
                rewritten = rewritten.value_or(path).replace(offset, length, m_newName);
        }
        return rewritten;
    }

    /// A formula's key is a path that starts within its record.
    std::optional<std::string> rewriteInnerPath(const std::string& path) const
    {
        const auto rewritten = rewritePath(m_recordPath + path, m_recordPath.size());
        return rewritten ? std::optional(rewritten->substr(m_recordPath.size())) : std::nullopt;
    }

    /// The value of a what-if holds whatever references the field that its path leads to may hold.
    void searchOverride(const FieldPath& path, const Value::Member& entry, std::vector<Mention>& mentions)
    {
        const PathOutline outline = outlinePath(entry.key, m_schema);
        if (!outline.type)
            return;
        const bool wasInOwn = std::exchange(m_inOwnScenario, leadsIntoOwnScenario(entry.key, outline.arguments));
        searchWithin(path, entry.value, *outline.type, mentions);
        m_inOwnScenario = wasInOwn;
    }

    const Schema& m_schema;
    const Value* m_content = nullptr;
    const Referent& m_referent;
    std::string m_newName;
    std::string m_recordPath;
    bool m_inOwnScenario = false;
};

Value& editAt(Value& root, const FieldPath& path)
{
    Value* value = &root;
    for (const PathStep& step : path.steps) {
        const auto* index = std::get_if<std::size_t>(&step);
        value = index ? &value->editList()[*index] : &(*value)[*std::get_if<std::string>(&step)];
    }
    return *value;
}

/// A file with a key given twice cannot be opened. So where the new key is taken, counts add up and tags become one;
/// any other entry keeps its old key, for the validator to report.
void renameKey(Value& map, const Type& type, const std::string& key, const std::string& newKey)
{
    if (!map.find(newKey)) {
        std::ranges::find(map.editMap(), key, &Value::Member::key)->key = newKey;
        return;
    }
    if (key == newKey)
        return;
    const bool areCounts = type.element->unit == Unit::Items && map[key].isNumber() && map[newKey].isNumber();
    if (areCounts)
        map[newKey] = withoutNoise(map[newKey].number() + map[key].number());
    if (areCounts || type.key->role == TextRole::Tag)
        map.erase(key);
}

void dropRepeatedTags(Value::List& tags)
{
    NameMap<bool> seen;
    std::erase_if(tags, [&](const Value& tag) { return tag.isText() && !seen.insert(tag.text(), true); });
}

} // namespace

Referent referentOf(const RecordRef& record)
{
    return {referenceRole(record.kind), record.id.text()};
}

std::vector<Reference> findReferences(const Project& project, const Referent& referent)
{
    std::vector<Reference> references;
    MentionFinder finder(project.schema, referent, referent.name);
    for (auto& mention : finder.search(toValue(project.head), RecordKind::Project))
        references.push_back({{}, std::move(mention.field)});
    const RecordIndex index(project);
    for (const RecordKind kind : listedKinds) {
        for (std::size_t i = 0; i < project.records(kind).size(); ++i) {
            for (auto& mention : finder.search(recordTable(kind).save(*project.records(kind)[i]), kind))
                references.push_back({index.refAt(kind, i), std::move(mention.field)});
        }
    }
    return references;
}

void visitNamedRecords(const Value& content, const Type& type,
                       const std::function<void(const FieldPath&, const RecordRef&)>& visit)
{
    walk(content, type, [&](const FieldPath& path, const Place& place, const Value& value) {
        if (const auto kind = referredKind(place.type->role); kind && !value.text().empty())
            visit(path, {*kind, RecordId(value.text())});
        if (const auto kind = place.type->key ? referredKind(place.type->key->role) : std::nullopt) {
            for (const Value::Member& entry : value.map())
                visit(path, {*kind, RecordId(entry.key)});
        }
        return true;
    });
}

bool rewriteReferences(Value& content, RecordKind kind, const Referent& referent, std::string_view newName,
                       const Schema& schema)
{
    const auto mentions = MentionFinder(schema, referent, newName).search(content, kind);
    // Last first: a changed key would hide the mentions below it.
    for (const auto& [field, rewritten, map] : mentions | std::views::reverse) {
        if (map)
            renameKey(editAt(content, field.parent()), *map, *std::get_if<std::string>(&field.steps.back()), rewritten);
        else
            editAt(content, field) = rewritten;
    }
    for (const auto& mention : mentions) {
        if (referent.role == TextRole::Tag && std::holds_alternative<std::size_t>(mention.field.steps.back()))
            dropRepeatedTags(editAt(content, mention.field.parent()).editList());
    }
    return !mentions.empty();
}

} // namespace craftwright
