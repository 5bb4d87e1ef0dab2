#pragma once

#include "editor/formats/import_names.h"
#include "editor/window/source_notices.h"

namespace dabble {

class NoticeBar;

/// The dialogs between the document and other programs' files. Each reports its own errors.
class ImportActions : public QObject {
    Q_OBJECT

public:
    ImportActions(Document& document, QWidget* window, NoticeBar& notices);

    /// Where the last import came from.
    static QString lastFolder();

    void askToImport();
    /// With a `place`, each sprite also lands in the level there.
    void import(QStringList paths, std::optional<Vec2> place = {});
    /// The selected sprite.
    void reimport();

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
    /// Returns the source as the user left it.
    SpriteSource importSprite(SpriteSource source, const ImportTarget& target, Batch& batch);
    void importPalette(const QString& path, const std::string& wanted);
    void importLevels(const QString& path);
    void importSounds(const QString& path);
    /// Runs `import`. If a name is taken by an asset from elsewhere, it asks what to do and runs it
    /// again. Returns false if the user cancels.
    bool askingAboutNames(const QString& path, const std::function<void(ImportNames&)>& import);
    Trust trust() const { return {m_document.folder()}; }

    Document& m_document;
    QWidget* m_window;
    SourceWatcher m_watcher;
    SourceNotices m_notices;
};

} // namespace dabble
