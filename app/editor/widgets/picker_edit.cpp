#include "app/editor/widgets/picker_edit.h"

#include "app/editor/document/document.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/typed_lines.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace craftwright::editor {

void PickerEdit::suggestFor(const Document& document, const Place& place, std::function<RecordRef()> record)
{
    m_suggest = nullptr;
    m_document = &document;
    if (!hasSuggestions(*place.type))
        return;
    const Type& named = namedType(*place.type);
    m_prefersMatch = isTypedLine(named) || referredKind(named.role) || named.role == TextRole::Owner ||
                     named.role == TextRole::Path || place.type->shape == Shape::Number ||
                     place.type->shape == Shape::Choice;
    m_holdsOneName =
        (place.type->shape == Shape::Text && named.role != TextRole::Path) || place.type->shape == Shape::Choice;
    m_suggest = [&document, place, record = std::move(record)](std::string_view typed) {
        const RecordRef ref = record ? record() : RecordRef();
        const auto* scenario =
            ref.kind == RecordKind::Scenario ? document.project().find<Scenario>(ref.id.text()) : nullptr;
        return suggestionsFor(place, typed, {document.vocabulary(), document.checks().terms(), scenario});
    };
}

void PickerEdit::setUnit(const QString& unit)
{
    m_unit = unit;
    setTextMargins(0, 0, unit.isEmpty() ? 0 : fontMetrics().horizontalAdvance(unit) + 2, 0);
}

void PickerEdit::showSuggestions()
{
    offer(m_holdsOneName && !isModified() ? Offer::Everything : Offer::Matches);
}

bool PickerEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // With no typing to take back, these keys are the document's.
        const auto* key = static_cast<QKeyEvent*>(event);
        if ((key->matches(QKeySequence::Undo) && !isUndoAvailable()) ||
            (key->matches(QKeySequence::Redo) && !isRedoAvailable()))
            return false;
    }
    if (event->type() == QEvent::Hide && m_completer)
        m_completer->popup()->hide();
    if (event->type() != QEvent::KeyPress || !m_suggest)
        return QLineEdit::event(event);

    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isListOpen = m_completer && m_completer->popup()->isVisible();
    if (isListOpen && handleListKey(*key)) {
        event->accept();
        return true;
    }
    if (!isListOpen && key->key() == Qt::Key_Down) {
        showSuggestions();
        return true;
    }
    const QString before = text();
    const bool isHandled = QLineEdit::event(event);
    if (text() != before && isModified())
        offer(Offer::Matches);
    return isHandled;
}

void PickerEdit::mousePressEvent(QMouseEvent* event)
{
    QLineEdit::mousePressEvent(event);
    if (event->button() != Qt::LeftButton || !m_suggest || !(text().isEmpty() || (m_holdsOneName && m_prefersMatch)))
        return;
    selectAll();
    showSuggestions();
}

void PickerEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(theme().faint);
    painter.drawText(rect().adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter, m_unit);
}

void PickerEdit::offer(Offer what)
{
    if (!m_suggest)
        return;
    if (!m_completer) {
        m_labels = new QStandardItemModel(this);
        m_completer = new QCompleter(m_labels, this);
        m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        m_completer->setMaxVisibleItems(10);
        m_completer->setWidget(this);
        m_completer->popup()->setProperty("role", "popup");
        m_completer->popup()->setIconSize({18, 18});
        m_completer->popup()->setItemDelegate(new QStyledItemDelegate(m_completer));
        connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
                [this](const QModelIndex& index) {
                    if (complete(index.row()))
                        Q_EMIT picked();
                });
    }
    const qsizetype entryEnd = m_holdsOneName ? -1 : text().indexOf(',', cursorPosition());
    const QString head = what == Offer::Everything ? QString() : text().left(entryEnd);
    m_tail = entryEnd < 0 ? QString() : text().mid(entryEnd);
    m_offered = m_suggest(head.toStdString());

    QList<QStandardItem*> labels;
    int widest = 0;
    for (const Suggestion& suggestion : m_offered) {
        labels.append(new QStandardItem(toQt(suggestion.label)));
        if (suggestion.record)
            labels.back()->setIcon(tileIcon(labels.back()->text(), m_document->pictureOf(*suggestion.record)));
        widest =
            std::max(widest, fontMetrics().horizontalAdvance(labels.back()->text()) + (suggestion.record ? 24 : 0));
    }
    m_labels->clear();
    m_labels->appendColumn(labels);
    QAbstractItemView* list = m_completer->popup();
    if (labels.isEmpty()) {
        list->hide();
        return;
    }
    m_completer->complete({0, 0, std::max(width(), std::min(widest + 44, 520)), height()});
    const bool hasQuery = !head.isEmpty() && !head.endsWith(',') && !head.endsWith(' ');
    list->setCurrentIndex(m_prefersMatch && hasQuery ? list->model()->index(0, 0) : QModelIndex());
}

bool PickerEdit::handleListKey(const QKeyEvent& event)
{
    const bool submits = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    const bool movesOn = event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab;
    const bool stays = event.key() == Qt::Key_Right && cursorPosition() == text().size() - m_tail.size();
    if (!submits && !movesOn && !stays && event.key() != Qt::Key_Escape)
        return false;
    const int row = event.key() == Qt::Key_Escape ? -1 : m_completer->popup()->currentIndex().row();
    m_completer->popup()->hide();
    const bool isWhole = row < 0 || complete(row);
    if (isWhole && submits)
        Q_EMIT picked();
    // Sent anew, since the list hands its keys straight to the line, past a grid that waits for this one.
    if (QKeyEvent again(QEvent::KeyPress, event.key(), event.modifiers()); isWhole && movesOn)
        QCoreApplication::sendEvent(this, &again);
    return true;
}

bool PickerEdit::complete(int row)
{
    if (row < 0 || row >= std::ssize(m_offered))
        return false;
    const Suggestion chosen = m_offered[static_cast<std::size_t>(row)];
    selectAll();
    insert(toQt(chosen.text) + m_tail);
    setCursorPosition(static_cast<int>(toQt(chosen.text).size()));
    if (chosen.isPartial)
        QMetaObject::invokeMethod(this, &PickerEdit::showSuggestions, Qt::QueuedConnection);
    return !chosen.isPartial;
}

} // namespace craftwright::editor
