#include "engine/validation/facts.h"

#include "engine/rules/actions/station_tiers.h"

namespace craftwright::validation {

ProjectFacts::ProjectFacts(const Project& project) : index(project), inherited(rules::resolveItems(index))
{
    const auto items = project.all<Item>();
    for (std::size_t position = 0; position < items.size(); ++position) {
        if (!items[position].draft && !items[position].abstract)
            itemTags.add(position, inherited[position].tags);
    }
    const auto stations = project.all<Station>();
    for (std::size_t position = 0; position < stations.size(); ++position) {
        if (!stations[position].draft)
            stationTags.add(position, rules::traitsAt(stations[position], stations[position].upgrades.size()).tags);
    }
    const auto areas = project.all<Area>();
    for (std::size_t position = 0; position < areas.size(); ++position) {
        if (!areas[position].draft)
            areaTags.add(position, areas[position].tags);
    }
    for (const Book& book : project.all<Book>()) {
        if (book.draft)
            continue;
        hasBooks = true;
        for (const RecipeId& recipe : book.recipes)
            recipesInBooks.insert(recipe.text(), true);
    }
}

std::string ProjectFacts::nearestId(RecordKind kind, std::string_view misspelt)
{
    std::optional<Speller>& speller = m_spellers.at(static_cast<std::size_t>(kind));
    if (!speller) {
        speller.emplace();
        for (const RecordPtr& record : project().records(kind)) {
            speller->add(record->id.text());
            for (const std::string& former : record->formerIds)
                speller->addAlias(former, record->id.text());
        }
    }
    return speller->nearest(misspelt);
}

} // namespace craftwright::validation
