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

template <class Line>
bool gives(const std::vector<Line>& lines, const ItemId& item)
{
    return std::ranges::count(lines, item, &Line::item) > 0;
}

template <class Line>
bool rolls(const std::vector<Line>& lines, const LootTableId& table)
{
    return std::ranges::count(lines, table, &Line::lootTable) > 0;
}

std::vector<Relation> itemRelations(const Document& document, const Item& item)
{
    const std::vector<Tag> tags = document.tagsOf(item);
    const ItemId id = item.id;
    const auto isNeededBy = [&](const auto& record) {
        return std::ranges::any_of(record.ingredients, [&](const Ingredient& line) { return takes(line, id, tags); });
    };
    const auto isPaidFor = [&](const Station& station) {
        return station.buildCost.find(id) ||
               std::ranges::any_of(station.upgrades, [&](const Upgrade& tier) { return tier.cost.find(id); });
    };
    return {relation<Recipe>("Made by", document,
                             [&](const Recipe& r) {
                                 return gives(r.outputs, id) || (r.check && gives(r.check->failureOutputs, id));
                             }),
            relation<HarvestSource>("Harvested from", document,
                                    [&](const HarvestSource& source) { return gives(source.outputs, id); }),
            relation<LootTable>("In loot tables", document,
                                [&](const LootTable& table) { return gives(table.entries, id); }),
            relation<Item>("Left by", document,
                           [&](const Item& other) {
                               return other.breaksInto == id || (other.spoils && other.spoils->into == id);
                           }),
            relation<Vendor>("Traded by", document,
                             [&](const Vendor& vendor) { return vendor.currency == id || gives(vendor.offers, id); }),
            relation<Recipe>("Used in", document, isNeededBy),
            relation<HarvestSource>("Needed to harvest", document, isNeededBy),
            relation<Station>("Builds or upgrades", document, isPaidFor),
            relation<Item>("Parent of", document, [&](const Item& child) { return lists(child.parents, item.id); })};
}

/// The items that fill its lines, and what it gives.
template <class Work>
std::vector<Relation> lineRelations(const Document& document, const Work& work, const char* givingHeading)
{
    const auto isNeeded = [&](const Item& item) {
        return !item.abstract &&
               std::ranges::any_of(work.ingredients, [&, tags = document.tagsOf(item)](const Ingredient& line) {
                   return takes(line, item.id, tags);
               });
    };
    return {
        relation<Item>("Takes", document, isNeeded),
        relation<Item>(givingHeading, document, [&](const Item& item) { return gives(work.outputs, item.id); }),
        relation<LootTable>("Rolls", document, [&](const LootTable& table) { return rolls(work.outputs, table.id); })};
}

std::vector<Relation> tableRelations(const Document& document, const LootTable& table)
{
    const auto isRolledBy = [&](const auto& work) { return rolls(work.outputs, table.id); };
    return {relation<Item>("Gives", document, [&](const Item& item) { return gives(table.entries, item.id); }),
            relation<HarvestSource>("Rolled by sources", document, isRolledBy),
            relation<Recipe>("Rolled by recipes", document, isRolledBy),
            relation<LootTable>("Within", document,
                                [&](const LootTable& other) { return rolls(other.entries, table.id); })};
}

std::vector<Relation> recipeRelations(const Document& document, const Recipe& recipe)
{
    std::vector<Relation> relations = lineRelations(document, recipe, "Makes");
    relations.push_back(
        relation<Station>("Crafted at", document, [&](const Station& s) { return isCraftedAt(recipe, s); }));
    relations.push_back(
        relation<Book>("In books", document, [&](const Book& book) { return lists(book.recipes, recipe.id); }));
    relations.push_back(
        relation<Book>("Teaches", document, [&](const Book& book) { return lists(recipe.teaches, book.id); }));
    return relations;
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
            relation<HarvestSource>("Harvested here", document,
                                    [&](const HarvestSource& source) { return hasTag(area.tags, source.area); }),
            relation<Vendor>("Vendors here", document,
                             [&](const Vendor& vendor) { return hasTag(area.tags, vendor.area); }),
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
    else if (found && record.kind == RecordKind::Source)
        relations = lineRelations(document, static_cast<const HarvestSource&>(*found), "Yields");
    else if (found && record.kind == RecordKind::LootTable)
        relations = tableRelations(document, static_cast<const LootTable&>(*found));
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
