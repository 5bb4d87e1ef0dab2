#include "editor/document/content/templates.h"
#include "editor/document/text.h"
#include "editor/formats/export/atlas/packing.h"
#include "editor/formats/export/export.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace dabble::test {

class AtlasTest : public QObject {
    Q_OBJECT

    static Files filesOf(const Project& project, ExportPreset preset) {
        preset.format = ExportFormat::Atlas;
        preset.path = "out";
        return makeExport(project, preset).files;
    }

    static QJsonDocument json(const Files& files, const QString& name) {
        return QJsonDocument::fromJson(files.at(name.toStdString()).c_str());
    }

    static QJsonValue parsed(const char* object) {
        return QJsonDocument::fromJson(object).object();
    }

    static QImage imageIn(const Files& files, const QString& name) {
        return QImage::fromData(QByteArray::fromStdString(files.at(name.toStdString())));
    }

    static QJsonValue tagOf(const QJsonDocument& data, const QString& name) {
        for (const QJsonValue tag : data["meta"]["frameTags"].toArray())
            if (tag["name"] == name)
                return tag;
        return {};
    }

    static bool shows(const QImage& page, const QJsonValue& entry, const Project& project,
                      const Sprite& sprite, int number) {
        const bool isIndexed = page.format() == QImage::Format_Grayscale8;
        const auto areaOf = [](const QJsonValue& r) {
            return QRect(r["x"].toInt(), r["y"].toInt(), r["w"].toInt(), r["h"].toInt());
        };
        const QRect kept = areaOf(entry["spriteSourceSize"]);
        const QPoint shift = areaOf(entry["frame"]).topLeft() - kept.topLeft();
        const Frame& frame = sprite.frames[std::size_t(number)];
        const std::vector<Color>& colors = project.palettes.at(sprite.palette)->colors;
        for (int at = 0; at < frame.width * frame.height; ++at) {
            const QPoint place(at % frame.width, at / frame.width);
            const std::uint8_t index =
                sprite.image
                    ->indices()[sprite.image->offset(frame.x + place.x(), frame.y + place.y())];
            const bool isRight = !kept.contains(place) ? colors[index].a == 0
                                                       : page.pixel(place + shift) ==
                                                             (isIndexed ? qRgb(index, index, index)
                                                                        : colors[index].argb());
            if (!isRight)
                return false;
        }
        return entry["sourceSize"]["w"] == frame.width && entry["sourceSize"]["h"] == frame.height;
    }

private slots:
    void everyFrameComesBack_data() {
        QTest::addColumn<bool>("indexed");
        QTest::addColumn<bool>("trim");
        QTest::addColumn<int>("pageSize");
        QTest::newRow("rgba") << false << true << 2048;
        QTest::newRow("indexed") << true << true << 2048;
        QTest::newRow("small pages, untrimmed") << false << false << 128;
    }

