#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>

namespace dabble {

/// Runs a checkout's `dev players` and shows its output. The dialog is accepted when the build
/// succeeds.
class PlayerBuildDialog : public QDialog {
    Q_OBJECT

public:
    /// `script` is the path of the checkout's `dev` script.
    PlayerBuildDialog(const QString& script, const QStringList& systems, QWidget* parent);
    ~PlayerBuildDialog() override;
    Q_DISABLE_COPY_MOVE(PlayerBuildDialog)

    void reject() override;

private:
    void stop();
    void showFailure();

    QStringList m_arguments;
    QProcess m_process;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPlainTextEdit* m_log;
    QDialogButtonBox* m_buttons;
};

} // namespace dabble
