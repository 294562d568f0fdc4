#include "app/charts/wording.h"

#include "engine/balance/production.h"
#include "engine/model/fields/value_path.h"

#include <QLocale>

#include <cmath>

namespace craftwright::charts {

std::string metricSubject(const Metric& metric, const RecordIndex& names)
{
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < metric.arguments.size(); ++i) {
        auto kind = referredKind(metricInfo(metric.kind).arguments.at(i));
        for (const RecordKind other : {RecordKind::Book, RecordKind::Station}) {
            if (kind && isOfGoal(metric.kind) && !names.find(*kind, metric.arguments[i]))
                kind = other;
        }
        parts.push_back(kind ? names.displayName(*kind, metric.arguments[i]) : metric.arguments[i]);
    }
    if (parts.size() == 1)
        return parts[0];
    return metric.kind == MetricKind::Stat ? parts[1] + " of " + parts[0] : parts[1] + " (" + parts[0] + ')';
}

std::string metricLabel(const Metric& metric, const RecordIndex& names)
{
    return std::string(metricInfo(metric.kind).label) + ": " + metricSubject(metric, names);
}

std::string roundedText(double number)
{
    const QLocale english(QLocale::English);
    const bool isLarge = std::abs(number) >= 100;
    return (isLarge ? english.toString(number, 'f', 0) : english.toString(number, 'g', 3)).toStdString();
}

std::string metricValueText(std::optional<double> value, MetricUnit unit)
{
    if (!value)
        return "–";
    if (unit == MetricUnit::Share)
        return formatNumber(std::round(*value * 1000) / 10) + "%";
    if (unit == MetricUnit::Seconds)
        return *value < 60 ? roundedText(*value) + " s" : formatDuration(*value);
    return roundedText(*value);
}

std::string changeText(double change, MetricUnit unit)
{
    const std::string size = unit == MetricUnit::Share
                                 ? formatNumber(std::round(std::abs(change) * 1000) / 10) + " points"
                                 : metricValueText(std::abs(change), unit);
    return change == 0 ? "no change" : (change > 0 ? "+" : "-") + size;
}

std::string changeText(const simulation::Comparison& comparison, MetricUnit unit)
{
    const auto& [kind, difference, interval, runs] = comparison;
    if (!interval || interval->min == interval->max)
        return difference ? changeText(*difference, unit) : "";
    const auto end = [&](double change) {
        const std::string sign = change > 0 ? "+" : "-";
        if (change == 0 || std::isinf(change))
            return change == 0 ? "0" : sign + "∞";
        return sign + (unit == MetricUnit::Share ? formatNumber(std::round(std::abs(change) * 1000) / 10)
                                                 : metricValueText(std::abs(change), unit));
    };
    const std::string range = '(' + end(interval->min) + " to " + end(interval->max) + ')';
    if (!difference)
        return std::isinf(interval->min) && std::isinf(interval->max) ? "" : range;
    return changeText(*difference, unit) + ' ' + range;
}

std::string verdictText(const simulation::Comparison& comparison)
{
    using enum simulation::Comparison::Kind;
    const std::string runs = roundedText(static_cast<double>(comparison.runsToSettle.value_or(Count()).value));
    switch (comparison.kind) {
    case Same:
        return "the same";
    case Certain:
        return "effect; no luck involved";
    case Effect:
        return "effect";
    case WithinLuck:
        return comparison.runsToSettle ? "within luck; " + runs + " runs would tell" : "within luck";
    case TooFewRuns:
        return comparison.runsToSettle ? "too few runs to tell; try " + runs : "too few runs to tell";
    case Unknown:
        break;
    }
    return "unknown: the single runs were not kept";
}

std::string trendText(const simulation::CurrencyFlow& flow, const RecordIndex& names)
{
    constexpr std::array verdicts{" piles up", " drains away", " does not pile up"};
    const simulation::CurrencyTrend late = trendOf(flow);
    const std::string name = names.displayName(RecordKind::Item, flow.currency.text());
    if (late.trend == simulation::Trend::AtRest)
        return name + " lies still: none came in or went out in the second half of the run.";
    return name + verdicts.at(static_cast<std::size_t>(late.trend)) + ": in the second half of the run, " +
           roundedText(late.cameIn.value) + " came in and " + roundedText(late.wentOut.value) + " went out.";
}

std::string statisticLabel(Statistic statistic)
{
    return std::string(Target::table().find("stat")->type->findChoice(statisticKey(statistic))->label);
}

