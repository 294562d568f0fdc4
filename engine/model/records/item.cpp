#include "engine/model/records/item.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

const FieldTable& Gather::table()
{
    static const FieldTable fields{
        "gather",
        {
            field<&Gather::seconds>("seconds", "Time", "How long one gathering takes."),
            field<&Gather::count>("count", "Count", "How many one gathering gives."),
            field<&Gather::tool>("tool", "Tool", "The player must hold an item with all of these tags."),
            field<&Gather::area>("area", "Area", "The player must stand in an area with this tag."),
        }};
    return fields;
}

const FieldTable& Socket::table()
{
    static const FieldTable fields{
        "socket",
        {
            field<&Socket::name>("name", "Name", "Names the socket when something is attached.")
                .required()
                .runtime("SocketName"),
            field<&Socket::tags>("tags", "Tags", "An attachment must have all of these."),
        }};
    return fields;
}

const FieldTable& Item::table()
{
    static const FieldTable fields = recordFieldTable(
        kind,
        {
            field<&Item::tags>("tags", "Tags", "Dotted paths. Item.Wood.Oak also counts as Item.Wood.").inherited(),
            field<&Item::stack>("stack", "Stack", "How many share one slot.")
                .atLeast(1)
                .atMost(maxAmount)
                .fallback(defaultStack.value)
                .inherited(),
            field<&Item::size>("size", "Size", "Its footprint in a grid inventory, in cells.")
                .atLeast(1)
                .atMost(maxGridSide)
                .fallback(Value::List{1, 1})
                .inherited(),
            field<&Item::divisible>("divisible", "Divisible", "Comes in fractions, like a fluid.")
                .fallback(false)
                .inherited(),
            field<&Item::value>("value", "Value", "What one is worth in the game's currency.").atLeast(0).inherited(),
            field<&Item::raw>("raw", "Raw", "Found in the world rather than crafted.").in("Source"),
            field<&Item::gather>("gather", "Gathering", "How a player gets it in the world.").in("Source"),
            field<&Item::tracksMaterials>("tracks_materials", "Tracks materials",
                                          "A crafted unit records what it was made of.")
                .in("Stats"),
            field<&Item::stats>("stats", "Stats", "Named numbers that every unit has.").inherited().in("Stats"),
            field<&Item::randomStats>("random_stats", "Random stats",
                                      "Ranges rolled for each unit of an output that rolls stats.")
                .inherited()
                .in("Stats"),
            field<&Item::sockets>("sockets", "Sockets", "Places for attachments, which add their stats.")
                .inherited()
                .in("Stats"),
            field<&Item::parents>("parents", "Parents",
                                  "Items whose tags, stats and sockets it inherits; the earliest wins.")
                .in("Inheritance"),
            field<&Item::abstract>("abstract", "Abstract", "Only a parent: nobody ever holds one.").in("Inheritance"),
        });
    return fields;
}

} // namespace craftwright
