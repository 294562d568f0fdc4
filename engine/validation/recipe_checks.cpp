#include "engine/validation/record_check.h"

#include <cmath>

namespace craftwright::validation {
namespace {

/// The positions of the items that can fill an item or tag line.
std::vector<std::size_t> itemsFor(ProjectFacts& facts, const Ingredient& line)
{
    if (!line.tags.empty())
        return facts.itemTags.matching(line.tags);
    const auto item = facts.index.indexOf(RecordKind::Item, line.item.text());
    return item ? std::vector{*item} : std::vector<std::size_t>();
}

/// A fraction of a tag line must suit every item that can fill it.
void requireWholeForAll(RecordCheck& check, const Ingredient& line, Amount count, const FieldPath& field)
{
    if (count.value == std::floor(count.value))
        return;
    const auto items = itemsFor(check.facts(), line);
    const auto whole = std::ranges::find_if(items, [&](std::size_t item) { return !check.facts().isDivisible(item); });
    if (whole != items.end())
        check.requireWhole(count.value, *whole, field);
}

/// `owner` is the line that says what is kept, and `filled` the item or tag line that it is kept of.
void checkKept(RecordCheck& check, const Ingredient& owner, const Ingredient& filled, const FieldPath& field)
{
    for (const auto& [key, kept] :
         {std::pair{"keep_on_success", owner.keepOnSuccess}, std::pair{"keep_on_failure", owner.keepOnFailure}}) {
        if (kept > filled.count && filled.count.value > 0) {
            check.report(codes::outOfRange, field / key,
                         "cannot hand back " + formatNumber(kept.value) + " of " + formatNumber(filled.count.value));
        } else if (owner.item.empty()) {
            requireWholeForAll(check, filled, kept, field / key);
        }
    }
}

void checkIngredient(RecordCheck& check, const Recipe& recipe, const Ingredient& line, const FieldPath& field,
                     const Ingredient* parent)
{
    const auto forms = std::ranges::count(std::array{line.item.empty(), line.tags.empty(), line.anyOf.empty()}, false);
    if (forms == 0)
        check.report(codes::emptyIngredient, field, "needs an item, tags or alternatives");
    else if (forms > 1)
        check.report(codes::conflictingFields, field, "may have only one of item, tags and any_of");
    else if (parent && !line.anyOf.empty())
        check.report(codes::conflictingFields, field / "any_of", "an alternative cannot have alternatives of its own");

    if (line.anyOf.empty()) {
        checkKept(check, line, line, field);
    } else {
        check.beyondPulse(field / "any_of", "alternatives");
        if (line.count != Amount{1})
            check.report(codes::conflictingFields, field / "count",
                         "each alternative has its own count; move it there");
    }
    for (std::size_t index = 0; index < line.anyOf.size() && !parent; ++index) {
        checkIngredient(check, recipe, line.anyOf[index], field / "any_of" / index, &line);
        checkKept(check, line, line.anyOf[index], field);
    }
    if (!line.tags.empty()) {
        check.expectMatch(check.facts().itemTags, "item", line.tags, field / "tags");
        requireWholeForAll(check, line, line.count, field / "count");
    }

    const bool keeps = line.keepOnSuccess.value > 0 || line.keepOnFailure.value > 0;
    const FieldPath keptField = field / (line.keepOnFailure.value > 0 ? "keep_on_failure" : "keep_on_success");
    if (keeps && (line.tool || (parent && parent->tool)))
        check.report(codes::unusedField, keptField, "a tool is never taken, so there is nothing to hand back");
    else if (line.keepOnFailure.value > 0 && !recipe.check)
        check.report(codes::unusedField, keptField, "a recipe without a skill check never fails");
    if (keeps)
        check.beyondPulse(keptField, "ingredients that are handed back");
    if (!line.stats.empty())
        check.beyondPulse(field / "stats", "ingredients that add stats");
    if (line.count.value != std::floor(line.count.value))
        check.beyondPulse(field / "count", "fractions of items");
}

void checkOverlaps(RecordCheck& check, const Recipe& recipe)
{
    struct Claim {
        std::size_t line;
        bool isTool;
    };

    std::unordered_map<std::size_t, Claim> claims;
    for (std::size_t index = 0; index < recipe.ingredients.size() && recipe.ingredients.size() > 1; ++index) {
        const Ingredient& line = recipe.ingredients[index];
        bool isReported = false;
        for (const Ingredient& way : line.anyOf.empty() ? std::span(&line, 1) : std::span(line.anyOf)) {
            const bool isTool = line.tool || way.tool;
            for (const std::size_t item : itemsFor(check.facts(), way)) {
                const Claim earlier = claims.try_emplace(item, Claim{index, isTool}).first->second;
                // One unit may serve several tool lines.
                if (earlier.line == index || (earlier.isTool && isTool) || std::exchange(isReported, true))
                    continue;
                check.report(codes::overlappingIngredients, FieldPath("ingredients") / index,
                             inQuotes(check.facts().project().all<Item>()[item].id.text()) + " also fills ingredient " +
                                 std::to_string(earlier.line + 1) +
                                 ", so a runtime that plans line by line may refuse a craft that is possible");
            }
        }
    }
}

void checkOutputs(RecordCheck& check, const std::vector<Output>& outputs, const FieldPath& field)
{
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        const Output& output = outputs[index];
        if (output.maxCount && *output.maxCount < output.count) {
            check.report(codes::outOfRange, field / index / "max_count",
                         formatNumber(output.maxCount->value) + " is below the count, " +
                             formatNumber(output.count.value));
        } else if (output.maxCount && *output.maxCount > output.count) {
            check.beyondPulse(field / index / "max_count", "ranges of counts");
        }
        if (output.count.value != std::floor(output.count.value))
            check.beyondPulse(field / index / "count", "fractions of items");
    }
}

} // namespace

void checkRecipe(RecordCheck& check, const Recipe& recipe)
{
    ProjectFacts& facts = check.facts();
    for (std::size_t index = 0; index < recipe.ingredients.size(); ++index)
        checkIngredient(check, recipe, recipe.ingredients[index], FieldPath("ingredients") / index, nullptr);
    checkOverlaps(check, recipe);

    if (recipe.outputs.empty())
        check.report(codes::noOutputs, "outputs", "a recipe must make something");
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

} // namespace craftwright::validation
