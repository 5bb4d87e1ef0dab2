#include "editor/formats/reload/source_watcher.h"

#include "core/model/text/shown_texts.h"
#include "editor/document/text.h"
#include "editor/formats/fonts/font_import.h"

#include <QDateTime>
#include <QFileInfo>

namespace dabble {
namespace {

QList<qint64> fileTimesOf(const QStringList& files) {
    QList<qint64> fileTimes;
    for (const QString& path : files) {
        const QFileInfo file(path);
        fileTimes << (file.exists() ? file.size() : -1)
                  << file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch()
                  << file.fileTime(QFile::FileMetadataChangeTime).toMSecsSinceEpoch();
    }
    return fileTimes;
}

std::optional<SourceProblem> problemOf(const Source& source, const Reload& reload) {
    using Kind = SourceProblem::Kind;
    switch (reload.outcome) {
    case Reload::Outcome::Missing:
        return SourceProblem{Kind::Missing, source.file, {}};
    case Reload::Outcome::Untrusted:
        return SourceProblem{Kind::Untrusted, source.file, whyNotReloaded(source, reload)};
    case Reload::Outcome::Failed:
        return SourceProblem{Kind::Unreadable, source.file, whyNotReloaded(source, reload)};
    default:
        return std::nullopt;
    }
}

} // namespace

/// One check of every source, against a snapshot of the project.
struct SourceWatcher::Round {
    Project before;
    Project after;
    Trust trust;
    Watches watches;
    QStringList reloaded{};
    std::vector<std::string> clashes{};
    QStringList notes{};
    QString failure{};
    bool wantsAnotherLook = false;

    void run(const JobProgress& progress) {
        for (const Source& source : sourcesToReload(before)) {
            progress.report(0, 1);
            Watch& watch = watches.at(source);
            const QList<qint64> fileTimes = fileTimesOf(watch.files);
            // Files must be unchanged between two checks, so that a save is read once and whole.
            if (std::exchange(watch.seen, fileTimes) == fileTimes &&
                (fileTimes != watch.fileTimes || !watch.wasRead))
                read(source, watch, progress);
            wantsAnotherLook = wantsAnotherLook || fileTimes != watch.fileTimes || !watch.wasRead;
        }
    }

