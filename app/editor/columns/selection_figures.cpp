#include "app/editor/columns/selection_figures.h"

#include "app/editor/records/record_grid.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"
#include "engine/model/fields/number_text.h"

#include <QTimer>

namespace craftwright::editor {
namespace {

QString figuresOfSelection(const RecordGrid& grid)
{
    const RecordTable& table = grid.table();
    std::vector<double> numbers;
    std::set<Unit> units;
    // Ranges may overlap.
    std::set<std::pair<int, int>> seen;
    for (const QItemSelectionRange& range : grid.selectionModel()->selection()) {
        for (int position = range.left(); position <= range.right(); ++position) {
            const Column& column = table.columnAt(position);
            if (grid.isColumnHidden(position) || (!column.isNumeric() && column.source != Column::Source::Loose))
                continue;
            for (int row = range.top(); row <= range.bottom(); ++row) {
                const Value value = table.cellAt(table.index(row, position)).effectiveValue();
                if (value.isNumber() && seen.emplace(position, row).second) {
                    numbers.push_back(value.number());
                    units.insert(column.type().unit);
                }
            }
        }
    }
    if (numbers.size() < 2)
        return {};
    const auto text = [unit = units.size() == 1 ? *units.begin() : Unit::None](double number) {
        return toQt(numberText(parseNumber(resultText(number)).value_or(number), unit));
    };
    const double sum = std::reduce(numbers.begin(), numbers.end());
    const auto [lowest, highest] = std::ranges::minmax(numbers);
    return QString("Sum %1   ·   Mean %2   ·   From %3 to %4   ·   %5")
        .arg(text(sum), text(sum / static_cast<double>(numbers.size())), text(lowest), text(highest),
             counted(numbers.size(), "number"));
}

} // namespace

QFrame* selectionFigures(RecordGrid& grid)
{
    QLabel* figures = label({}, "hint");
    figures->setAccessibleName("Selection");
    figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame* strip = framed(row({Stretch(), figures}, 0, {12, 4, 12, 4}), "footer");
    strip->hide();
    // In a turn of its own, so that the grid answers at once.
    auto* soon = new QTimer(strip);
    soon->setSingleShot(true);
    QObject::connect(soon, &QTimer::timeout, strip, [&grid, figures, strip] {
        figures->setText(figuresOfSelection(grid));
        strip->setHidden(figures->text().isEmpty());
    });
    QObject::connect(grid.selectionModel(), &QItemSelectionModel::selectionChanged, soon, qOverload<>(&QTimer::start));
    QObject::connect(&grid.table(), &QAbstractItemModel::dataChanged, soon, qOverload<>(&QTimer::start));
    return strip;
}

} // namespace craftwright::editor
