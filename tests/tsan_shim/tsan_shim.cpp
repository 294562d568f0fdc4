// Linked into the tests under TSan. Debian's Qt is not built with it, so TSan misses the locks by which Qt hands work
// to a pool and results back. These functions take the place of Qt's, show the same order through an atomic, and call
// the real ones.
#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sched.h>

#include <atomic>
#include <cstdarg>

namespace {

std::atomic<unsigned>& handOvers()
{
    static std::atomic<unsigned> count;
    return count;
}

void handOver()
{
    handOvers().fetch_add(1, std::memory_order_release);
}

void takeOver()
{
    static_cast<void>(handOvers().load(std::memory_order_acquire));
}

template <class Result, class... Arguments>
Result real(const char* symbol, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

class PooledWork : public QRunnable {
public:
    explicit PooledWork(QRunnable* work) : m_work(work) {}

    void run() override
    {
        takeOver();
        const bool isOwned = m_work->autoDelete();
        m_work->run();
        if (isOwned)
            delete m_work;
        handOver();
    }

private:
    QRunnable* m_work;
};

/// Whichever thread lets go of a posted call last destroys it, which may be the sender, after the receiver has run it.
class PostedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit PostedCall(QSlotObjectBase* call) : QSlotObjectBase(&perform), m_call(call) {}

private:
    static void perform(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*isEqual*/)
    {
        takeOver();
        auto* posted = static_cast<PostedCall*>(base);
        if (operation == Call) {
            posted->m_call->call(receiver, arguments);
            handOver();
        } else if (operation == Destroy) {
            posted->m_call->destroyIfLastRef();
            delete posted;
        }
    }

    QSlotObjectBase* m_call;
};

void takeOverWithEachEvent()
{
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void**) {
        takeOver();
        return false;
    });
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(takeOverWithEachEvent)

void QThreadPool::start(QRunnable* runnable, int priority)
{
    auto* work = new PooledWork(runnable);
    handOver();
    real<void>("_ZN11QThreadPool5startEP9QRunnablei", this, work, priority);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(QRunnable::create(std::move(functionToRun)), priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = real<bool>("_ZN11QThreadPool11waitForDoneEi", this, msecs);
    takeOver();
    return isDone;
}

void QFutureInterfaceBase::reportFinished()
{
    handOver();
    real<void>("_ZN20QFutureInterfaceBase14reportFinishedEv", this);
}

void QFutureInterfaceBase::waitForFinished()
{
    real<void>("_ZN20QFutureInterfaceBase15waitForFinishedEv", this);
    takeOver();
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    slot = new PostedCall(slot);
    handOver();
    return real<bool>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", object,
        slot, type, ret);
}

/// QProcess lets its child share memory until it starts the program. TSan aborts on that, so the child gets a copy.
extern "C" int clone(int (*fn)(void*), void* stack, int flags, void* arg, ...) noexcept
{
    std::va_list more;
    va_start(more, arg);
    int* descriptor = va_arg(more, int*);
    va_end(more);
    return real<int>("clone", fn, stack, flags & ~CLONE_VM, arg, descriptor, nullptr, nullptr);
}
