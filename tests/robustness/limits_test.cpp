#include "tests/cli/program.h"

namespace craftwright::testing {

class LimitsTest : public Suite {
    Q_OBJECT

    static ProgramRun on(const QByteArray& body, const char* command = "validate")
    {
        const ScratchFolder folder;
        return runProgram({command, folder.writeJson("g.craft.json", "{'format': 1, " + body + '}')});
    }

    /// Each item is the child of the next, so that the first is resolved at the greatest depth.
    static QByteArray chain(int length, bool eachHasATag)
    {
        QByteArray items = "'items': [";
        for (int link = 0; link < length; ++link) {
            items += QString("{'id': 'I%1', 'parents': ['I%2']%3},")
                         .arg(link)
                         .arg(link + 1)
                         .arg(eachHasATag ? QString(", 'tags': ['T%1']").arg(link) : "")
                         .toUtf8();
        }
        return items + "{'id': 'I" + QByteArray::number(length) + "', 'stack': 5}]";
    }

private Q_SLOTS:
    void deepChainsDoNotOverflowTheStack()
    {
        QCOMPARE(on(chain(100'000, false)).status, 0);
        CW_VERIFY_CONTAINS(on(chain(1500, true)).out, "hands down more than 1000");
        CW_VERIFY_CONTAINS(on("'items': [{'id': 'A', 'tags': ['" + QByteArray("a.").repeated(100'000) + "a']}]").out,
                           "1023");
        CW_VERIFY_CONTAINS(on("'x': " + QByteArray(100'000, '[')).err, "100");
    }

    void tooManyRecordsOrValuesAreRefusedUnread()
    {
        CW_VERIFY_CONTAINS(on("'items': [" + QByteArray("{},").repeated(1'000'000) + "{}]").err, "a million records");
        CW_VERIFY_CONTAINS(on("'x': [" + QByteArray("0,").repeated(20'000'000) + "0]").err, "20 million values");
    }

    void whatGrowsForEverStopsTheRun_data()
    {
        QTest::addColumn<QByteArray>("scenario");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* cause, const char* scenario) {
            QTest::newRow(cause) << QByteArray(scenario) << cause;
        };
        add("b has the most", R"('crafters': [{'id': 'a', 'recipes': ['Slow']}, {'id': 'b', 'recipes': ['Slow']}],
            'script': [{'do': 'craft', 'who': 'a', 'recipe': 'Slow', 'every': 1},
                       {'do': 'craft', 'who': 'b', 'recipe': 'Slow', 'every': 0.9}])");
        add("requests are on their way", R"('crafters': [{'id': 'a', 'latency': 1e8}],
            'script': [{'do': 'craft', 'who': 'a', 'recipe': 'Slow', 'every': 1}])");
        add("piles lie on the ground", R"('crafters': [{'id': 'a', 'stock': {'Gem': 1e9}}],
            'script': [{'do': 'drop', 'who': 'a', 'item': 'Gem', 'every': 1}])");
        add("units that differ do not stack",
            "'placements': [{'id': 'p', 'station': 'S', 'automation': [{'recipe': 'Roll'}]}]");
    }

    void whatGrowsForEverStopsTheRun()
    {
        QFETCH(const QByteArray, scenario);
        QFETCH(const QString, cause);
        const ProgramRun run =
            on(R"('items': [{'id': 'Gem', 'stack': 1, 'random_stats': {'q': [0, 1]}}], 'stations': [{'id': 'S'}],
            'recipes': [{'id': 'Slow', 'duration': 1e9, 'outputs': [{'item': 'Gem'}]},
                        {'id': 'Roll', 'duration': 1, 'outputs': [{'item': 'Gem', 'count': 100, 'roll_stats': true}]}],
            'scenarios': [{'id': 'X', 'duration': 1e7, )" +
                   scenario + "}]",
               "simulate");
        QCOMPARE(run.status, 1);
        CW_VERIFY_CONTAINS(run.out + run.err, cause.toStdString());
    }

    void sheetsOfTooManyCellsAreRefused()
    {
        const ScratchFolder folder;
        folder.write("wide.csv", (QByteArray("a,").repeated(999) + "a\n").repeated(10'001));
        CW_VERIFY_CONTAINS(runProgram({"import", "sheet", folder.path("wide.csv"), "-o", folder.path("g")}).err,
                           "10 million cells");
    }

    void whatIsAllowedSinglyMayBeTooMuchTogether()
    {
        QByteArray placements;
        for (int number = 0; number < 21; ++number)
            placements += (number > 0 ? ",{'id': 'p" : "{'id': 'p") + QByteArray::number(number) +
                          "', 'station': 'S', 'copies': 100000}";
        const ProgramRun run =
            on("'items': [{'id': 'A'}], 'stations': [{'id': 'S', 'inventory': {'grid': [1000, 1000]}}], "
               "'scenarios': [{'id': 'X', 'duration': 1e9, 'placements': [" +
               placements + "], 'script': [{'do': 'give', 'who': 'p0', 'item': 'A', 'every': 0.001}]}]");
        for (const char* limit : {"a million copies", "20 million slots", "10 billion scripted actions"})
            CW_VERIFY_CONTAINS(run.out, limit);
    }
};

CW_TEST_SUITE(LimitsTest)

} // namespace craftwright::testing

#include "limits_test.moc"
