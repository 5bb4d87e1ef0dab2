// Debian's Qt is not built for the thread sanitizer, so the sanitizer cannot see Qt hand work
// between threads. The tsan preset has the linker send those calls here, where each handoff is
// annotated. This file also adapts how Qt starts a process.

#include <QCoreApplication>
#include <QThreadPool>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

namespace {

char workDone;

bool receive(void** data) {
    const QEvent::Type type = static_cast<QEvent*>(data[1])->type();
    if (type == QEvent::MetaCall || type == QEvent::DeferredDelete)
        __tsan_acquire(data[0]);
    return false;
}

const bool isListening = QInternal::registerCallback(QInternal::EventNotifyCallback, receive);

} // namespace

#define DABBLE_WRAP(Result, name, symbol, ...)                                                     \
    Result real##name(__VA_ARGS__) __asm__("__real_" symbol);                                      \
    Result wrapped##name(__VA_ARGS__) __asm__("__wrap_" symbol);                                   \
    Result wrapped##name(__VA_ARGS__)

DABBLE_WRAP(void, Start, "_ZN11QThreadPool5startESt8functionIFvvEEi", QThreadPool* pool,
            std::function<void()> task, int priority) {
    auto* const held = new std::function<void()>(std::move(task));
    __tsan_release(held);
    // Qt copies and destroys this on both threads, so it holds nothing but a pointer.
    realStart(
        pool,
        [held]() {
            __tsan_acquire(held);
            (*held)();
            delete held;
            __tsan_release(&workDone);
        },
        priority);
}

DABBLE_WRAP(bool, Wait, "_ZN11QThreadPool11waitForDoneEi", QThreadPool* pool, int milliseconds) {
    const bool isDone = realWait(pool, milliseconds);
    __tsan_acquire(&workDone);
    return isDone;
}

DABBLE_WRAP(bool, Invoke,
            "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14"
            "ConnectionTypeEPv",
            QObject* receiver, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
            void* result) {
    __tsan_release(receiver);
    return realInvoke(receiver, slot, type, result);
}

DABBLE_WRAP(void, DeleteLater, "_ZN7QObject11deleteLaterEv", QObject* object) {
    __tsan_release(object);
    realDeleteLater(object);
}

// QProcess starts a child in its parent's memory, which aborts the sanitizer. This gives it a copy.
using Clone = int(int (*start)(void*), void* stack, int flags, void* argument, int* pidFile,
                  void* storage, int* childId);
Clone sanitizersClone __asm__("__interceptor_clone");
Clone cloneApart __asm__("clone");
int cloneApart(int (*start)(void*), void* stack, int flags, void* argument, int* pidFile,
               void* storage, int* childId) {
    return sanitizersClone(start, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, pidFile,
                           storage, childId);
}
