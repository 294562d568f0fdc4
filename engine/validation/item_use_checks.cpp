#include "engine/validation/record_check.h"

namespace craftwright::validation {

void checkItemUse(RecordCheck& check, const Item& item, std::size_t position)
{
    const ProjectFacts& facts = check.facts();
    const Item& whole = facts.inherited[position];
    const bool isDivisible = facts.isDivisible(position);
    if (isDivisible && whole.durability)
        check.report(codes::conflictingFields, "durability", "a divisible item has no units that could wear");
    if (isDivisible && whole.container)
        check.report(codes::conflictingFields, "container", "a divisible item cannot hold others");
    if (!item.breaksInto.empty() && !whole.durability && !item.abstract)
        check.report(codes::unusedField, "breaks_into", "without a durability it never breaks");
    if (whole.spoils && !item.abstract) {
        const auto into = facts.index.indexOf(RecordKind::Item, whole.spoils->into.text());
        if (into == position)
            check.report(codes::conflictingFields, FieldPath("spoils") / "into", "it cannot spoil into itself");
        else if (into && isDivisible && !facts.isDivisible(*into))
            check.report(codes::fractionalCount, FieldPath("spoils") / "into",
                         "it is divisible, so what it spoils into must be too");
    }
    checkInventory(check, item.container, "container");
    for (const auto& [key, isSet, feature] :
         {std::tuple("weight", item.weight > Weight(), "weights"),
          std::tuple("durability", item.durability.has_value(), "tools that wear"),
          std::tuple("fuel", item.fuel.has_value(), "fuel"), std::tuple("spoils", item.spoils.has_value(), "spoilage"),
          std::tuple("container", item.container.has_value(), "containers")}) {
        if (isSet)
            check.beyondPulse(key, feature);
    }
}

} // namespace craftwright::validation
