#include "core/model/queries/picture_pose.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/maps/tiled/tiled_export.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace dabble::test {

class MapFieldsTest : public QObject {
    Q_OBJECT

    using Json = nlohmann::json;

    QString write(const QString& name, QString text) {
        writeWholeFile(m_folder->filePath(name), text.replace('\'', '"').toStdString());
        return m_folder->filePath(name);
    }

    const Level& importObjects(const QString& objects) {
        importMap(m_project, write("maps/m.tmx",
                                   "<map orientation='orthogonal' width='4' height='4' "
                                   "tilewidth='16' tileheight='16'><objectgroup id='1' name='o'>" +
                                       objects + "</objectgroup></map>"));
        return *m_project.levels.at("m");
    }

    /// A level of 64 pixels a side, with one layer. Its tileset is 32 by 16.
    const Level& importLdtk(const QString& name, const QString& layer, const QString& definitions) {
        writePng(m_folder->filePath("t.png"), imageOfPixels(32, std::vector<QRgb>(512, pureRed)));
        importMap(m_project,
                  write(name, "{'defs': {" + definitions +
                                  ", 'tilesets': [{'uid': 1, 'identifier': 't', 'relPath': "
                                  "'t.png', 'tileGridSize': 16}]}, 'levels': [{'identifier': 'l', "
                                  "'pxWid': 64, 'pxHei': 64, 'layerInstances': [{'layerDefUid': 2, "
                                  "'__gridSize': 16, '__cWid': 4, '__cHei': 4, " +
                                  layer + "}]}]}"));
        return *m_project.levels.at("l");
    }

    Json exported(const std::string& level, const QString& folder = {}) {
        return Json::parse(exportTiled(m_project, level, TiledFormat::Json, folder).map);
    }

    std::optional<QTemporaryDir> m_folder;
    Project m_project;

private slots:
    void init() {
        m_folder.emplace();
        m_project = {};
    }

    void aClassGivesItsDefaultsAndItsMembersTypes() {
        write("game.tiled-project",
              "{'propertyTypes': [{'name': 'Enemy', 'type': 'class', 'members': [{'name': 'hp', "
              "'type': 'int', 'value': 5}, {'name': 'speed', 'type': 'float', 'value': 2.5}]},"
              "{'name': 'Boss', 'type': 'class', 'members': [{'name': 'cry', 'type': 'file', "
              "'value': 'a.wav'}, {'name': 'pet', 'type': 'class', 'propertyType': 'Enemy', "
              "'value': {'speed': 7}}]}]}");
        const Level& level =
            importObjects("<object id='1' name='bat' type='Enemy'><properties><property "
                          "name='speed' type='float' value='4'/><property name='guard' "
                          "type='class' propertytype='Enemy'/></properties></object><object id='2' "
                          "name='king' class='Boss'/>");
        QVERIFY(level.find("bat")->properties ==
                (CustomProperties{{.name = "class", .text = "Enemy"},
                                  {.name = "speed", .number = 4},
                                  {.name = "guard.hp", .whole = 5, .tiledType = "Enemy/"},
                                  {.name = "guard.speed", .number = 2.5, .tiledType = "Enemy/"},
                                  {.name = "hp", .whole = 5}}));
        QVERIFY(level.find("king")->properties ==
                (CustomProperties{{.name = "class", .text = "Boss"},
                                  {.name = "cry", .file = "../a.wav"},
                                  {.name = "pet.speed", .number = 7, .tiledType = "Enemy/"},
                                  {.name = "pet.hp", .whole = 5, .tiledType = "Enemy/"}}));
    }

    void aClassThatHoldsItselfIsRefused() {
        write("game.tiled-project", "{'propertyTypes': [{'name': 'A', 'type': 'class', 'members': "
                                    "[{'name': 'a', 'type': 'class', 'propertyType': 'A'}]}]}");
        VERIFY_CONTAINS(errorOf([&] { importObjects("<object id='1' type='A'/>"); }),
                        "game.tiled-project: propertyTypes.0.members.0: classes nest");
    }

