#include "core/model/checks/check.h"
#include "editor/document/content/starters.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/joint_edits.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/subject.h"
#include "editor/panels/plots/plot.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/support/tanks.h"

namespace dabble::test {

class WaterAndRopesTest : public QObject {
    Q_OBJECT

    static void open(EditorDriver& editor, const Project& project) {
        editor.newProject();
        editor.document().edit("Build", [&](Draft& draft) {
            const Project before = std::exchange(draft.project, project);
            draft.project.levels = {{draft.selection.level, project.levels.at("main")}};
            draft.project.settings = before.settings;
        });
    }

    static void drag(EditorDriver& editor, Vec2 from, Vec2 to) {
        editor.drag(editor.find<Viewport>(), editor.pointAt(from), editor.pointAt(to));
    }

    static void click(EditorDriver& editor, Vec2 at) {
        editor.click(editor.find<Viewport>(), editor.pointAt(at));
    }

    /// Two basins from x = -5 to 5, above y = -3. The wall between them is thin and off the grid.
    static Scenario basins() {
        Scenario level;
        addBetween(level, "floor", {-6, -4}, {6, -3});
        addBetween(level, "west", {-6, -3}, {-5, 1});
        addBetween(level, "middle", {0.25, -3}, {0.5, 2});
        return addBetween(level, "east", {5, -3}, {6, -0.5});
    }

private slots:
    void oneClickFillsAHollow() {
        EditorDriver editor;
        open(editor, basins().project());
        editor.trigger("fill hollow");
        click(editor, {-2.5, -1.5});
        QCOMPARE(liquidOf(editor.game()).volume(), 5.25 * 2);
        // Above the rim, it fills up to the rim.
        click(editor, {2.5, 1.5});
        QCOMPARE(liquidOf(editor.game(), editor.document().selection().entities.at(0)).volume(),
                 4.5 * 2.5);
        QVERIFY(comesToRest(editor.game(), 1));
        const std::size_t count = editor.document().level().entities.size();
        click(editor, {7.5, 0.5});
        QCOMPARE(editor.document().level().entities.size(), count);
        editor.trigger("undo");
        QCOMPARE(editor.document().level().entities.size(), count - 1);
    }

    void theTileToolsPaintAndEraseLiquid() {
        EditorDriver editor;
        open(editor, basins().project());
        editor.trigger("liquid");
        drag(editor, {-4.5, -2.5}, {-1.5, -2.5});
        editor.trigger("rectangle");
        drag(editor, {-4.5, -1.5}, {-3.5, -0.5});
        editor.trigger("erase");
        click(editor, {-4.5, -0.5});
        const Entity& water = editor.entity("water");
        QCOMPARE(water.liquid->cells, std::vector<std::string>({".#..", "##..", "####"}));
        QCOMPARE(water.transform.box(), Box({-3, -1.5}, {4, 3}));
        QVERIFY(editor.document().level().layers.empty());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find<Plot>("volume"));
    }

    void oneDragMakesARopeAChainOrABridge() {
        EditorDriver editor;
        Scenario level = basins();
        open(editor, level.solid("crate", {3, 1}, {1, 1}, "'mass': {'kg': 20}").project());
        editor.game().seek(0);
        editor.trigger("chain");
        drag(editor, {3, 4}, {3, 1.25});
        editor.trigger("grip");
        drag(editor, {-3, 4}, {-1, 4});
        editor.trigger("bridge");
        drag(editor, {-5.25, 0.875}, {0.25, 1});
        QCOMPARE(editor.entity("bridge").transform.position, Vec2(-5, 1));
        QVERIFY(checkProject(editor.document().project()).empty());
        run(editor.game(), 1200);
        COMPARE_NEAR(stateOf(editor.game(), "crate").position.y, 1, 0.1);
        COMPARE_NEAR(length(stateOf(editor.game(), "rope_link_4").position - Vec2(-3, 2.25)), 0,
                     0.15);
        COMPARE_NEAR(stateOf(editor.game(), "bridge_plank_3").position.y, 0.65, 0.15);
        editor.trigger("undo");
        QVERIFY(!editor.document().level().find("bridge_plank_1"));

        editor.document().selectEntities({"rope_link_2"});
        editor.document().edit("Delete", removeSelected);
        run(editor.game(), 20);
        QVERIFY(stateOf(editor.game(), "rope_link_4").velocity.y < -5);
    }

    void aRopeWorksInEveryInstanceOfItsPrefab() {
        Draft draft{Scenario().project(), {"main"}};
        addRope(draft, RopeKind::Rope, {{0, 4}}, {{0, 2}});
        makePrefab(draft);
        addInstance(draft, "rope", {8, 1}, 0.25);
        QVERIFY(checkProject(draft.project).empty());
        Game game(draft.project);
        run(game, 200);
        QCOMPARE(game.cast().dynamics.size(), 8U);
        for (const std::size_t link : game.cast().dynamics)
            COMPARE_NEAR(length(game.state().entities[link].position - game.cast().startOf(link)),
                         0, 0.03);
    }

    void anchorsAreDraggedAndFollowTheirTargets() {
        EditorDriver editor;
        open(editor,
             Scenario().solid("post", {3, 2}, {1, 1}).solid("door", {-1, 1}, {4, 3}).project());
        editor.document().selectEntities({"door"});
        editor.document().edit("Add",
                               [](Draft& draft) { addComponentToSubjects(draft, "joints"); });
        editor.drag(editor.find<Viewport>(), editor.pointAt({-1, 1}) + QPoint(14, -6),
                    editor.pointAt({0, 2}));
        COMPARE_NEAR(length(editor.entity("door").joints.at(0).anchor - Vec2(1, 1)), 0, 0.07);
        const Vec2 pivot = editor.entity("door").joints.at(0).targetAnchor;
        COMPARE_NEAR(length(pivot - Vec2(0, 2)), 0, 0.07);
        editor.document().edit("Type", [](Draft& draft) {
            editSubjects(
                draft, [](const Slot& slot) { slot.find("transform.position").set(Vec2(-2, 1)); });
        });
        QCOMPARE(editor.entity("door").joints.at(0).targetAnchor, pivot - Vec2(1, 0));
        editor.document().edit("Target", [](Draft& draft) {
            editSubjects(draft, [](const Slot& slot) {
                slot.find("joints.0.target").set(std::string("post"));
            });
        });
        QCOMPARE(editor.entity("door").joints.at(0).targetAnchor, pivot - Vec2(4, 2));
    }

    void aTapPoursInAnEmptyProject() {
        EditorDriver editor;
        editor.newProject();
        editor.trigger("add tap");
        QVERIFY(checkProject(editor.document().project()).empty());
        run(editor.game(), 30);
        COMPARE_NEAR(liquidOf(editor.game(), "tap").volume(), 1.5 / 2, 1e-4);
    }
};

DABBLE_SUITE(WaterAndRopesTest);

} // namespace dabble::test

#include "water_and_ropes_test.moc"
