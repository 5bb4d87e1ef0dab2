#include "editor/document/storage/file_io.h"
#include "editor/formats/image/merging/sprite_merge.h"
#include "editor/formats/image/png.h"
#include "editor/formats/maps/map_import.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <random>

namespace dabble::test {

class ReloadTest : public QObject {
    Q_OBJECT

    using Pixels = std::vector<QRgb>;
    static constexpr QRgb gold = 0xffffcc00;
    static constexpr QRgb teal = 0xff008080;

    QString png() const { return m_folder.filePath("s.png"); }
    QString aseprite() const { return m_folder.filePath("s.aseprite"); }
    Sprite& sprite() { return m_project.sprites.at("s").edit(); }
    std::vector<Color>& colors() { return m_project.palettes.at(sprite().palette).edit().colors; }

    void import(const SpriteSource& source) {
        addSprite(m_project, "s", convertArtwork(readArtwork(source.file.c_str()), source));
    }

    void importRow(const Pixels& row) {
        writePng(png(), imageOfPixels(int(row.size()), row));
        import(sourceAt(png()));
    }

    Pixels reloadRow(const Pixels& row) {
        writePng(png(), imageOfPixels(int(row.size()), row));
        reloadSprite(m_project, "s");
        return framePixels(m_project, "s", 0);
    }

    /// A frame of one pixel for each colour and its milliseconds.
    static AsepriteWriter framesOf(const std::vector<std::pair<QRgb, int>>& frames) {
        AsepriteWriter file({1, 1}, 32);
        for (const auto& [color, milliseconds] : frames)
            file.frame(milliseconds).layer().cel(0, {0, 0, 1, 1}, {color});
        return file;
    }

    void save(const AsepriteWriter& file) {
        writeWholeFile(aseprite(), file.bytes());
        if (m_project.sprites.contains("s"))
            reloadSprite(m_project, "s");
        else
            import(sourceAt(aseprite()));
    }

    QTemporaryDir m_folder;
    Project m_project;

private slots:
    void init() { m_project = {}; }

    void anUnchangedFileChangesNothing() {
        save(framesOf({{pureRed, 50}, {pureGreen, 60}, {0, 70}}).tag("a", 0, 2));
        std::swap(sprite().sequences[0].steps[0], sprite().sequences[0].steps[2]);
        colors()[1] = white;
        const Project before = m_project;
        reloadSprite(m_project, "s");
        QVERIFY(m_project == before);
    }

    void aRecolouringSurvivesNewColoursAndMovedPixels() {
        importRow({pureRed, pureGreen});
        colors()[0] = Color::fromArgb(gold);
        QCOMPARE(reloadRow({pureBlue, pureGreen, pureRed}), (Pixels{pureBlue, pureGreen, gold}));
        QCOMPARE(reloadRow({pureRed, pureBlue}), (Pixels{gold, pureBlue}));
        QCOMPARE(sprite().image->indices()[0], 0);
    }

    void aReorderAndAMergeSurvive() {
        importRow({pureRed, pureGreen, pureBlue});
        colors() = {Color::fromArgb(pureBlue), Color::fromArgb(gold)};
        std::ranges::copy(std::array<std::uint8_t, 3>{1, 1, 0},
                          sprite().image.edit().indices().begin());
        QCOMPARE(reloadRow({pureGreen, pureBlue, pureRed}), (Pixels{gold, pureBlue, gold}));
        QCOMPARE(colors().size(), 2U);
    }

    void aColourThatTheArtistChangesKeepsItsIndex() {
        importRow({pureRed, pureGreen, pureBlue});
        QCOMPARE(reloadRow({teal, gold, pureBlue}), (Pixels{teal, gold, pureBlue}));
        QVERIFY(colors() == (std::vector{Color::fromArgb(teal), Color::fromArgb(gold),
                                         Color::fromArgb(pureBlue)}));
    }

    void aSharedPaletteOnlyGrows() {
        importRow({pureRed, pureGreen});
        m_project.sprites["other"] = m_project.sprites["s"];
        QCOMPARE(reloadRow({teal, pureGreen}), (Pixels{teal, pureGreen}));
        QCOMPARE(framePixels(m_project, "other", 0), (Pixels{pureRed, pureGreen}));
    }

    void anEditToAPaletteThatWasMappedOntoSurvives() {
        writePng(png(), imageOfPixels(2, {pureRed, pureBlue}));
        SpriteSource source = sourceAt(png());
        source.colors.mode = ColorMode::OntoPalette;
        addSprite(m_project, "s",
                  convertArtwork(
                      readArtwork(png()), source,
                      {Color::fromArgb(pureBlue), Color::fromArgb(pureRed), Color(0x800000ff)}));
        colors()[1] = Color::fromArgb(teal);
        QCOMPARE(reloadRow({0xff0000f0, pureRed}), (Pixels{pureBlue, teal}));
    }

