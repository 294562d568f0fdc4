#include "engine/rules/catalog/catalog.h"
#include "engine/rules/containers/index_map.h"

namespace craftwright::rules {
namespace {

bool isWhole(Amount amount)
{
    return amount.value == std::floor(amount.value);
}

bool canPlanDirectly(const Needs& needs, const Table<ItemIndex, CompiledItem>& items)
{
    if (needs.options.size() == 1) {
        const Option& only = *needs.options.begin();
        return only.grain == Grain::Whole ||
               std::ranges::all_of(only.items, [&](ItemIndex item) { return items[item].grain == Grain::Fine; });
    }
    struct Claims {
        int consumers = 0;
        bool tool = false;
    };
    IndexMap<ItemIndex, Claims> claimed;
    for (const Option& option : needs.options) {
        for (const ItemIndex item : option.items) {
            Claims& claims = claimed[item];
            claims.tool |= option.tool;
            claims.consumers += option.tool ? 0 : 1;
            if (claims.consumers + (claims.tool ? 1 : 0) > 1 || items[item].grain != option.grain)
                return false;
        }
    }
    return true;
}

std::optional<std::vector<FixedLine>> fixedLinesOf(const Needs& needs)
{
    std::vector<FixedLine> lines;
    for (const Line line : needs.lines) {
        const Option& option = needs.options[line.first];
        if (!needs.isDirect || line.size() != 1 || option.items.size() != 1 || (option.tool && !option.stats.empty()))
            return std::nullopt;
        lines.push_back({option.items.front(), line.first, option.count, option.tool});
    }
    return lines;
}

} // namespace

Option Catalog::compileOption(const Ingredient& option, const Ingredient& line)
{
    const Amount count = option.count;
    const Amount keepOnSuccess = std::min(count, std::max(option.keepOnSuccess, line.keepOnSuccess));
    const Amount keepOnFailure = std::min(count, std::max(option.keepOnFailure, line.keepOnFailure));

    Option compiled{.tool = option.tool || line.tool, .stats = option.stats, .written = &option};
    if (option.item.empty())
        compiled.items = itemsWith(option.tags, isWhole(count) ? Grain::Whole : Grain::Fine);
    else
        compiled.items = ItemSet(m_everyItem).subspan(number(indexOf(option.item)), 1);
    if (std::ranges::any_of(compiled.items, [this](ItemIndex item) { return m_items[item].grain == Grain::Fine; }))
        compiled.grain = Grain::Fine;
    compiled.count = toUnits(count, compiled.grain);
    compiled.keepOnSuccess = toUnits(keepOnSuccess, compiled.grain);
    compiled.keepOnFailure = toUnits(keepOnFailure, compiled.grain);
    if (&option != &line) {
        for (const auto& [stat, value] : line.stats)
            compiled.stats[stat] += value;
    }
    return compiled;
}

Needs Catalog::compileNeeds(const Recipe& recipe)
{
    Needs needs;
    for (const Ingredient& line : recipe.ingredients) {
        const OptionIndex first = needs.options.next();
        for (const Ingredient& option : line.anyOf.empty() ? std::span(&line, 1) : std::span(line.anyOf))
            needs.options.add(compileOption(option, line));
        needs.lines.push_back({first, needs.options.next()});
    }
    needs.isDirect = canPlanDirectly(needs, m_items);
    return needs;
}

std::vector<CompiledOutput> Catalog::compileOutputs(const std::vector<Output>& outputs) const
{
    std::vector<CompiledOutput> compiled;
    for (const Output& output : outputs) {
        const ItemIndex item = indexOf(output.item);
        const Units least = unitsOf(item, output.count);
        const Units most = std::max(least, unitsOf(item, output.maxCount.value_or(output.count)));
        const bool rollsStats = output.rollStats && !m_items[item].inherited.randomStats.empty();
        compiled.push_back({item, least, most, output.chance, rollsStats});
    }
    return compiled;
}

CompiledRecipe Catalog::compileRecipe(const Recipe& recipe)
{
    CompiledRecipe compiled{.needs = compileNeeds(recipe),
                            .outputs = compileOutputs(recipe.outputs),
                            .stationTags = query(recipe.stationTags),
                            .conditions = compile(recipe.conditions),
                            .stream = StreamKey(recipe.id.text()),
                            .written = &recipe};
    Seconds elapsed;
    for (const Stage& stage : recipe.stages) {
        elapsed.value += stage.duration.value;
        compiled.stageEnds.push_back(elapsed);
    }
    if (recipe.stages.empty())
        compiled.stageEnds.push_back(recipe.duration);
    compiled.firstStageEnd = toTime(compiled.stageEnds.front());
    compiled.lastStage = static_cast<std::uint32_t>(compiled.stageEnds.size() - 1);
    compiled.fixedLines = fixedLinesOf(compiled.needs);
    for (const auto& [skill, experience] : recipe.grants)
        compiled.grants.emplace_back(skills.intern(skill.text()), experience);
    if (recipe.check) {
        compiled.failureOutputs = compileOutputs(recipe.check->failureOutputs);
        if (!recipe.check->skill.empty())
            compiled.checkSkill = skills.intern(recipe.check->skill.text());
    }

    const auto isPlainOption = [](const Option& option) { return !option.keepOnSuccess && option.stats.empty(); };
    const auto isPlainOutput = [](const CompiledOutput& output) {
        return output.least == output.most && output.chance.value >= 1 && !output.rollsStats;
    };
    const auto tracks = [this](const CompiledOutput& output) { return m_items[output.item].written->tracksMaterials; };
    compiled.tracksMaterials =
        std::ranges::any_of(compiled.outputs, tracks) || std::ranges::any_of(compiled.failureOutputs, tracks);
    compiled.isPlain = !recipe.check && !compiled.tracksMaterials && recipe.qualityStat.empty() &&
                       std::ranges::all_of(compiled.needs.options, isPlainOption) &&
                       std::ranges::all_of(compiled.outputs, isPlainOutput);
    return compiled;
}

} // namespace craftwright::rules
