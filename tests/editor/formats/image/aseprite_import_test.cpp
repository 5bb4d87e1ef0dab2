#include "core/model/io/project_files.h"
#include "editor/formats/image/readers/aseprite_import.h"
#include "editor/formats/image/tags.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace dabble::test {

class AsepriteImportTest : public QObject {
    Q_OBJECT

    using Pixels = std::vector<QRgb>;
    static constexpr QRect dot{0, 0, 1, 1};

    static AsepriteWriter threeFrames() {
        AsepriteWriter file({1, 1}, 32);
        file.frame(50).layer().cel(0, dot, {pureRed});
        file.frame(60).cel(0, dot, {pureGreen}).frame(70).cel(0, dot, {pureBlue});
        return file;
    }

    /// A tile of 2 by 2 indices, 1 2 over 3 4, placed once with these flags.
    static std::string tilemapWith(std::int64_t flags) {
        const std::string tiles = AsepriteWriter::deflated({0, 0, 0, 0, 1, 2, 3, 4});
        AsepriteWriter file({2, 2}, 8);
        file.frame().palette({0, 0xff000001, 0xff000002, 0xff000003, 0xff000004}).layer(2);
        file.chunk(0x2023,
                   littleEndian("444228824", {0, 6, 2, 2, 2, 1, 0, 0, std::ssize(tiles)}) + tiles);
        file.chunk(0x2005, littleEndian("222122522", {0, 0, 0, 255, 3, 0, 0, 1, 1}) +
                               littleEndian("2444482", {32, 0x1fffffff, 0x80000000, 0x40000000,
                                                        0x20000000, 0, 0}) +
                               AsepriteWriter::deflated(littleEndian("4", {1 | flags})));
        return file.bytes();
    }

private slots:
    void everyReferenceFrameIsExact() {
        SHARED_OR_SKIP(data, "testdata/aseprite/");
        const QList<QStringList> rows = tableRows(data + "expected.tsv");
        QCOMPARE(rows.size(), 39);
        for (const QStringList& row : rows) {
            Project project;
            addSprite(project, "s",
                      convertArtwork(readArtwork(data + row[0]),
                                     {.colors = {.mode = ColorMode::Lossless}}));
            const QImage expected = QImage(data + row[2]).convertToFormat(QImage::Format_ARGB32);
            QVERIFY2(framePixels(project, "s", row[1].toUInt()) == visiblePixels(expected),
                     qPrintable(row.join(' ')));
        }
    }

    void everyFileLoadsWithItsFramesAndTags() {
        SHARED_OR_SKIP(data, "testdata/aseprite/");
        const QList<QStringList> rows = tableRows(data + "inventory.tsv");
        QVERIFY(rows.size() > 60);
        for (const QStringList& row : rows) {
            Project project;
            addSprite(project, "s",
                      convertArtwork(readArtwork(data + row[0]), sourceAt(data + row[0])));
            QVERIFY2(readProject(writeProject(project).written) == project, qPrintable(row[0]));
            const Sprite& sprite = *project.sprites.at("s");
            QCOMPARE(QSize(sprite.frames[0].width, sprite.frames[0].height),
                     QSize(row[2].toInt(), row[3].toInt()));
            QCOMPARE(sprite.frames.size(), row[4].toUInt());
            for (const QString& tag : row[8] == "-" ? QStringList() : row[8].split(',')) {
                const Sequence* sequence =
                    sprite.findSequence(tag.section(':', 0, 0).toStdString());
                QVERIFY2(sequence, qPrintable(tag));
                const QStringList range = tag.section(':', 1, 1).split('-');
                QCOMPARE(sequence->steps[0].frame,
                         range[tag.section(':', 2, 2) == "reverse"].toInt());
            }
        }
    }

