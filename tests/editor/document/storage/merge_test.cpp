#include "core/model/io/project_files.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/git_setup.h"
#include "editor/document/storage/merge.h"
#include "editor/document/storage/project_folder.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace dabble::test {

class MergeTest : public QObject {
    Q_OBJECT

    using LevelChange = std::function<void(Level&)>;

    static Project changed(const std::vector<LevelChange>& changes) {
        Project project = projectOf(R"({
            "layers": [{"name": "ground", "kind": "tiles", "tilesets": ["a"]}],
            "tiles": {"ground": ["0: 1 1 1", "1: 1 1 1"]},
            "entities": [{"id": "crate", "mass": {}, "buoyancy": {"upthrust": 2}}, {"id": "old"}]})");
        for (const LevelChange& change : changes)
            change(project.levels["main"].edit());
        return project;
    }

    static MergeInput side(const std::vector<LevelChange>& changes) {
        return {"side", writeProject(changed(changes)).written.at("levels/main.json")};
    }

    static LevelChange paint(int x, int y, Cell cell) {
        return [=](Level& level) { level.editLayer("ground")->grid.set(x, y, cell); };
    }

    /// Whether git merges the two branches, and the result has both changes.
    static bool mergesInGit(const LevelChange& ours, const LevelChange& theirs, bool withDriver) {
        const QTemporaryDir folder;
        const auto git = [&](const QString& words) {
            return QProcess::execute(
                "git",
                QStringList{"-C", folder.path()} +
                    ("-c user.name=Test -c user.email=test@example.com " + words).split(' '));
        };
        const auto commit = [&](const std::vector<LevelChange>& changes) {
            saveProject(folder.path(), changed(changes), nullptr);
            git("add -A");
            git("commit -qm change");
        };
        git("init -qb ours");
        if (withDriver)
            setUpGitMerging(folder.path(), DABBLE_PROGRAM);
        commit({});
        git("checkout -qb theirs");
        commit({theirs});
        git("checkout -q ours");
        commit({ours});
        return git("merge -q --no-edit theirs") == 0 &&
               loadProject(folder.path()) == changed({ours, theirs});
    }

private slots:
    void rowsMergeInPlainGitAndCellsWithTheDriver() {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is absent");
        QVERIFY(mergesInGit(paint(0, 0, Cell(2)), paint(0, 1, Cell(3)), false));
        QVERIFY(!mergesInGit(paint(0, 0, Cell(2)), paint(1, 0, {}), false));
        QVERIFY(mergesInGit(paint(0, 0, Cell(2)), paint(1, 0, {}), true));
    }

    void entitiesAndPropertiesMerge() {
        const LevelChange ours = [](Level& level) {
            level.edit("crate")->mass->kg = 5;
            Slot::of(*level.edit("crate")).find("buoyancy.waterline").set(0.9);
            level.entities.emplace_back(Entity{.id = "ours"});
        };
        const LevelChange theirs = [](Level& level) {
            level.edit("crate")->mass->fixedRotation = true;
            Slot::of(*level.edit("crate")).revert("buoyancy.upthrust");
            level.entities[1] = Entity{.id = "theirs"};
        };
        const MergeResult merged = mergeFile(side({}), side({ours}), side({theirs}));
        QVERIFY(merged.problems.empty());
        QCOMPARE(merged.text, side({theirs, ours}).text);
    }

    void eachSideMayBringItsOwnTileset() {
        const auto paintFrom = [](const char* tileset, int x) -> LevelChange {
            return [=](Level& level) {
                Layer& layer = *level.editLayer("ground");
                layer.grid.set(x, 0, Cell(7, int(layer.tilesets.size())));
                layer.tilesets.emplace_back(tileset);
            };
        };
        QCOMPARE(mergeFile(side({}), side({paintFrom("b", 0)}), side({paintFrom("c", 1)})).text,
                 side({paintFrom("b", 0), paintFrom("c", 1)}).text);
    }

    void twoNewEntitiesOfOneNameAreBothKept() {
        const auto add = [](const char* id, double z) -> LevelChange {
            return [=](Level& level) {
                level.entities.emplace_back(Entity{.id = id, .transform = {.z = z}});
            };
        };
        QCOMPARE(mergeFile(side({}), side({add("box", 1)}), side({add("box", 2)})).text,
                 side({add("box", 1), add("box_2", 2)}).text);
    }

    void aRealConflictIsNamed() {
        const auto weigh = [](double kg) -> LevelChange {
            return [=](Level& level) { level.edit("crate")->mass->kg = kg; };
        };
        const MergeResult merged = mergeFile(
            side({}),
            side({weigh(2), paint(1, 1, Cell(4)), [](Level& l) { l.entities.pop_back(); }}),
            side({weigh(3), paint(1, 1, {}), [](Level& l) { l.edit("old")->transform.z = 1; }}));
        QCOMPARE(merged.problems.size(), 3U);
        QCOMPARE(merged.problems[0].text(), "crate.mass.kg: ours is 2 and theirs is 3");
        QCOMPARE(merged.problems[1].text(), "old: one side removed it and the other changed it");
        QCOMPARE(merged.problems[2].text(), "layers.ground: both sides painted column 1 of row 1");
    }

    void otherKindsOfFileAreRecognised() {
        const auto merged = [](const char* base, const char* ours, const char* theirs) {
            return mergeFile({"", base}, {"", ours}, {"", theirs}).text;
        };
        VERIFY_CONTAINS(merged(R"({"colors": ["000000", "000000"]})",
                               R"({"colors": ["111111", "000000"]})",
                               R"({"colors": ["000000", "222222"]})"),
                        "\"111111ff\",\n    \"222222ff\"");
        VERIFY_CONTAINS(merged("", R"({"name": "a"})", R"({"canvas": [8, 8]})"),
                        "\"name\": \"a\",\n  \"canvas\": [8, 8]");
    }
};

DABBLE_SUITE(MergeTest);

} // namespace dabble::test

#include "merge_test.moc"
