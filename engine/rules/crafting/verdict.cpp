#include "engine/rules/crafting/verdict.h"

#include <array>

namespace craftwright::rules {

std::string_view outcomeKey(Outcome outcome)
{
    static constexpr auto keys = std::to_array<std::string_view>({"ok",
                                                                  "unknown_recipe",
                                                                  "invalid_count",
                                                                  "wrong_station",
                                                                  "too_far",
                                                                  "access_denied",
                                                                  "condition_failed",
                                                                  "queue_full",
                                                                  "missing_ingredients",
                                                                  "plan_too_complex",
                                                                  "no_room",
                                                                  "no_socket",
                                                                  "not_needed",
                                                                  "top_tier",
                                                                  "no_save",
                                                                  "busy",
                                                                  "removed",
                                                                  "depleted",
                                                                  "not_traded",
                                                                  "out_of_stock"});
    return keys[static_cast<std::size_t>(outcome)];
}

} // namespace craftwright::rules
