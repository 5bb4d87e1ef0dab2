#include "core/game/game.h"
#include "tests/bench/effects_bench.h"
#include "tests/bench/peer.h"
#include "tests/bench/timing.h"

#include <QPainter>
#include <cstdio>

namespace dabble {
namespace {

constexpr double lightRadius = 6;

/// Lights that move among 60 turned boxes, all in a picture of 640 × 360.
Project hallOf(int lights, double softness) {
    Level level{.ambient = Color(0x202030ff)};
    const auto placeOf = [](const char* what, int number) {
        const RandomKey key = RandomKey().with(what).with(std::uint64_t(number));
        return Vec2(Range(-19, 19).at(key.fraction()), Range(-10, 10).at(key.with(1).fraction()));
    };
    for (int i = 0; i < 60; ++i)
        level.entities.emplace_back(Entity{
            .id = "box" + std::to_string(i),
            .transform = {.position = placeOf("box", i), .size = {1.5, 0.75}, .rotation = i * 0.4},
            .collider = Collider()});
    for (int i = 0; i < lights; ++i) {
        Entity lamp{.id = "lamp" + std::to_string(i)};
        lamp.path = Path{.points = {placeOf("from", i), placeOf("to", i)}};
        lamp.light = Light{.radius = lightRadius, .shadows = true, .softness = softness};
        level.entities.emplace_back(std::move(lamp));
    }
    Project project;
    project.settings.canvas = {640, 360};
    project.levels["main"] = level;
    return project;
}

/// The light map alone: for each light a radial gradient, less a polygon behind each far edge.
double lightMapMilliseconds(const Game& game) {
    constexpr int discSide = int(2 * lightRadius * 16);
    QImage map(640, 360, QImage::Format_ARGB32_Premultiplied);
    QImage disc(discSide, discSide, QImage::Format_ARGB32_Premultiplied);
    QRadialGradient gradient(discSide / 2.0, discSide / 2.0, discSide / 2.0);
    gradient.setStops({{0, QColor(255, 216, 160)}, {1, Qt::black}});
    QPainter(&disc).fillRect(disc.rect(), gradient);
    std::vector<WallEdge> edges;
    return fastestMilliseconds(30, [&] {
        map.fill(0xff202030);
        QPainter adding(&map);
        adding.setCompositionMode(QPainter::CompositionMode_Plus);
        for (const std::size_t light : game.cast().lights) {
            const Vec2 centre = game.state().entities[light].position;
            const auto seen = [&](Vec2 world, double times) {
                return QPointF(world.x - centre.x, centre.y - world.y) * 16 * times +
                       QPointF(discSide, discSide) / 2;
            };
            QImage own = disc.copy();
            QPainter shading(&own);
            shading.setPen(Qt::NoPen);
            shading.setBrush(Qt::black);
            game.solids().findWallEdges(boundsAround(centre, centre, lightRadius), edges);
            for (const WallEdge& edge : edges)
                if (cross(edge.to - edge.from, centre - edge.from) > 0)
                    shading.drawConvexPolygon(QPolygonF({seen(edge.from, 1), seen(edge.to, 1),
                                                         seen(edge.to, 30), seen(edge.from, 30)}));
            shading.end();
            adding.drawImage(QPoint(320 + int(centre.x * 16) - discSide / 2,
                                    180 - int(centre.y * 16) - discSide / 2),
                             own);
        }
    });
}

double litFrameMilliseconds(Game& game) {
    game.setThreadCount(1);
    constexpr int frames = 30;
    return fastestMilliseconds(10,
                               [&] {
                                   for (int frame = 0; frame < frames; ++frame) {
                                       game.step();
                                       game.draw();
                                   }
                               }) /
           frames;
}

} // namespace

void benchLights() {
    for (const int lights : {32, 320}) {
        Game hard(hallOf(lights, 0));
        const double frame = litFrameMilliseconds(hard);
        printRow(qPrintable(QString("A frame of %1 lights with shadows").arg(lights)), "ms", frame,
                 "QPainter", lightMapMilliseconds(hard), 1);
        Game soft(hallOf(lights, 0.3));
        std::printf("  With soft shadows: %.2f ms\n", litFrameMilliseconds(soft));
    }
    Project project = hallOf(32, 0);
    project.levels["main"].edit().bloom.strength = 1;
    Game blooming(project);
    std::printf("  32 with bloom: %.2f ms\n", litFrameMilliseconds(blooming));
}

} // namespace dabble
