#include "editor/document/storage/file_io.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace dabble::test {

/// The export options of Aseprite and TexturePacker.
class SheetImportTest : public QObject {
    Q_OBJECT

    Artwork read(const QString& json) const {
        writeWholeFile(m_folder.filePath("s.json"), json.toStdString());
        return readArtwork(m_folder.filePath("s.json"));
    }

    /// Frames of one pixel with these names. Each tag is a name, `from`, `to` and perhaps `repeat`.
    Artwork readNamed(const QStringList& names, const QStringList& tags,
                      const QString& more = {}) const {
        QStringList frames;
        for (const QString& name : names)
            frames += QString(R"({"filename": "%1", "frame": {"w": 1, "h": 1}, "duration": 50})")
                          .arg(name);
        QStringList listed;
        for (const QString& tag : tags) {
            const QStringList parts = tag.split(' ');
            listed += QString(R"({"name": "%1", "from": %2, "to": %3, "repeat": "%4"})")
                          .arg(parts[0], parts[1], parts[2], parts.value(3, "0"));
        }
        return read(QString(R"({"frames": [%1], "meta": {"frameTags": [%2]%3}})")
                        .arg(frames.join(','), listed.join(','), more));
    }

    static QStringList numbered(const QString& pattern, std::initializer_list<int> numbers) {
        QStringList names;
        for (const int number : numbers)
            names += pattern.arg(number);
        return names;
    }

    static QString sequencesText(const Artwork& artwork) {
        QStringList sequences;
        for (const Sequence& sequence : artwork.sequences)
            sequences +=
                sequence.name.c_str() + (' ' + stepsText(sequence).remove(":50").remove(' '));
        return sequences.join("; ");
    }

    /// Each pixel of the sheet has the blue 10y + x + 11, and a transparent one has 0.
    static QString placesIn(const Artwork& artwork, std::size_t frame) {
        QStringList places;
        for (const QRgb color : framePixels(artwork, frame))
            places += QString::number(qBlue(color));
        return places.join(' ');
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        QImage image(8, 8, QImage::Format_ARGB32);
        for (int y = 0; y < 8; ++y)
            for (int x = 0; x < 8; ++x)
                image.setPixel(x, y, qRgb(0, 0, 10 * y + x + 11));
        writePng(m_folder.filePath("s.png"), image);
    }

