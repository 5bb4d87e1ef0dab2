#include "core/render/raster/particle_quad_kernels.h"
#include "editor/document/storage/project_folder.h"
#include "tests/support/effect_levels.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>
#include <set>

namespace dabble::test {

class EffectDrawingTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t black = 0xff000000;
    static constexpr const char* dark = ", 'ambient': '000000ff'";
    /// A white wall that fills the picture. Under a black ambient, it shows the light itself.
    static constexpr const char* wall =
        "{'id': 'wall', 'transform': {'size': [40, 40], 'z': -5}, 'sprite': {'name': 'white'}}, ";

    /// Adds the sprites `white`, and `arrow`, which is 4 × 2 with red on the left and green on the
    /// right.
    static Project withArt(Project project) {
        const auto add = [&](const char* name, int width, int height, auto colorAt) {
            Image image = Image::fullColor(width, height);
            for (int i = 0; i < width * height; ++i)
                image.colors()[std::size_t(i)] = colorAt(i % width, i / width);
            Sprite sprite{.frames = {{.width = width, .height = height}}};
            sprite.image = std::move(image);
            project.sprites[name] = sprite;
        };
        add("white", 2, 2, [](int, int) { return 0xffffffffU; });
        add("arrow", 4, 2, [](int x, int) { return x < 2 ? 0xffff0000U : 0xff00ff00U; });
        add("noise", 64, 64,
            [](int x, int y) { return 0xff000000U | std::uint32_t(x * 4 << 16 | y * 4 << 8); });
        return project;
    }

    static Canvas drawn(const QString& entities, int tick = 0, const QString& more = {}) {
        Game game(withArt(effectLevel(entities, more)));
        game.seek(tick);
        return game.draw();
    }

    /// The manual's formula, for a white light of radius 8 at the origin.
    static double lightAt(Vec2 place) {
        const Vec2 centre =
            (Vec2(std::floor(place.x * 16), -std::floor(-place.y * 16)) + Vec2(0.5, -0.5)) / 16;
        return 255 * std::pow(1 - dot(centre, centre) / 64, 2);
    }

    static QString lamp(const QString& settings) {
        return wall +
               QString("{'id': 'lamp', 'light': {'color': 'ffffffff', 'radius': 8, 'glow': 0, %1}}")
                   .arg(settings);
    }

private slots:
    void aMirroredEmitterMirrorsItsPictures() {
        for (const QString aim : {"", ", 'face_velocity': true", ", 'stretch': 0.001"}) {
            Game game(withArt(effectLevel(
                "{'id': 'a', 'path': {'speed': 0.001, 'points': [[0, 0], [-9, 0]]}, 'emitters': "
                "[{'spawn_rate': 0, 'burst': 1, 'burst_interval': 0.2, 'duration': 0.2, "
                "'texture': ['arrow'], 'scale': 2, 'velocity': {'x': 0.1, 'y': 0}" +
                aim + "}]}")));
            game.seek(16);
            QCOMPARE(pixelAt(game.draw(), {-0.5, 0}), 0xff00ff00);
            QCOMPARE(pixelAt(game.draw(), {0.5, 0}), 0xffff0000);
        }
    }

    void aShatteredSpriteIsFirstThePictureThatItWas() {
        const QString sprite = "{'id': 'a', 'transform': {'position': [1.03, 0.52], 'size': [4, "
                               "4]}, 'sprite': {'name': 'noise', 'flip': true}";
        Game game(withArt(effectLevel(
            sprite + ", 'emitters': [{'when': 'destroyed', 'shape': 'pixels'}], 'rules': [{'when': "
                     "'timer', 'interval': 0.1, 'actions': [{'kind': 'remove'}]}]}")));
        game.seek(20);
        QCOMPARE(game.effects().particleCount(), 64U * 64U);
        QVERIFY(game.draw() == drawn(sprite + "}"));
    }

