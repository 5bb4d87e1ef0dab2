#include "tests/bench/sim_bench.h"

#include "tests/bench/peer.h"
#include "tests/bench/timing.h"
#include "tests/support/scenarios.h"

#include <QFile>
#include <QTemporaryDir>
#include <cstdio>

namespace dabble {
namespace {

using test::Scenario;

/// For each project, the mean time of a whole step of the game, checkpoints included. The projects
/// take turns, so that all meet the same load, and each one's best spell counts.
std::vector<double> millisecondsPerTick(const std::vector<Project>& projects) {
    std::deque<Game> games;
    for (const Project& project : projects)
        test::run(games.emplace_back(project), 2 * checkpointTicks);
    std::vector<double> best(games.size(), HUGE_VAL);
    for (int turn = 0; turn < 5; ++turn)
        for (std::size_t i = 0; i < games.size(); ++i)
            best[i] = std::min(best[i], medianMilliseconds(1, [&] {
                                            test::run(games[i], checkpointTicks);
                                        }) / checkpointTicks);
    return best;
}

double millisecondsPerTick(const Project& project) {
    return millisecondsPerTick(std::vector{project}).front();
}

QString prefabOf(const QString& components) {
    return "{'parts': [{'id': 'root', 'transform': {'size': [0.25, 0.25]}, " + components + "}]}";
}

/// A rule that spawns `count` shots in every tick, fanned out to the right.
QString firing(int count, double speed, double spread) {
    QStringList actions;
    for (int i = 0; i < count; ++i) {
        const Vec2 velocity = rotated({speed, 0}, spread * ((i + 0.5) / count - 0.5));
        actions +=
            QString("{'kind': 'spawn', 'prefab': 'shot', 'velocity': [%1, %2], 'lifetime': 2}")
                .arg(velocity.x)
                .arg(velocity.y);
    }
    return "'rules': [{'when': 'timer', 'interval': 0, 'actions': [" + actions.join(',') + "]}]";
}

/// Five guns fire along lanes between ten shelves of 100 boxes. `bullets.gd` has the same layout.
Project shootingRange(const QString& bullet) {
    Scenario level;
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 100; ++column)
            level.solid(QString("box%1").arg(row * 100 + column), Vec2(column, row * 4), {1, 1});
        for (int column = 0; column < 10; ++column)
            level.solid(QString("crate%1").arg(row * 10 + column),
                        Vec2(column * 10 + 5, row * 4 + 1), {1, 1},
                        "'mass': {}, 'tags': {'names': ['foe']}, 'health': {'points': 1e6}");
    }
    for (int i = 0; i < 5; ++i)
        level.add(QString("gun%1").arg(i), {0, i * 8 + 2.5}, {1, 1}, firing(1, 30, 0));
    return level.file("prefabs/shot.json", prefabOf(bullet)).project();
}

/// Each field has a gun that keeps 1,000 bullets flying, and 20 patrolling enemies that some hit.
Project bulletHell(const QString& bullet, int scale) {
    Scenario level;
    for (int field = 0; field < scale; ++field) {
        const Vec2 origin(0, field * 200);
        for (int i = 0; i < 20; ++i)
            level.solid(
                QString("foe%1_%2").arg(field).arg(i), origin + Vec2(12 + i, 0.5), {0.5, 1},
                "'mass': {}, 'patrol': {'range': 0.2}, 'tags': {'names': ['foe']}, 'health': "
                "{'points': 1e6, 'stun': 0, 'invulnerability': 0}");
        level.solid(QString("floor%1").arg(field), origin + Vec2(22, -0.5), {22, 1});
        level.add(QString("gun%1").arg(field), origin + Vec2(0, 4.5), {1, 1}, firing(10, 16, 1.5));
    }
    return level.file("prefabs/shot.json", prefabOf(bullet)).project();
}

/// `count` of what `add` makes, side by side on a floor.
Project rowOf(int count, const std::function<void(Scenario&, const QString&, Vec2)>& add) {
    Scenario level;
    level.solid("floor", {count * 4.0, -0.5}, {count * 8.0 + 8, 1});
    for (int i = 0; i < count; ++i)
        add(level, QString::number(i), {i * 8.0, 0.5});
    return level.project();
}

void addRunner(Scenario& level, const QString& n, Vec2 place) {
    level.add("runner" + n, place, {1, 1},
              QString("'tags': {'names': ['runner']}, 'health': {'points': 1e6}, 'path': {'speed': "
                      "6, 'points': [[%1, 0.5], [%2, 0.5]]}")
                  .arg(place.x - 2)
                  .arg(place.x + 2));
}

Project timelinesOf(int count) {
    Project project = rowOf(count, [](Scenario& level, const QString& n, Vec2 place) {
        level.add("ear" + n, place, {1, 1},
                  "'rules': [{'when': 'timeline_trigger', 'name': 'cue" + n +
                      "', 'actions': [{'kind': 'add_to_variable', 'variable': 'n'}]}]");
    });
    for (int i = 0; i < count; ++i)
        project.levels.at("main").edit().timelines.push_back(
            {.name = "t" + std::to_string(i),
             .length = 0.1,
             .autoplay = true,
             .events = {
                 {.time = 0.05, .kind = CueKind::Trigger, .name = "cue" + std::to_string(i)}}});
    return project;
}

