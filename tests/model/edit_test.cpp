#include "engine/model/editing/edit.h"
#include "engine/model/fields/references.h"
#include "engine/model/fields/value_path.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

using namespace craftwright;
using namespace craftwright::testing;

class EditTest : public Suite {
    Q_OBJECT

    const RecordRef m_iron{RecordKind::Item, RecordId("iron")};
    const RecordRef m_axe{RecordKind::Recipe, RecordId("Axe")};
    const RecordRef m_scenario{RecordKind::Scenario, RecordId("S")};

    static Project smithy()
    {
        return projectOf(R"({'settings': {'default_books': ['Basics']},
            'items': [{'id': 'Iron'}, {'id': 'Axe'}],
            'recipes': [{'id': 'Axe', 'ingredients': [{'item': 'IRON', 'count': 2}], 'outputs': [{'item': 'Axe'}],
                         'formulas': {'ingredients(Iron).count': 'x'}}],
            'books': [{'id': 'Basics', 'recipes': ['Axe']}],
            'scenarios': [{'id': 'S', 'crafters': [{'id': 'p', 'stock': {'Iron': 4}}, {'id': 'q'}],
                           'script': [{'do': 'craft', 'who': 'p', 'recipe': 'Axe'}],
                           'set': {'recipe(Axe).ingredients(Iron).count': 3, 'recipe(Axe).outputs[0].item': 'Iron',
                                   'scenario(S).crafters(p).stock(Iron)': 9},
                           'targets': [{'metric': 'stock(p, Iron)'}]},
                          {'id': 'T', 'crafters': [{'id': 'p'}], 'script': [{'do': 'cancel', 'who': 'p'}]}]})");
    }

    static Result<Change> apply(Project& project, const Edit& edit) { return applyEdits(project, {&edit, 1}); }

    static Value at(const Project& project, const RecordRef& record, const FieldPath& path)
    {
        const Value content = *project.content(record);
        const Value* value = valueAt(content, path);
        return value ? *value : Value();
    }

    static Value everything(const Project& project)
    {
        Value::List all{toValue(project.head)};
        for (const RecordKind kind : listedKinds) {
            for (const RecordPtr& record : project.records(kind))
                all.push_back(recordTable(kind).save(*record));
        }
        return all;
    }

