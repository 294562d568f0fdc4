#include "app/charts/wording.h"

#include <QLocale>

#include <cmath>

namespace craftwright::charts {

std::string metricSubject(const Metric& metric, const RecordIndex& names)
{
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < metric.arguments.size(); ++i) {
        const auto kind = referredKind(metricInfo(metric.kind).arguments.at(i));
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
