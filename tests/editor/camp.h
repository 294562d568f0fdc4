#pragma once

#include "tests/support/json.h"

namespace craftwright::testing {

/// A small survival game without problems.
inline Project survivalCamp()
{
    return projectOf(R"({'name': 'Camp', 'settings': {'default_books': ['Basics']},
        'items': [{'id': 'Axe', 'stack': 1, 'durability': 4, 'weight': 2}, {'id': 'Bag', 'stack': 1, 'container': {'slots': 2}},
                  {'id': 'Coin', 'value': 1}, {'id': 'Meat', 'value': 3, 'spoils': {'after': 100}}, {'id': 'Roast', 'value': 9},
                  {'id': 'Ruby', 'value': 20}, {'id': 'Wood', 'value': 1, 'fuel': 25, 'weight': 1}],
        'recipes': [{'id': 'Axe', 'category': 'Tools', 'description': 'It fells trees.', 'duration': 2, 'ingredients': [{'item': 'Wood', 'count': 2}], 'outputs': [{'item': 'Axe'}]},
                    {'id': 'Roast', 'category': 'Food', 'duration': 10, 'station_tags': ['Fire'], 'ingredients': [{'item': 'Meat'}], 'outputs': [{'item': 'Roast'}]}],
        'books': [{'id': 'Basics', 'recipes': ['Axe']}, {'id': 'Cookery', 'recipes': ['Roast'], 'unlock_when': [{'type': 'has_item', 'item': 'Meat'}]}],
        'stations': [{'id': 'Fire', 'tags': ['Fire'], 'burns': {}, 'unattended': true}],
        'loot_tables': [{'id': 'Boar', 'entries': [{'item': 'Meat', 'weight': 3}, {'item': 'Ruby'}]}],
        'sources': [{'id': 'Hunt', 'duration': 20, 'outputs': [{'table': 'Boar'}]}, {'id': 'Sticks', 'duration': 30, 'outputs': [{'item': 'Wood'}]},
                    {'id': 'Tree', 'duration': 5, 'supply': 2, 'respawn': 60, 'ingredients': [{'item': 'Axe', 'tool': true}], 'outputs': [{'item': 'Wood', 'count': 3}]}],
        'vendors': [{'id': 'Trader', 'currency': 'Coin', 'offers': [{'item': 'Bag', 'buy': 15, 'stock': 1}, {'item': 'Ruby', 'sell': 20}]}],
        'scenarios': [{'id': 'Day', 'duration': 100, 'storages': [{'id': 'chest'}], 'placements': [{'id': 'fire', 'station': 'Fire'}],
                       'crafters': [{'id': 'Ada', 'inventory': {'slots': 8, 'max_weight': 20}, 'stock': {'Axe': 1, 'Meat': 3, 'Ruby': 2}}],
                       'script': [{'do': 'sell', 'who': 'Ada', 'vendor': 'Trader', 'item': 'Ruby', 'time': 90}]}]})");
}

} // namespace craftwright::testing
