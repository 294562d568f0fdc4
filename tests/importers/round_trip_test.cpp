#include "engine/model/editing/column_edits.h"
#include "engine/model/editing/diff.h"
#include "engine/storage/example.h"
#include "engine/validation/validate.h"
#include "exporters/export_format.h"
#include "exporters/packages.h"
#include "tests/importers/imported.h"
#include "tests/support/armoury.h"
#include "tests/support/random_world.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace craftwright;
using namespace craftwright::testing;

class RoundTripTest : public Suite {
    Q_OBJECT

    static std::string awkwardText()
    {
        const std::vector<std::string> pieces{
            "=1+1",    "+",        "-2",    "@x",    "'",   "\"",   ",", ";",
            "\n",      "\r\n",     "\t",    " ",     "\\",  "(",    ")", "None",
            "true",    "007",      "1,5",   "1.500", "[1]", "{",    "#", "//",
            "_x000D_", "<r>a</r>", "&amp;", "斧",    "😀",  "\x01", "é", R"x(NSLOCTEXT("a", "b", "c"))x",
            "#N/A",    "Oak",      "any ",  " or ",  "|",   ":"};
        return join(
            *rc::gen::container<std::vector<std::string>>(*rc::gen::inRange(0U, 4U), rc::gen::elementOf(pieces)), "");
    }

    static Project awkwardProject()
    {
        const auto number = [] { return *rc::gen::element(0.1 + 0.2, 1.5, 1e-7, 1234.0, 1.125, 123456789.125); };
        std::string id = awkwardText();
        id = isValidId(id) ? id : "Oak";
        Value content = json("{'items': [{'id': 'Base', 'abstract': true, 'tags': ['A.B'], 'stack': 100, 'stats': "
                             "{'w': 2}}, {'parents': ['base']}], 'recipes': [{'id': 'R'}]}");
        Value& item = content["items"].editList()[1];
        item["id"] = id;
        item["value"] = number();
        item["icon"] = awkwardText();
        item["extra"] = Value::Map{
            {"k" + awkwardText(), awkwardText()}, {"list", Value::List{awkwardText(), number()}}, {"n", number()}};
        Value& recipe = content["recipes"].editList()[0];
        for (const char* key : {"name", "description", "message"})
            recipe[key] = awkwardText();
        recipe["ingredients"] = Value::List{Value::Map{{"item", id}, {"count", 2}}};
        recipe["outputs"] = Value::List{Value::Map{{"item", id}}};
        recipe["stages"] = Value::List{Value::Map{{"name", awkwardText()}, {"duration", number()}}};
        recipe["conditions"] = json("[{'type': 'any_of', 'of': [{'type': 'any_of', 'not': true, 'of': [{'type': "
                                    "'skill', 'skill': 'S', 'level': 0}]}, {'type': 'in_area', 'tag': 'T'}]}]");
        return projectFrom(content);
    }

    /// What differs after the trip through each format; empty if nothing does.
    static std::string lossesOf(const Project& project)
    {
        std::string losses;
        for (const auto& [key, pattern] :
             {std::pair("csv", "*.csv"), {"xlsx", ""}, {"unreal", "*.csv"}, {"unreal", "*.json"}}) {
            Imported back;
            const bool isUnreal = key == std::string_view("unreal");
            const auto formats = exporters::exportFormats();
            const auto package = std::ranges::find(formats, key, &exporters::ExportFormat::key)->build(project);
            QStringList files;
            for (const exporters::PackageFile& file : package->files) {
                if (file.path.empty() || (QDir::match(pattern, QFileInfo(file.path.c_str()).fileName()) &&
                                          isUnreal == file.path.starts_with("DataTables")))
                    files << back.folder.write(file.path.empty() ? "book.xlsx" : file.path.c_str(),
                                               QByteArray::fromStdString(file.content));
            }
            if (!back.addFiles(files, isUnreal ? "datatable" : "sheet"))
                losses += back.said;
            for (const RecordKind kind : listedKinds) {
                for (const RecordPtr& record : project.records(kind)) {
                    Value expected = withSortedKeys(recordTable(kind).save(*record));
                    for (const Field& field : recordTable(kind).fields)
                        expected.erase(isUnreal && field.isEditorOnly ? field.key : "");
                    const Value actual = back.saved(kind, record->id.text());
                    if (actual != expected && !(isUnreal && (record->draft || kind == RecordKind::Scenario)))
                        losses += std::string(key) + pattern + ": " + toJsonText(expected) + " came back as " +
                                  toJsonText(actual);
                }
            }
            if (!isUnreal && back.project.head.settings != project.head.settings)
                losses += "the settings differ";
        }
        return losses;
    }

private Q_SLOTS:
    void theExampleComesBack() { QCOMPARE(QString::fromStdString(lossesOf(storage::exampleProject())), ""); }

