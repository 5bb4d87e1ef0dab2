#include "core/model/checks/check.h"
#include "core/sim/animation/frame_boxes.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class FrameBoxesTest : public QObject {
    Q_OBJECT

    /// The sprite `k` is 32 pixels square, so two units. Its second frame shows from tick 30 to 60,
    /// and has a sword that reaches two units to the right of the centre.
    static Project withKnight(const Scenario& level) {
        Project project = level.project();
        addTestSprite(project, "k", 32, 32, 2);
        Sprite& sprite = project.sprites.at("k").edit();
        sprite.sequences = {
            {.name = "swing",
             .steps = {{.frame = 0, .duration = 0.5}, {.frame = 1, .duration = 0.5}}}};
        sprite.frames[0].boxes = {{.name = "body", .position = {12, 8}, .size = {8, 16}},
                                  {.name = "hand", .position = {24, 8}}};
        sprite.frames[1].boxes = {{.name = "body", .position = {12, 8}, .size = {8, 16}},
                                  {.name = "hand", .position = {32, 24}},
                                  {.name = "sword", .position = {32, 12}, .size = {16, 8}}};
        return project;
    }

    static Scenario knight(const QString& more, Vec2 place = {}) {
        return Scenario().add("k", place, {2, 2},
                              "'sprite': {'name': 'k'}" + (more.isEmpty() ? "" : ", " + more));
    }

    static QString victim() {
        return "'health': {'points': 100, 'invulnerability': 0}, 'tags': {'names': ['foe']}";
    }