    void aRampIsGoneThroughInStepsOrChosenFrom() {
        Project project = effectLevel("{'id': 'a', 'emitters': [{'spawn_rate': 0, 'burst': 1, "
                                      "'scale': 1, 'ramp': 'p', 'ramp_indices': [0, 3]}]}");
        project.palettes["p"] = Palette{.colors = {Color(), Color(0x100000ff), Color(0x200000ff),
                                                   Color(0x300000ff), Color(0x400000ff)}};
        Game game(project);
        for (const int age : {0, 19, 21, 39, 41, 59}) {
            game.seek(age + 1);
            QCOMPARE(redAt(game.draw(), {}), 0x10 * (1 + age / 20));
        }
        for (const auto& [path, json] : {std::pair("ramp_order", "\"random\""),
                                         {"burst", "300"},
                                         {"scale", "0.1"},
                                         {"shape", "\"box\""},
                                         {"shape_size", "[10, 10]"}})
            project = withValue(project, "a", std::string("emitters.0.") + path, json);
        Game random(project);
        random.step();
        for (const std::uint32_t color : {0xff100000, 0xff200000, 0xff300000})
            COMPARE_NEAR(countOf(random.draw(), color), 100 * 4, 130);
    }

    void randomFramesAreEquallyLikelyAndStay() {
        Project project = effectLevel(
            "{'id': 'a', 'emitters': [{'spawn_rate': 0, 'burst': 600, 'scale': 0.0625, 'shape': "
            "'box', 'shape_size': [18, 10], 'texture': ['s'], 'animation': 'random'}]}");
        addTestSprite(project, "s", 4, 4, 3);
        Game game(project);
        game.step();
        const Canvas first = game.draw();
        for (std::uint32_t frame = 0; frame < 3; ++frame)
            COMPARE_NEAR(countOf(first, 0xff204060 + frame * 0x101000), 200, 50);
        game.seek(50);
        QVERIFY(game.draw() == first);
    }

    void stretchAndRibbonReachBackByTheWayOfTheirTime() {
        for (const QString tail : {"stretch", "ribbon"}) {
            const Canvas canvas =
                drawn("{'id': 'a', 'emitters': [{'spawn_rate': 0, 'burst': 1, 'dot': 'square', "
                      "'scale': 0.0625, 'velocity': {'x': 8, 'y': 0}, '" +
                          tail + "': 0.25}]}",
                      31);
            COMPARE_NEAR(canvas.width() * canvas.height() - countOf(canvas, black),
                         8 * 0.25 * 16 + 1, 1);
            QVERIFY(redAt(canvas, {3.9, 0.01}) > 200 && redAt(canvas, {2.1, 0.01}) > 0);
        }
    }

    void stampsGiveTheSamePixelsAsSampling() {
        std::vector<std::uint32_t> texels(64);
        for (std::size_t i = 0; i < texels.size(); ++i)
            texels[i] = i % 7 == 0 ? 0 : std::uint32_t(scramble(i)) & 0x807f7f7f;
        const ParticleTexture texture{texels.data(), 8, 8};
        std::vector<ParticleQuad> quads;
        for (std::uint64_t i = 0; i < 20000; ++i) {
            const auto below = [key = RandomKey().with(i)](const char* name, int end) {
                return int(key.with(name).fraction() * end);
            };
            quads.push_back({std::int16_t(below("x", 240) - 20), std::int16_t(below("y", 140) - 20),
                             std::uint16_t(1 + 3 * below("w", 12)),
                             std::uint16_t(1 + 5 * below("h", 8)), 0x40403020, 0,
                             std::uint32_t(below("turn", 16) * 256)});
        }
        Canvas plain(200, 100), stamped(200, 100);
        ParticleStamps stamps;
        stamps.clear();
        blitParticleQuads(plain, 0, 100, quads, &texture);
        for (int row = 0; row < 100; row += 25)
            blitParticleQuads(stamped, row, row + 25, quads, &texture, &stamps);
        QVERIFY(stamps.pieces > 1000);
        QVERIFY(plain == stamped);
    }

    void aBladeFillsTheSectorThatItSweeps() {
        const Canvas canvas =
            drawn("{'id': 'hub'}, {'id': 'a', 'parent': 'hub', 'spin': {'turn_rate': 18}, "
                  "'ribbon': {'shape': 'blade', 'duration': 0.2, 'offset': [2, 0], 'tip': [4, 0], "
                  "'taper': 0, 'tail_color': 'ffffffff'}}",
                  30);
        const double area = 18 * 0.2 / 2 * (4 * 4 - 2 * 2) * 16 * 16;
        COMPARE_NEAR(countOf(canvas, 0xffffffff), area, area / 100);
    }

