#include "engine/storage/files.h"
#include "tests/editor/smithy.h"
#include "tests/editor/user.h"

using namespace craftwright;
using namespace craftwright::testing;

class FilesTest : public Suite {
    Q_OBJECT

    static void saveAs(User& user, const QString& path)
    {
        user.expectFileDialog(path);
        user.choose("File", {"Save"});
    }

private Q_SLOTS:
    void whatIsSavedOpensAgainErrorsAndAll()
    {
        const QTemporaryDir folder;
        User user(smithy());
        user.fillField("duration", "-4");
        saveAs(user, folder.filePath("Smithy.craft.json"));
        QVERIFY(!user.window().isWindowModified());
        user.choose("File", {"Close project"});
        user.click("Smithy");
        QCOMPARE(user.saved<Recipe>("Axe", "duration"), Value(-4));
        user.click("Show or hide the problems");
        QCOMPARE(user.column("Problems").size(), 1);
    }

    void longWorkCanBeCancelledAndChangesNothing()
    {
        const QTemporaryDir folder;
        QVERIFY(storage::saveProjectAs(Project(), folder.filePath("Other.craft.json")));
        User user(smithy());
        user.isImpatient = true;
        // While every thread is taken, no work ends.
        QThreadPool& pool = *QThreadPool::globalInstance();
        QSemaphore gate;
        for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
            pool.start([&] { gate.acquire(); });
        const auto letThrough = qScopeGuard([&] {
            gate.release(pool.maxThreadCount());
            pool.waitForDone();
        });

        user.expectDialog([&] { user.click("Cancel"); });
        user.choose("File", {"Export", "Unreal"});
        user.expectFileDialog(folder.filePath("Other.craft.json"));
        user.expectDialog([&] { user.press(Qt::Key_Escape); });
        user.choose("File", {"Open"});
        QVERIFY(user.project().find<Recipe>("Axe"));
    }

    void savingTakesTheTextThatIsBeingTyped()
    {
        const QTemporaryDir folder;
        User user(smithy());
        saveAs(user, folder.filePath("Smithy.craft.json"));
        user.find<QLineEdit>("Sort order").setFocus();
        user.type("7");
        user.press(QKeySequence::Save);
        QCOMPARE(storage::openProject(folder.path())->project.find<Recipe>("Axe")->sortOrder, 7);
    }

    void unsavedWorkIsNotLeftWithoutAsking()
    {
        User user(smithy());
        user.fillField("duration", "9");
        user.expectDialog([&] { user.click("Cancel"); });
        QVERIFY(!user.window().close());
        user.expectDialog([&] { user.click("Don't save"); });
        user.choose("File", {"New project"});
        QVERIFY(user.sees("No recipes yet"));
    }

    void aChangeThatCannotBeMergedIsNotOverwrittenUnasked()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Smithy.craft.json");
        const std::string theirs = "<<<<<<< a merge that is not finished";
        User user(smithy());
        saveAs(user, path);
        user.fillField("duration", "9");
        QVERIFY(storage::writeFile(path, theirs));
        user.expectDialog([&] {
            QVERIFY(user.sees("changed by another program"));
            user.click("Cancel");
        });
        user.choose("File", {"Save"});
        QCOMPARE(*storage::readFile(path), theirs);
        QVERIFY(user.document().isModified());
    }

    void aFileThatCannotBeReadIsNamedWithItsLine()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Broken.craft.json");
        QVERIFY(storage::writeFile(path, "{\"format\": 1,\n\"items\": [}"));
        User user(smithy());
        user.expectFileDialog(path);
        user.expectDialog([&] { QVERIFY(user.sees("Broken.craft.json:2:")); });
        user.choose("File", {"Open"});
        QCOMPARE(user.project().head.name, "Smithy");
    }

    void anImportIsPreviewedAndUndoneAsOneStep()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("data.json");
        QVERIFY(storage::writeFile(path, R"({"items": [{"id": "ore", "name": "Ore"}, {"id": "plate", "name": "Plate"}],
            "recipes": [{"id": "plate", "name": "Plate", "time": 3.2, "in": {"ore": 1}, "out": {"plate": 1}}]})"));
        User user(smithy());
        user.expectFileDialog(path);
        user.expectDialog([&] {
            user.awaitImportPlan();
            QVERIFY(user.sees("Recipes: 1 new"));
            user.click("Import");
        });
        user.choose("File", {"Import", "FactorioLab"});
        QCOMPARE(user.column("Recipes"), QStringList({"Axe", "Plank", "Plate"}));
        user.choose("Edit", {"Undo import data.json"});
        QCOMPARE(user.column("Recipes"), QStringList({"Axe", "Plank"}));
    }

    void aProjectWithErrorsIsNotExported()
    {
        User user(smithy());
        user.fillField("duration", "-4");
        user.expectDialog([&] { QVERIFY(user.sees("The project has 1 error")); });
        user.choose("File", {"Export", "Unreal"});
    }
};

CW_TEST_SUITE(FilesTest)
#include "files_test.moc"
