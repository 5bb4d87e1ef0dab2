#include "core/model/checks/check.h"
#include "core/model/schema/schema.h"
#include "editor/document/content/templates.h"
#include "editor/panels/plots/plot.h"
#include "editor/tools/handles.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class CreaturesTest : public QObject {
    Q_OBJECT

    static void open(EditorDriver& editor, const Scenario& scenario) {
        editor.document().reset(scenario.project());
        editor.window.playback().setPlaying(false);
        editor.document().selectEntities({"a"});
    }

    static bool shows(EditorDriver& editor, const char* row) {
        QApplication::processEvents();
        const auto found = editor.window.findChildren<QWidget*>(row);
        return std::any_of(found.begin(), found.end(), [](QWidget* w) { return w->isVisible(); });
    }

    static void addSamples() {
        QTest::addColumn<QString>("sample");
        for (const char* name : {"pond", "reef", "marsh"})
            QTest::newRow(name) << name;
    }

private slots:
    void initTestCase() { applyTheme(); }

    void theReplayWinsAndResumingEqualsPlayingThrough_data() { addSamples(); }
    void theReplayWinsAndResumingEqualsPlayingThrough() {
        QFETCH(QString, sample);
        const Project project = loadSample(sample);
        const Replay& replay = *project.replays.at("win");
        Game game(project);
        game.setInputs(replay);
        const auto step = [&](Sim& sim) {
            sim.step(game.history().inputAt(sim.state().tick),
                     game.history().tapsAt(sim.state().tick));
        };
        Sim sim(Cast(project, replay.level));
        Sim resumed(Cast(project, replay.level));
        while (sim.state().session.outcome == Outcome::Playing) {
            QVERIFY(sim.state().tick < replay.inputs.back().tick + 600);
            const bool compares =
                sim.state().tick % (std::int64_t{4} * checkpointTicks) == checkpointTicks;
            if (compares)
                resumed.restore(project, sim.state());
            for (int tick = 0; tick < checkpointTicks; ++tick)
                step(sim);
            while (compares && resumed.state().tick < sim.state().tick)
                step(resumed);
            QVERIFY(!compares || resumed.state() == sim.state());
        }
        QCOMPARE(sim.state().session.outcome, Outcome::Won);
        QVERIFY(sim.state().session.stopped.empty());
    }

    void leftAloneASampleKeepsMovingAndIsNotLost_data() { addSamples(); }
    void leftAloneASampleKeepsMovingAndIsNotLost() {
        QFETCH(QString, sample);
        Sim sim(Cast(loadSample(sample), sample.toStdString()));
        for (int second = 0; second < 8; ++second) {
            const ComponentStates before = sim.state().components;
            for (int tick = 0; tick < 60; ++tick)
                sim.step({Input::staying});
            QVERIFY(sim.state().components != before);
        }
        QCOMPARE(sim.state().session.outcome, Outcome::Playing);
        QVERIFY(!sim.state().levelState.dialogue);
    }

    void creaturesAreHashedCountedKeptByEditsAndRestartedByMoves() {
        const Project project =
            Scenario()
                .add("b", {}, {1, 1}, "'school': {'count': 100}")
                .add("c", {}, {1, 1}, "'legs': {}, 'follower': {'roam': 3, 'rest': 0}")
                .project();
        Game game(project);
        run(game, 100);
        const SimState before = game.state();
        SimState nudged = before;
        nudged.components.of<SchoolState>()["b"].fish[50].speed += 1;
        QVERIFY(nudged.hash() != before.hash());
        nudged.components = {};
        QVERIFY(before.byteSize() > nudged.byteSize() + 100 * sizeof(Fish));

        Project edited = project;
        edited.levels["main"].edit().entities.emplace_back(Entity{.id = "a"});
        game.edit(edited);
        QVERIFY(game.state().components == before.components);
        edited = withValue(edited, "c", "transform.position", "[30, 0]");
        game.edit(edited);
        QVERIFY(game.state().components.of<FollowerState>().at("c") == FollowerState());
        COMPARE_NEAR(game.state().components.of<LegsState>().at("c").feet[0].position.x, 30, 0.5);
        edited.levels["main"].edit().edit("b")->school.reset();
        game.edit(edited);
        QVERIFY(game.state().components.of<SchoolState>().empty());
    }

    void playingByClicksSteersAndSelectsNothing() {
        EditorDriver editor("pond");
        auto* viewport = editor.find<Viewport>();
        editor.document().selectEntities({});
        editor.press(Qt::Key_F5);
        editor.click(viewport, editor.pointAt({0.5, 0}));
        VERIFY_EVENTUALLY(length(stateOf(editor.game(), "duckling").position - Vec2(0.5, 0)) <
                          0.15);
        QVERIFY(editor.document().selection().entities.empty());
    }

    void everyHandleSetsItsPropertyToWhereItIsDropped() {
        const Project project =
            Scenario()
                .add("a", {}, {2, 1},
                     "'legs': {}, 'wiggle': {'stiffness': [0.5, 0.25]}, 'follower': {'roam': 2}")
                .add("b", {}, {1, 1}, "'follower': {'target': 'a'}")
                .add("c", {}, {1, 1}, "'school': {}")
                .project();
        int count = 0;
        for (const Shared<Entity>& entity : project.levels.at("main")->entities) {
            for (const bool topDown : {false, true}) {
                const auto handlesFor = [&](const Entity& e) {
                    return handlesOf(e, e.transform.box(), true, 0.01, topDown);
                };
                const std::vector<Handle> handles = handlesFor(*entity);
                for (std::size_t i = 0; i < handles.size(); ++i) {
                    if (handles[i].guide.empty())
                        continue;
                    const Vec2 from = handles[i].guide[0];
                    const Vec2 to = entity->follower && handles[i].caption == "Sight"
                                        ? rotated(handles[i].position, 0.2)
                                        : from + (handles[i].position - from) * 1.5;
                    if (length(to - handles[i].position) < 0.02)
                        continue;
                    Entity edited = *entity;
                    handles[i].drag(edited, {to}, 0.001);
                    QVERIFY2(length(handlesFor(edited)[i].position - to) < 0.02,
                             qPrintable(handles[i].caption));
                    ++count;
                }
            }
        }
        QVERIFY(count > 30);
    }

    void aBoundarysCornerIsDraggedAndUndone() {
        EditorDriver editor;
        open(editor, Scenario().add("a", {}, {8, 4}, "'boundary': {}"));
        editor.drag(editor.find<Viewport>(), editor.pointAt({4, 2}), editor.pointAt({2, 3}));
        QVERIFY(length(editor.entity("a").boundary->points[2] - Vec2(0.25, 0.75)) < 0.02);
        editor.trigger("undo");
        QVERIFY(editor.entity("a").boundary == Boundary());
    }

    void anyFishSelectsItsSchool() {
        EditorDriver editor;
        open(editor, Scenario().add("a", {}, {0.5, 0.5}, "'school': {'spacing': 1}"));
        editor.document().selectEntities({});
        const auto& fish = editor.game().state().components.of<SchoolState>().at("a").fish;
        const auto far = std::find_if(fish.begin(), fish.end(),
                                      [](const Fish& one) { return length(one.position) > 1.5; });
        editor.click(editor.find<Viewport>(), editor.pointAt(far->position));
        QVERIFY(editor.document().selection().contains("a"));
    }

    void onlyRelevantRowsShow() {
        EditorDriver editor;
        open(editor, Scenario().add("a", {}, {1, 1}, "'wiggle': {}, 'follower': {}, 'legs': {}"));
        for (const char* row : {"follower.roam", "legs.limbs.knees"})
            QVERIFY2(shows(editor, row), row);
        for (const char* row :
             {"wiggle.wave_speed", "follower.spacing", "legs.limbs.curl", "legs.chase.speed"})
            QVERIFY2(!shows(editor, row), row);
        open(editor,
             Scenario().add("a", {}, {1, 1},
                            "'wiggle': {'drive': 'time'}, 'follower': {'target': '.player'}, "
                            "'legs': {'limbs': {'kind': 'tentacle'}}"));
        for (const char* row : {"wiggle.wave_speed", "follower.spacing", "legs.limbs.curl"})
            QVERIFY2(shows(editor, row), row);
        QVERIFY(!shows(editor, "legs.limbs.knees"));
    }

    void thePlotsFollowTheGame() {
        EditorDriver editor;
        open(editor, Scenario().add("a", {}, {1, 1}, "'follower': {'speed': 3}"));
        auto* plot = editor.find<Plot>();
        editor.game().click({9, 0});
        for (int tick = 0; tick < 20; ++tick)
            editor.trigger("step");
        QCOMPARE(plot->values(0).back(), 3.0);

        open(editor, Scenario().add("a", {}, {1, 1},
                                    "'legs': {'gait': {'stiffness': 3600, 'damping': 0}}"));
        plot = editor.find<Plot>("tracking");
        editor.trigger("step");
        // Backward Euler from rest: 1 / (1 + P dt²).
        COMPARE_NEAR(plot->values(0)[1], 0.5, 1e-12);
    }

    void mistakesAreNamed() {
        std::string all;
        for (const Problem& problem :
             checkProject(Scenario()
                              .add("a", {}, {1, 1}, "'school': {}, 'mass': {}")
                              .add("b", {}, {1, 1}, "'follower': {'target': 'nobody'}")
                              .add("c", {}, {1, 1}, "'legs': {'chase': {'target': 'a'}}")
                              .project()))
            all += problem.text() + "\n";
        VERIFY_CONTAINS(all, "a.school: a school has no effect with mass");
        VERIFY_CONTAINS(all, "b.follower.target: there is no entity");
        VERIFY_CONTAINS(all, "c.legs.chase.target: to chase, it needs mass");
        VERIFY_CONTAINS(
            errorOf([] { Scenario().add("a", {}, {1, 1}, "'legs': {'feet': 65}").project(); }),
            "64");
    }
};

DABBLE_SUITE(CreaturesTest);

} // namespace dabble::test

#include "creatures_test.moc"
