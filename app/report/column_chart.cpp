#include "app/report/column_chart.h"

#include "app/charts/wording.h"
#include "app/report/outliers.h"
#include "app/report/query.h"

#include <QCollator>

#include <set>

namespace craftwright::report {
namespace {

constexpr std::size_t mostNamedOutliers = 8;

/// Gives the values of one column their places: numbers their own, and names 0, 1 and so on.
class Scale {
public:
    /// Beyond `mostCategories`, the rarest names share the last place.
    Scale(const ColumnReader& reader, std::span<const RecordPtr> records, const Column& column,
          std::size_t mostCategories)
        : m_column(column)
    {
        for (const RecordPtr& record : records) {
            m_values.push_back(reader.valueOf(*record, column));
            m_names.push_back(join(reader.namesIn(m_values.back(), column), ", "));
        }
        const auto numbers = std::ranges::count_if(m_values, &Value::isNumber);
        const auto given = std::ssize(m_names) - std::ranges::count(m_names, "");
        m_isNumeric = column.isNumeric() || (column.type().shape == Shape::Any && numbers * 2 > given);
        if (!m_isNumeric)
            nameCategories(mostCategories);
    }

    /// Turns numbers into a few categories: themselves if they are few, else ranges that hold about as many each.
    void band(std::size_t most)
    {
        if (!std::exchange(m_isNumeric, false))
            return;
        std::vector<double> numbers;
        for (const Value& value : m_values) {
            if (value.isNumber())
                numbers.push_back(value.number());
        }
        std::ranges::sort(numbers);
        std::set<double> starts(numbers.begin(), numbers.end());
        if (constexpr std::size_t ranges = 4; starts.size() > most) {
            starts.clear();
            for (std::size_t range = 0; range < ranges; ++range)
                starts.insert(numbers[numbers.size() * range / ranges]);
        }
        std::map<double, std::string> names;
        for (auto start = starts.begin(); start != starts.end(); ++start) {
            const double last = std::next(start) == starts.end()
                                    ? numbers.back()
                                    : *(std::ranges::lower_bound(numbers, *std::next(start)) - 1);
            names[*start] = m_column.label() + ' ' + charts::roundedText(*start) +
                            (last > *start ? " to " + charts::roundedText(last) : "");
            addCategory(names[*start]);
        }
        for (std::size_t record = 0; record < m_values.size(); ++record)
            m_names[record] =
                m_values[record].isNumber() ? std::prev(names.upper_bound(m_values[record].number()))->second : "";
    }

    /// So that a choice has the same colour whichever records are shown.
    void placeEveryChoice(std::size_t most)
    {
        const auto& choices = m_column.type().choices;
        if (choices.empty() || choices.size() > most)
            return;
        const QStringList used = std::exchange(categories, {});
        for (const Choice& choice : choices)
            addCategory(std::string(choice.label));
        for (const QString& name : used) {
            if (!categories.contains(name, Qt::CaseInsensitive))
                addCategory(name.toStdString());
        }
    }

    std::optional<double> placeOf(std::size_t record) const
    {
        if (m_isNumeric)
            return m_values[record].isNumber() ? std::optional(m_values[record].number()) : std::nullopt;
        const double* place = m_places.find(m_names[record]);
        return place ? std::optional(*place) : std::nullopt;
    }

    std::string textOf(std::size_t record) const
    {
        return m_column.label() + ' ' +
               (m_values[record].isNumber() ? charts::roundedText(m_values[record].number()) : m_names[record]);
    }

    charts::Cell cellOf(std::size_t record) const
    {
        return m_values[record].isNumber() ? charts::Cell(m_values[record].number())
                                           : QString::fromStdString(m_names[record]);
    }

    QString title() const
    {
        const std::string_view unit = unitSymbol(m_column.type().unit);
        return QString::fromStdString(m_column.label() + (unit.empty() ? "" : " (" + std::string(unit) + ')'));
    }

    bool isNumeric() const { return m_isNumeric; }

    QStringList categories;

private:
    void addCategory(const std::string& name)
    {
        m_places[name] = static_cast<double>(categories.size());
        categories << QString::fromStdString(name);
    }

    void nameCategories(std::size_t most)
    {
        NameMap<std::size_t> uses;
        std::vector<std::string> names;
        for (const std::string& name : m_names) {
            if (!name.empty() && uses[name]++ == 0)
                names.push_back(name);
        }
        std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) { return *uses.find(name); });
        const std::size_t named = names.size() > most ? most - 1 : names.size();
        QCollator collator(QLocale::English);
        collator.setNumericMode(true);
        std::ranges::sort(std::span(names).first(named), {}, [&](const std::string& name) {
            const auto& choices = m_column.type().choices;
            return std::pair(std::ranges::find(choices, name, &Choice::label) - choices.begin(),
                             collator.sortKey(QString::fromStdString(name)));
        });
        for (const std::string& name : std::span(names).first(named))
            addCategory(name);
        for (const std::string& name : std::span(names).subspan(named))
            m_places[name] = static_cast<double>(named);
        if (named < names.size())
            categories << QString("%1 others").arg(names.size() - named);
    }

    const Column& m_column;
    std::vector<Value> m_values;
    std::vector<std::string> m_names;
    bool m_isNumeric = false;
    NameMap<double> m_places;
};

/// Dots of one category are spread a little, lest they cover each other.
double spreadOf(std::size_t dot, double step)
{
    return (std::fmod(static_cast<double>(dot) * step, 1) - 0.5) * 0.5;
}

