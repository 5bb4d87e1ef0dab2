#include "tests/support/scenarios.h"
#include "tests/support/seeded.h"
#include "tests/support/suite.h"

namespace dabble::test {

class BusyRewindTest : public QObject {
    Q_OBJECT

    /// Guns that fire every kind of prefab at crates, foes and water, and rules that change things.
    static Project battle(Seeded& random) {
        const QString ball = "'collider': {'shape': 'circle', 'bounce': 0.5}, 'mass': {}, 'tags': "
                             "{'names': ['foe']}";
        const QString chainReaction =
            "'rules': [{'when': 'enter', 'tag': 'foe', 'actions': [{'kind': 'remove', 'target': "
            "'.other'}, {'kind': 'wait', 'seconds': 0.2}, {'kind': 'spawn', 'prefab': 's0'}]}]";
        const QStringList shots = {
            "'hazard': {'tag': 'foe', 'spent': true}, 'emitters': [{'duration': 0.3}]",
            "'collider': {}, 'light': {}",
            ball,
            "'collider': {}, 'mass': {}, 'patrol': {}, 'legs': {}",
            "'liquid': {}",
            chainReaction};
        Scenario level;
        level.floor().player({}, "'agility': {}, 'health': {}, 'tags': {'names': ['hero']}");
        level.add("pool", {12, 2}, {8, 4}, "'liquid': {}");
        level.solid("lift", {-12, 1}, {3, 0.5}, "'path': {'points': [[-12, 1], [-6, 4]]}");
        for (int i = 0; i < shots.size(); ++i) {
            const QString n = QString::number(i);
            level.file("prefabs/s" + n.toStdString() + ".json",
                       "{'parts': [{'id': 'root', 'transform': {'size': [0.5, 0.5]}, " + shots[i] +
                           (i % 2 == 0
                                ? "}]}"
                                : "}, {'id': 'fin', 'parent': 'root', 'transform': {'position': "
                                  "[0.5, 0], 'size': [0.3, 0.3]}, 'collider': {}}]}"));
            const Vec2 velocity = random.point(20);
            level.add("gun" + n, random.point(8) + Vec2(0, 9), {1, 1},
                      QString("'rules': [{'when': 'timer', 'interval': %1, 'actions': [{'kind': "
                              "'spawn', 'prefab': 's%2', 'velocity': [%3, %4], 'lifetime': %5}]}]")
                          .arg(random.between(0.1, 0.8))
                          .arg(i)
                          .arg(velocity.x)
                          .arg(velocity.y)
                          .arg(random.between(0.3, 4)));
            level.solid("crate" + n, {(i - i % 2) * 4.5 - 24, 0.5 + i % 2}, {1, 1},
                        "'mass': {}, 'health': {}, 'tags': {'names': ['foe']}, 'rules': [{'when': "
                        "'collision', 'tag': 's1', 'actions': [{'kind': 'set_property', 'target': "
                        "'.other', 'property': 'transform.size', 'value': [1, 0.4]}]}]");
            level.solid("block" + n, random.point(9) + Vec2(0, 12), {2, 1},
                        "'rules': [{'when': 'collision', 'tag': 's2', 'actions': [{'kind': "
                        "'set_property', 'property': 'transform.z', 'value': [" +
                            n +
                            "]}, {'kind': "
                            "'set_property', 'property': 'transform.position', 'value': [" +
                            n + ", 6]}]}]");
        }
        return level.project();
    }

    static void editAtRandom(Project& project, Seeded& random) {
        std::vector<Shared<Entity>>& entities = project.levels.at("main").edit().entities;
        const std::size_t some = 1 + random.below(entities.size() - 1);
        switch (random.below(5)) {
        case 0:
            entities.erase(entities.begin() + std::ptrdiff_t(some));
            break;
        case 1:
            entities.emplace_back(*entities[some]).edit().id =
                "new" + std::to_string(random.bits());
            break;
        case 2:
            entities[some].edit().transform.position += random.point(2);
            break;
        case 3:
            project.prefabs.at("s" + std::to_string(random.below(6)))
                .edit()
                .parts[0]
                .edit()
                .transform.size.y += 0.1;
            break;
        default:
            project.levels.at("main").edit().gravity.y -= 1;
        }
    }

private slots:
    /// `DABBLE_LEVELS` makes a longer run.
    void playingSeekingAndResumingGiveEqualStates() {
        for (int seed = 0; seed < std::max(6, qEnvironmentVariableIntValue("DABBLE_LEVELS"));
             ++seed) {
            Seeded random(seed);
            Project project = battle(random);
            Game game(project);
            // Latest first, so that each seek goes back to a checkpoint.
            std::map<std::int64_t, std::pair<SimState, Canvas>, std::greater<>> played;
            while (game.tick() < 620) {
                if (game.tick() % 15 == 0)
                    game.setInput({random.bits() % 64});
                game.step();
                if (random.fraction() < 0.02) {
                    editAtRandom(project, random);
                    game.edit(project, random.fraction() < 0.3 ? std::vector<std::string>{"crate1"}
                                                               : std::vector<std::string>());
                }
                if (game.tick() % checkpointTicks == checkpointTicks - 1 ||
                    random.fraction() < 0.01)
                    played.try_emplace(game.tick(), game.state(), game.draw());
            }
            QVERIFY(game.state().levelState.overrides.spawns.lastNumber > 20);
            for (const auto& [tick, expected] : played) {
                const QByteArray where = QString("seed %1, tick %2").arg(seed).arg(tick).toUtf8();
                game.seek(tick);
                QVERIFY2(game.state() == expected.first, where);
                QVERIFY2(game.draw() == expected.second, where);
                Sim resumed(Cast({}, {}));
                rerun(resumed, game.history(), tick, tick, [] { return true; });
                QVERIFY2(resumed.state().hash() == expected.first.hash(), where);
            }
        }
    }
};

DABBLE_SUITE(BusyRewindTest);

} // namespace dabble::test

#include "busy_rewind_test.moc"
