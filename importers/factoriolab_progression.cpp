#include "importers/factoriolab_progression.h"

namespace craftwright::importers::factoriolab {
namespace {

constexpr std::string_view firstBookId = "starting-recipes";

bool burns(const SourceItem& machine, const SourceItem& fuel)
{
    return machine.usage > 0 && fuel.fuelValue > 0 &&
           (machine.burnedItem.empty() ? machine.burnedCategories.contains(fuel.fuelCategory)
                                       : machine.burnedItem == fuel.id);
}

std::string nameOfFuelTag(const SourceItem& machine)
{
    const std::vector<std::string> categories(machine.burnedCategories.begin(), machine.burnedCategories.end());
    return "Fuel." + tagPart(machine.burnedItem.empty() ? join(categories, "+") : "only " + machine.burnedItem);
}

} // namespace

Progression::Progression(DataSet& data, RecordMerger& merger) : m_data(data), m_merger(merger)
{
    for (const auto& [id, recipe] : data.recipes) {
        for (const auto& [item, count] : recipe.out)
            m_made.insert(item);
    }
    adoptResearch();
    findGathered();
    std::set<std::string> seen;
    for (const auto& [id, machine] : data.items) {
        if (machine.usage <= 0 || !seen.insert(nameOfFuelTag(machine)).second)
            continue;
        for (const auto& [fuelId, fuel] : data.items) {
            if (burns(machine, fuel))
                m_fuelTagsByItem[fuelId].insert(nameOfFuelTag(machine));
        }
    }
}

void Progression::adoptResearch()
{
    for (auto [id, recipe] : m_data.research) {
        for (const auto& [item, count] : std::exchange(recipe.out, {})) {
            if (technology(item))
                recipe.teaches.push_back(*m_researched.insert(item).first);
            else
                recipe.out.emplace_back(item, count);
        }
        const double units = recipe.units > 0 ? *recipe.units : 1;
        m_uncounted += recipe.units > 0 ? 0 : 1;
        recipe.time *= units;
        for (auto& [item, count] : recipe.in)
            count *= units;
        m_data.recipes.try_emplace(id, std::move(recipe));
    }
}

void Progression::findGathered()
{
    for (const auto& [id, recipe] : m_data.recipes) {
        for (const auto& [item, count] : recipe.out) {
            const auto found = m_data.items.find(item);
            if (recipe.extracts && recipe.in.empty() && found != m_data.items.end() && found->second.isSolid())
                m_gathered.try_emplace(item).first->second.seconds = {recipe.time / count};
        }
    }
    if (m_data.items.contains("wood") && !m_gathered.contains("wood"))
        m_gathered["wood"].seconds = {1};
}

const SourceItem* Progression::technology(const std::string& id) const
{
    const auto found = m_data.items.find(id);
    return found != m_data.items.end() && found->second.isTechnology ? &found->second : nullptr;
}

std::vector<std::string> Progression::tagsOf(const SourceItem& item) const
{
    const auto tags = m_fuelTagsByItem.find(item.id);
    return tags == m_fuelTagsByItem.end() ? std::vector<std::string>()
                                          : std::vector(tags->second.begin(), tags->second.end());
}

bool Progression::worksByHand(const SourceRecipe& recipe) const
{
    const auto isAssembler = [](const std::string& machine) {
        return foldCase(machine).find("assembl") != std::string::npos;
    };
    const auto isSolid = [this](const auto& line) { return m_data.items.at(line.first).isSolid(); };
    return recipe.teaches.empty() && std::ranges::any_of(recipe.producers, isAssembler) &&
           std::ranges::all_of(recipe.in, isSolid) && std::ranges::all_of(recipe.out, isSolid);
}

void Progression::extendItem(IncomingRecord& record, const SourceItem& item) const
{
    if (m_fuelTagsByItem.contains(item.id))
        record.fields.push_back({"fuel", item.fuelValue});
    if (isGathered(item.id))
        record.fields.push_back({"gather", toValue(m_gathered.at(item.id))});
}

Value::List Progression::prerequisitesOf(const SourceItem& technology)
{
    Value::List conditions;
    for (const std::string& earlier : technology.prerequisites) {
        if (this->technology(earlier))
            conditions.emplace_back(
                Value::Map{{"type", "knows"}, {"book", m_merger.idFor(RecordKind::Book, earlier, technology.place)}});
        else
            m_merger.warn(sourceFaultCode, RecordKind::Book, technology.id, technology.place,
                          "the file lacks its prerequisite " + inQuotes(earlier) + ", which is left out");
    }
    return conditions;
}

void Progression::extendRecipe(IncomingRecord& record, const SourceRecipe& recipe, const std::string& stationTag)
{
    Value::List books;
    Value::List conditions;
    for (const std::string& id : recipe.teaches) {
        books.emplace_back(m_merger.idFor(RecordKind::Book, id, recipe.place));
        std::ranges::move(prerequisitesOf(*technology(id)), std::back_inserter(conditions));
    }
    if (worksByHand(recipe)) {
        // Without station tags it would work in a furnace too.
        conditions.emplace_back(Value::Map{{"type", "tag_query"},
                                           {"not", true},
                                           {"on", "station"},
                                           {"none", Value::List{stationTag}},
                                           {"text", "Craft this by hand, or in a machine that suits it."}});
        ++m_handRecipes;
    }
    if (!books.empty())
        record.fields.push_back({"teaches", std::move(books)});
    if (!conditions.empty())
        record.fields.push_back({"conditions", std::move(conditions)});
}

std::string Progression::fuelTagOf(const SourceItem& machine) const
{
    const std::string tag = machine.usage > 0 ? nameOfFuelTag(machine) : "";
    return std::ranges::any_of(m_fuelTagsByItem, [&](const auto& fuel) { return fuel.second.contains(tag); }) ? tag
                                                                                                              : "";
}

void Progression::extendStation(IncomingRecord& record, const SourceItem& machine)
{
    constexpr double kilowattsInMegawatt = 1000;
    record.fields.push_back({"unattended", true});
    if (m_made.contains(machine.id))
        record.fields.push_back(
            {"build_cost", Value::Map{{m_merger.idFor(RecordKind::Item, machine.id, machine.place), 1}}});
    else
        ++m_freeMachines;
    if (const std::string tag = fuelTagOf(machine); !tag.empty())
        record.fields.push_back(
            {"burns", Value::Map{{"tags", Value::List{tag}}, {"rate", machine.usage / kilowattsInMegawatt}}});
}

void Progression::addBooks()
{
    std::map<std::string, std::set<std::string>> recipesByBook;
    std::set<std::string> unlocked;
    for (const auto& [id, item] : m_data.items) {
        for (const std::string& recipe : item.unlockedRecipes) {
            if (m_data.recipes.contains(recipe))
                recipesByBook[id].insert(*unlocked.insert(recipe).first);
        }
    }
    std::size_t unexplained = 0;
    for (const auto& [id, recipe] : m_data.recipes) {
        if (technology(recipe.unlockedBy)) {
            recipesByBook[recipe.unlockedBy].insert(id);
        } else if (!unlocked.contains(id)) {
            recipesByBook[std::string(firstBookId)].insert(id);
            unexplained += recipe.teaches.empty() && (recipe.isLocked || !recipe.unlockedBy.empty()) ? 1 : 0;
        }
    }
    const auto addBook = [&](const Entry& entry, Value::List unlockWhen) {
        Value::List recipes;
        for (const std::string& recipe : recipesByBook[entry.id]) {
            if (const SourceRecipe& source = m_data.recipes.at(recipe); !source.out.empty() || !source.teaches.empty())
                recipes.emplace_back(m_merger.idFor(RecordKind::Recipe, recipe, entry.place));
        }
        const std::string id = m_merger.idFor(RecordKind::Book, entry.id, entry.place);
        m_merger.merge({RecordKind::Book,
                        id,
                        {{"name", entry.name}, {"recipes", std::move(recipes)}, {"unlock_when", std::move(unlockWhen)}},
                        {},
                        entry.place});
        return id;
    };
    std::vector<std::string> defaults{addBook({std::string(firstBookId), "Starting recipes"}, {})};
    std::size_t triggered = 0;
    for (const auto& [id, item] : m_data.items) {
        const bool isTriggered = item.isTechnology && !m_researched.contains(id);
        triggered += isTriggered ? 1 : 0;
        const Value::List unlockWhen = isTriggered ? prerequisitesOf(item) : Value::List();
        if (const std::string book = item.isTechnology ? addBook(item, unlockWhen) : "";
            isTriggered && unlockWhen.empty())
            defaults.push_back(book);
    }
    m_merger.addToSetting("default_books", defaults);
    if (triggered > 0)
        m_merger.note("The source lacks what sets off " + counted(triggered, "technology", "technologies") +
                      " without research, so each comes with its prerequisites.");
    if (unexplained > 0)
        m_merger.note("The source lacks what unlocks " + counted(unexplained, "recipe", "recipes") +
                      ", so players know those from the start.");
}

void Progression::finish()
{
    m_merger.setSetting("craft_in_background", true);
    if (std::ranges::any_of(m_data.items, [](const auto& item) { return item.second.isTechnology; }))
        addBooks();
    else
        m_merger.note("The source has no technologies, so players know every recipe from the start.");
    if (m_uncounted > 0)
        m_merger.note("The source lacks the number of research units of " +
                      counted(m_uncounted, "technology", "technologies") +
                      ", so each takes one. Research is therefore far too quick until you scale it.");
    if (m_freeMachines > 0)
        m_merger.note("No recipe makes " + counted(m_freeMachines, "machine", "machines") +
                      ", which therefore cost nothing to build.");
    m_merger.note("The source lacks the speed of hands, so " + counted(m_gathered.size(), "item is", "items are") +
                  " gathered and " + counted(m_handRecipes, "assembler recipe", "assembler recipes") +
                  " without fluids crafted at speed 1. Electric machines need no power.");
}

} // namespace craftwright::importers::factoriolab
