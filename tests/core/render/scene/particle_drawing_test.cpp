#include "editor/document/content/templates.h"
#include "tests/core/effects/allocation_count.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace dabble::test {

class ParticleDrawingTest : public QObject {
    Q_OBJECT

    static std::uint32_t blended(std::uint32_t texel, std::uint32_t tint, std::uint32_t below) {
        const auto channel = [&](int shift) {
            return std::lround((texel >> shift & 255) * (tint >> shift & 255) / 255.0);
        };
        std::uint32_t result = 0;
        for (int shift = 0; shift < 32; shift += 8)
            result |= std::min(255L, channel(shift) + std::lround(double((below >> shift & 255) *
                                                                         (255 - channel(24))) /
                                                                  255))
                      << shift;
        return result;
    }

    /// Every pixel of the canvas, one at a time, with no clipping and no vectors.
    static void plainBlit(Canvas& canvas, const ParticleQuad& quad,
                          const ParticleTexture& texture) {
        const std::int64_t cos = std::lround(65'536 * std::cos(tau * quad.turn() / particleTurns));
        const std::int64_t sin = std::lround(65'536 * std::sin(tau * quad.turn() / particleTurns));
        for (int y = 0; y < canvas.height(); ++y) {
            for (int x = 0; x < canvas.width(); ++x) {
                const auto texel = [&](std::int64_t across, std::int64_t down, int side,
                                       int texels) {
                    across = across * texels / side;
                    down = down * texels / side;
                    const std::int64_t corner =
                        ((1 - quad.width) * across + (1 - quad.height) * down) / 2;
                    return (corner + std::int64_t{texels} * 32'768 + (x - quad.left) * across +
                            (y - quad.top) * down) >>
                           16;
                };
                const std::int64_t u = texel(cos, -sin, quad.width, texture.width);
                const std::int64_t v = texel(sin, cos, quad.height, texture.height);
                if (u >= 0 && u < texture.width && v >= 0 && v < texture.height)
                    canvas.row(y)[x] = blended(texture.texels[v * texture.stride() + u], quad.tint,
                                               canvas.row(y)[x]);
            }
        }
    }

    /// A level of upright, square particles: sorted whole, and drawn a pixel at a time.
    static Canvas plainFrame(const Game& game) {
        struct Square {
            float z;
            int left, top, side;
            std::uint32_t tint;
        };
        std::vector<Square> squares;
        for (const auto& [id, source] : game.effects().sources()) {
            const Entity& entity = game.cast()[source.entity];
            for (std::size_t n = 0; n < source.pools.size(); ++n) {
                const ParticlePool& pool = source.pools[n];
                ParticleLooks looks{};
                for (std::size_t at = 0; at < pool.size(); ++at) {
                    const std::size_t i = at % ParticleLooks::capacity;
                    if (i == 0)
                        pool.findLooks(entity.emitters[n], at, looks);
                    const int side = std::max(1, int(std::floor(looks.width[i] * 16 + 0.5F)));
                    const auto level = [&](float share) {
                        return std::uint32_t(std::floor(share * (looks.opacity[i] * 255) + 0.5F));
                    };
                    const std::uint32_t alpha =
                        entity.emitters[n].blend == Blend::Add ? 0 : level(1);
                    squares.push_back(
                        {looks.z[i] + float(entity.transform.z),
                         160 + int(std::floor(pool.arrays().x[at] * 16 + 0.75F)) - (side + 1) / 2,
                         90 + int(std::floor(pool.arrays().y[at] * -16 + 0.75F)) - (side + 1) / 2,
                         side,
                         alpha << 24 | level(looks.red[i]) << 16 | level(looks.green[i]) << 8 |
                             level(looks.blue[i])});
                }
            }
        }
        // The liquid covers the particles at its z.
        squares.push_back({0.5F, 160 - 64, 90 - 64, 128, 0x80008000});
        std::stable_sort(squares.begin(), squares.end(),
                         [](const Square& a, const Square& b) { return a.z < b.z; });
        Canvas canvas(320, 180);
        std::fill(canvas.row(0), canvas.row(180), 0xff14202e);
        for (const Square& square : squares)
            for (int y = std::max(square.top, 0); y < std::min(square.top + square.side, 180); ++y)
                for (int x = std::max(square.left, 0); x < std::min(square.left + square.side, 320);
                     ++x)
                    canvas.row(y)[x] = blended(0xffffffff, square.tint, canvas.row(y)[x]);
        return canvas;
    }

    static Project crowd(const QString& zIndex) {
        const QString common =
            R"("spawn_rate": 900, "dot": "square", "scale": [0, 2.4], "opacity": [0, 0.7], "position": {"x": [-12, 12], "y": [-7, 7]})";
        return projectWith(
            QString(
                R"({"id": "a", "transform": {"z": 1}, "emitters": [{%1, "color": "ff4020", "z_index": %2}, {%1, "z_index": -0.5}]},
            {"id": "b", "emitters": [{%1, "color": "102060", "blend": "add", "z_index": %2}]},
            {"id": "c", "transform": {"size": [8, 8], "z": 0.5}, "liquid": {"color": "00ff0080", "surface_color": "00000000"}})")
                .arg(common, zIndex)
                .toStdString());
    }

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyTargetBlitsParticlesAsThePlainReferenceDoes() {
        RandomKey key;
        const auto word = [&] { return std::uint32_t((key = key.with(1)).bits()); };
        const auto below = [&](int end) { return int(word() % end); };
        for (int round = 0; round < 1500; ++round) {
            ParticleTexture texture{nullptr, 1 + below(20), 1 + below(20)};
            std::vector<std::uint32_t> texels(std::size_t(texture.stride()) * texture.height);
            for (std::size_t i = 0; i < texels.size(); ++i)
                texels[i] = int(i % texture.stride()) < texture.width ? word() : 0;
            texture.texels = texels.data();
            const bool plain = below(3) == 0;
            const ParticleQuad quad{std::int16_t(below(60) - 20),
                                    std::int16_t(below(50) - 20),
                                    std::uint16_t(plain ? texture.width : 1 + below(50)),
                                    std::uint16_t(plain ? texture.height : 1 + below(50)),
                                    word(),
                                    0,
                                    plain || below(3) == 0 ? 0 : word() % particleTurns};
            Canvas start(45, 37);
            std::generate(start.row(0), start.row(37), word);
            Canvas expected = start;
            plainBlit(expected, quad, texture);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                Canvas actual = start;
                blitParticleQuads(actual, 0, 16, {&quad, 1}, &texture);
                blitParticleQuads(actual, 16, 37, {&quad, 1}, &texture);
                QVERIFY2(
                    actual == expected,
                    qPrintable(QString("%1, round %2").arg(hwy::TargetName(target)).arg(round)));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void everyTargetAndThreadCountDrawsThePlainFrame() {
        for (const char* zIndex : {"0", "[-1, 1]"}) {
            Game reference(crowd(zIndex));
            reference.seek(70);
            const Canvas expected = plainFrame(reference);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                Game game(crowd(zIndex));
                game.seek(70);
                for (const int threads : {1, 2, 7}) {
                    game.setThreadCount(threads);
                    QVERIFY2(game.draw() == expected, hwy::TargetName(target));
                }
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void everyTargetAndThreadCountDrawsTheSameEffects() {
        const Project sample = loadSample("effects");
        for (const auto& entry : sample.levels) {
            std::optional<Canvas> first;
            int threads = 1;
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                Game game(sample, entry.first);
                game.setThreadCount(threads++);
                game.seek(140);
                QVERIFY2(game.draw() == first.value_or(game.draw()), hwy::TargetName(target));
                first = game.draw();
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void aLongParticleTurnsCounterClockwise() {
        Game game(projectWith(
            R"({"id": "a", "emitters": [{"burst": 1, "dot": "square", "scale": {"x": 8, "y": 0.25}, "rotation": 0.7854}]})"));
        game.step();
        QCOMPARE(game.draw().row(90 - 42)[160 + 42], 0xffffffff);
        QCOMPARE(game.draw().row(90 + 42)[160 - 42], 0xffffffff);
        QCOMPARE(game.draw().row(90 + 42)[160 + 42], 0xff14202e);
    }

    void texturesPlayFromBirthOrOverALife() {
        Project project = projectWith(
            R"({"id": "a", "emitters": [{"spawn_rate": 0, "burst": 1, "duration": 1.5, "texture": ["s"], "scale": 1}]})");
        addTestSprite(project, "s", 4, 4, 3);
        const auto frameAt = [&](const char* animation, int age) {
            Game game(withValue(project, "a", "emitters.0.animation", animation));
            game.seek(age + 1);
            return int((game.draw().row(90)[160] - 0xff204060) / 0x101000);
        };
        for (const int age : {0, 5, 6, 17, 18, 44, 80}) {
            QCOMPARE(frameAt("\"play\"", age), age / 6 % 3);
            QCOMPARE(frameAt("\"over_life\"", age), age / 30);
            QCOMPARE(frameAt("\"still\"", age), 0);
        }
    }

    void aWarmFrameAllocatesNothingAndAParticleIsUnder64Bytes() {
        Project project = projectWith(
            R"({"id": "a", "transform": {"size": [8, 8]}, "light": {}, "caustics": {}, "ripples": {"rain": 1},
            "emitters": [{"spawn_rate": 30000, "duration": [0.5, 1], "texture": ["s"], "position": {"x": [-9, 9], "y": [-5, 5]}}]})");
        addTestSprite(project, "s", 2, 2, 2);
        Game game(project);
        game.setThreadCount(1);
        std::size_t allocations = 0;
        // The last hundred ticks lie between two checkpoints.
        while (game.tick() < 350) {
            game.stepSim();
            const std::size_t before = allocationCount();
            game.stepEffects();
            game.draw();
            allocations += game.tick() > 250 ? allocationCount() - before : 0;
        }
        QCOMPARE(allocations, 0U);
        const ParticlePool& pool = game.effects().sources().at("a").pools[0];
        QVERIFY(pool.byteSize() + game.renderer().particleBytes() < 64 * pool.alive());
    }

    void sortingByZKeepsAParticleUnder64Bytes() {
        Project project = projectWith(
            R"({"id": "a", "emitters": [{"spawn_rate": 100000, "z_index": [-1, 1], "position": {"x": [-40, 40], "y": [-22, 22]}}]})");
        project.settings.canvas = {1280, 720};
        Game game(project);
        game.setThreadCount(1);
        run(game, 70);
        game.draw();
        const ParticlePool& pool = game.effects().sources().at("a").pools[0];
        QVERIFY(pool.byteSize() + game.renderer().particleBytes() < 64 * pool.alive());
    }
};

DABBLE_SUITE(ParticleDrawingTest);

} // namespace dabble::test

#include "particle_drawing_test.moc"
