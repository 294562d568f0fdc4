#include "engine/rules/crafting/crafting.h"
#include "tests/support/game.h"

#include <rapidcheck.h>

namespace craftwright::testing {
namespace {

/// One way to fill a line of a puzzle, over the items I0 to I3.
struct Way {
    /// A bit for each item that it accepts.
    unsigned items = 1;
    int count = 1;
    bool tool = false;
};

struct Puzzle {
    static constexpr std::size_t itemCount = 4;
    using Shelf = std::array<int, itemCount>;

    std::vector<std::vector<Way>> lines;
    Shelf stock{};
    std::size_t rounds = 1;

    /// Tries every alternative, and every way to pick its units, for every line of every round.
    bool solvable(Shelf left, std::size_t step = 0, std::vector<Way> tools = {}) const
    {
        if (step == lines.size() * rounds)
            return std::ranges::all_of(tools, [&](const Way& tool) { return accepted(tool, left) >= tool.count; });
        return std::ranges::any_of(lines[step % lines.size()], [&](const Way& way) {
            if (!way.tool)
                return picks(way, 0, left, [&](const Shelf& rest) { return solvable(rest, step + 1, tools); });
            std::vector<Way> more = tools;
            more.push_back(way);
            return solvable(left, step + 1, more);
        });
    }

    static int accepted(const Way& way, const Shelf& shelf)
    {
        int sum = 0;
        for (std::size_t item = 0; item < itemCount; ++item)
            sum += (way.items >> item & 1U) != 0 ? shelf.at(item) : 0;
        return sum;
    }

    static bool picks(Way way, std::size_t from, Shelf left, const std::function<bool(const Shelf&)>& goOn)
    {
        if (way.count-- == 0)
            return goOn(left);
        for (std::size_t item = from; item < itemCount; ++item) {
            Shelf rest = left;
            if ((way.items >> item & 1U) != 0 && rest.at(item)-- > 0 && picks(way, item, rest, goOn))
                return true;
        }
        return false;
    }

    /// Each item has the tag of every set that it is in.
    Situation situation() const
    {
        std::vector<std::string> items;
        std::vector<std::string> stocks;
        for (std::size_t item = 0; item < itemCount; ++item) {
            std::vector<std::string> tags;
            for (unsigned set = 1; set < 1U << itemCount; ++set) {
                if ((set >> item & 1U) != 0)
                    tags.push_back("'Set" + std::to_string(set) + '\'');
            }
            items.push_back("{'id': 'I" + std::to_string(item) + "', 'tags': [" + join(tags, ", ") + "]}");
            if (stock.at(item) > 0)
                stocks.push_back("'I" + std::to_string(item) + "': " + std::to_string(stock.at(item)));
        }
        std::vector<std::string> ingredients;
        for (const std::vector<Way>& line : lines) {
            std::vector<std::string> ways;
            std::ranges::transform(line, std::back_inserter(ways), textOf);
            ingredients.push_back(ways.size() == 1 ? ways[0] : "{'any_of': [" + join(ways, ", ") + "]}");
        }
        return {.items = join(items, ", "),
                .recipes = "{'id': 'R', 'duration': 1, 'outputs': [{'item': 'Nail'}], 'ingredients': [" +
                           join(ingredients, ", ") + "]}",
                .smith = "'stock': {" + join(stocks, ", ") + '}'};
    }

    static std::string textOf(const Way& way)
    {
        const std::string what = std::has_single_bit(way.items)
                                     ? "'item': 'I" + std::to_string(std::countr_zero(way.items)) + '\''
                                     : "'tags': ['Set" + std::to_string(way.items) + "']";
        return '{' + what + ", 'count': " + std::to_string(way.count) + (way.tool ? ", 'tool': true}" : "}");
    }
};

Puzzle randomPuzzle()
{
    const auto upTo = [](int most) { return *rc::gen::resize(100, rc::gen::inRange(1, most + 1)); };
    Puzzle puzzle{.rounds = static_cast<std::size_t>(upTo(2))};
    for (int& count : puzzle.stock)
        count = upTo(4) - 1;
    puzzle.lines.resize(static_cast<std::size_t>(upTo(3)));
    for (std::vector<Way>& line : puzzle.lines) {
        line.resize(static_cast<std::size_t>(upTo(2)));
        for (Way& way : line)
            way = {static_cast<unsigned>(upTo(15)), upTo(2), upTo(4) == 1};
    }
    return puzzle;
}

Situation recipeNeeding(const std::string& ingredients, const std::string& stock)
{
    return {.items = "{'id': 'Birch', 'tags': ['Item.Wood.Birch', 'Fuel']}, {'id': 'Fern', 'tags': ['Item.Woodland']}",
            .recipes =
                "{'id': 'R', 'duration': 1, 'outputs': [{'item': 'Nail'}], 'ingredients': [" + ingredients + "]}",
            .smith = "'stock': {" + stock + '}'};
}

} // namespace

class PlannerTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithBruteForce()
    {
        QVERIFY(rc::check([] {
            Puzzle puzzle = randomPuzzle();
            const Situation situation = puzzle.situation();
            RC_LOG() << situation.recipes << situation.smith << " rounds " << puzzle.rounds;
            Game game(situation);
            const bool solvable = puzzle.solvable(puzzle.stock);
            const rules::Rounds rounds{static_cast<std::int64_t>(puzzle.rounds)};
            RC_ASSERT((rules::mostCraftable(game.world(), {game.owner(), game.recipe("R")}) >= rounds) == solvable);

            const QString before = game.stock();
            RC_ASSERT((game.craft("R", static_cast<int>(puzzle.rounds)) == "ok") == solvable);
            game.perform("'do': 'cancel'");
            RC_ASSERT(game.stock() == before);
        }));
    }

