#include "core/model/io/project_files.h"
#include "editor/document/edits/art/frame_edits.h"
#include "editor/document/edits/art/palette_edits.h"
#include "editor/document/edits/art/pixel_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/image/merging/sprite_merge.h"
#include "editor/formats/image/sprite_link.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace dabble::test {

class TouchUpReloadTest : public QObject {
    Q_OBJECT

    using Pixels = std::vector<QRgb>;
    static constexpr QRgb r = pureRed;
    static constexpr QRgb g = pureGreen;
    static constexpr QRgb b = pureBlue;
    static constexpr QRgb gold = 0xffffcc00;

    Sprite& sprite() { return m_project.sprites.at("s").edit(); }
    Pixels pixels(std::size_t frame = 0) { return framePixels(m_project, "s", frame); }

    /// Imports the file, or reloads it into the project as that has been saved and opened.
    SpriteMerge take(const QString& path, ColorOptions colors = {}) {
        if (m_project.sprites.contains("s")) {
            const Project saved = readProject(writeProject(m_project).written);
            [&] { QVERIFY(saved == m_project); }();
            return reloadSprite(m_project, "s");
        }
        SpriteSource source = sourceAt(path);
        source.colors = std::move(colors);
        addSprite(m_project, "s", convertArtwork(readArtwork(path), source));
        return {};
    }

    SpriteMerge save(const QImage& image, const ColorOptions& colors = {}) {
        writePng(m_folder.filePath("s.png"), image);
        return take(m_folder.filePath("s.png"), colors);
    }

    SpriteMerge saveRow(const Pixels& row) { return save(imageOfPixels(int(row.size()), row)); }

    SpriteMerge saveFrames(const std::vector<Pixels>& rows, int firstMilliseconds = 100) {
        const int width = int(rows[0].size());
        AsepriteWriter file({width, 1}, 32);
        for (const Pixels& row : rows)
            file.frame(std::exchange(firstMilliseconds, 100)).layer().cel(0, {0, 0, width, 1}, row);
        writeWholeFile(m_folder.filePath("s.aseprite"), file.bytes());
        return take(m_folder.filePath("s.aseprite"));
    }

    void draw(std::size_t frame, int x, QRgb color) {
        const std::vector<Color>& colors = m_project.palettes.at("s")->colors;
        const auto index =
            Pixel(std::ranges::find(colors, Color::fromArgb(color)) - colors.begin());
        const QRect area = areaOf(sprite().frames[frame]);
        drawOn(m_project, "s", area,
               [&](PixelPainter& p) { p.put(area.topLeft() + QPoint(x, 0), index); });
    }

    static QImage gradient() {
        QImage image(64, 40, QImage::Format_ARGB32);
        for (int y = 0; y < 40; ++y)
            for (int x = 0; x < 64; ++x)
                image.setPixel(x, y, qRgb(4 * x, 6 * y, (x * y) % 200));
        return image;
    }

    QTemporaryDir m_folder;
    Project m_project;

private slots:
    void init() { m_project = projectWith(""); }

    void oneNewPixelChangesOnePixelOfAReducedPicture() {
        for (const Dither dither : {Dither::None, Dither::Ordered, Dither::Diffusion}) {
            init();
            QImage image = gradient();
            save(image, {.limit = 16, .dither = dither});
            for (const QPoint place : {QPoint(3, 2), QPoint(60, 38)}) {
                const Pixels before = pixels();
                image.setPixel(place, place.x() == 3 ? 0xffffffff : 0xff000001);
                QCOMPARE(save(image).notes.size(), 1U);
                Pixels after = pixels();
                const auto at = std::size_t(place.y()) * 64 + std::size_t(place.x());
                QVERIFY(std::exchange(after[at], before[at]) != before[at]);
                QCOMPARE(after, before);
            }
        }
    }

    void aPictureThatIsPaintedAnewIsReducedAnew() {
        save(gradient(), {.limit = 16});
        QImage grey = gradient()
                          .convertToFormat(QImage::Format_Grayscale8)
                          .convertToFormat(QImage::Format_ARGB32);
        save(grey);
        for (const QRgb color : pixels())
            QVERIFY(std::abs(qRed(color) - qBlue(color)) <= 2);
    }

    void aVariantGainsNewColoursAndFollowsThoseThatItKept() {
        saveRow({r, g, 0});
        Palette variant{.variantOf = "s", .colors = m_project.palettes.at("s")->colors};
        variant.colors[pixelAt(*sprite().image, {0, 0})] = white;
        m_project.palettes["v"] = variant;
        saveRow({r, gold, 0});
        saveRow({r, gold, b, 0});
        sprite().palette = "v";
        QCOMPARE(pixels(), (Pixels{0xffffffff, gold, b, 0}));
    }

    void aLargerCanvasKeepsPixelSizePivotBoxesAndStrokes() {
        saveRow({r, g, b, r});
        m_project.levels.at("main").edit().entities.emplace_back(spriteEntity(m_project, "s", {}));
        sprite().frames[0].pivot = Vec2(1, 1);
        sprite().frames[0].boxes = {{.name = "hand", .position = {3.5, 0.5}}};
        draw(0, 3, g);
        QVERIFY(saveRow({0, 0, r, g, b, r, 0, 0}).clashes.empty());
        const Entity& entity = *m_project.levels.at("main")->entities[0];
        QCOMPARE(entity.transform.size.x * entity.sprite->scale.x, 8.0 / 16);
        QCOMPARE(pixels(), (Pixels{0, 0, r, g, b, g, 0, 0}));
        QCOMPARE(sprite().frames[0].pivot, Vec2(3, 1));
        QCOMPARE(sprite().frames[0].boxes.at(0).position, Vec2(5.5, 0.5));
    }

