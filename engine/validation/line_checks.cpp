#include "engine/validation/line_checks.h"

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

void checkToolFields(RecordCheck& check, const Ingredient& line, const FieldPath& field, const Ingredient* parent)
{
    const bool setsWear = line.wear != Ingredient().wear;
    const bool isTool = line.tool || (parent && parent->tool) || std::ranges::any_of(line.anyOf, &Ingredient::tool);
    if (!line.passesStats.empty()) {
        check.beyondPulse(field / "passes_stats", "ingredients that pass on stats");
        if (line.tool || (parent && parent->tool))
            check.report(codes::unusedField, field / "passes_stats", "a tool is no material, so it passes nothing on");
    }
    if (!isTool && (setsWear || !line.speedStat.empty()))
        check.report(codes::unusedField, field / (setsWear ? "wear" : "speed_stat"), "this counts only for a tool");
    if (!isTool || parent)
        return;
    std::vector<std::size_t> tools;
    for (const Ingredient& way : line.anyOf.empty() ? std::span(&line, 1) : std::span(line.anyOf))
        std::ranges::copy(itemsFor(check.facts(), way), std::back_inserter(tools));
    checkToolUse(check, tools, line.wear, line.speedStat, field);
}

void checkIngredient(RecordCheck& check, bool mayFail, const Ingredient& line, const FieldPath& field,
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
        checkIngredient(check, mayFail, line.anyOf[index], field / "any_of" / index, &line);
        checkKept(check, line, line.anyOf[index], field);
    }
    if (!line.tags.empty()) {
        check.expectMatch(check.facts().itemTags, "item", line.tags, field / "tags");
        requireWholeForAll(check, line, line.count, field / "count");
    }

    checkToolFields(check, line, field, parent);

    const bool keeps = line.keepOnSuccess.value > 0 || line.keepOnFailure.value > 0;
    const FieldPath keptField = field / (line.keepOnFailure.value > 0 ? "keep_on_failure" : "keep_on_success");
    if (keeps && (line.tool || (parent && parent->tool)))
        check.report(codes::unusedField, keptField, "a tool is never taken, so there is nothing to hand back");
    else if (line.keepOnFailure.value > 0 && !mayFail)
        check.report(codes::unusedField, keptField, "a round without a skill check never fails");
    if (keeps)
        check.beyondPulse(keptField, "ingredients that are handed back");
    if (!line.stats.empty())
        check.beyondPulse(field / "stats", "ingredients that add stats");
    if (line.count.value != std::floor(line.count.value))
        check.beyondPulse(field / "count", "fractions of items");
}

void checkOverlaps(RecordCheck& check, const std::vector<Ingredient>& lines)
{
    struct Claim {
        std::size_t line;
        bool isTool;
    };

    std::unordered_map<std::size_t, Claim> claims;
    for (std::size_t index = 0; index < lines.size() && lines.size() > 1; ++index) {
        const Ingredient& line = lines[index];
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

void checkRolls(RecordCheck& check, const Output& output, const FieldPath& field)
{
    check.beyondPulse(field / "table", "loot tables");
    if (!output.item.empty())
        check.report(codes::conflictingFields, field, "may have only one of item and table");
    for (const auto& [key, rolls] :
         {std::pair("count", output.count), std::pair("max_count", output.maxCount.value_or(Amount{1}))}) {
        if (rolls.value != std::floor(rolls.value) || rolls.value > maxRolls)
            check.report(codes::outOfRange, field / key,
                         "the number of rolls must be whole and at most " + formatNumber(maxRolls) + ", not " +
                             formatNumber(rolls.value));
    }
}

} // namespace

void checkToolUse(RecordCheck& check, std::span<const std::size_t> tools, Uses wear, const StatName& speedStat,
                  const FieldPath& field)
{
    const ProjectFacts& facts = check.facts();
    const auto wears = [&](std::size_t item) { return facts.inherited[item].durability.has_value(); };
    if (std::ranges::any_of(tools, wears) && wear.value > 0)
        check.beyondPulse(field / "wear", "tools that wear");
    else if (wear.value > 0 && wear != Ingredient().wear)
        check.report(codes::unusedField, field / "wear", "no item that can serve here has a durability");
    if (speedStat.empty())
        return;
    check.beyondPulse(field / "speed_stat", "tools that work faster");
    bool isHad = false;
    for (const std::size_t item : tools) {
        const Item& tool = facts.inherited[item];
        const double* speed = tool.stats.find(speedStat);
        isHad |= speed || tool.randomStats.find(speedStat) || !tool.sockets.empty();
        if (speed && *speed <= 0)
            check.report(codes::outOfRange, field / "speed_stat",
                         inQuotes(tool.id.text()) + " has " + formatNumber(*speed) +
                             " of it, and a speed must be above 0");
    }
    if (!isHad && !tools.empty())
        check.report(codes::unusedField, field / "speed_stat",
                     "no item that can serve here has the stat " + inQuotes(speedStat.text()));
}

void checkIngredients(RecordCheck& check, const std::vector<Ingredient>& lines, bool mayFail)
{
    for (std::size_t index = 0; index < lines.size(); ++index)
        checkIngredient(check, mayFail, lines[index], FieldPath("ingredients") / index, nullptr);
    checkOverlaps(check, lines);
}

void checkOutputs(RecordCheck& check, const std::vector<Output>& outputs, const FieldPath& field)
{
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        const Output& output = outputs[index];
        if (!output.lootTable.empty())
            checkRolls(check, output, field / index);
        else if (output.item.empty())
            check.report(codes::missingField, field / index / "item", "must be given");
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

} // namespace craftwright::validation
