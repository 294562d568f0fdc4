#include "app/editor/widgets/waiting.h"

#include "app/editor/widgets/parts.h"

#include <QDialog>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QTimer>
#include <QtConcurrentRun>

namespace craftwright::editor {
namespace {

/// Shorter work shows no notice.
constexpr std::chrono::milliseconds unremarkedWait(400);

bool& waitingFlag()
{
    static bool flag = false;
    return flag;
}

class WaitNotice : public QDialog {
public:
    WaitNotice(QWidget* parent, const QString& activity, Cancel cancel)
        : QDialog(parent, Qt::Dialog | Qt::CustomizeWindowHint | Qt::WindowTitleHint), m_cancel(cancel)
    {
        setWindowTitle("Craftwright");
        setAccessibleName("Please wait");
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        bar->setMinimumWidth(320);
        QBoxLayout* content = column({label(activity), bar}, 12, {24, 20, 24, 22});
        if (cancel == Cancel::Offered) {
            QPushButton* stop = button("Cancel");
            connect(stop, &QPushButton::clicked, this, &QDialog::reject);
            content->addLayout(row({Stretch(), stop}));
        }
        setLayout(content);
    }

    void reject() override
    {
        if (m_cancel == Cancel::Offered)
            QDialog::reject();
    }

private:
    Cancel m_cancel;
};

} // namespace

bool isWaiting()
{
    return waitingFlag();
}

bool runWhileWaiting(QWidget* parent, const QString& activity, Cancel cancel, std::function<void()> work)
{
    const QScopedValueRollback guard(waitingFlag(), true);
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(unremarkedWait, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run(std::move(work)));
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!watcher.future().isFinished()) {
        WaitNotice notice(parent, activity, cancel);
        QObject::connect(&watcher, &QFutureWatcherBase::finished, &notice, &QDialog::accept);
        if (notice.exec() != QDialog::Accepted && cancel == Cancel::Offered)
            return false;
    }
    watcher.waitForFinished();
    return true;
}

} // namespace craftwright::editor
