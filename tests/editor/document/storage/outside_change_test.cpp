#include "editor/document/content/templates.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/outside_change.h"
#include "editor/document/storage/project_folder.h"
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
    struct Fixture {
        QTemporaryDir root;
        QString folder = root.filePath("game");
        Document document;

        explicit Fixture(const Files& changes = {}) {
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
        Fixture fixture;
        const Project before = fixture.document.project();
        fixture.write("prefabs/crate.json", R"({"parts": [{"id": "root", "mass": {"kg": 7}}]})");
        fixture.write("sounds/ping.json", "{}");
        QVERIFY(QFile::remove(fixture.folder + "/levels/b.json"));
        fixture.reload();
        QCOMPARE(fixture.level("a").find("box")->mass->kg, 7);
        QVERIFY(fixture.document.project() == loadProject(fixture.folder));
        QVERIFY(!fixture.document.isModified());
        QCOMPARE(fixture.document.undoHistory().count(), 1);
        fixture.document.undo();
        QVERIFY(fixture.document.project() == before);
        QVERIFY(fixture.document.isModified());
    }

    void aNewLayoutOrOurOwnSaveIsNoChange() {
        Fixture fixture;
        fixture.setGravity("b", {5, 5});
        fixture.write("levels/b.json", "\xef\xbb\xbf{\r\n\"gravity\": [0, -1.0]}\r\n");
        QVERIFY(OutsideChange(fixture.document).conflicts().empty());
        fixture.reload();
        QCOMPARE(fixture.document.undoHistory().count(), 1);
        fixture.save();
        QVERIFY(OutsideChange(fixture.document).isEmpty());
    }

    void editsToOtherFilesStay() {
        Fixture fixture;
        fixture.setGravity("a", {5, 5});
        fixture.write("prefabs/crate.json", R"({"parts": [{"id": "root", "mass": {"kg": 7}}]})");
        QVERIFY(OutsideChange(fixture.document).conflicts().empty());
        fixture.reload();
        QCOMPARE(fixture.level("a").gravity, Vec2(5, 5));
        QCOMPARE(fixture.level("a").find("box")->mass->kg, 7);
        QVERIFY(fixture.document.isModified());
    }

    void aFileEditedOnBothSidesIsTheUsersChoice() {
        for (const Resolution choice :
             {Resolution::KeepMine, Resolution::TakeTheirs, Resolution::Merge}) {
            Fixture fixture;
            fixture.setGravity("b", {5, 5});
            const std::string theirs = R"({"gravity": [0, -1], "entities": [{"id": "eel"}]})";
            fixture.write("levels/b.json", theirs);
            VERIFY_CONTAINS(errorOf([&] { fixture.save(); }),
                            "b.json: another program has changed");
            QCOMPARE(fixture.read("levels/b.json"), theirs);
            QCOMPARE(OutsideChange(fixture.document).conflicts(),
                     std::vector<std::string>{"levels/b.json"});
            fixture.reload(choice);
            QCOMPARE(fixture.level("b").gravity.x, choice == Resolution::TakeTheirs ? 0 : 5);
            QCOMPARE(fixture.level("b").find("eel") != nullptr, choice != Resolution::KeepMine);
            QCOMPARE(fixture.document.isModified(), choice != Resolution::TakeTheirs);
            fixture.save();
            QVERIFY(fixture.document.project() == loadProject(fixture.folder));
        }
    }

    void mergingKeepsWhatOneSideRemovedAndTheOtherEdited() {
        Fixture fixture;
        fixture.document.edit("", [](Draft& draft) { removeAsset(draft, {Refers::Level, "b"}); });
        fixture.write("levels/b.json", R"({"gravity": [3, 3]})");
        VERIFY_CONTAINS(errorOf([&] { fixture.save(); }), "another program has changed");
        QCOMPARE(OutsideChange(fixture.document).mergeProblems().size(), 1U);
        fixture.reload();
        QCOMPARE(fixture.level("b").gravity, Vec2(3, 3));
    }

    void aFolderThatVanishesLeavesTheProjectUnsaved() {
        Fixture fixture;
        const Project before = fixture.document.project();
        QVERIFY(QDir(fixture.folder).removeRecursively());
        fixture.reload();
        QVERIFY(fixture.document.isModified());
        fixture.save();
        QVERIFY(loadProject(fixture.folder) == withId(before));
    }

    void conflictMarkersAreReportedByLine() {
        const Fixture fixture({{"levels/b.json", m_conflicted}});
        const std::string said = "levels/b.json: line 2: git's conflict markers are still here, "
                                 "and at line 6";
        QCOMPARE(
            checkWithFiles(fixture.document.project(), *fixture.document.onDisk()).at(0).text(),
            said);
        QCOMPARE(errorOf([&] { fixture.document.requireNoBrokenFiles(); }), said);
        VERIFY_CONTAINS(errorOf([&] { loadProject(fixture.folder); }), said);
    }

    void aBrokenFileSurvivesEverySave() {
        Fixture fixture({{"levels/b.json", m_conflicted}});
        fixture.document.edit("", [](Draft& draft) { addAsset(draft, Refers::Level, "b"); });
        VERIFY_CONTAINS(errorOf([&] { fixture.save(); }), "levels/b.json: the file is broken");
        fixture.document.edit("", [](Draft& d) { renameAsset(d, {Refers::Level, "b"}, "B"); });
        VERIFY_CONTAINS(errorOf([&] { fixture.document.saveTo(fixture.root.filePath("copy")); }),
                        "the file is broken");
        moveBlockedAssets(fixture.document);
        fixture.save();
        fixture.document.saveTo(fixture.root.filePath("copy"));
        for (const char* folder : {"game", "copy"}) {
            const Files files = filesIn(fixture.root.filePath(folder));
            QCOMPARE(files.at("levels/b.json"), m_conflicted);
            QVERIFY(files.contains("levels/B_2.json"));
        }
        QVERIFY(OutsideChange(fixture.document).isEmpty());
    }

    void aFileThatBreaksGoesOnAsItWasLastRead() {
        Fixture fixture;
        fixture.setGravity("b", {5, 5});
        fixture.write("levels/b.json", "{\"grav");
        fixture.write("levels/a.json", "");
        fixture.reload();
        QCOMPARE(fixture.document.onDisk()->broken.size(), 2U);
        QVERIFY(fixture.level("a").find("box"));
        moveBlockedAssets(fixture.document);
        fixture.document.edit("", [](Draft& draft) { removeAsset(draft, {Refers::Level, "a"}); });
        fixture.save();
        QCOMPARE(fixture.read("levels/a.json"), "");
        QCOMPARE(fixture.read("levels/b.json"), "{\"grav");
        VERIFY_CONTAINS(fixture.read("levels/b_2.json"), "[5, 5]");
    }

    void aMendedFileLoadsAndCannotBeUndoneAway() {
        Fixture fixture({{"levels/a.json", "["}, {"levels/b.json", "["}});
        fixture.document.edit("", [](Draft& draft) { draft.project.settings.name = "renamed"; });
        fixture.save();
        QCOMPARE(filesIn(fixture.folder + "/levels").size(), 2U);
        fixture.write("levels/a.json", R"({"gravity": [3, 3]})");
        fixture.reload();
        QCOMPARE(fixture.document.project().names(Refers::Level), std::vector<std::string>{"a"});
        QCOMPARE(fixture.document.level().gravity, Vec2(3, 3));
        QVERIFY(!fixture.document.isModified() && !fixture.document.canUndo());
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
        const Fixture whole({{"prefabs/crate.json", prefab}, {"levels/a.json", level}});
        Fixture fixture({{"prefabs/crate.json", "{"}, {"levels/a.json", level}});
        fixture.setGravity("a", {5, 5});
        fixture.save();
        fixture.write("prefabs/crate.json", prefab);
        fixture.reload();
        for (const Shared<Entity>& entity : whole.level("a").entities) {
            Entity found = *fixture.level("a").find(entity->id);
            found.heldOverrides = entity->heldOverrides;
            QVERIFY2(found == *entity, fixture.read("levels/a.json").c_str());
        }
    }

    void theWatcherFollowsFilesThatAreReplacedOrNew() {
        const Fixture fixture;
        const ManualClock clock;
        FileWatcher watcher;
        // Windows tells of a change from another thread, in real time.
        const auto notices = [&](int patience = 10'000) {
            const QSignalSpy changes(&watcher, &FileWatcher::changed);
            const bool isNoticed = QTest::qWaitFor(
                [&] {
                    passTime(200);
                    return !changes.isEmpty();
                },
                patience);
            watcher.watch(pathsOfProject(fixture.folder));
            return isNoticed;
        };
        QVERIFY(!notices(0));
        for (const char* name : {"levels/a.json", "sounds/new.json"}) {
            fixture.write(name, "{}"); // By renaming.
            QVERIFY(notices());
            QFile file(fixture.folder + "/" + name);
            QVERIFY(file.open(QIODevice::Append) && file.write(" ") == 1 && file.flush());
            QVERIFY(notices());
        }
    }
};

DABBLE_SUITE(OutsideChangeTest);

} // namespace dabble::test

#include "outside_change_test.moc"