    void aRibbonOutlivesItsEntityAndThenGoes() {
        const QString flier =
            "{'id': 'a', 'path': {'speed': 6, 'points': [[0, 0], [9, 0]]}, 'ribbon': {'duration': "
            "0.5, 'taper': 0, 'width': 0.25, 'bands': 1}, "
            "'rules': [{'when': 'timer', 'interval': 1, 'actions': [{'kind': 'remove'}]}]}";
        for (const auto& [tick, units] : {std::pair(50, 3.0), {75, 1.5}})
            COMPARE_NEAR(countOf(drawn(flier, tick), 0xffffffff), units * 16 * 4, 20);
        QCOMPARE(countOf(drawn(flier, 95), 0xffffffff), 0);
    }

    void aBeamReachesItsTargetOrTheFirstWall() {
        const QString others = "}}, {'id': 'b', 'transform': {'position': [6, 0]}}, {'id': 'c', "
                               "'transform': {'position': [3, 0]}, 'collider': {'visible': false}}";
        const QString beam = "{'id': 'a', 'beam': {'target': 'b', 'width': 0.0625";
        COMPARE_NEAR(countOf(drawn(beam + others), 0xffffffff), 6 * 16, 1);
        COMPARE_NEAR(countOf(drawn(beam + ", 'blocked': true" + others), 0xffffffff), 2.5 * 16, 1);
    }

    void lightningIsUnbrokenAndKeepsWithinItsJitter() {
        const QString bolt =
            "{'id': 'a', 'beam': {'end': [8, 0], 'width': 0.0625, 'jitter': 1, 'frequency': 10}}";
        const Canvas canvas = drawn(bolt, 3);
        for (int x = 0; x < 8 * 16 - 1; ++x) {
            int near = 0;
            for (int y = -17; y <= 17; ++y)
                near += canvas.row(90 + y)[160 + x] == 0xffffffff ? 1 : 0;
            QVERIFY(near > 0);
        }
        QVERIFY(drawn(bolt, 5) == canvas);
        QVERIFY(drawn(bolt, 6) != canvas);
    }

    void aShadowIsWhatARayCannotReach() {
        const Box pillar{{3, 1}, {1, 2}, 0.4};
        const Canvas canvas = drawn(lamp("'shadows': true") +
                                        ", {'id': 'p', 'transform': {'position': [3, 1], 'size': "
                                        "[1, 2], 'rotation': 0.4}, 'collider': {'visible': false}}",
                                    0, dark);
        int shaded = 0;
        for (int i = 0; i < 3000; ++i) {
            const Vec2 place(
                Range(-5.5, 5.5).at(RandomKey().with(std::uint64_t(i)).fraction()),
                Range(-5, 5).at(RandomKey().with("y").with(std::uint64_t(i)).fraction()));
            const auto isHidden = [&](double margin) {
                const Box grown{pillar.centre, pillar.size + Vec2(margin, margin), pillar.rotation};
                for (int step = 0; step < 400; ++step)
                    if (grown.contains(place * (step / 400.0)))
                        return true;
                return false;
            };
            if (isHidden(0.2) != isHidden(-0.2) ||
                Box{pillar.centre, {1.2, 2.2}, 0.4}.contains(place))
                continue;
            shaded += isHidden(0) ? 1 : 0;
            COMPARE_NEAR(redAt(canvas, place), isHidden(0) ? 0 : lightAt(place), 1);
        }
        QVERIFY(shaded > 100);
        COMPARE_NEAR(redAt(canvas, pillar.centre), lightAt(pillar.centre), 1);
    }

    void aSoftShadowsEdgeWidensWithDistance() {
        const Canvas canvas = drawn(lamp("'shadows': true, 'softness': 0.5") +
                                        ", {'id': 'p', 'transform': {'position': [2, -3], 'size': "
                                        "[0.01, 6]}, 'collider': {'visible': false}}",
                                    0, dark);
        // At three times the edge's distance, the penumbra is twice as wide as what shines.
        COMPARE_NEAR(redAt(canvas, {6, 1.05}), lightAt({6, 1.05}), 1);
        COMPARE_NEAR(redAt(canvas, {6, 0}), lightAt({6, 0}) / 2, lightAt({6, 0}) / 5);
        QCOMPARE(redAt(canvas, {6, -1.05}), 0);
    }

