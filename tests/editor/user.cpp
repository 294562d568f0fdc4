#include "tests/editor/user.h"

#include "app/editor/findings/study.h"
#include "app/editor/importing/import_wizard.h"
#include "app/editor/playtest/playtest_page.h"
#include "app/editor/records/record_table.h"

namespace craftwright::testing {
namespace {

constexpr int patience = 60'000;

QString plainTextOf(const QAction& action)
{
    return action.text().remove('&').remove("…");
}

} // namespace

User::User()
{
    m_window.resize(1500, 920);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        giveUp("the window did not open");
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(5);
}

User::User(Project project) : User()
{
    document().open(std::move(project));
    settle();
}

User::~User()
{
    if (!m_answers.empty() && !QTest::currentTestFailed())
        QTest::qFail("an expected dialog never opened", __FILE__, __LINE__);
    QSettings().clear();
}

bool User::sees(const QString& text)
{
    return std::ranges::any_of(all<QLabel>(), [&](const QLabel* label) { return label->text().contains(text); });
}

QString User::focusedField()
{
    const QWidget* widget = QApplication::focusWidget();
    while (widget && widget->objectName().isEmpty())
        widget = widget->parentWidget();
    return widget ? widget->objectName() : QString();
}

QStringList User::column(const QString& view, int column)
{
    const QAbstractItemModel& model = *find<QAbstractItemView>(view).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts.append(model.index(row, column).data().toString());
    return texts;
}

int User::positionOf(const QString& view, const QString& heading)
{
    const QAbstractItemModel& model = *find<QAbstractItemView>(view).model();
    for (int position = 0; position < model.columnCount(); ++position) {
        if (model.headerData(position, Qt::Horizontal).toString() == heading)
            return position;
    }
    giveUp(view + " has no column " + heading);
}

QString User::lookUp(const QString& view, const QString& row, int position)
{
    return column(view, position).value(column(view).indexOf(row));
}

void User::open(const QString& path)
{
    const QString file = *storage::projectFileAt(path);
    expectFileDialog(file);
    // It comes before any dialog that the opening is expected to bring.
    std::rotate(m_answers.begin(), m_answers.end() - 1, m_answers.end());
    choose("File", {"Open"});
}

void User::click(const QString& button)
{
    auto& found = find<QAbstractButton>(button);
    if (!found.isEnabled())
        giveUp(button + " is disabled");
    QTest::mouseClick(&found, Qt::LeftButton, {}, qobject_cast<QCheckBox*>(&found) ? QPoint(8, 13) : QPoint());
    settle();
}

void User::clickRow(const QString& view, const QString& text, int column)
{
    auto& list = find<QAbstractItemView>(view);
    QModelIndexList rows = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly);
    rows += list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains);
    if (rows.isEmpty())
        giveUp(view + " has no row with " + text);
    const QModelIndex cell = rows.front().siblingAtColumn(column);
    list.scrollTo(cell);
    list.setFocus();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(cell).center());
    settle();
}

void User::choose(const QString& buttonOrMenu, const QStringList& entries)
{
    const QList<QAction*> menus = m_window.menuBar()->actions();
    const auto inBar = std::ranges::find(menus, buttonOrMenu, [](const QAction* menu) { return plainTextOf(*menu); });
    activate(inBar == menus.end() ? *find<QPushButton>(buttonOrMenu).menu() : *(*inBar)->menu(), entries);
    settle();
}

void User::pick(const QString& comboBox, const QString& entry)
{
    auto& box = find<QComboBox>(comboBox);
    const int row = box.findText(entry);
    if (row < 0)
        giveUp(comboBox + " does not offer " + entry);
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(row, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void User::openTab(const QString& name)
{
    for (QTabBar* bar : all<QTabBar>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) != name)
                continue;
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            settle();
            return;
        }
    }
    giveUp("there is no tab " + name);
}

void User::clickProblem(const QString& text)
{
    if (std::ranges::count(all<QAbstractItemView>(), QString("Problems"), &QWidget::accessibleName) == 0)
        click("Show or hide the problems");
    clickRow("Problems", text);
}

void User::chooseAtHeading(const QString& grid, const QString& heading, const QStringList& entries)
{
    auto& table = find<QTableView>(grid);
    const int position = positionOf(grid, heading);
    table.scrollTo(table.model()->index(0, position));
    QHeaderView& header = *table.horizontalHeader();
    const QPoint pixel(header.sectionViewportPosition(position) + 9, 9);
    chooseFromPopup([&] { Q_EMIT header.customContextMenuRequested(pixel); }, entries);
}

void User::paste(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    press(QKeySequence::Paste);
}

void User::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    widget.setFocus();
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(&widget, &move);
        widget.repaint();
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
    settle();
}

void User::type(const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClicks(&focused(), letter);
}

void User::press(const QKeySequence& keys)
{
    QTest::keySequence(&focused(), keys);
    settle();
}

void User::fillIn(const QString& line, const QString& text)
{
    enter(find<QLineEdit>(line), text);
}

