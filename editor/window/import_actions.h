#pragma once

#include "editor/formats/reload/song_watcher.h"
#include "editor/formats/reload/source_watcher.h"

namespace dabble {

/// The dialogs between the document and other programs' art. Each reports its own errors.
class ImportActions : public QObject {
    Q_OBJECT

public:
    ImportActions(Document& document, QWidget* window);

    void askToImport();
    /// With a `place`, each sprite also lands in the level there.
    void import(QStringList paths, std::optional<Vec2> place = {});
    /// These two act on the selection.
    void reimport();
    void exportPalette();
    /// A sound or a song.
    void exportSound(const AssetId& asset);

signals:
    void reported(const QString& news);

private:
    /// Files that were chosen or dropped together.
    struct Batch {
        QStringList waiting;
        std::optional<Vec2> place;
        bool asksAboutEach = true;
    };

    /// Takes from the batch the files that come in with `path`.
    void importFile(const QString& path, Batch& batch);
    /// With no `name`, it is named after its file. Returns the source as the user left it.
    SpriteSource importSprite(SpriteSource source, const std::string& name, Batch& batch);
    void importPalette(const QString& path, const std::string& name);
    void importLevels(const QString& path);
    void importSounds(const QString& path);

    Document& m_document;
    QWidget* m_window;
    SourceWatcher m_watcher;
    SongWatcher m_songWatcher;
};

} // namespace dabble
