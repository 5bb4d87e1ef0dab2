#include "tests/bench/creature_bench.h"

#include "core/effects/limbs.h"
#include "core/game/game.h"
#include "core/sim/creatures/neighbours.h"
#include "editor/document/content/templates.h"

#include <QImage>
#include <QPainter>
#include <cstdio>
#include <ctime>

namespace dabble {
namespace {

constexpr int frames = 300;

/// The median, in processor time: all of this runs on one thread, and a frame is longer than the
/// slice that a busy machine gives it.
template <class Work> double processorMilliseconds(int runs, Work work) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    for (double& time : times) {
        const std::clock_t start = std::clock();
        work();
        time = 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

/// The sample's art and prefabs, with an empty level on a canvas of 640 by 360.
Project stageFrom(const char* sample) {
    Project project = loadSample(sample);
    project.settings.canvas = {640, 360};
    project.settings.startLevel = "main";
    project.levels = {{"main", Level()}};
    return project;
}

/// Reef's sardines, 2,000 to each screenful of water.
Project tankOfFish(int count) {
    Project project = stageFrom("reef");
    Entity school = *project.prefabs.at("school")->parts.front();
    school.school->count = count;
    school.school->range = 0;
    school.school->spacing = 0.7;
    school.school->sight = 1.5;
    project.levels["main"].edit().entities = {
        Entity{.id = "water",
               .transform = {.size = Vec2(40, 22) * std::sqrt(count / 2000.0)},
               .liquid = Liquid()},
        school};
    return project;
}

/// Marsh's monster ten times, on two floors with bumps.
Project monsterParade() {
    Project project = stageFrom("marsh");
    std::vector<Shared<Entity>>& entities = project.levels["main"].edit().entities;
    for (int i = 0; i < 10; ++i) {
        const int column = i / 2;
        const Vec2 ground(column * 7.5 - 15, i % 2 == 0 ? -9 : 2);
        Entity monster = *project.prefabs.at("monster")->parts.front();
        monster.id = "monster" + std::to_string(i);
        monster.light.reset();
        monster.transform.position = ground + Vec2(0, 2.5);
        monster.path = Path{.speed = 3, .points = {ground - Vec2(2.5, 0), ground + Vec2(2.5, 0)}};
        entities.emplace_back(monster);
        entities.emplace_back(
            Entity{.id = "floor" + std::to_string(i),
                   .transform = {.position = ground - Vec2(0, 0.5), .size = {7.5, 1}},
                   .collider = Collider()});
        entities.emplace_back(Entity{.id = "bump" + std::to_string(i),
                                     .transform = {.position = ground},
                                     .collider = Collider{.shape = ColliderShape::Circle}});
    }
    return project;
}

struct FrameTimes {
    double step = 0;
    double whole = 0;
};

FrameTimes timeFrames(Game& game) {
    game.setThreadCount(1);
    for (int tick = 0; tick < frames; ++tick)
        game.step();
    return {processorMilliseconds(frames, [&] { game.step(); }), processorMilliseconds(frames, [&] {
                game.step();
                game.draw();
            })};
}

/// A brute-force version of `Neighbours` that tests every pair. A third of the fish steer per step.
double allPairsMilliseconds(const std::vector<Fish>& fish) {
    std::vector<Neighbourhood> found(fish.size());
    return processorMilliseconds(5, [&] {
        for (std::size_t i = 0; i < fish.size(); i += 3) {
            for (const Fish& other : fish) {
                const Vec2 way = other.position - fish[i].position;
                const double apart = dot(way, way);
                if (apart >= 1.5 * 1.5 || apart == 0)
                    continue;
                found[i].count += 1;
                found[i].toMiddle += way;
                found[i].direction += other.direction;
                if (apart < 0.7 * 0.7)
                    found[i].crowding -= way * (1 / std::sqrt(apart) - 1 / 0.7);
            }
        }
    });
}

template <class Paint> double painterMilliseconds(Paint paint) {
    QImage canvas(640, 360, QImage::Format_ARGB32_Premultiplied);
    return processorMilliseconds(21, [&] {
        canvas.fill(Qt::black);
        QPainter painter(&canvas);
        paint(painter);
    });
}

QPointF onCanvas(Vec2 world) {
    return {320 + 16 * world.x, 180 - 16 * world.y};
}

void benchFish() {
    Game game(tankOfFish(2000));
    const FrameTimes times = timeFrames(game);
    const std::vector<Fish>& school = game.state().components.of<SchoolState>().at("root").fish;
    QImage sprite(14, 5, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(QColor(200, 220, 255, 254));
    // QPainter cannot bend a picture, so the peer shifts one column at a time.
    const double peer = painterMilliseconds([&](QPainter& painter) {
        for (const Fish& fish : school) {
            const QPointF at = onCanvas(fish.position);
            painter.setTransform(
                QTransform().translate(at.x(), at.y()).rotateRadians(-angleOf(fish.direction)));
            for (int x = 0; x < 14; ++x)
                painter.drawImage(QPointF(x - 7, std::sin(fish.distance + x / 3.0)), sprite,
                                  QRectF(x, 0, 1, 5));
        }
    });
    std::printf("2000 fish: %.2f ms a frame, of which %.2f to step (goal: 8). QPainter draws them "
                "in %.2f ms\n",
                times.whole, times.step, peer);
    for (const int count : {1000, 2000, 4000, 8000, 16'000}) {
        Sim sim(Cast(tankOfFish(count), "main"));
        for (int tick = 0; tick < frames; ++tick)
            sim.step({});
        const double step = processorMilliseconds(99, [&] { sim.step({}); });
        const double pairs =
            allPairsMilliseconds(sim.state().components.of<SchoolState>().at("root").fish);
        std::printf("  %5d fish step in %.2f ms, %.0f ns each. All pairs: %.2f ms, %.0f ns each\n",
                    count, step, step * 1e6 / count, pairs, pairs * 1e6 / count);
    }
}

void benchMonsters() {
    Game game(monsterParade());
    const FrameTimes times = timeFrames(game);
    const double peer = painterMilliseconds([&](QPainter& painter) {
        for (const std::size_t index : game.cast().legged) {
            const Entity& entity = game.cast()[index];
            const EntityState& body = game.state().entities[index];
            const std::vector<Foot>& feet =
                game.state().components.of<LegsState>().at(entity.id).feet;
            const LegLayout layout(*entity.legs, body, 0, false);
            for (std::size_t i = 0; i < feet.size(); ++i) {
                QPolygonF line;
                for (const Vec2 point :
                     limbLine(*entity.legs, layout, body, i, feet[i].position, 0, 0))
                    line += onCanvas(point);
                for (const QPen& pen : {QPen(Qt::blue, 4), QPen(Qt::red, 2)}) {
                    painter.setPen(pen);
                    painter.drawPolyline(line);
                }
            }
        }
    });
    std::printf(
        "Ten monsters of 50 feet: %.2f ms a frame, of which %.2f to step (goal: 8). QPainter "
        "draws the legs alone in %.2f ms\n",
        times.whole, times.step, peer);
}

void benchPond() {
    const Project project = loadSample("pond");
    Game game(project);
    game.setInputs(*project.replays.at("win"));
    const double time = processorMilliseconds(15, [&] {
        Sim sim(Cast(project, "pond"));
        for (int tick = 0; tick < 720; ++tick)
            sim.step(game.history().inputAt(tick), game.history().tapsAt(tick));
    });
    std::printf("The first 720 ticks of Pond's replay simulate in %.1f ms\n", time);
}

} // namespace

void benchCreatures() {
    benchFish();
    benchMonsters();
    benchPond();
}

} // namespace dabble