    void theTransparentIndexNeedNotBeZero() {
        AsepriteWriter file({3, 1}, 8, 1);
        file.frame().palette({pureRed, pureGreen, pureBlue}).layer().cel(0, {0, 0, 2, 1}, {0, 1});
        const Artwork artwork = readAseprite(file.bytes());
        QCOMPARE(framePixels(artwork, 0), (Pixels{pureRed, 0, 0}));
        QCOMPARE(artwork.sheet.colorTable(),
                 (QList<QRgb>{pureRed, pureGreen & RGB_MASK, pureBlue}));
    }

    void theTransparentIndexMayLieBeyondThePalette() {
        AsepriteWriter file({3, 1}, 8, 200);
        file.frame().palette({pureRed, pureGreen}).layer().cel(0, {0, 0, 3, 1}, {0, 200, 1});
        const Artwork artwork = readAseprite(file.bytes());
        QCOMPARE(framePixels(artwork, 0), (Pixels{pureRed, 0, pureGreen}));
        QCOMPARE(artwork.sheet.colorTable(), (QList<QRgb>{pureRed, pureGreen, 0}));
    }

    void aBackgroundShowsTheTransparentIndexAndTwinColoursStayApart() {
        AsepriteWriter file({3, 1}, 8);
        file.frame().palette({pureRed, pureBlue, pureBlue}).layer(0, 0, 255, 9);
        const Artwork artwork = readAseprite(file.cel(0, {0, 0, 3, 1}, {0, 2, 1}).bytes());
        QCOMPARE(framePixels(artwork, 0), (Pixels{pureRed, pureBlue, pureBlue}));
        QCOMPARE(artwork.sheet.pixelIndex(1, 0), 2);
        QCOMPARE(artwork.sheet.pixelIndex(2, 0), 1);
    }

    void thePaletteMayChangeBetweenFrames() {
        AsepriteWriter file({1, 1}, 8);
        file.frame().palette({0, pureRed}).layer().cel(0, dot, {1});
        file.frame().palette({0, pureBlue}).cel(0, dot, {1}).frame().cel(0, dot, {1});
        const Artwork artwork = readAseprite(file.bytes());
        QCOMPARE(framePixels(artwork, 0), Pixels{pureRed});
        QCOMPARE(framePixels(artwork, 1), Pixels{pureBlue});
        QCOMPARE(framePixels(artwork, 2), Pixels{pureBlue});
    }

    void aZIndexReordersCelsAndWinsTies() {
        AsepriteWriter file({1, 1}, 32);
        file.frame().layer().layer().layer();
        file.cel(0, dot, {pureRed}, 1).cel(1, dot, {pureGreen}).cel(2, dot, {pureBlue});
        file.frame().cel(0, dot, {pureRed}, 2).cel(1, dot, {pureGreen}).cel(2, dot, {pureBlue});
        file.frame().cel(0, dot, {pureRed}).cel(1, dot, {pureGreen}).cel(2, dot, {pureBlue}, -1);
        const Artwork artwork = readAseprite(file.bytes());
        QCOMPARE(framePixels(artwork, 0), Pixels{pureBlue});
        QCOMPARE(framePixels(artwork, 1), Pixels{pureRed});
        QCOMPARE(framePixels(artwork, 2), Pixels{pureGreen});
    }

    void aGroupHasOpacityOnlyWhereTheHeaderSaysSo() {
        for (const int flags : {1, 3}) {
            AsepriteWriter file({1, 1}, 32, 0, flags);
            file.frame().layer(1, 0, 128).layer(0, 1).layer(0, 1).layer(1, 0, 255, 0).layer(0, 1);
            file.cel(1, dot, {pureRed}).cel(2, dot, {pureGreen}).cel(4, dot, {pureBlue});
            QCOMPARE(framePixels(readAseprite(file.bytes()), 0),
                     Pixels{flags == 3 ? 0x8000ff00 : pureGreen});
        }
    }

