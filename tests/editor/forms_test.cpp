#include "app/editor/frame/workspace.h"
#include "app/editor/text/field_text.h"
#include "engine/storage/example.h"
#include "tests/editor/smithy.h"
#include "tests/editor/user.h"

#include <set>

using namespace craftwright;
using namespace craftwright::testing;

class FormsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldOfTheExampleGameHasAnEditor()
    {
        User user(storage::exampleProject());
        auto& workspace = user.find<editor::Workspace>();
        std::set<const Field*> visited;
        for (const RecordKind kind : listedKinds) {
            for (std::size_t i = 0; i < user.project().records(kind).size(); ++i) {
                const RecordRef record = user.project().refAt(kind, i);
                walk(*user.project().content(record), recordType(kind),
                     [&](const FieldPath& path, const Place& place, const Value&) {
                         if (!place.field || !editor::isShown(*place.field) || !visited.insert(place.field).second)
                             return true;
                         workspace.reveal(record, path);
                         const QString wanted = QString::fromStdString(path.toString());
                         QTest::qVerify(user.focusedField().startsWith(wanted), "the cursor is in the field",
                                        qPrintable(wanted + ", not " + user.focusedField()), __FILE__, __LINE__);
                         return true;
                     });
            }
        }
        QVERIFY(visited.size() > 100);
        QVERIFY(!user.document().isModified());
    }

    void aConditionIsBuiltFromChoices()
    {
        User user(smithy());
        user.choose("Add condition", {"Has skill"});
        user.fillField("conditions[0].skill", "Smithing");
        user.fillField("conditions[0].level", "3");
        QCOMPARE(user.saved<Recipe>("Axe", "conditions"), json("[{'type': 'skill', 'skill': 'Smithing', 'level': 3}]"));
        QVERIFY(user.sees("Smithing level 3"));
        user.pick("Type", "In area");
        QCOMPARE(user.saved<Recipe>("Axe", "conditions"), json("[{'type': 'in_area'}]"));
    }

    void anOptionalPartIsAddedAndRemoved()
    {
        User user(smithy());
        user.click("Add skill check");
        user.fillField("check.dc", "12");
        user.fillField("check.failure_outputs", "1-2 Plank (50%)");
        QCOMPARE(user.saved<Recipe>("Axe", "check"),
                 json("{'dc': 12, 'failure_outputs': [{'item': 'Plank', 'max_count': 2, 'chance': 0.5}]}"));
        user.click("Remove skill check");
        QCOMPARE(user.saved<Recipe>("Axe", "check"), Value());
    }

    void aMachineIsAutomatedInTheScenarioForm()
    {
        User user(smithy());
        user.click("Simulate");
        user.fillField("placements", "forge");
        user.click("Machine");
        user.fillField("placements[1].takes_from", "chest");
        user.fillField("placements[1].automation", "Plank");
        user.fillField("placements[1].automation[0].when", "Plank");
        user.fillField("placements[1].automation[0].when[0].below", "20");
        QCOMPARE(user.saved<Scenario>("Workshop", "placements").list().back(),
                 json("{'id': 'Forge 2', 'station': 'Forge', 'takes_from': ['chest'],"
                      " 'automation': [{'recipe': 'Plank', 'when': [{'item': 'Plank', 'below': 20}]}]}"));
    }

    void renamingAnOwnerFollowsItsUses()
    {
        User user(smithy());
        user.click("Simulate");
        user.choose("Add action", {"Give"});
        user.fillField("script[0].item", "Oak");
        user.find<editor::Workspace>().reveal({RecordKind::Scenario, RecordId("Workshop")},
                                              FieldPath("crafters") / first / "id");
        user.fillField("crafters[0].id", "Ada");
        QCOMPARE(user.saved<Scenario>("Workshop", "script"), json("[{'do': 'give', 'who': 'Ada', 'item': 'Oak'}]"));
    }

    void textBeingTypedGoesToTheRecordItWasTypedFor()
    {
        User user(smithy());
        user.find<QLineEdit>("Sort order").setFocus();
        user.type("7");
        user.clickRow("Recipes", "Plank");
        QCOMPARE(user.saved<Recipe>("Axe", "sort_order"), Value(7));
        QCOMPARE(user.saved<Recipe>("Plank", "sort_order"), Value());
    }

    void aValueOfTheWrongTypeCanBeMended()
    {
        User user(projectOf("{'items': [{'id': 'Oak', 'stack': 'many', 'colour': 'brown'}]}"));
        user.clickProblem("many");
        QCOMPARE(user.focusedField(), "stack");
        user.fillField("stack", "50");
        user.click("Remove the key");
        QCOMPARE(user.saved<Item>("Oak"), json("{'id': 'Oak', 'stack': 50}"));
    }
};

CW_TEST_SUITE(FormsTest)
#include "forms_test.moc"
