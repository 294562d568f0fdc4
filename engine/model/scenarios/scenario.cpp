#include "engine/model/scenarios/scenario.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<Statistic> = std::to_array<Choice>({{"mean", "Mean"},
                                                                      {"sd", "Standard deviation"},
                                                                      {"min", "Minimum"},
                                                                      {"p10", "10th percentile"},
                                                                      {"p50", "Median"},
                                                                      {"p90", "90th percentile"},
                                                                      {"max", "Maximum"},
                                                                      {"never", "Share of runs without"}});

std::string_view statisticKey(Statistic statistic)
{
    return enumChoices<Statistic>[static_cast<std::size_t>(statistic)].key;
}

const FieldTable& Target::table()
{
    static const FieldTable fields{
        "target",
        {
            field<&Target::metric>("metric", "Metric", "What is measured, such as produced(Axe).").required(),
            field<&Target::stat>("stat", "Statistic", "Which figure over the runs is compared."),
            field<&Target::min>("min", "At least", "The target is missed below this."),
            field<&Target::max>("max", "At most", "The target is missed above this."),
        }};
    return fields;
}

const FieldTable& Scenario::table()
{
    static const FieldTable fields = recordFieldTable(
        kind, {
                  field<&Scenario::level>("level", "Level", "The level whose areas it has."),
                  field<&Scenario::duration>("duration", "Duration", "How much game time each run covers.")
                      .required()
                      .above(0),
                  field<&Scenario::warmup>("warmup", "Warm-up", "Time at the start that the metrics leave out."),
                  field<&Scenario::runs>("runs", "Runs", "How often it is played, each time with other luck.")
                      .atLeast(1)
                      .atMost(maxRuns),
                  field<&Scenario::seed>("seed", "Seed", "The same seed gives the same luck.").atLeast(0),
                  field<&Scenario::overrides>("set", "What if",
                                              "Values that differ from the project's in this scenario, by path."),
                  field<&Scenario::storages>("storages", "Storages", "Chests and stockpiles.").in("World"),
                  field<&Scenario::placements>("placements", "Placed stations", "Stations in the world.").in("World"),
                  field<&Scenario::crafters>("crafters", "Crafters", "The players.").in("World"),
                  field<&Scenario::script>("script", "Script", "What happens, and when.").in("Script"),
                  field<&Scenario::targets>("targets", "Targets", "What the results should be.").in("Targets"),
              });
    return fields;
}

} // namespace craftwright
