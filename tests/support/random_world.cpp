#include "tests/support/random_world.h"

#include "tests/support/random_choices.h"

namespace craftwright::testing {
namespace {

std::string maybe(const std::string& text)
{
    return oneOf({"", text});
}

std::string anyItem()
{
    return '\'' + oneOf({"Iron", "Oak", "Pine", "Coal", "Nail", "Water", "Axe", "Gem", "Hammer", "Ingot"}) + '\'';
}

std::string anyRecipe()
{
    return '\'' + oneOf({"Axe", "R1", "R2", "R3", "Reaction"}) + '\'';
}

std::string anyCount()
{
    return oneOf({"1", "1", "2", "3"});
}

std::string anyRoom()
{
    return oneOf({"{'slots': 3}", "{'slots': 12}", "{'grid': [4, 4]}", "{'slots': 40}"});
}

std::string anyStock()
{
    return "'stock': {'Iron': 9, 'Oak': 5, 'Pine': 4, 'Water': 6.5" + maybe(", 'Hammer': 1, 'Coal': 7") +
           maybe(", 'Axe': 1, 'Gem': 2") + '}';
}

std::string anyLine()
{
    const std::string wood = "{'tags': ['Item.Wood'], 'count': " + anyCount() + '}';
    return oneOf({"{'item': " + anyItem() + ", 'count': " + anyCount() + '}', wood, "{'item': 'Hammer', 'tool': true}",
                  "{'item': 'Water', 'count': 0.3}", "{'item': 'Iron', 'count': 2, 'keep_on_success': 1}",
                  "{'any_of': [{'item': 'Oak', 'stats': {'edge': 1}}, " + wood + ", {'item': 'Iron'}]}"});
}

std::string randomRecipe(const std::string& id)
{
    return "{'id': '" + id + "', 'ingredients': [" + anyLine() + maybe(", " + anyLine()) +
           "], 'outputs': [{'item': " + anyItem() +
           oneOf({"", ", 'chance': 0.5", ", 'max_count': 4", ", 'roll_stats': true"}) + '}' +
           maybe(", {'item': " + anyItem() + '}') + "], " +
           oneOf({"'duration': 1", "'duration': 2.5",
                  "'stages': [{'name': 'a', 'duration': 1}, {'name': 'b', 'duration': 0.5}]"}) +
           oneOf({"", "", ", 'station_tags': ['Station.Forge']", ", 'quality_stat': 'edge'",
                  ", 'conditions': [{'type': 'in_area', 'tag': 'Camp'}]",
                  ", 'check': {'skill': 'Craft', 'dc': 11, 'failure_outputs': [{'item': 'Coal'}]}"}) +
           '}';
}

std::string randomCrafter()
{
    return "'require_known_recipes': false, " + anyStock() + maybe(", 'inventory': " + anyRoom()) +
           maybe(", 'overflow': 'wait'") + maybe(", 'takes_from': ['chest', 'mill']") +
           oneOf({"", "", ", 'delivers_to': 'chest'", ", 'cancel_when_station_lost': false", ", 'max_queue': 2"});
}

} // namespace

Situation randomSituation()
{
    return {
        .items = R"({'id': 'Iron', 'stack': 5, 'raw': true, 'gather': {'seconds': 1}},
                {'id': 'Oak', 'tags': ['Item.Wood'], 'raw': true, 'gather': {'seconds': 2, 'count': 2}},
                {'id': 'Gem', 'stack': 3, 'tags': ['Jewel'], 'random_stats': {'edge': [0.5, 2]}},
                {'id': 'Axe', 'stack': 2, 'size': [1, 2], 'tracks_materials': true,
                 'sockets': [{'name': 'Eye', 'tags': ['Jewel']}]})",
        .recipes = randomRecipe("R1") + ", " + randomRecipe("R2") + ", " + randomRecipe("R3") + R"(,
                {'id': 'Reaction', 'reaction': {'main': 'Iron', 'secondary': 'Oak'}, 'outputs': [{'item': 'Nail'}],
                 'ingredients': [{'item': 'Oak', 'count': 2, 'keep_on_failure': 1}], 'check': {'dc': 8}})",
        .areas = R"({'id': 'Camp', 'shape': 'sphere', 'radius': 250, 'tags': ['Camp'], 'events': 'server'})",
        .station = "'upgrades': [{'speed': 2, 'quality': 1.5, 'cost': {'Iron': 1}}]" +
                   maybe(", 'use_station_inventory': true") + maybe(", 'output_to_station_inventory': true") +
                   maybe(", 'inventory': " + anyRoom()) + maybe(", 'output_inventory': {'slots': 2}") +
                   maybe(", 'build_cost': {'Oak': 2}"),
        .forge = anyStock() + oneOf({"", "", ", 'key': null", ", 'key': 'mill'", ", 'access': ['other']"}),
        .smith = randomCrafter(),
        .scenario =
            "'storages': [{'id': 'chest', 'inventory': " + anyRoom() + ", " + anyStock() +
            "}], 'placements': [{'id': 'mill', 'station': 'Forge', 'takes_from': ['chest'], 'copies': " + anyCount() +
            maybe(", 'delivers_to': 'forge'") + maybe(", 'automation': [{'recipe': 'R1'}, {'recipe': 'R2'}]") +
            "}], 'crafters': [{'id': 'other', 'latency': 0.3, " + randomCrafter() +
            maybe(", 'goals': [{'item': " + anyItem() + ", 'count': 4}, {'item': 'Axe', 'count': 3}]") + "}]"};
}

