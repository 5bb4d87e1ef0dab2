#include "core/game/game.h"
#include "tests/bench/effects_bench.h"
#include "tests/bench/peer.h"
#include "tests/bench/timing.h"

#include <QFile>
#include <QImage>
#include <QPainter>
#include <QTemporaryDir>
#include <QThread>
#include <cstdio>

namespace dabble {
namespace {

constexpr int side = 8;

QRgb texelAt(int x, int y) {
    return qRgb(255, x * 255 / (side - 1), y * 255 / (side - 1));
}

/// The same scene as particles.lua: `count` particles are alive on average, all in view.
Project cloudOf(int count, bool turned) {
    Image image = Image::fullColor(side, side);
    for (int i = 0; i < side * side; ++i)
        image.colors()[std::size_t(i)] = texelAt(i % side, i / side);
    Sprite sprite{.frames = {{.width = side, .height = side}}};
    sprite.image = std::move(image);
    const Emitter emitter{.spawnRate = count / 1.5,
                          .prewarm = 2.5,
                          .texture = {"square"},
                          .opacity = Range(0.5),
                          .duration = {1, 2},
                          .scale = RandomSize(turned ? Range(0.25, 0.75) : Range(0.5)),
                          .rotation = {0, turned ? tau : 0},
                          .position = {{-38, 38}, {-20.5, 20.5}},
                          .speed = {0, 0.5},
                          .acceleration = {0, -0.25}};
    Project project;
    project.settings.canvas = {1280, 720};
    project.sprites["square"] = sprite;
    project.levels["main"] = Level{.entities = {Entity{.id = "a", .emitters = {emitter}}}};
    return project;
}

/// Measures over a second, to include the ticks on which dead particles are removed.
double updateNanoseconds(const Project& project) {
    Game game(project);
    const double second = fastestMilliseconds(5, [&] { game.seek(game.tick() + ticksPerSecond); });
    return second * 1e6 / ticksPerSecond / double(game.effects().particleCount());
}

/// The same cloud falls through turbulence, on to ledges in a closed room.
Project stormOf(int count) {
    Project project = cloudOf(count, false);
    Level& level = project.levels["main"].edit();
    Entity& source = level.entities.front().edit();
    source.emitters[0].collision = ParticleCollision::Bounce;
    source.emitters[0].acceleration = {0, -4};
    source.force = Force{.kind = ForceKind::Turbulence, .radius = 1000};
    const auto add = [&](Vec2 place, Vec2 size) {
        level.entities.emplace_back(Entity{.id = "wall" + std::to_string(level.entities.size()),
                                           .transform = {.position = place, .size = size},
                                           .collider = Collider()});
    };
    for (const double side : {-1, 1}) {
        add({0, 22 * side}, {80, 1});
        add({39.5 * side, 0}, {1, 44});
    }
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 4; ++column)
            add(Vec2(column * 18 - 30 + row * 3, row * 12 - 14), {6, 1});
    return project;
}

double frameMilliseconds(Game& game, int threads) {
    game.setThreadCount(threads);
    FrameTimer::Milliseconds best{};
    best.fill(1e9);
    double frame = 1e9;
    for (int run = 0; run < 200; ++run) {
        // A game rests between frames, and a busy machine then gives its threads a core each
        // sooner.
        QThread::msleep(16);
        frame = std::min(frame, medianMilliseconds(1, [&] {
                             game.step();
                             game.draw();
                         }));
        const FrameTimer::Milliseconds parts = game.timer().take();
        for (std::size_t i = 0; i < parts.size(); ++i)
            best[i] = std::min(best[i], parts[i]);
    }
    std::printf("  %d thread(s): moving %.2f ms, placing %.2f, blits %.2f\n", threads,
                best[std::size_t(FramePart::Effects)], best[std::size_t(FramePart::Particles)],
                best[std::size_t(FramePart::Blits)]);
    return frame;
}

/// Drawing alone, at the places, sizes and angles of the game's particles.
double painterMilliseconds(const Game& game) {
    struct Pose {
        QPoint centre;
        double scale;
        double rotation;
    };
    std::vector<Pose> poses;
    const ParticlePool& pool = game.effects().sources().at("a").pools[0];
    ParticleLooks looks{};
    for (std::size_t first = 0; first < pool.size(); first += ParticleLooks::capacity)
        for (std::size_t i = 0, count = pool.findLooks(game.cast()[0].emitters[0], first, looks);
             i < count; ++i)
            if (looks.opacity[i] > 0)
                poses.push_back({{640 + int(pool.arrays().x[first + i] * 16),
                                  360 - int(pool.arrays().y[first + i] * 16)},
                                 looks.width[i] * 16.0 / side,
                                 looks.rotation[i]});

    QImage frame(1280, 720, QImage::Format_ARGB32_Premultiplied);
    // The opacity is baked into the texture, which is QPainter's fastest path.
    QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
    for (int i = 0; i < side * side; ++i)
        square.setPixel(i % side, i / side, qPremultiply(texelAt(i % side, i / side) & 0x80ffffff));
    return fastestMilliseconds(15, [&] {
        frame.fill(Qt::black);
        QPainter painter(&frame);
        for (const Pose& pose : poses) {
            if (pose.rotation != 0)
                painter.setTransform(QTransform::fromTranslate(pose.centre.x(), pose.centre.y())
                                         .rotateRadians(pose.rotation)
                                         .scale(pose.scale, pose.scale));
            painter.drawImage(
                (pose.rotation != 0 ? QPoint() : pose.centre) - QPoint(side, side) / 2, square);
        }
    });
}

QMap<QString, double> runLove() {
    const QTemporaryDir folder;
    QFile::copy(DABBLE_SOURCE_DIR "/tests/bench/particles.lua", folder.filePath("main.lua"));
    // Mesa's software rasteriser, on the calling thread.
    return runPeer("xvfb-run", {"-a", "env", "LIBGL_ALWAYS_SOFTWARE=1", "LP_NUM_THREADS=0",
                                "ALSOFT_DRIVERS=null", "love", folder.path()});
}

} // namespace

