#include "editor/formats/reload/source_watcher.h"

#include "editor/document/text.h"

#include <QDateTime>
#include <QFileInfo>

namespace dabble {
namespace {

/// How long files must lie still, so that a save in several steps is read once and whole.
constexpr int settleMilliseconds = 100;

QList<qint64> stampOf(const QStringList& files) {
    QList<qint64> stamp;
    for (const QString& path : files) {
        const QFileInfo file(path);
        stamp << (file.exists() ? file.size() : -1)
              << file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch()
              << file.fileTime(QFile::FileMetadataChangeTime).toMSecsSinceEpoch();
    }
    return stamp;
}

} // namespace

/// One look at every source, against a snapshot of the project.
struct SourceWatcher::Round {
    Project before;
    Project after;
    Trust trust;
    Watches watches;
    QStringList reloaded{};
    std::vector<std::string> clashes{};
    QString failure{};
    Progress progress{};
    bool isDone = false; ///< Set on the interface's thread.

    void run() {
        std::map<Source, QList<qint64>> changed;
        for (const auto& [source, watch] : watches)
            if (QList<qint64> stamp = stampOf(watch.files); stamp != watch.stamp || !watch.wasRead)
                changed.emplace(source, std::move(stamp));
        if (!changed.empty())
            QThread::msleep(settleMilliseconds);
        try {
            for (const Source& source : sourcesToReload(before))
                if (changed.contains(source) && !progress.isCancelled())
                    read(source, watches.at(source), changed.at(source));
        } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): nobody waits for the round
        }
    }

    /// It keeps nothing unless the files have `stamp` both before and after they are read.
    void read(const Source& source, Watch& watch, const QList<qint64>& stamp) {
        if (stampOf(watch.files) != stamp)
            return;
        Project project = after;
        Reload reload = reloadSource(project, source, trust, progress);
        if (stampOf(watch.files) != stamp)
            return;
        const QString name = qt(source.asset);
        if (reload.outcome == Reload::Outcome::Changed) {
            after = std::move(project);
            reloaded += source.kind == Refers::Level ? QFileInfo(qt(source.file)).fileName() : name;
            clashes.insert(clashes.end(), reload.clashes.begin(), reload.clashes.end());
        } else if (reload.outcome == Reload::Outcome::Failed) {
            failure = tr("“%1” was not reloaded: %2").arg(name, qt(reload.failure));
        } else if (reload.outcome == Reload::Outcome::Missing && !watch.stamp.isEmpty()) {
            failure = tr("The source of “%1” is gone: %2").arg(name, qt(source.file));
        }
        // Files that are new to the list had no stamp from before the read, so they are read again.
        const bool isSettled =
            std::all_of(reload.files.begin(), reload.files.end(),
                        [&](const QString& file) { return watch.files.contains(file); });
        if (!isSettled)
            watch.files = std::move(reload.files);
        watch.stamp = isSettled ? stamp : QList<qint64>();
        watch.untrusted = std::move(reload.untrusted);
        watch.wasRead = isSettled;
    }
};

SourceWatcher::SourceWatcher(Document& document) : m_document(document) {
    m_thread.setMaxThreadCount(1);
    connect(&m_lookout, &Lookout::look, this, &SourceWatcher::poll);
    connect(&document, &Document::projectChanged, &m_lookout, &Lookout::stir);
    connect(&document, &Document::replaced, this, [this] {
        m_watches.clear();
        if (m_round)
            std::exchange(m_round, nullptr)->progress.cancel();
    });
}

SourceWatcher::~SourceWatcher() {
    if (m_round)
        m_round->progress.cancel();
    m_thread.waitForDone();
}

QStringList SourceWatcher::untrustedPlaces() const {
    QStringList places;
    for (const auto& entry : m_watches)
        places += entry.second.untrusted;
    return places;
}

void SourceWatcher::retryUntrusted() {
    if (m_round)
        std::exchange(m_round, nullptr)->progress.cancel();
    std::erase_if(m_watches, [](const auto& entry) { return !entry.second.untrusted.isEmpty(); });
    m_lookout.stir();
}

void SourceWatcher::poll() {
    finish();
    if (m_round)
        return m_lookout.stir();
    const Project& project = m_document.project();
    Watches watches;
    for (const Source& source : sourcesToReload(project))
        watches[source] =
            m_watches.contains(source)
                ? m_watches[source]
                : Watch{Trust{m_document.folder()}.allows(qt(source.file), Access::Read)
                            ? QStringList(qt(source.file))
                            : QStringList()};
    m_watches = watches;
    QStringList files;
    for (const auto& entry : watches)
        files += entry.second.files;
    m_lookout.watch(files);
    if (watches.empty())
        return emit checked();
    m_round =
        std::make_shared<Round>(Round{project, project, {m_document.folder()}, std::move(watches)});
    m_thread.start([this, round = m_round] {
        round->run();
        QMetaObject::invokeMethod(this, [this, round] {
            round->isDone = true;
            finish();
        });
    });
}

void SourceWatcher::finish() {
    if (!m_round || !m_round->isDone || m_isPaused || m_document.hasGesture())
        return;
    const std::shared_ptr<Round> round = std::exchange(m_round, nullptr);
    if (!round->reloaded.isEmpty()) {
        if (m_document.project() != round->before)
            return m_lookout.stir(); // It was edited meanwhile, so the next round reads again.
        const QString names = round->reloaded.join(", ");
        m_document.replaceProject(tr("Reload %1").arg(names), round->after);
        emit reported(tr("Reloaded %1").arg(names));
        if (!round->clashes.empty())
            emit clashed(round->clashes);
    }
    m_watches = std::move(round->watches);
    if (!round->failure.isEmpty())
        emit reported(round->failure);
    emit checked();
}

} // namespace dabble
