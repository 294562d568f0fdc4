#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

namespace craftwright::editor {

/// Has another thread destroy something large, and leaves an empty one in its place.
template <class T>
void discardInBackground(T& large)
{
    QThreadPool::globalInstance()->start([held = std::make_shared<T>(std::exchange(large, T()))] { *held = T(); });
}

/// Runs one piece of work at a time off the UI thread. Work must own what it reads, such as a snapshot of the project.
/// Destroying the task cancels the work and waits for it.
class BackgroundTask {
public:
    BackgroundTask() { m_pool.setMaxThreadCount(1); }
    ~BackgroundTask()
    {
        cancel();
        wait();
    }

    /// Cancels earlier work. `work` takes a stop token; `finish` gets its result on the UI thread, unless cancelled.
    template <class Work, class Finish>
    void start(Work work, Finish finish)
    {
        cancel();
        m_stop = {};
        m_isRunning = true;
        m_pool.start([this, work = std::move(work), finish = std::move(finish), stop = m_stop.get_token()] {
            if (stop.stop_requested())
                return;
            const auto result = std::make_shared<decltype(work(stop))>(work(stop));
            if (stop.stop_requested())
                return;
            post(stop, [this, finish, result] {
                m_isRunning = false;
                finish(std::move(*result));
            });
        });
    }

    /// For running work: calls something on the UI thread, unless the work is cancelled by then.
    template <class Call>
    void post(const std::stop_token& stop, Call call)
    {
        QMetaObject::invokeMethod(
            &m_receiver,
            [stop, call = std::move(call)] {
                if (!stop.stop_requested())
                    call();
            },
            Qt::QueuedConnection);
    }

    /// For running work: a function to report shares to, which calls `show` on the UI thread when the percentage moves.
    std::function<void(double)> percentages(const std::stop_token& stop, std::function<void(int)> show)
    {
        return [this, stop, show = std::move(show), last = std::make_shared<int>(0)](double share) {
            if (const int percent = static_cast<int>(share * 100); std::exchange(*last, percent) != percent)
                post(stop, [show, percent] { show(percent); });
        };
    }

    void cancel()
    {
        m_stop.request_stop();
        m_isRunning = false;
    }

    /// Blocks until the work has ended. Its result still arrives through the event loop.
    void wait() { m_pool.waitForDone(); }

    bool isRunning() const { return m_isRunning; }

private:
    QObject m_receiver;
    std::stop_source m_stop;
    bool m_isRunning = false;
    QThreadPool m_pool;
};

} // namespace craftwright::editor
