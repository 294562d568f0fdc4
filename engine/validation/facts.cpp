#include "engine/validation/facts.h"

#include "engine/rules/actions/station_tiers.h"

namespace craftwright::validation {

namespace {

/// Peels off the tables that name no unsettled one, from the inside out; then, of the rest, those that none names.
void measureLootTables(ProjectFacts& facts)
{
    const auto tables = facts.project().all<LootTable>();
    std::vector<std::vector<std::size_t>> inner(tables.size());
    std::vector<std::vector<std::size_t>> outer(tables.size());
    for (std::size_t table = 0; table < tables.size(); ++table) {
        for (const LootEntry& entry : tables[table].entries) {
            if (const auto named = entry.lootTable.empty()
                                       ? std::nullopt
                                       : facts.index.indexOf(RecordKind::LootTable, entry.lootTable.text())) {
                inner[table].push_back(*named);
                outer[*named].push_back(table);
            }
        }
    }
    const auto depthsAlong = [&](const auto& links, const auto& backLinks) {
        std::vector<std::optional<std::size_t>> depths(tables.size());
        std::vector<std::size_t> awaited;
        std::vector<std::size_t> settled;
        for (std::size_t table = 0; table < tables.size(); ++table) {
            if (awaited.emplace_back(links[table].size()) == 0)
                depths[settled.emplace_back(table)] = 1;
        }
        for (std::size_t next = 0; next < settled.size();) {
            const std::size_t table = settled[next++];
            for (const std::size_t other : backLinks[table]) {
                if (--awaited[other] == 0)
                    depths[settled.emplace_back(other)] = depths[table].value_or(0) + 1;
            }
        }
        return depths;
    };
    facts.lootDepths = depthsAlong(inner, outer);
    for (std::size_t table = 0; const std::optional<std::size_t>& fromOutside : depthsAlong(outer, inner))
        facts.isWithinItself.push_back(!facts.lootDepths[table++] && !fromOutside);
}

} // namespace

ProjectFacts::ProjectFacts(const Project& project) : index(project), inherited(rules::resolveItems(index))
{
    const auto items = project.all<Item>();
    for (std::size_t position = 0; position < items.size(); ++position) {
        if (!items[position].draft && !items[position].abstract)
            itemTags.add(position, inherited[position].tags);
        if (!items[position].draft && !items[position].abstract && inherited[position].fuel > Energy())
            fuels.push_back(position);
    }
    measureLootTables(*this);
    const auto valued = static_cast<std::size_t>(
        std::ranges::count_if(inherited, [](const Item& item) { return item.value.has_value(); }));
    for (const Vendor& vendor : project.all<Vendor>())
        trades += vendor.draft ? 0 : (2 * vendor.offers.size()) + (vendor.paysShare ? valued : 0);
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
