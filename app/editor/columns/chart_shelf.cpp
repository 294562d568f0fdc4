#include "app/editor/columns/chart_shelf.h"

#include "app/editor/findings/chart_export.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/report/column_chart.h"

#include <QComboBox>
#include <QMenu>

namespace craftwright::editor {
namespace {

/// The columns in which the rows differ, the studio's own first.
std::vector<const Column*> tellingColumns(const RecordTable& table)
{
    constexpr std::size_t samples = 200;
    const report::ColumnReader reader = table.document().reader(table.kind());
    std::vector<const Column*> telling;
    for (const Column& column : table.columns()) {
        if (!report::canBeCharted(column) || (!column.isNumeric() && column.type().shape != Shape::Choice))
            continue;
        std::set<std::vector<std::string>> seen;
        for (std::size_t row = 0; row < table.rows().size(); row += (table.rows().size() / samples) + 1)
            seen.insert(reader.namesIn(reader.valueOf(*table.rows()[row], column), column));
        if (seen.erase(std::vector<std::string>()); seen.size() > 1)
            telling.push_back(&column);
    }
    std::ranges::stable_partition(telling, [](const Column* column) { return !column->is("stack"); });
    std::ranges::stable_partition(telling, [](const Column* column) { return column->isOwn(); });
    return telling;
}

} // namespace

ChartShelf::ChartShelf(RecordTable& table)
    : m_table(table),
      m_document(table.document()),
      m_up(comboBox("Up")),
      m_across(comboBox("Across")),
      m_colour(comboBox("Colour")),
      m_kept(button("Kept charts", icon("save"))),
      m_view(new charts::ChartView),
      m_remark(paragraph({}, "hint")),
      m_export(exportButtonFor(*m_view, [this] { return m_up->currentText() + " by " + m_across->currentText(); }))
{
    setProperty("role", "surface");
    m_view->setAccessibleName("Column chart");
    m_remark->setAccessibleName("Chart remark");
    m_kept->setToolTip("Kept charts are saved with the project, and appear in the report.");
    m_kept->setMenu(new QMenu(m_kept));
    QHBoxLayout* choices = row(
        {m_up, label("by", "muted"), m_across, label("coloured by", "muted"), m_colour, Stretch(), m_kept, m_export}, 8,
        {12, 8, 12, 0});
    for (QComboBox* box : {m_up, m_across, m_colour}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        box->setMaximumWidth(200);
        choices->setStretchFactor(box, 10);
        connect(box, &QComboBox::activated, this, &ChartShelf::redraw);
    }
    QVBoxLayout* parts = column({choices, m_view, row({m_remark}, 0, {14, 0, 12, 6})}, 2);
    parts->setStretchFactor(m_view, 1);
    setLayout(parts);

    constexpr std::chrono::milliseconds pause(120);
    m_redrawing.setSingleShot(true);
    m_redrawing.setInterval(pause);
    connect(&m_redrawing, &QTimer::timeout, this, &ChartShelf::redraw);
    connect(&table, &QAbstractItemModel::modelReset, &m_redrawing, qOverload<>(&QTimer::start));
    connect(&table, &QAbstractItemModel::dataChanged, &m_redrawing, qOverload<>(&QTimer::start));
    connect(&table, &RecordTable::columnsRenewed, this, [this] { m_needsChoices = true; });
    connect(m_kept->menu(), &QMenu::aboutToShow, this, &ChartShelf::fillKeptMenu);
    connect(m_view, &charts::ChartView::recordClicked, this, &ChartShelf::recordClicked);
}

void ChartShelf::chart(const QString& columnKey)
{
    fillChoices();
    if (m_across->currentData() == columnKey)
        m_across->setCurrentIndex(m_up->currentIndex());
    m_up->setCurrentIndex(m_up->findData(columnKey));
    redraw();
}

void ChartShelf::showEvent(QShowEvent*)
{
    redraw();
}

void ChartShelf::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_redrawing.start();
    QFrame::changeEvent(event);
}

const Column* ChartShelf::chosenIn(const QComboBox& box) const
{
    return findColumn(m_table.columns(), box.currentData().toString().toStdString());
}

/// Each box stays with its column, or starts with that of the first kept chart, or takes one that has something to
/// show.
void ChartShelf::fillChoices()
{
    if (!std::exchange(m_needsChoices, false))
        return;
    std::vector<const Column*> offered = tellingColumns(m_table);
    const std::vector<KeptChart>& all = m_document.project().head.settings.charts;
    const auto kept = std::ranges::find(all, m_table.kind(), &KeptChart::of);
    const KeptChart first = kept == all.end() ? KeptChart() : *kept;
    for (const auto& [box, keptKey] : {std::pair(m_up, first.y), {m_across, first.x}, {m_colour, first.colour}}) {
        const Column* chosen = box->count() > 0 ? chosenIn(*box) : findColumn(m_table.columns(), keptKey);
        const bool staysPlain = box == m_colour && box->count() > 0;
        const auto suiting =
            std::ranges::find(offered, box != m_colour, [](const Column* column) { return column->isNumeric(); });
        if (!chosen && !staysPlain && suiting != offered.end())
            chosen = *suiting;
        std::erase(offered, chosen);
        box->clear();
        if (box == m_colour)
            box->addItem("Nothing");
        for (const bool isBuiltIn : {false, true}) {
            for (const Column& column : m_table.columns()) {
                if (report::canBeCharted(column) && column.entry.empty() == isBuiltIn)
                    box->addItem(toQt(column.label()), toQt(column.key()));
            }
        }
        box->setCurrentIndex(chosen ? std::max(box->findData(toQt(chosen->key())), 0) : 0);
    }
}

