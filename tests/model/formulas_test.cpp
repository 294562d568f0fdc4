#include "engine/model/fields/formulas.h"
#include "engine/model/fields/value_path.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

class FormulasTest : public Suite {
    Q_OBJECT

    static Project forge()
    {
        Project project = projectOf(R"({'settings': {'parameters': {'growth': 1.5, 'base': 4}},
            'items': [{'id': 'Iron'}, {'id': 'Oak'}, {'id': 'Fluid', 'divisible': true}, {'id': 'Oil', 'parents': ['Fluid']}],
            'recipes': [{'id': 'Axe', 'ingredients': [{'item': 'Oak'}, {'item': 'Iron'}, {'item': 'Oil'}],
                         'formulas': {'duration': 'base * Growth ^ 2', 'ingredients(Iron).count': 'growth * 3',
                                      'ingredients[2].count': 'growth'}}]})");
        recomputeFormulas(project);
        return project;
    }

    static Value axeAfter(const std::vector<Edit>& edits, const FieldPath& field)
    {
        Project project = forge();
        if (!applyEdits(project, edits))
            return "refused";
        const Value content = *project.content(axe());
        return valueAt(content, field) ? *valueAt(content, field) : Value();
    }

    static RecordRef axe() { return {RecordKind::Recipe, RecordId("Axe")}; }
    static FieldPath line(std::size_t index) { return FieldPath("ingredients") / index; }

private Q_SLOTS:
    void expressionsFollowSchoolAndSpreadsheet()
    {
        const std::map<std::string, double> results{{"= 1 + 2 * 3", 7},
                                                    {"-2 ^ 2", -4},
                                                    {"2 ^ 3 ^ 2", 512},
                                                    {"2 ^ -1", 0.5},
                                                    {"10 - 4 - 3", 3},
                                                    {"0.1 * 3", 0.3},
                                                    {"50% * X", 1},
                                                    {"ROUND(2.675, 2)", 2.68},
                                                    {"min(3; 1; x)", 1},
                                                    {"if(x <> 2, 1 / 0, 5)", 5},
                                                    {"(x >= 2) + (x < 2)", 1},
                                                    {"log(1000)", 3},
                                                    {"floor(0.3 / 0.1)", 3},
                                                    {"mod(-1, 3)", 2},
                                                    {"1e3", 1000}};
        for (const auto& [expression, wanted] : results) {
            const auto result = evaluate(expression, {{"x", 2}});
            QVERIFY2(result && *result == wanted, expression.c_str());
        }
    }

    void faultsNameTheirCause()
    {
        const std::map<std::string, std::string> causes{{"", "missing at the end"},
                                                        {"2 x", "operator is missing"},
                                                        {"1,5", "decimals with a point"},
                                                        {"(1", "closing bracket"},
                                                        {"y", "no parameter \"y\""},
                                                        {"f(1)", "no function"},
                                                        {"sqrt(1, 2)", "cannot take 2 values"},
                                                        {"1 / (1 / 0)", "no finite result"},
                                                        {"max(1, sqrt(-1))", "no finite result"},
                                                        {"1e999", "can be held"},
                                                        {std::string(500, '('), "nested"},
                                                        {std::string(100'000, '-'), "longer than"}};
        for (const auto& [expression, cause] : causes) {
            const auto result = evaluate(expression, {{"x", 2}});
            QVERIFY2(!result && result.error().message.find(cause) != std::string::npos, cause.c_str());
        }
    }

    void onlyDivisibleItemsKeepFractions()
    {
        QCOMPARE(axeAfter({}, "ingredients"),
                 json("[{'item': 'Oak'}, {'item': 'Iron', 'count': 5}, {'item': 'Oil', 'count': 1.5}]"));
        QCOMPARE(axeAfter({SetField{{RecordKind::Item, RecordId("Fluid")}, "divisible", false}}, line(2) / "count"),
                 Value(2));
    }

    void aParameterMovesItsNumbersInOneChange()
    {
        Project project = forge();
        const auto change = applyEdits(project, std::vector<Edit>{*parseAssignment(project, "parameter(growth)=2")});
        QCOMPARE(project.find<Recipe>("Axe")->duration.value, 16.0);
        applyChange(project, change->inverted());
        QCOMPARE(*project.content(axe()), *forge().content(axe()));
    }

    void aNumberThatIsSetLosesItsFormula()
    {
        const std::vector<Edit> edits{SetField{axe(), "duration", 3},
                                      SetField{{}, FieldPath("settings") / "parameters" / "base", 9}};
        QCOMPARE(axeAfter(edits, "duration"), Value(3));
        QCOMPARE(axeAfter(edits, "formulas").map().size(), 2U);
    }

    void formulasFollowTheirEntries()
    {
        QCOMPARE(axeAfter({SetField{axe(), line(0)}}, FieldPath("formulas") / "ingredients(Oil).count"),
                 Value("growth"));
        QCOMPARE(axeAfter({SetField{axe(), line(1) / "item", "Fluid"}}, line(1)),
                 json("{'item': 'Fluid', 'count': 4.5}"));
        QCOMPARE(axeAfter({SetField{axe(), "ingredients",
                                    json("[{'item': 'Iron', 'count': 5}, {'item': 'Oil', 'count': 7}]")}},
                          "formulas"),
                 json("{'duration': 'base * Growth ^ 2', 'ingredients(Iron).count': 'growth * 3'}"));
    }

    void anEndlessPathNamesNoNumber()
    {
        std::string key = "extra";
        for (int step = 0; step < 100'000; ++step)
            key += ".a";
        QCOMPARE(axeAfter({SetField{axe(), FieldPath("formulas") / key, "1"}}, "extra"), Value());
    }

    void aBadFormulaLeavesItsNumber()
    {
        QCOMPARE(axeAfter({SetField{axe(), FieldPath("formulas") / "duration", "bas * 2"}}, "duration"), Value(9));
    }
};

CW_TEST_SUITE(FormulasTest)

} // namespace craftwright::testing

#include "formulas_test.moc"
