#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace dabble::test {

/// A private PulseAudio server in a temporary folder. Once it is constructed, this program and its
/// children use no other server.
class SoundServer {
public:
    SoundServer();
    ~SoundServer() { stop(); }
    Q_DISABLE_COPY_MOVE(SoundServer)

    static bool isInstalled();
    /// Starts the server with one null sink, `first`, of stereo floats at 44.1 kHz. Returns whether
    /// the server came up.
    bool start();
    void stop();
    /// A frozen server takes connections and answers none.
    void setFrozen(bool isFrozen);
    /// Runs `pactl`, and gives what it printed.
    static QString control(const QStringList& arguments);

    /// Starts to record a sink, and returns whether it is running.
    bool record(const QString& sink = "first");
    /// Everything recorded so far, as stereo floats at 44.1 kHz.
    std::vector<float> recorded() const;
    qint64 recordedFrames() const;

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_recorder;
};

} // namespace dabble::test
