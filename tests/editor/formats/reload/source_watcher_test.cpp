#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/image/png.h"
#include "editor/formats/reload/source_watcher.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace dabble::test {

class SourceWatcherTest : public QObject {
    Q_OBJECT

    /// A document with the sprite `s`, of one red pixel, which is being watched.
    struct Desk {
        ManualClock clock;
        QTemporaryDir folder;
        QString file = folder.filePath("私の ゲーム/art work/魚 1.png");
        Document document;
        SourceWatcher watcher{document};
        QSignalSpy news{&watcher, &SourceWatcher::reported};

        explicit Desk(bool numbered = false) {
            draw(pureRed);
            SpriteSource source = sourceAt(file);
            source.numbered = numbered;
            document.edit("Import", [&](Draft& draft) {
                addSprite(draft.project, "s", convertArtwork(readArtwork(file, numbered), source));
            });
            letItLook();
        }

        /// Saves by renaming over the old file.
        void draw(QRgb color) const { writePng(file, imageOfPixels(1, {color})); }
        QRgb shown() const { return framePixels(document.project(), "s", 0).front(); }
        QString lastNews() const { return news.isEmpty() ? QString() : news.last()[0].toString(); }

        static void letItLook() { passTime(1000); }
    };

private slots:
    void eachSaveIsOneUndoStepThatStaysUndone() {
        Desk desk;
        QCOMPARE(desk.document.undoHistory().count(), 1);
        for (const QRgb color : {pureGreen, pureBlue}) {
            desk.draw(color);
            COMPARE_EVENTUALLY(desk.shown(), color);
        }
        QCOMPARE(desk.document.undoHistory().count(), 3);
        desk.document.undo();
        Desk::letItLook();
        QCOMPARE(desk.shown(), pureGreen);
    }

    void aHalfWrittenOrMissingFileLosesNothing() {
        Desk desk;
        QVERIFY(QFile::resize(desk.file, 30));
        VERIFY_EVENTUALLY(desk.lastNews().contains("truncated"));
        QVERIFY(QFileInfo(desk.file).dir().removeRecursively());
        VERIFY_EVENTUALLY(desk.lastNews().contains("is gone"));
        QCOMPARE(desk.shown(), pureRed);
        desk.draw(pureBlue);
        COMPARE_EVENTUALLY(desk.shown(), pureBlue);
    }

    void aReloadWaitsForADrag() {
        Desk desk;
        Gesture drag(desk.document, "Drag");
        drag.update([](Draft& draft) { draft.project.palettes["s"].edit().colors[0] = white; });
        writePng(desk.file, imageOfPixels(2, {pureGreen, pureRed}));
        passTime(500);
        QVERIFY(drag.isActive());
        drag.update(
            [](Draft& draft) { draft.project.palettes["s"].edit().colors[0] = Color(0x123456ff); });
        drag.commit();
        COMPARE_EVENTUALLY(framePixels(desk.document.project(), "s", 0),
                           (std::vector<QRgb>{pureGreen, 0xff123456}));
    }

    void aNewNumberedFrameIsPickedUp() {
        Desk desk(true);
        writePng(QString(desk.file).replace("魚 1", "魚 2"), imageOfPixels(1, {pureBlue}));
        COMPARE_EVENTUALLY(desk.document.project().sprites.at("s")->frames.size(), 2U);
    }

    void sourcesFollowSaveAsAndAMovedFolder() {
        Desk desk;
        const auto savedAs = [&](const char* name) {
            desk.document.saveTo(desk.folder.filePath(name));
            return loadProject(desk.folder.filePath(name)).sprites.at("s")->source->file;
        };
        QCOMPARE(savedAs("copy"), "../私の ゲーム/art work/魚 1.png");
        QCOMPARE(savedAs("私の ゲーム"), "art work/魚 1.png");

        desk.document.reset({});
        desk.draw(pureGreen);
        QVERIFY(QDir(desk.folder.path()).rename("私の ゲーム", "moved"));
        desk.document.open(desk.folder.filePath("moved"));
        COMPARE_EVENTUALLY(desk.shown(), pureGreen);
    }

    void withItsSourcesGoneAProjectOpensAndExports() {
        Desk desk;
        desk.document.saveTo(desk.folder.filePath("game"));
        QVERIFY(QFile::remove(desk.file));
        desk.document.open(desk.folder.filePath("game"));
        Desk::letItLook();
        QVERIFY(!desk.document.isModified() && desk.news.isEmpty());
        writeWholeFile(desk.folder.filePath("game.zip"), writeBundle(desk.document.project()));
        const Project shipped = loadProjectOrBundle(desk.folder.filePath("game.zip"));
        QCOMPARE(framePixels(shipped, "s", 0).front(), pureRed);
        QVERIFY(!shipped.sprites.at("s")->source);
    }
};

DABBLE_SUITE(SourceWatcherTest);

} // namespace dabble::test

#include "source_watcher_test.moc"
