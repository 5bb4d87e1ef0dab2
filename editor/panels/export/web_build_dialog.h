#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>

namespace dabble {

/// Runs a checkout's `dev web` and shows its output. The dialog is accepted when the build
/// succeeds.
class WebBuildDialog : public QDialog {
    Q_OBJECT

public:
    /// `script` is the path of the checkout's `dev` script.
    WebBuildDialog(const QString& script, QWidget* parent);
    ~WebBuildDialog() override;
    Q_DISABLE_COPY_MOVE(WebBuildDialog)

    void reject() override;

private:
    void stop();
    void showFailure();

    QProcess m_process;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPlainTextEdit* m_log;
    QDialogButtonBox* m_buttons;
};

} // namespace dabble