    void tilesFlip() {
        const auto indices = [](std::int64_t flags) {
            QString text;
            for (const QRgb color : framePixels(readAseprite(tilemapWith(flags)), 0))
                text += QString::number(qBlue(color));
            return text;
        };
        QCOMPARE(indices(0), "1234");
        QCOMPARE(indices(0x80000000), "2143");
        QCOMPARE(indices(0x40000000), "3412");
        QCOMPARE(indices(0x20000000), "1324");
        QCOMPARE(indices(0xa0000000), "3142"); // A quarter turn clockwise.
    }

    void tagsBecomeSequences() {
        AsepriteWriter file = threeFrames();
        file.tag("a", 1, 2).tag("a", 0, 2, 1).tag("b", 0, 2, 2).tag("c", 0, 2, 3);
        file.tag("d", 0, 2, 0, 2).tag("e", 0, 2, 2, 3);
        QStringList found;
        for (const Sequence& sequence : readAseprite(file.bytes()).sequences)
            found +=
                QString("%1 %2 %3")
                    .arg(sequence.name.c_str(),
                         choicesOf(sequence.mode)[std::size_t(sequence.mode)], stepsText(sequence));
        QCOMPARE(found, (QStringList{"a loop 1:60 2:70", "a_2 loop 2:70 1:60 0:50",
                                     "b ping_pong 0:50 1:60 2:70", "c ping_pong 2:70 1:60 0:50",
                                     "d once 0:50 1:60 2:70 0:50 1:60 2:70",
                                     "e once 0:50 1:60 2:70 1:60 0:50 1:60 2:70"}));
    }

    void innerTagsPlayWithTheirRepeatsAndDirections() {
        using enum TagDirection;
        const auto played = [](const std::vector<FrameTag>& tags) {
            const Sequence outer = sequencesOf(std::vector(5, 0.1), tags).at(0);
            QString text;
            for (const Step& step : outer.steps)
                text += QString::number(step.frame);
            return text + " " + choicesOf(outer.mode)[std::size_t(outer.mode)];
        };
        QCOMPARE(played({{"attack", 0, 3}, {"spin", 1, 2, Forward, 3}}), "01212123 loop");
        QCOMPARE(played({{"a", 0, 4}, {"b", 1, 3, PingPong}}), "0123214 loop");
        QCOMPARE(played({{"a", 0, 4, Reverse}, {"b", 1, 3, PingPong}}), "4321230 loop");
        QCOMPARE(played({{"a", 0, 4, PingPong, 2}, {"b", 1, 3, Reverse, 2}}),
                 "032132141231230 once");
        QCOMPARE(played({{"a", 0, 4, PingPong}, {"b", 1, 2, Forward, 2}}), "012123432121 loop");
        QCOMPARE(played({{"a", 0, 3, PingPong, 2}, {"b", 2, 3, Forward, 2}}), "01232310 once");
        QCOMPARE(played({{"a", 0, 3}, {"b", 0, 2, Forward, 2}, {"c", 2, 2, Forward, 2}}),
                 "012201223 loop");
        // A plain tag, one with the same frames and one that only overlaps change nothing.
        QCOMPARE(played({{"a", 0, 3, PingPong},
                         {"b", 2, 3},
                         {"c", 0, 3, Reverse},
                         {"d", 2, 4, Forward, 2}}),
                 "0123 ping_pong");

        std::vector<FrameTag> nested;
        nested.reserve(40);
        for (int i = 0; i < 40; ++i)
            nested.push_back({"a", i, 99, Reverse});
        VERIFY_CONTAINS(errorOf([&] { sequencesOf(std::vector(100, 0.1), nested); }), "32 deep");
    }

