#include "engine/model/records/recipe.h"

#include "engine/model/fields/field_codec.h"

namespace craftwright {

template <>
inline constexpr auto enumChoices<QualityEffect> =
    std::to_array<Choice>({{"count", "More outputs"}, {"stat", "Better outputs"}, {"both", "More and better"}});

const FieldTable& Ingredient::table()
{
    static const FieldTable fields{
        "ingredient",
        {
            field<&Ingredient::item>("item", "Item", "Exactly this item."),
            field<&Ingredient::tags>("tags", "Tags", "Any item that has all of these tags.").runtime("ItemTags"),
            field<&Ingredient::anyOf>("any_of", "Alternatives",
                                      "One of these, each with its own count; the earliest that works."),
            field<&Ingredient::count>("count", "Count", "How many one round needs."),
            field<&Ingredient::tool>("tool", "Tool", "Must be there once, and is not used up.").runtime("bIsTool"),
            field<&Ingredient::stats>("stats", "Stats", "Added to the outputs when this line is used."),
            field<&Ingredient::keepOnSuccess>("keep_on_success", "Keep on success",
                                              "How many are handed back after a round that succeeds.")
                .atLeast(0),
            field<&Ingredient::keepOnFailure>("keep_on_failure", "Keep on failure",
                                              "How many are handed back after a failed skill check.")
                .atLeast(0),
            field<&Ingredient::wear>("wear", "Wear", "Uses that a tool with durability loses as each round ends.")
                .later(),
            field<&Ingredient::speedStat>("speed_stat", "Speed stat", "The tool's stat that divides the duration.")
                .later(),
            field<&Ingredient::passesStats>("passes_stats", "Passes on",
                                            "Stats of the units that fill this line, which are added to the outputs.")
                .later(),
        }};
    return fields;
}

const FieldTable& Output::table()
{
    static const FieldTable fields{
        "output",
        {
            field<&Output::item>("item", "Item", "What is made."),
            field<&Output::lootTable>("table", "Loot table",
                                      "Rolled in place of an item; the count is then the number of rolls.")
                .later(),
            field<&Output::count>("count", "Count", "How many one round makes; with a maximum, the fewest."),
            field<&Output::maxCount>("max_count", "Up to",
                                     "Makes the count a range, in which each whole count is as likely."),
            field<&Output::chance>("chance", "Chance", "How likely a round is to make it, from 0 to 1."),
            field<&Output::rollStats>("roll_stats", "Roll stats", "Rolls the item's random stats for each unit.")
                .runtime("bRollRandomStats"),
        }};
    return fields;
}

const FieldTable& Stage::table()
{
    static const FieldTable fields{
        "stage",
        {
            field<&Stage::name>("name", "Name", "Shown in the queue while this stage runs.")
                .playerText()
                .runtime("DisplayName"),
            field<&Stage::duration>("duration", "Duration", "How long this stage takes at speed 1."),
            field<&Stage::leaves>("leaves", "Leaves",
                                  "What a round gives in place of a refund, if it is cancelled after this stage.")
                .later(),
        }};
    return fields;
}

const FieldTable& Reaction::table()
{
    static const FieldTable fields{
        "reaction",
        {
            field<&Reaction::main>("main", "Use", "The item that is used, or a parent of it.").required(),
            field<&Reaction::secondary>("secondary", "On", "The item that it is used on, or a parent of it.")
                .required(),
        }};
    return fields;
}

const FieldTable& SkillCheck::table()
{
    static const FieldTable fields{
        "check",
        {
            field<&SkillCheck::skill>("skill", "Skill", "Its level is added to the roll."),
            field<&SkillCheck::difficulty>("dc", "Difficulty",
                                           "A round succeeds if the roll plus the level reaches this.")
                .required()
                .atLeast(-maxCount)
                .atMost(maxCount),
            field<&SkillCheck::die>("die", "Die", "The roll is from 1 to this.").atLeast(1),
            field<&SkillCheck::failureMessage>("failure_message", "Failure message", "Shown when a round fails.")
                .playerText(),
            field<&SkillCheck::failureOutputs>("failure_outputs", "Failure outputs",
                                               "What a failed round makes instead."),
        }};
    return fields;
}

const FieldTable& Recipe::table()
{
    static const FieldTable fields = recordFieldTable(
        kind,
        {
            field<&Recipe::category>("category", "Category", "Groups recipes in the game's menu."),
            field<&Recipe::sortOrder>("sort_order", "Sort order",
                                      "Orders recipes within their category; lower comes first.")
                .atLeast(-maxCount)
                .atMost(maxCount),
            field<&Recipe::ingredients>("ingredients", "Ingredients", "What one round needs.").in("Crafting"),
            field<&Recipe::outputs>("outputs", "Outputs", "What one round makes; each is rolled on its own.")
                .in("Crafting"),
            field<&Recipe::duration>("duration", "Duration", "One round at speed 1; 0 crafts at once.").in("Crafting"),
            field<&Recipe::stages>("stages", "Stages", "Named steps that take the place of the duration.")
                .in("Crafting"),
            field<&Recipe::stagesAreJobs>("stages_are_jobs", "Stages are jobs",
                                          "Each stage is queued, completed and cancelled with the events of a job.")
                .later()
                .in("Crafting"),
            field<&Recipe::stationTags>(
                "station_tags", "Station tags",
                "The station needs all of them. With none, it works by hand and at any station.")
                .runtime("RequiredStationTags")
                .in("Requirements"),
            field<&Recipe::conditions>("conditions", "Conditions", "All must pass when a job is asked for.")
                .in("Requirements"),
            field<&Recipe::grants>("grants", "Grants", "Experience for each round, by skill.").in("Outcome"),
            field<&Recipe::teaches>("teaches", "Teaches", "Books that are learnt when a round ends.")
                .later()
                .in("Outcome"),
            field<&Recipe::disposes>("disposes", "Disposes", "It only uses things up, and needs no outputs.")
                .later()
                .in("Outcome"),
            field<&Recipe::qualityStat>(
                "quality_stat", "Quality stat",
                "A round's quality is this stat of the ingredients, times the station's quality.")
                .in("Outcome"),
            field<&Recipe::qualityEffect>("quality_effect", "Quality gives",
                                          "Quality multiplies the counts, becomes the outputs' quality stat, or both.")
                .later()
                .in("Outcome"),
            field<&Recipe::message>("message", "Message", "Shown when a round succeeds.").playerText().in("Outcome"),
            field<&Recipe::reaction>("reaction", "Reaction", "Using one item on another crafts this recipe once.")
                .in("Outcome"),
            field<&Recipe::check>("check", "Skill check", "A roll that decides whether each round succeeds.")
                .in("Outcome"),
            field<&Recipe::extracts>("extracts", "Extracts",
                                     "Like a mine: its outputs are raw materials, though it uses something up.")
                .editorOnly()
                .in("Balancing"),
            field<&Recipe::optional>("optional", "Optional", "Not every player has it, so plans can leave it out.")
                .editorOnly()
                .in("Balancing"),
        });
    return fields;
}

Seconds Recipe::roundDuration() const
{
    Seconds sum;
    for (const Stage& stage : stages)
        sum.value += stage.duration.value;
    return stages.empty() ? duration : sum;
}

} // namespace craftwright
