#include "engine/model/records/inventory_spec.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

const FieldTable& InventorySpec::table()
{
    static const FieldTable fields{
        "inventory",
        {
            field<&InventorySpec::slots>("slots", "Slots", "How many stacks it holds.")
                .atMost(maxGridSide * maxGridSide),
            field<&InventorySpec::grid>("grid", "Grid", "Its size in cells; items take their footprint.")
                .atLeast(1)
                .atMost(maxGridSide),
            field<&InventorySpec::maxWeight>("max_weight", "Most weight",
                                             "Units that would weigh it down further do not fit.")
                .later(),
            field<&InventorySpec::spoilRate>("spoil_rate", "Spoil rate", "How fast things age in it; 0 is a freezer.")
                .atLeast(0)
                .atMost(1e6)
                .later(),
        }};
    return fields;
}

} // namespace craftwright