    void anyWoodLeavesTheOakThatAFixedLineNeeds()
    {
        Game game(recipeNeeding("{'tags': ['Item.Wood']}, {'item': 'Oak'}", "'Oak': 2, 'Pine': 2"));
        QCOMPARE(game.craft("R", 2), "ok");
    }

    void aTagMatchesItsChildrenAndALineNeedsAllItsTags()
    {
        Game parent(recipeNeeding("{'tags': ['Item.Wood']}", "'Fern': 5"));
        QCOMPARE(parent.craft("R"), "missing_ingredients");
        QCOMPARE(parent.lastText(), "Missing ingredients: any Wood (0 of 1).");
        Game both(recipeNeeding("{'tags': ['Item.Wood', 'Fuel']}", "'Oak': 5, 'Birch': 1"));
        QCOMPARE(both.craft("R", 2), "missing_ingredients");
    }

    void overlappingTagsAreSolvedWhereGreedFails()
    {
        Game game(recipeNeeding("{'tags': ['Item.Wood']}, {'tags': ['Fuel']}", "'Birch': 1, 'Oak': 1"));
        QCOMPARE(game.craft("R"), "ok");
    }

    void aTagLineMixesItemsInIdOrder()
    {
        Game game(recipeNeeding("{'tags': ['Item.Wood'], 'count': 3}", "'Pine': 2, 'Oak': 1, 'Birch': 1"));
        game.craft("R");
        QCOMPARE(game.stock(), "1 Pine");
    }

    void aToolIsNeededOnceAndStays()
    {
        Game game(recipeNeeding("{'item': 'Hammer', 'tool': true}, {'tags': ['Tool'], 'tool': true}", "'Hammer': 1"));
        QCOMPARE(game.craft("R", 5), "ok");
        QCOMPARE(game.stock(), "1 Hammer");
    }

    void aToolIsNoUnitThatTheJobConsumes()
    {
        Game game(recipeNeeding("{'tags': ['Item.Wood']}, {'item': 'Birch', 'tool': true}", "'Birch': 1, 'Oak': 1"));
        QCOMPARE(game.craft("R", 2), "missing_ingredients");
        QCOMPARE(game.craft("R"), "ok");
        QCOMPARE(game.stock(), "1 Birch");
    }

    void eachRoundUsesTheEarliestAlternativeThatLeavesAPlan()
    {
        const std::string either = "{'any_of': [{'item': 'Iron', 'count': 2}, {'item': 'Oak'}]}";
        Game game(recipeNeeding(either, "'Iron': 3, 'Oak': 5"));
        game.craft("R", 3);
        QCOMPARE(game.stock(), "1 Iron, 3 Oak");
        Game competing(recipeNeeding(either + ", {'item': 'Iron'}", "'Iron': 2, 'Oak': 5"));
        competing.craft("R");
        QCOMPARE(competing.stock(), "1 Iron, 4 Oak");
    }

    void theOldestStackGoesFirst()
    {
        Game game(Situation{});
        for (const std::string purity : {"9", "1", "5"})
            game.perform("'do': 'give', 'item': 'Iron', 'stats': {'purity': " + purity + '}');
        game.craft("Axe");
        QCOMPARE(game.stacks(), "1 Iron (purity 5)");
    }
};

CW_TEST_SUITE(PlannerTest)

} // namespace craftwright::testing

#include "planner_test.moc"
