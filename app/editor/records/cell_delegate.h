#pragma once

#include <QStyledItemDelegate>

namespace craftwright::editor {

class RecordTable;

/// Paints the cells of a RecordTable, and edits them with a picker.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// The cells that take what is typed into one.
    using Targets = std::function<QModelIndexList(const QModelIndex&)>;

    CellDelegate(RecordTable& table, Targets targets, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

Q_SIGNALS:
    void refused(const QString& typed, const QString& reason) const;

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    RecordTable& m_table;
    Targets m_targets;
};

} // namespace craftwright::editor
