#include "engine/model/records/station.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

const FieldTable& Upgrade::table()
{
    static const FieldTable fields{
        "upgrade",
        {
            field<&Upgrade::speed>("speed", "Speed", "Replaces the station's speed.").runtime("SpeedMultiplier"),
            field<&Upgrade::quality>("quality", "Quality", "Replaces the station's quality."),
            field<&Upgrade::tags>("tags", "Tags", "Added to the station's tags, which unlocks more recipes.")
                .runtime("StationTags"),
            field<&Upgrade::cost>("cost", "Cost", "Paid from the machine's sources."),
        }};
    return fields;
}

const FieldTable& Burner::table()
{
    static const FieldTable fields{
        "burner",
        {
            field<&Burner::tags>("tags", "Tags", "It burns the fuels that have all of these tags."),
            field<&Burner::rate>("rate", "Rate", "The energy that it uses in a second of work.").above(0),
        }};
    return fields;
}

const FieldTable& Station::table()
{
    static const FieldTable fields = recordFieldTable(
        kind,
        {
            field<&Station::tags>("tags", "Tags", "It suits the recipes whose station tags it all has.")
                .runtime("StationTags"),
            field<&Station::speed>("speed", "Speed", "A round lasts its duration divided by this.")
                .runtime("SpeedMultiplier"),
            field<&Station::quality>("quality", "Quality",
                                     "Multiplies the outputs of recipes that have a quality stat."),
            field<&Station::useRange>("use_range", "Use range", "How near a crafter must stand; 0 is unlimited.")
                .atLeast(0),
            field<&Station::unattended>("unattended", "Unattended",
                                        "Crafters' jobs join its own queue, and their outputs stay in it.")
                .later(),
            field<&Station::burns>("burns", "Burner", "Its rounds need fuel.").later().in("Fuel"),
            field<&Station::useStationInventory>("use_station_inventory", "Take from station",
                                                 "Crafters also take ingredients from its inventory.")
                .in("Inventory"),
            field<&Station::outputToStationInventory>("output_to_station_inventory", "Output to station",
                                                      "What crafters make here goes into the station.")
                .in("Inventory"),
            field<&Station::inventory>("inventory", "Inventory", "Its own room; unlimited if left out.")
                .in("Inventory"),
            field<&Station::outputInventory>("output_inventory", "Output inventory", "Separate room for what it makes.")
                .in("Inventory"),
            field<&Station::buildCost>("build_cost", "Build cost", "What a player pays to build it.").in("Building"),
            field<&Station::upgrades>("upgrades", "Upgrades", "Its tiers above the first, in order.").in("Building"),
        });
    return fields;
}

} // namespace craftwright