    void aListKeepsItsItemsAndTheirTypes() {
        const CustomProperties expected = {
            {.name = "none", .text = "", .tiledType = "[]"},
            {.name = "loot.0", .text = "sword", .tiledType = "[]/"},
            {.name = "loot.1", .whole = 30, .tiledType = "[]/"},
            {.name = "loot.2.0", .entity = "chest", .tiledType = "[]/[]/"}};
        QVERIFY(
            importObjects("<object id='1' name='chest'><properties><property name='none' "
                          "type='list'> </property><property name='loot' type='list'> <item "
                          "value='sword'/> <item type='int' value='30'/><item type='list'><item "
                          "type='object' value='1'/></item></property></properties></object>")
                .find("chest")
                ->properties == expected);
        importMap(
            m_project,
            write("j.tmj",
                  "{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 16, "
                  "'tileheight': 16, 'layers': [{'type': 'objectgroup', 'objects': [{'id': 1, "
                  "'name': 'chest', 'properties': [{'name': 'none', 'type': 'list', 'value': []}, "
                  "{'name': 'loot', 'type': 'list', 'value': "
                  "[{'type': 'string', 'value': 'sword'}, {'type': 'int', 'value': 30}, {'type': "
                  "'list', 'value': [{'type': 'object', 'value': 1}]}]}]}]}]}"));
        QVERIFY(m_project.levels.at("j")->find("chest")->properties == expected);
    }

    void objectsGoOutWithTheirIdsNamesTypesAndVisibility() {
        const Level before = importObjects(
            "<object id='7' name='coin'/><object id='8' name='coin'/><object id='10' visible='0'/>"
            "<object id='11' name='bob' type='npc'><properties><property name='class' "
            "value='wizard'/><property name='name' value='Robert'/></properties></object>");
        const Json map = exported("m");
        QStringList objects;
        for (const Json& object : map["layers"][0]["objects"])
            objects += QString("%1/%2/%3/%4/%5")
                           .arg(object["id"].get<int>())
                           .arg(qt(object.value("name", "?")), qt(object.value("type", "")))
                           .arg(int(object["visible"].get<bool>()))
                           .arg(object.value("properties", Json()).size());
        QCOMPARE(objects.join(' '), "7/coin//1/0 8/coin//1/0 10///0/0 11/bob/npc/1/2");
        importMap(m_project, write("again.json", qt(map.dump())));
        QVERIFY(m_project.levels.at("again")->entities == before.entities);
    }

    void filesAreNamedFromTheMapsFolderOnTheWayInAndOut() {
        write("templates/deep/door.tx",
              "<template><object><properties><property name='sound' type='file' "
              "value='../../audio/creak.wav'/></properties></object></template>");
        QCOMPARE(importObjects("<object id='1' name='a' template='../templates/deep/door.tx'/>")
                     .find("a")
                     ->properties.at(0)
                     .file,
                 "../audio/creak.wav");
        QCOMPARE(exported("m", m_folder->filePath(
                                   "out/maps"))["layers"][0]["objects"][0]["properties"][0]
                     .value("value", ""),
                 "../../audio/creak.wav");
    }

    void anExportIsFiniteAndHoldsAll() {
        m_project = projectOf(
            R"({"layers": [{"name": "g", "tilesets": ["t"]}], "tiles": {"g": ["20: @59 0"]}})");
        m_project.tilesets["t"] = Tileset{.tiles = {{.color = white}}};
        Json map = exported("main");
        QVERIFY(map["infinite"] == false && map["width"] == 60 && map["height"] == 21);

        Level& level = m_project.levels.at("main").edit();
        level.editLayer("g")->grid.set(-2, 0, Cell(0));
        level.entities.emplace_back(Entity{.id = "high", .transform = {.position = {0.5, 2.5}}});
        map = exported("main");
        QVERIFY(map["infinite"] == false && map["width"] == 62 && map["height"] == 24);
        QCOMPARE(map["layers"][0]["data"][std::size_t{3} * 62].get<int>(), 1);
        const Json& object = map["layers"][1]["objects"][0];
        QVERIFY(object["x"] == 32 && object["y"] == 0);
    }