    void aLitBackgroundIsAsAWall() {
        Project project =
            effectLevel("{'id': 'lamp', 'light': {'color': 'ffffffff', 'radius': 8, 'glow': 0}}",
                        QString(dark) + ", 'lit_background': true");
        project.levels["main"].edit().background = white;
        Game game(project);
        for (const double x : {0.0, 3.0, 7.0})
            COMPARE_NEAR(redAt(game.draw(), {x, 1}), lightAt({x, 1}), 1);
    }

    void aThinParticleIsAnUnbrokenLineAtEveryAngle() {
        for (int degrees = 0; degrees < 360; degrees += 7) {
            const Vec2 way = rotated({12, 0}, degrees * pi / 180);
            const Canvas canvas =
                drawn(QString("{'id': 'a', 'emitters': [{'spawn_rate': 0, 'burst': 1, 'scale': "
                              "{'x': 0.75, 'y': 0.0625}, 'dot': 'square', 'rotation': %1}]}")
                          .arg(degrees * pi / 180),
                      1);
            COMPARE_NEAR(countOf(canvas, 0xffffffff), std::max(std::abs(way.x), std::abs(way.y)),
                         1);
        }
    }

    void aConeLightsOnlyItsAngle() {
        const Canvas canvas = drawn(lamp("'cone': 1, 'direction': 2"), 0, dark);
        for (const double off : {-0.35, 0.0, 0.35})
            COMPARE_NEAR(redAt(canvas, rotated({4, 0}, 2 + off)), lightAt(rotated({4, 0}, 2 + off)),
                         1);
        for (const double off : {-0.53, 0.53, 3.0})
            QCOMPARE(redAt(canvas, rotated({4, 0}, 2 + off)), 0);
    }

    void stillWaterIsAMirrorAndWavesBendIt() {
        const auto pond = [](const QString& liquid) {
            return drawn("{'id': 'a', 'transform': {'position': [0, 2], 'size': [4, 4]}, 'sprite': "
                         "{'name': 'noise'}}, "
                         "{'id': 'w', 'transform': {'position': [0, -2.5], 'size': [12, 5]}, "
                         "'liquid': {'color': '00000000', " +
                             liquid + "}}",
                         20);
        };
        const Canvas full = pond("'reflection': 1"), half = pond("'reflection': 0.5"),
                     wavy = pond("'reflection': 1, 'waves': {'swell': 0.1}");
        int bent = 0;
        for (int down = 1; down < 64; ++down) {
            for (int x = 100; x < 220; ++x) {
                const std::uint32_t above = full.row(89 - down)[x];
                QCOMPARE(full.row(90 + down)[x], above);
                COMPARE_NEAR(half.row(90 + down)[x] >> 16 & 0xff, (above >> 16 & 0xff) / 2.0, 0.5);
                bent += wavy.row(90 + down)[x] != above ? 1 : 0;
            }
        }
        QVERIFY(bent > 1000);
    }

    void distortionMovesPixelsNoFurtherThanItsStrength() {
        const QString ground =
            "{'id': 'g', 'transform': {'size': [4, 4]}, 'sprite': {'name': 'noise'}}";
        const Canvas plain = drawn(ground);
        const auto moves = [&](const QString& distortion, int tick) {
            const Canvas bent = drawn(
                ground +
                    ", {'id': 'd', 'transform': {'size': [3, 3]}, 'distortion': {'strength': 4, " +
                    distortion + "}}",
                tick);
            std::vector<std::pair<double, double>>
                found; // The pixel's distance from the middle, and how far it moved
            for (int y = 90 - 27; y < 90 + 27; ++y) {
                for (int x = 160 - 27; x < 160 + 27; ++x) {
                    const auto off = [&](int shift) {
                        return (int(bent.row(y)[x] >> shift & 0xff) -
                                int(plain.row(y)[x] >> shift & 0xff)) /
                               4.0;
                    };
                    if (bent.row(y)[x] != plain.row(y)[x])
                        found.emplace_back(length(Vec2(x - 159.5, y - 89.5)),
                                           std::max(std::abs(off(16)), std::abs(off(8))));
                }
            }
            return found;
        };
        const QString ring =
            "'kind': 'shock_wave', 'radius': 1.5, 'wavelength': 0.5, 'duration': 1";
        QVERIFY(moves("'kind': 'haze'", 9).size() > 1000 && moves(ring, 30).size() > 500);
        for (const auto& [distance, moved] : moves("'kind': 'haze'", 9))
            QVERIFY(moved <= 4);
        // Halfway through its time, the ring has gone three quarters of its way.
        for (const auto& [distance, moved] : moves(ring, 30))
            QVERIFY(moved <= 4 && std::abs(distance - 0.75 * 1.5 * 16) < 4);
        QVERIFY(moves(ring, 61).empty());
    }

