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
            field<&Gather::wear>("wear", "Wear", "Uses that the tool loses with each gathering.").later(),
            field<&Gather::speedStat>("speed_stat", "Speed stat", "The tool's stat that divides the time.").later(),
        }};
    return fields;
}

const FieldTable& Spoilage::table()
{
    static const FieldTable fields{
        "spoilage",
        {
            field<&Spoilage::after>("after", "After", "How long a unit keeps.").required().atLeast(1e-3),
            field<&Spoilage::into>("into", "Into", "What it becomes; nothing if left out."),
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
            field<&Item::weight>("weight", "Weight", "Of one unit, for inventories that have a most weight.")
                .fallback(0)
                .inherited()
                .later(),
            field<&Item::raw>("raw", "Raw", "Found in the world rather than crafted.").in("Source"),
            field<&Item::gather>("gather", "Gathering", "How a player gets it in the world.").in("Source"),
            field<&Item::durability>("durability", "Durability",
                                     "Uses that a new unit has as a tool; without it, it never wears.")
                .above(0)
                .inherited()
                .later()
                .in("Use"),
            field<&Item::breaksInto>("breaks_into", "Breaks into", "What a broken unit becomes; nothing if left out.")
                .inherited()
                .later()
                .in("Use"),
            field<&Item::fuel>("fuel", "Fuel", "The energy in one unit, for stations that burn it.")
                .inherited()
                .later()
                .in("Use"),
            field<&Item::spoils>("spoils", "Spoilage", "Each unit goes off some time after it was made or found.")
                .inherited()
                .later()
                .in("Use"),
            field<&Item::container>("container", "Container", "Each unit has this much room for other items.")
                .inherited()
                .later()
                .in("Use"),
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
