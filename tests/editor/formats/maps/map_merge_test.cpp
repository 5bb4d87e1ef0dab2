#include "core/model/io/project_files.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/source_paths.h"
#include "editor/formats/export/games/bundle_export.h"
#include "tests/app/scratch.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <rapidcheck.h>

namespace dabble::test {

class MapMergeTest : public QObject {
    Q_OBJECT

    static std::string mapText(const std::string& cells, const std::string& objects) {
        return QString("<map orientation='orthogonal' width='4' height='1' tilewidth='16' "
                       "tileheight='16'>\n"
                       "<tileset firstgid='1' source='tiles.tsx'/>\n"
                       "<layer id='1' name='ground' width='4' height='1'><data "
                       "encoding='csv'>%1</data></layer>\n"
                       "<objectgroup id='2' name='things'>%2</objectgroup>\n</map>\n")
            .arg(cells.c_str(), objects.c_str())
            .replace("'", "\"")
            .toStdString();
    }

    static std::string object(int id, const std::string& name, int x) {
        return QString(R"(<object id="%1" name="%2" x="%3" y="0" width="16" height="16"/>)")
            .arg(id)
            .arg(name.c_str())
            .arg(x)
            .toStdString();
    }

    /// `forest` has the tiles 0, 0, 1, 0, and objects called boss at x = 1.5 and 2.5.
    static void importForest(const Scratch& scratch) {
        scratch.draw("art/tiles.png", pureGreen, 48, 16);
        scratch.write(
            "art/tiles.tsx",
            R"(<tileset name="tiles" tilewidth="16" tileheight="16" columns="3"><image source="tiles.png"/></tileset>)");
        scratch.write("art/forest.tmx",
                      mapText("1,1,2,1", object(7, "boss", 16) + object(9, "boss", 32)));
        QCOMPARE(scratch.call("import @/game @/art/forest.tmx"), "0 level forest\n");
    }

    static void addWaterAndCollision(Draft& draft) {
        addEntities(draft, {{.id = "water", .liquid = Liquid()}});
        draft.level().edit("boss")->hazard = Hazard();
        editTile(draft.project.tilesets.at("tiles").edit(), 0).collision = TileCollision::Solid;
    }

    static void requireWaterAndCollision(const Project& project) {
        QVERIFY(project.levels.at("forest")->find("water"));
        QVERIFY(project.levels.at("forest")->find("boss")->hazard);
        QCOMPARE(project.names(Refers::Tileset), std::vector<std::string>{"tiles"});
        QCOMPARE(project.tilesets.at("tiles")->find(0)->collision, TileCollision::Solid);
    }

    static std::vector<int> tilesOf(const Level& level, const std::string& layer = "ground",
                                    int count = 4) {
        std::vector<int> tiles;
        tiles.reserve(std::size_t(count));
        for (int x = 0; x < count; ++x)
            tiles.push_back(level.findLayer(layer)->grid.at(x, 0).tile());
        return tiles;
    }

    static Level forest(const Scratch& scratch) { return *scratch.load().levels.at("forest"); }

    static std::string ldtkLevel(const QString& name, const QString& cells,
                                 const std::string& entities) {
        return QString("{'identifier': '%1', 'iid': 'iid-%2', 'pxWid': 32, 'pxHei': 16, "
                       "'layerInstances': ["
                       "{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 16, "
                       "'layerDefUid': 2, 'entityInstances': [%3]},"
                       "{'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 16, '__cWid': "
                       "2, '__cHei': 1, 'layerDefUid': 1, 'intGridCsv': [%4]}]}")
            .arg(name, name.left(1), entities.c_str(), cells)
            .toStdString();
    }

    static std::string ldtkEntity(const QString& iid, int x) {
        return QString("{'__identifier': 'Crab', 'iid': '%1', 'px': [%2, 0], '__pivot': [0, 0], "
                       "'width': 16, 'height': 16}")
            .arg(iid)
            .arg(x)
            .toStdString();
    }