void printGrowth(const char* name, const std::function<Project(int)>& make) {
    constexpr int count = 100;
    const std::vector<double> times =
        millisecondsPerTick({make(count), make(10 * count), make(100 * count)});
    const double small = times[0], large = times[1], huge = times[2];
    std::printf("%-28s %d: %.3f ms; ten times: %.3f ms, %.1f times the cost, goal 15%s; ten times "
                "that: %.2f ms, %.1f times\n",
                name, count, small, large, large / small, large / small > 15 ? ", MISSED" : "",
                huge, huge / large);
    std::fflush(stdout);
}

void printGrowthOfRow(const char* name,
                      const std::function<void(Scenario&, const QString&, Vec2)>& add) {
    printGrowth(name, [&](int size) { return rowOf(size, add); });
}

void benchBullets() {
    const QTemporaryDir folder;
    QFile::copy(DABBLE_SOURCE_DIR "/tests/bench/bullets.gd", folder.filePath("bullets.gd"));
    const auto godot = [&](const QString& kind) {
        return runPeer("godot", {"--headless", "--fixed-fps", "60", "--path", folder.path(),
                                 "--script", folder.filePath("bullets.gd"), "--", kind})
            .value("tick");
    };
    const QString hazard = "'hazard': {'tag': 'foe', 'spent': true, 'knockback': 0}";
    printRow("600 bullets that are hazards", "ms", millisecondsPerTick(shootingRange(hazard)),
             "Godot's areas", godot("area"), 3);
    printRow("600 bullets with colliders", "ms",
             millisecondsPerTick(shootingRange("'collider': {}")), "Godot's animatable bodies",
             godot("animatable"), 3);
    Project heavy = shootingRange("'collider': {}, 'mass': {}");
    printRow("600 bullets with mass, which land", "ms", millisecondsPerTick(heavy),
             "Godot's rigid bodies", godot("rigid"), 3);
    heavy.levels.at("main").edit().gravity = {};
    printRow("600 bullets with mass, no gravity", "ms", millisecondsPerTick(heavy),
             "Godot's rigid bodies", godot("weightless"), 3);

    const QString rule = "'rules': [{'when': 'enter', 'tag': 'foe', 'actions': [{'kind': 'damage', "
                         "'target': '.other'}, {'kind': 'remove'}]}]";
    for (const auto& [name, bullet] : {std::pair("hazards", hazard),
                                       {"rules", rule},
                                       {"colliders", "'collider': {}, " + rule}}) {
        Game game(bulletHell(bullet, 10));
        test::run(game, 2 * checkpointTicks);
        std::printf(
            "%zu bullets that are %s, 200 enemies: %.2f ms, goal 4; a tenth of that: %.2f ms\n",
            game.cast().launched.size(), name, millisecondsPerTick(bulletHell(bullet, 10)),
            millisecondsPerTick(bulletHell(bullet, 1)));
    }
}

} // namespace

void benchSim() {
    benchBullets();
    printGrowthOfRow("Tagged rules", [](Scenario& level, const QString& n, Vec2 place) {
        addRunner(level, n, place);
        level.add("gate" + n, place, {1, 1},
                  "'rules': [{'when': 'enter', 'tag': 'runner', 'actions': [{'kind': "
                  "'add_to_variable', 'variable': 'n'}]}]");
    });
    printGrowthOfRow("Tagged hazards", [](Scenario& level, const QString& n, Vec2 place) {
        addRunner(level, n, place);
        level.add("spike" + n, place, {1, 1}, "'hazard': {'tag': 'runner'}");
    });
    printGrowthOfRow("Liquids with things in them", [](Scenario& level, const QString& n,
                                                       Vec2 place) {
        level.add("pool" + n, place + Vec2(0, 1.5), {6, 4}, "'liquid': {}");
        level.solid("crab" + n, place + Vec2(0, 3), {1, 1}, "'mass': {}, 'patrol': {'range': 2}");
    });
    printGrowth("Timeline events", timelinesOf);
    printGrowthOfRow("Set property", [](Scenario& level, const QString& n, Vec2 place) {
        const QString set =
            "{'kind': 'set_property', 'property': 'transform.size', 'value': [%1, 1]}, "
            "{'kind': 'wait', 'seconds': 0.1}";
        level.solid("block" + n, place, {1, 1},
                    "'rules': [{'when': 'timer', 'interval': 0, 'actions': [" + set.arg(2) + "," +
                        set.arg(1) + "]}]");
    });
    printGrowthOfRow("Crates at rest", [](Scenario& level, const QString& n, Vec2 place) {
        level.solid("crate" + n, place, {1, 1}, "'mass': {}");
    });
}

} // namespace dabble
