#include "editor/document/storage/file_io.h"
#include "editor/formats/export/games/web_export.h"
#include "editor/panels/export/player_bar.h"
#include "editor/panels/export/player_build_dialog.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

#include <QDesktopServices>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace dabble::test {

class PlayerBarTest : public QObject {
    Q_OBJECT

    /// Another process goes by no clock of ours. In milliseconds; only a hang reaches it.
    static constexpr int processDeadline = 120000;

    QTemporaryDir m_folder;
    QUrl m_opened;

    QString scriptOf(const std::string& lines) {
        QString path = m_folder.filePath("dev");
        writeWholeFile(path, "#!/bin/sh\n" + lines);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

    static QString logOf(const QDialog& dialog) {
        return dialog.findChild<QPlainTextEdit*>("build log")->toPlainText();
    }

public slots:
    void browse(const QUrl& url) { m_opened = url; }

private slots:
    void saysHowToGetAMissingPlayer() {
        VERIFY_CONTAINS(errorOf([&] { webFiles({}, "", m_folder.path()); }), "./dev players web");
    }

    void playsTheProjectInABrowser() {
        if (!missingPlayersOf(ExportFormat::Web).isEmpty())
            QSKIP("the web player is not built");
        qputenv("XDG_CACHE_HOME", m_folder.path().toLocal8Bit());
        QDesktopServices::setUrlHandler("file", this, "browse");
        Document document;
        document.edit("", [](Draft& draft) {
            draft.project = projectWith("");
            draft.project.settings.name = "Unsaved <name>";
        });
        PlayerBar bar(document);
        bar.showPreset({.format = ExportFormat::Web});
        QVERIFY(bar.isVisible());
        QVERIFY(!bar.findChild<QPushButton*>("build player")->isVisible());
        bar.findChild<QPushButton*>("play in browser")->click();
        QDesktopServices::unsetUrlHandler("file");
        VERIFY_CONTAINS(readWholeFile(m_opened.toLocalFile()),
                        "<title>Unsaved &lt;name&gt;</title>");
        bar.showPreset({.format = ExportFormat::Atlas});
        QVERIFY(!bar.isVisible());
    }

    void aBuildShowsItsLogAndEnds() {
        SKIP_ON_WINDOWS("Players are built by a shell script");
        PlayerBuildDialog dialog(scriptOf("echo building $*; echo warning >&2"), {"web"}, nullptr);
        QCOMPARE(dialog.exec(), QDialog::Accepted);
        QCOMPARE(logOf(dialog), "building players web\nwarning");
    }

    void aFailedBuildStaysOpen() {
        SKIP_ON_WINDOWS("Players are built by a shell script");
        PlayerBuildDialog dialog(scriptOf("echo a password is required; exit 1"), {"web"}, nullptr);
        dialog.show();
        QTRY_VERIFY_WITH_TIMEOUT(
            dialog.findChild<QLabel*>("build status")->text().contains("in a terminal"),
            processDeadline);
        QVERIFY(dialog.isVisible());
        QCOMPARE(logOf(dialog), "a password is required");
    }

    void cancellingStopsWhatTheBuildStarted() {
        SKIP_ON_WINDOWS("Players are built by a shell script");
        PlayerBuildDialog dialog(
            scriptOf(
                R"((trap 'touch "$0.stopped"; exit' TERM; echo begun; sleep 600 & wait) & wait)"),
            {"web"}, nullptr);
        QTRY_COMPARE_WITH_TIMEOUT(logOf(dialog), "begun", processDeadline);
        dialog.reject();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_folder.filePath("dev.stopped")), processDeadline);
    }
};

DABBLE_SUITE(PlayerBarTest);

} // namespace dabble::test

#include "player_bar_test.moc"
