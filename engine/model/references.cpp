#include "engine/model/references.h"

#include "engine/model/metric.h"
#include "engine/model/value_path.h"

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
        bool isKey = false;
    };

    MentionFinder(const Referent& referent, std::string_view newName) : m_referent(referent), m_newName(newName) {}

    std::vector<Mention> search(const Value& content, RecordKind kind)
    {
        const Value* id = content.find("id");
        m_inOwnScenario = kind == RecordKind::Scenario && id && RecordId(id->text()) == m_referent.scenario;
        m_recordPath = std::string(kindName(kind)) + "(" + (id ? id->text() : "") + ").";
        std::vector<Mention> mentions;
        walk(content, recordType(kind), [&](const FieldPath& path, const Place& place, const Value& value) {
            if (auto text = value.isText() ? rewrite(value.text(), place.type->role) : std::nullopt)
                mentions.push_back({path, std::move(*text)});
            if (place.type->shape != Shape::Map)
                return true;
            for (const Value::Member& entry : value.map()) {
                auto key = path == "formulas" ? rewriteInnerPath(entry.key) : rewrite(entry.key, place.type->key->role);
                if (key)
                    mentions.push_back({path / entry.key, std::move(*key), true});
                if (auto text = rewriteOverride(place, entry))
                    mentions.push_back({path / entry.key, std::move(*text)});
            }
            return true;
        });
        return mentions;
    }

private:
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
        return names(text, role, m_inOwnScenario) ? std::optional(m_newName) : std::nullopt;
    }

    std::optional<std::string> rewriteMetric(const std::string& text) const
    {
        auto metric = parseMetric(text);
        bool found = false;
        for (std::size_t i = 0; metric && i < metric->arguments.size(); ++i) {
            if (names(metric->arguments[i], metricInfo(metric->kind).arguments[i], m_inOwnScenario)) {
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
        const auto arguments = outlinePath(path).arguments;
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

    /// The value of a what-if is a reference if the field that its path leads to is one.
    std::optional<std::string> rewriteOverride(const Place& map, const Value::Member& entry) const
    {
        if (map.type->key->role != TextRole::Path)
            return std::nullopt;
        const PathOutline outline = outlinePath(entry.key);
        const bool found = outline.type && names(entry.value.text(), outline.type->role,
                                                 leadsIntoOwnScenario(entry.key, outline.arguments));
        return found ? std::optional(m_newName) : std::nullopt;
    }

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

} // namespace

Referent referentOf(const RecordRef& record)
{
    return {referenceRole(record.kind), record.id.text()};
}

std::vector<Reference> findReferences(const Project& project, const Referent& referent)
{
    std::vector<Reference> references;
    MentionFinder finder(referent, referent.name);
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

bool rewriteReferences(Value& content, RecordKind kind, const Referent& referent, std::string_view newName)
{
    auto mentions = MentionFinder(referent, newName).search(content, kind);
    // Last first: a changed key would hide the mentions below it.
    for (std::size_t i = mentions.size(); i-- > 0;) {
        auto& mention = mentions[i];
        if (!mention.isKey) {
            editAt(content, mention.field) = std::move(mention.rewritten);
            continue;
        }
        Value::Map& map = editAt(content, mention.field.parent()).editMap();
        const auto* key = std::get_if<std::string>(&mention.field.steps.back());
        std::ranges::find(map, *key, &Value::Member::key)->key = std::move(mention.rewritten);
    }
    return !mentions.empty();
}

} // namespace craftwright
