#include "app/editor/widgets/parts.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

template <class Layout>
Layout* filled(std::initializer_list<LayoutPart> parts, int spacing, QMargins margins)
{
    auto* layout = new Layout;
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const LayoutPart& part : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&part))
            layout->addWidget(*widget);
        else if (const auto* inner = std::get_if<QLayout*>(&part))
            layout->addLayout(*inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

class Picture : public QWidget {
public:
    explicit Picture(QIcon icon) : m_icon(std::move(icon)) {}

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

} // namespace

QHBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing, QMargins margins)
{
    return filled<QHBoxLayout>(parts, spacing, margins);
}

QVBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing, QMargins margins)
{
    return filled<QVBoxLayout>(parts, spacing, margins);
}

QFrame* framed(QLayout* layout, const char* role)
{
    auto* frame = new QFrame;
    frame->setProperty("role", role);
    frame->setLayout(layout);
    return frame;
}

QFrame* pageBar(std::initializer_list<LayoutPart> parts)
{
    QFrame* bar = framed(row(parts, 8, {16, 0, 12, 0}), "bar");
    bar->setFixedHeight(54);
    return bar;
}

QScrollArea* scrolled(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

QSplitter* sideBySide(const QList<QWidget*>& panes, const QList<int>& widths, const QString& name)
{
    auto* splitter = new QSplitter;
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (QWidget* pane : panes)
        splitter->addWidget(pane);
    splitter->setStretchFactor(static_cast<int>(std::ranges::max_element(widths) - widths.begin()), 1);
    splitter->setSizes(widths);
    return splitter;
}

QLabel* label(const QString& text, const char* role)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setProperty("role", role);
    made->setText(text);
    return made;
}

QLabel* paragraph(const QString& text, const char* role)
{
    QLabel* made = label(text, role);
    made->setWordWrap(true);
    // Else one long word, such as a tag, would widen the whole pane.
    made->setMinimumWidth(40);
    return made;
}

QWidget* picture(const QIcon& icon, int side)
{
    auto* made = new Picture(icon);
    made->setFixedSize(side, side);
    return made;
}

QPushButton* button(const QString& text, const QIcon& icon, const char* role)
{
    auto* made = new QPushButton(icon, withoutMnemonic(text));
    made->setProperty("role", role);
    made->setAccessibleName(text);
    made->setAutoDefault(false);
    // Wider than the drawing, which leaves a gap before the text.
    made->setIconSize({21, 16});
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QToolButton* toolButton(const QString& iconName, const QString& name, const char* role)
{
    auto* made = new QToolButton;
    made->setProperty("role", role);
    made->setIcon(icon(iconName));
    made->setIconSize(*role ? QSize(16, 16) : QSize(18, 18));
    made->setToolTip(plainTip(name));
    made->setAccessibleName(name);
    made->setPopupMode(QToolButton::InstantPopup);
    return made;
}

QToolButton* toolButton(QAction* action)
{
    auto* made = new QToolButton;
    made->setIconSize({18, 18});
    made->setDefaultAction(action);
    made->setAccessibleName(action->iconText());
    if (!action->shortcut().isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    return made;
}

QComboBox* comboBox(const QString& name)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMaxVisibleItems(24);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(340);
    return box;
}

QLineEdit* searchBox(const QString& placeholder)
{
    auto* box = new QLineEdit;
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    box->findChild<QToolButton*>()->setIcon(icon("close"));
    box->addAction(icon("search", &Theme::faint), QLineEdit::LeadingPosition);
    return box;
}

QTreeWidget* flatList(const QStringList& headings, const QString& name)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setHeaderLabels(headings);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->setSectionsMovable(false);
    return list;
}

QTreeWidget* boxedList(const QStringList& headings, const QString& name)
{
    QTreeWidget* list = flatList(headings, name);
    list->setProperty("role", "boxed");
    // Else the first row's height is remembered without the style's padding.
    list->ensurePolished();
    return list;
}

void restyle(QWidget* widget, const char* property, const QString& value)
{
    if (widget->property(property).toString() == value)
        return;
    widget->setProperty(property, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

void discard(QWidget* widget)
{
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

void finishTyping()
{
    const QPointer<QWidget> typedIn = QApplication::focusWidget();
    if (!typedIn || !typedIn->testAttribute(Qt::WA_InputMethodEnabled))
        return;
    typedIn->clearFocus();
    if (typedIn && typedIn->isVisible())
        typedIn->setFocus();
}

ElidedLabel::ElidedLabel(const char* role)
{
    setProperty("role", role);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QPainter(this).drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

void emptyMenu(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
}

} // namespace craftwright::editor