    static std::string ldtkText(const std::string& levels) {
        return QString("{'defs': {'layers': [{'uid': 2}, {'uid': 1, 'identifier': 'Walls', "
                       "'intGridValues': [{'value': 1, 'color': '#ffffff'}]}]}, 'levels': [%1]}")
            .arg(levels.c_str())
            .replace("'", "\"")
            .toStdString();
    }

private slots:
    void aSecondMapAndASecondImportKeepWhatWasDoneHere() {
        const Scratch scratch;
        importForest(scratch);
        scratch.edit(addWaterAndCollision, "forest");
        scratch.write("art/glade.tmx", mapText("2,2,1,1", ""));
        QCOMPARE(scratch.call("import @/game @/art/glade.tmx"), "0 level glade\n");
        const auto files = filesIn(scratch.path("game"));
        QCOMPARE(scratch.call("import @/game @/art/forest.tmx"), "0 level forest\n");
        QVERIFY(filesIn(scratch.path("game")) == files);
        requireWaterAndCollision(scratch.load());
        QCOMPARE(scratch.call("check @/game"), "0 ");
    }

    void cellsMergeOneByOne() {
        const Scratch scratch;
        importForest(scratch);
        rc::Random random(1);
        std::vector<int> base = {0, 0, 1, 0};
        std::vector<int> ours = base;
        for (int round = 0; round < 25; ++round) {
            std::vector<int> theirs = base;
            std::string cells;
            for (std::size_t x = 0; x < 4; ++x) {
                for (int* tile : {&ours[x], &theirs[x]})
                    *tile = random.next() % 2 ? *tile : int(random.next() % 4) - 1;
                cells += (x ? "," : "") + std::to_string(theirs[x] + 1);
            }
            scratch.edit(
                [&](Draft& draft) {
                    Layer& layer = *draft.level().editLayer("ground");
                    layer.tilesets = {"tiles"};
                    for (std::size_t x = 0; x < 4; ++x)
                        layer.grid.set(int(x), 0, ours[x] < 0 ? Cell() : Cell(ours[x]));
                },
                "forest");
            scratch.write("art/forest.tmx", mapText(cells, ""));
            const std::string said = scratch.call("reload @/game");
            for (std::size_t x = 0; x < 4; ++x) {
                const bool clashes =
                    ours[x] != base[x] && theirs[x] != base[x] && ours[x] != theirs[x];
                QCOMPARE(said.find("(" + std::to_string(x) + ", 0)") != std::string::npos, clashes);
                ours[x] = ours[x] == base[x] ? theirs[x] : ours[x];
            }
            QCOMPARE(tilesOf(forest(scratch)), ours);
            base = theirs;
        }
    }

    void objectsAreKnownByTheirIdsWhateverTheyAreCalled() {
        const Scratch scratch;
        importForest(scratch);
        scratch.edit(
            [](Draft& draft) {
                draft.level().edit("boss_2")->hazard = Hazard();
                addEntities(
                    draft,
                    {{.id = "smoke", .parent = "boss_2", .transform = {.position = {2.5, 1}}}});
                draft.select({"boss_2"});
                duplicateSelected(draft, {10, 0});
                renameEntity(draft, "boss_2", "queen");
            },
            "forest");
        scratch.write("art/forest.tmx",
                      mapText("1,1,2,1", object(9, "boss", 48) + object(12, "boss", 0)));
        QCOMPARE(scratch.call("reload @/game"), "0 level forest\n");
        const Level level = forest(scratch);
        QVERIFY(level.find("queen")->hazard);
        QCOMPARE(level.find("queen")->transform.position.x, 3.5);
        QCOMPARE(level.find("smoke")->transform.position.x, 3.5);
        QCOMPARE(level.find("boss_3")->transform.position.x, 12.5);
        QCOMPARE(level.find("boss")->mapObject, "12");
        QCOMPARE(level.entities.size(), 5U);
    }

    void aRenameInTheMapReachesTheRules() {
        const Scratch scratch;
        importForest(scratch);
        scratch.edit(
            [](Draft& draft) {
                addEntities(draft, {{.id = "lever",
                                     .rules = {{.actions = {{.kind = ruleActionNamed("remove"),
                                                             .target = "boss"}}}},
                                     .layer = "things"}});
                draft.level().editLayer("ground")->grid.set(9, 0, Cell(2));
            },
            "forest");
        scratch.change("art/forest.tmx", "boss", "gate");
        scratch.change("art/forest.tmx", "ground", "floor");
        scratch.change("art/forest.tmx", "things", "stuff");
        QCOMPARE(scratch.call("reload @/game"), "0 level forest\n");
        const Level level = forest(scratch);
        QCOMPARE(level.find("gate")->mapObject, "7");
        QCOMPARE(level.find("lever")->rules[0].actions[0].target, "gate");
        QCOMPARE(level.find("lever")->layer, "stuff");
        QCOMPARE(level.findLayer("floor")->grid.at(9, 0).tile(), 2);
    }

