#pragma once

#include "tests/support/json.h"

namespace craftwright::testing {

/// A small project without problems.
inline Project smithy()
{
    return projectOf(R"({'name': 'Smithy', 'settings': {'default_books': ['Basics']},
        'items': [{'id': 'Axe', 'stack': 1, 'size': [1, 2], 'sockets': [{'name': 'Gem', 'tags': ['Item.Gem']}]},
                  {'id': 'Hammer', 'stack': 1}, {'id': 'IronBar', 'name': 'Iron bar', 'parents': ['Metal']},
                  {'id': 'Metal', 'abstract': true, 'stack': 20}, {'id': 'Oak', 'tags': ['Item.Wood.Oak'], 'raw': true},
                  {'id': 'Plank'}, {'id': 'Ruby', 'tags': ['Item.Gem']}],
        'recipes': [{'id': 'Axe', 'category': 'Category.Tools', 'duration': 8, 'station_tags': ['Station.Forge'],
                     'ingredients': [{'item': 'IronBar', 'count': 2, 'stats': {'Edge': 1}}, {'tags': ['Item.Wood']},
                                     {'item': 'Hammer', 'tool': true}],
                     'outputs': [{'item': 'Axe'}]},
                    {'id': 'Plank', 'category': 'Category.Materials', 'duration': 30,
                     'reaction': {'main': 'Axe', 'secondary': 'Oak'},
                     'ingredients': [{'item': 'Oak'}], 'outputs': [{'item': 'Plank', 'count': 4}]}],
        'books': [{'id': 'Basics', 'recipes': ['Axe', 'Plank']}],
        'stations': [{'id': 'Forge', 'tags': ['Station.Forge'], 'speed': 2}],
        'scenarios': [{'id': 'Workshop', 'duration': 60,
                       'storages': [{'id': 'chest', 'inventory': {'slots': 2}}],
                       'placements': [{'id': 'forge', 'station': 'Forge', 'position': [1000, 0, 0]}],
                       'crafters': [{'id': 'smith', 'inventory': {'grid': [4, 3]},
                                     'stock': {'Axe': 1, 'Hammer': 1, 'IronBar': 6, 'Oak': 5, 'Ruby': 1}}]}]})");
}

/// The first entry of a list.
inline constexpr std::size_t first = 0;

} // namespace craftwright::testing
