#include "engine/model/editing/edit.h"
#include "engine/storage/example.h"
#include "engine/storage/project_store.h"
#include "engine/validation/validate.h"
#include "tests/support/contains.h"
#include "tests/support/json.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace craftwright;
using namespace craftwright::testing;

/// Each row adds one record to a valid project, and lists all that is then found: "code at field", with a question
/// mark after a warning's code.
class ValidateTest : public Suite {
    Q_OBJECT

    static Diagnostics findingsWith(const QByteArray& list, const QByteArray& record)
    {
        Value project =
            json(R"({'items': [{'id': 'Oak', 'tags': ['Wood.Oak', 'Hard']}, {'id': 'Pine', 'tags': ['Wood.Pine']},
            {'id': 'Axe'}, {'id': 'Fluid', 'abstract': true, 'divisible': true, 'tags': ['Wet']},
            {'id': 'Water', 'parents': ['Fluid'], 'former_ids': ['Aqua']}, {'id': 'Idea', 'draft': true, 'tags': ['Soon']}],
            'recipes': [{'id': 'Chop', 'ingredients': [{'item': 'Water', 'count': 0.5}], 'outputs': [{'item': 'Axe'}],
                         'station_tags': ['Forge'], 'reaction': {'main': 'Fluid', 'secondary': 'Oak'}}],
            'stations': [{'id': 'Forge', 'tags': ['Forge'], 'upgrades': [{'tags': ['Hot']}]}, {'id': 'Bench'}],
            'areas': [{'id': 'Town', 'shape': 'everywhere', 'tags': ['Safe']}]})");
        Value added = json("{" + record.toStdString() + "}");
        const auto supply = [&](const char* key, const char* value) {
            if (!added.find(key))
                added[key] = json(value);
        };
        if (list == "settings") {
            project["settings"] = added;
            return validation::validate(projectFrom(project));
        }
        supply("id", "'X'");
        if (list == "recipes")
            supply("outputs", "[{'item': 'Axe'}]");
        if (list == "scenarios") {
            supply("duration", "10");
            supply("storages", "[{'id': 'bin'}]");
            supply("placements", "[{'id': 'm', 'station': 'Forge'}]");
            supply("crafters", "[{'id': 'p', 'goals': [{'item': 'Axe'}]}]");
        }
        project[list.toStdString()].editList().push_back(added);
        return validation::validate(projectFrom(project));
    }

    static QString summary(const Diagnostics& findings)
    {
        QStringList parts;
        for (const Diagnostic& finding : findings) {
            parts << QString::fromStdString(std::string(finding.code) +
                                            (finding.severity == Severity::Warning ? "?" : "") + " at " +
                                            finding.field.toString());
        }
        return parts.join("; ");
    }

    static void rows(const char* list, std::initializer_list<std::pair<const char*, const char*>> cases)
    {
        for (const auto& [record, found] : cases)
            QTest::addRow("%s: %s", list, record) << QByteArray(list) << QByteArray(record) << QString(found);
    }

    static void itemRows()
    {
        rows("items",
             {
                 {"'id': 'OAK'", "duplicate-id at id"},
                 {"'formulas': {'value': 'growth * 2', 'stack': '2 ^ 3'}", "bad-formula at formulas.value"},
                 {"'formulas': {'name': '1'}", "bad-formula at formulas.name"},
                 {"'formulas': {'stack': '1e300'}", "bad-formula at formulas.stack"},
                 {"'id': 'a,b'", "invalid-name at id"},
                 {"'id': ''", "missing-field at id"},
                 {"'id': 7", "wrong-type at id"},
                 {"'asset_name': 'oak'", "asset-name-clash at asset_name"},
                 {"'asset_name': 'Iron Axe'", "invalid-name at asset_name"},
                 {"'id': 'None'", "reserved-asset-name? at id"},
                 {"'former_ids': ['Oak', 'aqua', 'Free']",
                  "former-id-clash? at former_ids[0]; former-id-clash? at former_ids[1]"},
                 {"'stack': 0", "out-of-range at stack"},
                 {"'stack': '5'", "wrong-type at stack"},
                 {"'size': [1]", "wrong-type at size"},
                 {"'size': [1, 0]", "out-of-range at size[1]"},
                 {"'tags': ['A', 2, 'B..C']", "wrong-type at tags[1]; invalid-name at tags[2]"},
                 {"'stats': {'mass': 1, 'Mass': 2}", "duplicate-key at stats.mass"},
                 {"'random_stats': {'edge': [3, 2]}", "out-of-range at random_stats.edge"},
                 {"'parents': ['X']", "inheritance-cycle at parents"},
                 {"'parents': ['Idea']", "draft-reference at parents[0]"},
                 {"'gather': {'count': 0.5, 'tool': ['Soon'], 'area': 'Sea'}",
                  "fractional-count at gather.count; unmatched-tags? at gather.tool; unmatched-tags? at gather.area"},
                 {"'parents': ['Fluid'], 'gather': {'count': 0.5}", ""},
                 {"'abstract': true, 'gather': {}", "abstract-item at gather"},
                 {"'sockets': [{'name': 'a'}, {'name': 'A'}, {}]",
                  "missing-field at sockets[2].name; duplicate-key at sockets[1].name"},
                 {"'loot': 1", "unknown-key? at loot"},
                 {"'loot': 1, 'allow': ['unknown-key']", ""},
                 {"'stack': 0, 'allow': ['out-of-range']", "out-of-range at stack"},
                 {"'stack': 0, 'draft': true, 'parents': ['Idea']", "out-of-range? at stack"},
             });
    }

    static void recipeRows()
    {
        rows("recipes",
             {
                 {"'outputs': []", "no-outputs at outputs"},
                 {"'outputs': {'Axe': 1}", "wrong-type at outputs"},
                 {"'outputs': [{'count': 2}]", "missing-field at outputs[0].item"},
                 {"'outputs': [{'item': 'Axe', 'chance': 25}]", "out-of-range at outputs[0].chance"},
                 {"'outputs': [{'item': 'Axe', 'count': 3, 'max_count': 2}]", "out-of-range at outputs[0].max_count"},
                 {"'outputs': [{'item': 'Axe', 'max_count': 2.5}]", "fractional-count at outputs[0].max_count"},
                 {"'outputs': [{'item': 'Fluid'}]", "abstract-item at outputs[0].item"},
                 {"'check': {'failure_outputs': [{'item': 'Axe', 'count': 2, 'max_count': 1}]}",
                  "missing-field at check.dc; out-of-range at check.failure_outputs[0].max_count"},
                 {"'ingredients': [{'count': 2}]", "empty-ingredient at ingredients[0]"},
                 {"'ingredients': [{'item': 5}]", "wrong-type at ingredients[0].item"},
                 {"'ingredients': [{'item': 'Oak', 'tags': ['Wood']}]", "conflicting-fields at ingredients[0]"},
                 {"'ingredients': [{'any_of': [{'any_of': [{'item': 'Oak'}]}]}]",
                  "conflicting-fields at ingredients[0].any_of[0].any_of"},
                 {"'ingredients': [{'any_of': [{'item': 'Oak'}], 'count': 2}]",
                  "conflicting-fields at ingredients[0].count"},
                 {"'ingredients': [{'any_of': [{'item': 'Oak'}, {'tags': ['Wood'], 'tool': true}], 'tool': true}]", ""},
                 {"'ingredients': [{'any_of': [{'item': 'Oak'}], 'keep_on_success': 2}]",
                  "out-of-range at ingredients[0].keep_on_success"},
                 {"'ingredients': [{'item': 'Oak', 'count': 0}]", "out-of-range at ingredients[0].count"},
                 {"'ingredients': [{'item': 'Oak', 'keep_on_success': 2}]",
                  "out-of-range at ingredients[0].keep_on_success"},
                 {"'ingredients': [{'item': 'Oak', 'keep_on_success': 0.5}]",
                  "fractional-count at ingredients[0].keep_on_success"},
                 {"'ingredients': [{'item': 'Oak', 'keep_on_failure': 1}]",
                  "unused-field? at ingredients[0].keep_on_failure"},
                 {"'ingredients': [{'item': 'Fluid'}]", "abstract-item at ingredients[0].item"},
                 {"'ingredients': [{'tags': ['Wood'], 'count': 0.5}]", "fractional-count at ingredients[0].count"},
                 {"'ingredients': [{'tags': ['wet'], 'count': 0.5}]", ""},
                 {"'ingredients': [{'tags': ['Wood.Pine', 'Hard']}, {'tags': ['Woo']}]",
                  "unmatched-tags? at ingredients[0].tags; unmatched-tags? at ingredients[1].tags"},
                 {"'ingredients': [{'tags': ['Wood']}, {'tags': ['Hard']}]",
                  "overlapping-ingredients? at ingredients[1]"},
                 {"'ingredients': [{'tags': ['Wood'], 'tool': true}, {'item': 'Oak', 'tool': true}]", ""},
                 {"'duration': 2, 'stages': [{'duration': 1}]", "conflicting-fields at duration"},
                 {"'station_tags': ['Forge', 'Hot']", ""},
                 {"'station_tags': ['Forge.Big']", "no-station? at station_tags"},
                 {"'reaction': {'main': 'fluid', 'secondary': 'Oak'}", "duplicate-reaction? at reaction"},
                 {"'conditions': [{}, {'type': 'skil'}, {'type': 'skill', 'skill': 'S'}]",
                  "missing-field at conditions[0].type; wrong-type at conditions[1].type; missing-field at "
                  "conditions[2].level"},
                 {"'conditions': [{'type': 'any_of', 'of': [{'type': 'has_item', 'item': 'Oak', 'count': 1.5}]}]",
                  "fractional-count at conditions[0].of[0].count"},
                 {"'conditions': [{'type': 'in_area', 'tag': 'Sea', 'level': 2}]",
                  "unused-field? at conditions[0].level; unmatched-tags? at conditions[0].tag"},
             });
    }

    static void worldRows()
    {
        rows("settings",
             {{"'skill_levels': [10, 10]", "out-of-range at settings.skill_levels[1]"},
              {"'default_books': ['Gone']", "unknown-reference at settings.default_books[0]"},
              {"'runtime': 'pulse'", "runtime-unsupported? at ingredients[0].count; runtime-unsupported? at reaction; "
                                     "runtime-unsupported? at upgrades"}});
        rows("books", {{"'recipes': []", "not-in-book? at "}, {"'recipes': ['chop']", ""}, {"'draft': true", ""}});
        rows("stations", {{"'speed': 0", "out-of-range at speed"},
                          {"'inventory': {'slots': 2, 'grid': [2, 2]}", "conflicting-fields at inventory"},
                          {"'build_cost': {'Oak': 0.5, 'Tin': 1}",
                           "fractional-count at build_cost.Oak; unknown-reference at build_cost.Tin"},
                          {"'upgrades': [{'cost': {'Fluid': 1}}]", "abstract-item at upgrades[0].cost.Fluid"}});
        rows("areas",
             {{"'tags': ['A']", "missing-field at shape"},
              {"'shape': 'box', 'extent': [1, 1, 0]", "bad-shape at extent"},
              {"'shape': 'sphere'", "bad-shape at radius"},
              {"'shape': 'spline', 'points': [[0, 0], [0, 0], [1, 1], [3, 3]]", "bad-shape at points"},
              {"'shape': 'spline', 'points': [[0, 0], [1, 0], [1, 1]], 'bottom': 1, 'top': 0", "bad-shape at top"}});
    }

    static void survivalRows()
    {
        rows("items", {{"'durability': 0", "out-of-range at durability"},
                       {"'durability': 5, 'breaks_into': 'Haft'", "unknown-reference at breaks_into"},
                       {"'breaks_into': 'Oak'", "unused-field? at breaks_into"},
                       {"'durability': 5, 'divisible': true", "conflicting-fields at durability"},
                       {"'weight': -1", "out-of-range at weight"},
                       {"'spoils': {'into': 'Oak'}", "out-of-range at spoils.after"}});
        rows("recipes", {{"'outputs': [], 'disposes': true", ""},
                         {"'outputs': [], 'teaches': ['Lore']", "unknown-reference at teaches[0]"},
                         {"'ingredients': [{'item': 'Oak', 'wear': 2}]", "unused-field? at ingredients[0].wear"},
                         {"'ingredients': [{'item': 'Oak', 'tool': true, 'speed_stat': 'edge'}]",
                          "unused-field? at ingredients[0].speed_stat"}});
        rows("stations", {{"'burns': {'tags': ['Wood']}", "unmatched-tags? at burns.tags"}});
        rows("loot_tables",
             {{"'entries': [{'item': 'Oak'}, {}]", ""},
              {"'entries': []", "missing-field at entries"},
              {"'entries': [{'table': 'X'}]", "table-cycle at entries"},
              {"'entries': [{'item': 'Oak', 'count': 3, 'max_count': 2}]", "out-of-range at entries[0].max_count"}});
        rows("sources", {{"'outputs': []", "no-outputs at outputs"},
                         {"'outputs': [{'item': 'Oak'}], 'respawn': 5", "unused-field? at respawn"},
                         {"'outputs': [{'item': 'Oak'}], 'area': 'Moon'", "unmatched-tags? at area"}});
        rows("vendors",
             {{"'offers': []", "missing-field at currency"},
              {"'currency': 'Oak', 'offers': [{'item': 'Axe'}]", "missing-field at offers[0]"},
              {"'currency': 'Oak', 'offers': [{'item': 'Axe', 'buy': 1}, {'item': 'Axe', 'buy': 2}]",
               "duplicate-key at offers[1].buy"},
              {"'currency': 'Oak', 'offers': [{'item': 'Oak', 'sell': 1}]", "conflicting-fields at offers[0].item"}});
    }

    static void playerRows()
    {
        rows(
            "scenarios",
            {
                {"'crafters': [{'id': 'p', 'goals': [{'station': 'Forge', 'tier': 1}, {'skill': 'Lore', 'level': 2}]}]",
                 ""},
                {"'crafters': [{'id': 'p', 'goals': [{}]}]", "missing-field at crafters[0].goals[0].item"},
                {"'crafters': [{'id': 'p', 'goals': [{'item': 'Axe', 'station': 'Forge'}]}]",
                 "conflicting-fields at crafters[0].goals[0]"},
                {"'crafters': [{'id': 'p', 'goals': [{'station': 'Forge', 'tier': 2}]}]",
                 "out-of-range at crafters[0].goals[0].tier"},
                {"'crafters': [{'id': 'p', 'goals': [{'item': 'Axe', 'level': 2}]}]",
                 "unused-field? at crafters[0].goals[0].level"},
                {"'crafters': [{'id': 'p', 'pace': 0.5}]", "unused-field? at crafters[0].pace"},
                {"'crafters': [{'id': 'p', 'goals': [{'item': 'Axe'}], 'sessions': {'play': 2, 'every': 1}}]",
                 "out-of-range at crafters[0].sessions.play"},
                {"'crafters': [{'id': 'p', 'goals': [{'item': 'Axe'}], 'needs': [{'tags': ['Food'], 'every': 9}]}]",
                 "unmatched-tags? at crafters[0].needs[0].tags"},
                {"'crafters': [{'id': 'p', 'team': 'A', 'goals': [{'item': 'Axe'}]}, {'id': 'q', 'team': 'a', 'goals': "
                 "[{'item': 'Oak'}]}]",
                 "conflicting-fields at crafters[1].goals"},
            });
    }

    static void scenarioRows()
    {
        rows("scenarios",
             {
                 {"'duration': 0", "out-of-range at duration"},
                 {"'warmup': 10", "out-of-range at warmup"},
                 {"'storages': [{'id': 'P'}]", "duplicate-id at crafters[0].id"},
                 {"'storages': [{'id': 's', 'stock': {'Oak': 0, 'Pine': 1.5}}]",
                  "out-of-range at storages[0].stock.Oak; fractional-count at storages[0].stock.Pine"},
                 {"'placements': [{'id': 'm', 'station': 'Forge', 'tier': 2, 'access': ['bin']}]",
                  "wrong-owner at placements[0].access[0]; out-of-range at placements[0].tier"},
                 {"'placements': [{'id': 'm', 'station': 'Forge'}, {'id': 'n', 'station': 'Forge', 'key': 'M'}]",
                  "duplicate-station-key? at placements[1].key"},
                 {"'placements': [{'id': 'm', 'station': 'Forge', 'key': null}, {'id': 'n', 'station': 'Forge', 'key': "
                  "null}]",
                  ""},
                 {"'placements': [{'id': 'm', 'station': 'Bench', 'automation': [{'recipe': 'Chop', 'when': [{'item': "
                  "'Oak'}]}]}]",
                  "no-station? at placements[0].automation[0].recipe; missing-field at "
                  "placements[0].automation[0].when[0]"},
                 {"'crafters': [{'id': 'p', 'goals': [{'item': 'Axe', 'count': 1.5}], 'delivers_to': 'box'}]",
                  "unknown-reference at crafters[0].delivers_to; fractional-count at crafters[0].goals[0].count"},
                 {"'script': [{'do': 'give'}]", "missing-field at script[0].item; missing-field at script[0].who"},
                 {"'script': [{'do': 'take', 'who': 'p', 'item': 'Oak', 'count': 0}]",
                  "out-of-range at script[0].count"},
                 {"'script': [{'do': 'give', 'who': 'p', 'item': 'Oak', 'count': 0.5}]",
                  "fractional-count at script[0].count"},
                 {"'script': [{'do': 'craft', 'who': 'p', 'recipe': 'Chop', 'count': -2.5}]", ""},
                 {"'script': [{'do': 'craft', 'who': 'bin', 'station': 'p'}]",
                  "wrong-owner at script[0].station; missing-field at script[0].recipe; wrong-owner at script[0].who"},
                 {"'script': [{'do': 'unlock', 'who': 'p'}]", "missing-field at script[0]"},
                 {"'script': [{'do': 'use', 'who': 'p', 'item': 'Oak'}]", "missing-field at script[0].on"},
                 {"'script': [{'do': 'cancel', 'who': 'p', 'every': 0}]", "out-of-range at script[0].every"},
                 {"'script': [{'do': 'cancel', 'who': 'p', 'times': 3}]", "unused-field? at script[0].times"},
                 {"'script': [{'do': 'remove_area', 'area': 'Town'}]", ""},
                 {"'targets': [{'metric': 'produced(Axe)'}]", "bad-target at targets[0]"},
                 {"'targets': [{'metric': 'made(Axe)', 'min': 2, 'max': 1}]",
                  "bad-target at targets[0].max; bad-target at targets[0].metric"},
                 {"'targets': [{'metric': 'stock(q,Ax)', 'min': 1}]",
                  "unknown-reference at targets[0].metric; unknown-reference at targets[0].metric"},
                 {"'targets': [{'metric': 'busy(bin)', 'stat': 'never', 'min': 1}]",
                  "bad-target at targets[0].metric; bad-target at targets[0].stat"},
                 {"'targets': [{'metric': 'goal(p,Axe)', 'max': 1}, {'metric': 'goal(p,Oak)', 'max': 1}]",
                  "bad-target at targets[1].metric"},
                 {"'set': {'recipe(Chop).duration': 5, 'settings.max_rounds_per_job': 3}", ""},
                 {"'set': {'recipe(Chip).duration': 5}", "unknown-reference at set.recipe(Chip).duration"},
                 {"'set': {'recipe(Chop).time': 5}", "bad-path at set.recipe(Chop).time"},
                 {"'set': {'scenario(X).id': 'Y'}", "bad-path at set.scenario(X).id"},
                 {"'set': {'recipe(Chop).duration': 'long'}", "wrong-type at set.recipe(Chop).duration"},
                 {"'set': {'recipe(Chop).duration': -1}", "out-of-range at set.recipe(Chop).duration"},
                 {"'set': {'scenario(X).warmup': 20}", "out-of-range at set.scenario(X).warmup"},
                 {"'set': {'item(Fluid).divisible': false}", "fractional-count at set.item(Fluid).divisible"},
                 {"'warmup': 20, 'set': {'scenario(X).runs': 2}", "out-of-range at warmup"},
             });
    }

