#include "editor/document/storage/file_io.h"
#include "editor/formats/image/gif_import.h"
#include "editor/formats/image/png.h"
#include "editor/formats/import_formats.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace dabble::test {

class AnimationImportTest : public QObject {
    Q_OBJECT

    using Pixels = std::vector<QRgb>;

    /// The GIF's colours are red, green, blue and, at index 3, transparent.
    static std::string gifOf(int width, int height, const std::string& blocks) {
        return "GIF89a" + littleEndian("22111", {width, height, 0x81, 0, 0}) +
               littleEndian("3333", {0xff, 0xff00, 0xff0000, 0}) + blocks + ";";
    }

    /// With codes of seven bits, each index is stored as a byte. `local` is a palette of two.
    static std::string gifFrame(const QRect& area, const std::string& indices, int disposal,
                                int delay, const std::string& local = {}, bool interlaced = false) {
        return littleEndian("31211", {0x04f921, disposal << 2 | 1, delay, 3, 0}) + "," +
               littleEndian("22221", {area.x(), area.y(), area.width(), area.height(),
                                      (local.empty() ? 0 : 0x80) | (interlaced ? 0x40 : 0)}) +
               local + littleEndian("111", {7, std::ssize(indices) + 2, 128}) + indices +
               littleEndian("11", {129, 0});
    }

    static std::string fourFrames() {
        return gifOf(2, 1,
                     gifFrame({0, 0, 2, 1}, {0, 3}, 1, 5) + gifFrame({0, 0, 2, 1}, {3, 1}, 3, 0) +
                         gifFrame({0, 0, 1, 1}, {2}, 2, 20) +
                         gifFrame({1, 0, 1, 1}, {1}, 0, 7, littleEndian("33", {0, 0x332211})));
    }

    Artwork readJson(const std::string& json) const {
        writeWholeFile(m_folder.filePath("sheet.json"), json);
        return readArtwork(m_folder.filePath("sheet.json"));
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        writePng(
            m_folder.filePath("sheet.png"),
            imageOfPixels(3, {pureRed, pureGreen, pureBlue, 0xff000004, 0xff000005, 0xff000006}));
    }

    void gifFramesAreComposedByTheirDisposal() {
        const Artwork artwork = readGif(fourFrames());
        QCOMPARE(framePixels(artwork, 0), (Pixels{pureRed, 0}));
        QCOMPARE(framePixels(artwork, 1), (Pixels{pureRed, pureGreen}));
        QCOMPARE(framePixels(artwork, 2), (Pixels{pureBlue, 0}));
        QCOMPARE(framePixels(artwork, 3), (Pixels{0, 0xff112233}));
        QCOMPARE(stepsText(artwork.sequences.at(0)), "0:50 1:100 2:200 3:70");
    }

    void anInterlacedGifKeepsItsRowsAndPalette() {
        const Artwork artwork =
            readGif(gifOf(1, 4, gifFrame({0, 0, 1, 4}, {0, 2, 1, 3}, 0, 0, {}, true)));
        QCOMPARE(framePixels(artwork, 0), (Pixels{pureRed, pureGreen, pureBlue, 0}));
        QCOMPARE(artwork.sheet.colorTable(), (QList<QRgb>{pureRed, pureGreen, pureBlue, 0}));
    }

    void aCutOrHugeGifIsRefused() {
        const std::string whole = fourFrames();
        for (std::size_t size = 0; size < whole.size(); ++size)
            VERIFY_CONTAINS(errorOf([&] { readGif(whole.substr(0, size)); }), "truncated");
        VERIFY_CONTAINS(
            errorOf([] { readGif(gifOf(60000, 60000, gifFrame({0, 0, 1, 1}, {0}, 0, 0))); }),
            "do not fit");
    }

    void numberedFilesSortByNumberInAnyFolder() {
        const QString folder = m_folder.filePath("my art/魚 の 絵/");
        writePng(folder + "泳ぐ_10.png", imageOfPixels(1, {pureBlue}));
        writePng(folder + "泳ぐ_2.PNG", imageOfPixels(2, {pureGreen, 0}));
        writePng(folder + "泳ぐ_1.png", imageOfPixels(1, {pureRed}));
        writePng(folder + "other_3.png", imageOfPixels(1, {pureRed}));
        const Artwork artwork = readArtwork(folder + "泳ぐ_10.png", true);
        QCOMPARE(artwork.frames.size(), 3U);
        QCOMPARE(framePixels(artwork, 0), Pixels{pureRed});
        QCOMPARE(framePixels(artwork, 1), (Pixels{pureGreen, 0}));
        QCOMPARE(framePixels(artwork, 2), Pixels{pureBlue});
        QCOMPARE(assetNameFor(folder + "泳ぐ_10.png", true), "泳ぐ");
    }

