#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class PaletteDrawingTest : public QObject {
    Q_OBJECT

    static constexpr Color grey(unsigned level) { return Color(level * 0x01010100U + 0xff); }

    /// The level of each of four greys, 0 to 30.
    static QList<int> levelsAt(const ColorAnimation& animation, std::int64_t tick,
                               double tempo = 120) {
        const Palette palette{.colors = {grey(0), grey(10), grey(20), grey(30)},
                              .animations = {animation}};
        QList<int> levels;
        for (const Color color : palette.colorsAt({tick, tempo}))
            levels += color.r;
        return levels;
    }

    /// Index 1 of "s" on an entity, on a tile and on particles, each under one of `probes`.
    static Project everyUse() {
        Project project = projectOf(R"({"tempo": 90, "layers": [{"name": "g", "tilesets": ["t"]}],
            "tiles": {"g": ["0: @2 0"]}, "entities": [{"id": "a", "sprite": {"name": "s"}},
            {"id": "b", "transform": {"position": [-2, 0]},
             "emitters": [{"spawn_rate": 600, "texture": ["s"], "scale": 1}]}]})");
        addTestSprite(project, "s", 16, 16, 2);
        project.tilesets["t"] = Tileset{.sprite = "s"};
        return project;
    }

    static QList<std::uint32_t> probes(Game& game, const DrawOptions& options = {}) {
        Canvas canvas(320, 180);
        game.draw(canvas, options);
        return {canvas.row(90)[160], canvas.row(95)[197], canvas.row(90)[128]};
    }

private slots:
    void rotatesEitherWayWithoutDrift() {
        ColorAnimation rotation{.interval = 0.1, .indices = {1, 2, 3}};
        const QList<QList<int>> turns = {{0, 10, 20, 30}, {0, 30, 10, 20}, {0, 20, 30, 10}};
        for (const std::int64_t start : {0, 216'000})
            for (std::int64_t tick = start; tick < start + 40; ++tick)
                QCOMPARE(levelsAt(rotation, tick), turns[tick / 6 % 3]);
        rotation.backwards = true;
        QCOMPARE(levelsAt(rotation, 6), turns[2]);
    }

    void pingPongsOnTheBeat() {
        const ColorAnimation bounce{.kind = ColorEffect::PingPong,
                                    .interval = 0.5,
                                    .clock = ColorClock::Beats,
                                    .indices = {1, 200},
                                    .colors = {grey(100), grey(200)}};
        // At 150 beats a minute, half a beat is 12 ticks.
        for (int tick = 0; tick < 100; ++tick)
            QCOMPARE(levelsAt(bounce, tick, 150),
                     (QList{0, QList{10, 100, 200, 100}[tick / 12 % 4], 20, 30}));
    }

    void fadesAndFlashesAllThatIsNotClear() {
        ColorAnimation change{.kind = ColorEffect::Fade, .interval = 1, .colors = {grey(110)}};
        QCOMPARE(levelsAt(change, 30), (QList{55, 60, 65, 70}));
        QCOMPARE(levelsAt(change, 60)[1], 110);
        QCOMPARE(levelsAt(change, 105)[1], 35);
        change.kind = ColorEffect::Flash;
        change.strength = 0.5;
        QCOMPARE(levelsAt(change, 60)[1], 60);
        QCOMPARE(levelsAt(change, 96)[1], 30);
        QCOMPARE((Palette{.colors = {Color()}, .animations = {change}}.colorsAt({})[0].a), 0);
    }

    void spritesTilesAndParticlesChangeAlikeAndSeekBothWays() {
        Project project = everyUse();
        project.sprites["s"].edit().sequences.clear();
        project.palettes["s"].edit().animations = {
            {.interval = 1, .clock = ColorClock::Beats, .indices = {1, 2}}};
        Game game(project);
        for (const int tick : {39, 40, 130, 79, 80, 20}) {
            game.seek(tick);
            QCOMPARE(probes(game),
                     QList<std::uint32_t>(3, tick / 40 % 2 ? 0xff305060 : 0xff204060));
        }
    }

    void anEntityRecoloursOnlyItself() {
        Project project = everyUse();
        project.sprites["s"].edit().sequences.clear();
        project.levels["main"].edit().edit("a")->sprite->recolor = {{.index = 1, .color = grey(7)}};
        Game game(project);
        game.seek(10);
        QCOMPARE(probes(game), (QList<std::uint32_t>{0xff070707, 0xff204060, 0xff204060}));
    }
};

DABBLE_SUITE(PaletteDrawingTest);

} // namespace dabble::test

#include "palette_drawing_test.moc"
