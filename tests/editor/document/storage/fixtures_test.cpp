#include "core/bundle/bundle.h"
#include "core/game/analysis/replay_check.h"
#include "core/model/checks/check.h"
#include "core/model/io/migrations.h"
#include "core/model/io/project_files.h"
#include "core/model/io/variables_json.h"
#include "core/model/schema/schema.h"
#include "core/sim/screens/player_data.h"
#include "editor/document/document.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/maps/map_import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dabble::test {

/// Every later Dabble must open the fixtures, so never save over them. A new format or a new
/// component gets a new folder, `tests/fixtures/format-N-SUBJECT`.
class FixturesTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) {
        return DABBLE_SOURCE_DIR "/tests/fixtures/format-1/" + name;
    }

    static QStringList fixtureFolders() {
        QStringList folders;
        for (const QFileInfo& folder : QDir(pathOf("..")).entryInfoList({"format-*"}, QDir::Dirs))
            folders << folder.canonicalFilePath();
        return folders;
    }

    /// The files of format 1 as format 2 has them.
    static Files upgradedFilesIn(const QString& folder) {
        Files files = filesIn(folder);
        for (auto& [name, bytes] : files)
            if (const std::size_t at = bytes.find(R"("format": 1)"); at != std::string::npos)
                bytes[at + 10] = '2';
        return files;
    }

