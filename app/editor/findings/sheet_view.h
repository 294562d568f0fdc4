#pragma once

#include "app/report/sheet.h"
#include "engine/model/fields/field_path.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace craftwright::editor {

QColor inkFor(report::Mood mood);

/// Shows a sheet. A click on a heading sorts by it, and activating a row leads to its record.
class SheetView : public QTableView {
    Q_OBJECT

public:
    enum class Height {
        Scrolling,
        /// As high as its rows, whose words wrap.
        Fitted,
    };

    explicit SheetView(const QString& name, Height height = Height::Scrolling);

    /// Stays with the record of the current row, and keeps the order that was chosen.
    void setSheet(const report::Sheet& sheet);
    /// Keeps the rows that hold the text.
    void narrow(const QString& text);
    void select(const RecordRef& record);
    std::optional<RecordRef> currentRecord() const;
    /// Its position in the sheet as it was given.
    std::optional<std::size_t> currentRow() const;

Q_SIGNALS:
    void currentRowChanged();
    void revealRequested(const craftwright::RecordRef& record, const craftwright::FieldPath& field);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void fitColumns();

    Model* m_model;
    QSortFilterProxyModel* m_sorted;
    Height m_height;
};

} // namespace craftwright::editor
