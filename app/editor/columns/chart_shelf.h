#pragma once

#include "app/editor/records/record_table.h"

#include <QFrame>
#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;

namespace craftwright::charts {
class ChartView;
}

namespace craftwright::editor {

/// Below a grid: one of its columns against another, with a dot for each row that it shows.
class ChartShelf : public QFrame {
    Q_OBJECT

public:
    explicit ChartShelf(RecordTable& table);

    /// Puts a column on the upright axis.
    void chart(const QString& columnKey);

Q_SIGNALS:
    void recordClicked(const craftwright::RecordRef& record);
    /// A kept chart has these comparisons for the grid's search.
    void searchRequested(const QString& where);
    void remarked(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    const Column* chosenIn(const QComboBox& box) const;
    void fillChoices();
    void fillKeptMenu();
    void redraw();
    void keep();
    void open(const KeptChart& kept);

    RecordTable& m_table;
    Document& m_document;
    QComboBox* m_up;
    QComboBox* m_across;
    QComboBox* m_colour;
    QPushButton* m_kept;
    charts::ChartView* m_view;
    QLabel* m_remark;
    QPushButton* m_export;
    /// That of the kept chart which was opened last.
    QString m_name;
    bool m_needsChoices = true;
    QTimer m_redrawing;
};

} // namespace craftwright::editor