void ChartShelf::fillKeptMenu()
{
    QMenu& menu = *m_kept->menu();
    emptyMenu(menu);
    menu.addAction("Keep this chart…", this, &ChartShelf::keep)->setEnabled(m_export->isEnabled());
    menu.addSeparator();
    auto* removals = new QMenu("Delete a chart", &menu);
    const std::vector<KeptChart>& all = m_document.project().head.settings.charts;
    for (std::size_t position = 0; position < all.size(); ++position) {
        if (all[position].of != m_table.kind())
            continue;
        const QString name = toQt(all[position].name);
        menu.addAction(icon("dots"), withoutMnemonic(name), this, [this, kept = all[position]] { open(kept); });
        removals->addAction(withoutMnemonic(name), this, [this, name, position] {
            tellIfFailed(this, m_document.apply("delete the chart " + name,
                                                {SetField{{}, FieldPath("settings") / "charts" / position}}));
        });
    }
    if (!removals->isEmpty())
        menu.addMenu(removals);
}

void ChartShelf::redraw()
{
    if (!isVisible())
        return;
    fillChoices();
    std::vector<RecordPtr> records;
    std::ranges::copy_if(m_table.rows(), std::back_inserter(records),
                         [this](const RecordPtr& record) { return report::isCharted(m_table.kind(), *record); });
    report::ColumnChart chart = report::chartOf(m_document.reader(m_table.kind()), records, *chosenIn(*m_across),
                                                *chosenIn(*m_up), chosenIn(*m_colour));
    const QString remark = toQt(chart.remark(m_table.kind()));
    std::unique_ptr<charts::Chart> drawn = pointChart(std::move(chart.points), chartColours());
    m_view->setVisible(drawn != nullptr);
    m_export->setEnabled(drawn != nullptr);
    m_remark->setAlignment(drawn ? Qt::AlignLeft : Qt::AlignCenter);
    m_remark->setText(drawn ? (remark + " Click a dot to open its record.").trimmed()
                            : "No row has a value in both of these columns.");
    if (!drawn)
        return;
    drawn->legend()->setAlignment(Qt::AlignRight);
    m_view->display(std::move(drawn));
    m_view->setMinimumHeight(200);
}

void ChartShelf::keep()
{
    const Column* colour = chosenIn(*m_colour);
    KeptChart kept{.of = m_table.kind(),
                   .x = chosenIn(*m_across)->key(),
                   .y = chosenIn(*m_up)->key(),
                   .colour = colour ? colour->key() : "",
                   .where = m_table.query().where()};
    QString advice = "It is saved with the project, and appears in the report. One of the same name is replaced.";
    if (m_table.isNarrowedBeyondComparisons())
        advice +=
            " It keeps comparisons such as value > 20, but not the words or the filter that narrow the grid just now.";
    const std::vector<KeptChart>& all = m_document.project().head.settings.charts;
    const auto opened = std::ranges::find(all, m_name.toStdString(), &KeptChart::name);
    const bool isThatOne = opened != all.end() && opened->x == kept.x && opened->y == kept.y;
    askForText(this, "Keep the chart", advice,
               isThatOne ? m_name : toQt(report::titleFor(*chosenIn(*m_across), *chosenIn(*m_up))), "Keep",
               [&](const QString& name) {
                   m_name = name;
                   kept.name = name.toStdString();
                   const auto same = std::ranges::find_if(
                       all, [&](const KeptChart& other) { return other.of == kept.of && other.name == kept.name; });
                   const FieldPath place =
                       FieldPath("settings") / "charts" / static_cast<std::size_t>(same - all.begin());
                   Result<> done = m_document.apply("keep the chart " + name, {SetField{{}, place, toValue(kept)}});
                   if (done)
                       Q_EMIT remarked("Kept the chart “" + name + "”. The next review will show it.");
                   return done;
               });
}

void ChartShelf::open(const KeptChart& kept)
{
    m_name = toQt(kept.name);
    for (const auto& [box, key] : {std::pair(m_up, kept.y), {m_across, kept.x}, {m_colour, kept.colour}}) {
        const Column* column = findColumn(m_table.columns(), key);
        if (!column && !key.empty())
            Q_EMIT remarked("The chart's column “" + toQt(key) + "” is gone.");
        box->setCurrentIndex(column ? std::max(box->findData(toQt(column->key())), 0) : 0);
    }
    Q_EMIT searchRequested(toQt(kept.where));
    redraw();
}

} // namespace craftwright::editor
