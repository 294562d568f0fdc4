// Random games that mix the mechanics. Each thing is made from earlier ones, so every goal can be reached.
#include "engine/simulation/simulate.h"
#include "tests/support/json.h"
#include "tests/support/random_choices.h"
#include "tests/support/suite.h"

namespace craftwright::testing {
namespace {

class Ladder {
public:
    Value game() &&
    {
        for (int rung = anyBetween(2, 5); rung > 0; --rung) {
            if (anyBetween(0, 1) == 0)
                addStation("Station" + std::to_string(rung));
            addItem("Thing" + std::to_string(rung));
        }
        const std::string player = "'goals': [{'item': '" + m_goods.back() + "', 'count': " + oneOf({"1", "3", "8"}) +
                                   "}]" + sometimes(", 'style': 'simple'") +
                                   sometimes(", 'inventory': {'max_weight': 40}") +
                                   sometimes(", 'sessions': {'play': 100, 'every': 250}") +
                                   sometimes(", 'needs': [{'item': 'Wood', 'every': 300}]");
        add("books", "{'id': 'First', 'recipes': [" + join(m_known, ", ") + "]}");
        add("scenarios", "{'id': 'S', 'duration': 1e7, 'runs': 3, 'crafters': [{'id': 'p', 'team': 'Us', " + player +
                             "}" + sometimes(", {'id': 'q', 'team': 'Us'}") + "]}");
        return std::move(m_game);
    }

private:
    static std::string sometimes(const std::string& text) { return oneOf({"", "", "", text}); }
    void add(const char* list, const std::string& record) { m_game[list].editList().push_back(json(record)); }

    std::string tool() const
    {
        return m_tools.empty() ? "" : sometimes("{'item': '" + oneOf(m_tools) + "', 'tool': true}");
    }

    std::string lines() const
    {
        const std::string more = tool();
        return "[{'item': '" + oneOf({m_goods.back(), oneOf(m_goods)}) + "', 'count': " + oneOf({"1", "2", "3"}) + '}' +
               sometimes(", {'tags': ['Basic']}") + (more.empty() ? "" : ", " + more) + ']';
    }

    void addStation(const std::string& id)
    {
        add("stations", "{'id': '" + id + "', 'tags': ['" + id + "'], 'build_cost': {'" + oneOf(m_goods) + "': 2}" +
                            oneOf({"", ", 'unattended': true"}) + oneOf({"", ", 'burns': {'rate': 1}"}) +
                            sometimes(", 'upgrades': [{'speed': 3, 'cost': {'Stone': 2}}]") + '}');
        m_stations.push_back('\'' + id + '\'');
    }

    void addRecipe(const std::string& id)
    {
        add("recipes", "{'id': '" + id + "', 'duration': " + oneOf({"0", "2", "40"}) + ", 'ingredients': " + lines() +
                           ", 'outputs': [{'item': '" + id + "', 'count': " + oneOf({"1", "3"}) +
                           "}], 'station_tags': [" + oneOf(m_stations) + ']' + sometimes(", 'check': {'dc': 10}") +
                           '}');
        if (anyBetween(0, 3) > 0) {
            m_known.push_back('\'' + id + '\'');
            return;
        }
        add("books", "{'id': '" + id + "', 'recipes': ['" + id + "']}");
        add("recipes",
            "{'id': 'Study" + id + "', 'duration': 15, 'ingredients': " + lines() + ", 'teaches': ['" + id + "']}");
        m_known.push_back("'Study" + id + '\'');
    }

    void addItem(const std::string& id)
    {
        const int kind = anyBetween(0, 4);
        const std::string area = oneOf({"", ", 'area': 'Hills'"});
        if (kind == 0) {
            add("sources", "{'id': '" + id + "', 'duration': 5, 'ingredients': [" + tool() +
                               "], 'outputs': [{'item': '" + id + "'" + sometimes(", 'chance': 0.5") + "}]" + area +
                               sometimes(", 'supply': 2, 'respawn': 200") + '}');
        } else if (kind == 1) {
            add("vendors", "{'id': '" + id + "', 'currency': 'Coin', 'restock': 60" + area + ", 'offers': [{'item': '" +
                               id + "', 'buy': 3, 'stock': 2}, {'item': '" + oneOf(m_goods) + "', 'sell': 2}]}");
        } else {
            addRecipe(id);
        }
        const bool isTool = anyBetween(0, 3) == 0;
        add("items", "{'id': '" + id + "', 'weight': 1" +
                         (isTool ? ", 'durability': 3" : sometimes(", 'spoils': {'after': 20000}")) + '}');
        (isTool ? m_tools : m_goods).push_back(id);
    }

    Value m_game = json(R"({'settings': {'default_books': ['First']},
        'recipes': [], 'stations': [], 'sources': [], 'vendors': [], 'books': [], 'scenarios': [],
        'areas': [{'id': 'Hills', 'tags': ['Hills'], 'shape': 'sphere', 'radius': 900, 'position': [6000, 0, 0]}],
        'items': [{'id': 'Coin'}, {'id': 'Wood', 'tags': ['Basic'], 'weight': 1, 'fuel': 25, 'gather': {'seconds': 2}},
                  {'id': 'Stone', 'tags': ['Basic'], 'weight': 1, 'gather': {'seconds': 2, 'area': 'Hills'}}]})");
    std::vector<std::string> m_goods{"Wood", "Stone"};
    std::vector<std::string> m_tools;
    // In quotes.
    std::vector<std::string> m_stations{""};
    std::vector<std::string> m_known;
};

} // namespace

class ReachTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void whatCanBeReachedIsReachedOnAnyNumberOfThreads()
    {
        QVERIFY(rc::check([] {
            const Value game = Ladder().game();
            RC_LOG(toJsonText(game));
            const auto result = simulation::simulate(projectFrom(game), ScenarioId("S"), {.threads = 1});
            RC_ASSERT(static_cast<bool>(result));
            RC_ASSERT(result->unreachedGoals.empty());
            double spent = 0;
            for (const simulation::TimeUse& use : result->timeUse)
                spent += use.who == OwnerId("p") ? use.time.value : 0;
            const MetricSummary* goal = result->find({MetricKind::Goal, {"p", result->legs.front().subject}});
            RC_ASSERT(std::abs(spent - goal->mean.value_or(-1)) < 1e-3);
            if (anyBetween(0, 4) == 0)
                RC_ASSERT(simulation::simulate(projectFrom(game), ScenarioId("S"), {.threads = 3})->metrics ==
                          result->metrics);
        }));
    }
};

CW_TEST_SUITE(ReachTest)

} // namespace craftwright::testing

#include "reach_test.moc"
