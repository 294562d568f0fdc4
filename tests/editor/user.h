// Someone at the editor's window, who knows widgets only by the names that a screen reader gives them, and works them
// with mouse and keyboard. Looking for a widget that is not there fails the test and ends it.
#pragma once

#include "app/editor/frame/main_window.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

#include <QtWidgets>

#include <deque>

namespace craftwright::testing {

class User {
public:
    /// At the welcome page.
    User();
    explicit User(Project project);
    /// Fails the test if an expected dialog never came.
    ~User();

    editor::MainWindow& window() { return m_window; }
    editor::Document& document() { return m_window.document(); }
    const Project& project() { return document().project(); }
    /// What a record's saved form has at a path; null if nothing.
    template <class T>
    Value saved(std::string_view id, const FieldPath& field = {})
    {
        return savedValue(project(), {T::kind, RecordId(id)}, field);
    }

    /// The visible widgets of a type, in the frontmost dialog if one is open.
    template <class Widget>
    QList<Widget*> all()
    {
        QList<Widget*> found = front().findChildren<Widget*>();
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return found;
    }
    template <class Widget = QWidget>
    Widget& find(const QString& name = {})
    {
        for (Widget* widget : all<Widget>()) {
            if (name.isEmpty() || widget->accessibleName() == name)
                return *widget;
        }
        giveUp(QString("there is no %1 called \"%2\"").arg(Widget::staticMetaObject.className(), name));
    }
    /// Whether a visible label holds the text.
    bool sees(const QString& text);
    /// The key of the form's field that has the cursor: "ingredients[0].item".
    QString focusedField();
    /// The texts of one column of a list or grid.
    QStringList column(const QString& view, int column = 0);
    int positionOf(const QString& view, const QString& heading);
    QStringList column(const QString& view, const QString& heading) { return column(view, positionOf(view, heading)); }
    /// The text in a column of the row whose first cell reads `row`; empty if there is none.
    QString lookUp(const QString& view, const QString& row, int position = 1);

    /// By way of the File menu.
    void open(const QString& path);
    void click(const QString& button);
    /// The first row whose first cell is the text, else the first that holds it.
    void clickRow(const QString& view, const QString& text, int column = 0);
    /// Opens a button's menu, or one of the menu bar, and goes down through these entries.
    void choose(const QString& buttonOrMenu, const QStringList& entries);
    void pick(const QString& comboBox, const QString& entry);
    void openTab(const QString& name);
    /// Opens Problems if it is closed, and clicks the first that holds the text.
    void clickProblem(const QString& text);
    /// Right-clicks the heading of a grid's column, and chooses from its menu.
    void chooseAtHeading(const QString& grid, const QString& heading, const QStringList& entries);
    /// By way of the clipboard, into whatever has the focus.
    void paste(const QString& text);
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// These go to whatever has the focus.
    void type(const QString& text);
    void press(const QKeySequence& keys);
    /// Replaces the text of a line, and presses Enter.
    void fillIn(const QString& line, const QString& text);
    /// The same, in the form's editor of a place such as "crafters[0].stock". For a list it is the line that adds.
    void fillField(const QString& path, const QString& text);

    /// What to do in the next dialog that opens. One that nobody expects fails the test.
    void expectDialog(std::function<void()> answer);
    void expectFileDialog(const QString& path);
    /// Opens a context menu with `open`, and chooses from it.
    void chooseFromPopup(const std::function<void()>& open, const QStringList& entries);
    /// Waits until the checks have caught up with the edits.
    void settle();
    /// Clicks a button that starts or ends long work, and waits until none runs.
    void study(const QString& button);
    void awaitSimulation();
    void awaitImportPlan();

    /// Takes the notice of long work for a dialog to answer.
    bool isImpatient = false;

private:
    QWidget& front();
    QWidget& focused();
    void enter(QLineEdit& line, const QString& text);
    void activate(QMenu& menu, const QStringList& entries);
    void awaitStudies();
    void answerDialog();
    [[noreturn]] static void giveUp(const QString& reason);

    editor::MainWindow m_window;
    std::deque<std::function<void()>> m_answers;
    QTimer m_dialogWatch;
};

} // namespace craftwright::testing
