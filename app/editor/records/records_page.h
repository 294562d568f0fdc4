#pragma once

#include "app/editor/document/document.h"
#include "app/editor/widgets/page.h"

#include <QTimer>

class QLabel;
class QLineEdit;
class QPushButton;
class QSplitter;
class QStackedWidget;

namespace craftwright::editor {

class Banner;
class ChartShelf;
class EmptyState;
class FilterButton;
class Inspector;
class RecordActions;
class RecordGrid;

/// The page of recipes, items, stations or books: a grid, and an inspector for the current row.
class RecordsPage : public Page {
    Q_OBJECT

public:
    RecordsPage(Document& document, RecordKind kind);

    void reveal(const RecordRef& record, const FieldPath& field) override;
    std::optional<RecordRef> currentRecord() const override;

Q_SIGNALS:
    void chainRequested(const craftwright::RecordRef& item);
    void simulationRequested(const craftwright::RecipeId& recipe);
    void timingRequested(const craftwright::ItemId& item);

private:
    void addFilingActions();
    void layOut(const QList<QAction*>& recordActions);
    QWidget* makeSheet();
    void addRecord();
    void showChart(bool isShown);
    void narrow();
    void showAll();
    void showState();
    void inspect();

    Document& m_document;
    RecordKind m_kind;
    RecordGrid* m_grid;
    RecordActions* m_actions = nullptr;
    Inspector* m_inspector = nullptr;
    QLabel* m_count;
    QLineEdit* m_search;
    FilterButton* m_filter;
    Banner* m_refusal;
    EmptyState* m_noRecords;
    EmptyState* m_noMatches;
    QStackedWidget* m_panes;
    /// The form follows in a turn of its own, so that the grid answers at once.
    QTimer m_inspection;
    QWidget* m_shelf = nullptr;
    /// Made when it is first wanted.
    ChartShelf* m_chart = nullptr;
    QSplitter* m_sheetAndChart = nullptr;
    QPushButton* m_chartButton;
    /// Those that need a selected record.
    QList<QAction*> m_filingActions;
};

} // namespace craftwright::editor