    void innerPaddingIsRemovedWithOrWithoutTrimming() {
        const Artwork artwork = read(R"({"frames": [
            {"frame": {"x": 0, "y": 0, "w": 6, "h": 5}, "sourceSize": {"w": 2, "h": 1},
             "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1}},
            {"frame": {"x": 1, "y": 1, "w": 5, "h": 5}, "sourceSize": {"w": 2, "h": 2},
             "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}}]})");
        QCOMPARE(placesIn(artwork, 0), "33 34");
        QCOMPARE(placesIn(artwork, 1), "0 44 0 0");
    }

    void aCellOfASplitGridIsWhole() {
        const Artwork artwork = read(R"({"frames": [{"frame": {"x": 2, "w": 2, "h": 1},
            "sourceSize": {"w": 2, "h": 1}, "spriteSourceSize": {"x": 2, "y": 0, "w": 2, "h": 1}}]})");
        QCOMPARE(placesIn(artwork, 0), "13 14");
    }

    void tagsAndSlicesCountTheSpritesFramesWhenEmptyOnesAreLeftOut() {
        const QStringList names = numbered("s %1.aseprite", {0, 2, 3, 4});
        const Artwork artwork = readNamed(names, {"idle 0 0", "walk 2 3"}, R"(, "slices": [
            {"name": "hit", "keys": [{"frame": 3, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}}]}])");
        QCOMPARE(sequencesText(artwork), "idle 0; walk 12");
        QVERIFY(artwork.notes.empty() && artwork.frames[1].boxes.empty());
        QCOMPARE(boxesText(artwork.frames[2]), "hit 1,2 3x4");

        const Artwork lacking = readNamed(names, {"blink 0 2", "gone 1 1", "end 4 5"});
        QCOMPARE(sequencesText(lacking), "blink 01; end 3");
        VERIFY_CONTAINS(lacking.notes.at(0), "blink, end, gone");
        QCOMPARE(sequencesText(readNamed(numbered("s %1.ase", {1, 2, 3}), {"a 1 2"})), "a 01");
    }

    void customNamesLeaveTagsCountingTheSheetsFrames() {
        QCOMPARE(sequencesText(readNamed(numbered("s_%1", {1, 2, 3}), {"a 1 2"})), "a 12");
        QCOMPARE(sequencesText(readNamed({"s10", "s20", "s30"}, {"a 0 1"})), "a 01");
        QCOMPARE(sequencesText(readNamed({"a_0", "b_0", "b_1"}, {"a 0 0", "b 1 2"})), "a 0; b 12");
        VERIFY_CONTAINS(errorOf([&] { readNamed({"a", "b"}, {"a 0 2"}); }),
                        "meta.frameTags: the tags need 3 frames");
    }

    void aSheetOfOneTagHasThatSequence() {
        const QStringList tags = {"idle 0 1", "walk 2 5"};
        const Artwork guessed = readNamed(numbered("s %1.aseprite", {0, 1, 2, 3}), tags);
        QCOMPARE(sequencesText(guessed), "walk 0123");
        VERIFY_CONTAINS(guessed.notes.at(0), "only the tag \"walk\"");
        QCOMPARE(sequencesText(readNamed(numbered("s #walk %1.ase", {0, 1, 2, 3}), tags)),
                 "walk 0123");
    }

    void splitTagsAndLayersGetTheirOwnSequences() {
        const QStringList byTag = numbered("s #attack %1.ase", {0, 1, 2}) << "s #spin.ase";
        QCOMPARE(sequencesText(readNamed(byTag, {"attack 2 4", "spin 3 3 2"})),
                 "attack 0112; spin 33");
        const QStringList byLayer =
            numbered("s (body) %1.ase", {0, 1, 2}) + numbered("s (hat) %1.ase", {1, 2});
        const Artwork artwork = readNamed(byLayer, {"walk 1 2"});
        QCOMPARE(sequencesText(artwork), "body/walk 12; hat/walk 34");
        VERIFY_CONTAINS(artwork.notes.at(0), "layers");
        QCOMPARE(sequencesText(readNamed(byLayer, {})), "body 012; hat 34");
    }

    void nineSlicesComeInEachDialect() {
        const NineSlice borders{.left = 1, .top = 2, .right = 3, .bottom = 4};
        const QString head = R"({"frames": [{"frame": {"w": 8, "h": 7})";
        for (const char* rest :
             {R"(, "scale9Borders": {"x": 1, "y": 2, "w": 4, "h": 1}}]})",
              R"(, "borders": {"left": 1, "top": 2, "right": 3, "bottom": 4}}]})",
              R"(}], "meta": {"slices": [{"name": "a", "keys": [{"bounds": {"w": 8, "h": 7},
                 "center": {"x": 1, "y": 2, "w": 4, "h": 1}}]}]}})"})
            QVERIFY2(read(head + rest).nineSlice == borders, rest);
    }

    void aPolygonLeavesOutItsNeighbours() {
        // Two triangles, wound opposite ways, whose diagonal edge passes no pixel's centre.
        const Artwork artwork = read(R"({"frames": [{"frame": {"x": 1, "y": 1, "w": 4, "h": 2},
            "verticesUV": [[1, 1], [5, 1], [1, 3], [3, 1]], "triangles": [[0, 3, 2], [3, 2, 1]]}]})");
        QCOMPARE(placesIn(artwork, 0), "22 23 24 0 32 0 0 0");
    }

    void theFilesOfAMultipackMakeOneSprite() {
        writePng(m_folder.filePath("t.png"), imageOfPixels(1, {0xff000007}));
        writeWholeFile(m_folder.filePath("t.json"),
                       R"({"frames": {"b": {"frame": {"w": 1, "h": 1}}},
            "meta": {"image": "t.png", "related_multi_packs": ["s.json"]}})");
        const Artwork artwork = read(R"({"frames": {"a": {"frame": {"w": 1, "h": 1}}},
            "animations": {"run": ["b", "a"]}, "meta": {"related_multi_packs": ["t.json"]}})");
        QCOMPARE(placesIn(artwork, 1), "7");
        QCOMPARE(stepsText(artwork.sequences.at(0)), "1:100 0:100");
        QCOMPARE(artworkFiles(m_folder.filePath("s.json"), false).join(' ').remove(m_folder.path()),
                 "/s.json /t.json /s.png /t.png");
    }

    void whatASheetLosesIsNoted() {
        const auto noteWith = [this](const char* meta) {
            return readNamed({"a"}, {}, meta).notes.at(0);
        };
        VERIFY_CONTAINS(noteWith(R"(, "scale": "0.5")"), "scaled");
        VERIFY_CONTAINS(noteWith(R"(, "normalMap": "n.png")"), "normal map");
        VERIFY_CONTAINS(noteWith(R"(, "layers": [{"cels": [{"data": "step"}]}])"), "user data");
        VERIFY_CONTAINS(readNamed({"a 0.ase", "a 1.ase", "b 0.ase"}, {"a 0 1"}).notes.at(0),
                        "several sprites");
        const QString twin = R"("a": {"frame": {"w": 1, "h": 1}})";
        VERIFY_CONTAINS(read(R"({"frames": {)" + twin + ',' + twin + "}}").notes.at(0),
                        "share a name");
    }
};

DABBLE_SUITE(SheetImportTest);

} // namespace dabble::test

#include "sheet_import_test.moc"
