#include "core/model/io/project_files.h"
#include "core/render/scene/tiles/map_picture.h"
#include "editor/document/maps/tile_stacker.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/source_paths.h"
#include "editor/document/text.h"
#include "editor/formats/maps/map_import.h"
#include "editor/formats/maps/tiled/tiled_export.h"
#include "editor/preview/canvas_image.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace dabble::test {

class MapImportTest : public QObject {
    Q_OBJECT

    static QList<QStringList> rowsOf(const QString& table) {
        QList<QStringList> rows;
        for (const QString& line : qt(readWholeFile(table)).split('\n', Qt::SkipEmptyParts).mid(1))
            rows += line.split('\t');
        return rows;
    }

    /// Differences are measured in every channel, with premultiplied alpha.
    static int largestDifference(QImage a, QImage b) {
        a.convertTo(QImage::Format_ARGB32_Premultiplied);
        b.convertTo(QImage::Format_ARGB32_Premultiplied);
        if (a == b || a.size() != b.size())
            return a == b ? 0 : 256;
        int largest = 0;
        for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
            largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
        return largest;
    }

    static QImage pictureOf(const Project& project, const std::string& level) {
        return imageOver(drawMap(Cast(project, level))).copy();
    }

    static std::string notesOf(const MapImport& imported) {
        std::string all;
        for (const std::string& note : imported.notes)
            all += note + "\n";
        return all;
    }

    /// Every pixel has a colour of its own.
    void writeSheet(const QString& name, int width, int height, int blue = 0) const {
        QImage image(width, height, QImage::Format_ARGB32);
        for (int at = 0; at < width * height; ++at)
            image.setPixel(at % width, at / width, qRgb(at % width, at / width, blue));
        image.save(m_scratch.filePath(name));
    }

    static QString sheetTag(const QString& name, int firstGid = 1, const QString& more = {}) {
        return QString(
                   R"(<tileset firstgid="%2" name="%1" tilewidth="16" tileheight="16" columns="2" %3>)"
                   R"(<image source="%1.png"/></tileset>)")
            .arg(name)
            .arg(firstGid)
            .arg(more);
    }

    static QString layerTag(const QString& data, const QString& encoding = R"(encoding="csv")") {
        return QString(R"(<layer name="g" width="2" height="1"><data %2>%1</data></layer>)")
            .arg(data, encoding);
    }

    MapImport import(Project& project, const QString& content, const QString& name = "map") const {
        const QString path = m_scratch.filePath(name + ".tmx");
        writeWholeFile(
            path,
            (R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">)" +
             content + "</map>")
                .toStdString());
        return importMap(project, path);
    }

    QString exported(const Project& project, const std::string& level, TiledFormat format) const {
        const TiledExport result = exportTiled(project, level, format);
        for (const auto& [name, bytes] : result.images)
            writeWholeFile(m_scratch.filePath("out/" + qt(name)), bytes);
        QString path = m_scratch.filePath("out/" + qt(level) +
                                          (format == TiledFormat::Tmx ? ".tmx" : ".json"));
        writeWholeFile(path, result.map);
        return path;
    }

    QImage drawnByTiled(const QString& map) const {
        const QString picture = m_scratch.filePath("tiled.png");
        QFile::remove(picture);
        QProcess::execute("tmxrasterizer", {"--no-smoothing", map, picture});
        return QImage(picture);
    }

    QTemporaryDir m_scratch;

private slots:
    void init() { writeSheet("a.png", 32, 32); }

