#include "editor/formats/image/colors/palette_mapping.h"
#include "editor/formats/image/colors/strays.h"
#include "editor/formats/image/readers/image_import.h"
#include "editor/formats/image/slicing/grid_guess.h"
#include "editor/formats/image/slicing/slicing.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <random>

namespace dabble::test {

class ConversionTest : public QObject {
    Q_OBJECT

    static QImage withBoxes(QSize size, const QList<QRect>& boxes) {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(0);
        QPainter painter(&image);
        for (const QRect& box : boxes)
            painter.fillRect(box, Qt::red);
        return image;
    }

    static QList<QRect> slices(const QImage& image, const SliceOptions& options) {
        QList<QRect> boxes;
        for (const Frame& frame : sliceImage(image, options))
            boxes += QRect(frame.x, frame.y, frame.width, frame.height);
        return boxes;
    }

    static QString guess(const QImage& image, const QString& name = {}) {
        const std::optional<SliceOptions> grid = guessGrid(image, name);
        return grid ? QString("%1x%2 %3 %4")
                          .arg(grid->width)
                          .arg(grid->height)
                          .arg(grid->margin)
                          .arg(grid->spacing)
                    : "none";
    }

private slots:
    void aGridHasAMarginAndSpacing() {
        const SliceOptions grid{
            .mode = SliceMode::Grid, .width = 4, .height = 3, .margin = 1, .spacing = 2};
        QCOMPARE(slices(withBoxes({12, 12}, {}), grid),
                 (QList<QRect>{{1, 1, 4, 3}, {7, 1, 4, 3}, {1, 6, 4, 3}, {7, 6, 4, 3}}));
        QCOMPARE(spareOfGrid({12, 12}, grid), QSize(0, 3));
    }

    void islandsComeInReadingOrderWithTheirLooseParts() {
        const QImage image = withBoxes({30, 20}, {{20, 1, 4, 6},
                                                  {2, 3, 3, 4},
                                                  {5, 7, 1, 1}, // Corner to corner.
                                                  {14, 10, 1, 1},
                                                  {9, 10, 1, 8},
                                                  {9, 17, 8, 1}});
        QCOMPARE(slices(image, {.mode = SliceMode::Islands}),
                 (QList<QRect>{{2, 3, 4, 5}, {20, 1, 4, 6}, {9, 10, 8, 8}}));
        VERIFY_CONTAINS(
            errorOf([] { slices(withBoxes({4, 4}, {}), {.mode = SliceMode::Islands}); }),
            "no islands");
    }

    void aGridIsSuggested() {
        QCOMPARE(guess(withBoxes({60, 24}, {{3, 2, 14, 20}, {22, 3, 15, 19}, {44, 2, 12, 20}})),
                 "20x24 0 0");
        QCOMPARE(guess(withBoxes({64, 32}, {}), "coin (16 x 16).png"), "16x16 0 0");
        QCOMPARE(guess(withBoxes({32, 32}, {{4, 4, 24, 24}})), "none");
    }

    void realSheetsSuggestTheGridInTheirNames() {
        SHARED_OR_SKIP(data, "testdata/sheets/");
        for (const auto& [file, grid] :
             std::map<QString, QString>{{"kenney_tiny-dungeon_16px_spacing1.png", "16x16 0 1"},
                                        {"kenney_tiny-dungeon_16px.png", "16x16 0 0"},
                                        {"kenney_tiny-town_16px.png", "16x16 0 0"},
                                        {"grafxkid_LilWiz_Running_(32 x 32).png", "32x32 0 0"},
                                        {"grafxkid_Coin (16 x 16).png", "16x16 0 0"},
                                        {"pixelfrog_Terrain (16x16).png", "16x16 0 0"},
                                        {"pixelfrog_Run (32x32).png", "32x32 0 0"},
                                        {"pixelfrog_Appearing (96x96).png", "96x96 0 0"},
                                        {"fullcolour/astronaut.png", "none"}})
            QCOMPARE(file + guess(readImage(data + file).sheet), file + grid);
    }

    void straysArePointedAtAndMerged() {
        QImage image = withBoxes({100, 100}, {{0, 0, 100, 90}});
        QPainter(&image).fillRect(0, 0, 10, 10, Qt::blue);
        const QImage clean = image.copy();
        QVERIFY(findStrays(clean).empty());
        image.setPixel(50, 7, 0xffc02010);
        image.setPixel(51, 7, 0xffc02010);
        image.setPixel(3, 3, 0xf00000ff);
        image.setPixel(3, 95, 0x10ff0000);
        const std::vector<Stray> strays = findStrays(image);
        QCOMPARE(strays.size(), 3U);
        QCOMPARE(describeStray(strays[0]), "#c02010 on 2 px, first at 50, 7");
        std::vector<ColorSwap> swaps;
        swaps.reserve(strays.size());
        for (const Stray& stray : strays)
            swaps.push_back(stray.swap);
        QCOMPARE(visiblePixels(withSwaps(image, swaps)), visiblePixels(clean));
    }

