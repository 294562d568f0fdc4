#include "exporters/pulse_assets.h"

#include "engine/model/base/asset_name.h"
#include "engine/unreal/shipped.h"
#include "engine/unreal/tag_file.h"
#include "engine/unreal/text_syntax.h"
#include "engine/validation/codes.h"
#include "engine/validation/validate.h"

namespace craftwright::exporters {
namespace {

/// The first reason for each recipe, whatever the project's runtime and the warnings that it accepts.
NameMap<std::string> recipesBeyondPulse(Project project)
{
    project.head.settings.runtime = Runtime::Pulse;
    project.editRecords(RecordKind::Scenario).clear();
    for (RecordPtr& record : project.editRecords(RecordKind::Recipe)) {
        if (record->allow.empty())
            continue;
        auto strict = std::make_shared<Recipe>(static_cast<const Recipe&>(*record));
        strict->allow.clear();
        record = std::move(strict);
    }
    NameMap<std::string> reasons;
    for (const Diagnostic& finding : validation::validate(project)) {
        if (finding.code == validation::codes::runtimeUnsupported && finding.record.kind == RecordKind::Recipe)
            reasons.insert(finding.record.id.text(), finding.message);
    }
    return reasons;
}

Value assetEntry(const Record& record)
{
    return Value::Map{{"name", assetNameOf(record)}, {"path", record.assetPath}};
}

std::string tagText(const Tag& tag)
{
    return "(TagName=" + unreal::quotedText(tag.empty() ? "None" : tag.text()) + ')';
}

std::string containerText(const std::vector<Tag>& tags)
{
    Value::List names;
    for (const Tag& tag : tags)
        names.emplace_back(tag.text());
    return unreal::tagContainerText(names);
}

Value recipeEntry(const Recipe& recipe, const RecordIndex& index)
{
    const auto item = [&](const ItemId& id) { return id.empty() ? Value() : assetEntry(*index.find<Item>(id.text())); };
    const auto flag = [](bool isSet) { return isSet ? "True" : "False"; };
    Value::List ingredients;
    for (const Ingredient& line : recipe.ingredients)
        ingredients.emplace_back(Value::Map{{"Item", item(line.item)},
                                            {"ItemTags", containerText(line.tags)},
                                            {"Count", unreal::numberText(line.count.value)},
                                            {"bIsTool", flag(line.tool)}});
    Value::List outputs;
    for (const Output& line : recipe.outputs)
        outputs.emplace_back(Value::Map{{"Item", item(line.item)},
                                        {"Count", unreal::numberText(line.count.value)},
                                        {"Chance", unreal::numberText(line.chance.value)},
                                        {"bRollRandomStats", flag(line.rollStats)}});
    Value entry = assetEntry(recipe);
    entry.editMap().insert(entry.map().end(), {{"text_key", unreal::textKeyOf(Recipe::kind, assetNameOf(recipe))},
                                               {"DisplayName", index.displayName(Recipe::kind, recipe.id.text())},
                                               {"Description", recipe.description},
                                               {"Icon", recipe.icon.value_or("")},
                                               {"Category", tagText(recipe.category)},
                                               {"SortOrder", recipe.sortOrder},
                                               {"Ingredients", std::move(ingredients)},
                                               {"Outputs", std::move(outputs)},
                                               {"Duration", recipe.duration.value},
                                               {"RequiredStationTags", containerText(recipe.stationTags)}});
    return entry;
}

} // namespace

Value pulseAssets(const Project& project, std::span<const unreal::DataTable> tables)
{
    Value::List tableEntries;
    for (const unreal::DataTable& table : tables) {
        const std::string name(unreal::tableName(table.kind));
        tableEntries.emplace_back(Value::Map{
            {"name", name}, {"row_struct", table.rowType->name.substr(1)}, {"file", "DataTables/" + name + ".json"}});
    }
    Value::Map tags;
    for (const Tag& tag : unreal::tagsInUse(project))
        tags.push_back({tag.text(), tagText(tag)});

    const RecordIndex index(project);
    const NameMap<std::string> beyond = recipesBeyondPulse(project);
    Value::List notes;
    Value::List recipes;
    for (const unreal::ShippedRecord& shipped : unreal::shippedRecords(index, RecordKind::Recipe)) {
        const auto& recipe = static_cast<const Recipe&>(*shipped.written);
        if (const std::string* reason = beyond.find(recipe.id.text())) {
            notes.emplace_back(*reason + " It is in the table only.");
            continue;
        }
        recipes.push_back(recipeEntry(recipe, index));
        if (!recipe.conditions.empty())
            notes.emplace_back("Recipe " + inQuotes(recipe.id.text()) +
                               " has conditions. Set them on its asset by hand; the script leaves them as they are.");
    }
    Value::List books;
    for (const unreal::ShippedRecord& shipped : unreal::shippedRecords(index, RecordKind::Book)) {
        Value::List& taught = books.emplace_back(assetEntry(*shipped.written))["recipes"].editList();
        for (const RecipeId& recipe : static_cast<const Book&>(*shipped.written).recipes) {
            if (!beyond.find(recipe.text()))
                taught.emplace_back(assetNameOf(*index.find<Recipe>(recipe.text())));
        }
    }
    return Value::Map{{"tables", std::move(tableEntries)},
                      {"tags", std::move(tags)},
                      {"recipes", std::move(recipes)},
                      {"books", std::move(books)},
                      {"notes", std::move(notes)}};
}

} // namespace craftwright::exporters
