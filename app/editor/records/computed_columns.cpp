#include "app/editor/records/computed_columns.h"

namespace craftwright::editor {
namespace {

Field computed(std::string_view key, std::string_view label, std::string_view help)
{
    static const Type number{.shape = Shape::Number};
    return {.key = key, .label = label, .help = help, .type = &number, .save = [](const Object&) {
                return std::optional<Value>();
            }};
}

} // namespace

std::span<const Field> computedColumnsOf(RecordKind kind)
{
    static const std::array ofItems{
        computed("cost", "Cost", "The raw materials for one unit, by the cheapest way. Each counts its value, or 1."),
        computed("margin", "Margin", "Its value less its cost.")};
    static const std::array ofRecipes{
        computed("cost", "Cost", "What the ingredients of one round cost in raw materials."),
        computed("margin", "Margin",
                 "What all outputs of one round are worth on average, by-products too, less that cost."),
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
        return column.key == "cost" ? cost->cost : cost->isRaw() ? std::nullopt : cost->margin;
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
    const std::optional<balance::RecipeMargin>& round = appraisal.margins[*recipe];
    if (!round)
        return std::nullopt;
    return column.key == "cost" ? round->cost : round->margin();
}

} // namespace craftwright::editor