std::string randomAction()
{
    const std::string crafter = "'who': '" + oneOf({"smith", "smith", "other"}) + "', ";
    const std::string placement = "'who': '" + oneOf({"forge", "mill"}) + "', ";
    const std::string items = "'item': " + anyItem() + ", 'count': " + anyCount();
    const std::string job = "'recipe': " + anyRecipe() + maybe(", 'station': 'forge'");
    return oneOf({crafter + "'do': 'craft', 'count': " + anyCount() + ", " + job, crafter + "'do': 'craft', " + job,
                  crafter + "'do': '" + oneOf({"deposit", "deposit", "withdraw"}) + "', " + job + ", " + items,
                  crafter + "'do': '" + oneOf({"drop", "pick_up"}) + "', " + items,
                  crafter + "'do': '" + oneOf({"attach", "detach"}) + "', 'item': 'Gem', 'on': 'Axe'",
                  crafter + "'do': '" + oneOf({"save", "load"}) + "', 'slot': 'quick'",
                  crafter + "'do': 'gather', " + oneOf({items, "'item': 'Iron'", "'item': 'Oak', 'count': 2"}),
                  crafter + "'do': 'build', 'station': '" + oneOf({"forge", "mill"}) + '\'',
                  crafter + "'do': 'use', 'item': 'Iron', 'on': 'Oak'",
                  crafter + "'do': 'move', 'position': [" + oneOf({"0", "280", "900"}) + ", 0, 0]",
                  oneOf({crafter, placement}) + "'do': 'cancel'" + maybe(", 'job': " + anyCount()),
                  oneOf({crafter, placement, "'who': 'chest', "}) + "'do': 'take', " + items,
                  oneOf({crafter, placement}) + "'do': 'give', " + items + maybe(", 'stats': {'edge': 2}"),
                  placement + "'do': 'craft', 'recipe': " + anyRecipe(),
                  placement + "'do': '" + oneOf({"upgrade", "destroy", "place", "place"}) + '\''});
}

