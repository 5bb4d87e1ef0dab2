#include "app/player/user_data.h"
#include "editor/document/content/templates.h"
#include "editor/document/document.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "tests/app/player/player_home.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

#include <QDir>
#include <QSettings>
#include <QUrl>

namespace dabble::test {

class UserDataTest : public QObject {
    Q_OBJECT

    static Project withCounters(Project project) {
        project.settings.variables = {{.name = "coins", .saved = true},
                                      {.name = "keys", .saved = true}};
        return project;
    }

    /// One running copy of a game.
    struct Sitting {
        UserData data;
        SavedProgress progress;
        Game game;

        explicit Sitting(const Project& project)
            : data(project.settings), progress(project.settings, data.progress()),
              game(project, {}, progress.values()) {}

        void gain(const Variables& gained) {
            game.takeProgress(gained);
            data.merge(progress, game);
        }
        QString file() const { return QString::fromStdString(data.progressFile()); }
    };

    static void play(const Project& project, const Variables& gained) {
        Sitting(project).gain(gained);
    }

    static double coinsOf(const Project& project) {
        return valueOf(Sitting(project).game.progress(), "coins");
    }

    /// Stores a variable with the calls that 0.1.0 made.
    static void storeAsFirstRelease(const Scratch& scratch, const QString& key, const QString& name,
                                    double value) {
        QSettings(scratch.path("config/Dabble/progress.ini"), QSettings::IniFormat)
            .setValue("_" + QUrl::toPercentEncoding(key) + "/_" + QUrl::toPercentEncoding(name),
                      value);
    }

private slots:
    void initTestCase() { SKIP_ON_WINDOWS("The player would use the real user's data folder"); }

    void eachNewProjectAndCopyOfASampleHasItsOwn() {
        const PlayerHome scratch;
        scratch.call("new @/a --template pond");
        scratch.call("new @/b --template pond");
        const Project a = withCounters(loadProject(scratch.path("a")));
        play(a, {{"coins", 3}});
        QCOMPARE(coinsOf(a), 3.0);
        QCOMPARE(coinsOf(withCounters(loadProject(scratch.path("b")))), 0.0);
        QVERIFY(!scratch.load().settings.id.empty());
    }

    void aRenameAndSaveAsKeepIt() {
        const PlayerHome scratch;
        play(withCounters(scratch.load()), {{"coins", 4}});
        Document document;
        document.open(scratch.path("game"));
        document.edit("Rename", [](Draft& draft) { draft.project.settings.name = "Sequel"; });
        document.saveTo(scratch.path("copy"));
        QCOMPARE(coinsOf(withCounters(loadProject(scratch.path("copy")))), 4.0);
    }

    void anOlderProjectGainsAnIdAndItsPlayersKeepTheirProgress() {
        for (const bool isRenamed : {false, true}) {
            const PlayerHome scratch;
            storeAsFirstRelease(scratch, "Old Game", "coins", 7);
            saveProject(scratch.path("old"), withCounters(emptyProject("Old Game")), nullptr);
            Document document;
            document.open(scratch.path("old"));
            QCOMPARE(coinsOf(document.project()), 7.0);
            if (isRenamed)
                document.edit("Rename",
                              [](Draft& draft) { draft.project.settings.name = "New Game"; });
            document.saveTo(scratch.path("old"));
            QVERIFY(!document.isModified());
            const Project saved = loadProject(scratch.path("old"));
            QVERIFY(!saved.settings.id.empty());
            QCOMPARE(coinsOf(saved), 7.0);
            document.undo();
            QCOMPARE(document.project().settings.id, saved.settings.id);
        }
    }

    void theFirstReleasesProgressAndVolumeAreTakenOverWhole() {
        const PlayerHome scratch;
        const QString odd = "a/b\\ 100%25 = [魚]; é";
        Project project = withCounters(emptyProject(odd.toStdString()));
        project.settings.variables.push_back({.name = odd.toStdString(), .saved = true});
        storeAsFirstRelease(scratch, odd, odd, -1.25e-7);
        storeAsFirstRelease(scratch, odd, "coins", 1e15);
        storeAsFirstRelease(scratch, odd, "unused", 2);
        storeAsFirstRelease(scratch, "Another", "keys", 9);
        QSettings(scratch.path("config/Dabble/player.ini"), QSettings::IniFormat)
            .setValue("volume", 30);
        Sitting sitting(project);
        QCOMPARE(sitting.data.volume(), 30);
        sitting.gain({{"keys", 1}});
        QVERIFY((
            readVariables(readWholeFile(sitting.file())) ==
            Variables{{odd.toStdString(), -1.25e-7}, {"coins", 1e15}, {"keys", 1}, {"unused", 2}}));
    }

    void aStoredFileIsStillFoundAndRead() {
        const PlayerHome scratch;
        // The name ends in the CRC-32 of the id, from Python's zlib.crc32.
        scratch.write("data/Dabble/games/shipping-2d1c1724.json", R"([["coins",12.5]])");
        Project project = withCounters(emptyProject("Game"));
        project.settings.id = "shipping";
        QCOMPARE(coinsOf(project), 12.5);
    }

    void aSecondPlayerDoesNotUndoTheFirsts() {
        const PlayerHome scratch;
        const Project project = withCounters(withNewId(emptyProject("Game")));
        Sitting second(project);
        play(project, {{"coins", 5}});
        second.gain({{"keys", 1}});
        QCOMPARE(coinsOf(project), 5.0);
        QVERIFY((second.game.progress() == Variables{{"coins", 5}, {"keys", 1}}));
    }

    void aFileIsReadAsPeopleSaveItAndKeptIfItIsDamaged() {
        const PlayerHome scratch;
        const Project project = withCounters(scratch.load());
        const QString file = Sitting(project).file();
        writeWholeFile(file, "\xef\xbb\xbf[\r\n  [\"coins\", 6]\r\n]\r\n");
        QCOMPARE(coinsOf(project), 6.0);
        writeWholeFile(file, "[[\"coins\", 6");
        play(project, {{"coins", 2}});
        QCOMPARE(coinsOf(project), 2.0);
        QCOMPARE(readWholeFile(file + ".damaged"), "[[\"coins\", 6");
    }

    void aSaveThatFailsLosesNothingAndIsTriedAgain() {
        const PlayerHome scratch;
        const Project project = withCounters(scratch.load());
        Sitting sitting(project);
        sitting.gain({{"coins", 1}});
        const QString draft =
            QString("%1.%2.new").arg(sitting.file()).arg(QCoreApplication::applicationPid());
        QVERIFY(QDir().mkdir(draft));
        sitting.gain({{"coins", 2}});
        QVERIFY(sitting.data.takeFailure());
        sitting.gain({});
        QVERIFY(!sitting.data.takeFailure());
        QCOMPARE(coinsOf(project), 1.0);
        QVERIFY(QDir().rmdir(draft));
        sitting.gain({});
        QCOMPARE(coinsOf(project), 2.0);
    }
};

DABBLE_SUITE(UserDataTest);

} // namespace dabble::test

#include "user_data_test.moc"