    void clashesAreListedAndOursStays() {
        const Scratch scratch;
        importForest(scratch);
        scratch.change("art/forest.tmx", "</objectgroup>", object(11, "key", 0) + "</objectgroup>");
        scratch.call("reload @/game");
        scratch.edit(
            [](Draft& draft) {
                draft.level().edit("boss")->transform.position.x = 9;
                draft.level().edit("boss_2")->hazard = Hazard();
                draft.select({"key"});
                removeSelected(draft);
            },
            "forest");
        scratch.write("art/forest.tmx",
                      mapText("1,1,2,1", object(7, "boss", 64) + object(11, "key", 16)));
        const std::string said = scratch.call("reload @/game");
        VERIFY_CONTAINS(
            said,
            "boss.transform.position: the source now has [4.5, -0.5]; yours, [9, -0.5], stays");
        VERIFY_CONTAINS(said, "boss_2: removed in the source, but changed here");
        VERIFY_CONTAINS(said, "key: changed in the source, but deleted here");
        const Level level = forest(scratch);
        QCOMPARE(level.find("boss")->transform.position.x, 9.0);
        QVERIFY(level.find("boss_2") && !level.find("key"));
        QCOMPARE(scratch.call("reload @/game"), "0 ");
    }

    void layersKeepTheirOrderAndWhatIsOnThem() {
        const Scratch scratch;
        importForest(scratch);
        scratch.edit(
            [](Draft& draft) {
                draft.level().layers.emplace(draft.level().layers.begin(), Layer{.name = "sky"});
                addEntities(draft, {{.id = "water", .liquid = Liquid(), .layer = "things"}});
            },
            "forest");
        scratch.change("art/forest.tmx",
                       "<objectgroup id=\"2\" name=\"things\">" + object(7, "boss", 16) +
                           object(9, "boss", 32),
                       "<objectgroup id=\"3\" name=\"doors\">");
        VERIFY_CONTAINS(scratch.call("reload @/game"), "layers.things: removed in the source");
        const Level level = forest(scratch);
        QCOMPARE(level.layers.front()->name, "sky");
        QCOMPARE(level.layers.size(), 4U);
        QCOMPARE(level.entities.size(), 1U);
        QCOMPARE(scratch.call("check @/game"), "0 ");
    }

    void renamedAssetsAreStillTheMaps() {
        const Scratch scratch;
        importForest(scratch);
        scratch.change("art/forest.tmx", "</objectgroup>",
                       R"(<object id="20" name="coin" gid="2" x="0" y="16"/></objectgroup>)");
        scratch.call("reload @/game");
        scratch.edit([](Draft& draft) {
            editTile(draft.project.tilesets.at("tiles").edit(), 0).collision = TileCollision::Solid;
            draft.project.sprites.at("tiles").edit().sequences.back().steps[0].duration = 2;
            renameAsset(draft, {Refers::Tileset, "tiles"}, "earth");
            renameAsset(draft, {Refers::Sprite, "tiles"}, "sheet");
            renameAsset(draft, {Refers::Level, "forest"}, "woods");
        });
        QCOMPARE(scratch.call("check @/game"), "0 ");
        scratch.change("art/forest.tmx", "1,1,2,1", "3,1,2,1");
        scratch.change(
            "art/tiles.tsx", "</tileset>",
            R"(<tile id="2"><objectgroup><object width="16" height="16"/></objectgroup></tile></tileset>)");
        QCOMPARE(scratch.call("import @/game @/art/forest.tmx"), "0 level woods\n");
        const Project project = scratch.load();
        QCOMPARE(tilesOf(*project.levels.at("woods")), (std::vector{2, 0, 1, 0}));
        QCOMPARE(project.names(Refers::Tileset), std::vector<std::string>{"earth"});
        QCOMPARE(project.names(Refers::Sprite), std::vector<std::string>{"sheet"});
        for (const int id : {0, 2})
            QCOMPARE(project.tilesets.at("earth")->find(id)->collision, TileCollision::Solid);
        QCOMPARE(project.sprites.at("sheet")
                     ->findSequence(project.levels.at("woods")->find("coin")->sprite->sequence)
                     ->steps[0]
                     .duration,
                 2.0);
    }

