#include "tests/support/situation.h"

#include "engine/validation/validate.h"

namespace craftwright::testing {
namespace {

Value records(const std::string& usual, const std::string& own)
{
    Value all = json('[' + own + ']');
    const Value usualRecords = json('[' + usual + ']');
    for (const Value& record : usualRecords.list()) {
        const auto hasItsId = [&](const Value& other) { return *other.find("id") == *record.find("id"); };
        if (std::ranges::none_of(all.list(), hasItsId))
            all.editList().push_back(record);
    }
    return all;
}

Value fields(const std::string& usual, const std::string& own)
{
    Value all = json('{' + usual + '}');
    const Value ownFields = json('{' + own + '}');
    for (const auto& [key, value] : ownFields.map())
        all[key] = value;
    return all;
}

void prepend(Value& list, Value first)
{
    list.editList().insert(list.editList().begin(), std::move(first));
}

} // namespace

Project projectFor(const Situation& situation)
{
    Value content;
    content["settings"] = fields("", situation.settings);
    content["items"] = records(R"(
        {'id': 'Axe', 'stack': 1}, {'id': 'Hammer', 'stack': 1, 'tags': ['Tool.Hammer']}, {'id': 'Coal'}, {'id': 'Gem'},
        {'id': 'Ingot'}, {'id': 'Iron'}, {'id': 'Nail'}, {'id': 'Oak', 'tags': ['Item.Wood.Oak']},
        {'id': 'Pine', 'tags': ['Item.Wood.Pine']}, {'id': 'Water', 'divisible': true})",
                               situation.items);
    content["recipes"] = records(
        "{'id': 'Axe', 'duration': 4, 'ingredients': [{'item': 'Iron', 'count': 2}], 'outputs': [{'item': 'Axe'}]}",
        situation.recipes);
    content["books"] = records("", situation.books);
    content["areas"] = records("", situation.areas);
    content["loot_tables"] = records("", situation.lootTables);
    content["sources"] = records("", situation.sources);
    content["vendors"] = records("", situation.vendors);
    content["stations"] = records("", situation.stations);
    prepend(content["stations"], fields("'id': 'Forge', 'tags': ['Station.Forge']", situation.station));

    Value scenario = fields("'id': 'Test', 'duration': 100", situation.scenario);
    prepend(scenario["placements"], fields("'id': 'forge', 'station': 'Forge'", situation.forge));
    prepend(scenario["crafters"], fields("'id': 'smith', 'require_known_recipes': false", situation.smith));
    content["scenarios"] = Value::List{scenario};

    Project project = projectFrom(content);
    for (const Diagnostic& diagnostic : validation::validate(project)) {
        if (diagnostic.severity == Severity::Error || diagnostic.code == "unknown-key")
            qFatal("%s", diagnostic.toString().c_str());
    }
    return project;
}

const Scenario& scenarioOf(const Project& project)
{
    return *project.all<Scenario>().begin();
}

} // namespace craftwright::testing
