#include "app/report/appraisal.h"

namespace craftwright::report {

const balance::Cost* Appraisal::costOf(const ItemId& item) const
{
    const std::optional<rules::ItemIndex> index = economy.catalog().find(item);
    return index ? costs.of(*index) : nullptr;
}

std::optional<double> Appraisal::figure(RecordKind kind, const RecordId& id, std::string_view key) const
{
    if (kind == RecordKind::Item) {
        const std::optional<rules::ItemIndex> item = economy.catalog().find(ItemId(id));
        if (!item || inDoubt.get(*item))
            return std::nullopt;
        if (const auto node = progression.find(*item); node && key == "step")
            return static_cast<double>(progression[*node].step);
        const balance::Cost* cost = costs.of(*item);
        if (!cost || key == "step")
            return std::nullopt;
        return key == "cost" ? cost->cost : cost->isRaw() ? std::nullopt : cost->margin;
    }
    const std::optional<rules::RecipeIndex> recipe = economy.catalog().find(RecipeId(id));
    if (!recipe)
        return std::nullopt;
    const rules::CompiledRecipe& compiled = economy.catalog()[*recipe];
    if (key == "rate") {
        const Seconds duration = economy.practiceOf(*recipe).duration;
        return duration.value > 0 && !compiled.outputs.empty()
                   ? std::optional(economy.yieldOf(*recipe, compiled.outputs.front().item) * 60 / duration.value)
                   : std::nullopt;
    }
    const auto isDoubtful = [this](const rules::Option& option) {
        return std::ranges::any_of(option.items, [this](rules::ItemIndex item) { return inDoubt.get(item); });
    };
    const std::optional<balance::RecipeMargin>& round = margins[*recipe];
    if (!round || (!inDoubt.empty() && std::ranges::any_of(compiled.needs.options, isDoubtful)))
        return std::nullopt;
    return key == "cost" ? round->cost : round->margin();
}

} // namespace craftwright::report
