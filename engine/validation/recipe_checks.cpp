#include "engine/validation/line_checks.h"

namespace craftwright::validation {
namespace {

void checkPurpose(RecordCheck& check, const Recipe& recipe)
{
    const bool onlyTells = recipe.reaction && !recipe.message.empty();
    if (recipe.outputs.empty() && recipe.teaches.empty() && !recipe.disposes && !onlyTells)
        check.report(codes::noOutputs, "outputs",
                     "a recipe must make something, unless it teaches, disposes, or is a reaction with a message");
    if (!recipe.teaches.empty())
        check.beyondPulse("teaches", "research");
    if (recipe.disposes)
        check.beyondPulse("disposes", "recipes without outputs");
    if (!recipe.message.empty())
        check.beyondPulse("message", "messages from recipes");
    if (recipe.qualityEffect != QualityEffect::Counts && recipe.qualityStat.empty())
        check.report(codes::unusedField, "quality_effect", "without a quality_stat, a round has no quality");
    if (recipe.stagesAreJobs && recipe.stages.empty())
        check.report(codes::unusedField, "stages_are_jobs", "the recipe has no stages");
    if (!recipe.stages.empty() && !recipe.stages.back().leaves.empty())
        check.report(codes::unusedField, FieldPath("stages") / (recipe.stages.size() - 1) / "leaves",
                     "the outputs follow the last stage, so it leaves nothing");
}

} // namespace

void checkRecipe(RecordCheck& check, const Recipe& recipe)
{
    ProjectFacts& facts = check.facts();
    checkIngredients(check, recipe.ingredients, recipe.check.has_value());
    checkPurpose(check, recipe);
    checkOutputs(check, recipe.outputs, "outputs");
    if (recipe.check) {
        checkOutputs(check, recipe.check->failureOutputs, FieldPath("check") / "failure_outputs");
        check.beyondPulse("check", "skill checks");
    }

    if (!recipe.stages.empty()) {
        if (recipe.duration.value != 0)
            check.report(codes::conflictingFields, "duration", "stages take the place of the duration; keep only one");
        if (recipe.roundDuration().value > maxSeconds)
            check.report(codes::outOfRange, "stages",
                         "together they may last at most " + formatNumber(maxSeconds) + " s");
        check.beyondPulse("stages", "stages");
    }
    if (!recipe.stationTags.empty() && facts.stationTags.matching(recipe.stationTags).empty())
        check.report(codes::noStation, "station_tags",
                     "no station has " + tagsText(recipe.stationTags) + " at any tier");
    checkConditions(check, recipe.conditions, "conditions");
    if (facts.hasBooks && !recipe.draft && !facts.recipesInBooks.find(recipe.id.text()))
        check.report(codes::notInBook, {}, "no book has it, so crafters know it only if it is unlocked by itself");

    if (!recipe.qualityStat.empty())
        check.beyondPulse("quality_stat", "quality");
    if (recipe.reaction)
        check.beyondPulse("reaction", "reactions");
    if (!recipe.grants.empty())
        check.beyondPulse("grants", "experience from crafting");
}

void checkSource(RecordCheck& check, const HarvestSource& source)
{
    check.beyondPulse({}, "sources");
    checkIngredients(check, source.ingredients, false);
    if (source.outputs.empty())
        check.report(codes::noOutputs, "outputs", "a source must yield something");
    checkOutputs(check, source.outputs, "outputs");
    checkConditions(check, source.conditions, "conditions");
    if (!source.area.empty())
        check.expectMatch(check.facts().areaTags, "area", {&source.area, 1}, "area");
    if (source.respawn && !source.supply)
        check.report(codes::unusedField, "respawn", "without a supply it never runs out, so nothing has to come back");
}

} // namespace craftwright::validation