    void softEdgesAreNoStrays() {
        QImage image = withBoxes({20, 20}, {{0, 0, 20, 19}});
        QPainter(&image).fillRect(0, 19, 20, 1, QColor(255, 0, 0, 100));
        QVERIFY(findStrays(image).empty());
    }

    void mappingTakesTheNearestAndAddsTransparency() {
        Project project;
        project.palettes["shared"] = Palette{.colors = {Color(0x0000ffff), Color(0xff0000ff)}};
        ImportedSprite imported = convertArtwork(
            artworkOf(imageOfPixels(3, {0xffe01010, 0, 0xff2020c0})),
            {.colors = {.mode = ColorMode::OntoPalette}}, project.palettes["shared"]->colors);
        imported.sprite.palette = "shared";
        addSprite(project, "s", imported);
        QCOMPARE(project.palettes.size(), 1U);
        QCOMPARE(framePixels(project, "s", 0), (std::vector<QRgb>{pureRed, 0, pureBlue}));
    }

    void ditheringKeepsTheMeanAndLeavesExactColoursAlone() {
        QImage image(64, 65, QImage::Format_ARGB32);
        image.fill(qRgb(64, 64, 64));
        QPainter(&image).fillRect(0, 64, 64, 1, Qt::black);
        for (const Dither dither : {Dither::None, Dither::Ordered, Dither::Diffusion}) {
            const Image mapped =
                mapOntoPalette(image, {Color(0xff), white, Color()}, dither, {}).image;
            const std::span indices = mapped.indices();
            COMPARE_NEAR(double(std::count(indices.begin(), indices.end(), 1)) / 4096,
                         dither == Dither::None ? 0 : 64.0 / 255, 0.01);
            QCOMPARE(std::count(indices.end() - 64, indices.end(), 0), 64);
            QCOMPARE(mapped.highestIndex(), dither == Dither::None ? 0 : 1);
        }
    }

    void everyPixelMapsOntoItsNearestColour() {
        std::mt19937 random(1);
        std::vector<Color> colors(200);
        std::generate(colors.begin(), colors.end(), [&] { return Color(std::uint32_t(random())); });
        QImage image(100, 100, QImage::Format_ARGB32);
        for (int i = 0; i < 10'000; ++i)
            image.setPixel(i % 100, i / 100, QRgb(random()));
        const Image mapped = mapOntoPalette(image, colors, Dither::None, {}).image;
        for (int i = 0; i < 10'000; ++i)
            QCOMPARE(mapped.indices()[i],
                     nearestColor(colors, Color::fromArgb(image.pixel(i % 100, i / 100))));
    }

    void aPaintingIsReducedAsWellAsByAnEvenGrid() {
        QImage image(256, 257, QImage::Format_ARGB32);
        image.fill(0);
        for (int i = 0; i < 256 * 256; ++i)
            image.setPixel(i % 256, i / 256, qRgb(i % 256, i / 256, 0));
        const IndexedImage reduced = reduceColors(image, 256, Dither::None, {}, {});
        const auto colorAt = [&](int i) {
            return reduced.palette.colors[reduced.image.indices()[i]];
        };
        double squares = 0;
        for (int i = 0; i < 256 * 256; ++i) {
            QCOMPARE(colorAt(i).a, 255);
            squares += std::pow(colorAt(i).r - i % 256, 2) + std::pow(colorAt(i).g - i / 256, 2);
        }
        // 16 levels a channel would miss by 16 / sqrt(12) each. The library favours green.
        COMPARE_NEAR(std::sqrt(squares / 2 / 256 / 256), 16 / std::sqrt(12), 1);
        QCOMPARE(colorAt(256 * 256).a, 0);
    }

    void reducingCanBeCancelled() {
        const JobProgress progress;
        progress.cancel();
        const QImage image = imageOfPixels(3, {pureRed, pureGreen, pureBlue});
        QVERIFY_THROWS_EXCEPTION(Cancelled, reduceColors(image, 2, Dither::None, {}, progress));
    }
};

DABBLE_SUITE(ConversionTest);

} // namespace dabble::test

#include "conversion_test.moc"
