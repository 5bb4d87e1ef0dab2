#include "editor/document/recovery_keeper.h"

#include "editor/document/text.h"

namespace dabble {

namespace {

constexpr std::chrono::seconds recoveryRest(1);
constexpr std::chrono::seconds recoveryRetry(3);

/// Gives the cause if it fails.
QString bringUpToDate(RecoveryCopy& copy, const std::optional<UnsavedWork>& work) {
    try {
        if (work)
            copy.write(*work);
        else
            copy.remove();
        return {};
    } catch (const Error& error) {
        return qt(error.problem().cause);
    }
}

} // namespace

RecoveryKeeper::RecoveryKeeper(const Document& document)
    : m_document(document), m_thread([this] { run(); }) {
    // The project changes before the history says whether that leaves it unsaved.
    connect(&document, &Document::projectChanged, this, [this] { follow(true); });
    connect(&document, &Document::historyChanged, this, [this] { follow(false); });
    follow(false);
}

RecoveryKeeper::~RecoveryKeeper() {
    {
        const std::lock_guard lock(m_mutex);
        if (std::uncaught_exceptions() == 0)
            m_wanted.reset();
        m_isEnding = m_isUrgent = true;
        ++m_asked;
    }
    m_wake.notify_all();
    m_thread.join();
}

void RecoveryKeeper::follow(bool projectChanged) {
    const bool isUnsaved =
        m_document.isModified() || (m_document.hasGesture() && (projectChanged || m_followed));
    auto followed = isUnsaved ? m_document.onDisk() : nullptr;
    if (followed == m_followed && !(isUnsaved && projectChanged))
        return;
    const bool isAnother = m_followed && followed != m_followed;
    m_followed = std::move(followed);
    std::optional<UnsavedWork> work;
    if (isUnsaved)
        work = UnsavedWork{m_document.project(), m_document.folder(), m_followed};
    const std::lock_guard lock(m_mutex);
    m_wanted.swap(work);
    m_isUrgent = m_isUrgent || isAnother;
    ++m_asked;
    m_wake.notify_all();
}

bool RecoveryKeeper::flush() {
    std::unique_lock lock(m_mutex);
    m_isUrgent = m_done != m_asked;
    m_wake.notify_all();
    m_wake.wait(lock, [this] { return m_done == m_asked; });
    return m_failure.isEmpty();
}

void RecoveryKeeper::run() {
    RecoveryCopy copy;
    std::unique_lock lock(m_mutex);
    while (!m_isEnding || m_done != m_asked) {
        m_wake.wait(lock, [this] { return m_done != m_asked || !m_failure.isEmpty(); });
        const std::optional<UnsavedWork> work = m_wanted;
        const std::uint64_t asked = m_asked;
        m_isUrgent = false;
        lock.unlock();
        const QString failure = bringUpToDate(copy, work);
        lock.lock();
        m_done = asked;
        if (std::exchange(m_failure, failure).isEmpty() != failure.isEmpty())
            QMetaObject::invokeMethod(
                this, [this, failure] { emit failing(failure); }, Qt::QueuedConnection);
        m_wake.notify_all();
        if (work)
            m_wake.wait_for(lock, failure.isEmpty() ? recoveryRest : recoveryRetry,
                            [this] { return m_isUrgent || m_isEnding; });
    }
}

} // namespace dabble
