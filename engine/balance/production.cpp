#include "engine/balance/production.h"

#include <charconv>
#include <cmath>

namespace craftwright::balance {
namespace {

void addFilling(ActionRate& step, LineFill use, std::size_t line, double rate)
{
    use.line = line;
    const auto known = std::ranges::find_if(step.fillings, [&](const ActionRate::Share& filling) {
        return std::tie(filling.use.line, filling.use.alternative, filling.use.item) ==
               std::tie(use.line, use.alternative, use.item);
    });
    (known == step.fillings.end() ? step.fillings.emplace_back(ActionRate::Share{use, 0}) : *known).share += rate;
}

void addOutput(ActionRate& step, ItemIndex item, double amount)
{
    const auto known = std::ranges::find(step.outputs, item, &ItemAmount::item);
    (known == step.outputs.end() ? step.outputs.emplace_back(ItemAmount{item}) : *known).amount += amount;
}

} // namespace

double Turnover::net(double whole) const
{
    return std::abs(made - spent) <= std::max({made * 1e-7, spent * 1e-7, whole * 1e-9}) ? 0 : made - spent;
}

Production productionOf(const Economy& economy, std::span<const ProcessRate> rates, double scale)
{
    std::map<Good, std::vector<ProcessRate>> feeders;
    for (const ProcessRate& each : rates) {
        if (!economy[each.process].action)
            feeders[economy[each.process].changes.back().good].push_back(each);
    }
    // Until the end, shares and amounts are multiplied by rates.
    std::map<std::pair<ActionIndex, Circumstances>, ActionRate> steps;
    for (const auto [index, rate] : rates) {
        const Process& process = economy[index];
        if (!process.action)
            continue;
        ActionRate& step = steps[{*process.action, process.circumstances}];
        step.action = *process.action;
        step.circumstances = process.circumstances;
        if (step.duration != process.duration)
            step.duration.value =
                std::lerp(step.duration.value, process.duration.value, step.rate > 0 ? rate / (step.rate + rate) : 1);
        step.rate += rate;
        for (const LineFill& use : process.uses)
            addFilling(step, use, use.line, rate);
        for (const auto [line, pool, isFuel] : process.pools) {
            std::vector<ProcessRate>& ways = feeders[pool];
            // Nothing feeds it in a faulty solution, whose shortage must then show in the turnover.
            if (ways.empty())
                ways.push_back({economy.makersOf(pool).front(), 1});
            double fed = 0;
            for (const ProcessRate& way : ways)
                fed += way.rate;
            for (const ProcessRate& way : ways)
                addFilling(step, economy[way.process].uses.front(), line, rate * way.rate / fed);
        }
        for (const auto* outputs : {&process.outputs, &process.remains}) {
            for (const ItemAmount& output : *outputs)
                addOutput(step, output.item, output.amount * rate);
        }
    }

    Production production;
    for (auto& [key, step] : steps) {
        std::ranges::stable_sort(step.fillings, {}, [](const ActionRate::Share& filling) { return filling.use.line; });
        for (ActionRate::Share& filling : step.fillings) {
            production.turnover[filling.use.item].spent += filling.share * filling.use.spent * scale;
            filling.share /= step.rate;
        }
        for (ItemAmount& output : step.outputs) {
            production.turnover[output.item].made += output.amount * scale;
            output.amount /= step.rate;
        }
        step.rate *= scale;
        production.steps.push_back(std::move(step));
    }
    return production;
}

double tidied(double number, int digits)
{
    if (const double size = std::abs(number); size == std::floor(size) && size < (digits < 9 ? 10 : 1e9))
        return number;
    std::array<char, 32> text{};
    const auto end = std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, digits);
    return parseNumber({text.data(), end.ptr}).value_or(number);
}

} // namespace craftwright::balance
