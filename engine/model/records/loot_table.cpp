#include "engine/model/records/loot_table.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

const FieldTable& LootEntry::table()
{
    static const FieldTable fields{
        "loot entry",
        {
            field<&LootEntry::item>("item", "Item", "What drops."),
            field<&LootEntry::lootTable>("table", "Loot table", "Rolled once in place of an item."),
            field<&LootEntry::count>("count", "Count", "How many of the item; with a maximum, the fewest."),
            field<&LootEntry::maxCount>("max_count", "Up to",
                                        "Makes the count a range, in which each whole count is as likely."),
            field<&LootEntry::weight>("weight", "Weight", "Its odds are its share of all the entries' weights.")
                .atLeast(0)
                .atMost(maxAmount),
        }};
    return fields;
}

const FieldTable& LootTable::table()
{
    static const FieldTable fields = recordFieldTable(
        kind, {field<&LootTable::entries>("entries", "Entries",
                                          "Each roll picks one. An entry may be an item, a table or nothing.")});
    return fields;
}

} // namespace craftwright