    void anUnrelatedSpriteOrTilesetOfTheSameNameIsLeftAlone() {
        const Scratch scratch;
        scratch.draw("other/tiles.png", pureRed);
        scratch.call("import @/game @/other/tiles.png");
        scratch.edit([](Draft& draft) { addTileset(draft, "tiles"); });
        const Project before = scratch.load();
        scratch.draw("art/tiles.png", pureGreen, 48, 16);
        scratch.write(
            "art/tiles.tsx",
            R"(<tileset name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)");
        scratch.write("art/forest.tmx", mapText("1,1,2,1", ""));
        VERIFY_CONTAINS(scratch.call("import @/game @/art/forest.tmx"),
                        "so this one is called \"tiles_2\"");
        const Project project = scratch.load();
        QVERIFY(project.sprites.at("tiles") == before.sprites.at("tiles") &&
                project.tilesets.at("tiles") == before.tilesets.at("tiles"));
        QCOMPARE(project.tilesets.at("tiles_2")->sprite, "tiles_2");
    }

    void aMapThatHasMovedMergesWhenTold() {
        const Scratch scratch;
        importForest(scratch);
        scratch.edit(addWaterAndCollision, "forest");
        QVERIFY(QDir(scratch.path("")).rename("art", "maps"));
        scratch.change("maps/forest.tmx", "1,1,2,1", "3,1,2,1");
        QVERIFY(scratch.call("import @/game @/maps/forest.tmx").starts_with("1 "));
        QCOMPARE(scratch.call("import @/game @/maps/forest.tmx --merge"), "0 level forest\n");
        requireWaterAndCollision(scratch.load());
        QCOMPARE(tilesOf(forest(scratch)), (std::vector{2, 0, 1, 0}));
        for (const QString& path : sourcePaths(scratch.load()))
            QVERIFY2(path.startsWith("../maps/"), qPrintable(path));
    }

    void aCopyOfTheMapMergesWithItsCollision_data() {
        QTest::addColumn<bool>("isShared");
        QTest::newRow("alone") << false;
        QTest::newRow("another map keeps the old tileset") << true;
    }
    void aCopyOfTheMapMergesWithItsCollision() {
        QFETCH(bool, isShared);
        const Scratch scratch;
        importForest(scratch);
        scratch.edit(addWaterAndCollision, "forest");
        QVERIFY(QDir(scratch.path("")).mkdir("copy"));
        for (const QString& name : QDir(scratch.path("art")).entryList(QDir::Files))
            QVERIFY(QFile::copy(scratch.path("art/" + name), scratch.path("copy/" + name)));
        if (isShared) {
            QVERIFY(QFile::copy(scratch.path("art/forest.tmx"), scratch.path("art/glade.tmx")));
            QCOMPARE(scratch.call("import @/game @/art/glade.tmx"), "0 level glade\n");
        }
        QVERIFY(scratch.call("import @/game @/copy/forest.tmx --merge").starts_with("0 "));
        const Project project = scratch.load();
        QCOMPARE(project.tilesets.size(), isShared ? 2U : 1U);
        for (const auto& [name, tileset] : project.tilesets) {
            QCOMPARE(tileset->sprite, name);
            QVERIFY(tileset->find(0) && tileset->find(0)->collision == TileCollision::Solid);
        }
        const std::string shown = forest(scratch).findLayer("ground")->tilesets.back();
        QVERIFY(project.sprites.at(shown)->source->file.ends_with("copy/tiles.png"));
        QCOMPARE(scratch.call("check @/game"), "0 ");
    }