private Q_SLOTS:
    void pathsInUnrealAreChecked()
    {
        Value game =
            json("{'items': [{'id': 'Oak', 'icon': 'oak.png', 'asset_path': '/Game/Oak.Oak'}], 'books': [{'id': 'B'}],"
                 "'stations': [{'id': 'S', 'asset_path': '/Game/Mill'}, {'id': 'T', 'asset_path': '/Game/Mill'}]}");
        game["books"].editList()[0]["asset_path"] = "/Script/Engine.DataAsset'/game/oak.oak'";
        QStringList found;
        for (const Diagnostic& each : validation::validate(projectFrom(game)))
            found << QString::fromStdString(std::string(each.code) + ' ' + each.field.toString());
        found.sort();
        QCOMPARE(found, (QStringList{"asset-name-clash asset_path", "bad-asset-path icon"}));
    }

    void findings_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<QString>("found");
        itemRows();
        recipeRows();
        worldRows();
        scenarioRows();
        playerRows();
        survivalRows();
    }

    void findings()
    {
        QFETCH(QByteArray, list);
        QFETCH(QByteArray, record);
        QTEST(summary(findingsWith(list, record)), "found");
    }

    void aWhatIfCannotGrowStationsPastTheScenariosLimit()
    {
        Value project = json(R"({'stations': [{'id': 'S', 'inventory': {'slots': 4}}],
            'scenarios': [{'id': 'X', 'duration': 1, 'placements': [], 'set': {'station(S).inventory.slots': 1e6}}]})");
        Value::List& placements = project["scenarios"].editList().front()["placements"].editList();
        while (placements.size() < 21)
            placements.emplace_back(Value::Map{{"id", "m" + std::to_string(placements.size())}, {"station", "S"}});
        const Diagnostics findings = validation::validate(projectFrom(project));
        QCOMPARE(findings.size(), 1U);
        CW_VERIFY_CONTAINS(findings[0].message, "20 million slots");
    }

    void messagesNameThePlaceAndSuggest()
    {
        QCOMPARE(findingsWith("recipes", "'ingredients': [{'item': 'Axe'}, {'any_of': [{'item': 'Oka'}]}]")[0].message,
                 R"(Recipe "X", ingredient 2, alternative 1, item: there is no item "Oka". Did you mean "Oak"?)");
        QCOMPARE(findingsWith("stations", "'build_cost': {'aqua': 1}")[0].suggestion, "Water");
        QCOMPARE(findingsWith("stations", "'build_cost': {'Granite': 1}")[0].suggestion, "");
        QCOMPARE(findingsWith("stations", "'Speed': 2")[0].suggestion, "speed");
        QCOMPARE(findingsWith("scenarios", "'script': [{'do': 'cancel', 'who': 'bim'}]")[0].suggestion, "bin");
    }

    void straysAreFoundInTheirFiles()
    {
        const ScratchFolder folder;
        folder.writeJson("g.craft.json", "{'format': 1, '$schema': 's', 'include': ['more.json']}");
        folder.writeJson("more.json", "{'recipies': [],\n'items': [{'id': 'Oak'},\n'Pine']}");
        const auto opened = storage::openProject(folder.path());
        Diagnostics found = validation::validate(opened->project);
        opened->store.locate(opened->project, found);
        QCOMPARE(found.size(), 2U);
        CW_VERIFY_CONTAINS(found[0].toString(), "more.json:1: warning");
        QCOMPARE(found[0].suggestion, "recipes");
        CW_VERIFY_CONTAINS(found[1].toString(), "more.json:3: error");
    }

    void pulseIsWarnedOfEachMechanicThatItLacks()
    {
        const Diagnostics found = validation::validate(projectOf(R"({'settings': {'runtime': 'pulse'},
            'items': [{'id': 'A', 'durability': 3}, {'id': 'B', 'fuel': 1}, {'id': 'C', 'weight': 1}, {'id': 'D', 'spoils': {'after': 1}}],
            'recipes': [{'id': 'Tell', 'outputs': [{'item': 'A'}], 'message': 'Done'}, {'id': 'Study', 'teaches': ['Lore']}],
            'books': [{'id': 'Lore', 'recipes': ['Tell']}],
            'stations': [{'id': 'Kiln', 'tags': ['K'], 'burns': {}}, {'id': 'Loom', 'tags': ['L'], 'unattended': true}],
            'loot_tables': [{'id': 'Table', 'entries': [{'item': 'A'}]}], 'sources': [{'id': 'Vein', 'outputs': [{'item': 'A'}]}],
            'vendors': [{'id': 'Shop', 'currency': 'B', 'offers': [{'item': 'A', 'buy': 1}]}]})"));
        for (const char* id : {"A", "B", "C", "D", "Tell", "Study", "Kiln", "Loom", "Table", "Vein", "Shop"}) {
            QVERIFY2(std::ranges::any_of(found,
                                         [&](const Diagnostic& each) {
                                             return each.code == "runtime-unsupported" &&
                                                    each.record.id == RecordId(id);
                                         }),
                     id);
        }
    }

    void theExampleHasNoFindings() { QCOMPARE(summary(validation::validate(storage::exampleProject())), ""); }

    void aValueOfTheWrongTypeAnywhereIsOneErrorThere()
    {
        const Project example = storage::exampleProject();
        QVERIFY(rc::check([&] {
            const auto pick = [](std::size_t size) {
                return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, size));
            };
            const RecordKind kind = listedKinds.at(pick(listedKinds.size()));
            const std::size_t index = pick(example.records(kind).size());
            const RecordRef record = example.refAt(kind, index);
            Value content = *example.content(record);
            std::vector<FieldPath> places;
            walk(content, recordType(kind), [&](const FieldPath& path, const Place& place, const Value&) {
                if (!path.empty() && path != "id" && place.type->shape != Shape::Any && !place.type->nullable)
                    places.push_back(path);
                return true;
            });
            const FieldPath place = places[pick(places.size())];
            *const_cast<Value*>(valueAt(content, place)) = Value();
            Project project = example;
            project.editRecords(kind)[index] = makeRecord(kind, content);
            RC_ASSERT(std::ranges::count_if(validation::validate(project), [&](const Diagnostic& found) {
                          return found.code == "wrong-type" && found.record == record && found.field == place;
                      }) == 1);
        }));
    }
};

CW_TEST_SUITE(ValidateTest)
#include "validate_test.moc"
