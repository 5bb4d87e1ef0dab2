#include "tests/support/sound_server.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QThread>
#include <cstring>

namespace dabble::test {
namespace {

template <class Check> bool comesTrue(Check check) {
    for (int tries = 0; tries < 500 && !check(); ++tries)
        QThread::msleep(20);
    return check();
}

void endProcess(QProcess& process) {
    process.kill();
    process.waitForFinished();
}

} // namespace

SoundServer::SoundServer() {
    qputenv("PULSE_SERVER", QFile::encodeName("unix:" + m_folder.filePath("socket")));
    for (const char* name : {"PULSE_RUNTIME_PATH", "PULSE_STATE_PATH", "PULSE_CONFIG_PATH"})
        qputenv(name, QFile::encodeName(m_folder.path()));
    qputenv("PULSE_COOKIE", QFile::encodeName(m_folder.filePath("cookie")));
}

bool SoundServer::isInstalled() {
    return !QStandardPaths::findExecutable("pulseaudio").isEmpty() &&
           !QStandardPaths::findExecutable("parec").isEmpty();
}

bool SoundServer::start() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", m_folder.path());
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    m_server.setProcessEnvironment(environment);
    m_server.start("pulseaudio",
                   {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                    "--realtime=no", "--high-priority=no", "--disable-shm", "-L",
                    "module-null-sink sink_name=first format=float32le rate=44100 norewinds=1",
                    "-L",
                    "module-native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0 socket=" +
                        m_folder.filePath("socket")});
    return comesTrue([] { return control({"list", "short", "sinks"}).contains("first"); });
}

void SoundServer::stop() {
    endProcess(m_recorder);
    endProcess(m_server);
}

void SoundServer::setFrozen(bool isFrozen) {
    QProcess::execute(
        "sh",
        {"-c", QString("kill -%1 %2").arg(isFrozen ? "STOP" : "CONT").arg(m_server.processId())});
}

QString SoundServer::control(const QStringList& arguments) {
    QProcess process;
    process.start("pactl", arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

bool SoundServer::record(const QString& sink) {
    endProcess(m_recorder);
    QFile::remove(m_folder.filePath("recorded"));
    m_recorder.setStandardOutputFile(m_folder.filePath("recorded"));
    m_recorder.start("parec", {"--device=" + sink + ".monitor", "--format=float32ne",
                               "--rate=44100", "--channels=2", "--latency-msec=20", "--raw"});
    return comesTrue([this] { return recordedFrames() > 0; });
}

qint64 SoundServer::recordedFrames() const {
    return QFileInfo(m_folder.filePath("recorded")).size() / 8;
}

std::vector<float> SoundServer::recorded() const {
    QFile file(m_folder.filePath("recorded"));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    std::vector<float> samples(static_cast<std::size_t>(bytes.size()) / 8 * 2);
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    return samples;
}

} // namespace dabble::test
