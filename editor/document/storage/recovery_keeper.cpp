#include "editor/document/storage/recovery_keeper.h"

#include "editor/document/text.h"

namespace dabble {

namespace {

constexpr int restMilliseconds = 1000;
constexpr int retryMilliseconds = 3000;

} // namespace

struct RecoveryKeeper::Writer {
    RecoveryCopy copy;
    std::int64_t restsUntil = 0;

    /// Writes or removes the copy. Returns the cause of a failure, or else an empty string.
    QString bringUpToDate(const std::optional<UnsavedWork>& work) {
        QString failure;
        try {
            work ? copy.write(*work) : copy.remove();
        } catch (const Error& error) {
            failure = qt(error.problem().cause);
        }
        restsUntil = work ? clockNanoseconds() + restMilliseconds * nanosecondsPerMillisecond : 0;
        return failure;
    }
};

RecoveryKeeper::RecoveryKeeper(const Document& document)
    : m_document(document), m_writer(std::make_shared<Writer>()) {
    m_retry.setSingleShot(true);
    connect(&m_retry, &Timer::timeout, this, [this] { write(true); });
    // The project changes before the history says whether that leaves it unsaved.
    connect(&document, &Document::projectChanged, this, [this] { follow(true); });
    connect(&document, &Document::historyChanged, this, [this] { follow(false); });
    follow(false);
}

RecoveryKeeper::~RecoveryKeeper() {
    if (std::uncaught_exceptions() == 0)
        m_wanted.reset();
    blockSignals(true);
    write(true);
    m_jobs.finish();
}

void RecoveryKeeper::follow(bool projectChanged) {
    const bool isUnsaved =
        m_document.isModified() || (m_document.hasGesture() && (projectChanged || m_followed));
    auto followed = isUnsaved ? m_document.onDisk() : nullptr;
    if (followed == m_followed && !(isUnsaved && projectChanged))
        return;
    const bool isAnother = m_followed && followed != m_followed;
    m_followed = std::move(followed);
    m_wanted.reset();
    if (isUnsaved)
        m_wanted = UnsavedWork{m_document.project(), m_document.folder(), m_followed};
    write(isAnother);
}

bool RecoveryKeeper::flush() {
    if (m_jobs.isBusy() || !m_failure.isEmpty())
        write(true);
    m_jobs.finish();
    return m_failure.isEmpty();
}

void RecoveryKeeper::write(bool isUrgent) {
    if (isUrgent)
        m_jobs.cancel();
    m_jobs.run(
        [writer = m_writer, work = m_wanted, isUrgent](const JobProgress& progress) {
            if (!isUrgent)
                Clock::current().sleepUntil(writer->restsUntil, progress);
            progress.report(0, 1);
            return writer->bringUpToDate(work);
        },
        [this](const QString& failure) {
            failure.isEmpty() ? m_retry.stop() : m_retry.start(retryMilliseconds);
            if (std::exchange(m_failure, failure).isEmpty() != failure.isEmpty())
                emit failing(failure);
        });
}

} // namespace dabble
