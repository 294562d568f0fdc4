#include "engine/rules/world/conditions.h"
#include "engine/validation/validate.h"
#include "tests/support/game.h"

namespace craftwright::testing {

class ChangingAreasTest : public Suite {
    Q_OBJECT

    static QString areasOfTheSmith(const Game& game)
    {
        QStringList ids;
        for (const rules::AreaHit& hit : rules::areasAround(game.world(), game.owner()))
            ids << QString::fromStdString(hit.area->id.text() + ' ' + formatNumber(hit.weight));
        return ids.join(", ");
    }

private Q_SLOTS:
    void aScriptAddsAnAreaAndChangesIt()
    {
        Game game(
            {.recipes =
                 "{'id': 'Pray', 'outputs': [{'item': 'Gem'}], 'conditions': [{'type': 'in_area', 'tag': 'Holy'}]}",
             .areas =
                 R"({'id': 'Ring', 'shape': 'sphere', 'position': [50, 0, 0], 'radius': 100, 'tags': ['Plain'], 'placed': false},
                       {'id': 'World', 'shape': 'everywhere', 'priority': 1, 'tags': ['Land']})"});
        QCOMPARE(areasOfTheSmith(game), "World 1");
        game.perform("'do': 'add_area', 'area': 'Ring'");
        QCOMPARE(areasOfTheSmith(game), "World 1, Ring 1");
        QCOMPARE(game.craft("Pray"), "condition_failed");
        game.perform("'do': 'set_area', 'area': 'Ring', 'tags': ['Holy'], 'priority': 5, 'edge_falloff': 100");
        QCOMPARE(areasOfTheSmith(game), "Ring 0.5, World 1");
        QCOMPARE(game.craft("Pray"), "ok");
    }

    void whoIsInsideCanBeAsked()
    {
        Game game({.areas = "{'id': 'Ring', 'shape': 'sphere', 'radius': 100, 'tags': ['Plain']}",
                   .scenario = "'crafters': [{'id': 'other', 'position': [500, 0, 0]}]"});
        game.perform("'do': 'ask_area', 'area': 'Ring'");
        QCOMPARE(game.times("inside", "crafters"), "0 ['smith']");
    }

    void oneNameServesInSeveralLevels()
    {
        const auto errorsWith = [](const std::string& level) {
            const std::string area = "'shape': 'everywhere', 'tags': ['Camp'], 'fixed_name': 'Camp', 'level': ";
            return countOf(validation::validate(projectOf("{'areas': [{'id': 'A', " + area + "'Shore'}, {'id': 'B', " +
                                                          area + '\'' + level + "'}]}")),
                           Severity::Error);
        };
        QCOMPARE(errorsWith("Cave"), 0U);
        QVERIFY(errorsWith("Shore") > 0);
    }
};

CW_TEST_SUITE(ChangingAreasTest)

} // namespace craftwright::testing

#include "changing_areas_test.moc"