private Q_SLOTS:
    void setsAppendsAndRemoves()
    {
        Project project = smithy();
        QVERIFY(apply(project, SetField{m_axe, FieldPath("ingredients") / 1U / "item", "Axe"}));
        QVERIFY(apply(project, SetField{m_axe, FieldPath("ingredients") / 0U, std::nullopt}));
        QCOMPARE(at(project, m_axe, "ingredients"), json("[{'item': 'Axe'}]"));
        QVERIFY(apply(project, SetField{m_iron, FieldPath("size") / 1U, 3}));
        QCOMPARE(at(project, m_iron, "size"), json("[1, 3]"));
    }

    void anAssignmentKeepsEveryDigitOfASeed()
    {
        Project project = smithy();
        QVERIFY(apply(project, *parseAssignment(project, "scenario(S).seed=9007199254740993")));
        QCOMPARE(at(project, m_scenario, "seed").whole(), 9'007'199'254'740'993);
    }

    void anEditThatChangesNothingLeavesNoChange()
    {
        Project project = smithy();
        QVERIFY(apply(project, SetField{m_axe, "duration", 0})->empty());
        QVERIFY(apply(project, SetField{m_axe, FieldPath("check") / "die", std::nullopt})->empty());
    }

    void aFailedEditUndoesThoseBeforeIt()
    {
        Project project = smithy();
        const std::vector<Edit> edits{RemoveRecord{m_iron}, SetField{m_axe, "duration", "soon"}};
        const auto change = applyEdits(project, edits);
        QVERIFY(!change);
        QCOMPARE(change.error().message, "duration must be a number, not the text \"soon\"");
        QCOMPARE(everything(project), everything(smithy()));
    }

    void idsStayValidAndUnique()
    {
        Project project = smithy();
        QVERIFY(!apply(project, InsertRecord{RecordKind::Item, json("{'id': 'AXE'}")}));
        QVERIFY(!apply(project, InsertRecord{RecordKind::Item, json("{'id': 'a,b'}")}));
        QVERIFY(!apply(project, RenameRecord{m_iron, RecordId("axe")}));
        QVERIFY(!apply(project, RenameOwner{m_scenario, OwnerId("p"), RecordId("Q")}));
    }

    void renameReachesFieldsKeysPathsAndMetrics()
    {
        Project project = smithy();
        QCOMPARE(findReferences(project, referentOf(m_iron)).size(), 7U);
        QVERIFY(apply(project, RenameRecord{m_iron, RecordId("Pig iron")}));
        QVERIFY(findReferences(project, referentOf(m_iron)).empty());
        QCOMPARE(at(project, {RecordKind::Item, RecordId("Pig iron")}, {}),
                 json("{'id': 'Pig iron', 'former_ids': ['Iron'], 'asset_name': 'Iron'}"));
        QCOMPARE(at(project, m_axe, "formulas"), json("{'ingredients(Pig iron).count': 'x'}"));
        QCOMPARE(at(project, m_scenario, "targets"), json("[{'metric': 'stock(p,Pig iron)'}]"));
        QCOMPARE(at(project, m_scenario, "set"), json(R"({'recipe(Axe).ingredients(Pig iron).count': 3,
            'recipe(Axe).outputs[0].item': 'Pig iron', 'scenario(S).crafters(p).stock(Pig iron)': 9})"));
    }

    void renameReachesAGoalAndItsMetricsWhateverItsKind()
    {
        Project project = projectOf(R"({'items': [{'id': 'Iron'}], 'stations': [{'id': 'Forge'}],
            'scenarios': [{'id': 'S', 'crafters': [{'id': 'p', 'goals': [{'station': 'Forge'}]}],
                           'targets': [{'metric': 'goal(p,Forge)'}, {'metric': 'played(p,Forge)'}]}]})");
        QVERIFY(apply(project, RenameRecord{{RecordKind::Station, RecordId("Forge")}, RecordId("Smithy")}));
        QCOMPARE(at(project, m_scenario, "crafters"), json("[{'id': 'p', 'goals': [{'station': 'Smithy'}]}]"));
        QCOMPARE(at(project, m_scenario, "targets"),
                 json("[{'metric': 'goal(p,Smithy)'}, {'metric': 'played(p,Smithy)'}]"));
    }

    void renameReachesKeysWithinAWhatIf()
    {
        Project project = projectOf(R"({'items': [{'id': 'Iron'}], 'stations': [{'id': 'Forge'}],
            'scenarios': [{'id': 'S', 'set': {'station(Forge).build_cost': {'Iron': 2}}}]})");
        QVERIFY(apply(project, RenameRecord{m_iron, RecordId("Steel")}));
        QCOMPARE(at(project, m_scenario, "set"), json("{'station(Forge).build_cost': {'Steel': 2}}"));
    }

    void renameNeverGivesAKeyTwice()
    {
        Project project = projectOf(R"({'settings': {'known_tags': {'Ore': 'old', 'Metal': 'kept'}},
            'items': [{'id': 'Iron'}],
            'scenarios': [{'id': 'S', 'storages': [{'id': 'bin', 'stock': {'Iron': 2, 'Steel': 3}}],
                           'set': {'item(Iron).value': 1, 'item(Steel).value': 2}}]})");
        QVERIFY(apply(project, RenameRecord{m_iron, RecordId("Steel")}));
        QCOMPARE(at(project, m_scenario, "storages"), json("[{'id': 'bin', 'stock': {'Steel': 5}}]"));
        QCOMPARE(at(project, m_scenario, "set"), json("{'item(Iron).value': 1, 'item(Steel).value': 2}"));
        QVERIFY(apply(project, RenameTag{Tag("Ore"), Tag("Metal")}));
        QCOMPARE(at(project, {}, "settings"), json("{'known_tags': {'Metal': 'kept'}}"));
    }

    void renameKeepsKindsApart()
    {
        Project project = smithy();
        QVERIFY(apply(project, RenameRecord{m_axe, RecordId("Forge axe")}));
        QCOMPARE(project.all<Recipe>()[0].outputs[0].item.text(), "Axe");
        QCOMPARE(project.all<Book>()[0].recipes[0].text(), "Forge axe");
    }

    void renamingBackRestoresTheAssetName()
    {
        Project project = smithy();
        QVERIFY(apply(project, RenameRecord{m_iron, RecordId("Steel")}));
        QVERIFY(apply(project, RenameRecord{{RecordKind::Item, RecordId("Steel")}, RecordId("Iron")}));
        QCOMPARE(at(project, m_iron, {}), json("{'id': 'Iron', 'former_ids': ['Steel']}"));
    }

    void renamingADuplicateLeavesReferences()
    {
        Project project = projectOf("{'items': [{'id': 'A'}, {'id': 'a'}, {'id': 'B', 'parents': ['A']}]}");
        QVERIFY(apply(project, RenameRecord{{RecordKind::Item, RecordId("a"), 1}, RecordId("C")}));
        QCOMPARE(everything(project), json("[{}, {'id': 'A'}, {'id': 'C'}, {'id': 'B', 'parents': ['A']}]"));
    }

    void renamingAnOwnerStaysInItsScenario()
    {
        Project project = smithy();
        QVERIFY(apply(project, RenameOwner{m_scenario, OwnerId("p"), RecordId("smith")}));
        const Scenario& scenario = project.all<Scenario>()[0];
        QCOMPARE(scenario.crafters[0].id.text(), "smith");
        QCOMPARE(scenario.script[0].who.text(), "smith");
        QCOMPARE(scenario.targets[0].metric.text(), "stock(smith,Iron)");
        QVERIFY(scenario.overrides.find(PathText("scenario(S).crafters(smith).stock(Iron)")));
        QCOMPARE(project.all<Scenario>()[1].script[0].who.text(), "p");
    }

    void aChangeUndoesAndRedoesExactly()
    {
        Project project = smithy();
        const std::vector<Edit> edits{InsertRecord{RecordKind::Item, json("{'id': 'Tin'}")}, RemoveRecord{m_iron},
                                      RenameRecord{{RecordKind::Book, RecordId("Basics")}, RecordId("Start")}};
        const auto change = applyEdits(project, edits);
        const Value edited = everything(project);
        QCOMPARE(project.head.settings.defaultBooks[0].text(), "Start");
        applyChange(project, change->inverted());
        QCOMPARE(everything(project), everything(smithy()));
        applyChange(project, *change);
        QCOMPARE(everything(project), edited);
    }
};

CW_TEST_SUITE(EditTest)
#include "edit_test.moc"