    void anLdtkEntitysTileIsFittedAsItsModeSays() {
        const auto pictureIn = [&](const QString& mode, int width, int height) {
            m_project = {};
            const Entity& entity =
                *importLdtk(
                     "p.ldtk",
                     QString("'__type': 'Entities', 'entityInstances': [{'defUid': 5, 'px': [64, "
                             "64], '__pivot': [1, 1], 'width': %1, 'height': %2, '__tile': "
                             "{'tilesetUid': 1, 'x': 0, 'y': 0, 'w': 32, 'h': 16}}]")
                         .arg(width)
                         .arg(height),
                     "'layers': [{'uid': 2}], 'entities': [{'uid': 5, 'tileRenderMode': '" + mode +
                         "'}]")
                     .entities.at(0);
            const Sprite& sprite = *m_project.sprites.at("t");
            const Frame& frame =
                sprite.frames[sprite.findSequence(entity.sprite->sequence)->frameAt(0)];
            const Bounds drawn =
                PicturePose(*entity.sprite, sprite, frame, entity.transform.box(), false, 16)
                    .box.bounds();
            return QString("%1+%2 at %3,%4 to %5,%6%7")
                .arg(frame.x)
                .arg(frame.width)
                .arg(drawn.min.x * 16)
                .arg(drawn.max.y * -16)
                .arg(drawn.max.x * 16)
                .arg(drawn.min.y * -16)
                .arg(entity.sprite->fit == Fit::Tile ? " tiled" : "");
        };
        QCOMPARE(pictureIn("Stretch", 48, 48), "0+32 at 16,16 to 64,64");
        QCOMPARE(pictureIn("Repeat", 48, 48), "0+32 at 16,16 to 64,64 tiled");
        QCOMPARE(pictureIn("FitInside", 48, 48), "0+32 at 16,40 to 64,64");
        QCOMPARE(pictureIn("Cover", 48, 48), "16+16 at 16,16 to 64,64");
        QCOMPARE(pictureIn("FullSizeUncropped", 8, 8), "0+32 at 32,48 to 64,64");
        QCOMPARE(pictureIn("FullSizeCropped", 8, 48), "24+8 at 56,48 to 64,64");
    }

    void ldtksParallaxRestsAtTheLevelsCentreAndItsFileMayBeJson() {
        QCOMPARE(importLdtk("p.json", "'__type': 'Tiles'",
                            "'layers': [{'uid': 2, 'parallaxFactorX': 0.5}]")
                     .parallaxOrigin,
                 Vec2(2, -2));
    }

    void oldLdtkFilesComeIn() {
        const Entity entity =
            *importLdtk("a.ldtk",
                        "'__type': 'Entities', 'entityInstances': [{'defUid': 5, 'px': [16, 16], "
                        "'__tile': {'tilesetUid': 1, 'srcRect': [16, 0, 8, 8]}}]",
                        "'layers': [{'uid': 2}], 'entities': [{'uid': 5, 'width': 32, 'height': "
                        "16, 'pivotX': 0.5, 'pivotY': 1}]")
                 .entities.at(0);
        QVERIFY(entity.transform.position == Vec2(1, -0.5) && entity.transform.size == Vec2(2, 1));
        QCOMPARE(m_project.sprites.at("t")->frames.back().x, 16);
        m_project = {};
        QCOMPARE(importLdtk("b.ldtk", "'__type': 'IntGrid', 'intGrid': [{'coordId': 6, 'v': 1}]",
                            "'layers': [{'uid': 2, 'intGridValues': [{}, {}]}]")
                     .layers.at(0)
                     ->grid.at(2, 1)
                     .tile(),
                 2);
    }
};

DABBLE_SUITE(MapFieldsTest);

} // namespace dabble::test

#include "map_fields_test.moc"