    void aLevelWithNoBaseKeepsAllThatTheMapCannotHaveMade() {
        const Scratch scratch;
        importForest(scratch);
        scratch.edit(
            [](Draft& draft) {
                addWaterAndCollision(draft);
                addTileset(draft, "tiles");
                Layer& ground = *draft.level().editLayer("ground");
                ground.tilesets.emplace_back("tiles_2");
                ground.grid.set(1, 0, Cell(2, 1));
                ground.grid.set(4, 0, Cell(1));
                ground.collides = false;
                renameEntity(draft, "boss_2", "queen");
                const Assets<Sprite> sprites = draft.project.sprites;
                draft.project = withoutSources(draft.project);
                draft.project.sprites = sprites;
            },
            "forest");
        scratch.write("art/forest.tmx",
                      mapText("3,0,0,1", object(7, "boss", 0) + object(9, "boss", 32) +
                                             object(10, "key", 48)));
        VERIFY_CONTAINS(scratch.call("import @/game @/art/forest.tmx"),
                        "has no record of its last import");
        const Level level = forest(scratch);
        QCOMPARE(tilesOf(level, "ground", 5), (std::vector{2, 2, -1, 0, 1}));
        QVERIFY(!level.findLayer("ground")->collides && level.find("water") && level.find("key") &&
                level.find("boss")->hazard);
        QCOMPARE(level.find("boss")->transform.position.x, 0.5);
        QCOMPARE(level.find("queen")->mapObject, "9");
        QCOMPARE(level.entities.size(), 4U);
        QCOMPARE(scratch.load().tilesets.at("tiles")->find(0)->collision, TileCollision::Solid);
    }

    void otherLineEndingsAreNoChange() {
        const Scratch scratch;
        importForest(scratch);
        scratch.write("art/forest.tmx",
                      "\xef\xbb\xbf" + QByteArray::fromStdString(scratch.read("art/forest.tmx"))
                                           .replace("\n", "\r\n")
                                           .toStdString());
        QCOMPARE(scratch.call("check @/game"), "0 ");
    }

    void ldtkLevelsAndEntitiesAreKnownByTheirIids() {
        const Scratch scratch;
        const std::string others =
            "," + ldtkLevel("Bay", "1,1", "") + "," + ldtkLevel("Cave", "1,1", "");
        scratch.write("w.ldtk", ldtkText(ldtkLevel("Attic", "1,0",
                                                   ldtkEntity("a", 0) + "," + ldtkEntity("b", 16)) +
                                         others));
        QVERIFY(scratch.call("import @/game @/w.ldtk").starts_with("0 "));
        scratch.edit(
            [](Draft& draft) {
                draft.level().edit("Crab_2")->hazard = Hazard();
                editTile(draft.project.tilesets.at("Walls_values").edit(), 1).collision =
                    TileCollision::Solid;
                draft.project.levels.erase("Cave");
            },
            "Attic");
        scratch.write("w.ldtk", ldtkText(ldtkLevel("Aviary", "0,1", ldtkEntity("b", 0)) + others));
        QCOMPARE(scratch.call("reload @/game"), "0 level Attic\n");
        const Project project = scratch.load();
        const Level& attic = *project.levels.at("Attic");
        QCOMPARE(tilesOf(attic, "Walls", 2), (std::vector{-1, 1}));
        QVERIFY(attic.entities.size() == 1 && attic.find("Crab_2")->hazard);
        QCOMPARE(attic.find("Crab_2")->transform.position.x, 0.5);
        QCOMPARE(project.tilesets.at("Walls_values")->find(1)->collision, TileCollision::Solid);

        scratch.write("w.ldtk", ldtkText(ldtkLevel("Dune", "1,1", "") + others));
        VERIFY_CONTAINS(scratch.call("reload @/game"),
                        "levels/Attic.json: the source no longer has this level");
        QCOMPARE(scratch.load().names(Refers::Level),
                 (std::vector<std::string>{"Attic", "Bay", "Dune", "main"}));
    }

    void whatIsShippedHoldsNoTraceOfTheMap() {
        const Scratch scratch;
        importForest(scratch);
        for (const auto& [name, text] : writeProject(shippedPartOf(scratch.load())).written)
            for (const char* key : {"source", "map_object", "map_layer"})
                QVERIFY2(text.find(key) == std::string::npos, name.c_str());
    }
};

DABBLE_SUITE(MapMergeTest);

} // namespace dabble::test

#include "map_merge_test.moc"
