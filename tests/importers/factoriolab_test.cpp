#include "engine/validation/validate.h"
#include "importers/import_format.h"
#include "tests/support/contains.h"
#include "tests/support/json.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace craftwright;
using namespace craftwright::importers;
using namespace craftwright::testing;

class FactorioLabTest : public Suite {
    Q_OBJECT

    static constexpr const char* mill = R"({'items': [
        {'id': 'grain', 'name': 'Grain', 'category': 'crops', 'stack': 50}, {'id': 'flour'}, {'id': 'bran, coarse'},
        {'id': 'mill-1', 'machine': {'speed': '1/2'}}, {'id': 'mill-2', 'machine': {}}, {'id': 'milling', 'technology': {}}],
        'recipes': [
        {'id': 'flour', 'name': 'Flour', 'category': 'food', 'row': 2, 'time': '1 1/2', 'producers': ['mill-2', 'mill-1'],
         'in': {'grain': '5', 'flour': 0}, 'out': {'flour': 2, 'bran, coarse': 0.25}},
        {'id': 'sift', 'time': 1, 'producers': ['mill-2'], 'in': {'bran, coarse': 1}, 'out': {'flour': 1}},
        {'id': 'milling', 'time': 9, 'isTechnology': true, 'out': {'milling': 1}},
        {'id': 'milling-2', 'time': 9, 'flags': ['locked', 'technology']},
        {'id': 'burn', 'time': 1, 'isBurn': true}, {'id': 'burn-2', 'time': 1, 'flags': ['burn']}]})";

    static Result<ImportPlan> import(Project& project, const QByteArray& data, const ImportOptions& options = {})
    {
        const ScratchFolder folder;
        auto plan = importFormats().back().plan({folder.writeJson("data.json", data)}, project, options);
        if (plan && !applyEdits(project, plan->edits))
            return Failure{"the edits do not apply"};
        return plan;
    }

    static Value contentOf(const Project& project, RecordKind kind, const char* id)
    {
        return project.content({kind, RecordId(id)}).value_or(Value());
    }

    static constexpr const char* foundry = R"({'items': [
        {'id': 'ore', 'stack': 50}, {'id': 'wood', 'stack': 50, 'fuel': {'category': 'chemical', 'value': 2}}, {'id': 'plate', 'stack': 50},
        {'id': 'gear', 'stack': 50}, {'id': 'oil'}, {'id': 'grease', 'stack': 50},
        {'id': 'furnace', 'stack': 5, 'machine': {'speed': 1, 'type': 'burner', 'fuelCategories': ['chemical'], 'usage': 100}},
        {'id': 'assembler', 'stack': 5, 'machine': {'speed': 2}}, {'id': 'drill', 'machine': {}}, {'id': 'lab', 'machine': {}},
        {'id': 'gears', 'name': 'Gears', 'technology': {}}, {'id': 'spark', 'technology': {'prerequisites': ['gears']}},
        {'id': 'oiling', 'technology': {'prerequisites': ['spark'], 'unlockedRecipes': ['grease']}}],
        'recipes': [
        {'id': 'ore', 'time': 4, 'isMining': true, 'producers': ['drill'], 'out': {'ore': 2}},
        {'id': 'oil', 'time': 1, 'isMining': true, 'producers': ['drill'], 'out': {'oil': 2}},
        {'id': 'plate', 'time': 10, 'producers': ['furnace'], 'in': {'ore': 1}, 'out': {'plate': 1}},
        {'id': 'furnace', 'time': 1, 'producers': ['assembler'], 'in': {'ore': 5}, 'out': {'furnace': 1}},
        {'id': 'gear', 'time': 1, 'producers': ['assembler'], 'in': {'plate': 2}, 'out': {'gear': 1}, 'unlockedBy': 'gears'},
        {'id': 'grease', 'time': 1, 'producers': ['assembler'], 'in': {'oil': 1}, 'out': {'grease': 1}, 'flags': ['locked']},
        {'id': 'gears', 'time': 5, 'isTechnology': true, 'producers': ['lab'], 'in': {'plate': 1}, 'out': {'gears': 1}},
        {'id': 'oiling', 'time': 5, 'count': 10, 'flags': ['technology'], 'producers': ['lab'], 'in': {'gear': 1}, 'out': {'oiling': 1}}]})";