    void drawnPixelsStayUnlessTheArtistChangedTheSameOnes() {
        saveRow({r, r, r, g, b});
        draw(0, 0, g);
        draw(0, 1, g);
        draw(0, 3, b); // The only green of the source, by which its palette entry is known.
        moveColors(m_project, "s", {2}, 0);
        SpriteMerge merge = saveRow({r, r, gold, g, b});
        QCOMPARE(pixels(), (Pixels{g, g, gold, b, b}));
        QVERIFY(merge.clashes.empty() && merge.notes.at(0).ends_with("kept: 3"));
        merge = saveRow({r, b, gold, g, b});
        QCOMPARE(pixels(), (Pixels{g, b, gold, b, b}));
        QVERIFY(merge.clashes.at(0).ends_with("source: 1; the source's stay"));
    }

    void aColourThatIsOnlyDrawnWithIsNotReused() {
        saveRow({r, g, r});
        draw(0, 0, g);
        saveRow({r, r, r, b});
        QCOMPARE(pixels(), (Pixels{g, r, r, b}));
    }

    void strokesBoxesAndEventsFollowTheirFrames() {
        saveFrames({{r, r}, {g, g}});
        draw(1, 0, r);
        for (Frame& frame : sprite().frames)
            frame.pivot = Vec2(0, 1);
        sprite().frames[1].boxes = {{.name = "hit", .size = {1, 1}}};
        sprite().sequences[0].events = {{.time = 0.1, .kind = CueKind::Trigger}};
        saveFrames({{r, r}, {b, b}, {g, g}}, 300);
        QCOMPARE(pixels(1), (Pixels{b, b}));
        QCOMPARE(pixels(2), (Pixels{r, g}));
        QVERIFY(sprite().frames[1].boxes.empty() && sprite().frames[2].findBox("hit"));
        QCOMPARE(sprite().frames[1].pivot, Vec2(0, 1));
        QCOMPARE(sprite().sequences[0].events[0].time, 0.4);
        saveFrames({{g, g}, {r, r}, {b, b}}, 300);
        QCOMPARE(pixels(0), (Pixels{r, g}));
        QVERIFY(sprite().frames[0].findBox("hit"));
    }

    void framesThatWereAddedOrRemovedHereStaySo() {
        saveFrames({{r, r}, {g, g}, {b, b}});
        QVERIFY(addFrame(m_project, "s", 0, true));
        draw(3, 1, b);
        removeFrames(m_project, "s", {1});
        for (const QRgb last : {gold, 0xff808080}) {
            saveFrames({{r, r}, {g, g}, {b, b}, {last, last}, {r, g}, {g, r}});
            QCOMPARE(sprite().frames.size(), 6U);
            QCOMPARE(pixels(1), (Pixels{b, b}));
            QCOMPARE(pixels(2), (Pixels{last, last}));
            QCOMPARE(pixels(5), (Pixels{r, b}));
            QCOMPARE(stepsText(sprite().sequences[0]), "0:100 1:100 2:100 3:100 4:100");
        }
    }

    void framesThatTheLastImportCannotHaveHadDoNoHarm() {
        saveRow({r, g});
        sprite().source->last.layout = {{.x = 900, .y = 900, .width = 50, .height = 50}};
        saveRow({g, r});
        QCOMPARE(pixels(), (Pixels{g, r}));
    }

    void aMapsSheetKeepsItsFilesPixels() {
        std::string bytes =
            AsepriteWriter({2, 1}, 32).frame().layer().cel(0, {0, 0, 2, 1}, {r, g}).bytes();
        bytes.replace(34, 2, "\2\1"); // The pixel ratio.
        writeWholeFile(m_folder.filePath("s.aseprite"), bytes);
        writeWholeFile(
            m_folder.filePath("m.tmx"),
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">
            <tileset firstgid="1" name="t" tilewidth="1" tileheight="1" columns="2">
            <image source="s.aseprite" width="2" height="1"/></tileset></map>)");
        QCOMPARE(readArtwork(m_folder.filePath("s.aseprite")).sheet.width(), 4);
        importMap(m_project, m_folder.filePath("m.tmx"));
        QCOMPARE(pixels(), (Pixels{r, g}));
        reloadSprite(m_project, "s");
        QCOMPARE(pixels(), (Pixels{r, g}));
    }

    void aSpriteMadeHereGoesOutToAFileAndComesBack() {
        Draft draft{m_project, {"main"}};
        addNewSprite(draft, "s", {3, 3}, 2, "");
        m_project = draft.project;
        sprite().frames[1].pivot = Vec2(1, 2);
        const Sprite before = sprite();
        const QString path = m_folder.filePath("s.png");
        linkToNewPng(m_project, "s", path);
        QImage image = readArtwork(path).sheet;
        QCOMPARE(image.size(), QSize(6, 3));
        image.setPixel(4, 1, 7);
        save(image);
        QVERIFY(sprite().frames == before.frames && sprite().sequences == before.sequences);
        QCOMPARE(pixels(1)[4], image.color(7));
        QCOMPARE(m_project.palettes.at("s")->colors.size(), 16U);
    }
};

DABBLE_SUITE(TouchUpReloadTest);

} // namespace dabble::test

#include "touch_up_reload_test.moc"
