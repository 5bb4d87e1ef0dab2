#include "editor/document/content/templates.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>
#include <set>

namespace dabble::test {

class LightAndWaterTest : public QObject {
    Q_OBJECT

    static int redAt(Game& game, int x, int y) { return Color::fromArgb(game.draw().row(y)[x]).r; }

    /// A white sheet over the whole view, under a light at the origin.
    static Project litSheet() {
        Project project = projectOf(R"({"ambient": "202020", "entities": [
            {"id": "sheet", "transform": {"size": [20, 12]}, "sprite": {"name": "s"}},
            {"id": "lamp", "light": {"color": "c00000", "radius": 4, "glow": 0}}]})");
        addTestSprite(project, "s", 64, 64, 1);
        project.palettes["s"].edit().colors[1] = white;
        return project;
    }

    static Project clickedPond(const QString& ripples) {
        return projectOf(QString(R"({"background": "000000", "entities": [
            {"id": "post", "transform": {"size": [0.5, 9]}, "collider": {}},
            {"id": "pond", "transform": {"size": [20, 11.25]}, "ripples": {"rain": 0, "collider_shores": false, %1}}]})")
                             .arg(ripples)
                             .toStdString());
    }

    static const RippleField& rippled(Game& game) {
        game.click({1, 0});
        game.seek(25);
        return game.effects().waters().ponds().at("pond").field;
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyTargetLightsEachPixelByTheFormula() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Game game(litSheet());
            const Canvas& canvas = game.draw();
            for (int y = 20; y < 160; ++y) {
                for (int x = 90; x < 230; ++x) {
                    const double reach = length(Vec2(x - 159.5, y - 89.5)) / 64;
                    const double share = std::pow(std::max(0.0, 1 - reach * reach), 2);
                    COMPARE_NEAR(Color::fromArgb(canvas.row(y)[x]).r, 0x20 + 0xc0 * share, 0.501);
                    QCOMPARE(canvas.row(y)[x] & 0xffff, 0x2020U);
                }
            }
        }
    }

    void litMixesLightInForSpritesAndParticles() {
        for (const double lit : {0.0, 0.5, 1.0}) {
            const std::string share = std::to_string(lit);
            const double expected = Range(255, 0x20 + 0xc0 * 0.75 * 0.75).at(lit);
            Game sprite(withValue(litSheet(), "sheet", "sprite.lit", share));
            COMPARE_NEAR(redAt(sprite, 192, 90), expected, 3);
            const Project dotted = withValue(litSheet(), "lamp", "emitters",
                                             R"([{"burst": 1, "scale": 1, "position": {"x": 2}}])");
            Game particle(withValue(dotted, "lamp", "emitters.0.lit", share));
            particle.step();
            COMPARE_NEAR(redAt(particle, 197, 90), expected, 3);
        }
    }

    void glowShowsByDayInBands() {
        Game game(projectOf(
            R"({"background": "000000", "entities": [{"id": "a", "light": {"color": "c00000", "glow": 0.5, "bands": 3}}]})"));
        const Canvas& canvas = game.draw();
        QCOMPARE(std::set(canvas.row(0), canvas.row(180)),
                 (std::set{0xff000000U, 0xff200000U, 0xff400000U, 0xff600000U}));
    }

    void heightsBecomeBrightnessOrTransparency() {
        for (const char* look :
             {R"("color": "808080", "crest_color": "ffffff", "trough_color": "000000")",
              R"("color": "ffffff80", "look": "transparency")"}) {
            Game game(clickedPond(QString(look) + R"(, "refraction": 0)"));
            const RippleField& field = rippled(game);
            for (int x = 166; x < 220; ++x)
                COMPARE_NEAR(redAt(game, x, 90),
                             128 + 127 * std::clamp(field.at(x, 90) / 0.25, -1.0, 1.0), 2);
        }
    }

    void heightsPickFromARamp() {
        Project project = clickedPond(R"("look": "ramp", "ramp": "p", "contrast": 2)");
        project.palettes["p"] =
            Palette{.colors = {Color(), Color(0x100000ff), Color(0x200000ff), Color(0x300000ff)}};
        Game game(project);
        const RippleField& field = rippled(game);
        std::set<int> seen;
        for (int x = 140; x < 220; ++x) {
            const double height = field.at(x, 90) * 2 / 0.25;
            if (std::abs(std::abs(height) - 1.0 / 3) > 0.02)
                QCOMPARE(redAt(game, x, 90), height < -1.0 / 3  ? 0x10
                                             : height < 1.0 / 3 ? 0x20
                                                                : 0x30);
            seen.insert(redAt(game, x, 90));
        }
        QCOMPARE(seen.size(), 3U);
    }

    void slopesDisplaceWhatLiesBelow() {
        Game game(clickedPond(R"("color": "00000000", "contrast": 0, "refraction": 2)"));
        const Canvas still = game.draw();
        const RippleField& field = rippled(game);
        const Canvas& bent = game.draw();
        QVERIFY(bent != still);
        const auto shift = [](float rise) {
            return int(std::floor(std::clamp(rise * 20 + 8, 1.0F, 15.0F) + 0.5F)) - 8;
        };
        for (int y = 50; y < 130; ++y)
            for (int x = 130; x < 200; ++x)
                QCOMPARE(bent.row(y)[x],
                         still.row(y + shift(field.at(x, y + 1) -
                                             field.at(x, y - 1)))[x + shift(field.at(x + 1, y) -
                                                                            field.at(x - 1, y))]);
    }

    void causticsRepeatFadeWithDepthAndTakeShadows() {
        const Project project = projectOf(R"({"background": "404040", "entities": [
            {"id": "a", "transform": {"size": [20, 11.25]}, "caustics": {"color": "800000", "shadow": 0.5, "shadow_offset": [0, -2]}},
            {"id": "duck", "transform": {"position": [8, 0]}, "floater": {}}]})");
        Game game(project);
        Game fading(withValue(project, "a", "caustics.fade_depth", "5"));
        const Canvas even = game.draw();
        const Canvas& faded = fading.draw();
        for (int y = 0; y < 180; ++y) {
            for (int x = 0; x < 100; ++x) {
                QCOMPARE(even.row(y)[x], even.row(y % 100)[x + 100]);
                const int light = Color::fromArgb(even.row(y)[x]).r - 0x40;
                COMPARE_NEAR(Color::fromArgb(faded.row(y)[x]).r - 0x40,
                             light * std::max(0.0, 1 - y / 80.0), 2);
            }
        }
        QCOMPARE(even.row(90 + 32)[160 + 128] & 0xff, 0x20U);
        game.seek(2);
        QVERIFY(game.draw() != even);
        game.seek(20);
        QVERIFY(game.draw() == even);
    }

    void aLockedPaletteHasEveryPixel() {
        Project project = loadSample("cove");
        Game free(project);
        project.settings.lockPalette = "cove";
        Game locked(project);
        locked.setThreadCount(3);
        free.seek(90);
        locked.seek(90);
        const Canvas& before = free.draw();
        const Canvas& after = locked.draw();
        const std::vector<Color>& colors = project.palettes.at("cove")->colors;
        for (int y = 0; y < 180; ++y) {
            for (int x = 0; x < 320; ++x) {
                const auto distance = [was = Color::fromArgb(before.row(y)[x])](Color to) {
                    return 2 * std::pow(to.r - was.r, 2) + 4 * std::pow(to.g - was.g, 2) +
                           3 * std::pow(to.b - was.b, 2);
                };
                QCOMPARE(after.row(y)[x],
                         std::min_element(colors.begin() + 1, colors.end(), [&](Color a, Color b) {
                             return distance(a) < distance(b);
                         })->argb());
            }
        }
    }

    void soloShowsOneEntityAndItsChildren() {
        Game game(projectWith(R"({"id": "a", "emitters": [{"burst": 1, "color": "ff0000"}]},
            {"id": "b", "parent": "a", "transform": {"position": [2, 0]}, "emitters": [{"burst": 1, "color": "00ff00"}]},
            {"id": "c", "transform": {"position": [4, 0]}, "collider": {}, "light": {}, "emitters": [{"burst": 1}]})"));
        game.step();
        Canvas canvas(320, 180);
        game.draw(canvas, {.solo = "a"});
        QCOMPARE(std::set(canvas.row(0), canvas.row(180)),
                 (std::set{canvas.row(0)[0], 0xffff0000U, 0xff00ff00U}));
    }
};

DABBLE_SUITE(LightAndWaterTest);

} // namespace dabble::test

#include "light_and_water_test.moc"
