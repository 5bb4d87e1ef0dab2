#include "editor/document/asset_edits.h"
#include "editor/document/file_io.h"
#include "editor/document/outside_change.h"
#include "editor/document/project_folder.h"
#include "editor/document/templates.h"
#include "editor/document/text.h"
#include "editor/jobs/file_watcher.h"
#include "tests/support/fixtures.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace dabble::test {

class OutsideChangeTest : public QObject {
    Q_OBJECT

    /// A saved project of two levels and a prefab, open in a document.
    struct Bench {
        QTemporaryDir root;
        QString folder = root.filePath("game");
        Document document;

        explicit Bench(const Files& changes = {}) {
            const Files files = {
                {"project.dabble", R"({"name": "game", "start_level": "a"})"},
                {"prefabs/crate.json", R"({"parts": [{"id": "root", "mass": {"kg": 2}}]})"},
                {"levels/a.json", R"({"entities": [{"id": "box", "prefab": "crate"}]})"},
                {"levels/b.json", R"({"gravity": [0, -1]})"}};
            for (const auto& [name, bytes] : overlaid(files, changes))
                write(name, bytes);
            document.open(folder);
        }

        void write(const std::string& name, const std::string& bytes) const {
            writeWholeFile(folder + "/" + qt(name), bytes);
        }
        std::string read(const QString& name) const { return readWholeFile(folder + "/" + name); }
        void reload(Resolution resolution = Resolution::Merge) {
            OutsideChange(document).apply(document, resolution);
        }
        void setGravity(const std::string& level, Vec2 gravity) {
            document.edit("",
                          [&](Draft& d) { d.project.levels.at(level).edit().gravity = gravity; });
        }
        const Level& level(const std::string& name) const {
            return *document.project().levels.at(name);
        }
        void save() { document.saveTo(folder); }
    };

    const std::string m_conflicted =
        "{\r\n<<<<<<< HEAD\r\n\"gravity\": [0, 1],\r\n=======\r\n>>>>>>> b\r\n<<<<<<< HEAD\r\n}";

private slots:
    void changedAddedAndRemovedFilesReloadAsOneStep() {
        Bench bench;
        const Project before = bench.document.project();
        bench.write("prefabs/crate.json", R"({"parts": [{"id": "root", "mass": {"kg": 7}}]})");
        bench.write("sounds/ping.json", "{}");
        QVERIFY(QFile::remove(bench.folder + "/levels/b.json"));
        bench.reload();
        QCOMPARE(bench.level("a").find("box")->mass->kg, 7);
        QVERIFY(bench.document.project() == loadProject(bench.folder));
        QVERIFY(!bench.document.isModified());
        QCOMPARE(bench.document.undoStack().count(), 1);
        bench.document.undo();
        QVERIFY(bench.document.project() == before);
        QVERIFY(bench.document.isModified());
    }

    void aNewLayoutOrOurOwnSaveIsNoChange() {
        Bench bench;
        bench.setGravity("b", {5, 5});
        bench.write("levels/b.json", "\xef\xbb\xbf{\r\n\"gravity\": [0, -1.0]}\r\n");
        QVERIFY(OutsideChange(bench.document).conflicts().empty());
        bench.reload();
        QCOMPARE(bench.document.undoStack().count(), 1);
        bench.save();
        QVERIFY(OutsideChange(bench.document).isEmpty());
    }

    void editsToOtherFilesStay() {
        Bench bench;
        bench.setGravity("a", {5, 5});
        bench.write("prefabs/crate.json", R"({"parts": [{"id": "root", "mass": {"kg": 7}}]})");
        QVERIFY(OutsideChange(bench.document).conflicts().empty());
        bench.reload();
        QCOMPARE(bench.level("a").gravity, Vec2(5, 5));
        QCOMPARE(bench.level("a").find("box")->mass->kg, 7);
        QVERIFY(bench.document.isModified());
    }

    void aFileEditedOnBothSidesIsTheUsersChoice() {
        for (const Resolution choice :
             {Resolution::KeepMine, Resolution::TakeTheirs, Resolution::Merge}) {
            Bench bench;
            bench.setGravity("b", {5, 5});
            const std::string theirs = R"({"gravity": [0, -1], "entities": [{"id": "eel"}]})";
            bench.write("levels/b.json", theirs);
            VERIFY_CONTAINS(errorOf([&] { bench.save(); }), "b.json: another program has changed");
            QCOMPARE(bench.read("levels/b.json"), theirs);
            QCOMPARE(OutsideChange(bench.document).conflicts(),
                     std::vector<std::string>{"levels/b.json"});
            bench.reload(choice);
            QCOMPARE(bench.level("b").gravity.x, choice == Resolution::TakeTheirs ? 0 : 5);
            QCOMPARE(bench.level("b").find("eel") != nullptr, choice != Resolution::KeepMine);
            QCOMPARE(bench.document.isModified(), choice != Resolution::TakeTheirs);
            bench.save();
            QVERIFY(bench.document.project() == loadProject(bench.folder));
        }
    }

    void mergingKeepsWhatOneSideRemovedAndTheOtherEdited() {
        Bench bench;
        bench.document.edit("", [](Draft& draft) { removeAsset(draft, {Refers::Level, "b"}); });
        bench.write("levels/b.json", R"({"gravity": [3, 3]})");
        VERIFY_CONTAINS(errorOf([&] { bench.save(); }), "another program has changed");
        QCOMPARE(OutsideChange(bench.document).mergeProblems().size(), 1U);
        bench.reload();
        QCOMPARE(bench.level("b").gravity, Vec2(3, 3));
    }

