#pragma once

#include "editor/document/document.h"
#include "editor/formats/reload/lookout.h"

namespace dabble {

/// Reloads songs whose sources change, each as one undo step. They are small enough to be read
/// between two frames.
class SongWatcher : public QObject {
    Q_OBJECT

public:
    explicit SongWatcher(Document& document);

    /// While paused, as during a gesture, changes wait.
    void setPaused(bool paused) {
        m_isPaused = paused;
        m_lookout.stir();
    }

signals:
    void reported(const QString& news);

private:
    struct Watch {
        QList<qint64> seen; ///< The file's stamp at the last look.
        QList<qint64> read; ///< And when it was last read.
    };

    void poll();
    void reload(const std::string& name);

    Document& m_document;
    std::map<std::pair<std::string, std::string>, Watch> m_watches; ///< By song and file.
    bool m_isPaused = false;
    Lookout m_lookout;
};

} // namespace dabble