private slots:
    void aBoxFollowsThePivotTheScaleAndTheMirror() {
        Project project = withKnight(Scenario().add(
            "k", {10, 5}, {2, 2}, "'sprite': {'name': 'k', 'flip': true, 'scale': [2, 1]}"));
        project.sprites.at("k").edit().frames[0].pivot = Vec2(8, 32);
        const Game game(project);
        // The hand is 16 pixels right of the pivot and 24 above it.
        const Vec2 hand = pointOf(game.cast(), game.state(), 0, "hand");
        COMPARE_NEAR(hand.x, 10 - 2, 1e-9);
        COMPARE_NEAR(hand.y, 5 + 1.5, 1e-9);
        QCOMPARE(frameBoxOf(game.cast(), game.state(), 0, "body")->size, Vec2(1, 1));
    }

    void anAttackHurtsOnlyInItsBoxAndOnceASwing() {
        Game game(withKnight(knight("'hazard': {'box': 'sword', 'tag': 'foe'}")
                                 .add("ahead", {1.8, 0}, {0.5, 0.5}, victim())
                                 .add("inside", {}, {0.5, 0.5}, victim())
                                 .add("far", {2.3, 0}, {0.5, 0.5}, victim())));
        run(game, 29);
        QCOMPARE(stateOf(game, "ahead").damage, 0);
        run(game, 30);
        QCOMPARE(stateOf(game, "ahead").damage, 1);
        run(game, 60);
        QCOMPARE(stateOf(game, "ahead").damage, 2);
        QCOMPARE(stateOf(game, "inside").damage, 0);
        QCOMPARE(stateOf(game, "far").damage, 0);
    }

    void aBoxInEveryFrameGoesOnHurting() {
        Game game(withKnight(knight("'hazard': {'box': 'body', 'tag': 'foe'}")
                                 .add("inside", {}, {0.5, 0.5}, victim())));
        run(game, 20);
        QVERIFY(stateOf(game, "inside").damage >= 10);
    }

    void itIsHurtOnlyInItsHurtBox() {
        const auto damageFrom = [](Vec2 place, const QString& box, int ticks) {
            Game game(withKnight(
                knight("'tags': {'names': ['foe']}, 'health': {'points': 9, 'invulnerability': 9, "
                       "'box': '" +
                       box + "'}")
                    .add("spike", place, {0.2, 0.2}, "'hazard': {'tag': 'foe', 'inset': 0}")));
            run(game, ticks);
            return stateOf(game, "k").damage;
        };
        QCOMPARE(damageFrom({0.6, 0}, "", 5), 1);
        QCOMPARE(damageFrom({0.6, 0}, "body", 5), 0);
        QCOMPARE(damageFrom({0.3, 0}, "body", 5), 1);
        QCOMPARE(damageFrom({1.8, 0}, "sword", 25), 0);
        QCOMPARE(damageFrom({1.8, 0}, "sword", 35), 1);
    }

    void aPlayerStandsWalksAndJumpsOnItsBox() {
        Game game(withKnight(
            knight("'collider': {'box': 'body'}, 'mass': {}, 'player': {}, 'agility': {}", {0, 2})
                .floor()
                .solid("wall", {5.5, 5}, {1, 10})));
        run(game, 60);
        COMPARE_NEAR(stateOf(game, "k").position.y, 0.5, 0.02);
        QCOMPARE(stateOf(game, "k").player.stance, Stance::Grounded);
        run(game, 120, {Action::Right});
        COMPARE_NEAR(stateOf(game, "k").position.x, 5 - 0.25, 0.02);
        COMPARE_NEAR(stateOf(game, "k").position.y, 0.5, 0.02);
        double highest = 0;
        for (int tick = 0; tick < 60; ++tick) {
            run(game, 1, {Action::Jump});
            highest = std::max(highest, stateOf(game, "k").position.y);
        }
        COMPARE_NEAR(highest, 0.5 + Agility().jumpHeight, 0.1);

        const SimState end = game.state();
        game.seek(130);
        game.seek(end.tick);
        QVERIFY(game.state().entities == end.entities);
    }

    /// The twin has the size of the knight's body, whose centre is half a unit above the pivot.
    void aBodyInABoxPlaysAsOneOfThatSize_data() {
        QTest::addColumn<QString>("thing");
        QTest::addColumn<QRectF>("area");
        QTest::addColumn<Input>("keys");
        const Input right = Input().hold(Action::Right);
        const Input rightAndUp = Input(right).hold(Action::Up);
        QTest::newRow("floating") << "'liquid': {}" << QRectF(-9, 0, 18, 5) << Input();
        QTest::newRow("swimming") << "'liquid': {}" << QRectF(-20, 0, 40, 9) << rightAndUp;
        QTest::newRow("water just out of reach")
            << "'liquid': {}" << QRectF(0.4, 0, 5, 5) << Input();
        QTest::newRow("a ladder") << "'ladder': {}, 'collider': {'one_way': true}"
                                  << QRectF(-0.2, 0, 1, 4) << Input().hold(Action::Up);
        QTest::newRow("a slope")
            << "'collider': {'shape': 'polygon', 'points': [[-0.5, -0.5], [0.5, -0.5], [0, 0.5]]}"
            << QRectF(1, 0, 6, 1.5) << right;
        QTest::newRow("a ledge") << "'collider': {}" << QRectF(1, 0, 30, 3)
                                 << Input(rightAndUp).hold(Action::Jump);
        QTest::newRow("a wall") << "'collider': {}" << QRectF(1, 0, 1, 30)
                                << Input(right).hold(Action::Jump);
        QTest::newRow("a hazard") << "'hazard': {}" << QRectF(3, 0, 1, 1) << right;
        QTest::newRow("a hazard overhead")
            << "'hazard': {'inset': 0}" << QRectF(3, 0.8, 1, 1) << right;
        QTest::newRow("a rule") << "'rules': [{'when': 'enter', 'actions': [{'do': 'win'}]}]"
                                << QRectF(3, 0, 1, 1) << right;
        QTest::newRow("a door") << "'door': {'target': 'exit'}" << QRectF(-1, 0, 2, 2)
                                << Input().hold(Action::Up);
    }

    void aBodyInABoxPlaysAsOneOfThatSize() {
        QFETCH(QString, thing);
        QFETCH(QRectF, area);
        QFETCH(Input, keys);
        const QString moves =
            "'mass': {}, 'player': {}, 'agility': {'ledge_grab': true, 'wall_slide': true}, ";
        const auto around = [&](Scenario level) {
            return level.floor()
                .add("exit", {30, 1}, {1, 2}, "'tags': {}")
                .add("thing", {area.center().x(), area.center().y()}, {area.width(), area.height()},
                     thing);
        };
        Project project = withKnight(around(knight(moves + "'collider': {'box': 'body'}")));
        for (Frame& frame : project.sprites.at("k").edit().frames)
            frame.pivot = Vec2(16, 24);
        Game boxed(project);
        Game twin(
            around(Scenario().add("k", {0, 0.5}, {0.5, 1}, moves + "'collider': {}")).project());
        for (int tick = 0; tick < 120; ++tick) {
            for (Game* game : {&boxed, &twin}) {
                game->setInput(tick < 10 ? Input() : keys);
                game->step();
            }
            const Box body = bodyOf(boxed.cast(), boxed.state(), *boxed.cast().indexOf("k"));
            const EntityState& wanted = stateOf(twin, "k");
            COMPARE_NEAR(body.centre.x, wanted.position.x, 0.03);
            COMPARE_NEAR(body.centre.y, wanted.position.y, 0.03);
            QCOMPARE(stateOf(boxed, "k").isDead(), wanted.isDead());
            QCOMPARE(boxed.state().session.outcome, twin.state().session.outcome);
        }
    }

    void aPartAndAWeaponFollowAPoint() {
        Game game(withKnight(
            knight(
                "'weapons': [{'prefab': 'shot', 'fires': 'always', 'speed': 0, 'point': 'hand'}]")
                .file("prefabs/shot.json", "{'parts': [{'id': 'shot'}]}")
                .add("torch", {-5, 0}, {1, 1},
                     "'parent': 'k', 'attachment': {'point': 'hand', 'offset': [0, 0.25]}")));
        QCOMPARE(stateOf(game, "torch").position, Vec2(0.5, 0.75));
        run(game, 31);
        QCOMPARE(stateOf(game, "torch").position, Vec2(1, -0.25));
        QCOMPARE(stateOf(game, ".shot.1").position, Vec2(0.5, 0.5));
    }

    void anEmitterFollowsAPoint() {
        Game game(withKnight(
            Scenario().add("k", {}, {2, 2},
                           "'sprite': {'name': 'k', 'opacity': 0}, 'emitters': [{'point': 'hand', "
                           "'spawn_rate': 60, 'color': '#ff0000'}]")));
        run(game, 10);
        Canvas canvas;
        canvas.resize(64, 64);
        game.draw(canvas, {.centre = Vec2()});
        QCOMPARE(canvas.row(32 - 8)[32 + 8], 0xffff0000U);
        QVERIFY(canvas.row(32)[32] != 0xffff0000U);
    }

    void aBoxThatNoFrameHasIsAProblem() {
        QVERIFY(checkProject(withKnight(knight("'hazard': {'box': 'sword'}"))).empty());
        const std::vector<Problem> problems =
            checkProject(withKnight(knight("'hazard': {'box': 'axe'}")));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].place, "k.hazard.box");
    }

    void anEventPastTheEndHappensThereAndIsAProblem() {
        Project project = withKnight(knight({}));
        Sequence& sequence = project.sprites.at("k").edit().sequences[0];
        sequence.events = {{.time = 3, .kind = CueKind::Trigger, .name = "late"}};
        for (const PlayMode mode : {PlayMode::Once, PlayMode::Loop}) {
            sequence.mode = mode;
            QVERIFY(!sequence.passes(3, 0, 60) && sequence.passes(3, 60, 61));
        }
        QCOMPARE(checkProject(project).at(0).place, "sequences.0.events.0.time");
    }
};

DABBLE_SUITE(FrameBoxesTest);

} // namespace dabble::test

#include "frame_boxes_test.moc"

#include <QRectF>
