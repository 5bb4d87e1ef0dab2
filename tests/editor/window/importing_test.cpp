#include "editor/document/storage/file_io.h"
#include "editor/formats/image/png.h"
#include "editor/widgets/progress_dialog.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>
#include <QThread>

namespace dabble::test {

class ImportingTest : public QObject {
    Q_OBJECT

    static QImage square(QRgb color) {
        return imageOfPixels(48, std::vector(std::size_t{48} * 48, color));
    }

    static void drop(EditorDriver& editor, const QStringList& paths) {
        auto* data = new QMimeData;
        data->setUrls(QUrl::fromStringList(paths));
        editor.drop(data, {});
        VERIFY_EVENTUALLY(editor.allDialogsCame());
    }

    /// Clicks each of these buttons of the next dialog, once it is enabled.
    static void expectClicks(EditorDriver& editor, const QStringList& names) {
        editor.expectDialog([names](QDialog& dialog) {
            for (const QString& name : names) {
                auto* button = dialog.findChild<QAbstractButton*>(name);
                VERIFY_EVENTUALLY(button->isVisible() && button->isEnabled());
                button->click();
            }
        });
    }

    QString urlOf(const QString& name) const {
        return QUrl::fromLocalFile(m_folder.filePath(name)).toString();
    }

    QTemporaryDir m_folder;

private slots:
    void aSaveShowsInTheRunningGame() {
        EditorDriver editor;
        editor.newProject();
        writePng(m_folder.filePath("box.png"), square(pureRed));
        expectClicks(editor, {"import"});
        drop(editor, {urlOf("box.png")});
        COMPARE_EVENTUALLY(editor.pixelAt({}), pureRed);
        writePng(m_folder.filePath("box.png"), square(pureBlue));
        COMPARE_EVENTUALLY(editor.pixelAt({}), pureBlue);
        editor.trigger("undo");
        QCOMPARE(editor.pixelAt({}), pureRed);
    }

    void reimportingTakesOtherOptions() {
        EditorDriver editor;
        QImage image = square(pureRed);
        image.setPixel(5, 5, 0xffee0000);
        writePng(m_folder.filePath("box 16x16.png"), image);
        expectClicks(editor, {"import"});
        drop(editor, {urlOf("box 16x16.png")});
        const Project& project = editor.document().project();
        QCOMPARE(project.palettes.at("box 16x16")->colors.size(), 2U);

        expectClicks(editor, {"suggested grid", "merge strays", "import"});
        editor.trigger("reimport");
        QCOMPARE(project.sprites.at("box 16x16")->frames.size(), 9U);
        QCOMPARE(framePixels(project, "box 16x16", 0), std::vector(256, pureRed));
    }

    void numberedFilesDroppedTogetherAreOneSprite() {
        EditorDriver editor;
        writePng(m_folder.filePath("hop1.png"), square(pureRed));
        writePng(m_folder.filePath("hop2.png"), square(pureBlue));
        expectClicks(editor, {"import"});
        drop(editor, {urlOf("hop2.png"), urlOf("hop1.png")});
        QCOMPARE(editor.document().project().sprites.at("hop")->frames.size(), 2U);
        QCOMPARE(editor.document().undoHistory().count(), 1);
    }

    void importAllAsksOnlyAboutWhatNeedsALook() {
        EditorDriver editor;
        editor.newProject();
        QStringList urls;
        for (const char* name : {"red.png", "plain.png", "sheet 16x16.png", "last.png"}) {
            writePng(m_folder.filePath(name), square(pureRed));
            urls += urlOf(name);
        }
        expectClicks(editor, {"import all"});
        expectClicks(editor, {"suggested grid", "import"});
        drop(editor, urls);
        const Project& project = editor.document().project();
        COMPARE_EVENTUALLY(project.sprites.size(), 4U);
        QCOMPARE(project.sprites.at("sheet 16x16")->frames.size(), 9U);
        QCOMPARE(framePixels(project, "last", 0), std::vector(std::size_t{48} * 48, pureRed));
    }

    void aPaletteGoesInAndOut() {
        EditorDriver editor;
        writeWholeFile(m_folder.filePath("duo.gpl"), "GIMP Palette\n1 2 3\n255 0 16 pink\n");
        editor.expectFileDialog(m_folder.filePath("duo.gpl"));
        editor.trigger("import");
        editor.expectFileDialog(m_folder.filePath("out.hex"));
        editor.trigger("export_palette");
        QCOMPARE(readWholeFile(m_folder.filePath("out.hex")), "010203\nff0010\n");
        editor.trigger("undo");
        QVERIFY(!editor.document().project().palettes.contains("duo"));
    }

    void longWorkShowsABarAndStopsWhenCancelled() {
        EditorDriver editor("cove", EditorDriver::Time::Real);
        editor.expectDialog(
            [&](QDialog& dialog) { editor.click(dialog.findChild<QPushButton*>()); });
        const auto result =
            runWithProgress(&editor.window, "Endless", [](const JobProgress& progress) {
                for (;; QThread::msleep(1))
                    progress.report(1, 2);
                return 0;
            });
        QVERIFY(!result);
        LatestJobRunner::finishAll(); // Returns only if the work has stopped.
    }
};

DABBLE_SUITE(ImportingTest);

} // namespace dabble::test

#include "importing_test.moc"
