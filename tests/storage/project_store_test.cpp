#include "engine/model/editing/edit.h"
#include "engine/storage/example.h"
#include "engine/storage/files.h"
#include "engine/storage/json.h"
#include "engine/storage/project_store.h"
#include "engine/storage/schema.h"
#include "tests/support/contains.h"
#include "tests/support/json.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace craftwright;
using namespace craftwright::storage;
using namespace craftwright::testing;

class ProjectStoreTest : public Suite {
    Q_OBJECT

    static void writeSplitProject(const ScratchFolder& folder)
    {
        folder.writeJson("Game.craft.json", "{'format': 1, 'include': ['data/**/*.json'], 'items': [{'id': 'Axe'}]}");
        folder.writeJson("data/wood.json",
                         "{'items': [\n{'id': 'Oak'},\n{'id': 'Pine',\n'stats': {'a': 1,\n'b': 2}}]}");
        folder.writeJson("data/deep/ore.json", "{'items': [{'id': 'Iron'}]}");
    }

    static void setValue(Project& project, const char* item, int value)
    {
        const Edit edit = SetField{{RecordKind::Item, RecordId(item)}, "value", value};
        QVERIFY(applyEdits(project, {&edit, 1}));
    }

private Q_SLOTS:
    void savingIsCanonical()
    {
        const ScratchFolder folder;
        auto opened =
            openProject(folder.writeJson("g.craft.json", R"({'recipes': [{'outputs': [{'count': 1, 'item': 'b'}],
            'duration': 2.50, 'id': 'R'}], 'items': [{'id': 'b', 'raw': false, 'stack': 100}, {'id': 'C'}, {'id': 'A'}],
            'name': 'G', 'format': 1, 'settings': {'max_rounds_per_job': 99}})"));
        QVERIFY(opened->store.save(opened->project, Rewrite::AllButCanonical));
        QCOMPARE(folder.read("g.craft.json"), QByteArray(R"({
  'format': 1,
  'name': 'G',
  'items': [
    {
      'id': 'A'
    },
    {
      'id': 'b',
      'stack': 100
    },
    {
      'id': 'C'
    }
  ],
  'recipes': [
    {
      'id': 'R',
      'outputs': [
        {'item': 'b'}
      ],
      'duration': 2.5
    }
  ]
}
)")
                                                  .replace('\'', '"'));
    }

    void nothingIsLostOnTheWayThrough()
    {
        const ScratchFolder folder;
        const QByteArray text = R"({'format': 1, '$schema': 's.json', 'studio': {'a': [1]}, 'books': 'none',
            'items': [{'id': 'Oak', 'loot': {'x': null}, 'stack': 'many', 'formulas': {'value': 'a * 2'},
                       'gather': {'bonus': 2}, 'extra': {'n': 9007199254740993}}, 'stray']})";
        const QString file = folder.writeJson("g.craft.json", text);
        const Value before = withSortedKeys(*readJsonFile(file));
        auto opened = openProject(file);
        QCOMPARE(opened->store.save(opened->project, Rewrite::AllButCanonical)->size(), 1);
        QCOMPARE(withSortedKeys(*readJsonFile(file)), before);
    }

    void anyEditsSurviveSavingAndOpening()
    {
        const auto contents = [](const Project& project) {
            std::map<std::string, std::string> texts;
            for (const RecordPtr& item : project.records(RecordKind::Item))
                texts[item->origin.file + ' ' + item->id.text()] = toJson(recordTable(RecordKind::Item).save(*item));
            return texts;
        };
        QVERIFY(rc::check([&] {
            const ScratchFolder folder;
            writeSplitProject(folder);
            auto opened = openProject(folder.path());
            const auto anyId = rc::gen::element<std::string>("Axe", "oak", "Pine", "Iron", "Käse", "a \"b\"");
            for (int steps = *rc::gen::inRange(1, 20); steps > 0; --steps) {
                const RecordRef item{RecordKind::Item, RecordId(*anyId)};
                const Edit edit = *rc::gen::element<Edit>(
                    SetField{item, "value", *rc::gen::arbitrary<int>() / 7.0}, RenameRecord{item, RecordId(*anyId)},
                    RemoveRecord{item}, InsertRecord{item.kind, Value::Map{{"id", *anyId}}, "data/new.json"});
                if (applyEdits(opened->project, {&edit, 1}) && *rc::gen::arbitrary<bool>())
                    RC_ASSERT(static_cast<bool>(opened->store.save(opened->project)));
            }
            RC_ASSERT(static_cast<bool>(opened->store.save(opened->project)));
            RC_ASSERT(contents(openProject(folder.path())->project) == contents(opened->project));
        }));
    }

    void onlyChangedFilesAreWritten()
    {
        const ScratchFolder folder;
        writeSplitProject(folder);
        auto opened = openProject(folder.path());
        QCOMPARE(opened->project.all<Item>().size(), 4U);
        QCOMPARE(*opened->store.save(opened->project), QStringList());
        setValue(opened->project, "Iron", 3);
        QCOMPARE(*opened->store.save(opened->project), QStringList{folder.path("data/deep/ore.json")});
        QCOMPARE(*readJsonFile(folder.path("data/deep/ore.json")), json("{'items': [{'id': 'Iron', 'value': 3}]}"));
    }

    void windowsLineEndsAndABomAreCanonicalEnough()
    {
        const ScratchFolder folder;
        const auto opened = openProject(folder.write("g.craft.json", "\xEF\xBB\xBF{\r\n  \"format\": 1\r\n}\r\n"));
        QCOMPARE(opened->store.filesToSave(opened->project, Rewrite::AllButCanonical), QStringList());
    }

    void aReadOnlyFileStopsTheWholeSave()
    {
        const ScratchFolder folder;
        writeSplitProject(folder);
        const QByteArray before = folder.read("Game.craft.json");
        auto opened = openProject(folder.path());
        setValue(opened->project, "Axe", 1);
        setValue(opened->project, "Oak", 1);
        QFile::setPermissions(folder.path("data/wood.json"), QFile::ReadOwner);
        CW_VERIFY_CONTAINS(opened->store.save(opened->project).error().toString(), "wood.json: the file is read-only");
        QCOMPARE(folder.read("Game.craft.json"), before);
    }

    void changesFromOutsideAreNotOverwrittenUnasked()
    {
        const ScratchFolder folder;
        writeSplitProject(folder);
        auto opened = openProject(folder.path());
        setValue(opened->project, "Oak", 1);
        const QStringList outside{folder.writeJson("data/wood.json", "{}"), folder.writeJson("data/new.json", "{}")};
        QCOMPARE(opened->store.changedOutside(), outside);
        CW_VERIFY_CONTAINS(opened->store.save(opened->project).error().message, "another program changed");
        QVERIFY(opened->store.save(opened->project, Rewrite::ChangedContent, OutsideChanges::Overwrite));
        QVERIFY(folder.read("data/wood.json").contains("Oak"));
    }

    void aRecordInAFileThatNothingIncludesIsRefused()
    {
        const ScratchFolder folder;
        writeSplitProject(folder);
        auto opened = openProject(folder.path());
        const Edit edit = InsertRecord{RecordKind::Item, json("{'id': 'Tin'}"), "elsewhere.json"};
        QVERIFY(applyEdits(opened->project, {&edit, 1}));
        CW_VERIFY_CONTAINS(opened->store.save(opened->project).error().message, "no include");
    }

    void whatCouldNotBeOpenedAgainIsNotSaved()
    {
        const ScratchFolder folder;
        writeSplitProject(folder);
        const QByteArray before = folder.read("Game.craft.json");
        Value deep = 1;
        for (std::size_t level = 0; level < maxJsonDepth; ++level)
            deep = Value::Map{{"a", deep}};
        for (const Value& value : {deep, Value(Value::Map{{"a", 1}, {"a", 2}}), Value("K\xE4se")}) {
            auto opened = openProject(folder.path());
            const Edit edit = SetField{{RecordKind::Item, RecordId("Axe")}, FieldPath("extra") / "x", value};
            QVERIFY(applyEdits(opened->project, {&edit, 1}));
            const auto saved = opened->store.save(opened->project);
            QVERIFY(!saved);
            CW_VERIFY_CONTAINS(saved.error().message, "could not be opened again");
            QCOMPARE(folder.read("Game.craft.json"), before);
        }
    }

    void diagnosticsGetTheNearestLine()
    {
        const ScratchFolder folder;
        writeSplitProject(folder);
        const auto opened = openProject(folder.path());
        const RecordRef pine{RecordKind::Item, RecordId("pine")};
        Diagnostics found{{.record = pine, .field = FieldPath("stats") / "b"}, {.record = pine, .field = "stack"}};
        opened->store.locate(opened->project, found);
        QCOMPARE(found[0].file, folder.path("data/wood.json").toStdString());
        QCOMPARE(found[0].line, 5);
        QCOMPARE(found[1].line, 3);
    }

    void whatCannotBeOpenedSaysWhy_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& message) {
            QTest::newRow(name) << text << message;
        };
        row("newer", "{\n'format': 2}", "g.craft.json:2: the file has format 2");
        row("no format", "{'items': []}", "lacks \"format\"");
        row("format as text", "{'format': '1'}", "format must be the number 1");
        row("a list", "[]", "holds an object");
        row("missing include", "{'format': 1, 'include': [\n'gone.json']}",
            ":2: the include \"gone.json\" names no file");
        row("broken include", "{'format': 1, 'include': ['*.json']}", "broken.json:2:");
    }

    void whatCannotBeOpenedSaysWhy()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, message);
        const ScratchFolder folder;
        folder.write("broken.json", "{\n]");
        const auto opened = openProject(folder.writeJson("g.craft.json", text));
        QVERIFY(!opened);
        CW_VERIFY_CONTAINS(opened.error().toString(), message.constData());
    }

    void aFolderNeedsExactlyOneProject()
    {
        const ScratchFolder folder;
        CW_VERIFY_CONTAINS(openProject(folder.path()).error().message, "no project file");
        folder.writeJson("a.craft.json", "{'format': 1}");
        folder.writeJson("b.craft.json", "{'format': 1}");
        CW_VERIFY_CONTAINS(openProject(folder.path()).error().message, "a.craft.json, b.craft.json");
    }

    void aProjectFileInCapitalsIsGuardedToo()
    {
        const ScratchFolder folder;
        const QString file = folder.writeJson("GAME.CRAFT.JSON", "{'format': 1}");
        QVERIFY(openProject(folder.path()));
        QVERIFY(!checkNotAmong(file, {}));
    }

    void anOversizedFileIsRefusedUnread()
    {
        const ScratchFolder folder;
        QVERIFY(QFile::resize(folder.write("g.craft.json", "{"), maxFileBytes + 1));
        CW_VERIFY_CONTAINS(openProject(folder.path()).error().message, "larger than the limit");
    }

    void theExampleIsSavedWholeAndIsCanonical()
    {
        const ScratchFolder folder;
        QVERIFY(saveProjectAs(exampleProject(), folder.path("Saltmarsh.craft.json")));
        QCOMPARE(folder.read(".p4ignore"), ".craftwright/\n");
        QCOMPARE(folder.read(".craftwright/.gitignore"), "*\n");
        const QStringList files = folder.files().filter(".json");
        QCOMPARE(files.size(), std::ssize(exampleProject().files));
        for (const QString& file : files)
            QCOMPARE(folder.read(file).toStdString(), *readFile(CRAFTWRIGHT_SOURCE_DIR "/resources/example/" + file));
    }

    void theSchemaFileIsCurrent()
    {
        QVERIFY2(*readFile(CRAFTWRIGHT_SOURCE_DIR "/resources/craftwright.schema.json") == toJson(projectSchema()),
                 "run: build/bin/craftwright schema -o resources/craftwright.schema.json");
    }

    void theSchemaFollowsTheTables()
    {
        Value output = projectSchema()["definitions"]["output"];
        QCOMPARE(projectSchema()["definitions"]["offer"]["required"], json("['item']"));
        QCOMPARE(output["properties"]["chance"]["maximum"], Value(1));
        QCOMPARE(output["properties"]["count"]["exclusiveMinimum"], Value(0));
    }
};

CW_TEST_SUITE(ProjectStoreTest)
#include "project_store_test.moc"
