// What can be done besides crafting. Each is first written as a recipe.
#include "engine/rules/catalog/catalog.h"

namespace craftwright::rules {
namespace {

void requireArea(Recipe& recipe, const Tag& area)
{
    if (!area.empty())
        recipe.conditions.push_back({.type = ConditionType::InArea, .tag = area});
}

Recipe gatheringOf(const Item& item, const Gather& gather)
{
    Recipe recipe;
    recipe.extracts = true;
    recipe.duration = gather.seconds;
    recipe.outputs = {{.item = item.id, .count = gather.count}};
    if (!gather.tool.empty())
        recipe.ingredients = {{.tags = gather.tool, .tool = true, .wear = gather.wear, .speedStat = gather.speedStat}};
    requireArea(recipe, gather.area);
    return recipe;
}

Recipe exchangeOf(const Stock& taken, const Stock& given)
{
    Recipe recipe;
    for (const auto& [item, count] : taken) {
        if (count.value > 0)
            recipe.ingredients.push_back({.item = item, .count = count});
    }
    for (const auto& [item, count] : given) {
        if (count.value > 0)
            recipe.outputs.push_back({.item = item, .count = count});
    }
    return recipe;
}

Stock stockOf(const ItemId& item, Amount count)
{
    Stock stock;
    stock[item] = count;
    return stock;
}

} // namespace

CompiledAction& Catalog::addAction(ActionKind kind, const Record& record, Recipe recipe)
{
    auto& [written, action] = m_otherActions.emplace_back(std::move(recipe), CompiledAction());
    action = compileAction(kind, record, written);
    action.stream = action.stream / StreamKey(static_cast<std::uint64_t>(kind));
    m_actions.add(&action);
    return action;
}

void Catalog::compileOtherActions()
{
    for (CompiledItem& item : m_items) {
        const Item& written = *item.written;
        if (written.gather) {
            item.gathering = &addAction(ActionKind::Gather, written, gatheringOf(written, *written.gather));
            for (const Option& tool : item.gathering->needs.options)
                item.gatherTools = tool.items;
        }
        if (const std::optional<Spoilage>& spoils = item.inherited.spoils;
            spoils && item.spoilsInto && !written.abstract) {
            Recipe recipe = exchangeOf(stockOf(written.id, {1}), stockOf(spoils->into, {1}));
            recipe.duration = spoils->after;
            addAction(ActionKind::Spoil, written, std::move(recipe));
        }
    }
    for (const StationIndex index : m_stations.indices()) {
        const Station& station = *m_stations[index].written;
        for (std::size_t tier = 0; tier <= station.upgrades.size(); ++tier) {
            CompiledAction& action =
                tier == 0 ? addAction(ActionKind::Build, station, exchangeOf(station.buildCost, {}))
                          : addAction(ActionKind::Upgrade, station, exchangeOf(station.upgrades[tier - 1].cost, {}));
            action.raises = {index, tier};
            m_stations[index].tiers[tier].raising = &action;
        }
    }
    for (CompiledRecipe& recipe : m_recipes)
        compileBreakOffs(recipe);
}

void Catalog::compileBreakOffs(CompiledRecipe& recipe)
{
    const Recipe& whole = *recipe.written;
    if (std::ranges::all_of(whole.stages, [](const Stage& stage) { return stage.leaves.empty(); }))
        return;
    recipe.breakOffs = {nullptr};
    for (std::size_t stage = 0; stage + 1 < whole.stages.size(); ++stage) {
        recipe.breakOffs.push_back(recipe.breakOffs.back());
        if (whole.stages[stage].leaves.empty())
            continue;
        Recipe part = exchangeOf({}, whole.stages[stage].leaves);
        part.ingredients = whole.ingredients;
        part.stationTags = whole.stationTags;
        part.conditions = whole.conditions;
        part.duration = recipe.stageEnds[stage];
        part.extracts = whole.extracts;
        part.name = whole.stages[stage].name;
        CompiledAction& action = addAction(ActionKind::BreakOff, whole, std::move(part));
        action.brokenOff = recipe.recipe();
        recipe.breakOffs.back() = &action;
    }
}

CompiledSource Catalog::compileSource(const HarvestSource& source)
{
    Recipe recipe;
    recipe.extracts = true;
    recipe.ingredients = source.ingredients;
    recipe.outputs = source.outputs;
    recipe.duration = source.duration;
    recipe.grants = source.grants;
    recipe.conditions = source.conditions;
    requireArea(recipe, source.area);
    CompiledAction& action = addAction(ActionKind::Harvest, source, std::move(recipe));
    if (source.supply)
        action.allowance = {{source.supply->value}, source.respawn};
    for (const CompiledOutput& output : action.outputs)
        m_items[output.item].isHarvested |= !output.isLoot && output.chance.value > 0 &&
                                            (!source.supply || (source.respawn && source.supply->value > 0));
    return {&action, &source};
}

const CompiledAction* Catalog::compileTrade(ActionKind kind, const Vendor& vendor, const VendorOffer& offer,
                                            Amount price)
{
    const Stock goods = stockOf(offer.item, offer.count);
    const Stock money = stockOf(vendor.currency, price);
    Recipe recipe = kind == ActionKind::Buy ? exchangeOf(money, goods) : exchangeOf(goods, money);
    recipe.conditions = vendor.conditions;
    requireArea(recipe, vendor.area);
    CompiledAction& action = addAction(kind, vendor, std::move(recipe));
    action.goods = compile(goods).front();
    if (kind == ActionKind::Buy && offer.stock)
        action.allowance = {{offer.stock->value}, vendor.restock};
    return &action;
}

CompiledVendor Catalog::compileVendor(const Vendor& vendor)
{
    CompiledVendor compiled{.currency = indexOf(vendor.currency), .written = &vendor};
    for (const VendorOffer& offer : vendor.offers) {
        if (offer.buy)
            compiled.trades[indexOf(offer.item)].buying = compileTrade(ActionKind::Buy, vendor, offer, {*offer.buy});
        if (offer.sell)
            compiled.trades[indexOf(offer.item)].selling = compileTrade(ActionKind::Sell, vendor, offer, {*offer.sell});
    }
    const auto grain = static_cast<double>(m_items[compiled.currency].grain);
    for (const ItemIndex index : vendor.paysShare ? ItemSet(m_everyItem) : ItemSet()) {
        const CompiledItem& item = m_items[index];
        if (!item.inherited.value || item.written->abstract || index == compiled.currency ||
            compiled.trades[index].selling)
            continue;
        // So that 0.29 of 100 is 29.
        const double exact = *item.inherited.value * vendor.paysShare.value_or(Factor()).value * grain * (1 + 1e-14);
        compiled.trades[index].selling =
            compileTrade(ActionKind::Sell, vendor, {.item = item.written->id}, {std::floor(exact) / grain});
    }
    return compiled;
}

} // namespace craftwright::rules
