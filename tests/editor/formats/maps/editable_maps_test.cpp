#include "core/model/assets/prefab.h"
#include "core/model/io/project_files.h"
#include "core/model/queries/variables.h"
#include "core/model/queries/world.h"
#include "core/render/scene/tiles/auto_tiler.h"
#include "core/render/scene/tiles/map_picture.h"
#include "editor/document/document.h"
#include "editor/document/maps/map_types.h"
#include "editor/document/maps/playable_maps.h"
#include "editor/document/maps/tile_stacker.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/folder_state.h"
#include "editor/document/storage/source_paths.h"
#include "editor/document/text.h"
#include "editor/formats/maps/tiled/tiled_export.h"
#include "editor/formats/reload/sources.h"
#include "editor/preview/canvas_image.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dabble::test {

class EditableMapsTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, QString text) {
        writeWholeFile(m_folder->filePath(name), text.replace('\'', '"').toStdString());
        return m_folder->filePath(name);
    }

    /// A map of 4 by 4 cells, whose tileset of two tiles holds `inTileset`. The first tile is red.
    QString writeMap(const QString& inTileset, const QString& objects,
                     const QString& name = "m.tmx",
                     const QString& ofTileset = "tilewidth='16' tileheight='16'") {
        std::vector<QRgb> pixels(512, pureBlue);
        for (std::size_t i = 0; i < pixels.size(); ++i)
            pixels[i] = i % 32 < 16 ? pureRed : pixels[i];
        writePng(m_folder->filePath("t.png"), imageOfPixels(32, pixels));
        return write(name, "<map orientation='orthogonal' width='4' height='4' tilewidth='16' "
                           "tileheight='16'><tileset firstgid='1' name='t' " +
                               ofTileset + "><image source='t.png'/>" + inTileset +
                               "</tileset><layer id='1' name='ground' width='4' height='4'><data "
                               "encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0,1,1,2,1</data></"
                               "layer><objectgroup id='2' name='o'>" +
                               objects + "</objectgroup></map>");
    }

    /// Exports the level, and imports that into a new project.
    Project roundTrip(const Project& project, const std::string& level, TiledFormat format) {
        const TiledExport result = exportTiled(project, level, format, {});
        const QString folder = m_folder->filePath(QString::number(++m_trips) + "/");
        for (const auto& [name, bytes] : result.images)
            writeWholeFile(folder + qt(name), bytes);
        const QString file = folder + qt(level) + (format == TiledFormat::Tmx ? ".tmx" : ".tmj");
        writeWholeFile(file, result.map);
        Project again;
        importMap(again, file);
        return again;
    }

    static QString testData(const QString& name) {
        return DABBLE_SOURCE_DIR "/../shared/testdata/" + name;
    }

    static QImage pictureOf(const Project& project, const std::string& level) {
        return imageOver(drawMap(Cast(project, level))).copy();
    }

    std::optional<QTemporaryDir> m_folder;
    Project m_project;
    int m_trips = 0;

