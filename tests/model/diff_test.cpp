#include "engine/model/editing/diff.h"
#include "engine/model/editing/edit.h"
#include "tests/support/situation.h"
#include "tests/support/suite.h"

namespace craftwright::testing {
namespace {

/// "changed recipe(Axe).duration 4 5"
QStringList linesOf(const Project& before, const Project& after)
{
    QStringList lines;
    for (const Difference& each : differences(before, after)) {
        std::string line = std::string(each.key()) + ' ' + (each.path.empty() ? each.record.id.text() : each.path);
        for (const Value& value : {each.before, each.after})
            line += value.isNull() || (each.path.empty() && value.isMap()) ? "" : ' ' + toJsonText(value);
        lines << QString::fromStdString(line);
    }
    return lines;
}

} // namespace

class DiffTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void entriesAreMatchedByNameAndDefaultsFilledIn()
    {
        const Project after = projectFor({.items = "{'id': 'Tin'}, {'id': 'Oak', 'tags': ['Item.Wood.Oak', 'Fuel']}",
                                          .recipes = R"({'id': 'Axe', 'outputs': [{'item': 'Axe', 'count': 2}],
                                              'ingredients': [{'item': 'Tin'}, {'item': 'Iron', 'count': 2}]})"});
        QCOMPARE(linesOf(projectFor({.items = "{'id': 'Lead'}"}), after),
                 (QStringList{"removed Lead", "added item(Oak).tags 'Fuel'", "added Tin",
                              "added recipe(Axe).ingredients {'item': 'Tin'}",
                              "changed recipe(Axe).outputs(Axe).count 1 2", "changed recipe(Axe).duration 4 0"}));
        QCOMPARE(linesOf(after, after), QStringList());
    }

    void aRenameIsOneDifference()
    {
        const Project before = projectFor({.smith = "'stock': {'Iron': 3}"});
        Project after = before;
        QVERIFY(applyEdits(after,
                           std::vector<Edit>{RenameRecord{{RecordKind::Item, RecordId("Iron")}, RecordId("Steel")}}));
        QCOMPARE(linesOf(before, after), QStringList{"renamed Steel 'Iron' 'Steel'"});
    }
};

CW_TEST_SUITE(DiffTest)

} // namespace craftwright::testing

#include "diff_test.moc"