    void slicesBecomeBoxesAndPointsFrameByFrame() {
        AsepriteWriter file({16, 16}, 32);
        file.frame().frame().frame().slice("pivot", 2, {{0, 0, 0, 16, 16, 8, 15}});
        file.slice("hitbox", 0, {{1, 4, 2, 8, 14}, {2, 0, 0, 0, 0}});
        file.slice("hand", 0, {{0, 11, 8, 1, 1}, {2, 15, 6, 1, 1}});
        file.slice("hand", 2, {{2, -3, 1, 4, 2, 1, 2}});
        const Artwork artwork = readAseprite(file.bytes());
        QCOMPARE(boxesText(artwork.frames[0]), "hand 11.5,8.5 0x0");
        QCOMPARE(boxesText(artwork.frames[1]), "hitbox 4,2 8x14; hand 11.5,8.5 0x0");
        QCOMPARE(boxesText(artwork.frames[2]),
                 "hand 15.5,6.5 0x0; hand_2 -3,1 4x2; hand_2_pivot -2,3 0x0");
        QVERIFY(artwork.frames[2].pivot == Vec2(8, 15) && !artwork.nineSlice &&
                artwork.notes.empty());
    }

    void aSlicesCentreIsTheNineSlice() {
        AsepriteWriter file({16, 12}, 32);
        file.frame().slice("panel", 1, {{0, 0, 0, 16, 12, 2, 3, 10, 4}});
        const NineSlice borders{.left = 2, .top = 3, .right = 4, .bottom = 5};
        QVERIFY(readAseprite(file.bytes()).nineSlice == borders);
        QVERIFY(readAseprite(file.bytes()).notes.empty());
        const Artwork two = readAseprite(file.slice("b", 1, {{0, 1, 1, 5, 5, 1, 1, 2, 2}}).bytes());
        QVERIFY(two.nineSlice == borders);
        VERIFY_CONTAINS(two.notes.at(0), "only the first");
    }

    void wideAndTallPixelsAreRepeatedWithTheirSlices() {
        AsepriteWriter file({2, 1}, 32);
        file.frame().layer().cel(0, {0, 0, 2, 1}, {pureRed, 0x03102030});
        file.slice("pivot", 2, {{0, 0, 0, 2, 1, 1, 1}}).slice("eye", 0, {{0, 1, 0, 1, 1}});
        const auto withRatio = [&](char width, char height) {
            return readAseprite(file.bytes().replace(34, 2, {width, height}));
        };
        const Artwork wide = withRatio(4, 2);
        QCOMPARE(framePixels(wide, 0), (Pixels{pureRed, pureRed, 0x03102030, 0x03102030}));
        QCOMPARE(boxesText(wide.frames[0]), "eye 3,0.5 0x0");
        QVERIFY(wide.frames[0].pivot == Vec2(2, 1));
        QCOMPARE(framePixels(withRatio(1, 2), 0),
                 (Pixels{pureRed, 0x03102030, pureRed, 0x03102030}));
        QVERIFY(withRatio(3, 3).notes.empty() && withRatio(0, 2).sheet.size() == QSize(2, 1));
        VERIFY_CONTAINS(withRatio(10, 11).notes.at(0), "drawn square");
    }

    void whatIsLeftOutIsNoted() {
        const auto notesWith = [](int type, const std::string& data) {
            return readAseprite(threeFrames().chunk(type, data).bytes()).notes;
        };
        VERIFY_CONTAINS(notesWith(0x2020, littleEndian("421", {1, 1, 'a'})).at(0), "user data");
        QVERIFY(notesWith(0x2020, littleEndian("44", {2, 0})).empty());
        VERIFY_CONTAINS(notesWith(0x2007, littleEndian("22", {2, 0})).at(0), "colour profile");
        QVERIFY(notesWith(0x2007, littleEndian("22", {1, 0})).empty());
        VERIFY_CONTAINS(notesWith(0x2099, "").at(0), "newer Aseprite");
        VERIFY_CONTAINS(readAseprite(threeFrames().layer(0, 0, 255, 65).bytes()).notes.at(0),
                        "reference layers");
    }

