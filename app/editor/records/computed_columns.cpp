#include "app/editor/records/computed_columns.h"

#include "app/report/economy_sheets.h"

namespace craftwright::editor {
namespace {

Field computed(std::string_view key, std::string_view label, std::string_view help)
{
    static const Type number{.shape = Shape::Number};
    return {.key = key, .label = label, .help = help, .type = &number, .save = [](const Object&) {
                return std::optional<Value>();
            }};
}

/// Each line at its cheapest.
std::optional<double> ingredientCostOf(const Appraisal& appraisal, rules::RecipeIndex recipe)
{
    double sum = 0;
    for (std::size_t line = 0; line < appraisal.economy.catalog()[recipe].needs.lines.size(); ++line) {
        std::optional<double> least;
        for (const balance::LineFill& use : appraisal.economy.waysToFill(recipe, line)) {
            const balance::Cost* cost = appraisal.costs.of(use.item);
            if (const double price = cost ? cost->cost * use.spent : 0; cost || use.spent == 0)
                least = std::min(price, least.value_or(price));
        }
        if (!least)
            return std::nullopt;
        sum += *least;
    }
    return sum;
}

} // namespace

std::span<const Field> computedColumnsOf(RecordKind kind)
{
    static const std::array ofItems{
        computed("cost", "Cost", "The raw materials for one unit, by the cheapest way. Each counts its value, or 1."),
        computed("margin", "Margin", "Its value less its cost.")};
    static const std::array ofRecipes{
        computed("cost", "Cost", "What the ingredients of one round cost in raw materials."),
        computed("margin", "Margin", "What the outputs of one round are worth on average, less that cost."),
        computed("rate", "Per minute", "How many of its first output it makes, on average, at the fastest station.")};
    if (kind == RecordKind::Item)
        return ofItems;
    return kind == RecordKind::Recipe ? ofRecipes : std::span<const Field>();
}

std::optional<double> computedValue(const Appraisal& appraisal, RecordKind kind, const RecordId& id,
                                    const Field& column)
{
    const balance::Economy& economy = appraisal.economy;
    if (kind == RecordKind::Item) {
        const balance::Cost* cost = appraisal.costOf(id);
        if (!cost)
            return std::nullopt;
        return column.key == "cost" ? cost->cost : cost->rates.empty() ? std::nullopt : cost->margin;
    }
    const std::optional<rules::RecipeIndex> recipe = economy.catalog().find(RecipeId(id));
    if (!recipe)
        return std::nullopt;
    if (column.key == "rate") {
        const Seconds duration = economy.practiceOf(*recipe).duration;
        const auto& outputs = economy.catalog()[*recipe].outputs;
        return duration.value > 0 && !outputs.empty()
                   ? std::optional(economy.yieldOf(*recipe, outputs.front().item) * 60 / duration.value)
                   : std::nullopt;
    }
    const std::optional<double> cost = ingredientCostOf(appraisal, *recipe);
    if (column.key == "cost" || !cost)
        return cost;
    const std::optional<double> value = report::worthOf(economy, economy.outputsOf(*recipe));
    return value ? std::optional(balance::tidied(*value, 9) - balance::tidied(*cost, 9)) : std::nullopt;
}

} // namespace craftwright::editor
