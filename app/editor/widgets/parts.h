// Short ways to make the widgets and layouts that every page has. A `role` picks a look from editor.qss.
#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

#include <variant>

class QLineEdit;
class QScrollArea;
class QTreeWidget;

namespace craftwright::editor {

struct Stretch {};
using LayoutPart = std::variant<QWidget*, QLayout*, Stretch>;

QHBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing = 8, QMargins margins = {});
QVBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing = 8, QMargins margins = {});
QFrame* framed(QLayout* layout, const char* role);
/// The strip across the top of a page.
QFrame* pageBar(std::initializer_list<LayoutPart> parts);
QScrollArea* scrolled(QWidget* content);
/// Panes side by side at these widths. The widest takes what room the window gains.
QSplitter* sideBySide(const QList<QWidget*>& panes, const QList<int>& widths, const QString& name);

// Labels show plain text only.
QLabel* label(const QString& text, const char* role = "");
QLabel* paragraph(const QString& text, const char* role = "");
QWidget* picture(const QIcon& icon, int side);
QPushButton* button(const QString& text, const QIcon& icon = {}, const char* role = "");
QToolButton* toolButton(const QString& iconName, const QString& name, const char* role = "");
QToolButton* toolButton(QAction* action);
QComboBox* comboBox(const QString& name);
QLineEdit* searchBox(const QString& placeholder);
/// Rows under column headings, without a tree's indentation.
QTreeWidget* flatList(const QStringList& headings, const QString& name);
/// The same with a border, for one that does not fill its pane.
QTreeWidget* boxedList(const QStringList& headings, const QString& name);

/// Changes a property that the style sheet selects by.
void restyle(QWidget* widget, const char* property, const QString& value);
/// Removes a widget, even one whose own signal is being handled.
void discard(QWidget* widget);
/// Makes the field that is being typed in hand over its text, as before a save.
void finishTyping();

/// A stack that does not ask its pages for their sizes: after every change, that would lay out the text of them all.
class PageStack : public QStackedWidget {
public:
    explicit PageStack(QSize least) : m_least(least) {}

    QSize sizeHint() const override { return m_least; }
    QSize minimumSizeHint() const override { return m_least; }
    bool hasHeightForWidth() const override { return false; }

private:
    QSize m_least;
};

/// One line of text that ends in "…" where it has no room.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "");

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Unlike QMenu::clear, it deletes the submenus too.
void emptyMenu(QMenu& menu);

} // namespace craftwright::editor
