#include "app/charts/chart_view.h"
#include "tests/editor/user.h"

#include <QComboBox>

namespace craftwright::testing {

class ForecastTest : public Suite {
    Q_OBJECT

    static Project knapping()
    {
        return projectOf(R"({'name': 'Knapping',
            'items': [{'id': 'Flint', 'gather': {'seconds': 40}}, {'id': 'Knife'}],
            'recipes': [{'id': 'Knife', 'duration': 10, 'ingredients': [{'item': 'Flint', 'count': 2}], 'outputs': [{'item': 'Knife'}]}]})");
    }

    static void timeTheKnife(User& user)
    {
        user.click("Items");
        user.clickRow("Items", "Knife");
        user.choose("Edit", {"Time a new player"});
        user.awaitSimulation();
    }

private Q_SLOTS:
    void theAnswerComesWithItsReasons()
    {
        User user(knapping());
        timeTheKnife(user);
        QVERIFY(user.sees("Time to Knife") && user.sees("1 min 30 s"));
        QVERIFY(user.sees("Harvesting Flint takes the most time"));
        QCOMPARE(user.column("Walkthrough of the first run", 1),
                 (QStringList{"Gather 2 Flint", "Craft 1 Knife", "Goal reached: 1 Knife"}));
        user.openTab("Stock");
        const charts::Table stock = user.find<charts::ChartView>("Stock chart").displayed()->table();
        QVERIFY(std::get<double>(stock.back().front()) <= 2 * 90);
    }

    void timingAgainKeepsTheScenarioAndRespectsANewBook()
    {
        User user(knapping());
        timeTheKnife(user);
        for (const char* book : {"{'id': 'Basics'}", "{'id': 'Lost', 'recipes': ['Knife']}"})
            QVERIFY(user.document().apply("add a book", {InsertRecord{RecordKind::Book, json(book)}}));
        user.click("Run");
        user.awaitSimulation();
        QVERIFY(user.sees("lacks the book Lost"));
        timeTheKnife(user);
        QCOMPARE(user.project().all<Scenario>().size(), 1U);
        QVERIFY(user.sees("lacks the book Lost"));
    }

    void aNewTargetAsksForItsBoundAndReadsAsATime()
    {
        User user(knapping());
        timeTheKnife(user);
        user.click("Add target");
        QCOMPARE(user.focusedField(), "targets[0].max");
        user.type("90 min");
        user.press(Qt::Key_Return);
        QCOMPARE(user.project().all<Scenario>()[0].targets.at(0).max, 5400);
        const auto isTitled = [](const QWidget* widget) {
            return widget->property("text").toString().contains("≤ 1 h 30 min");
        };
        QVERIFY(std::ranges::any_of(user.all<QWidget>(), isTitled));
        user.click("Run");
        user.awaitSimulation();
        user.openTab("Summary");
        const QHeaderView& header = *user.find<QTreeView>("Targets").header();
        QVERIFY(header.sectionSize(1) >= header.fontMetrics().horizontalAdvance("Statistic") + 40);
    }

    void sensitivityStartsFromTheGoal()
    {
        User user(knapping());
        timeTheKnife(user);
        user.click("Balance");
        user.openTab("Sensitivity");
        user.study("Rank values");
        QVERIFY(user.find<QComboBox>("Measure").currentText().contains("Knife"));
        QVERIFY(user.column("Influences").value(0).contains("Flint"));
    }
};

CW_TEST_SUITE(ForecastTest)

} // namespace craftwright::testing

#include "forecast_test.moc"
