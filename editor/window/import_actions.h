#pragma once

#include "editor/formats/import_names.h"
#include "editor/window/source_notices.h"

namespace dabble {

class NoticeBar;

/// The commands and dialogs that import other programs' files. Each action reports its own errors.
class ImportActions : public QObject {
    Q_OBJECT

public:
    ImportActions(Document& document, QWidget* window, NoticeBar& notices);

    /// The folder of the last imported file.
    static QString lastFolder();

    void askToImport();
    /// With a `place`, each imported sprite is also added to the level at that world position.
    void import(QStringList paths, std::optional<Vec2> place = {});
    /// Imports the selected sprite again from its source.
    void reimport();
    /// Offers to make the open level playable, with the others of its file or its world.
    void setUpMaps();

signals:
    void reported(const QString& news);

private:
    /// Files that were chosen or dropped together.
    struct Batch {
        QStringList waiting;
        std::optional<Vec2> place;
        bool asksAboutEach = true;
    };

    /// Imports `path`, and removes from `batch` the other files that are imported with it.
    void importFile(const QString& path, Batch& batch);
    /// Returns `source` with the options that the user chose.
    SpriteSource importSprite(SpriteSource source, const ImportTarget& target, Batch& batch);
    void importPalette(const QString& path, const std::string& wanted);
    void importFont(SpriteSource source, const ImportTarget& target);
    void importLevels(const QString& path);
    void importSounds(const QString& path);
    /// Runs `import`. If a name is taken by an asset from another source, asks the user what to do
    /// and runs `import` again. Returns false if the user cancels.
    bool askingAboutNames(const QString& path, const std::function<void(ImportNames&)>& import);
    Trust trust() const { return {m_document.folder()}; }

    Document& m_document;
    QWidget* m_window;
    SourceWatcher m_watcher;
    SourceNotices m_notices;
};

} // namespace dabble