Situation randomSurvivalSituation()
{
    Situation situation = randomSituation();
    situation.items +=
        ", {'id': 'Hammer', 'tags': ['Tool'], 'stack': 2, 'weight': 2, 'stats': {'heft': 2}, 'durability': " +
        anyCount() + maybe(", 'breaks_into': 'Iron'") +
        "}, {'id': 'Coal', 'tags': ['Fuel'], 'weight': 0.5, 'value': 3, 'fuel': " + oneOf({"0.7", "5"}) +
        "}, {'id': 'Pine', 'tags': ['Item.Wood', 'Fuel'], 'stack': 3, 'fuel': 2, 'spoils': {'after': " +
        oneOf({"2", "9"}) + maybe(", 'into': 'Ingot'") +
        "}}, {'id': 'Ingot', 'weight': 1, 'spoils': {'after': 5, 'into': 'Coal'}}, {'id': 'Water', 'divisible': true" +
        maybe(", 'spoils': {'after': 20}") + "}, {'id': 'Bag', 'stack': 2, 'weight': 1, 'container': " +
        oneOf({"{'slots': 2}", "{'max_weight': 3, 'spoil_rate': 0.5}"}) + '}';
    situation.recipes += R"(, {'id': 'Study', 'duration': 1, 'ingredients': [{'item': 'Pine'}], 'teaches': ['Lore']},
        {'id': 'Axe', 'stages_are_jobs': true, 'outputs': [{'item': 'Axe'}, {'table': 'Find', 'max_count': 2}],
         'ingredients': [{'item': 'Iron'}, {'tags': ['Item.Wood'], 'passes_stats': ['edge']}, {'tags': ['Tool'], 'tool': true, 'speed_stat': 'heft'}],
         'stages': [{'name': 'a', 'duration': 2, 'leaves': {'Ingot': 1}}, {'name': 'b', 'duration': 2}]})";
    situation.books = "{'id': 'Lore', 'recipes': ['R1']}";
    situation.lootTables =
        R"({'id': 'Find', 'entries': [{'item': 'Pine', 'max_count': 3}, {'table': 'Rare', 'weight': 2}, {}]},
        {'id': 'Rare', 'entries': [{'item': 'Hammer'}, {'item': 'Bag'}, {'item': 'Coal', 'weight': 3}]})";
    situation.sources = "{'id': 'Grove', 'outputs': [{'table': 'Find'}, {'item': 'Nail'}], 'ingredients': [" +
                        anyLine() + "], 'duration': " + oneOf({"0", "1", "2"}) +
                        maybe(", 'supply': 3" + maybe(", 'respawn': 4")) + maybe(", 'area': 'Camp'") + '}';
    situation.vendors = "{'id': 'Pedlar', 'currency': 'Nail', 'restock': 5, 'pays_share': 0.7, 'offers': [{'item': "
                        "'Pine', 'count': 2, 'buy': 1, 'sell': 1, 'stock': 2}, "
                        "{'item': 'Hammer', 'buy': 2, 'sell': 1}, {'item': 'Bag', 'buy': 0, 'sell': 1}, {'item': "
                        "'Water', 'count': 0.5, 'sell': 1}]}";
    situation.settings = maybe("'material_lineage': true, 'pick_up_range': 300");
    situation.station += maybe(", 'burns': {'tags': ['Fuel']}") + maybe(", 'unattended': true");
    situation.smith = "'require_known_recipes': false, 'stock': {'Iron': 9, 'Oak': 3, 'Pine': 4, 'Hammer': 2, 'Coal': "
                      "4, 'Nail': 5, 'Bag': 1, 'Water': 2}" +
                      oneOf({"", ", 'inventory': {'slots': 12, 'max_weight': 9}",
                             ", 'inventory': {'grid': [4, 4], 'spoil_rate': 2}", ", 'inventory': {'max_weight': 12}"}) +
                      maybe(", 'overflow': 'wait'") + maybe(", 'takes_from': ['chest']");
    return situation;
}

std::string randomSurvivalAction()
{
    const std::string crafter = "'who': '" + oneOf({"smith", "smith", "smith", "other"}) + "', 'do': ";
    const std::string items =
        "'item': '" + oneOf({"Pine", "Pine", "Hammer", "Coal", "Bag", "Water", "Ingot"}) + "', 'count': " + anyCount();
    return oneOf(
        {randomAction(), randomAction(), randomAction(),
         crafter + "'craft', 'recipe': '" + oneOf({"Axe", "Axe", "Study"}) + "', 'count': " + anyCount() +
             maybe(", 'station': 'forge'"),
         crafter + "'craft', 'recipe': 'Axe', 'station': 'forge'",
         crafter + "'harvest', 'source': 'Grove', 'count': " + anyCount(),
         crafter + oneOf({"'buy'", "'sell'"}) + ", 'vendor': 'Pedlar', " + items,
         crafter + oneOf({"'put', " + items, "'collect', " + items, "'collect'", "'cancel'"}) + ", 'station': 'forge'",
         crafter + "'cancel', 'stage': true" + maybe(", 'station': 'forge'"),
         crafter + oneOf({"'pack', " + items, "'pack', " + items, "'unpack', " + items, "'unpack'"}) + ", 'on': 'Bag'",
         crafter + oneOf({"'throw', 'position': [280, 0, 0], ", "'pick_up', ", "'give', "}) + items,
         "'who': '" + oneOf({"smith", "chest", "forge"}) + "', 'do': 'hand', 'to': '" +
             oneOf({"smith", "other", "chest", "mill"}) + "', " + items + maybe(", 'stack': 2"),
         "'who': 'forge', 'do': 'set_station', " +
             oneOf({"'use_range': 0", "'key': 'anvil'", "'use_station_inventory': true",
                    "'output_to_station_inventory': false"})});
}

} // namespace craftwright::testing
