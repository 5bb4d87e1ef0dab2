#include "editor/document/content/templates.h"
#include "editor/document/document.h"
#include "editor/document/storage/project_folder.h"
#include "editor/preview/saved_progress.h"
#include "tests/app/scratch.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class SavedProgressTest : public QObject {
    Q_OBJECT

    static Project withCounters(Project project) {
        project.settings.variables = {{.name = "coins", .saved = true},
                                      {.name = "keys", .saved = true}};
        return project;
    }

    static void play(const Project& project, const Variables& gained) {
        SavedProgress progress(project);
        Game game(project, {}, progress.values());
        game.takeProgress(gained);
        progress.keep(game);
    }

    static double coinsOf(const Project& project) {
        return valueOf(SavedProgress(project).values(), "coins");
    }

private slots:
    void eachNewProjectAndCopyOfASampleHasItsOwn() {
        const Scratch scratch;
        scratch.call("new @/a --template pond");
        scratch.call("new @/b --template pond");
        const Project a = withCounters(loadProject(scratch.path("a")));
        play(a, {{"coins", 3}});
        QCOMPARE(coinsOf(a), 3.0);
        QCOMPARE(coinsOf(withCounters(loadProject(scratch.path("b")))), 0.0);
        QVERIFY(!scratch.load().settings.id.empty());
    }

    void aRenameAndSaveAsKeepIt() {
        const Scratch scratch;
        play(withCounters(scratch.load()), {{"coins", 4}});
        Document document;
        document.open(scratch.path("game"));
        document.edit("Rename", [](Draft& draft) { draft.project.settings.name = "Sequel"; });
        document.saveTo(scratch.path("copy"));
        QCOMPARE(coinsOf(withCounters(loadProject(scratch.path("copy")))), 4.0);
    }

    void anOlderProjectGainsAnIdAndItsPlayersKeepTheirProgress() {
        // Progress as stored by the release that had no project ids.
        QSettings(QSettings::IniFormat, QSettings::UserScope, "Dabble", "progress")
            .setValue("_Old%20Game/_coins", 7);
        for (const bool isRenamed : {false, true}) {
            const Scratch scratch;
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

    void aSecondPlayerDoesNotUndoTheFirsts() {
        const Project project = withCounters(withNewId(emptyProject("Game")));
        SavedProgress second(project);
        Game game(project, {}, second.values());
        play(project, {{"coins", 5}});
        game.takeProgress({{"keys", 1}});
        second.keep(game);
        QCOMPARE(coinsOf(project), 5.0);
        second.follow(game);
        QVERIFY((game.progress() == Variables{{"coins", 5}, {"keys", 1}}));
    }
};

DABBLE_SUITE(SavedProgressTest);

} // namespace dabble::test

#include "saved_progress_test.moc"