    void aFolderThatVanishesLeavesTheProjectUnsaved() {
        Bench bench;
        const Project before = bench.document.project();
        QVERIFY(QDir(bench.folder).removeRecursively());
        bench.reload();
        QVERIFY(bench.document.isModified());
        bench.save();
        QVERIFY(loadProject(bench.folder) == withId(before));
    }

    void conflictMarkersAreReportedByLine() {
        const Bench bench({{"levels/b.json", m_conflicted}});
        const std::string said = "levels/b.json: line 2: git's conflict markers are still here, "
                                 "and at line 6";
        QCOMPARE(checkWithFiles(bench.document.project(), *bench.document.onDisk()).at(0).text(),
                 said);
        QCOMPARE(errorOf([&] { bench.document.requireWhole(); }), said);
        VERIFY_CONTAINS(errorOf([&] { loadProject(bench.folder); }), said);
    }

    void aBrokenFileSurvivesEverySave() {
        Bench bench({{"levels/b.json", m_conflicted}});
        bench.document.edit("", [](Draft& draft) { addAsset(draft, Refers::Level, "b"); });
        VERIFY_CONTAINS(errorOf([&] { bench.save(); }), "levels/b.json: the file is broken");
        bench.document.edit("", [](Draft& d) { renameAsset(d, {Refers::Level, "b"}, "B"); });
        VERIFY_CONTAINS(errorOf([&] { bench.document.saveTo(bench.root.filePath("copy")); }),
                        "the file is broken");
        moveBlockedAssets(bench.document);
        bench.save();
        bench.document.saveTo(bench.root.filePath("copy"));
        for (const char* folder : {"game", "copy"}) {
            const Files files = filesIn(bench.root.filePath(folder));
            QCOMPARE(files.at("levels/b.json"), m_conflicted);
            QVERIFY(files.contains("levels/B_2.json"));
        }
        QVERIFY(OutsideChange(bench.document).isEmpty());
    }

    void aFileThatBreaksGoesOnAsItWasLastRead() {
        Bench bench;
        bench.setGravity("b", {5, 5});
        bench.write("levels/b.json", "{\"grav");
        bench.write("levels/a.json", "");
        bench.reload();
        QCOMPARE(bench.document.onDisk()->broken.size(), 2U);
        QVERIFY(bench.level("a").find("box"));
        moveBlockedAssets(bench.document);
        bench.document.edit("", [](Draft& draft) { removeAsset(draft, {Refers::Level, "a"}); });
        bench.save();
        QCOMPARE(bench.read("levels/a.json"), "");
        QCOMPARE(bench.read("levels/b.json"), "{\"grav");
        VERIFY_CONTAINS(bench.read("levels/b_2.json"), "[5, 5]");
    }

    void aMendedFileLoadsAndCannotBeUndoneAway() {
        Bench bench({{"levels/a.json", "["}, {"levels/b.json", "["}});
        bench.document.edit("", [](Draft& draft) { draft.project.settings.name = "renamed"; });
        bench.save();
        QCOMPARE(filesIn(bench.folder + "/levels").size(), 2U);
        bench.write("levels/a.json", R"({"gravity": [3, 3]})");
        bench.reload();
        QCOMPARE(bench.document.project().names(Refers::Level), std::vector<std::string>{"a"});
        QCOMPARE(bench.document.level().gravity, Vec2(3, 3));
        QVERIFY(!bench.document.isModified() && !bench.document.canUndo());
    }

    void instancesOfABrokenPrefabKeepTheirOverrides() {
        const std::string prefab = R"({"parts": [{"id": "root", "mass": {"kg": 2}, "light": {},
            "transform": {"rotation": 1}, "collider": {"friction": 0.9}, "tags": {},
            "path": {"points": [[0, 0], [1, 0]]},
            "emitters": [{"spawn_rate": 1}, {"spawn_rate": 2}, {"spawn_rate": 3}]}]})";
        const std::string level = R"({"entities": [
            {"id": "a", "prefab": "crate", "mass": null, "light": null, "tags": null},
            {"id": "b", "prefab": "crate", "transform": {"position": [4, 4], "rotation": 0}},
            {"id": "c", "prefab": "crate", "emitters": {"1": {"spawn_rate": 9}}},
            {"id": "d", "prefab": "crate", "emitters": [], "collider": {"shape": "circle"}},
            {"id": "e", "prefab": "crate", "emitters": [{"spawn_rate": 5}], "camera": {}}]})";
        const Bench whole({{"prefabs/crate.json", prefab}, {"levels/a.json", level}});
        Bench bench({{"prefabs/crate.json", "{"}, {"levels/a.json", level}});
        bench.setGravity("a", {5, 5});
        bench.save();
        bench.write("prefabs/crate.json", prefab);
        bench.reload();
        for (const Shared<Entity>& entity : whole.level("a").entities) {
            Entity found = *bench.level("a").find(entity->id);
            found.heldOverrides = entity->heldOverrides;
            QVERIFY2(found == *entity, bench.read("levels/a.json").c_str());
        }
    }

    void theWatcherFollowsFilesThatAreReplacedOrNew() {
        const Bench bench;
        const ManualClock clock;
        FileWatcher watcher;
        const auto notices = [&] {
            const QSignalSpy changes(&watcher, &FileWatcher::changed);
            passTime(200);
            watcher.watch(pathsOfProject(bench.folder));
            return !changes.isEmpty();
        };
        QVERIFY(!notices());
        for (const char* name : {"levels/a.json", "sounds/new.json"}) {
            bench.write(name, "{}"); // By renaming.
            QVERIFY(notices());
            QFile file(bench.folder + "/" + name);
            QVERIFY(file.open(QIODevice::Append) && file.write(" ") == 1 && file.flush());
            QVERIFY(notices());
        }
    }
};

DABBLE_SUITE(OutsideChangeTest);

} // namespace dabble::test

#include "outside_change_test.moc"