std::vector<std::size_t> outliersOf(std::vector<QPointF> places, const Scale& across, const Scale& up)
{
    if (!up.isNumeric() && !across.isNumeric())
        return {};
    for (QPointF& place : places)
        place = up.isNumeric() ? place : place.transposed();
    std::vector<std::size_t> outliers =
        outliersAmong(places, across.isNumeric() && up.isNumeric() ? Across::Amounts : Across::Categories);
    outliers.resize(std::min(outliers.size(), mostNamedOutliers));
    return outliers;
}

} // namespace

std::string ColumnChart::remark(RecordKind kind) const
{
    std::vector<std::string> sentences;
    if (!outliers.empty())
        sentences.push_back("Far from the others: " + join(outliers, ", ") + '.');
    if (leftOut > 0)
        sentences.push_back(countedText(leftOut, kindName(kind)) + " without both values " +
                            (leftOut == 1 ? "is" : "are") + " left out.");
    return join(sentences, " ");
}

bool canBeCharted(const Column& column)
{
    const Type& type = column.type();
    return !column.field->isProse && type.shape != Shape::Tuple && type.shape != Shape::Map &&
           type.innermost().shape != Shape::Struct &&
           (column.isOwn() || (type.role != TextRole::Picture && column.field->section != "Pipeline"));
}

std::string titleFor(const Column& x, const Column& y)
{
    return y.label() + " by " + x.label();
}

ColumnChart chartOf(const ColumnReader& reader, std::span<const RecordPtr> records, const Column& x, const Column& y,
                    const Column* colour)
{
    constexpr std::size_t mostOnAxis = 20;
    const Scale across(reader, records, x, mostOnAxis);
    const Scale up(reader, records, y, mostOnAxis);
    std::optional<Scale> hue;
    if (constexpr std::size_t mostColours = 2 * charts::distinctColours - 2; colour) {
        hue.emplace(reader, records, *colour, mostColours).band(charts::distinctColours);
        hue->placeEveryChoice(mostColours);
    }
    ColumnChart chart{{.title = QString::fromStdString(titleFor(x, y)),
                       .xTitle = across.title(),
                       .yTitle = up.title(),
                       .style = charts::Points::Style::Dots,
                       .table = {{"Name", across.title(), up.title()}},
                       .xCategories = across.categories,
                       .yCategories = up.categories}};
    for (const QString& name : hue ? hue->categories : QStringList())
        chart.points.groups.push_back({name});
    chart.points.groups.push_back(hue ? charts::Points::Group{"No " + hue->title(), {}, QColor(0xB4B9C2)}
                                      : charts::Points::Group());
    if (hue)
        chart.points.table.front().emplace_back(hue->title());

    std::vector<std::size_t> shown;
    std::vector<QPointF> places;
    for (std::size_t record = 0; record < records.size(); ++record) {
        if (const auto left = across.placeOf(record), top = up.placeOf(record); left && top) {
            shown.push_back(record);
            places.emplace_back(*left, *top);
        }
    }
    chart.leftOut = records.size() - shown.size();
    const auto nameOf = [&](std::size_t dot) {
        return reader.index.displayName(reader.kind, records[shown[dot]]->id.text());
    };
    const std::vector<std::size_t> outliers = outliersOf(places, across, up);
    std::ranges::transform(outliers, std::back_inserter(chart.outliers), nameOf);
    for (std::size_t dot = 0; dot < shown.size(); ++dot) {
        const std::size_t record = shown[dot];
        const QString name = QString::fromStdString(nameOf(dot));
        const std::optional<double> group = hue ? hue->placeOf(record) : std::nullopt;
        const QPointF spread(across.isNumeric() ? 0 : spreadOf(dot, 0.618), up.isNumeric() ? 0 : spreadOf(dot, 0.414));
        (group ? chart.points.groups[static_cast<std::size_t>(*group)] : chart.points.groups.back())
            .points.push_back(
                {.place = places[dot] + spread,
                 .hover = charts::hoverText(nameOf(dot), across.textOf(record) + ", " + up.textOf(record) +
                                                             (group ? ", " + hue->textOf(record) : "")),
                 .record = RecordRef{reader.kind, records[record]->id},
                 .label = std::ranges::count(outliers, dot) > 0 ? name : QString()});
        chart.points.table.push_back({name, across.cellOf(record), up.cellOf(record)});
        if (hue)
            chart.points.table.back().push_back(hue->cellOf(record));
    }
    return chart;
}

Result<ColumnChart> chartOf(const KeptChart& kept, const Appraisal& appraisal)
{
    const Project& project = appraisal.names.project();
    const std::vector<Column> columns = allColumnsOf(project, *kept.of);
    for (const std::string& key : {kept.x, kept.y, kept.colour}) {
        if (!key.empty() && !findColumn(columns, key))
            return Failure{"there is no column " + inQuotes(key)};
    }
    const Result<Query> query = parseQuery(kept.where, columns);
    if (!query || !query->words.empty())
        return query ? Failure{inQuotes(query->words) + " is no comparison"} : query.error();
    Heritage heritage;
    const ColumnReader reader{appraisal.names, heritage, &appraisal, *kept.of};
    std::vector<RecordPtr> records;
    std::ranges::copy_if(project.records(*kept.of), std::back_inserter(records), [&](const RecordPtr& record) {
        return isCharted(*kept.of, *record) && query->passes(reader, *record);
    });
    ColumnChart chart = chartOf(reader, records, *findColumn(columns, kept.x), *findColumn(columns, kept.y),
                                findColumn(columns, kept.colour));
    chart.points.title = QString::fromStdString(kept.name);
    return chart;
}

bool isCharted(RecordKind kind, const Record& record)
{
    return !record.draft && !(kind == RecordKind::Item && static_cast<const Item&>(record).abstract);
}

} // namespace craftwright::report