    void wholeNumbersMayHaveAPoint() {
        const auto imported = [&](const QString& point) {
            const QString path = m_scratch.filePath("written.tmj");
            writeWholeFile(path, QString(R"({"orientation": "orthogonal",
                "width": 2%1, "height": 1%1, "tilewidth": 16%1, "tileheight": 16%1,
                "tilesets": [{"firstgid": 1%1, "name": "a", "image": "a.png", "tilewidth": 16%1, "tileheight": 16%1}],
                "layers": [{"type": "tilelayer", "name": "l", "width": 2%1, "height": 1%1, "data": [2%1, 3%1]}]})")
                                     .arg(point)
                                     .toStdString());
            Project project;
            const std::string name = importMap(project, path).levels.at(0).name;
            return pictureOf(project, name);
        };
        // The second tile starts at x = 16 of the sheet, and the third at y = 16.
        QCOMPARE(imported(".0").pixel(0, 0), qRgb(16, 0, 0));
        QCOMPARE(imported(".0").pixel(16, 0), qRgb(0, 16, 0));
        QCOMPARE(imported(".0"), imported(""));
        QVERIFY(!errorOf([&] { imported(".5"); }).empty());
    }

    void drawsMapsAsTiledDoes() {
        SHARED_OR_SKIP(folder, "testdata/tiled/");
        const QList<QStringList> rows = rowsOf(folder + "expected.tsv");
        QVERIFY(rows.size() >= 33);
        QStringList wrong;
        for (const QStringList& row : rows) {
            Project project;
            const std::string name = importMap(project, folder + row[0]).levels.at(0).name;
            // The reference was drawn with the object layer "objects" hidden by name, which Tiled
            // also took to mean the tile layer "Objects".
            if (row[0].endsWith("sampleMap.tmx"))
                project.levels[name].edit().editLayer("Objects")->visible = false;
            const int difference =
                largestDifference(pictureOf(project, name), QImage(folder + row[1]));
            const bool blended = row[2].contains("opacity") || row[2].contains("tint");
            if (difference > (blended ? 2 : 0))
                wrong += row[0] + " is off by " + QString::number(difference);
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void tiledDrawsAnExportAsWeDo() {
        SHARED_OR_SKIP(folder, "testdata/");
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("tmxrasterizer is absent");
        for (const char* map :
             {"tiled/tiled-examples/perspective_walls.tmx", "tiled/rs-tiled/tiled_flipped.tmx",
              "tiled/pytiled/layer_tests/infinite_map_b64/map.json",
              "tiled/tileson/test-maps/margin-space-map.json",
              "tiled/pytiled/map_tests/external_tileset_dif_dir/map.tmx",
              "ldtk/haxe-api/sample.ldtk"}) {
            Project project;
            const std::string name = importMap(project, folder + map).levels.at(0).name;
            project.levels[name].edit().entities.clear();
            for (const TiledFormat format : {TiledFormat::Tmx, TiledFormat::Json}) {
                const QString path = exported(project, name, format);
                const int difference =
                    largestDifference(drawnByTiled(path), pictureOf(project, name));
                QVERIFY2(
                    difference <= (QString(map).endsWith("ldtk") ? 2 : 0),
                    qPrintable(map + (" " + path) + " is off by " + QString::number(difference)));
            }
        }
    }

    void anExportImportsAsItWas() {
        Project project;
        import(
            project,
            sheetTag("a") + layerTag("2147483650,3") +
                R"(<objectgroup name="o">)"
                R"(<object id="1" name="zone" type="goal" x="8" y="4" width="32" height="16"><ellipse/><properties>)"
                R"(<property name="next" type="object" value="2"/><property name="on" type="bool" value="true"/>)"
                R"(<property name="say" value="a &lt; b"/><property name="ink" type="color" value="#80102030"/></properties></object>)"
                R"(<object id="2" name="rail" x="16" y="32"><polyline points="0,0 32,16"/></object></objectgroup>)");
        project.tilesets["a"].edit().tiles = {{.id = 0, .collision = TileCollision::OneWay},
                                              {.id = 1, .collision = TileCollision::SlopeUp},
                                              {.id = 1000,
                                               .collision = TileCollision::LowDown,
                                               .animation = {{.tile = 1001, .duration = 0.25}}}};
        for (const TiledFormat format : {TiledFormat::Tmx, TiledFormat::Json}) {
            Project again;
            QCOMPARE(notesOf(importMap(again, exported(project, "map", format))), "");
            QVERIFY(withoutSources(again) == withoutSources(project));
        }
    }

    void anExportListsWhatItLacksAndKeepsTheRest() {
        Project project = projectOf(R"({"tempo": 90, "timelines": [{"name": "intro"}],
            "layers": [{"name": "g", "tilesets": ["t", "gone"]}, {"name": "sky", "kind": "image", "sprite": "clouds"}],
            "tiles": {"g": ["0: 1002 1/0"]}, "entities": [{"id": "a", "sprite": {"name": "hero"}},
            {"id": "ramp", "parent": "a", "transform": {"size": [4, 2]}, "collider": {"shape": "polygon"},
             "properties": [{"name": "hp", "whole": 3}]}]})");
        project.levels["main"].edit().edit("ramp")->prefab = "slide";
        project.tilesets["t"] = Tileset{.sprite = "atlas",
                                        .tiles = {{.id = 1002,
                                                   .role = TileRole::Ladder,
                                                   .properties = {{.name = "ice", .flag = true}}}}};
        std::string notes;
        for (const std::string& note : exportTiled(project, "main", TiledFormat::Tmx).notes)
            notes += note;
        for (const char* part :
             {"\"atlas\" is missing", "\"gone\" is missing", "\"clouds\" is missing",
              "\"hero\" is missing", "roles", "\"tempo\"", "\"timelines\"", "\"collider\""})
            VERIFY_CONTAINS(notes, part);

        for (const TiledFormat format : {TiledFormat::Tmx, TiledFormat::Json}) {
            Project again;
            importMap(again, exported(project, "main", format));
            const Level& level = *again.levels.at("main");
            // The ramp reaches two cells left of the origin and one above it.
            QCOMPARE(level.findLayer("g")->grid.at(2, 1).tile(), 1002);
            QVERIFY(again.tilesets.at("t")->find(1002)->properties ==
                    project.tilesets.at("t")->tiles[0].properties);
            QVERIFY(level.find("ramp")->outline->points ==
                    (std::vector<Vec2>{{-2, -1}, {2, -1}, {2, 1}}));
            QVERIFY(level.find("ramp")->properties ==
                    (CustomProperties{{.name = "hp", .whole = 3},
                                      {.name = "prefab", .text = "slide"},
                                      {.name = "parent", .entity = "a"}}));
        }
    }

    void refusesOtherProjectionsByName() {
        SHARED_OR_SKIP(folder, "testdata/tiled/tiled-examples/");
        Project project;
        VERIFY_CONTAINS(errorOf([&] { importMap(project, folder + "hexagonal-mini.tmx"); }),
                        "the map is hexagonal");
        VERIFY_CONTAINS(
            errorOf([&] { importMap(project, folder + "isometric_grass_and_water.tmx"); }),
            "the map is isometric");
    }

    void countsWhatLdtkCounts() {
        SHARED_OR_SKIP(folder, "testdata/ldtk/");
        Project project;
        std::map<QString, MapImport> imports;
        for (const QStringList& row : rowsOf(folder + "expected.tsv")) {
            if (!imports.contains(row[0]))
                imports[row[0]] = importMap(project = {}, folder + row[0]);
            const std::string name = row[1].toStdString();
            const Level level = *withRuleTilesPlaced(project, name).levels.at(name);
            QVERIFY(level.map->size == Vec2(row[2].toInt(), row[3].toInt()));
            QCOMPARE(level.entities.size(), row[6].toULong());
            std::size_t tiles = 0;
            for (const Shared<Layer>& layer : level.layers)
                if (!layer->tilesets.empty() &&
                    !project.tilesets.at(layer->tilesets[0])->sprite.empty())
                    tiles += layer->grid.count() + layer->looseTiles.size();
            QCOMPARE(tiles, row[5].toULong());
        }
        VERIFY_CONTAINS(notesOf(imports.at("haxe-api/sample.ldtk")),
                        "RPG_Assets_by_ssugmi.png is missing");
    }

    void theCommandsImportAndDrawAFlippedGid() {
        Project project;
        import(project, sheetTag("a") + layerTag("2147483650,3758096388") +
                            R"(<objectgroup><object/></objectgroup>)");
        saveProject(m_scratch.filePath("game"), Project(), nullptr);
        const auto call = [&](const QString& words) {
            QProcess process;
            process.setWorkingDirectory(m_scratch.path());
            process.start(DABBLE_PROGRAM, words.split(' '));
            process.waitForFinished();
            return process.readAllStandardOutput();
        };
        QCOMPARE(call("import game map.tmx --colors 2 --json"),
                 R"({"kind":"level","name":"map","tiles":2,"entities":1})"
                 "\n");
        call("render game --level map --map -o map.png");
        const QImage drawn(m_scratch.filePath("map.png"));
        QCOMPARE(drawn.size(), QSize(32, 16));
        for (int at = 0; at < 256; ++at) {
            const int x = at % 16;
            const int y = at / 16;
            QCOMPARE(drawn.pixel(x, y), qRgb(31 - x, y, 0));
            QCOMPARE(drawn.pixel(16 + x, y), qRgb(31 - y, 31 - x, 0));
        }
    }

    void damagedDataIsNamedAndChangesNothing() {
        const QByteArray packed = qCompress(QByteArray(8, 0)).mid(4);
        const QString zlib = R"(encoding="base64" compression="zlib")";
        const std::vector<std::pair<QString, const char*>> cases = {
            {layerTag("1"), "should have 2 cells here, but has 1"},
            {layerTag("1,x"), "cell 1 of the layer \"g\""},
            {layerTag("1,4294967296"), "cell 1 of the layer \"g\""},
            {layerTag("1,99999999"), "no tileset has the tile 99999999"},
            {layerTag("AQAA!AAAAAA=", R"(encoding="base64")"),
             "base64 data of the layer \"g\" is damaged"},
            {layerTag(packed.chopped(3).toBase64(), zlib),
             "zlib data of the layer \"g\" is damaged"},
            {layerTag(qCompress(QByteArray(9999, 0)).mid(4).toBase64(), zlib), "wrong length"},
            {layerTag(packed.toBase64(), R"(encoding="base64" compression="zstd")"), "zstd data"},
            {R"(<layer width="900000" height="900000"/>)", "at most 67108864 cells"},
            {R"(<objectgroup><object x="1e30"/></objectgroup>)",
             "position: expected a number from"},
            {"<layer>", "map.tmx: line 1"}};
        for (const auto& [layer, message] : cases) {
            Project project;
            const QString content = sheetTag("a") + layer;
            VERIFY_CONTAINS(errorOf([&] { import(project, content); }), message);
            QVERIFY(project == Project());
        }
    }

    void aSheetOnePixelShortKeepsItsColumnAndWarns() {
        writeSheet("a.png", 32, 33);
        Project project;
        const MapImport imported =
            import(project, sheetTag("a", 1, R"(spacing="1")") + layerTag("2,3"));
        VERIFY_CONTAINS(notesOf(imported), "1 px too narrow");
        QCOMPARE(pictureOf(project, "map").pixel(14, 0), qRgb(31, 0, 0));
        QCOMPARE(pictureOf(project, "map").pixel(16, 0), qRgb(0, 17, 0));
    }

    void anEnlargedImageScramblesNoTileset() {
        writeSheet("b.png", 32, 32, 200);
        const QString content = sheetTag("a") + sheetTag("b", 5) + layerTag("3,6");
        Project project;
        import(project, content, "first");
        const QImage before = pictureOf(project, "first");
        QCOMPARE(before.pixel(0, 0), qRgb(0, 16, 0));
        QCOMPARE(before.pixel(16, 0), qRgb(16, 0, 200));
        writeSheet("a.png", 80, 64);
        import(project, content, "second");
        QCOMPARE(pictureOf(project, "first"), before);
        QCOMPARE(pictureOf(project, "second"), before);
        QCOMPARE(project.tilesets.size(), 2U);

        writeSheet("a.png", 32, 32, 99);
        import(project, content, "third"); // All three show the one file, as they do in Tiled.
        QCOMPARE(project.tilesets.size(), 2U);
        for (const char* level : {"first", "third"})
            QCOMPARE(pictureOf(project, level).pixel(0, 0), qRgb(0, 16, 99));
    }

    void aMissingAtlasIsNotedAndTheRestComesIn() {
        Project project;
        const MapImport imported =
            import(project, sheetTag("a") + sheetTag("gone", 5) + layerTag("2,8"));
        VERIFY_CONTAINS(notesOf(imported), "gone.png");
        QCOMPARE(imported.levels[0].tiles, 2U);
        QCOMPARE(pictureOf(project, "map").pixel(0, 0), qRgb(16, 0, 0));
    }

    void objectsKeepTheirPlacesTemplatesAndProperties() {
        writeWholeFile(
            m_scratch.filePath("door.tx"),
            R"(<template><object type="door" width="32" height="16">)"
            R"(<properties><property name="hp" type="int" value="1"/><property name="open" type="bool" value="true"/>)"
            R"(</properties></object></template>)");
        Project project;
        import(
            project,
            sheetTag("a") +
                R"(<group name="in" offsetx="16"><objectgroup name="o">)"
                R"(<object id="1" name="a.b" template="door.tx" x="16" y="32" rotation="90"><properties>)"
                R"(<property name="hp" type="int" value="7"/><property name="key" type="object" value="2"/>)"
                R"(</properties></object><object id="2" name="key" gid="2147483652" x="0" y="16"/></objectgroup></group>)");
        const Entity& door = *project.levels.at("map")->find("a_b");
        COMPARE_NEAR(length(door.transform.position - Vec2(1.5, -3)), 0, 1e-9);
        COMPARE_NEAR(door.transform.rotation, -pi / 2, 1e-9);
        const CustomProperties expected = {{.name = "name", .text = "a.b"},
                                           {.name = "class", .text = "door"},
                                           {.name = "hp", .whole = 7},
                                           {.name = "open", .flag = true},
                                           {.name = "key", .entity = "key"}};
        QVERIFY(door.properties == expected);
        QCOMPARE(door.layer, "in/o");
        QCOMPARE(Game(project).draw().row(90)[160 + 16], qRgb(31, 16, 0));
    }
};

DABBLE_SUITE(MapImportTest);

} // namespace dabble::test

#include "map_import_test.moc"
