// Computed columns, and changes to a whole column.
#include "engine/model/base/asset_name.h"
#include "engine/model/editing/column_edits.h"
#include "engine/model/editing/diff.h"
#include "engine/model/fields/computed_fields.h"
#include "engine/model/fields/value_path.h"
#include "tests/support/armoury.h"
#include "tests/support/contains.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

class ColumnsTest : public Suite {
    Q_OBJECT

    static Value extraOf(const Project& project, const char* item)
    {
        return savedValue(project, {RecordKind::Item, RecordId(item)}, "extra");
    }

private Q_SLOTS:
    void aFormulaReadsItsRecord_data()
    {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("result");
        for (const auto& [formula, result] : {std::pair("damage * buff", "14"),
                                              {"Damage + value", "12"},
                                              {"gather.seconds", "8"},
                                              {"Edge + loose", "10"},
                                              {"stats.damage", "100"},
                                              {"half * 4", "14"},
                                              {"cost * 2", "22"},
                                              {"swing", "2"},
                                              {"unset + 1", "null"},
                                              {"damage / 0", "null"}})
            QTest::newRow(formula) << formula << result;
    }
    void aFormulaReadsItsRecord()
    {
        QFETCH(QString, formula);
        QFETCH(QString, result);
        const Project project = projectOf(R"({'settings': {'parameters': {'buff': 2, 'Edge': 50}, 'fields': [
                {'key': 'result', 'of': 'item', 'type': 'number', 'formula': ')" +
                                          formula.toStdString() + R"('},
                {'key': 'half', 'of': 'item', 'type': 'number', 'formula': 'damage / 2'},
                {'key': 'damage', 'of': 'item', 'type': 'whole'}, {'key': 'unset', 'of': 'item', 'type': 'number'},
                {'key': 'swing', 'of': 'item', 'type': 'number', 'default': 2}]},
            'items': [{'id': 'Axe', 'value': 5, 'gather': {'seconds': 8}, 'stats': {'Edge': 4, 'damage': 100},
                       'extra': {'damage': 7, 'loose': 6}}]})");
        Value computed = computedValues(project, RecordKind::Item, *project.find<Item>("Axe"), [] { return 11.0; });
        QCOMPARE(computed["result"], json(result.toStdString()));
    }

    void renamingReachesAllThatNamesTheColumn()
    {
        Project project = armoury();
        QVERIFY(applyEdits(project, *editsToRenameColumn(project, RecordKind::Item, "damage", "harm")));
        QCOMPARE(withSortedKeys(extraOf(project, "Blade")), json("{'harm': 9, 'rarity': 'Rare'}"));
        QCOMPARE(findDeclared(project, RecordKind::Item, "dps")->formula, "harm * buff / swing");
        QCOMPARE(project.head.settings.charts.at(0).x, "extra.harm");
        for (const auto& difference : differences(armoury(), project))
            QVERIFY(difference.record.kind != RecordKind::Item || difference.record.id.empty());
    }

    void aComputedColumnCannotBeSet()
    {
        CW_VERIFY_CONTAINS(parseAssignment(armoury(), "item(Sword).extra.dps=3").error().message, "is computed");
    }

    void namesInCodeDependOnNothingButTheirText()
    {
        for (const auto& [text, name] : {std::pair("1-handed axe", "N1HandedAxe"),
                                         {"A+", "APlus"},
                                         {"A-", "AMinus"},
                                         {"NULL", "Null"},
                                         {"max_HP", "MaxHp"},
                                         {"Épique", "Epique"},
                                         {"maxStack", "MaxStack"}})
            QCOMPARE(QString::fromStdString(identifierFor(text)), name);
    }

    void aTakenNameIsRefused()
    {
        for (const char* taken : {"Swing", "stack", "loose", ""})
            QVERIFY2(!editsToRenameColumn(armoury(), RecordKind::Item, "damage", taken), taken);
    }

    void choicesAreRenamedOrJoined()
    {
        Project project = armoury();
        project.head.settings.charts.at(0).where = R"(lore <> "Common" rarity <> common)";
        QVERIFY(applyEdits(project, *editsToRenameChoice(project, RecordKind::Item, "rarity", "Common", "Plain")));
        QCOMPARE(extraOf(project, "Scrap")["rarity"], Value("Plain"));
        QCOMPARE(project.head.settings.charts.at(0).where, R"(lore <> "Common" rarity <> "Plain")");
        QVERIFY(applyEdits(project, *editsToRenameChoice(project, RecordKind::Item, "rarity", "Rare", "Plain")));
        QCOMPARE(extraOf(project, "Blade")["rarity"], Value("Plain"));
        QCOMPARE(join(findDeclared(project, RecordKind::Item, "rarity")->choices, ", "), "Plain, Very rare");
    }

    void aColumnGoesWithItsValuesAndChartsUnlessAFormulaReadsIt()
    {
        Project project = armoury();
        CW_VERIFY_CONTAINS(editsToRemoveColumn(project, RecordKind::Item, "damage").error().message, "dps");
        QVERIFY(applyEdits(project, *editsToRemoveColumn(project, RecordKind::Item, "dps")));
        QVERIFY(applyEdits(project, *editsToRemoveColumn(project, RecordKind::Item, "damage")));
        QCOMPARE(extraOf(project, "Blade"), json("{'rarity': 'Rare'}"));
        QVERIFY(project.head.settings.charts.empty());
    }

    void aParameterIsRenamedInFormulas()
    {
        Project project = armoury(", {'id': 'Axe', 'value': 6, 'formulas': {'value': 'buff * 3'}}");
        QVERIFY(applyEdits(project, *editsToRenameParameter(project, "buff", "bonus")));
        QCOMPARE(findDeclared(project, RecordKind::Item, "dps")->formula, "damage * bonus / swing");
        QCOMPARE(savedValue(project, {RecordKind::Item, RecordId("Axe")}, "formulas"), json("{'value': 'bonus * 3'}"));
    }
};

CW_TEST_SUITE(ColumnsTest)

} // namespace craftwright::testing

#include "columns_test.moc"
