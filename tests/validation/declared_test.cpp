// A studio's own fields: their declarations, their values, and the types that are proposed for them.
#include "engine/validation/type_proposal.h"
#include "engine/validation/validate.h"
#include "tests/support/armoury.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

class DeclaredTest : public Suite {
    Q_OBJECT

    static QString faultsOf(const Project& project)
    {
        QStringList found;
        for (const Diagnostic& each : validation::validate(project))
            found << QString::fromStdString(std::string(each.code) + ' ' + each.suggestion).trimmed();
        found.removeDuplicates();
        return found.join(", ");
    }

    static void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("expected");
        for (const auto& [given, expected] : rows)
            QTest::newRow(given) << given << expected;
    }

private Q_SLOTS:
    void valuesAreChecked_data()
    {
        addRows({{"'damage': 3", ""},
                 {"'damage': '1O'", "wrong-type"},
                 {"'damage': 1.5", "wrong-type"},
                 {"'damage': -1", "out-of-range"},
                 {"'rarity': 'Comon'", "out-of-range Common"},
                 {"'salvage': 'Scarp'", "unknown-reference Scrap"},
                 {"'note': 1, 'Note': 2", "duplicate-key"},
                 {"'cursed': 'perhaps'", "wrong-type"},
                 {"'mesh': 'Sword mesh.fbx'", "bad-asset-path"}});
    }
    void valuesAreChecked()
    {
        QFETCH(QString, given);
        QTEST(faultsOf(armoury(", {'id': 'Axe', 'extra': {" + given.toStdString() + "}}")), "expected");
    }

    void declarationsAreChecked_data()
    {
        addRows({{"'key': 'b', 'type': 'number'", ""},
                 {"'key': 'Stack', 'type': 'number'", "duplicate-key"},
                 {"'key': 'A', 'type': 'text'", "duplicate-key"},
                 {"'key': 'ä', 'type': 'text'", "duplicate-key"},
                 {"'key': 'b', 'type': 'choice', 'choices': ['A+', 'A', 'A-']", ""},
                 {"'key': 'b', 'type': 'choice', 'choices': ['A', 'A?']", "duplicate-key"},
                 {"'key': 'b', 'type': 'number', 'formula': 'b + 1'", "bad-formula"},
                 {"'key': 'b', 'type': 'number', 'formula': '2 *'", "bad-formula"},
                 {"'key': 'b', 'type': 'number', 'min': 2, 'default': 1", "out-of-range"},
                 {"'key': 'b', 'type': 'choice'", "missing-field"},
                 {"'key': 'b', 'type': 'flag', 'required': true", "missing-field"},
                 {"'key': 'b', 'type': 'number', 'max': 3, 'formula': 'a * 2'", "out-of-range"}});
    }
    void declarationsAreChecked()
    {
        QFETCH(QString, given);
        QTEST(faultsOf(projectOf("{'items': [{'id': 'Axe', 'extra': {'a': 2}}], 'settings': {'fields': [{'key': 'a', "
                                 "'of': 'item', 'type': 'number'}, {'of': 'item', " +
                                 given.toStdString() + "}]}}")),
              "expected");
    }

    void aTypeIsProposedDespiteSlips_data()
    {
        addRows({{"[1, 2, '3', 40, '1O']", "number"},
                 {"[1, 2.5, 3]", "number"},
                 {"['007', '12', '1.10']", "text"},
                 {"['yes', 'No', true]", "flag"},
                 {"['Common', 'Rare', 'Common', 'Common', 'Rare', 'Comon', 'Common']", "choice Common Rare"},
                 {"['I1', 'i2', 'I0']", "item"},
                 {"['/Game/A/B', '/Game/A/C.C']", "asset"},
                 {"['Slot.Hand', 'Slot.Head', 'Slot.Feet']", "tag"},
                 {"['red', 'green', 'blue']", "text"}});
    }
    void aTypeIsProposedDespiteSlips()
    {
        QFETCH(QString, given);
        const Value values = json(given.toStdString());
        Project project;
        for (int serial = 0; const Value& value : values.list())
            project.add(fromValue<Item>(
                Value::Map{{"id", 'I' + std::to_string(serial++)}, {"extra", Value::Map{{"k", value}}}}));
        const DeclaredField field = validation::proposeField(project, RecordKind::Item, "k");
        QTEST(QString::fromStdString(toValue(field)["type"].text() + ' ' + join(field.choices, " ")).trimmed(),
              "expected");
    }
};

CW_TEST_SUITE(DeclaredTest)

} // namespace craftwright::testing

#include "declared_test.moc"
