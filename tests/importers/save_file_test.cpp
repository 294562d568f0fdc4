#include "engine/storage/json.h"
#include "importers/save_file.h"
#include "tests/support/contains.h"
#include "tests/support/json.h"
#include "tests/support/random_choices.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace craftwright;
using namespace craftwright::importers;
using namespace craftwright::rules;
using namespace craftwright::testing;

class SaveFileTest : public Suite {
    Q_OBJECT

    // Released layouts: these must stay readable as they are.
    static constexpr const char* version1 = R"({'version': 1,
        'inventory': [{'item': '/Game/Items/Oak.Oak', 'count': 2}], 'unlocked_recipes': ['/Game/Crafting/Axe.Axe'],
        'jobs': [{'id': 4, 'recipe': '/Game/Crafting/Axe.Axe', 'rounds_done': 0, 'progress': 0.5,
                  'rounds': [{'times': 1, 'took': []}]}], 'next_job_id': 5})";
    static constexpr const char* version2 = R"({'version': 2,
        'inventory': [{'item': {'id': 'PulseItem:Oak', 'path': '/Game/Items/Oak.Oak'}, 'count': 2}],
        'recipes': [{'id': 'PulseRecipe:Axe'}],
        'jobs': [{'id': 4, 'recipe': {'id': 'PulseRecipe:Axe'}, 'rounds_done': 0, 'progress': 0.5,
                  'rounds': [{'times': 1, 'took': []}]}], 'next_job_id': 5})";
    static constexpr const char* version3 = R"({'version': 3, 'scenario': 'Camp', 'crafter': 'Tam',
        'inventory': [{'item': {'id': 'PulseItem:Rod'}, 'count': 1, 'cell': {'x': 0, 'y': 2}, 'stats': {'catch': 3.5},
            'materials': [{'id': 'PulseItem:Oak'}],
            'attachments': [{'item': {'id': 'PulseItem:Reel'}, 'count': 1, 'socket': 'Grip'}]}],
        'recipes': [{'path': '/Game/R/Axe.Axe'}],
        'jobs': [{'id': 4, 'recipe': {'id': 'PulseRecipe:Axe'}, 'station_key': 'forge', 'rounds_done': 1,
            'progress': 0.25,
            'rounds': [{'times': 2, 'took': [{'option': 1},
                {'stack': {'item': {'id': 'PulseItem:Oil'}, 'count': 0.75}, 'option': 0, 'from': 'press', 'from_output': true}]}],
            'held': [{'item': {'id': 'PulseItem:Axe'}, 'count': 3}]}],
        'next_job_id': 5,
        'constructions': [{'recipe': {'id': 'PulseRecipe:Hut'}, 'station': 'site', 'deposited': []}]})";

    static Result<SaveData> read(const QByteArray& text)
    {
        const ScratchFolder folder;
        return readSaveFile(folder.writeJson("s.json", text));
    }

    static Value contentOf(const SaveData& save) { return withSortedKeys(unreal::saveContent(save)); }

private Q_SLOTS:
    void everyVersionIsWrittenAsItIsRead()
    {
        for (const char* text : {version1, version2, version3})
            QCOMPARE(contentOf(*read(text)), withSortedKeys(json(text)));
    }

    void eachKeyReachesItsMember()
    {
        const SaveData save = *read(version3);
        const SavedStack& rod = save.inventory.at(0);
        QVERIFY(rod.cell == Cell({0, 2}));
        QCOMPARE(*rod.stats.find(StatName("catch")), 3.5);
        QCOMPARE(rod.attachments.at(0).socket.text(), "Grip");
        const SavedJob& job = save.jobs.at(0);
        QCOMPARE(job.stationKey, "forge");
        QCOMPARE(job.progress, 0.25);
        QCOMPARE(job.roundsDone.value, 1);
        const SavedPortion oil{SavedStack{{"PulseItem:Oil"}, {0.75}}, 0, OwnerId("press"), true};
        QVERIFY(job.rounds.at(0) == SavedRounds({{2}, {{.option = 1}, oil}}));
        QCOMPARE(read(version1)->recipes.at(0).name(), "Axe");
    }

    void anOlderVersionLeavesOutWhatItLacks()
    {
        SaveData save = *read(version2);
        save.jobs.front().stationKey = "forge";
        QCOMPARE(contentOf(save), withSortedKeys(json(version2)));
        save.version = 1;
        QCOMPARE(contentOf(save), withSortedKeys(json(version1)));
    }

    void damageIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* good, const char* bad, const QByteArray& message) {
            QTest::addRow("%s to %s", good, bad) << QByteArray(version3).replace(good, bad) << message;
        };
        row("0.25", "'half'", "s.json:7: the save is damaged: jobs[0].progress must be a number");
        row("0.25", "1.5", "job 1 has a progress outside 0 to 1");
        row("0.75", "-1", "has the count -1");
        row("'count': 3", "'cuont': 3", "s.json:10: the save is damaged: jobs[0].held[0] lacks \"count\"");
        row("'held'", "'hold'", "s.json:10: the save is damaged: jobs[0].hold is no part of a version 3 save");
        row("'jobs'", "'queue'", "it lacks \"jobs\"");
        row("'y': 2", "'y': 4294967298", "inventory[0].cell.y is out of range");
        row("'times': 2", "'times': 2.5", "must be a whole number");
        row("'catch': 3.5", "'catch': 1, 'Catch': 2", "has \"Catch\" twice");
        row("{'path': '/Game/R/Axe.Axe'}", "{}", "recipe 1 has no id or path");
        row("'version': 3", "'version': 2", "station_key is no part of a version 2 save");
        row("'version': 3", "'version': 5", "has version 5, and this release reads versions 1 to 4");
        row("'count': 3", "'count': 3, 'worn': 1", "worn is no part of a version 3 save");
        row("'version': 3", "'version': '3'", "version must be");
        row("'version': 3", "'format': 1", "this is a project file");
        QTest::newRow("binary") << QByteArray("GVAS\3\0\0\0", 8) << QByteArray("it is cut short");
        QTest::newRow("a list") << QByteArray("[]") << QByteArray("this is not a save");
    }

    void damageIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, message);
        const auto save = read(text);
        QVERIFY(!save);
        CW_VERIFY_CONTAINS(save.error().toString(), message.constData());
    }

    void aSaveCutShortAnywhereIsRefused()
    {
        const QByteArray whole(version3);
        QVERIFY(rc::check([&] { RC_ASSERT(!read(whole.left(anyBetween(0, whole.size() - 1)))); }));
    }

    /// Nothing that a file says is dropped or altered on the way in.
    void aChangedByteIsRefusedOrReadAsItStands()
    {
        const std::string whole = storage::toCompactJson(json(version3));
        QVERIFY(rc::check([&] {
            std::string text = whole;
            text[anyBetween(0, text.size() - 1)] = *rc::gen::elementOf(std::string("0179-.xe"));
            const auto save = read(QByteArray::fromStdString(text));
            if (save)
                RC_ASSERT(contentOf(*save) == withSortedKeys(*storage::parseJson(text)));
        }));
    }
};

CW_TEST_SUITE(SaveFileTest)
#include "save_file_test.moc"
