#include "app/charts/chart_view.h"
#include "app/editor/chain/chain_page.h"
#include "app/editor/findings/graph_view.h"
#include "app/editor/playtest/bench.h"
#include "app/editor/playtest/playtest_page.h"
#include "engine/storage/files.h"
#include "engine/storage/history.h"
#include "tests/editor/user.h"

#include <QValueAxis>

namespace craftwright::testing {
namespace {

Project sawmill()
{
    return projectOf(R"({'name': 'Sawmill',
        'items': [{'id': 'Oak', 'name': 'Oak log', 'raw': true, 'value': 6}, {'id': 'Plank', 'value': 4}, {'id': 'Crate', 'value': 5}],
        'recipes': [{'id': 'Plank', 'duration': 10, 'station_tags': ['Saw'], 'ingredients': [{'item': 'Oak'}], 'outputs': [{'item': 'Plank', 'count': 2}]},
                    {'id': 'Crate', 'duration': 5, 'ingredients': [{'item': 'Plank', 'count': 3}], 'outputs': [{'item': 'Crate'}]}],
        'stations': [{'id': 'Saw', 'tags': ['Saw']}],
        'scenarios': [{'id': 'Shift', 'duration': 100, 'targets': [{'metric': 'produced(Plank)', 'min': 25}],
            'placements': [{'id': 'saw', 'station': 'Saw', 'stock': {'Oak': 99}, 'automation': [{'recipe': 'Plank'}]}]}]})");
}

} // namespace

class BalanceTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void gridsShowCostAndMarginAndFollowEdits()
    {
        User user(sawmill());
        user.click("Items");
        QCOMPARE(user.column("Items", 4), (QStringList{"9", "6", "3"}));
        QCOMPARE(user.column("Items", 5), (QStringList{"-4", "", "1"}));
        user.clickRow("Items", "Oak log", 3);
        user.type("2");
        user.press(Qt::Key_Return);
        QCOMPARE(user.column("Items", 5), (QStringList{"2", "", "3"}));
        user.click("Balance");
        user.openTab("Costs");
        user.clickRow("Costs", "Crate");
        QVERIFY(user.sees("One Crate costs 3"));
    }

    void aPlanIsMadeAndConfirmedBySimulation()
    {
        User user(sawmill());
        user.click("Balance");
        user.fillIn("Make", "12 Crate");
        user.study("Plan");
        QCOMPARE(user.column("Recipes", 4), (QStringList{"3", "1"}));
        QCOMPARE(user.column("Items", 2), QStringList{"18"});
        user.click("Confirm by simulation");
        user.awaitSimulation();
        QCOMPARE(user.lookUp("Metrics", "Produced: Crate"), "720");
    }

    void aLoopIsProvedOnTheBenchWithOneClick()
    {
        Project project = sawmill();
        project.add(fromValue<Recipe>(
            json("{'id': 'Smash', 'ingredients': [{'item': 'Crate'}], 'outputs': [{'item': 'Plank', 'count': 4}]}")));
        User user(project);
        user.click("Balance");
        user.openTab("Loops and gaps");
        user.click("Prove it on the bench");
        QCOMPARE(user.project().all<Scenario>().size(), 2U);
        auto& page = user.find<editor::PlaytestPage>();
        QTRY_VERIFY(page.bench() && !page.isStarting());
        const auto rounds = [&] {
            const rules::World& world = page.bench()->world();
            return world.ledger().rounds.get(world.catalog().indexOf(RecipeId("Smash"))).value;
        };
        for (int steps = 0; steps < 20 && rounds() < 2; ++steps)
            user.click("Step to the next event");
        QVERIFY(rounds() >= 2);

        user.click("Items");
        user.clickProblem("something for nothing");
        user.click("Prove it");
        QVERIFY(page.isVisible());
        QCOMPARE(user.project().all<Scenario>().size(), 2U);
    }

    void aPlanLeavesOutExcludedRecipes()
    {
        User user(sawmill());
        user.click("Balance");
        user.pick("Use the least", "Whole machines");
        user.fillIn("Excluded recipes", "Plank");
        user.fillIn("Make", "1 Crate");
        user.study("Plan");
        QCOMPARE(user.column("What stands in the way"), QStringList{"Plank"});
    }

    void noPlanSaysWhy()
    {
        User user(sawmill());
        user.click("Balance");
        user.fillIn("Allowed recipes", "Crate");
        user.fillIn("Make", "1 Crate");
        user.study("Plan");
        QCOMPARE(user.column("What stands in the way"), QStringList{"Plank"});
    }

    void anExploitIsAProblemThatCanBeAccepted()
    {
        Project project = sawmill();
        project.add(fromValue<Recipe>(
            json("{'id': 'Smash', 'ingredients': [{'item': 'Crate'}], 'outputs': [{'item': 'Plank', 'count': 4}]}")));
        User user(project);
        user.click("Balance");
        user.openTab("Loops and gaps");
        QCOMPARE(user.column("Loops").size(), 1);
        user.clickProblem("something for nothing");
        user.click("It is meant so");
        QVERIFY(user.document().allProblems().empty());
    }

    void theAllClearWaitsForTheEconomyChecks()
    {
        User user(sawmill());
        const auto& status = user.find<QToolButton>("Show or hide the problems");
        QCOMPARE(status.text(), "No problems");
        user.document().economy().forget();
        QCOMPARE(status.text(), "No errors; economy not checked yet");
    }

    /// From a missed target, by sensitivity and a sweep, to an accepted tuning, and back.
    void aMissedTargetIsTuned()
    {
        User user(sawmill());
        user.click("Balance");
        user.openTab("Sensitivity");
        user.study("Rank values");
        user.clickRow("Influences", "Plank › Duration");
        user.click("Sweep this value");
        user.fillIn("Step", "5");
        user.study("Sweep");
        QCOMPARE(user.column("Sweep", 1), (QStringList{"40", "20, missed", "12, missed", "10, missed"}));
        user.openTab("Sensitivity");
        user.click("Tune with this value");
        user.fillIn("Step", "0.5 s");
        user.study("Tune");
        QCOMPARE(user.saved<Recipe>("Plank", "duration"), Value(10));
        user.click("Accept the change");
        QCOMPARE(user.saved<Recipe>("Plank", "duration"), Value(7.5));
        QVERIFY(!user.find<QPushButton>("Accept the change").isEnabled());
        user.press(QKeySequence::Undo);
        QCOMPARE(user.saved<Recipe>("Plank", "duration"), Value(10));
    }

    void longWorkIsCancelled()
    {
        Project project = sawmill();
        QVERIFY(applyEdits(
            project, std::vector<Edit>{SetField{{RecordKind::Scenario, RecordId("Shift")}, "runs", Value(1'000'000)}}));
        User user(project);
        user.click("Economy");
        user.click("Review");
        user.click("Cancel");
        QVERIFY(user.all<QProgressBar>().isEmpty());
        QVERIFY(user.sees("How is the economy doing?"));
    }

    void twoRunsStandSideBySide()
    {
        User user(sawmill());
        user.click("Simulate");
        for (const char* duration : {"100", "200"}) {
            user.fillField("duration", duration);
            user.press(Qt::Key_F5);
            user.awaitSimulation();
        }
        user.pick("Compare with", "Run 1: Shift");
        user.openTab("Stock");
        const auto views = user.all<charts::ChartView>();
        QCOMPARE(views.size(), 2);
        const auto rangesIn = [](const charts::ChartView* view) {
            QList<double> ends{view->displayed()->shownTimes().min, view->displayed()->shownTimes().max};
            return ends << static_cast<QValueAxis*>(view->displayed()->axes(Qt::Vertical).front())->max();
        };
        QCOMPARE(views[0]->displayed()->shownTimes().max, 200);
        QCOMPARE(rangesIn(views[0]), rangesIn(views[1]));
        QTest::keyClick(views[0], Qt::Key_Plus);
        QVERIFY(views[1]->displayed()->isZoomed());
        QCOMPARE(rangesIn(views[0]), rangesIn(views[1]));
        user.openTab("Differences");
        QCOMPARE(user.lookUp("Differences", "Produced: Plank", 3), "+20");
        QCOMPARE(user.lookUp("Differences", "Produced: Plank", 4), "effect; no luck involved");
    }

    void differencesWithinLuckSaySo()
    {
        User user(projectOf(R"json({'items': [{'id': 'Gem'}],
            'recipes': [{'id': 'Pan', 'duration': 1, 'outputs': [{'item': 'Gem', 'chance': 0.5}]}],
            'scenarios': [{'id': 'Day', 'duration': 500, 'runs': 20, 'crafters': [{'id': 'me', 'recipes': ['Pan']}],
                'script': [{'do': 'craft', 'who': 'me', 'recipe': 'Pan', 'count': 90}],
                'targets': [{'metric': 'produced(Gem)', 'stat': 'p90', 'min': 1}]}]})json"));
        user.click("Simulate");
        for (const char* seed : {"2", "3"}) {
            user.fillField("seed", seed);
            user.press(Qt::Key_F5);
            user.awaitSimulation();
        }
        user.pick("Compare with", "Run 1: Day");
        user.openTab("Differences");
        QVERIFY(user.lookUp("Differences", "Produced: Gem", 4).startsWith("within luck; "));
        QVERIFY(user.lookUp("Differences", "Produced: Gem, p90", 4).startsWith("within luck"));
    }

    void theChainShowsRatesAndLeadsToRecords()
    {
        User user(sawmill());
        user.click("Chain");
        user.fillIn("Item", "Plank");
        QVERIFY(QTest::qWaitFor([&] { return !user.find<editor::ChainPage>().isDrawing(); }, 60'000));
        auto& view = user.find<editor::GraphView>();
        QStringList rates;
        std::ranges::transform(view.graph().edges, std::back_inserter(rates), &charts::Graph::Edge::label);
        QCOMPARE(rates, (QStringList{"36/min", "12/min", "6/min", "12/min"}));
        const auto oak = std::ranges::find(view.graph().nodes, "Oak log", &charts::Graph::Node::name);
        QVERIFY(oak->box.right() < view.graph().nodes.front().box.left());
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.mapFromScene(oak->box.center()));
        QCOMPARE(user.find<QTableView>("Items").currentIndex().siblingAtColumn(0).data().toString(), "Oak log");
    }

    void aReviewIsRecordedAndExported()
    {
        const QTemporaryDir folder;
        User user(sawmill());
        user.expectFileDialog(folder.filePath("g.craft.json"));
        user.choose("File", {"Save"});
        user.click("Economy");
        user.study("Review");
        QCOMPARE(user.find<QLabel>("Targets met").text(), "0 of 1");
        QCOMPARE(user.find<QLabel>("Made at a loss").text(), "1");
        user.click("Record");
        QCOMPARE(storage::History(folder.filePath("g.craft.json")).runs()->size(), 1U);
        user.expectFileDialog(folder.filePath("r.html"));
        user.choose("Export report", {"Web page"});
        QVERIFY(storage::readFile(folder.filePath("r.html"))->find("Shift misses a target") != std::string::npos);
    }
};

CW_TEST_SUITE(BalanceTest)

} // namespace craftwright::testing

#include "balance_test.moc"
