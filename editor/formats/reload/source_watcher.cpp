#include "editor/formats/reload/source_watcher.h"

#include "editor/document/text.h"
#include "editor/formats/reload/sprite_merge.h"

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

/// A file can change and give the same sprite, as when a hidden layer is drawn on.
bool differsInDigestAlone(const Project& before, const Project& after, const std::string& name) {
    Sprite sprite = *after.sprites.at(name);
    sprite.source->last.digest = before.sprites.at(name)->source->last.digest;
    return sprite == *before.sprites.at(name) && before.palettes == after.palettes;
}

} // namespace

/// One look at every source, against a snapshot of the project.
struct SourceWatcher::Round {
    Project before;
    Project after;
    Watches watches;
    QStringList reloaded{};
    QString failure{};
    Progress progress{};
    bool isDone = false; ///< Set on the interface's thread.

    void run() {
        std::map<Watches::key_type, QList<qint64>> changed;
        for (const auto& [key, watch] : watches)
            if (QList<qint64> stamp = stampOf(watch.files); stamp != watch.stamp)
                changed.emplace(key, std::move(stamp));
        if (!changed.empty())
            QThread::msleep(settleMilliseconds);
        for (const auto& [key, stamp] : changed)
            if (Watch& watch = watches[key];
                !progress.isCancelled() && stampOf(watch.files) == stamp)
                read(key.first, watch);
    }

    void read(const std::string& name, Watch& watch) {
        const SpriteSource& source = *before.sprites.at(name)->source;
        const QFileInfo file(qt(source.file));
        const bool isFirst = watch.stamp.isEmpty();
        Watch now{watch.files, stampOf(watch.files)};
        try {
            if (file.isFile() || source.numbered) {
                const QStringList files = artworkFiles(file.filePath(), source.numbered);
                // A folder changes when a frame is added to it.
                now.files = source.numbered ? files + QStringList(file.path()) : files;
                now.stamp = stampOf(now.files);
                if (now.files != watch.files && !isFirst)
                    QThread::msleep(settleMilliseconds);
                if (digestOf(files) != source.last.digest && !reload(name, now))
                    return;
            } else if (!isFirst) {
                failure = tr("The source of “%1” is gone: %2").arg(qt(name), file.filePath());
            }
        } catch (const Error& error) {
            if (!isFirst || file.exists())
                failure = tr("“%1” was not reloaded: %2").arg(qt(name), qt(error.what()));
        } catch (const Cancelled&) {
            return;
        }
        watch = std::move(now);
    }

    /// Returns false, and keeps nothing, if the files changed while they were read.
    bool reload(const std::string& name, const Watch& watch) {
        Project project = after;
        reloadSprite(project, name, progress);
        if (stampOf(watch.files) != watch.stamp)
            return false;
        if (!differsInDigestAlone(after, project, name)) {
            after = std::move(project);
            reloaded += qt(name);
        }
        return true;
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

void SourceWatcher::poll() {
    finish();
    if (m_round)
        return m_lookout.stir();
    const Project& project = m_document.project();
    Watches watches;
    for (const auto& [name, sprite] : project.sprites)
        if (sprite->source && sprite->source->reload) {
            const Watches::key_type key(name, sprite->source->file);
            watches[key] = m_watches.contains(key) ? m_watches[key] : Watch{{qt(key.second)}, {}};
        }
    m_watches = watches;
    QStringList files;
    for (const auto& entry : watches)
        files += entry.second.files;
    m_lookout.watch(files);
    if (watches.empty())
        return;
    m_round = std::make_shared<Round>(Round{project, project, std::move(watches)});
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
        const Project& project = m_document.project();
        if (project.sprites != round->before.sprites || project.palettes != round->before.palettes)
            return; // They were edited meanwhile, so the next round reads again.
        const QString names = round->reloaded.join(", ");
        m_document.edit(tr("Reload %1").arg(names), [&](Draft& draft) {
            draft.project.sprites = round->after.sprites;
            draft.project.palettes = round->after.palettes;
        });
        emit reported(tr("Reloaded %1").arg(names));
    }
    m_watches = std::move(round->watches);
    if (!round->failure.isEmpty())
        emit reported(round->failure);
    emit checked();
}

} // namespace dabble