private slots:
    void theProjectOpensWholeAndPlays() {
        const Project project = loadProject(pathOf("project"));
        QCOMPARE(errorOf([&] { requireNoErrors(checkProject(project)); }), "no error");
        Files expected = upgradedFilesIn(pathOf("project"));
        Files written = writeProject(project).written;
        expected.erase("tilesets/ground.json");
        written.erase("tilesets/ground.json");
        QVERIFY(written == expected);
        const Tileset& ground = *project.tilesets.at("ground");
        QCOMPARE(ground.terrainSets.size(), 1U);
        QVERIFY(std::ranges::all_of(ground.tiles,
                                    [](const Tile& tile) { return tile.unknown.empty(); }));
        Game game(project);
        run(game, 300, {Action::Right});
        QVERIFY(game.tick() > 0);
    }

    void theFixturesUseEveryComponentAndKindOfAssetAndNoKeyIsUnknown() {
        std::set<std::string> used;
        for (const QString& folder : fixtureFolders()) {
            const Project stored = loadProject(folder + "/project");
            forEachAssetKind([&](const AssetKind& kind, auto member) {
                if (!(stored.*member).empty())
                    used.insert(kind.folder + std::string("/"));
            });
            for (const auto& [name, level] : stored.levels)
                for (const Shared<Entity>& entity : level->entities)
                    View::of(*entity).walk({}, [&](const std::string& path, const View& view) {
                        if (!view.isDefault())
                            used.insert(path);
                        if (view.type->shape == Type::Shape::Record)
                            QVERIFY2(view.type->unknown(view.data).empty(), path.c_str());
                    });
        }
        forEachAssetKind([&](const AssetKind& kind, auto) {
            QVERIFY2(used.contains(kind.folder + std::string("/")), kind.folder);
        });
        for (const Property& component : typeOf<Entity>().properties)
            QVERIFY2(used.contains(component.key) || component.hints.editorOnly,
                     component.key.c_str());
    }

    /// Each folder's list is what `sha256sum` printed when the folder was added.
    void theFixturesAreNeverRewritten() {
        for (const QString& folder : fixtureFolders()) {
            QString listed;
            for (const auto& [name, bytes] : filesIn(folder))
                listed += QCryptographicHash::hash(QByteArray::fromStdString(bytes),
                                                   QCryptographicHash::Sha256)
                              .toHex() +
                          "  " + QString::fromStdString(name) + "\n";
            QCOMPARE(listed.toStdString(), readWholeFile(folder + ".sha256"));
        }
    }

    void theIconTouchControlsAndProgramPresetsAreStillRead() {
        const Settings settings = loadProject(pathOf("../format-1-shipping/project")).settings;
        QCOMPARE(settings.icon, "ball");
        QVERIFY(settings.actions.at(0).touch == TouchButton::Always &&
                settings.actions.at(1).touch == TouchButton::Never);
        QCOMPARE(settings.actions.at(0).touchLabel, "Hop");
        QVERIFY(settings.exports.at(0).format == ExportFormat::Windows &&
                settings.exports.at(1).format == ExportFormat::Linux);
    }

    void expressionsScriptsAndThePointerStillPlayAsTheyDid() {
        const Project project = loadProject(pathOf("../format-1-scripts/project"));
        QVERIFY(writeProject(project).written ==
                upgradedFilesIn(pathOf("../format-1-scripts/project")));
        QVERIFY(!testReplay(project, *project.replays.at("drag")).failure());
    }

    void flowingLiquidsAndJointsStillPlayAsTheyDid() {
        const Project project = loadProject(pathOf("../format-1-water/project"));
        QVERIFY(writeProject(project).written ==
                upgradedFilesIn(pathOf("../format-1-water/project")));
        QVERIFY(!testReplay(project, *project.replays.at("flood")).failure());
    }

    void boxesAndDrawnPixelsAreStillRead() {
        const Project project = loadProject(pathOf("../format-1-sprites/project"));
        const Sprite& knight = *project.sprites.at("knight");
        QVERIFY(knight.image->indices()[0] == 2 && (*knight.source->untouched)->indices()[0] == 0);
        // The hand is at 11.5, 8.5 and the pivot at 8, 15.
        QCOMPARE(stateOf(Game(project), "torch").position, Vec2(3.5, 6.5 + 4) / 16);
    }

    void movesMenusAndASavedGameStillPlayAsTheyDid() {
        const Project project = loadProject(pathOf("../format-1-screens/project"));
        QVERIFY(writeProject(project).written ==
                upgradedFilesIn(pathOf("../format-1-screens/project")));
        QVERIFY(!testReplay(project, *project.replays.at("play")).failure());

        Game game(project, "title",
                  storedVariables(readWholeFile(pathOf("../format-1-screens/progress.json"))));
        run(game, 2);
        run(game, 2, {Action::Jump});
        COMPARE_NEAR(stateOf(game, "hero").position.x, 4, 0.01);
        run(game, 40, {Action::Left});
        QCOMPARE(game.state().session.variables.at("coins").number, 1);
        QCOMPARE(volumeOf(game.state().session, musicVolumeName), 0.9);
        QCOMPARE(presentBindingsOf(game.cast(), game.state()).at(5).keys.front(), "X");
    }

    void aStoredBaseStillMerges() {
        const QTemporaryDir copy;
        for (const auto& [name, bytes] : filesIn(pathOf("../format-1-sources/project"))) {
            const QString path = copy.filePath(QString::fromStdString(name));
            QDir().mkpath(QFileInfo(path).path());
            writeWholeFile(path, bytes);
        }
        Document document;
        document.open(copy.path());
        Project project = document.project();
        project.levels.at("cave").edit().edit("lamp")->transform.position.x = 9;
        const QString map = copy.filePath("art/cave.tmx");
        writeWholeFile(
            map,
            QString::fromStdString(readWholeFile(map)).replace("1,1,1", "1,2,1").toStdString());
        QVERIFY(reloadMap(project, project.levels.at("cave")->source->file).clashes.empty());
        const Level& level = *project.levels.at("cave");
        QCOMPARE(level.find("lamp")->transform.position.x, 9);
        QVERIFY(level.findLayer("ground")->grid.at(1, 0) == Cell(1));
    }

    void autotileSetsBecomeTerrains() {
        Project project;
        const std::string path = "tilesets/t.json";
        readProjectFile(
            project,
            {{path,
              R"({"format": 1, "tiles": [{"id": 9, "autotile": 3, "joins": 7}, {"id": 4, "autotile": 3, "joins": 135, "collision": "solid"}, {"id": 5, "autotile": 1}, {"id": 6, "autotile": 1, "joins": 18}, {"id": 7, "joins": 1}]})"}},
            path);
        const Tileset& tileset = *project.tilesets.at("t");
        QCOMPARE(tileset.terrainSets.size(), 2U);
        QCOMPARE(tileset.terrainSets[0].kind, TerrainKind::Edge);
        QVERIFY(tileset.terrainSets[0].tiles ==
                (std::vector<TerrainTile>{{{}, 5, 1, {0, 0, 0, 0, 0, 0, 0, 0}},
                                          {{}, 6, 1, {0, 0, 0, 0, 1, 0, 0, 0}}}));
        QCOMPARE(tileset.terrainSets[1].kind, TerrainKind::Mixed);
        QVERIFY(tileset.terrainSets[1].tiles ==
                (std::vector<TerrainTile>{{{}, 4, 1, {1, 1, 1, 0, 0, 0, 0, 0}},
                                          {{}, 9, 1, {1, 1, 1, 0, 0, 0, 0, 0}}}));
        QVERIFY(*tileset.find(4) == (Tile{.id = 4, .collision = TileCollision::Solid}));
        QVERIFY(*tileset.find(9) == (Tile{.id = 9, .probability = 0}));
    }

    void terrainsRulesShapesAndWorldsAreStillRead() {
        const Project project = loadProject(pathOf("../format-2-maps/project"));
        QVERIFY(writeProject(project).written == filesIn(pathOf("../format-2-maps/project")));
        QVERIFY(checkProject(project).empty());
        QVERIFY(!testReplay(project, *project.replays.at("cross")).failure());
    }

    void anOlderFileGoesThroughEachLaterMigration() {
        const std::array<Migration, 2> steps = {
            [](nlohmann::json& json, std::string_view path) { json["steps"].push_back(path); },
            [](nlohmann::json& json, std::string_view) { json["steps"].push_back(3); }};
        const auto upgraded = [&](const char* text) {
            nlohmann::json json = nlohmann::json::parse(text);
            upgradeFile(json, "a.json", steps);
            return json.dump();
        };
        QCOMPARE(upgraded(R"({"format": 1})"), R"({"steps":["a.json",3]})");
        QCOMPARE(upgraded("{}"), R"({"steps":["a.json",3]})");
        QCOMPARE(upgraded(R"({"format": 2})"), R"({"steps":[3]})");
        QCOMPARE(upgraded(R"({"format": 3})"), "{}");
        VERIFY_CONTAINS(errorOf([&] { upgraded(R"({"format": 4})"); }), "this one reads up to 3");
    }

    void theBundleHoldsTheSameGame() {
        const Files expected = writeProject(shippedPartOf(loadProject(pathOf("project")))).written;
        QVERIFY(writeProject(readBundle(readWholeFile(pathOf("packed.zip")))).written == expected);
    }
};

DABBLE_SUITE(FixturesTest);

} // namespace dabble::test

#include "fixtures_test.moc"
