#include "app/editor/document/relations.h"

#include "engine/rules/actions/station_tiers.h"

namespace craftwright::editor {
namespace {

template <class T, class Test>
Relation relation(const char* heading, const Document& document, const Test& isRelated)
{
    Relation found{heading};
    for (const T& record : document.project().all<T>()) {
        if (isRelated(record))
            found.records.push_back({T::kind, record.id});
    }
    return found;
}

template <class Id>
bool lists(const std::vector<Id>& ids, const RecordId& id)
{
    return std::ranges::find(ids, Id(id)) != ids.end();
}

bool takes(const Ingredient& line, const ItemId& item, std::span<const Tag> tags)
{
    return line.item == item || (!line.tags.empty() && hasAllTags(tags, line.tags)) ||
           std::ranges::any_of(line.anyOf,
                               [&](const Ingredient& alternative) { return takes(alternative, item, tags); });
}

bool isCraftedAt(const Recipe& recipe, const Station& station)
{
    return !recipe.stationTags.empty() && rules::lowestTierWith(station, recipe.stationTags);
}

std::vector<Relation> itemRelations(const Document& document, const Item& item)
{
    const std::vector<Tag> tags = document.tagsOf(item);
    const ItemId id = item.id;
    const auto makes = [&](const std::vector<Output>& outputs) {
        return std::ranges::find(outputs, id, &Output::item) != outputs.end();
    };
    const auto isNeededBy = [&](const Recipe& recipe) {
        return std::ranges::any_of(recipe.ingredients, [&](const Ingredient& line) { return takes(line, id, tags); });
    };
    const auto isPaidFor = [&](const Station& station) {
        return station.buildCost.find(id) ||
               std::ranges::any_of(station.upgrades, [&](const Upgrade& tier) { return tier.cost.find(id); });
    };
    return {relation<Recipe>(
                "Made by", document,
                [&](const Recipe& r) { return makes(r.outputs) || (r.check && makes(r.check->failureOutputs)); }),
            relation<Recipe>("Used in", document, isNeededBy),
            relation<Station>("Builds or upgrades", document, isPaidFor),
            relation<Item>("Parent of", document, [&](const Item& child) { return lists(child.parents, item.id); })};
}

std::vector<Relation> recipeRelations(const Document& document, const Recipe& recipe)
{
    const auto isNeeded = [&](const Item& item) {
        return !item.abstract &&
               std::ranges::any_of(recipe.ingredients, [&, tags = document.tagsOf(item)](const Ingredient& line) {
                   return takes(line, item.id, tags);
               });
    };
    const auto isMade = [&](const Item& item) {
        return std::ranges::find(recipe.outputs, ItemId(item.id), &Output::item) != recipe.outputs.end();
    };
    return {relation<Item>("Takes", document, isNeeded), relation<Item>("Makes", document, isMade),
            relation<Station>("Crafted at", document, [&](const Station& s) { return isCraftedAt(recipe, s); }),
            relation<Book>("In books", document, [&](const Book& book) { return lists(book.recipes, recipe.id); })};
}

bool asksFor(const std::vector<Condition>& conditions, const Area& area)
{
    return std::ranges::any_of(conditions, [&](const Condition& condition) {
        return (condition.type == ConditionType::InArea && hasTag(area.tags, condition.tag)) ||
               asksFor(condition.of, area);
    });
}

std::vector<Relation> areaRelations(const Document& document, const Area& area)
{
    return {relation<Item>("Gathered here", document,
                           [&](const Item& item) { return item.gather && hasTag(area.tags, item.gather->area); }),
            relation<Recipe>("Recipes that ask for it", document,
                             [&](const Recipe& recipe) { return asksFor(recipe.conditions, area); }),
            relation<Book>("Books that ask for it", document,
                           [&](const Book& book) { return asksFor(book.unlockWhen, area); })};
}

} // namespace

std::vector<Relation> relationsOf(const Document& document, const RecordRef& record)
{
    const Record* found = document.project().find(record);
    std::vector<Relation> relations;
    if (found && record.kind == RecordKind::Item)
        relations = itemRelations(document, static_cast<const Item&>(*found));
    else if (found && record.kind == RecordKind::Recipe)
        relations = recipeRelations(document, static_cast<const Recipe&>(*found));
    else if (found && record.kind == RecordKind::Area)
        relations = areaRelations(document, static_cast<const Area&>(*found));
    else if (found && record.kind == RecordKind::Station)
        relations = {relation<Recipe>("Crafts", document, [&](const Recipe& recipe) {
            return isCraftedAt(recipe, static_cast<const Station&>(*found));
        })};
    std::erase_if(relations, [](const Relation& entry) { return entry.records.empty(); });
    return relations;
}

std::vector<Reference> referencesTo(const Project& project, const std::vector<RecordRef>& records)
{
    const RecordKind goingKind = records.front().kind;
    const RecordIndex index(project);
    NameMap<bool> going;
    Project scenarios;
    scenarios.editRecords(RecordKind::Scenario) = project.records(RecordKind::Scenario);
    std::vector<Reference> references;
    for (const RecordRef& record : records) {
        // References mean the first holder of an id. Only scenarios also name records inside metrics and paths.
        if (record.occurrence == 0 && going.insert(record.id.text(), true))
            std::ranges::move(findReferences(scenarios, referentOf(record)), std::back_inserter(references));
    }
    const auto search = [&](const RecordRef& from, const Value& content) {
        walk(content, project.schema.type(from.kind),
             [&](const FieldPath& path, const Place& place, const Value& value) {
                 if (place.type->role == referenceRole(goingKind) && going.find(value.text()))
                     references.push_back({from, path});
                 for (const Value::Member& entry : value.map()) {
                     if (place.type->key && place.type->key->role == referenceRole(goingKind) && going.find(entry.key))
                         references.push_back({from, path / entry.key});
                 }
                 return true;
             });
    };
    search({}, toValue(project.head));
    for (const RecordKind kind : listedKinds) {
        for (std::size_t i = 0; kind != RecordKind::Scenario && i < project.records(kind).size(); ++i)
            search(index.refAt(kind, i), recordTable(kind).save(*project.records(kind)[i]));
    }
    std::erase_if(references,
                  [&](const Reference& r) { return r.from.kind == goingKind && going.find(r.from.id.text()); });
    std::ranges::stable_sort(references, {}, [](const Reference& reference) { return reference.from.kind; });
    return references;
}

} // namespace craftwright::editor
