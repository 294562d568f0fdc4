// `editor_bench PROJECT [open]` opens a project in the real window, and prints how many milliseconds that takes. Unless
// `open` is given, it then prints how long each common action holds the window: the median and the worst of five tries.
#include "app/editor/frame/main_window.h"
#include "app/editor/playtest/playtest_page.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

#include <iostream>

namespace {

using craftwright::editor::MainWindow;

template <class Widget>
Widget& named(const MainWindow& window, const QString& name)
{
    const QList<Widget*> all = window.findChildren<Widget*>();
    return **std::ranges::find(all, name, &QWidget::accessibleName);
}

/// The longest gap between the ticks of a quick timer, during an action and until the checks have caught up with it.
double longestHold(MainWindow& window, const std::function<void()>& action)
{
    qint64 longest = 0;
    QElapsedTimer gap;
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, [&] {
        longest = std::max(longest, gap.nsecsElapsed());
        gap.start();
    });
    heart.start(1);
    gap.start();
    action();
    QEventLoop loop;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (window.document().checks().isCurrent() &&
            !window.findChild<craftwright::editor::PlaytestPage*>()->isStarting())
            loop.quit();
    });
    watch.start(300);
    loop.exec();
    return static_cast<double>(longest) / 1e6;
}

void measureActions(MainWindow& window)
{
    std::map<std::string, std::vector<double>> holds;
    auto& grid = named<QTableView>(window, "Recipes");
    auto& search = named<QLineEdit>(window, "Search recipes");
    const auto typeIn = [&](int row, int column, const QString& text) {
        grid.setFocus();
        grid.setCurrentIndex(grid.model()->index(row, column));
        QTest::keyClick(&grid, Qt::Key_F2);
        QTest::keyClicks(grid.focusWidget(), text);
        QTest::qWait(50);
        return longestHold(window, [&] { QTest::keyClick(grid.focusWidget(), Qt::Key_Return); });
    };
    for (int round = 0; round < 5; ++round) {
        holds["edit"].push_back(typeIn(round, 3, "77"));
        holds["undo"].push_back(longestHold(window, [&] { window.document().undoStack().undo(); }));
        double keystroke = 0;
        for (const Qt::Key key : {Qt::Key_I, Qt::Key_R, Qt::Key_Backspace, Qt::Key_Backspace})
            keystroke = std::max(keystroke, longestHold(window, [&] { QTest::keyClick(&search, key); }));
        holds["filter"].push_back(keystroke);
        for (const char* page : {"Items", "Stations", "Books", "Tags", "Areas", "Chain", "Progression", "Playtest",
                                 "Simulate", "Balance", "Economy", "Settings", "Recipes"}) {
            holds[std::string("page:") + page].push_back(
                longestHold(window, [&] { named<QAbstractButton>(window, page).click(); }));
        }
    }
    for (auto& [name, times] : holds) {
        std::ranges::sort(times);
        std::cout << name << ' ' << times[times.size() / 2] << ' ' << times.back() << '\n';
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    MainWindow window;
    window.resize(1366, 768);
    window.show();
    if (argc < 2 || !QTest::qWaitForWindowActive(&window))
        return 2;
    QElapsedTimer clock;
    clock.start();
    window.files().open(QApplication::arguments().at(1));
    window.repaint();
    if (!QTest::qWaitFor([&] { return window.document().checks().isChecked(); }, 600'000))
        return 1;
    std::cout << "open " << clock.elapsed() << '\n';
    if (argc == 2)
        measureActions(window);
    std::cout.flush();
    return 0;
}
