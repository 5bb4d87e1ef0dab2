#include "tests/bench/enemy_bench.h"

#include "tests/bench/timing.h"
#include "tests/support/scenarios.h"

#include <cstdio>

namespace dabble {
namespace {

/// The enemies stand among pillars on a floor, along which the player runs.
double millisecondsPerStepAmong(int count, const QString& components) {
    test::Scenario level;
    level.solid("floor", {count * 0.5, -0.5}, {count + 100.0, 1})
        .player({}, "'agility': {}, 'health': {'points': 1e6, 'stun': 0}")
        .file("prefabs/shot.json",
              "{'parts': [{'id': 'root', 'hazard': {'spent': true, 'knockback': 0}}]}");
    for (int i = 0; i < count; ++i) {
        level.solid("e" + QString::number(i), {i * 1.0, 3.0 + i % 4}, {0.5, 0.5},
                    "'mass': {}, " + components);
        if (i % 8 == 0)
            level.solid("w" + QString::number(i), {i + 0.5, 4}, {0.25, 3});
    }
    Game game(level.project());
    test::run(game, checkpointTicks, {Action::Right});
    return fastestMilliseconds(5, [&] { test::run(game, checkpointTicks, {Action::Right}); }) /
           checkpointTicks;
}

} // namespace

void benchEnemies() {
    const QString byComponents = "'chaser': {'travel': 'fly', 'keep_distance': 3}, 'weapons': "
                                 "[{'prefab': 'shot', 'aim': 'at_target'}]";
    const QString sees = "'conditions': [{'expression': 'distance(player) < 6 and sees(player)'}]";
    const QString byRules = "'rules': [{'when': 'tick', 'actions': [{'kind': 'set_velocity', "
                            "'velocity': [0, 0.5]}]}, {'when': 'tick', " +
                            sees + ", 'actions': [{'kind': 'move_towards'}]}, {'when': 'timer', " +
                            sees +
                            ", 'actions': [{'kind': 'aim'}, {'kind': 'spawn', 'prefab': 'shot', "
                            "'velocity': [8, 0], 'lifetime': 3}]}]";
    for (const int count : {100, 1000})
        std::printf("%d flying enemies that chase and shoot: %.3f ms a step; made of rules, %.3f\n",
                    count, millisecondsPerStepAmong(count, byComponents),
                    millisecondsPerStepAmong(count, byRules));
}

} // namespace dabble
