#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace dabble {

/// Says when to look at some files: ten times a second for a while after anything that may have
/// changed them, and otherwise never. A watch reports nothing on some network drives, so coming
/// back to the application counts too.
class Lookout : public QObject {
    Q_OBJECT

public:
    Lookout();

    /// In place of those before. They need not exist.
    void watch(const QStringList& files);
    /// Starts a while of looking.
    void stir();

signals:
    void look();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_timer;
    int m_looksLeft = 0;
};

} // namespace dabble
