#include "app/editor/records/cell_delegate.h"

#include "app/editor/records/record_table.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/phrases.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/picker_edit.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace craftwright::editor {
namespace {

constexpr int cellPadding = 9;
constexpr int tileSide = 20;

QRect checkBoxIn(const QRect& cell)
{
    return {cell.left() + cellPadding, cell.center().y() - 7, 16, 16};
}

void paintCheckBox(QPainter& painter, const QRect& box, bool isChecked)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isChecked ? theme().accent : theme().border);
    painter.setBrush(isChecked ? theme().accent : theme().surface);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (isChecked)
        whiteIcon("style-check").paint(&painter, box.adjusted(1, 1, -1, -1));
}

/// A corner, as spreadsheets mark a cell that has more to it.
void paintFormulaMark(QPainter& painter, const QRectF& cell)
{
    constexpr double side = 8;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawPolygon(
        QPolygonF({cell.topLeft(), cell.topLeft() + QPointF(side, 0), cell.topLeft() + QPointF(0, side)}));
}

} // namespace

CellDelegate::CellDelegate(RecordTable& table, Targets targets, QObject* parent)
    : QStyledItemDelegate(parent), m_table(table), m_targets(std::move(targets))
{
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto* view = qobject_cast<const QAbstractItemView*>(option.widget);
    const QModelIndex current = view ? view->currentIndex() : QModelIndex();
    const bool isName = index.column() == 0;
    const QVariant worst = index.data(RecordTable::severityRole);
    const auto severity = static_cast<Severity>(worst.toInt());
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme().selection);
    else if (index.row() == current.row())
        painter->fillRect(option.rect, withAlpha(theme().selection, 130));
    if (worst.isValid() && !isName)
        painter->fillRect(option.rect, withAlpha(theme().of(severity), 30));

    const QString text = index.data().toString();
    QRect textArea = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
    painter->setFont(option.font);
    if (isName) {
        const QRect tile(textArea.left(), textArea.center().y() - tileSide / 2 + 1, tileSide, tileSide);
        if (worst.isValid())
            icon(severity).paint(painter, tile);
        else
            paintTile(*painter, tile, text, index.data(RecordTable::pictureRole).toString());
        textArea.setLeft(tile.right() + cellPadding);
    }
    if (const QVariant state = index.data(Qt::CheckStateRole); state.isValid())
        paintCheckBox(*painter, checkBoxIn(option.rect), state.toInt() == Qt::Checked);
    if (index.data(RecordTable::formulaRole).toBool())
        paintFormulaMark(*painter, option.rect);
    painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
    painter->drawText(textArea, index.data(Qt::TextAlignmentRole).toInt(),
                      option.fontMetrics.elidedText(text, Qt::ElideRight, textArea.width()));
    if (index == current && option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setBrush(Qt::NoBrush);
        painter->setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(QRectF(option.rect).adjusted(1, 1, -1, -1));
    }
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int tile = index.column() == 0 ? tileSide + cellPadding : 0;
    return {option.fontMetrics.horizontalAdvance(index.data().toString()) + 2 * cellPadding + tile + 2, 30};
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const
{
    const Column& column = m_table.columnAt(index.column());
    auto* editor = new PickerEdit;
    editor->setParent(parent);
    editor->suggestFor(m_table.document(), {&column.type(), column.field});
    const QString shown = index.data().toString();
    editor->setPlaceholderText(shown.isEmpty() && isPhrase(column.type()) ? toQt(exampleOfPhrase(column.type()))
                                                                          : shown);
    connect(editor, &PickerEdit::picked, editor, [editor] {
        QCoreApplication::postEvent(editor, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier));
    });
    return editor;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    auto* line = static_cast<PickerEdit*>(editor);
    if (!line->isModified())
        line->setText(index.data(Qt::EditRole).toString());
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const
{
    auto* line = static_cast<PickerEdit*>(editor);
    if (!line->isModified())
        return;
    line->setModified(false);
    const QString typed = line->text();
    if (const Result<> done = m_table.type(m_targets(index), typed); !done)
        Q_EMIT refused(typed, sentenceOf(done.error()));
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const
{
    // A list needs room to grow, so its editor may cover the cells to its right.
    const Type& type = m_table.columnAt(index.column()).type();
    const int wanted = type.element || isPhrase(type) ? 380 : 180;
    QRect area = option.rect;
    area.setWidth(std::max(area.width(), std::min(wanted, editor->parentWidget()->width() - area.left())));
    editor->setGeometry(area);
}

bool CellDelegate::editorEvent(QEvent* event, QAbstractItemModel*, const QStyleOptionViewItem& option,
                               const QModelIndex& index)
{
    const QVariant state = index.data(Qt::CheckStateRole);
    const bool isClick =
        event->type() == QEvent::MouseButtonRelease && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton &&
        checkBoxIn(option.rect).adjusted(-4, -4, 4, 4).contains(static_cast<QMouseEvent*>(event)->pos());
    const bool isSpace = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    return state.isValid() && (isClick || isSpace) &&
           m_table.type(isSpace ? m_targets(index) : QModelIndexList{index},
                        state.toInt() == Qt::Checked ? "no" : "yes");
}

} // namespace craftwright::editor