std::string targetLabel(const Target& target, const RecordIndex& names)
{
    return metricLabel(*parseMetric(target.metric.text()), names) +
           (target.stat == Statistic::Mean ? "" : ", " + std::string(statisticKey(target.stat)));
}

MetricUnit unitOf(const Target& target)
{
    return target.stat == Statistic::Never ? MetricUnit::Share
                                           : metricInfo(parseMetric(target.metric.text())->kind).unit;
}

std::string boundsText(const Target& target)
{
    const std::string least = metricValueText(target.min, unitOf(target));
    const std::string most = metricValueText(target.max, unitOf(target));
    if (target.min && target.max)
        return least + " to " + most;
    if (target.min || target.max)
        return target.min ? "at least " + least : "at most " + most;
    return {};
}

std::string outcomeText(const TargetOutcome& outcome)
{
    const MetricUnit unit = unitOf(outcome.target);
    if (!outcome.value && unit == MetricUnit::Seconds)
        return "never";
    std::string text = metricValueText(outcome.value, unit);
    // Rounding must not make a miss look like a hit.
    const bool looksMet =
        outcome.value && !outcome.met &&
        (text == metricValueText(outcome.target.min, unit) || text == metricValueText(outcome.target.max, unit));
    if (!looksMet)
        return text;
    const Target& target = outcome.target;
    const auto isMissed = [&](double value) {
        return (target.min && value < *target.min) || (target.max && value > *target.max);
    };
    constexpr int allDigits = 15;
    int digits = 4;
    while (digits < allDigits && !isMissed(balance::tidied(*outcome.value, digits)))
        ++digits;
    if (unit == MetricUnit::Share)
        return formatNumber(balance::tidied(*outcome.value * 100, digits)) + '%';
    return formatNumber(balance::tidied(*outcome.value, digits)) + (unit == MetricUnit::Seconds ? " s" : "");
}

std::string pathLabel(std::string_view path, const RecordIndex& names)
{
    const Result<ValueAddress> address = resolvePath(names.project(), path);
    if (!address)
        return std::string(path);
    const auto& [record, field, place] = *address;
    const Value content = *names.project().content(record);
    std::vector<std::string> parts;
    if (record.kind != RecordKind::Project)
        parts.push_back(names.displayName(record.kind, record.id.text()));
    FieldPath here;
    for (const PathStep& step : field.steps) {
        const Type& container = *placeAt(names.project().schema.type(record.kind), here)->type;
        here.steps.push_back(step);
        const Value* entry = valueAt(content, here);
        if (const auto* key = std::get_if<std::string>(&step)) {
            const Field* inner = container.findField(*key);
            parts.push_back(inner ? std::string(inner->label) : names.displayName(RecordKind::Item, *key));
        } else if (const Value* item = entry ? entry->find("item") : nullptr) {
            parts.push_back(names.displayName(RecordKind::Item, item->text()));
        } else if (const Value* name = entry ? entry->find(entry->find("id") ? "id" : "name") : nullptr) {
            parts.push_back(name->text());
        } else {
            parts.push_back(std::to_string(std::get<std::size_t>(step) + 1));
        }
    }
    return join(parts, " › ");
}

std::string unitSuffix(std::string_view path)
{
    const Type* type = outlinePath(path).type;
    return type && !unitSymbol(type->unit).empty() ? " (" + std::string(unitSymbol(type->unit)) + ')' : "";
}

std::string pathValueText(std::string_view path, double value)
{
    const Type* type = outlinePath(path).type;
    const Unit unit = type ? type->unit : Unit::None;
    if (unit == Unit::Probability)
        return formatNumber(std::round(value * 1e8) / 1e6) + '%';
    if (unit == Unit::Seconds && value >= 60 && value < 3600 && value == std::floor(value))
        return formatDuration(value);
    const std::string symbol(unitSymbol(unit));
    return formatNumber(value) + (symbol.empty() || unit == Unit::Factor ? "" : " ") + symbol;
}

TimeUnit timeUnitFor(Seconds length)
{
    constexpr auto units =
        std::to_array<TimeUnit>({{86400, "days", "day"}, {3600, "hours", "hour"}, {60, "minutes", "minute"}});
    for (const TimeUnit& unit : units) {
        if (length.value > 3 * unit.seconds)
            return unit;
    }
    return {1, "seconds", "second"};
}

} // namespace craftwright::charts