    void tilesMayTakeOneOrTwoBytes() {
        for (const char* size : {"11", "22"}) {
            const std::string tiles = AsepriteWriter::deflated({0, 1, 2});
            AsepriteWriter file({2, 1}, 8);
            file.frame().palette({0, pureRed, pureBlue}).layer(2);
            file.chunk(0x2023,
                       littleEndian("444228824", {0, 6, 3, 1, 1, 1, 0, 0, std::ssize(tiles)}) +
                           tiles);
            file.chunk(0x2005,
                       littleEndian("222122522", {0, 0, 0, 255, 3, 0, 0, 2, 1}) +
                           littleEndian("2444482", {*size == '1' ? 8 : 16, 31, 128, 64, 32, 0, 0}) +
                           AsepriteWriter::deflated(littleEndian(size, {2, 1})));
            QCOMPARE(framePixels(readAseprite(file.bytes()), 0), (Pixels{pureBlue, pureRed}));
        }
    }

    void tagNamesSetDirections() {
        AsepriteWriter file = threeFrames();
        const auto directions = [&] { return directionsOf(readAseprite(file.bytes()).sequences); };
        file.tag("run_e", 0, 0).tag("walk_w", 0, 0);
        QVERIFY(directions() == Directions::One);
        file.tag("walk_e", 0, 0).tag("walk_n", 0, 0);
        QVERIFY(directions() == Directions::Two);
        file.tag("walk_s", 0, 0);
        QVERIFY(directions() == Directions::Four);
    }

    void aSliceIsThePivotFromItsKeyOn() {
        AsepriteWriter file = threeFrames();
        file.chunk(0x2022, littleEndian("4442", {1, 2, 0, 0}) +
                               littleEndian("4444444", {1, 3, -4, 8, 8, 2, 7}));
        const Artwork artwork = readAseprite(file.bytes());
        QVERIFY(!artwork.frames[0].pivot);
        QVERIFY(artwork.frames[1].pivot == Vec2(5, 3) && artwork.frames[2].pivot == Vec2(5, 3));
    }

    void everyTruncationIsRefusedWithItsPlace() {
        const std::string whole = threeFrames().bytes();
        for (std::size_t size = 0; size < whole.size(); ++size)
            VERIFY_CONTAINS(errorOf([&] { readAseprite(whole.substr(0, size)); }), ": truncated");
    }

    void damageIsRefusedOrLoads() {
        std::mt19937 random(1);
        int refused = 0;
        for (int i = 0; i < 2000; ++i) {
            std::string bytes = i % 2 ? tilemapWith(0) : threeFrames().tag("a", 0, 2, 2, 2).bytes();
            bytes[128 + random() % (bytes.size() - 128)] = char(random());
            refused += errorOf([&] { readAseprite(bytes); }) == "no error" ? 0 : 1;
        }
        QVERIFY(refused > 200 && refused < 1800);
    }

    void whatIsTooLargeIsRefusedBeforeItIsUnpacked() {
        const auto refusal = [](const AsepriteWriter& file) {
            return errorOf([&] { readAseprite(file.bytes()); });
        };
        VERIFY_CONTAINS(refusal(AsepriteWriter({8192, 8192}, 32).frame().frame()), "do not fit");
        VERIFY_CONTAINS(
            refusal(AsepriteWriter({1, 1}, 32).frame().layer().cel(0, {0, 0, 60000, 60000}, {0})),
            "the limit is");
        AsepriteWriter layered({1, 1}, 32);
        layered.frame().layer();
        for (int i = 0; i < 20; ++i)
            layered.frame().cel(0, {0, 0, 8000, 8000}, {0});
        VERIFY_CONTAINS(refusal(layered), "pixels in all");
        VERIFY_CONTAINS(
            refusal(AsepriteWriter({1, 1}, 32).frame().layer().cel(0, dot, Pixels(9999))),
            "do not unpack");
        VERIFY_CONTAINS(refusal(threeFrames().tag("a", 0, 2, 0, 65535).tag("b", 0, 2, 0, 65535)),
                        "steps");
    }

    void itCanBeCancelled() {
        const JobProgress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, readAseprite(threeFrames().bytes(), progress));
    }
};

DABBLE_SUITE(AsepriteImportTest);

} // namespace dabble::test

#include "aseprite_import_test.moc"