private slots:
    void init() {
        m_folder.emplace();
        m_project = {};
    }

    void ldtksRulesGiveTheTilesInItsFiles() {
        if (!QDir(testData("ldtk")).exists())
            QSKIP("The shared test data is absent.");
        std::size_t compared = 0;
        for (const QFileInfo& file : QDir(testData("ldtk/samples")).entryInfoList({"*.ldtk"})) {
            Project project;
            importMap(project, file.filePath());
            const nlohmann::json json = nlohmann::json::parse(readWholeFile(file.filePath()));
            for (const nlohmann::json& source : json["levels"])
                for (const nlohmann::json& instance : source["layerInstances"]) {
                    const Level& level =
                        *project.levels.at(source["identifier"].get<std::string>());
                    nlohmann::json found = nlohmann::json::array();
                    for (const RuleTile& tile :
                         ruleTilesOf(project, level,
                                     *level.findLayer(instance["__identifier"].get<std::string>())))
                        found.push_back(
                            {tile.x, tile.y, tile.cell.tile() % tileIdsPerRow * 16,
                             tile.cell.tile() / tileIdsPerRow * 16,
                             tile.cell.flips().horizontal + 2 * tile.cell.flips().vertical});
                    nlohmann::json expected = nlohmann::json::array();
                    for (const nlohmann::json& tile : instance["autoLayerTiles"])
                        expected.push_back({tile["px"][0], tile["px"][1], tile["src"][0],
                                            tile["src"][1], tile["f"]});
                    QVERIFY2(found == expected, qPrintable(file.fileName()));
                    compared += expected.size();
                }
            const Project plain = withRuleTilesPlaced(project);
            for (const auto& entry : project.levels)
                QVERIFY(pictureOf(plain, entry.first) == pictureOf(project, entry.first));
        }
        QVERIFY(compared > 10'000);
    }

    void ldtksPlatformerIsPlayedAcrossItsLevels() {
        if (!QDir(testData("ldtk")).exists())
            QSKIP("The shared test data is absent.");
        importMap(m_project, testData("ldtk/samples/Typical_2D_platformer_example.ldtk"));
        applySetup(m_project, proposeSetup(m_project, m_project.names(Refers::Level)));
        QCOMPARE(m_project.startLevel(), "Your_typical_2D_platformer");
        QCOMPARE(m_project.tilesets.at("Collisions_values")->find(2)->role, TileRole::Ladder);
        QCOMPARE(worldAreaOf(*m_project.levels.at("Top")).min, Vec2(352, -352));
        for (const auto& entry : m_project.levels) {
            Game game(m_project, entry.first);
            run(game, 90);
            QCOMPARE(game.state().entities[game.cast().players.at(0)].player.stance,
                     Stance::Grounded);
        }
        // Its ladder at the top leads out of the first level.
        const Level& first = *m_project.levels.at(m_project.startLevel());
        int column = 0;
        while (column < 60 && first.findLayer("Collisions_values")->grid.at(column, 0) != Cell(2))
            ++column;
        m_project.levels.at(m_project.startLevel()).edit().edit("Player")->transform.position = {
            column + 0.5, -1};
        Game game(m_project);
        while (game.tick() < 60 && game.cast().levelName() != "Top")
            run(game, 1, {Action::Up});
        run(game, 5, {Action::Up});
        QCOMPARE(game.cast().levelName(), "Top");
        QCOMPARE(game.state().entities[game.cast().players.at(0)].player.stance, Stance::Climbing);
    }

    void rulesThatDisagreeWithTheFileAreOff() {
        writeMap({}, {});
        const auto importWith = [&](int tile) {
            Project project;
            const MapImport result = importMap(
                project,
                write(
                    "w.ldtk",
                    QString(
                        "{'defs': {'tilesets': [{'uid': 1, 'identifier': 't', 'relPath': 't.png', "
                        "'tileGridSize': 16, 'pxWid': 32}], 'layers': [{'uid': 2, 'identifier': "
                        "'g', 'type': 'IntGrid', 'tilesetDefUid': 1, 'intGridValues': [{'value': "
                        "1}], 'autoRuleGroups': [{'uid': 3, 'rules': [{'uid': 4, 'pattern': [1], "
                        "'tileIds': [1]}]}]}]}, 'levels': [{'identifier': 'l', 'pxWid': 32, "
                        "'pxHei': 16, 'layerInstances': [{'layerDefUid': 2, '__identifier': 'g', "
                        "'__type': 'IntGrid', '__gridSize': 16, '__cWid': 2, '__cHei': 1, "
                        "'__tilesetDefUid': 1, 'intGridCsv': [0, 1], 'autoLayerTiles': [{'px': "
                        "[16, 0], 'src': [%1, 0]}]}]}]}")
                        .arg(tile * 16)));
            return std::tuple(project.levels.at("l")->findLayer("g")->rules->runs,
                              result.notes.size(), pictureOf(project, "l").pixel(20, 4));
        };
        QVERIFY(importWith(1) == std::tuple(true, 0U, pureBlue));
        QVERIFY(importWith(0) == std::tuple(false, 1U, pureRed));
    }

    void tilesCollideByTiledsShapes() {
        importMap(
            m_project,
            writeMap("<tile id='0'><objectgroup><object x='0' y='8' width='16' "
                     "height='8'/></objectgroup></tile><tile id='1'><objectgroup><object x='0' "
                     "y='0'><polygon points='2,16 8,4 14,16'/></object></objectgroup></tile>",
                     {}));
        const Solids solids{Cast(m_project, "m")};
        for (const auto& [x, pixels] : {std::pair(0.5, 56), {2.5, 52}, {2.3125, 58}})
            COMPARE_NEAR(solids.firstHit(terrainEntity, {x, 0}, {x, -9})->gap, pixels / 16.0, 1e-9);
    }

    void terrainsOfEveryAgeAreTheSame() {
        for (const char* text : {"<wangsets><wangset name='terrains' type='corner'><wangcolor "
                                 "name='a' tile='-1'/><wangcolor name='b' tile='1'/><wangtile "
                                 "tileid='1' wangid='0,1,0,2,0,0,0,2'/></wangset></wangsets>",
                                 "<wangsets><wangset name='terrains'><wangcornercolor name='a' "
                                 "tile='-1'/><wangcornercolor name='b' tile='1'/><wangtile "
                                 "tileid='1' wangid='0x20002010'/></wangset></wangsets>",
                                 "<terraintypes><terrain name='a' tile='-1'/><terrain name='b' "
                                 "tile='1'/></terraintypes><tile id='1' terrain='1,0,,1'/>"}) {
            Project project;
            importMap(project, writeMap(text, {}));
            QVERIFY2(project.tilesets.at("t")->terrainSets ==
                         (std::vector<TerrainSet>{
                             {.name = "terrains",
                              .kind = TerrainKind::Corner,
                              .terrains = {{.name = "a"}, {.name = "b", .tile = 1}},
                              .tiles = {{.id = 1, .marks = {0, 1, 0, 2, 0, 0, 0, 2}}}}}),
                     text);
        }
        VERIFY_CONTAINS(errorOf([&] {
                            importMap(m_project, writeMap("<wangsets><wangset><wangtile tileid='1' "
                                                          "wangid='0,3'/></wangset></wangsets>",
                                                          {}));
                        }),
                        "wangid");
    }

    void importingAnExportChangesNothing() {
        importMap(
            m_project,
            writeMap(
                "<tileoffset x='2' y='-3'/><transformations hflip='1' rotate='1'/><tile id='0' "
                "type='Rock' probability='0.25'><objectgroup><object x='1' y='8' width='9' "
                "height='8' type='one_way'/><object x='2' y='2' width='6' height='4' "
                "rotation='30'><ellipse/></object></objectgroup><animation><frame tileid='0' "
                "duration='100'/><frame tileid='1' duration='250'/></animation></tile>"
                "<wangsets><wangset name='w' type='edge'><wangcolor name='road' color='#102030' "
                "tile='0' probability='2'/><wangtile tileid='0' "
                "wangid='1,0,0,0,1,0,0,0'/></wangset></wangsets>",
                "<object id='3' name='a' gid='1' x='8' y='32' width='32' height='16' rotation='90' "
                "opacity='0.5'/><object id='5' name='b' type='Chest' x='1' y='2' width='3' "
                "height='4'><properties><property name='key' type='object' value='3'/><property "
                "name='size' propertytype='Size' value='big'/><property name='none' type='list'/>"
                "<property name='loot' type='list'><item value='sword'/><item type='int' "
                "value='30'/></property><property name='guard' type='class' "
                "propertytype='Enemy'><properties><property name='hp' type='int' "
                "value='5'/></properties></property></properties></object><object id='6' name='c' "
                "x='0' y='0' width='40' height='20'><text wrap='1' color='#ff0000'>a "
                "&lt;b&gt;</text></object>"));
        m_project.tilesets.at("t").edit().terrainSets[0].tiles[0].centre = 1;
        m_project.levels.at("m").edit().layers[0].edit().blend = LayerBlend::SoftLight;
        const std::string tmx = exportTiled(m_project, "m", TiledFormat::Tmx, {}).map;
        for (const char* part :
             {R"(<item type="int" value="30"/>)",
              R"(name="guard" propertytype="Enemy" type="class")", R"(propertytype="Size")",
              R"(type="Rock")", R"(mode="soft-light")", R"(wangid="1,0,0,0,1,0,0,0")"})
            VERIFY_CONTAINS(tmx, part);
        for (const TiledFormat format : {TiledFormat::Tmx, TiledFormat::Json}) {
            Project again = roundTrip(m_project, "m", format);
            Project before = m_project;
            for (Project* project : {&before, &again}) {
                project->levels.at("m").edit().source.reset();
                project->tilesets.at("t").edit().sources.clear();
            }
            for (const char* file : {"levels/m.json", "tilesets/t.json"})
                QCOMPARE(writeProject(again).written.at(file),
                         writeProject(before).written.at(file));
        }
    }

    void tilesCanBeDrawnAtTheGridsSize() {
        importMap(m_project,
                  writeMap({}, {}, "m.tmx", "tilewidth='16' tileheight='8' tilerendersize='grid'"));
        QCOMPARE(pictureOf(m_project, "m").pixel(4, 49), pureRed);
        importMap(m_project = {}, writeMap({}, {}, "m.tmx",
                                           "tilewidth='16' tileheight='8' tilerendersize='grid' "
                                           "fillmode='preserve-aspect-fit'"));
        for (const int y : {51, 52, 59, 60})
            QCOMPARE(pictureOf(m_project, "m").pixel(4, y), y == 52 || y == 59 ? pureRed : 0U);
    }

    void objectsStayInstancesThroughReloads() {
        const auto bat = [](int id, int x, int hp) {
            return QString("<object id='%1' type='Bat' x='%2' y='16' width='16' "
                           "height='16'><properties><property name='hp' type='int' "
                           "value='%3'/><property name='cry' value='eek'/></properties></object>")
                .arg(id)
                .arg(x)
                .arg(hp);
        };
        const std::string file = writeMap({}, bat(1, 0, 5) + bat(2, 16, 6)).toStdString();
        importMap(m_project, qt(file));
        m_project.prefabs["bat"] = Prefab{
            .parts = {Entity{.id = "root",
                             .transform = {.size = {2, 2}},
                             .sprite = Appearance{.name = "t"},
                             .hazard = Hazard(),
                             .variables = {{.name = "hp", .start = 1}}},
                      Entity{.id = "wing", .parent = "root", .transform = {.position = {1, 0}}}}};
        setMapType(m_project, "Bat", "bat");
        const auto level = [&]() -> const Level& { return *m_project.levels.at("m"); };
        QCOMPARE(level().find("object_1")->transform.position, Vec2(0.5, -1));
        editPrefab(m_project, "bat",
                   [](Prefab& prefab) { prefab.parts[0].edit().hazard->damage = 3; });
        m_project.levels.at("m").edit().edit("object_1")->hazard->knockback = 1;

        writeMap({}, bat(1, 32, 7) + bat(4, 48, 9));
        QCOMPARE(reloadMap(m_project, file).clashes, std::vector<std::string>());
        m_project = readProject(writeProject(m_project).written);
        QCOMPARE(level().entities.size(), 4U);
        for (const auto& [id, hp] : {std::pair("object_1", 7), {"object_4", 9}}) {
            const Entity& entity = *level().find(id);
            QVERIFY(entity.prefab == "bat" && entity.hazard->damage == 3);
            QCOMPARE(startValueOf(m_project, entity, "hp")->number, hp);
            QCOMPARE(startValueOf(m_project, entity, "cry")->text, "eek");
            QCOMPARE(level().find(id + std::string("_wing"))->transform.position,
                     entity.transform.position + Vec2(1, 0));
        }
        QCOMPARE(level().find("object_1")->transform.position, Vec2(2.5, -1));
        QCOMPARE(level().find("object_1")->hazard->knockback, 1);
    }

    void aReferenceToNothingIsAProblem() {
        importMap(m_project,
                  writeMap({},
                           "<object id='1'><properties><property name='a' type='object' "
                           "value='99'/><property name='b' type='file' value='gone.wav'/><property "
                           "name='c' type='file' value='t.png'/><property name='d' type='object' "
                           "value='0'/></properties></object>"));
        const std::vector<Problem> problems = checkWithFiles(m_project, {});
        QCOMPARE(problems.size(), 2U);
        VERIFY_CONTAINS(problems[0].cause, "object_99");
        VERIFY_CONTAINS(problems[1].cause, "gone.wav");
    }

    void aWorldPlacesItsMapsByListAndByPattern() {
        for (const char* name : {"a.tmx", "x2_y-1.tmx"})
            writeMap({}, {}, name);
        const MapImport result = importMap(
            m_project,
            write(
                "w.world",
                R"({'maps': [{'fileName': 'a.tmx', 'x': -64, 'y': 8}, {'fileName': 'gone.tmx'}], 'patterns': [{'regexp': 'x(\\d+)_y(-?\\d+)\\.tmx', 'multiplierX': 64, 'multiplierY': 32, 'offsetX': 1}]})"));
        QCOMPARE(result.notes.size(), 1U);
        QCOMPARE(m_project.levels.at("a")->world->position, Vec2(-64, 8));
        QCOMPARE(m_project.levels.at("x2_y-1")->world->position, Vec2(129, -32));
        QCOMPARE(m_project.tilesets.size(), 1U);
        const MapSetup setup = proposeSetup(m_project, {"a"});
        QVERIFY(!setup.isTopDown && setup.grounds.at(0).kind == GroundKind::Solid);
    }

    void aWorldReloadsAndKeepsWhatWasDoneHere() {
        const auto writeWorld = [&](const std::map<QString, int>& places) {
            QStringList maps;
            for (const auto& [name, x] : places)
                maps += QString("{'fileName': '%1.tmx', 'x': %2}").arg(name).arg(x);
            return write("w.world", "{'maps': [" + maps.join(',') + "]}");
        };
        for (const char* name : {"moved", "mine", "deleted", "dropped", "added"})
            writeMap({}, {}, name + QString(".tmx"));
        const QString world =
            writeWorld({{"moved", 0}, {"mine", 64}, {"deleted", 128}, {"dropped", 192}});
        importMap(m_project, world);
        placePlayer(m_project, "moved");
        m_project.levels.at("mine").edit().world->position.x = 640;
        m_project.levels.erase("deleted");
        const Source source = sourcesToReload(m_project).back();
        QCOMPARE(reloadSource(m_project, source, {}).outcome, Reload::Outcome::Unchanged);

        writeWorld({{"moved", -64}, {"mine", 64}, {"deleted", 128}, {"added", 256}});
        QCOMPARE(reloadSource(m_project, source, {}).outcome, Reload::Outcome::Changed);
        QCOMPARE(m_project.levels.at("moved")->world->position.x, -64.0);
        QCOMPARE(m_project.levels.at("mine")->world->position.x, 640.0);
        QCOMPARE(m_project.levels.at("added")->world->position.x, 256.0);
        QVERIFY(hasPlayer(*m_project.levels.at("added")));
        QVERIFY(!m_project.levels.contains("deleted") && !m_project.levels.at("dropped")->world);
        QCOMPARE(withRelativeSources(m_project, m_folder->path())
                     .levels.at("added")
                     ->source->world->file,
                 "w.world");
    }

    void liquidTilesKeepALiquidThatCanBeTuned() {
        importMap(m_project, writeMap({}, {}));
        Document document;
        document.reset(m_project);
        const auto paint = [&](int x, Cell cell) {
            document.edit(
                "", [&](Draft& draft) { draft.level().editLayer("ground")->grid.set(x, 3, cell); });
        };
        document.edit("", [](Draft& draft) {
            draft.project.tilesets.at("t").edit().tiles = {{.id = 1, .role = TileRole::Liquid}};
        });
        QCOMPARE(document.level().find("water")->transform.position, Vec2(2.5, -3.5));
        document.edit("", [](Draft& draft) { draft.level().edit("water")->liquid->flows = true; });
        paint(0, Cell(1));
        const Entity water = *document.level().find("water");
        QVERIFY(water.liquid->flows && water.liquid->cells == std::vector<std::string>{"#.#"} &&
                water.transform.size == Vec2(3, 1));
        paint(0, {});
        paint(2, {});
        QVERIFY(!document.level().find("water"));
    }
};

DABBLE_SUITE(EditableMapsTest);

} // namespace dabble::test

#include "editable_maps_test.moc"
