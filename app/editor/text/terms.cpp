#include "app/editor/text/terms.h"

#include "app/editor/text/vocabulary.h"
#include "engine/model/fields/field_path.h"

namespace craftwright::editor {

Terms::Terms(const Project& project)
{
    const auto note = [this](TextRole role, const Field* field, const std::string& name) {
        if (role == TextRole::Tag) {
            for (const std::string_view branch : tagBranches(name))
                m_names[{role, familyOf(field)}].emplace_back(branch);
        } else if (role == TextRole::Skill || role == TextRole::Quest || role == TextRole::Stat ||
                   role == TextRole::Socket) {
            m_names[{role, Family::Other}].push_back(name);
        }
    };
    const PlaceVisitor visit = [&](const FieldPath&, const Place& place, const Value& value) {
        if (!value.text().empty())
            note(place.type->role, place.field, value.text());
        if (place.type->shape == Shape::Map) {
            for (const Value::Member& entry : value.map())
                note(place.type->key->role, place.field, entry.key);
        }
        return true;
    };
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : project.records(kind))
            walk(recordTable(kind).save(*record), project.schema.type(kind), visit);
    }
    walk(toValue(project.head), project.schema.type(RecordKind::Project), visit);
    for (auto& [key, names] : m_names) {
        std::ranges::sort(names, canonicallyBefore);
        names.erase(std::ranges::unique(names, equalIgnoringCase).begin(), names.end());
    }
}

std::vector<std::string> Terms::of(TextRole role, const Field* field) const
{
    std::vector<std::string> found;
    NameMap<bool> seen;
    const auto add = [&](const std::vector<std::string>& names) {
        std::ranges::copy_if(names, std::back_inserter(found),
                             [&](const auto& name) { return seen.insert(name, true); });
    };
    if (const auto own = m_names.find({role, familyOf(field)}); own != m_names.end())
        add(own->second);
    for (const auto& [key, names] : m_names) {
        if (key.first == role)
            add(names);
    }
    return found;
}

Terms::Family Terms::familyOf(const Field* field)
{
    static const std::map<const Field*, Family> families{
        {Item::table().find("tags"), Family::Item},       {Ingredient::table().find("tags"), Family::Item},
        {Socket::table().find("tags"), Family::Item},     {Gather::table().find("tool"), Family::Item},
        {Station::table().find("tags"), Family::Station}, {Recipe::table().find("station_tags"), Family::Station},
        {Upgrade::table().find("tags"), Family::Station}, {Recipe::table().find("category"), Family::Category},
        {Area::table().find("tags"), Family::Area},       {Condition::table().find("tag"), Family::Area},
        {Gather::table().find("area"), Family::Area},     {HarvestSource::table().find("area"), Family::Area},
        {Vendor::table().find("area"), Family::Area},     {Burner::table().find("tags"), Family::Item}};
    const auto family = families.find(field);
    return family == families.end() ? Family::Other : family->second;
}

} // namespace craftwright::editor