void User::fillField(const QString& path, const QString& text)
{
    for (const QWidget* editor : all<QWidget>()) {
        QList<QLineEdit*> lines =
            editor->objectName() == path ? editor->findChildren<QLineEdit*>() : QList<QLineEdit*>();
        lines.removeIf([](const QLineEdit* line) { return !line->isVisible(); });
        if (lines.isEmpty())
            continue;
        const auto adder = std::ranges::find_if(lines, [editor](const QLineEdit* line) {
            return line->parentWidget() == editor && line->property("role") == "adder";
        });
        enter(adder == lines.end() ? *lines.front() : **adder, text);
        return;
    }
    giveUp("the form has no line for " + path);
}

void User::expectDialog(std::function<void()> answer)
{
    m_answers.push_back(std::move(answer));
}

void User::expectFileDialog(const QString& path)
{
    expectDialog([this, path] {
        auto& dialog = dynamic_cast<QFileDialog&>(front());
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void User::chooseFromPopup(const std::function<void()>& open, const QStringList& entries)
{
    QTimer chooser;
    QObject::connect(&chooser, &QTimer::timeout, [&] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            chooser.stop();
            activate(*menu, entries);
            menu->close();
        }
    });
    chooser.start(5);
    open();
    if (chooser.isActive())
        giveUp("no menu opened");
    settle();
}

void User::settle()
{
    QCoreApplication::processEvents();
    if (!QApplication::activeModalWidget() && !QApplication::activePopupWidget() && !m_window.isActiveWindow())
        m_window.activateWindow();
    const auto isSettled = [this] {
        return document().checks().isCurrent() && document().economy().isCurrent() &&
               !m_window.findChild<editor::PlaytestPage*>()->isStarting() &&
               std::ranges::none_of(m_window.findChildren<editor::RecordTable*>(), &editor::RecordTable::isSearching);
    };
    if (!QTest::qWaitFor(isSettled, patience))
        giveUp("the checks did not finish");
    QCoreApplication::processEvents();
}

void User::awaitImportPlan()
{
    const auto* wizard = qobject_cast<editor::ImportWizard*>(&front());
    if (!wizard || !QTest::qWaitFor([&] { return !wizard->isPlanning(); }, patience))
        giveUp("no import was planned");
    QCoreApplication::processEvents();
}

void User::study(const QString& button)
{
    // Return in one of its fields may have started it, which disables the button for a moment.
    awaitStudies();
    click(button);
    awaitStudies();
}

void User::awaitStudies()
{
    if (!QTest::qWaitFor(
            [this] { return std::ranges::none_of(m_window.findChildren<editor::Study*>(), &editor::Study::isRunning); },
            patience))
        giveUp("the work did not finish");
    settle();
}

void User::awaitSimulation()
{
    if (!QTest::qWaitFor([this] { return all<QProgressBar>().isEmpty(); }, patience))
        giveUp("the simulation did not finish");
    settle();
}

QWidget& User::front()
{
    return QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : m_window;
}

QWidget& User::focused()
{
    QWidget* widget = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : front().focusWidget();
    return widget ? *widget : front();
}

void User::enter(QLineEdit& line, const QString& text)
{
    line.setFocus();
    line.selectAll();
    QTest::keyClick(&line, Qt::Key_Backspace);
    type(text);
    if (QWidget* suggestions = text.isEmpty() ? QApplication::activePopupWidget() : nullptr)
        QTest::keyClick(suggestions, Qt::Key_Escape);
    press(Qt::Key_Return);
}

void User::activate(QMenu& menu, const QStringList& entries)
{
    Q_EMIT menu.aboutToShow();
    const QList<QAction*> actions = menu.actions();
    const auto action = std::ranges::find_if(actions, [&](const QAction* candidate) {
        return candidate->isEnabled() && plainTextOf(*candidate).startsWith(entries.front());
    });
    if (action == actions.end())
        giveUp("the menu does not offer " + entries.front());
    Q_EMIT menu.aboutToHide();
    if (entries.size() > 1)
        activate(*(*action)->menu(), entries.mid(1));
    else
        (*action)->trigger();
}

void User::answerDialog()
{
    const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // A question of another window is for the user at that one.
    if (!dialog || !m_window.findChildren<QDialog*>().contains(dialog))
        return;
    if (dialog->accessibleName() == "Please wait" && !isImpatient)
        return;
    if (m_answers.empty()) {
        QTest::qFail(qPrintable("an unexpected dialog opened: " + dialog->accessibleName()), __FILE__, __LINE__);
    } else {
        const std::function<void()> answer = std::move(m_answers.front());
        m_answers.pop_front();
        answer();
    }
    if (dialog && dialog->isVisible())
        dialog->reject();
}

void User::giveUp(const QString& reason)
{
    QTest::qFail(qPrintable(reason), __FILE__, __LINE__);
    throw std::runtime_error(reason.toStdString());
}

} // namespace craftwright::testing
