#include "core/model/io/file_names.h"
#include "editor/document/document.h"
#include "editor/document/storage/editor_locks.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/real_paths.h"
#include "tests/app/scratch.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QThread>
#include <thread>

namespace dabble::test {

/// What differs between the file systems of Windows and Linux.
class FileSystemsTest : public QObject {
    Q_OBJECT

private slots:
    // The names are those of Microsoft's "Naming Files, Paths, and Namespaces".
    void theNamesThatWindowsRefusesAreKnown() {
        for (const char* name :
             {"CON", "prn", "Aux.json", "NUL.tar.gz", "COM1", "lpt9.txt", "COM¹", "a<b", "a>b",
              "a:b", "a\"b", "a\\b", "a|b", "a?", "a*", "a\tb", "end.", "end "}) {
            QVERIFY2(!isPortableFileName(name), name);
            QVERIFY2(isPortableFileName(fileNameFor(name)), name);
        }
        for (const char* name : {"console", "COM10", "null.json", ".git", "a b", "水の洞窟"})
            QVERIFY2(isPortableFileName(name), name);
    }

    void aLongPathInOtherScriptsGivesTheSameBytes() {
        const Scratch scratch;
        const QString deep = QString("Пещера-洞窟-مغارة-🐟-0123456789/").repeated(12) + "game";
        QVERIFY(deep.size() > 260);
        for (const QString& game : {QString("game"), deep}) {
            scratch.call("new @/" + game);
            scratch.draw(game + "/art/魚.png", pureRed);
            for (const char* command : {"import @/%1 @/%1/art/魚.png", "reload @/%1",
                                        "export @/%1 --format atlas -o @/%1/out",
                                        "export @/%1 --format atlas -o @/%1/out"}) {
                const std::string said = scratch.call(QString(command).arg(game));
                QVERIFY2(said.starts_with("0 "), said.c_str());
            }
        }
        QCOMPARE(scratch.read(deep + "/sprites/魚.json"), scratch.read("game/sprites/魚.json"));
        VERIFY_CONTAINS(scratch.read(deep + "/sprites/魚.json"), "\"art/魚.png\"");
        QVERIFY(scratch.read("game/sprites/魚.json").find('\r') == std::string::npos);
    }

    void aNameWithAFirstDotIsHiddenOnEverySystem() {
        const Scratch scratch;
        scratch.write("game/levels/._main.json", "What macOS leaves on a memory stick");
        QCOMPARE(scratch.call("check @/game"), "0 ");
    }

#ifdef Q_OS_WIN
private:
    static void setTempo(const Scratch& scratch, double tempo) {
        scratch.edit([=](Draft& draft) {
            draft.level().tempo = tempo;
            draft.project.settings.name = std::to_string(tempo);
        });
    }

private slots:
    void everySpellingOfAPathNamesOneFile() {
        const Scratch scratch;
        const QString game = scratch.path("game");
        const OpenProjectLock lock(game);
        QDir::setCurrent(scratch.path(""));
        for (const QString& other : {game.toUpper(), game.toLower(), QDir::toNativeSeparators(game),
                                     game + "\\levels\\..\\", QString("game")}) {
            QCOMPARE(realPath(other), realPath(game));
            QVERIFY(OpenProjectLock(other).isOpenElsewhere());
            QCOMPARE(loadProject(projectFolderOf(other + "\\Project.DABBLE")), scratch.load());
        }
        QDir::setCurrent(QCoreApplication::applicationDirPath());
    }

    void aSourceIsStoredWithSlashesAndAsTheDiskSpellsIt() {
        const Scratch scratch;
        scratch.draw("game/Art/hero.png", pureRed);
        QVERIFY(scratch.call(R"(import @\GAME @\game\art\hero.png)").starts_with("0 "));
        VERIFY_CONTAINS(scratch.read("game/sprites/hero.json"), "\"Art/hero.png\"");
    }

    void aSourceOnAnotherDriveKeepsItsWholePath() {
        const Scratch scratch;
        const QString other = DABBLE_SOURCE_DIR "/docs/tutorial/pearl.png";
        if (other.left(1) == scratch.path("").left(1))
            QSKIP("The checkout and the temporary folder are on one drive");
        QVERIFY(scratch.call("import @/game " + other).starts_with("0 "));
        QCOMPARE(scratch.load().sprites.at("pearl")->source->file, other.toStdString());
        QCOMPARE(scratch.call("reload @/game"), "0 ");
    }

    void aReservedNameIsRefused() {
        const Scratch scratch;
        for (const char* name :
             {"nul", "con.zip", "aux/game.zip", "game.zip:stream", "what?.zip"}) {
            const std::string said =
                scratch.call(QString("export @/game --format bundle -o @/") + name);
            QVERIFY2(said.starts_with("1 "), said.c_str());
            VERIFY_CONTAINS(said, "Windows does not allow the name");
        }
        VERIFY_CONTAINS(scratch.call("new @/com1"), "Windows does not allow the name \"com1\"");
        QCOMPARE(QDir(scratch.path("")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList("game"));
    }

    void aFileThatIsOpenOrReadOnlyStopsTheWholeSave() {
        const Scratch scratch;
        const auto before = filesIn(scratch.path("game"));
        QFile held(scratch.path("game/project.dabble"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(errorOf([&] { setTempo(scratch, 90); }),
                        "nothing was saved: another program has project.dabble open");
        held.close();
        QVERIFY(held.setPermissions(QFile::ReadUser));
        VERIFY_CONTAINS(errorOf([&] { setTempo(scratch, 90); }),
                        "nothing was saved: project.dabble is read-only");
        QVERIFY(filesIn(scratch.path("game")) == before);
        QVERIFY(held.setPermissions(QFile::ReadUser | QFile::WriteUser));
        setTempo(scratch, 90);
        QCOMPARE(scratch.load().levels.at("main")->tempo, 90.0);
    }

    void aProgramThatGlancesAtAFileIsWaitedFor() {
        const Scratch scratch;
        QFile held(scratch.path("game/levels/main.json"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const std::jthread scanner([&] {
            QThread::msleep(200);
            held.close();
        });
        setTempo(scratch, 90);
        QCOMPARE(scratch.load().levels.at("main")->tempo, 90.0);
    }

    void anExportThatIsInUseIsLeftWhole() {
        const Scratch scratch;
        scratch.draw("game/hero.png", pureRed);
        scratch.call("import @/game @/game/hero.png");
        const QString command = "export @/game --format atlas -o @/out";
        QVERIFY(scratch.call(command).starts_with("0 "));
        const auto before = filesIn(scratch.path("out"));
        scratch.draw("game/hero.png", pureBlue, 2, 2);
        scratch.call("reload @/game");
        QFile held(
            QDir(scratch.path("out")).entryInfoList(QDir::Files, QDir::Name).back().filePath());
        QVERIFY(held.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(scratch.call(command), "nothing was exported: another program has");
        QVERIFY(filesIn(scratch.path("out")) == before);
    }

    void aFileThatWindowsHidesIsStillRead() {
        const Scratch scratch;
        QCOMPARE(QProcess::execute("attrib", {"+h", QDir::toNativeSeparators(
                                                        scratch.path("game/levels/main.json"))}),
                 0);
        QVERIFY(QFileInfo(scratch.path("game/levels/main.json")).isHidden());
        QVERIFY(scratch.load().levels.contains("main"));
    }
#endif
};

DABBLE_SUITE(FileSystemsTest);

} // namespace dabble::test

#include "file_systems_test.moc"