    void everyFrameComesBack() {
        QFETCH(bool, indexed);
        QFETCH(bool, trim);
        QFETCH(int, pageSize);
        Project project = loadSample("grotto");
        for (auto& song : project.songs) // Rendering the songs would take most of the time.
            song.second.edit().order.resize(1);
        const Files files = filesOf(project, {.dropUnused = false,
                                              .indexed = indexed,
                                              .trim = trim,
                                              .extrude = 1,
                                              .pageSize = pageSize});
        std::size_t sprites = 0;
        for (const QJsonValue page : json(files, "parameters.json")["pages"].toArray()) {
            const QJsonDocument data = json(files, page["data"].toString());
            const QImage image = imageIn(files, data["meta"]["image"].toString());
            // The header's last fields: 8 bits of grey, or of RGBA. No chunk may change the values.
            const std::string& png = files.at(page["image"].toString().toStdString());
            QCOMPARE(png.substr(24, 2), std::string({8, indexed ? '\0' : '\6'}));
            for (const char* chunk : {"PLTE", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP"})
                QVERIFY(png.find(chunk) > png.find("IDAT"));
            for (const QJsonValue name : page["sprites"].toArray()) {
                const Sprite& sprite = *project.sprites.at(name.toString().toStdString());
                const int first = tagOf(data, name.toString())["from"].toInt();
                for (int i = 0; i < std::ssize(sprite.frames); ++i)
                    QVERIFY2(shows(image, data["frames"][QString::number(first + i)], project,
                                   sprite, i),
                             qPrintable(name.toString()));
                ++sprites;
            }
        }
        QCOMPARE(sprites, project.sprites.size());
    }

    void tagsCarryDurationsModesAndPivots() {
        Project project = projectWith("");
        addTestSprite(project, "a", 4, 6, 3);
        Sprite& sprite = project.sprites["a"].edit();
        sprite.frames[1].pivot = Vec2(1, 6);
        sprite.sequences = {{.name = "run", .steps = {{{}, 1, 0.15}, {{}, 2, 0.25}}},
                            {.name = "back",
                             .mode = PlayMode::Once,
                             .speed = 3,
                             .steps = {{{}, 2, 0.1}, {{}, 1, 0.1}, {{}, 2, 0.1}}},
                            {.name = "sway", .mode = PlayMode::PingPong, .steps = {{{}, 0, 0.5}}}};
        const QJsonDocument data = json(filesOf(project, {}), "atlas.json");
        const auto durations = [&](const QString& tag) {
            QList<int> found;
            for (int i = tagOf(data, tag)["from"].toInt(); i <= tagOf(data, tag)["to"].toInt(); ++i)
                found += data["frames"][QString::number(i)]["duration"].toInt();
            return found;
        };
        QCOMPARE(durations("a/run"), QList({150, 250}));
        QCOMPARE(durations("a/back"), QList({33, 34, 33}));
        QCOMPARE(tagOf(data, "a/back")["repeat"].toString(), "1");
        QCOMPARE(tagOf(data, "a/sway")["direction"].toString(), "pingpong");
        QCOMPARE(data["frames"]["3"]["frame"], data["frames"]["2"]["frame"]);
        QCOMPARE(data["frames"]["1"]["pivot"]["x"].toDouble(), 0.25);
        QCOMPARE(
            data["meta"]["slices"][0]["keys"][1],
            QJsonDocument::fromJson(
                R"({"frame": 1, "bounds": {"x": 0, "y": 0, "w": 4, "h": 6}, "pivot": {"x": 1, "y": 6}})")
                .object());
    }

    void aTagLastsItsLengthAndCarriesItsEvents() {
        Project project = projectWith("");
        addTestSprite(project, "a", 4, 6, 2);
        project.sounds["step"] = Sound();
        project.sprites["a"].edit().sequences = {
            {.name = "len",
             .speed = 2,
             .length = 2,
             .steps = {{{}, 1, 0.1}, {{}, 0, 0.1}},
             .events = {{.time = 1, .kind = CueKind::Trigger, .name = "hit"},
                        {.sound = "step", .volume = 0.5}}},
            {.name = "dance", .beats = 3, .steps = {{{}, 0, 0.1}}}};
        const QJsonDocument data = json(filesOf(project, {}), "atlas.json");
        QCOMPARE(tagOf(data, "a/len"),
                 parsed(R"({"name": "a/len", "from": 2, "to": 3, "direction": "forward", "events": [
            {"time": 0, "frame": 2, "kind": "sound", "sound": "step", "volume": 0.5},
            {"time": 500, "frame": 3, "kind": "trigger", "name": "hit"}]})"));
        QCOMPARE(data["frames"]["2"]["duration"], 50);
        QCOMPARE(data["frames"]["3"]["duration"], 950);
        QCOMPARE(tagOf(data, "a/dance")["beats"], 3);
        QCOMPARE(data["frames"]["0"]["duration"], 3 * 60'000 / 120);
    }

    void boxesPointsAndNineSlicesAreSlices() {
        Project project = projectWith("");
        addTestSprite(project, "a", 9, 6, 3);
        addTestSprite(project, "b", 9, 6, 1);
        Sprite& sprite = project.sprites["a"].edit();
        sprite.frames[0].boxes = {{.name = "hand", .position = {-0.5, 2}}};
        sprite.frames[1].boxes = {{.name = "hit", .position = {1, 2}, .size = {3, 4}},
                                  sprite.frames[0].boxes[0]};
        sprite.frames[2].boxes = {{.name = "hit", .position = {1.5, 2}, .size = {3, 4}}};
        sprite.sequences = {{.name = "back", .steps = {{{}, 2, 0.1}, {{}, 1, 0.1}}}};
        project.sprites["b"].edit().nineSlice = {.left = 1, .top = 2, .right = 3, .repeats = true};
        const QJsonValue slices = json(filesOf(project, {}), "atlas.json")["meta"]["slices"];
        QCOMPARE(slices.toArray().size(), 3);
        // Frames 3 and 4 are the sequence's own, and frame 5 is the next sprite's.
        QCOMPARE(slices[0], parsed(R"({"name": "a/hand", "color": "#0000ffff", "keys": [
            {"frame": 0, "bounds": {"x": -1, "y": 2, "w": 1, "h": 1},
             "exact": {"x": -0.5, "y": 2, "w": 0, "h": 0}},
            {"frame": 2, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}},
            {"frame": 4, "bounds": {"x": -1, "y": 2, "w": 1, "h": 1},
             "exact": {"x": -0.5, "y": 2, "w": 0, "h": 0}},
            {"frame": 5, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]})"));
        QCOMPARE(slices[1], parsed(R"({"name": "a/hit", "color": "#0000ffff", "keys": [
            {"frame": 0, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}},
            {"frame": 1, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}},
            {"frame": 2, "bounds": {"x": 1, "y": 2, "w": 4, "h": 4},
             "exact": {"x": 1.5, "y": 2, "w": 3, "h": 4}},
            {"frame": 4, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}},
            {"frame": 5, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]})"));
        QCOMPARE(slices[2], parsed(R"({"name": "b", "color": "#0000ffff", "repeats": true, "keys": [
            {"frame": 5, "bounds": {"x": 0, "y": 0, "w": 9, "h": 6},
             "center": {"x": 1, "y": 2, "w": 5, "h": 4}}]})"));
    }

    void anIndexedPageKeepsWhatOnlyAVariantShows() {
        Project project = projectWith("");
        addTestSprite(project, "a", 4, 4, 1);
        project.palettes["shown"] = Palette{.variantOf = "a", .colors = {Color(), white}};
        project.palettes["a"].edit().colors[1] = Color();
        const Files files = filesOf(project, {.indexed = true});
        QCOMPARE(imageIn(files, "atlas.png").size(), QSize(4, 4));
        QCOMPARE(json(files, "parameters.json")["pages"][0]["palette_row"], 0);
        VERIFY_CONTAINS(files.at("godot/materials/shown.tres"), "shader_parameter/row = 1");
        QVERIFY(!filesOf(project, {}).contains("shaders/palette.lua"));
    }

    void duplicatesShareAPlaceAndEdgesAreExtruded() {
        Project project = projectWith("");
        addTestSprite(project, "a", 4, 4, 1);
        addTestSprite(project, "b", 4, 4, 1);
        const Files merged = filesOf(project, {.extrude = 2});
        const QImage page = imageIn(merged, "atlas.png");
        QCOMPARE(page.size(), QSize(8, 8));
        QCOMPARE(page.pixel(7, 7), 0xff204060);
        QCOMPARE(qAlpha(page.pixel(0, 0)), 0); // The clear corner.
        const QSize apart =
            imageIn(filesOf(project, {.mergeDuplicates = false, .padding = 3}), "atlas.png").size();
        QCOMPARE(apart.width() * apart.height(), 4 * 11);
    }

    void packedRectanglesKeepApart() {
        QRandomGenerator random(10);
        for (int round = 0; round < 50; ++round) {
            std::vector<QSize> sizes(random.bounded(1U, 80U));
            for (QSize& size : sizes)
                size = {random.bounded(1, 40), random.bounded(1, 40)};
            const int gap = random.bounded(4);
            const PackedPage page = packRectangles(sizes, gap, 512).value();
            for (std::size_t i = 0; i < sizes.size(); ++i) {
                const QRect area(page.corners[i], sizes[i]);
                QVERIFY(QRect({}, page.size).contains(area));
                for (std::size_t other = 0; other < i; ++other)
                    QVERIFY(!area.adjusted(-gap, -gap, gap, gap)
                                 .intersects({page.corners[other], sizes[other]}));
            }
        }
        QVERIFY(!packRectangles({{9, 9}, {9, 9}}, 0, 16));
    }

    void palettesSoundsAndParametersAreThere() {
        Project project = Scenario().water().file("sounds/a b.json", "{}").project();
        addTestSprite(project, "a", 2, 2, 1);
        addTestSprite(project, "b", 2, 2, 2);
        const Files files = filesOf(project, {});
        const QImage strip = imageIn(files, "palettes.png");
        QCOMPARE(strip.size(), QSize(256, 2));
        QCOMPARE(strip.pixel(2, 1), 0xff304060 + 0x1000);
        QVERIFY(files.at("sounds/a b.wav").starts_with("RIFF"));
        const QJsonDocument parameters = json(files, "parameters.json");
        QCOMPARE(parameters["palette_rows"], QJsonArray({"a", "b"}));
        const QJsonValue water = parameters["levels"]["main"]["entities"][0];
        QCOMPARE(water["liquid"]["waves"]["damping"].toDouble(), Waves().damping);
        QVERIFY(water["mass"].isUndefined());
    }
};

DABBLE_SUITE(AtlasTest);

} // namespace dabble::test

#include "atlas_test.moc"
