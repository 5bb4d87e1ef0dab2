#include "editor/panels/export/player_build_dialog.h"

#include <QBoxLayout>
#include <QFontDatabase>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace dabble {

PlayerBuildDialog::PlayerBuildDialog(const QString& script, const QStringList& systems,
                                     QWidget* parent)
    : QDialog(parent), m_arguments(QStringList("players") + systems), m_status(new QLabel),
      m_progress(new QProgressBar), m_log(new QPlainTextEdit),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Build the Player"));
    m_status->setObjectName("build status");
    m_status->setWordWrap(true);
    m_status->setText(tr("Installing a compiler and building the player. This is needed once, "
                         "and takes a few minutes."));
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setMaximum(0);
    m_log->setObjectName("build log");
    m_log->setAccessibleName(tr("Messages"));
    m_log->setReadOnly(true);
    m_log->setTabChangesFocus(true);
    m_log->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_status, m_progress, m_log, m_buttons})
        layout->addWidget(part);
    resize(fontMetrics().averageCharWidth() * 100, fontMetrics().lineSpacing() * 24);

    connect(m_buttons, &QDialogButtonBox::rejected, this, &PlayerBuildDialog::reject);
    connect(&m_process, &QProcess::readyRead, this, [this] {
        while (m_process.canReadLine())
            m_log->appendPlainText(QString::fromLocal8Bit(m_process.readLine()).trimmed());
    });
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        code == 0 && status == QProcess::NormalExit ? accept() : showFailure();
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this] {
        m_log->appendPlainText(m_process.errorString());
        showFailure();
    });
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    // A new session lets the whole process group be stopped, and keeps sudo from waiting for a
    // password in a terminal that no one is watching.
    m_process.setChildProcessModifier([] { setsid(); });
#endif
    m_process.start(script, m_arguments);
}

PlayerBuildDialog::~PlayerBuildDialog() {
    stop();
}

void PlayerBuildDialog::reject() {
    stop();
    QDialog::reject();
}

void PlayerBuildDialog::stop() {
    m_process.disconnect(this);
    if (!m_process.waitForStarted())
        return;
#ifdef Q_OS_UNIX
    kill(-static_cast<pid_t>(m_process.processId()), SIGTERM);
#else
    m_process.kill();
#endif
    m_process.waitForFinished(3000);
}

void PlayerBuildDialog::showFailure() {
    m_status->setText(tr("The player could not be built. If installing needs your password, "
                         "run ./dev %1 in a terminal instead.")
                          .arg(m_arguments.join(' ')));
    m_progress->hide();
    m_buttons->setStandardButtons(QDialogButtonBox::Close);
}

} // namespace dabble
