#include "app/editor/records/records_page.h"

#include "app/editor/columns/chart_shelf.h"
#include "app/editor/columns/column_menus.h"
#include "app/editor/columns/selection_figures.h"
#include "app/editor/document/record_edits.h"
#include "app/editor/pictures/picture_matching.h"
#include "app/editor/records/book_shelf.h"
#include "app/editor/records/cell_actions.h"
#include "app/editor/records/duplication_dialog.h"
#include "app/editor/records/figures_shelf.h"
#include "app/editor/records/filing.h"
#include "app/editor/records/filter_button.h"
#include "app/editor/records/inspector.h"
#include "app/editor/records/record_actions.h"
#include "app/editor/records/record_grid.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "engine/balance/phrases.h"

#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>

namespace craftwright::editor {
namespace {

QString firstAdvice(RecordKind kind)
{
    switch (kind) {
    case RecordKind::Recipe:
        return "A recipe turns ingredients into outputs. Add one and type what it takes, like “2 Iron, 1 Oak”, or "
               "bring in existing data with File › Import.";
    case RecordKind::Item:
        return "Items are all that players gather, craft and carry. Add them here, or name one in a recipe and let "
               "the editor create it.";
    case RecordKind::Station:
        return "A station, such as a forge, suits the recipes whose station tags it has. Recipes without station tags "
               "are crafted by hand.";
    case RecordKind::Source:
        return "A source is a vein, tree, creature or chest that players work by hand. Add one and type what it needs "
               "and yields, like “Axe (tool)” and “2-4 Wood”.";
    case RecordKind::LootTable:
        return "Each roll on a loot table picks one entry. Add one and type its entries, like “1-3 Coin (weight 5), "
               "Ruby, Nothing (weight 10)”. A source or a recipe then yields “2 rolls of” it.";
    case RecordKind::Vendor:
        return "A vendor buys and sells for a currency. Add one and type its offers, like “5 Salt (buy 10; sell 2; "
               "stock 8)”.";
    default:
        return "A book is a set of recipes that a player learns at once. Books are optional: use them to stage what "
               "players can craft.";
    }
}

/// Shows while records name several items that do not exist.
QWidget* missingItemsBanner(Document& document)
{
    auto* banner = new Banner(Tone::Caution);
    banner->addButton("Create all missing items", [&document, banner] {
        if (const std::optional<QuickFix> fix = createMissingItems(document))
            tellIfFailed(banner, document.apply("create " + counted(fix->edits.size(), "item"), fix->edits));
    });
    QObject::connect(&document.checks(), &LiveChecks::updated, banner, [&document, banner] {
        const std::vector<std::string>& names = document.checks().missingItems();
        banner->setText(names.size() < 2 ? ""
                                         : "There are no items called " + toQt(balance::listText(names, "or")) + '.');
    });
    return banner;
}

} // namespace

RecordsPage::RecordsPage(Document& document, RecordKind kind)
    : m_document(document),
      m_kind(kind),
      m_grid(new RecordGrid(document, kind)),
      m_count(label({}, "muted")),
      m_search(searchBox("Search " + toQt(pluralName(kind)))),
      m_filter(new FilterButton(document, kind)),
      m_refusal(new Banner(Tone::Failure)),
      m_noRecords(new EmptyState(icon(kind, &Theme::faint), QString("No %1 yet").arg(toQt(pluralName(kind))),
                                 firstAdvice(kind))),
      m_noMatches(new EmptyState(icon("search", &Theme::faint), "Nothing matches",
                                 "The search looks for every word in names, ids and all other fields. It also takes "
                                 "comparisons, like value > 20.")),
      m_panes(new QStackedWidget),
      m_chartButton(button("Chart", icon("dots")))
{
    addAction(icon("add"), "New " + toQt(kindName(kind)), QKeySequence("Ctrl+Return"), this, &RecordsPage::addRecord);
    m_actions = new RecordActions(*this, document, [this] { return m_grid->selectedRecords(); });
    QList<QAction*> recordActions{m_actions->duplicate, m_actions->rename, m_actions->remove};
    if (kind == RecordKind::Recipe) {
        recordActions.prepend(addAction(icon("scenario"), "Simulate this recipe", this, [this] {
            if (const auto recipe = currentRecord())
                Q_EMIT simulationRequested(recipe->id);
        }));
    }
    if (kind == RecordKind::Item) {
        recordActions.prepend(addAction(icon("scenario"), "Time a new player to it", this, [this] {
            if (const auto item = currentRecord())
                Q_EMIT timingRequested(item->id);
        }));
        recordActions.prepend(addAction(icon("chain"), "Show its chain", this, [this] {
            if (const auto item = currentRecord())
                Q_EMIT chainRequested(*item);
        }));
    }
    addFilingActions();
    addCellActions(*this, *m_grid);
    m_grid->addActions(actions());
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(icon("search"), "Search", QKeySequence::Find, this,
              [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    layOut(recordActions);

    connect(m_search, &QLineEdit::textEdited, this, &RecordsPage::narrow);
    connect(m_search, &QLineEdit::returnPressed, m_grid, qOverload<>(&QWidget::setFocus));
    m_search->QWidget::addAction("To the results", Qt::Key_Down, m_grid, qOverload<>(&QWidget::setFocus))
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(m_filter, &FilterButton::chosen, this, &RecordsPage::narrow);
    connect(m_grid, &RecordGrid::currentRecordChanged, this, &RecordsPage::showState);
    connect(m_grid, &RecordGrid::refused, m_refusal, &Banner::setText);
    connect(m_grid, &RecordGrid::deletionRequested, m_actions->remove, &QAction::trigger);
    m_inspection.setSingleShot(true);
    connect(&m_inspection, &QTimer::timeout, this, &RecordsPage::inspect);
    connect(m_grid, &RecordGrid::formRequested, this, &RecordsPage::inspect);
    connect(m_grid, &RecordGrid::formRequested, m_inspector, &Inspector::reveal);
    connect(&m_inspector->form(), &Form::revealRequested, this, &Page::revealRequested);
    connect(&m_inspector->form(), &Form::renameRequested, m_actions->rename, &QAction::trigger);
    connect(&document, &Document::changed, this, &RecordsPage::showState);
    connect(&document, &Document::replaced, this, [this] {
        m_search->clear();
        m_filter->clear();
        m_refusal->setText({});
        m_chartButton->setChecked(false);
        showState();
    });
    showState();
}

void RecordsPage::reveal(const RecordRef& record, const FieldPath& field)
{
    if (!m_grid->select(record, field)) {
        showAll();
        m_grid->select(record, field);
    }
    inspect();
    if (field.empty())
        m_grid->setFocus();
    else
        m_inspector->reveal(field);
}

std::optional<RecordRef> RecordsPage::currentRecord() const
{
    return m_grid->currentRecord();
}

void RecordsPage::addFilingActions()
{
    m_filingActions << addAction("Duplicate as a new tier…", QKeySequence("Ctrl+Shift+T"), this, [this] {
        finishTyping();
        if (const auto copy = duplicateWithDialog(this, m_document, m_grid->selectedRecords()))
            Q_EMIT revealRequested(*copy, {});
    });
    m_filingActions << addAction("Mark as draft or live", this, [this] {
        if (const Result<> done = toggleDrafts(m_document, m_grid->selectedRecords()); !done)
            m_refusal->setText(sentenceOf(done.error()));
    });
    const auto addMenu = [this](const QString& title, auto fill) {
        auto* menu = new QMenu(title, this);
        connect(menu, &QMenu::aboutToShow, this,
                [this, menu, fill] { fill(*menu, m_document, m_grid->selectedRecords()); });
        addAction(menu->menuAction());
        m_filingActions << menu->menuAction();
    };
    if (m_kind == RecordKind::Recipe)
        addMenu("Put in book", fillBookMenu);
    addMenu("Move to file", fillFileMenu);
    m_filingActions << addAction(icon("picture"), "Match pictures from a folder…", this,
                                 [this] { matchPicturesWithDialog(this, m_document, m_kind); });
}

void RecordsPage::layOut(const QList<QAction*>& recordActions)
{
    const QString addText = "New " + toQt(kindName(m_kind));
    QPushButton* add = button(addText, whiteIcon("add"), "primary");
    connect(add, &QPushButton::clicked, this, &RecordsPage::addRecord);
    QPushButton* columns = button("Columns", icon("columns"));
    auto* columnMenus = new ColumnMenus(*m_grid);
    columns->setMenu(columnMenus->forButton());
    m_chartButton->setCheckable(true);
    connect(m_chartButton, &QPushButton::toggled, this, [this](bool isOn) {
        showChart(isOn);
        const QModelIndex cell = m_grid->currentIndex();
        if (isOn && cell.isValid() && m_grid->table().columnAt(cell.column()).isNumeric())
            m_chart->chart(toQt(m_grid->table().columnAt(cell.column()).key()));
    });
    connect(columnMenus, &ColumnMenus::chartRequested, this, [this](const QString& key) {
        m_chartButton->setChecked(true);
        m_chart->chart(key);
    });
    m_search->setPlaceholderText(m_kind == RecordKind::Item     ? "Search, or value > 20"
                                 : m_kind == RecordKind::Recipe ? "Search, or time > 20"
                                                                : m_search->placeholderText());
    m_search->setMinimumWidth(150);
    m_search->setMaximumWidth(260);
    m_search->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_noRecords->addButton(addText, [this] { addRecord(); });
    m_noMatches->addButton("Show all", [this] { showAll(); });
    for (QWidget* pane : std::initializer_list<QWidget*>{m_grid, m_noRecords, m_noMatches})
        m_panes->addWidget(pane);
    m_inspector = new Inspector(m_document, m_kind, recordActions);
    QFrame* bar = pageBar({label(capitalised(pluralName(m_kind)), "title"), m_count, Stretch(), m_search, m_filter,
                           columns, m_chartButton, add});
    static_cast<QBoxLayout*>(bar->layout())->setStretchFactor(m_search, 10);
    setLayout(column({bar, sideBySide({makeSheet(), m_inspector}, {1000, 400}, toQt(listKey(m_kind)))}, 0));
    setFocusProxy(m_grid);
}

QWidget* RecordsPage::makeSheet()
{
    QVBoxLayout* parts = column({m_panes, selectionFigures(*m_grid), m_refusal, missingItemsBanner(m_document)}, 0);
    parts->setStretchFactor(m_panes, 1);
    m_sheetAndChart = sideBySide({framed(parts, "surface")}, {300}, toQt(kindKey(m_kind)) + "Chart");
    m_sheetAndChart->setOrientation(Qt::Vertical);
    QWidget* sheet = m_sheetAndChart;
    if (m_kind == RecordKind::Book)
        m_shelf = new BookShelf(m_document, *m_grid);
    else if (hasFigures(m_kind))
        m_shelf = new FiguresShelf(m_document, *m_grid, *this);
    if (m_shelf) {
        const bool isBook = m_kind == RecordKind::Book;
        QSplitter* both = sideBySide({sheet, m_shelf}, {isBook ? 260 : 400, isBook ? 500 : 360},
                                     isBook ? "shelf" : toQt(kindKey(m_kind)) + "Shelf");
        both->setOrientation(Qt::Vertical);
        both->setStretchFactor(0, 1);
        both->setStretchFactor(1, 1);
        sheet = both;
    }
    return sheet;
}

void RecordsPage::showChart(bool isShown)
{
    if (!m_chart) {
        m_chart = new ChartShelf(m_grid->table());
        m_sheetAndChart->addWidget(m_chart);
        connect(m_chart, &ChartShelf::recordClicked, this, [this](const RecordRef& record) { reveal(record, {}); });
        connect(m_chart, &ChartShelf::remarked, this, &Page::remarked);
        connect(m_chart, &ChartShelf::searchRequested, this, [this](const QString& where) {
            m_search->setText(where);
            m_filter->clear();
            narrow();
        });
    }
    m_chart->setVisible(isShown);
    if (m_shelf)
        m_shelf->setVisible(!isShown && m_grid->table().rowCount() > 0);
    m_sheetAndChart->setSizes({height() * 2 / 5, height() * 3 / 5});
}

void RecordsPage::addRecord()
{
    finishTyping();
    const auto added = editor::addRecord(m_document, m_kind);
    if (!added) {
        m_refusal->setText(sentenceOf(added.error()));
        return;
    }
    reveal(*added, {});
    m_grid->edit(m_grid->currentIndex());
}

void RecordsPage::narrow()
{
    const Result<> narrowed = m_grid->table().narrow(m_search->text(), m_filter->filter());
    m_refusal->setText(narrowed ? "" : sentenceOf(narrowed.error()));
}

void RecordsPage::showAll()
{
    m_search->clear();
    m_filter->clear();
    narrow();
}

void RecordsPage::inspect()
{
    if (const auto record = currentRecord())
        m_inspector->setRecord(*record);
}

void RecordsPage::showState()
{
    const std::size_t all = m_document.project().records(m_kind).size();
    const auto shown = static_cast<std::size_t>(m_grid->table().rowCount());
    m_count->setText((shown == all ? "" : groupedText(shown) + " of ") + groupedText(all));
    const bool wasEmpty = m_panes->currentWidget() == m_noRecords;
    m_panes->setCurrentWidget(shown > 0 ? static_cast<QWidget*>(m_grid) : all > 0 ? m_noMatches : m_noRecords);
    if (wasEmpty && shown > 0 && isVisible())
        m_grid->setFocus();
    const auto record = currentRecord();
    m_inspection.start();
    m_inspector->setVisible(shown > 0);
    m_inspector->setEnabled(record.has_value());
    m_actions->setEnabled(record.has_value());
    for (QAction* action : m_filingActions)
        action->setEnabled(record.has_value());
    if (m_shelf)
        m_shelf->setVisible(shown > 0 && !m_chartButton->isChecked());
}

} // namespace craftwright::editor
