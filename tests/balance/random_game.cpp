#include "tests/balance/random_game.h"

#include "engine/validation/validate.h"
#include "tests/support/json.h"
#include "tests/support/random_choices.h"

namespace craftwright::testing {
namespace {

bool oneIn(int cases)
{
    return anyBetween(1, cases) == cases;
}

std::string anyNumber(int least, int most)
{
    return std::to_string(anyBetween(least, most));
}

std::string anyItemOf(int items)
{
    return "'I" + anyNumber(0, items - 1) + '\'';
}

/// Of different items, so that they never compete.
std::string anyLines(int items, int mostLines, int mostCount, const std::vector<std::string>& extras)
{
    std::vector<std::string> lines;
    const int first = anyBetween(0, items - 1);
    for (int line = anyBetween(1, mostLines); line > 0; --line) {
        lines.push_back("{'item': 'I" + std::to_string((first + line) % items) +
                        "', 'count': " + anyNumber(1, mostCount) + oneOf(extras) + '}');
    }
    return join(lines, ", ");
}

std::string anyLoopRecipe(int serial, int items, Luck luck)
{
    std::vector<std::string> extras{""};
    if (luck == Luck::Some)
        extras = {"", "", ", 'chance': 0.5", ", 'max_count': 4"};
    const bool isRated = oneIn(5);
    // A mean over two lines is a fraction, which becomes a chance.
    const int mostLines = isRated && luck == Luck::None ? 1 : 2;
    std::string fields =
        "'id': 'R" + std::to_string(serial) + "', 'duration': " + anyNumber(0, 3) + ", 'ingredients': [" +
        (oneIn(5) ? "{'tags': ['Kind'], 'count': " + anyNumber(1, 3) + '}'
                  : anyLines(items, mostLines, 5, {"", "", "", "", ", 'keep_on_success': 1"})) +
        (oneIn(6) ? ", {'item': 'Tool', 'tool': true}" : "") + "], 'outputs': [" + anyLines(items, 2, 3, extras) + ']';
    if (isRated)
        fields += ", 'quality_stat': 'Purity'" + oneOf({"", ", 'station_tags': ['Mill']"});
    if (oneIn(5)) {
        fields += ", 'check': {'skill': 'Lore', 'dc': " + anyNumber(2, 4) +
                  ", 'die': " + (luck == Luck::Some ? "4" : "1") + ", 'failure_outputs': [" +
                  anyLines(items, 1, 2, {""}) + "]}";
    }
    return '{' + fields + (oneIn(5) ? ", 'grants': {'Lore': 1}}" : "}");
}

std::string anyGate(int items)
{
    return oneOf({"{'type': 'skill', 'skill': 'Lore', 'level': " + anyNumber(1, 4) + '}',
                  "{'type': 'has_item', 'item': " + anyItemOf(items) + '}',
                  "{'type': 'in_area', 'tag': " + oneOf({"'Cave'", "'Cave'", "'Moon'"}) + '}'});
}

std::string anyGatedRecipe(int serial, int items)
{
    // Each makes an item of its own, mostly from earlier ones.
    const int made = std::min(serial + 2, items - 1);
    const int known = oneIn(6) ? items : made;
    std::string fields = "'id': 'R" + std::to_string(serial) + "', 'duration': 1, 'ingredients': [" +
                         anyLines(known, 2, 2, {"", "", "", ", 'tool': true"}) + "], 'outputs': [{'item': 'I" +
                         std::to_string(made) + '\'' + oneOf({"", "", "", ", 'chance': 0.5", ", 'chance': 0"}) + "}]";
    fields += oneOf({"", "", "", ", 'station_tags': ['Mill']", ", 'station_tags': ['Fine']"});
    if (oneIn(4))
        fields += ", 'conditions': [" + anyGate(items) + ']';
    if (oneIn(4))
        fields += ", 'check': {'die': 4, 'dc': " + anyNumber(2, 9) + oneOf({"", ", 'skill': 'Lore'"}) + '}';
    return '{' + fields + (serial == 0 || oneIn(4) ? ", 'grants': {'Lore': 1}}" : "}");
}

} // namespace

Value randomLoopGame(Luck luck)
{
    const int itemCount = anyBetween(2, 5);
    std::vector<std::string> items{"{'id': 'Tool', 'raw': true}", "{'id': 'Notes'}"};
    for (int item = 0; item < itemCount; ++item) {
        items.push_back("{'id': 'I" + std::to_string(item) + "', 'raw': true, 'value': " +
                        oneOf({"1", "2", "7", "30"}) + ", 'stats': {'Purity': " + oneOf({"1", "1", "2"}) + '}' +
                        (item == 0 || oneIn(3) ? ", 'tags': ['Kind']}" : "}"));
    }
    std::vector<std::string> recipes{"{'id': 'Study', 'outputs': [{'item': 'Notes'}], 'grants': {'Lore': 1}}"};
    for (int serial = anyBetween(1, 5); serial > 0; --serial)
        recipes.push_back(anyLoopRecipe(serial, itemCount, luck));
    return json("{'settings': {'skill_levels': [5, 10, 15]}, 'items': [" + join(items, ", ") + "], 'recipes': [" +
                join(recipes, ", ") +
                "], 'stations': [{'id': 'Mill', 'tags': ['Mill'], 'upgrades': [{'quality': 2, 'cost': {'I0': 1}}]}]}");
}

Value randomGatedGame()
{
    const int itemCount = anyBetween(4, 7);
    std::vector<std::string> items;
    for (int item = 0; item < itemCount; ++item) {
        const std::string gather = ", 'gather': {'seconds': 1" +
                                   (item == 0 ? "" : oneOf({"", ", 'tool': ['Tool']", ", 'area': 'Cave'"})) + '}' +
                                   oneOf({"", ", 'raw': true"});
        items.push_back("{'id': 'I" + std::to_string(item) + '\'' + (item < 2 ? gather : "") +
                        (oneIn(3) ? ", 'tags': ['Tool']}" : "}"));
    }
    std::vector<std::string> recipes;
    std::array<std::vector<std::string>, 3> books;
    for (int serial = 0; serial < itemCount - 1; ++serial) {
        recipes.push_back(anyGatedRecipe(serial, itemCount));
        books.at(oneIn(4) ? anyBetween<std::size_t>(1, 2) : 0).push_back("'R" + std::to_string(serial) + '\'');
    }
    return json("{'settings': {'skill_levels': [2, 4, 6], 'default_books': ['First']}, 'items': [" + join(items, ", ") +
                "], 'recipes': [" + join(recipes, ", ") + "], 'books': [{'id': 'First', 'recipes': [" +
                join(books[0], ", ") + "]}, {'id': 'Later', 'recipes': [" + join(books[1], ", ") +
                "], 'unlock_when': [" + anyGate(itemCount) +
                "]}], 'areas': [{'id': 'Cave', 'tags': ['Cave'], 'shape': 'everywhere', 'conditions': [" +
                (oneIn(3) ? "{'type': 'has_item', 'item': " + anyItemOf(itemCount) + '}' : "") +
                "]}], 'stations': [{'id': 'Mill', 'tags': ['Mill'], 'build_cost': {" + anyItemOf(itemCount) +
                ": 2}, 'upgrades': [{'tags': ['Fine'], 'cost': {" + anyItemOf(itemCount) + ": 1}}]}]}");
}

Project validProject(const Value& game)
{
    Project project = projectFrom(game);
    for (const Diagnostic& fault : validation::validate(project)) {
        if (fault.severity == Severity::Error)
            RC_FAIL(fault.message);
    }
    return project;
}

} // namespace craftwright::testing
