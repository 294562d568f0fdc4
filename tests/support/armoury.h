#pragma once

#include "tests/support/json.h"

namespace craftwright::testing {

/// A project without problems that declares a field of most types. `moreItems` starts with a comma.
inline Project armoury(const std::string& moreItems = {})
{
    return projectOf(R"({'name': 'Armoury', 'settings': {'parameters': {'buff': 2}, 'fields': [
            {'key': 'damage', 'of': 'item', 'type': 'whole', 'min': 0},
            {'key': 'swing', 'of': 'item', 'type': 'number', 'default': 2},
            {'key': 'rarity', 'of': 'item', 'type': 'choice', 'choices': ['Common', 'Rare', 'Very rare']},
            {'key': 'dps', 'of': 'item', 'type': 'number', 'formula': 'damage * buff / swing'},
            {'key': 'salvage', 'of': 'item', 'type': 'item'}, {'key': 'mesh', 'of': 'item', 'type': 'asset'},
            {'key': 'lore', 'of': 'item', 'type': 'player_text'}, {'key': 'cursed', 'of': 'item', 'type': 'flag'},
            {'key': 'slot', 'of': 'item', 'type': 'tag'}, {'key': 'page', 'of': 'recipe', 'type': 'whole'}],
          'charts': [{'name': 'Power', 'of': 'item', 'x': 'extra.damage', 'y': 'extra.dps', 'colour': 'extra.rarity',
                      'where': 'rarity <> Common'}]},
        'items': [{'id': 'Scrap', 'raw': true, 'value': 1, 'extra': {'rarity': 'Common', 'loose': 'kept'}},
            {'id': 'Blade', 'abstract': true, 'extra': {'rarity': 'Rare', 'damage': 9}},
            {'id': 'Sword', 'parents': ['Blade'], 'value': 2, 'stats': {'Edge': 4},
             'extra': {'salvage': 'Scrap', 'mesh': '/Game/Arms/Sword', 'lore': 'Old, and sharp', 'cursed': true,
                       'slot': 'Slot.Hand', 'swing': 3}})" +
                     moreItems + R"(],
        'recipes': [{'id': 'Sword', 'duration': 5, 'ingredients': [{'item': 'Scrap', 'count': 3}],
                     'outputs': [{'item': 'Sword'}], 'extra': {'page': 7}}]})");
}

} // namespace craftwright::testing