    /// Discards the result if the files change while they are read.
    void read(const Source& source, Watch& watch, const JobProgress& progress) {
        const QList<qint64> fileTimes = watch.seen;
        Project project = after;
        Reload reload = reloadSource(project, source, trust, progress);
        if (fileTimesOf(watch.files) != fileTimes)
            return;
        const QString name = qt(source.asset);
        watch.problem = problemOf(source, reload);
        if (reload.outcome == Reload::Outcome::Changed) {
            after = std::move(project);
            reloaded += source.kind == Refers::Level ? QFileInfo(qt(source.file)).fileName() : name;
            clashes.insert(clashes.end(), reload.clashes.begin(), reload.clashes.end());
            for (const std::string& note :
                 source.kind == Refers::Sprite ? reload.notes : std::vector<std::string>())
                notes += qt(note);
        } else if (reload.outcome == Reload::Outcome::Failed) {
            failure = tr("“%1” was not reloaded: %2").arg(name, qt(reload.failure));
        } else if (reload.outcome == Reload::Outcome::Missing && !watch.fileTimes.isEmpty()) {
            failure = tr("The source of “%1” is gone: %2").arg(name, qt(source.file));
        }
        // Files that are new to the list had no stamp from before the read, so they are read again.
        const bool isSettled =
            std::all_of(reload.files.begin(), reload.files.end(),
                        [&](const QString& file) { return watch.files.contains(file); });
        if (!isSettled)
            watch.files = std::move(reload.files);
        watch.fileTimes = isSettled ? fileTimes : QList<qint64>();
        watch.untrusted = std::move(reload.untrusted);
        watch.wasRead = isSettled;
    }
};

SourceWatcher::SourceWatcher(Document& document) : m_document(document) {
    connect(&m_files, &FileWatcher::changed, this, &SourceWatcher::poll);
    connect(&document, &Document::projectChanged, &m_files, &FileWatcher::notifySoon);
    connect(&document, &Document::historyChanged, &m_files, &FileWatcher::notifySoon);
    connect(&document, &Document::saved, this, &SourceWatcher::retryUntrusted);
    connect(&document, &Document::replaced, this, [this] {
        m_watches.clear();
        publishProblems();
        m_round.reset();
        m_jobs.cancel();
    });
    m_files.notifySoon();
}

QStringList SourceWatcher::untrustedPlaces() const {
    QStringList places;
    for (const auto& entry : m_watches)
        places += entry.second.untrusted;
    return places;
}

void SourceWatcher::retryUntrusted() {
    m_round.reset();
    m_jobs.cancel();
    std::erase_if(m_watches, [](const auto& entry) { return !entry.second.untrusted.isEmpty(); });
    m_files.notifySoon();
}

void SourceWatcher::poll() {
    finish();
    if (m_jobs.isBusy())
        m_files.notifySoon();
    if (m_jobs.isBusy() || m_round)
        return;
    const Project& project = m_document.project();
    Watches watches;
    for (const Source& source : sourcesToReload(project))
        watches[source] =
            m_watches.contains(source)
                ? m_watches[source]
                : Watch{Trust{m_document.folder()}.allows(qt(source.file), Access::Read)
                            ? QStringList(qt(source.file))
                            : QStringList()};
    followText(watches);
    m_watches = watches;
    QStringList files;
    for (const auto& entry : watches)
        files += entry.second.files;
    m_files.watch(files);
    if (watches.empty()) {
        publishProblems();
        return emit checked();
    }
    m_jobs.run(
        [round = std::make_shared<Round>(
             Round{project, project, {m_document.folder()}, std::move(watches)})](
            const JobProgress& progress) {
            round->run(progress);
            return round;
        },
        [this](std::shared_ptr<Round> round) {
            m_round = std::move(round);
            finish();
        });
}

void SourceWatcher::followText(Watches& watches) const {
    const Project& project = m_document.project();
    // A reload after an undo would take the steps to redo away.
    if (m_document.undoHistory().canRedo())
        return;
    for (auto& [source, watch] : watches) {
        const Sprite* font =
            source.kind == Refers::Sprite ? findAsset(project.sprites, source.asset) : nullptr;
        if (!font || !font->source->font)
            continue;
        const std::u32string before = std::exchange(watch.shown, charactersShownIn(project));
        if (charactersToTake(*font, watch.shown).find_first_not_of(before) != std::u32string::npos)
            watch.wasRead = false;
    }
}

void SourceWatcher::publishProblems() {
    std::vector<SourceProblem> problems;
    for (const auto& [source, watch] : m_watches)
        if (watch.problem)
            problems.push_back(*watch.problem);
    m_document.setSourceProblems(std::move(problems));
}

void SourceWatcher::finish() {
    if (!m_round || m_isPaused || m_document.hasGesture())
        return;
    const std::shared_ptr<Round> round = std::exchange(m_round, nullptr);
    if (!round->reloaded.isEmpty()) {
        if (m_document.project() != round->before)
            return m_files.notifySoon(); // The project was edited meanwhile, so read again.
        const QString names = round->reloaded.join(", ");
        m_document.replaceProject(tr("Reload %1").arg(names), round->after);
        emit reported((QStringList(tr("Reloaded %1").arg(names)) + round->notes).join("; "));
        if (!round->clashes.empty())
            emit clashed(round->clashes);
    }
    m_watches = std::move(round->watches);
    publishProblems();
    if (!round->failure.isEmpty())
        emit reported(round->failure);
    if (round->wantsAnotherLook)
        m_files.notifySoon();
    else
        emit checked();
}

} // namespace dabble
