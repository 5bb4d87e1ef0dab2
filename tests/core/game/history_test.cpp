#include "editor/document/content/templates.h"
#include "editor/document/storage/project_folder.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace dabble::test {

class HistoryTest : public QObject {
    Q_OBJECT

    static Project stack() {
        std::string level =
            R"({"id": "floor", "transform": {"position": [0, -0.5], "size": [20, 1]}, "collider": {}})";
        for (int i = 0; i < 10; ++i)
            level += QString(R"(, {"id": "crate%1", "transform": {"position": [0, %1.5]},
                                   "collider": {}, "mass": {}})")
                         .arg(i)
                         .toStdString();
        return projectWith(level);
    }

private slots:
    void seekingGivesTheStateAndPixelsOfStraightPlay() {
        const Project sample = loadSample("cove");
        QVERIFY(rc::check([&] {
            RandomKey key = RandomKey().with(*rc::gen::resize(100, rc::gen::inRange(0, 1 << 20)));
            const auto below = [&](int end) { return int((key = key.with(1)).bits() % end); };
            const int target = below(600);
            Game game(sample);
            std::pair<std::uint64_t, Canvas> atTarget;
            while (game.tick() < 600) {
                const Project& now = game.cast().snapshot();
                const std::string number = std::to_string(below(5) + 1);
                if (below(90) == 0)
                    game.edit(withValue(now, "sea", "liquid.direction_of_flow.0", number));
                else if (below(90) == 0)
                    game.edit(withValue(now, "crate", "transform.position.1", number), {"diver"});
                else if (below(90) == 0)
                    game.edit(withValue(now, "chest", "emitters.0.duration", number));
                if (below(20) == 0)
                    game.setInput({std::uint64_t(below(64))});
                if (game.tick() == target)
                    atTarget = {game.state().hash(), game.draw()};
                game.step();
            }
            const std::pair atEnd{game.state().hash(), game.draw()};
            game.seek(target);
            RC_ASSERT(game.state().hash() == atTarget.first);
            RC_ASSERT(game.draw() == atTarget.second);
            game.seek(600);
            RC_ASSERT(game.state().hash() == atEnd.first);
            RC_ASSERT(game.draw() == atEnd.second);
        }));
    }

    void aFreshSimResumesFromACheckpointBitForBit() {
        const Project project = withValue(stack(), "crate5", "transform.position.0", "0.6");
        Game game(project);
        game.seek(500);
        for (const int tick : {0, 120, 240, 480}) {
            const History::Checkpoint& checkpoint = game.history().checkpointFor(tick);
            QCOMPARE(checkpoint.state.tick, tick);
            Sim resumed(Cast({}, {}));
            resumed.restore(project, checkpoint.state);
            while (resumed.state().tick < 500)
                resumed.step({});
            QVERIFY(resumed.state() == game.state());
        }
    }

    void aStackStandsAcrossRebuilds() {
        Game game(stack());
        game.seek(600);
        while (game.tick() < 3600) {
            // An edit to a body rebuilds the world too.
            if (game.tick() > 1800 && game.tick() % 7 == 0)
                game.edit(withValue(stack(), "floor", "transform.size.0",
                                    std::to_string(game.tick() / 7)));
            const Vec2 before = stateOf(game, "crate9").position;
            game.step();
            COMPARE_NEAR(length(stateOf(game, "crate9").position - before) * 16, 0, 0.01); // Pixels
        }
        COMPARE_NEAR(length(stateOf(game, "crate9").position - Vec2(0, 9.5)), 0, 0.01);
    }

    void aLiveEditKeepsTheRunAndMovesOnlyWhatItMoved() {
        const Project project = projectWith(R"({"id": "a", "mass": {}}, {"id": "b", "mass": {}})");
        Game game(project);
        game.seek(30);
        const EntityState falling = stateOf(game, "a");
        game.edit(withValue(project, "b", "transform.position", "[3, 4]"), {"b"});
        QVERIFY(stateOf(game, "a") == falling);
        run(game, 30);
        QVERIFY(stateOf(game, "b").position == Vec2(3, 4));
        COMPARE_NEAR(stateOf(game, "a").velocity.y, -30, 1e-3);
    }

    void tuningAnEffectLeavesTheHashAlone() {
        Game plain(stack());
        Game tuned(stack());
        tuned.seek(20);
        tuned.edit(withValue(stack(), "crate3", "emitters", "[{}]"));
        tuned.seek(100);
        plain.seek(100);
        QCOMPARE(tuned.state().hash(), plain.state().hash());
    }

    void historyStaysWithinItsBudget() {
        Game game(stack());
        game.history().setBudget(50'000);
        game.seek(12'000);
        const std::uint64_t hash = game.state().hash();
        QVERIFY(game.history().byteSize() <= 50'000);
        QVERIFY(game.history().firstTick() > 0);
        game.seek(0);
        QCOMPARE(game.tick(), game.history().firstTick());
        game.seek(12'000);
        QCOMPARE(game.state().hash(), hash);
    }

    void theExamplePlays() {
        SHARED_OR_SKIP(folder, "example");
        const Project project = loadProject(folder);
        Game game(project);
        game.setInputs(*project.replays.at("dive"));
        game.seek(120);
        QVERIFY(stateOf(game, "diver").position.y < -1);
        game.seek(1200);
        COMPARE_NEAR(stateOf(game, "diver").position.y, 1.5 * (0.3 - 0.5), 0.01);
        COMPARE_NEAR(stateOf(game, "crate").position.y, 0, 0.05);
    }
};

DABBLE_SUITE(HistoryTest);

} // namespace dabble::test

#include "history_test.moc"
