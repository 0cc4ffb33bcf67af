#include <QFutureInterface>
#include <QThreadPool>

#include <cstdarg>

// A packaged Qt is not built for the thread sanitizer, which so cannot see it hand work from thread to
// thread, and would report each such hand-over as a race. The "threads" preset has the linker wrap those
// calls in these, which tell it of the order that Qt documents. All accesses in our own code are still
// checked.

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer and the linker choose these names
extern "C" {
void __tsan_acquire(void* address);
void __tsan_release(void* address);

const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so.6\n"
           "called_from_lib:libQt6Gui.so.6\n"
           "called_from_lib:libQt6Network.so.6\n"
           "called_from_lib:libQt6Test.so.6\n"
           "called_from_lib:libglib-2.0.so.0\n"
           "mutex:stylomap::Database::~Database\n" // Qt locks its own, and unlocks it in a tail call
           "race:tzset_internal\n";                // under a lock of the C library's own
}

void __real__ZN11QThreadPool5startEP9QRunnablei(QThreadPool*, QRunnable*, int);
bool __real__ZN11QThreadPool11waitForDoneEi(QThreadPool*, int);
void __real__ZN11QThreadPoolD1Ev(QThreadPool*);
void __real__ZN20QFutureInterfaceBase14reportFinishedEv(QFutureInterfaceBase*);
void __real__ZN20QFutureInterfaceBase15waitForFinishedEv(QFutureInterfaceBase*);
bool __real__ZNK20QFutureInterfaceBase10isFinishedEv(const QFutureInterfaceBase*);
bool __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject*, void*, Qt::ConnectionType, void*);

/// Starting a task comes before it, and it comes before a wait for its pool.
class OrderedTask : public QRunnable {
public:
    OrderedTask(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {
        __tsan_release(this);
    }

    void run() override {
        __tsan_acquire(this);
        std::exchange(m_work, {})();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

void __wrap__ZN11QThreadPool5startESt8functionIFvvEEi(QThreadPool* pool, std::function<void()> work,
                                                      int priority) {
    __real__ZN11QThreadPool5startEP9QRunnablei(pool, new OrderedTask(pool, std::move(work)), priority);
}

void __wrap__ZN11QThreadPool5startEP9QRunnablei(QThreadPool* pool, QRunnable* task, int priority) {
    const auto run = [task] {
        const std::unique_ptr<QRunnable> owned(task->autoDelete() ? task : nullptr);
        task->run();
    };
    __wrap__ZN11QThreadPool5startESt8functionIFvvEEi(pool, run, priority);
}

bool __wrap__ZN11QThreadPool11waitForDoneEi(QThreadPool* pool, int milliseconds) {
    const bool done = __real__ZN11QThreadPool11waitForDoneEi(pool, milliseconds);
    __tsan_acquire(pool);
    return done;
}

void __wrap__ZN11QThreadPoolD1Ev(QThreadPool* pool) {
    __wrap__ZN11QThreadPool11waitForDoneEi(pool, -1);
    __real__ZN11QThreadPoolD1Ev(pool);
}

// A future's work comes before it is seen to be finished. Its mutex stands for all copies of it.

void __wrap__ZN20QFutureInterfaceBase14reportFinishedEv(QFutureInterfaceBase* future) {
    __tsan_release(&future->mutex());
    __real__ZN20QFutureInterfaceBase14reportFinishedEv(future);
}

void __wrap__ZN20QFutureInterfaceBase15waitForFinishedEv(QFutureInterfaceBase* future) {
    __real__ZN20QFutureInterfaceBase15waitForFinishedEv(future);
    __tsan_acquire(&future->mutex());
}

bool __wrap__ZNK20QFutureInterfaceBase10isFinishedEv(const QFutureInterfaceBase* future) {
    const bool finished = __real__ZNK20QFutureInterfaceBase10isFinishedEv(future);
    __tsan_acquire(&future->mutex());
    return finished;
}

/// Queuing a call comes before it, and it comes before its end, which Qt leaves to either thread.
class OrderedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* call) : QSlotObjectBase(act), m_call(call) { __tsan_release(this); }

private:
    static void act(int what, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*equal*/) {
        auto* self = static_cast<OrderedCall*>(base);
        __tsan_acquire(self);
        if (what == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(self);
        } else if (what == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* m_call;
};

bool __wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
    QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type, void* result) {
    return __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
        receiver, new OrderedCall(call), type, result);
}

#ifdef Q_OS_LINUX
// QProcess's child shares our memory until it starts its program. The sanitizer's own clone() takes that for
// a fork, and stops checking the calling thread.

int __clone(int (*)(void*), void*, int, void*, ...);

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    void* descriptor = va_arg(rest, void*);
    va_end(rest);
    return __clone(start, stack, flags, argument, descriptor, nullptr, nullptr);
}
#endif
}
// NOLINTEND(bugprone-reserved-identifier)
