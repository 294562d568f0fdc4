#include "engine/model/records/harvest_source.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

const FieldTable& HarvestSource::table()
{
    static const FieldTable fields = recordFieldTable(
        kind,
        {
            field<&HarvestSource::ingredients>("ingredients", "Needs", "Tools, bait and arrows for one round.")
                .in("Harvesting"),
            field<&HarvestSource::outputs>("outputs", "Yields", "What one round gives; each is rolled on its own.")
                .in("Harvesting"),
            field<&HarvestSource::duration>("duration", "Duration", "One round, with a tool of speed 1.")
                .in("Harvesting"),
            field<&HarvestSource::grants>("grants", "Grants", "Experience for each round, by skill.").in("Harvesting"),
            field<&HarvestSource::area>("area", "Area",
                                        "The tag of the areas where it is found; everywhere if left out.")
                .in("In the world"),
            field<&HarvestSource::supply>("supply", "Supply",
                                          "Rounds that there are in the world, shared by all; unlimited if left out.")
                .in("In the world"),
            field<&HarvestSource::respawn>("respawn", "Respawn",
                                           "Each used round comes back this long after it ended; never if left out.")
                .in("In the world"),
            field<&HarvestSource::conditions>("conditions", "Conditions", "All must pass as each round starts.")
                .in("In the world"),
        });
    return fields;
}

} // namespace craftwright
