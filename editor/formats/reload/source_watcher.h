#pragma once

#include "editor/document/document.h"
#include "editor/formats/progress.h"
#include "editor/formats/reload/lookout.h"

#include <QThreadPool>

namespace dabble {

/// Reloads sprites whose sources change, as one undo step. It compares their sizes and times
/// on a thread of its own, which also holds when a file or its folder is replaced.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(Document& document);
    ~SourceWatcher() override;

    /// While paused, as during a gesture, what has been read waits.
    void setPaused(bool paused) {
        m_isPaused = paused;
        m_lookout.stir();
    }

signals:
    void reported(const QString& news);
    /// It has looked at every source, and the document has what came of that.
    void checked();

private:
    struct Watch {
        QStringList files;
        QList<qint64> stamp; ///< Of the files when they were last read. Empty before that.
    };
    using Watches = std::map<std::pair<std::string, std::string>, Watch>; ///< By sprite and file.
    struct Round;

    void poll();
    void finish();

    Document& m_document;
    Watches m_watches;
    std::shared_ptr<Round> m_round; ///< The thread's own until it is done.
    bool m_isPaused = false;
    Lookout m_lookout;
    QThreadPool m_thread;
};

} // namespace dabble