private Q_SLOTS:
    void aProgressionLetsAPlayerStartFromNothing()
    {
        Project project;
        const auto plan = import(project, foundry, {.withProgression = true});
        QCOMPARE(countOf(validation::validate(project), Severity::Error), 0U);
        const auto saved = [&](RecordKind kind, const char* id, const char* field) {
            return withSortedKeys(savedValue(project, {kind, RecordId(id)}, field));
        };
        QCOMPARE(saved(RecordKind::Item, "ore", "gather"), json("{'seconds': 2}"));
        QCOMPARE(saved(RecordKind::Item, "oil", "gather"), Value());
        QCOMPARE(saved(RecordKind::Item, "wood", "fuel"), Value(2));
        QCOMPARE(saved(RecordKind::Station, "furnace", "burns"), json("{'rate': 0.1, 'tags': ['Fuel.chemical']}"));
        QCOMPARE(saved(RecordKind::Station, "furnace", "build_cost"), json("{'furnace': 1}"));
        QCOMPARE(saved(RecordKind::Recipe, "gear", "station_tags"), Value());
        QCOMPARE(saved(RecordKind::Recipe, "grease", "station_tags"), json("['Station.assembler']"));
        QCOMPARE(saved(RecordKind::Recipe, "oiling", "duration"), Value(50));
        QCOMPARE(saved(RecordKind::Recipe, "oiling", "conditions"), json("[{'book': 'spark', 'type': 'knows'}]"));
        QCOMPARE(saved(RecordKind::Book, "spark", "unlock_when"), json("[{'book': 'gears', 'type': 'knows'}]"));
        QCOMPARE(saved(RecordKind::Book, "gears", "recipes"), json("['gear']"));
        QCOMPARE(saved(RecordKind::Book, "oiling", "recipes"), json("['grease']"));
        CW_VERIFY_CONTAINS(join(plan->notes, " "), "lacks the number of research units of 1 technology");
        QVERIFY(import(project, foundry, {.withProgression = true})->edits.empty());
    }

    void aDataSetBecomesAValidProject()
    {
        Project project;
        const auto plan = import(project, mill);
        QCOMPARE(contentOf(project, RecordKind::Recipe, "flour"),
                 json(R"({'id': 'flour', 'name': 'Flour', 'category': 'Category.food', 'sort_order': 2,
                     'ingredients': [{'item': 'grain', 'count': 5}],
                     'outputs': [{'item': 'flour', 'count': 2}, {'item': 'bran_ coarse', 'count': 0.25}],
                     'duration': 1.5, 'station_tags': ['Station.mill-1+2']})"));
        QCOMPARE(contentOf(project, RecordKind::Item, "grain"),
                 json("{'id': 'grain', 'name': 'Grain', 'tags': ['Item.crops'], 'stack': 50, 'raw': true}"));
        QCOMPARE(contentOf(project, RecordKind::Item, "bran_ coarse"),
                 json("{'id': 'bran_ coarse', 'divisible': true}"));
        QCOMPARE(contentOf(project, RecordKind::Station, "mill-1"),
                 json("{'id': 'mill-1', 'tags': ['Station.mill-1+2'], 'speed': 0.5}"));
        QCOMPARE(contentOf(project, RecordKind::Station, "mill-2"),
                 json("{'id': 'mill-2', 'tags': ['Station.mill-1+2', 'Station.mill-2']}"));
        QCOMPARE(project.all<Recipe>().size(), 2U);
        QVERIFY(!project.find<Item>("milling"));
        QCOMPARE(plan->notes.front(), "Left out 2 technologies and 2 fuel-burn recipes.");
        QVERIFY(validation::validate(project).empty());
    }

    void minesSpentFuelStartersAndExclusionsAreMarked()
    {
        Project project;
        QVERIFY(import(project, R"({'defaults': {'excludedRecipes': ['sow']}, 'items': [{'id': 'acid'}, {'id': 'ore'},
            {'id': 'cell', 'fuel': {'result': 'spent'}}, {'id': 'spent'}, {'id': 'seed'}, {'id': 'tree'}, {'id': 'plank'}], 'recipes': [
            {'id': 'mine', 'time': 1, 'flags': ['mining'], 'in': {'acid': 1}, 'out': {'ore': 1}},
            {'id': 'recover', 'time': 1, 'in': {'spent': 5}, 'out': {'ore': 1}},
            {'id': 'sow', 'time': 1, 'in': {'seed': 1}, 'out': {'tree': 1}},
            {'id': 'fell', 'time': 1, 'in': {'tree': 1}, 'out': {'seed': 2, 'plank': 1}}]})"));
        QVERIFY(project.find<Recipe>("mine")->extracts && !project.find<Recipe>("recover")->extracts);
        QVERIFY(project.find<Recipe>("sow")->optional && !project.find<Recipe>("fell")->optional);
        QCOMPARE(contentOf(project, RecordKind::Item, "spent"), json("{'id': 'spent', 'allow': ['unreachable']}"));
        QCOMPARE(contentOf(project, RecordKind::Item, "seed"), json("{'id': 'seed', 'allow': ['unreachable']}"));
        QCOMPARE(contentOf(project, RecordKind::Item, "tree"), json("{'id': 'tree'}"));
    }

    void importingAgainKeepsTheTeamsWork()
    {
        Project project;
        QVERIFY(import(project, mill));
        const std::vector<Edit> work{RenameRecord{{RecordKind::Item, RecordId("grain")}, RecordId("Wheat")},
                                     SetField{{RecordKind::Item, RecordId("Wheat")}, FieldPath("tags") / 1U, "Ours"},
                                     SetField{{RecordKind::Recipe, RecordId("flour")}, "notes", "Too slow?"},
                                     InsertRecord{RecordKind::Item, json("{'id': 'Bread'}")}};
        QVERIFY(applyEdits(project, work));
        QVERIFY(import(project, mill)->edits.empty());

        const auto plan = import(project, QByteArray(mill).replace("'1 1/2'", "4"));
        QCOMPARE(plan->tallies[1].changed, 1U);
        QCOMPARE(plan->tallies[1].unchanged, 1U);
        const Recipe& flour = *project.find<Recipe>("flour");
        QCOMPARE(flour.duration.value, 4);
        QCOMPARE(flour.notes, "Too slow?");
        QCOMPARE(flour.ingredients.front().item.text(), "Wheat");
        QVERIFY(project.find<Item>("Bread"));
    }

    void idsThatWouldCollideStayApart()
    {
        const char* data = R"({'items': [{'id': 'a-b'}, {'id': 'A-B'}, {'id': 'a b'}], 'recipes': [
            {'id': 'r', 'time': 1, 'in': {'a-b': 1, 'A-B': 2}, 'out': {'ghost': 1}, 'producers': ['unlisted']},
            {'id': 'void', 'time': 1, 'out': {'a b': 0}}]})";
        Project project;
        const auto plan = import(project, data);
        QCOMPARE(project.all<Item>().size(), 5U);
        QCOMPARE(project.find<Recipe>("r")->ingredients[0].item.text(), "a-b_2");
        QCOMPARE(project.find<Item>("a b")->assetName, "a_b_2");
        QVERIFY(project.find<Station>("unlisted"));
        QVERIFY(project.find<Recipe>("void")->draft);
        QCOMPARE(plan->diagnostics.front().line, 2);
        QCOMPARE(countOf(validation::validate(project), Severity::Error), 0U);
        QVERIFY(import(project, data)->edits.empty());
    }

    void aSplitImportIncludesItsFiles()
    {
        Project project = projectOf("{'include': ['recipes/*.json']}");
        QVERIFY(import(project, mill, {FileLayout::FilePerKindAndCategory}));
        QCOMPARE(project.find<Recipe>("flour")->origin.file, "recipes/food.json");
        QCOMPARE(join(project.head.include, " "),
                 "recipes/*.json items.json items/crops.json recipes.json stations.json");
    }

    void whatCannotBeReadIsRefusedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("data");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* good, const char* bad, const QByteArray& message) {
            QTest::newRow(bad) << QByteArray(mill).replace(good, bad) << message;
        };
        row("'5'", "'1,5'", R"(data.json:6: recipe "flour": the amount of "grain" must be a number)");
        row("'5'", "-5", "not the number -5");
        row("'1/2'", "'1/0'", R"(data.json:3: item "mill-1": speed)");
        row("'time': '1 1/2'", "'duration': 2", "time must be a number, but it is missing");
        row("['mill-2']", "'mill-2'", "producers must be a list");
        row("'isBurn': true", "'isBurn': 'true'", "isBurn must be true or false");
        row("{'id': 'flour'}", "'flour'", "each item must be an object");
        row("'recipes'", "'crafts'", "this is not FactorioLab data");
        row("{'items'", "{'format': 1, 'items'", "this is a Craftwright project");
    }

    void whatCannotBeReadIsRefusedWithItsLine()
    {
        QFETCH(QByteArray, data);
        QFETCH(QByteArray, message);
        Project project;
        const auto plan = import(project, data);
        QVERIFY(!plan);
        CW_VERIFY_CONTAINS(plan.error().toString(), message.constData());
    }
};

CW_TEST_SUITE(FactorioLabTest)
#include "factoriolab_test.moc"