    void bloomSpreadsTheBrightLightAndLeavesTheRest() {
        const QString bloom = ", 'bloom': {'strength': 0.5, 'radius': 12, 'bands': 0}";
        const auto square = [](const char* opacity) {
            return QString("{'id': 'a', 'transform': {'size': [4, 4]}, 'sprite': {'name': 'white', "
                           "'opacity': %1}}")
                .arg(opacity);
        };
        QVERIFY(drawn(square("0.65"), 0, bloom) == drawn(square("0.65")));
        const Canvas canvas = drawn(square("1"), 0, bloom);
        // At a long straight edge, half of the blur's weight is on the bright side.
        COMPARE_NEAR(redAt(canvas, {2.01, 0}), 255 * 0.5 / 2, 8);
        QCOMPARE(redAt(canvas, {2.01, 0}), redAt(canvas, {-2.01, 0}));
        QCOMPARE(redAt(canvas, {2 + 14.0 / 16, 0}), 0);
    }

    void aSpriteHasAnOutlineAFlashAndAfterimages() {
        const QString sprite =
            "{'id': 'a', 'transform': {'size': [1, 0.5]}, 'sprite': {'name': 'arrow'";
        QCOMPARE(countOf(drawn(sprite + ", 'outline': '0000ffff'}}"), 0xff0000ff), 2 * (16 + 8));
        QCOMPARE(
            countOf(drawn(sprite + "}, 'flash': {'fills': true, 'tint': 'ffffffff'}}", 2, dark),
                    0xffffffff),
            16 * 8);
        const Canvas dashing =
            drawn(sprite + "}, 'path': {'speed': 12, 'points': [[0, 0], [9, 0]]}, 'afterimages': "
                           "{'interval': 0.1, 'duration': 0.4, 'color': 'ffffffff'}}",
                  36);
        for (int older = 1; older <= 4; ++older)
            COMPARE_NEAR(redAt(dashing, {7.2 - 1.2 * older, 0}), 255 * (1 - older / 4.0), 1);
    }

    void aLockedPaletteHoldsForEveryEffect() {
        Project project = loadProject(DABBLE_SOURCE_DIR "/tests/fixtures/format-1-effects/project");
        project.settings.lockPalette = "ramps";
        std::set<std::uint32_t> allowed;
        for (const Color color : project.palettes.at("ramps")->colors)
            allowed.insert(color.argb());
        Game game(project);
        game.seek(100);
        const Canvas& canvas = game.draw();
        for (int y = 0; y < canvas.height(); ++y)
            for (int x = 0; x < canvas.width(); ++x)
                QVERIFY(allowed.contains(canvas.row(y)[x]));
    }

    void everyEffectComesBackOnSeekingWithEveryTargetAndThreadCount() {
        const Project project =
            loadProject(DABBLE_SOURCE_DIR "/tests/fixtures/format-1-effects/project");
        const std::array ticks = {700, 125, 481, 361};
        std::map<int, Canvas> played;
        Game first(project);
        while (first.tick() < 700) {
            first.step();
            if (std::count(ticks.begin(), ticks.end(), first.tick()) > 0)
                played[int(first.tick())] = first.draw();
        }
        int threads = 1;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Game game(project);
            game.setThreadCount(threads++);
            for (const int tick : ticks) {
                game.seek(tick);
                QVERIFY2(game.draw() == played.at(tick),
                         qPrintable(QString("%1 at %2").arg(hwy::TargetName(target)).arg(tick)));
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }
};

DABBLE_SUITE(EffectDrawingTest);

} // namespace dabble::test

#include "effect_drawing_test.moc"
