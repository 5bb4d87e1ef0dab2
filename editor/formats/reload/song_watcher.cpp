#include "editor/formats/reload/song_watcher.h"

#include "editor/document/text.h"
#include "editor/formats/sounds/sound_import.h"

#include <QDateTime>
#include <QFileInfo>

namespace dabble {

SongWatcher::SongWatcher(Document& document) : m_document(document) {
    connect(&m_lookout, &Lookout::look, this, &SongWatcher::poll);
    connect(&document, &Document::projectChanged, &m_lookout, &Lookout::stir);
    connect(&document, &Document::replaced, this, [this] { m_watches.clear(); });
}

void SongWatcher::poll() {
    if (m_isPaused)
        return;
    if (m_document.hasGesture())
        return m_lookout.stir();
    auto before = std::exchange(m_watches, {});
    const Assets<Song> songs = m_document.project().songs;
    for (const auto& [name, song] : songs) {
        if (!song->source || !song->source->reload)
            continue;
        const std::pair key(name, song->source->file);
        Watch& watch = m_watches[key] = before[key];
        const QFileInfo file(qt(key.second));
        const QList<qint64> stamp = {
            file.exists() ? file.size() : -1,
            file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch(),
            file.fileTime(QFile::FileMetadataChangeTime).toMSecsSinceEpoch()};
        // It must lie still from one look to the next, so that it is read once and whole.
        if (std::exchange(watch.seen, stamp) != stamp || watch.read == stamp)
            continue;
        const bool isFirst = std::exchange(watch.read, stamp).isEmpty();
        if (file.exists())
            reload(name);
        else if (!isFirst)
            emit reported(tr("The source of “%1” is gone: %2").arg(qt(name), file.filePath()));
    }
    QStringList files;
    for (const auto& entry : m_watches)
        files += qt(entry.first.second);
    m_lookout.watch(files);
}

void SongWatcher::reload(const std::string& name) {
    const Shared<Song> old = m_document.project().songs.at(name);
    try {
        const ZzfxContent content = readSoundFile(qt(old->source->file));
        const auto index = static_cast<std::size_t>(old->source->index);
        if (index >= content.songs.size())
            throw Error(old->source->file, "", translate("formats", "the song is no longer there"));
        const Song& fresh = content.songs[index].asset;
        if (fresh.source->digest == old->source->digest)
            return;
        const Song merged = reloadedSong(*old, fresh);
        m_document.edit(tr("Reload %1").arg(qt(name)),
                        [&](Draft& draft) { draft.project.songs[name] = merged; });
        emit reported(tr("Reloaded %1").arg(qt(name)));
    } catch (const Error& error) {
        emit reported(tr("“%1” was not reloaded: %2").arg(qt(name), qt(error.what())));
    }
}

} // namespace dabble