void benchParticles(bool withLove) {
    const QMap<QString, double> love = withLove ? runLove() : QMap<QString, double>();
    printRow("Particle update, 100,000", "ns each", updateNanoseconds(cloudOf(100'000, false)),
             "LOVE", love["update100000"], 15);
    printRow("Particle update, 1,000,000", "ns each", updateNanoseconds(cloudOf(1'000'000, false)),
             "LOVE", love["update1000000"], 30);

    for (const int count : {100'000, 1'000'000})
        std::printf("  %d with collision and turbulence: %.1f ns each\n", count,
                    updateNanoseconds(stormOf(count)));

    Game upright(cloudOf(100'000, false));
    const double frame = frameMilliseconds(upright, 1);
    printRow("Whole frame, 100,000 of 8x8", "ms", frame, "LOVE", love["frame"], 20);
    printRow("Whole frame, 100,000 of 8x8", "ms", frame, "QPainter", painterMilliseconds(upright),
             3);
    const auto alive = double(upright.effects().particleCount());
    std::printf("  Bytes a particle: %.1f to keep it, %.1f to draw it\n",
                double(upright.effects().sources().at("a").pools[0].byteSize()) / alive,
                double(upright.renderer().particleBytes()) / alive);

    Game turned(cloudOf(100'000, true));
    const double turnedFrame = frameMilliseconds(turned, 1);
    printRow("The same, rotated and scaled", "ms", turnedFrame, "QPainter",
             painterMilliseconds(turned), 5);
    std::printf("  That is %.2f times the unrotated frame; the goal is 2.5 at most\n",
                turnedFrame / frame);
    printRow("The unrotated frame on two threads", "ms", frameMilliseconds(upright, 2),
             "one thread", frame, 1.6);
}

} // namespace dabble