    void anEditToAReducedPaletteSurvives() {
        Pixels row(40, pureBlue);
        for (int i = 0; i < 200; ++i)
            row.push_back(qRgb(i, 200, 0));
        writePng(png(), imageOfPixels(240, row));
        SpriteSource source = sourceAt(png());
        source.colors.limit = 4;
        import(source);
        colors()[sprite().image->indices()[100]] = white;
        std::fill(row.begin(), row.begin() + 40, pureRed);
        const Pixels shown = reloadRow(row);
        QCOMPARE(shown[100], white.argb());
        QVERIFY(qRed(shown[0]) > 240 && qBlue(shown[0]) < 15);
        QCOMPARE(colors().size(), 4U);
    }

    void randomRedrawingsAlwaysShowExactly() {
        std::mt19937 random(2);
        importRow({pureRed});
        for (int round = 0; round < 60; ++round) {
            Pixels row(1 + random() % 256);
            for (QRgb& color : row)
                color = random() % 9 ? 0xff000000 | random() % 400 : 0;
            QCOMPARE(reloadRow(row), row);
        }
    }

    void timingsFromBothSidesCombine() {
        save(framesOf({{pureRed, 50}, {pureGreen, 60}, {pureBlue, 70}})
                 .tag("a", 0, 2)
                 .tag("old", 0, 0));
        Sequence& own = sprite().sequences[0];
        own.steps[1].duration = 0.5;
        own.mode = PlayMode::Once;
        own.speed = 2;
        own.events = {{.name = "step"}};
        sprite().frames[2].pivot = Vec2(1, 1);
        sprite().sequences.push_back({.name = "mine", .steps = {{.frame = 2}}});

        save(framesOf({{pureRed, 50}, {gold, 40}, {pureGreen, 60}, {pureBlue, 90}})
                 .tag("a", 0, 3)
                 .tag("new", 1, 1));
        const Sequence& merged = *sprite().findSequence("a");
        QCOMPARE(stepsText(merged), "0:50 1:40 2:500 3:90");
        QVERIFY(merged.mode == PlayMode::Once && merged.speed == 2 && merged.events.size() == 1);
        QCOMPARE(stepsText(*sprite().findSequence("mine")), "3:100");
        QVERIFY(sprite().findSequence("new") && !sprite().findSequence("old"));
        QVERIFY(sprite().frames[3].pivot == Vec2(1, 1));
    }

    void aRenamedAndReorderedSequenceGainsAndLosesFrames() {
        save(framesOf({{pureRed, 50}, {pureGreen, 60}, {pureBlue, 70}}));
        sprite().sequences[0].name = "swim";
        std::ranges::reverse(sprite().sequences[0].steps);
        save(framesOf({{pureRed, 50}, {pureGreen, 60}, {gold, 40}, {pureBlue, 70}}));
        QCOMPARE(sprite().sequences.size(), 1U);
        QCOMPARE(stepsText(sprite().sequences[0]), "3:70 1:60 2:40 0:50");
        save(framesOf({{pureGreen, 60}, {gold, 40}, {pureBlue, 70}}));
        QCOMPARE(stepsText(sprite().sequences[0]), "2:70 0:60 1:40");
    }

    void aGridHoldsAsTheSheetWidens() {
        writePng(png(), imageOfPixels(2, {pureRed, pureGreen, pureBlue, gold}));
        SpriteSource source = sourceAt(png());
        source.slices = {.mode = SliceMode::Grid, .width = 1, .height = 1};
        import(source);
        sprite().sequences = {
            {.name = "low", .steps = {{.frame = 2}, {.frame = 3, .duration = 0.3}}}};
        writePng(png(), imageOfPixels(3, {pureRed, pureGreen, teal, pureBlue, gold, 0}));
        reloadSprite(m_project, "s");
        QCOMPARE(sprite().frames.size(), 6U);
        QCOMPARE(stepsText(sprite().sequences.at(0)), "3:100 4:300");
    }

    void aMapsSheetReloadsWithItsKeyAndFrames() {
        writePng(png(), imageOfPixels(2, {pureRed, pureGreen}));
        writeWholeFile(m_folder.filePath("m.tmx"), R"(
            <map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">
              <tileset firstgid="1" name="t" tilewidth="1" tileheight="1" tilecount="2" columns="2">
                <image source="s.png" trans="ff0000" width="2" height="1"/></tileset>
              <objectgroup name="o"><object id="1" gid="2" width="1" height="1"/></objectgroup>
            </map>)");
        importMap(m_project, m_folder.filePath("m.tmx"));
        QCOMPARE(reloadRow({pureRed, gold}), (Pixels{0, gold}));
        QCOMPARE(framePixels(m_project, "s", 1), Pixels{gold});
    }

    void aFailureChangesNothing() {
        importRow({pureRed});
        const Project before = m_project;
        QVERIFY(QFile::resize(png(), 40));
        VERIFY_CONTAINS(errorOf([this] { reloadSprite(m_project, "s"); }), "s.png: byte 40");
        QVERIFY(m_project == before);
    }
};

DABBLE_SUITE(ReloadTest);

} // namespace dabble::test

#include "reload_test.moc"