    void declaredFieldsComeBack() { QCOMPARE(QString::fromStdString(lossesOf(armoury())), ""); }

    void aSheetFillsDeclaredFieldsAndIsRefusedWhereItDoesNotFit()
    {
        Imported sheet{.project = armoury()};
        QVERIFY2(sheet.add("arms.csv", "Item;Value;DAMAGE;Rarity;Cursed;Salvage;Dps\nAxe;3;12;very rare;yes;Scrap;99"),
                 sheet.said.c_str());
        QCOMPARE(sheet.saved(RecordKind::Item, "Axe", "extra"),
                 json("{'cursed': true, 'damage': 12, 'rarity': 'Very rare', 'salvage': 'Scrap'}"));
        sheet.add("arms.csv", "Item,Value,Salvage\nMace,3,Scarp");
        QVERIFY2(!sheet.project.find<Item>("Scarp") && QString::fromStdString(sheet.said).contains("unknown-reference"),
                 sheet.said.c_str());
        QVERIFY(!sheet.add("arms.csv", "Item,Value,Damage\nMace,3,1O"));
        QVERIFY2(QString::fromStdString(sheet.said).contains("C2"), sheet.said.c_str());
    }

    void aDeclaredHeadingIsNotGuessedAt()
    {
        Imported sheet{.project =
                           projectOf(R"({'settings': {'fields': [{'key': 'duration', 'of': 'item', 'type': 'number'},
            {'key': 'price', 'of': 'item', 'type': 'number'}, {'key': 'amount', 'of': 'recipe', 'type': 'number'}]}})")};
        QVERIFY2(sheet.add("a.csv", "Name,Duration,Price\nTonic,30,4"), sheet.said.c_str());
        QCOMPARE(sheet.saved(RecordKind::Item, "Tonic", "extra"), json("{'duration': 30, 'price': 4}"));
        QVERIFY2(sheet.add("b.csv", "Recipe,Ingredients,Duration,Amount\nBrew,2 Tonic,5,9"), sheet.said.c_str());
        QCOMPARE(sheet.recipes(), "Brew: 2 Tonic -> 1 Brew in 5");
    }

    void anOlderTableChangesOnlyWhatWasEditedInIt()
    {
        Imported back{.project = armoury()};
        QStringList files;
        const auto package = exporters::buildUnrealPackage(armoury());
        for (const exporters::PackageFile& file : package->files) {
            if (file.path.starts_with("DataTables") && file.path.ends_with(".json"))
                files << back.folder.write(
                    file.path.c_str(), QByteArray::fromStdString(file.content).replace("\"Swing\": 3", "\"Swing\": 4"));
        }
        const RecordRef sword{RecordKind::Item, RecordId("Sword")};
        QVERIFY(applyEdits(back.project, *editsToRenameColumn(back.project, RecordKind::Item, "damage", "harm")));
        QVERIFY(
            applyEdits(back.project, std::vector<Edit>{SetField{{},
                                                                FieldPath("settings") / "fields" / std::size_t{10},
                                                                json("{'key': 'hp', 'of': 'item', 'type': 'whole'}")},
                                                       SetField{{}, FieldPath("settings") / "parameters" / "buff", 5},
                                                       SetField{sword, FieldPath("extra") / "hp", 9}}));
        const Project before = back.project;
        QVERIFY2(back.addFiles(files, "datatable"), back.said.c_str());
        QStringList changed;
        for (const Difference& each : differences(before, back.project))
            changed << QString::fromStdString(each.path);
        QCOMPARE(changed.join(", "), "item(Sword).extra(swing)");
    }

    void awkwardTextComesBack()
    {
        QVERIFY(rc::check([] {
            const Project project = awkwardProject();
            RC_PRE(countOf(validation::validate(project), Severity::Error) == 0U);
            RC_ASSERT(lossesOf(project) == "");
        }));
    }

    void randomWorldsComeBack()
    {
        QVERIFY(rc::check([] { RC_ASSERT(lossesOf(projectFor(randomSituation())) == ""); }));
    }

    void survivalWorldsComeBack()
    {
        QVERIFY(rc::check([] { RC_ASSERT(lossesOf(projectFor(randomSurvivalSituation())) == ""); }));
    }

    void textLongerThanACellComesBack()
    {
        Value content = json("{'items': [{'id': 'A'}, {'id': 'B', 'description': 'short'}]}");
        content["items"].editList()[0]["description"] = QString("😀 _x0041_ ").repeated(9000).toStdString();
        QVERIFY(lossesOf(projectFrom(content)).empty());
    }
};

CW_TEST_SUITE(RoundTripTest)
#include "round_trip_test.moc"