    void asepritesHashKeepsTheFilesOrder() {
        const Artwork artwork = readJson("\xef\xbb\xbf"
                                         R"({"frames": {
            "a 9.ase": {"frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "duration": 40},
            "a 10.ase": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 250}},
          "meta": {"image": "C:\\art\\sheet.png",
            "frameTags": [{"name": "back", "from": 0, "to": 1, "direction": "reverse", "repeat": "2"}],
            "slices": [{"name": "feet", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 4, "h": 4},
                                                  "pivot": {"x": 2, "y": 3}}]}]}})");
        QCOMPARE(framePixels(artwork, 0), Pixels{pureBlue});
        QCOMPARE(stepsText(artwork.sequences.at(0)), "1:250 0:40 1:250 0:40");
        QVERIFY(!artwork.frames[0].pivot && artwork.frames[1].pivot == Vec2(3, 5));
    }

    void trimmedAndRotatedFramesAreRestored() {
        const Artwork artwork = readJson(R"({"frames": [
            {"filename": "run_10.png", "frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": true},
            {"filename": "run_9.png", "frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "trimmed": true,
             "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 2},
             "pivot": {"x": 0.5, "y": 1}}]})");
        const QImage turnedBack =
            QImage(m_folder.filePath("sheet.png")).transformed(QTransform().rotate(-90));
        QCOMPARE(framePixels(artwork, 0), visiblePixels(turnedBack));
        QCOMPARE(framePixels(artwork, 1), (Pixels{0, pureGreen, 0, 0}));
        QVERIFY(artwork.frames[1].pivot == Vec2(1, 2));
        QCOMPARE(artwork.sequences.at(0).name, "run");
        QCOMPARE(stepsText(artwork.sequences[0]), "1:100 0:100");
    }

    void listedAnimationsAndSeveralPagesAreRead() {
        writePng(m_folder.filePath("more.png"), imageOfPixels(1, {0xff123456}));
        const Artwork artwork = readJson(R"({"animations": {"blink": ["b", "a", "b"]}, "textures": [
            {"image": "sheet.png", "frames": [{"filename": "a", "frame": {"w": 1, "h": 1}}]},
            {"image": "more.png", "frames": [{"filename": "b", "frame": {"w": 1, "h": 1}}]}]})");
        QCOMPARE(framePixels(artwork, 1), Pixels{0xff123456});
        QCOMPARE(stepsText(artwork.sequences.at(0)), "1:100 0:100 1:100");
    }

    void aBadSheetNamesThePlace() {
        const auto refusal = [this](const char* json) { return errorOf([&] { readJson(json); }); };
        VERIFY_CONTAINS(refusal(R"({"frames": [{"frame": {"x": 3, "w": 1, "h": 1}}]})"),
                        "sheet.json: frames.0.frame: the frame reaches outside");
        VERIFY_CONTAINS(refusal(R"({"frames": []})"), "sheet.json: it has 0 frames");
        VERIFY_CONTAINS(refusal(R"({"frames": [], "meta": {"image": "gone.png"}})"), "gone.png");
    }

    void contentTellsWhatAnExtensionCannot() {
        const auto kindOf = [this](const char* name, const std::string& bytes) {
            writeWholeFile(m_folder.filePath(name), bytes);
            return importFormatOf(m_folder.filePath(name)).name;
        };
        QVERIFY(kindOf("a.json", R"({"type": "map", "layers": []})") == "tiled");
        QVERIFY(kindOf("a.JSON", R"({"frames": {}})") == "sheet");
        QVERIFY(kindOf("a.ase", "ASEF") == "palette");
        QVERIFY(kindOf("a.ase", AsepriteWriter({1, 1}, 32).bytes()) == "aseprite");
    }
};

DABBLE_SUITE(AnimationImportTest);

} // namespace dabble::test

#include "animation_import_test.moc"
