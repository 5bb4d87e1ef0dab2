#include "editor/document/storage/file_io.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/readers/gif_import.h"
#include "editor/formats/import_formats.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace dabble::test {

class AnimationImportTest : public QObject {
    Q_OBJECT

    using Pixels = std::vector<QRgb>;

    static std::string twoFrames() {
        return gifFrame({0, 0, 1, 1}, {0}, 0, 5) + gifFrame({0, 0, 1, 1}, {1}, 0, 5);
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

    Artwork readPngBytes(const std::string& bytes) const {
        writeWholeFile(m_folder.filePath("a.png"), bytes);
        return readArtwork(m_folder.filePath("a.png"));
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
        int read = 0;
        for (std::size_t size = 0; size < whole.size(); ++size) {
            const std::string error = errorOf([&] {
                VERIFY_CONTAINS(readGif(whole.substr(0, size)).notes.at(0), "no trailer");
                ++read;
            });
            QVERIFY2(error == "no error" || error.find("truncated") != std::string::npos,
                     error.c_str());
        }
        QCOMPARE(read, 7); // After each of four frames, and after the last three controls.
        VERIFY_CONTAINS(
            errorOf([] { readGif(gifOf(60000, 60000, gifFrame({0, 0, 1, 1}, {0}, 0, 0))); }),
            "do not fit");
    }

    void aGifNeedsNoTrailerAndMayHaveZerosBetweenBlocks() {
        std::string gif = gifOf(1, 1, twoFrames() + '\0' + twoFrames());
        QVERIFY(readGif(gif).notes.empty());
        gif.pop_back();
        QCOMPARE(readGif(gif).frames.size(), 4U);
        QCOMPARE(framePixels(readGif(gif), 3), Pixels{pureGreen});
    }

    void aGifPlaysOnceMoreThanItsLoopCount() {
        const auto looping = [](const char* application, int count) {
            return readGif(gifOf(1, 1,
                                 std::string("!\xff\x0b") + application +
                                     littleEndian("1121", {3, 1, count, 0}) + twoFrames()));
        };
        for (const char* application : {"NETSCAPE2.0", "ANIMEXTS1.0"}) {
            const Artwork three = looping(application, 2);
            QCOMPARE(stepsText(three.sequences.at(0)), "0:50 1:50 0:50 1:50 0:50 1:50");
            QVERIFY(three.sequences[0].mode == PlayMode::Once && three.notes.empty());
            QVERIFY(looping(application, 0).sequences.at(0).mode == PlayMode::Loop);
        }
        QVERIFY(readGif(gifOf(1, 1, twoFrames())).sequences.at(0).mode == PlayMode::Once);
        const Artwork many = looping("NETSCAPE2.0", 65'535);
        QVERIFY(many.sequences.at(0).mode == PlayMode::Loop);
        VERIFY_CONTAINS(many.notes.at(0), "65536 times");
    }

    void whatAGifLosesIsNoted() {
        const auto noteOf = [](const std::string& gif) { return readGif(gif).notes.at(0); };
        VERIFY_CONTAINS(noteOf(gifOf(1, 1, twoFrames()).replace(12, 1, 1, char(113))),
                        "not square");
        VERIFY_CONTAINS(noteOf(gifOf(1, 1, twoFrames().replace(3, 1, 1, 2))), "wait for a key");
        VERIFY_CONTAINS(noteOf(gifOf(1, 1, std::string("!\xfe\2hi") + '\0' + twoFrames())),
                        "comments");
        const std::string text = "!\1\x0c" + std::string(12, 1) + "\2hi" + '\0';
        VERIFY_CONTAINS(noteOf(gifOf(1, 1, text + twoFrames())), "plain text");
    }

    void anApngIsComposedByItsDisposalAndBlending() {
        const QImage halfBlue = imageOfPixels(2, {0x800000ff, 0x800000ff});
        const Artwork artwork =
            readPngBytes(apngOf({{imageOfPixels(3, {pureRed, pureRed, 0})},
                                 {halfBlue, {1, 0}, 2, 1, 7, 0},
                                 {halfBlue, {0, 0}, 1, 0, 0, 5},
                                 {imageOfPixels(1, {pureGreen}), {2, 0}, 0, 1, 1, 4}}));
        QCOMPARE(framePixels(artwork, 0), (Pixels{pureRed, pureRed, 0}));
        QCOMPARE(framePixels(artwork, 1), (Pixels{pureRed, qRgb(255 - 128, 0, 128), 0x800000ff}));
        QCOMPARE(framePixels(artwork, 2), (Pixels{0x800000ff, 0x800000ff, 0}));
        QCOMPARE(framePixels(artwork, 3), (Pixels{0, 0, pureGreen}));
        QCOMPARE(stepsText(artwork.sequences.at(0)), "0:100 1:70 2:100 3:250");
        QVERIFY(artwork.sequences[0].mode == PlayMode::Loop && artwork.notes.empty());
    }

    void anApngKeepsItsPaletteAndPlaysAndMayHaveAStillOfItsOwn() {
        std::vector<ApngPicture> pictures;
        pictures.reserve(3);
        const QList<QRgb> palette = {pureBlue, 0x80ff0000, pureGreen};
        for (uint index = 0; index < 3; ++index) {
            QImage& image =
                pictures.emplace_back(ApngPicture{QImage(1, 1, QImage::Format_Indexed8)}).image;
            image.setColorTable(palette);
            image.fill(index);
        }
        const Artwork artwork = readPngBytes(apngOf(pictures, 2, false));
        QCOMPARE(artwork.sheet.colorTable(), palette);
        QCOMPARE(framePixels(artwork, 0), Pixels{0x80ff0000});
        QCOMPARE(stepsText(artwork.sequences.at(0)), "0:100 1:100 0:100 1:100");
        QVERIFY(artwork.sequences[0].mode == PlayMode::Once);
        VERIFY_CONTAINS(artwork.notes.at(0), "still picture");
    }

    void aDamagedApngNamesThePlace() {
        const QImage dot = imageOfPixels(1, {pureRed});
        const auto refusal = [this](const std::string& png) {
            return errorOf([&] { readPngBytes(png); });
        };
        const std::string whole = apngOf({{dot}, {dot}});
        const std::size_t second = whole.rfind("fcTL") - 4;
        const std::string place = "a.png: byte " + std::to_string(second) + ": ";
        VERIFY_CONTAINS(refusal(apngOf({{dot}, {dot, {1, 0}}})),
                        (place + "the frame reaches outside").c_str());
        VERIFY_CONTAINS(refusal(apngOf({{dot}, {dot, {}, 3}})), "no such disposal");
        VERIFY_CONTAINS(refusal(std::string(whole).replace(second + 29, 1, "x")), "checksum");
        VERIFY_CONTAINS(refusal(std::string(whole).erase(second, 38)), "out of order");
        VERIFY_CONTAINS(refusal(whole.substr(0, second) + whole.substr(whole.size() - 12)),
                        "declares 2 frames, but has 1");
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
