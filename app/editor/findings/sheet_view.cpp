#include "app/editor/findings/sheet_view.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"

#include <QHeaderView>

#include <numeric>

namespace craftwright::editor {

QColor inkFor(report::Mood mood)
{
    constexpr std::array colours{&Theme::text, &Theme::success, &Theme::warning, &Theme::error};
    return theme().*colours.at(static_cast<std::size_t>(mood));
}

class SheetView::Model : public QAbstractTableModel {
public:
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    const report::Sheet& sheet() const { return m_sheet; }
    void setSheet(report::Sheet sheet)
    {
        beginResetModel();
        m_sheet = std::move(sheet);
        endResetModel();
    }
    bool holdsFigures(int column) const { return m_sheet.columns.begin()[column].content == report::figures; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_sheet.rows.size());
    }
    int columnCount(const QModelIndex& = {}) const override { return static_cast<int>(m_sheet.columns.size()); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || section >= columnCount())
            return {};
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(section);
        return role == Qt::DisplayRole ? toQt(m_sheet.columns.begin()[section].heading) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const report::Sheet::Cell& cell = m_sheet.rows.begin()[index.row()].cells.begin()[index.column()];
        switch (role) {
        case Qt::DisplayRole:
            return toQt(cell.text).simplified();
        case Qt::DecorationRole: {
            const std::string& picture = m_sheet.rows.begin()[index.row()].picture;
            return index.column() == 0 && !picture.empty() ? tileIcon(toQt(cell.text), toQt(picture)) : QVariant();
        }
        case Qt::ToolTipRole:
            return holdsFigures(index.column()) ? QString() : plainTip(toQt(cell.text));
        case Qt::TextAlignmentRole:
            return alignmentOf(index.column());
        case Qt::ForegroundRole:
            return inkFor(cell.mood);
        case sortRole:
            return holdsFigures(index.column()) ? QVariant(cell.number.value_or(std::numeric_limits<double>::lowest()))
                                                : toQt(cell.text).toCaseFolded();
        default:
            return {};
        }
    }

private:
    int alignmentOf(int column) const
    {
        return static_cast<int>(Qt::AlignVCenter | (holdsFigures(column) ? Qt::AlignRight : Qt::AlignLeft));
    }

    report::Sheet m_sheet;
};

SheetView::SheetView(const QString& name, Height height)
    : m_model(new Model(this)), m_sorted(new QSortFilterProxyModel(this)), m_height(height)
{
    setAccessibleName(name);
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(Model::sortRole);
    m_sorted->setFilterKeyColumn(-1);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    setModel(m_sorted);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setIconSize({20, 20});
    setTabKeyNavigation(false);
    setWordWrap(height == Height::Fitted);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(29);
    verticalHeader()->setDefaultSectionSize(29);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(200);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    if (height == Height::Fitted) {
        setProperty("role", "boxed");
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(m_sorted, &QAbstractItemModel::layoutChanged, this, &QTableView::resizeRowsToContents);
    }
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SheetView::currentRowChanged);
    const auto reveal = [this] {
        if (const std::optional<RecordRef> record = currentRecord())
            Q_EMIT revealRequested(*record, {});
    };
    connect(this, &QTableView::activated, this, reveal);
}

void SheetView::setSheet(const report::Sheet& sheet)
{
    const std::optional<RecordRef> current = currentRecord();
    m_model->setSheet(sheet.compact());
    fitColumns();
    if (current)
        select(*current);
}

void SheetView::narrow(const QString& text)
{
    m_sorted->setFilterFixedString(text);
}

void SheetView::select(const RecordRef& record)
{
    const auto& rows = m_model->sheet().rows;
    const auto row = std::ranges::find(rows, std::optional(record), &report::Sheet::Row::record);
    setCurrentIndex(m_sorted->mapFromSource(m_model->index(static_cast<int>(row - rows.begin()), 0)));
}

std::optional<RecordRef> SheetView::currentRecord() const
{
    const std::optional<std::size_t> row = currentRow();
    return row ? m_model->sheet().rows[*row].record : std::nullopt;
}

std::optional<std::size_t> SheetView::currentRow() const
{
    const QModelIndex current = m_sorted->mapToSource(currentIndex());
    return current.isValid() ? std::optional(static_cast<std::size_t>(current.row())) : std::nullopt;
}

void SheetView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

/// The widest column of words gives up what room is lacking, or takes what is spare.
void SheetView::fitColumns()
{
    constexpr int leastWords = 110;
    constexpr int padding = 14;
    std::vector<int> widths;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        int width =
            fontMetrics().horizontalAdvance(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
            3 * padding;
        for (int row = 0; row < std::min(m_model->rowCount(), 200); ++row)
            width = std::max(width, fontMetrics().horizontalAdvance(
                                        m_model->data(m_model->index(row, column), Qt::DisplayRole).toString()) +
                                        padding + 10);
        const bool hasPictures = column == 0 && !std::ranges::all_of(m_model->sheet().rows, &std::string::empty,
                                                                     &report::Sheet::Row::picture);
        widths.push_back(std::min(width + (hasPictures ? iconSize().width() + 8 : 0), 900));
    }
    for (int spare = viewport()->width() - std::reduce(widths.begin(), widths.end()); spare != 0 && !widths.empty();) {
        const auto columns = std::views::iota(0, m_model->columnCount());
        const int widest = std::ranges::max(
            columns, {}, [&](int column) { return std::pair(!m_model->holdsFigures(column), widths.begin()[column]); });
        int& width = widths.begin()[widest];
        if (spare < 0 && width <= leastWords)
            break;
        const int change = std::max(spare, -8);
        width += change;
        spare -= change;
    }
    for (int column = 0; const int width : widths)
        setColumnWidth(column++, width);
    if (m_height == Height::Fitted) {
        resizeRowsToContents();
        setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth());
    }
}

} // namespace craftwright::editor
