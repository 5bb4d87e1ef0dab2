#include "editor/document/edits/item_edits.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/tools/handles.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/effect_levels.h"
#include "tests/support/fixtures.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace dabble::test {

class InspectorRowsTest : public QObject {
    Q_OBJECT

    static Project rocket() {
        return effectLevel(
            "{'id': 'a', 'transform': {'size': [6, 4]}, 'emitters': [{'name': 'shell', "
            "'spawn_rate': 3, 'drag': 2}, {'name': 'stars', 'when': 'on_death', 'burst': 9, "
            "'velocity': {'x': 0, 'y': 3}}, {'spawn_rate': 40}]}, "
            "{'id': 'b', 'rules': [{'actions': [{'kind': 'burst', 'target': 'a', 'emitter': 1}, "
            "{'kind': 'set_property', 'target': 'a', 'property': 'emitters.1.burst', 'value': "
            "[2]}]}]}",
            ", 'timelines': [{'name': 't', 'tracks': [{'target': 'a', 'property': "
            "'emitters.0.drag', 'keys': []}], 'events': [{'time': 0, 'kind': 'particles', "
            "'target': 'a'}]}]");
    }

    static void open(EditorDriver& editor) {
        editor.document().reset(rocket());
        editor.document().selectEntities({"a"});
    }

    static bool shows(EditorDriver& editor, const QString& name) {
        QApplication::processEvents();
        const auto found = editor.window.findChildren<QWidget*>(name);
        return std::any_of(found.begin(), found.end(),
                           [](const QWidget* widget) { return widget->isVisible(); });
    }

    static void choose(EditorDriver& editor, const QString& button, const QString& action) {
        QMenu* menu = editor.find<QToolButton>(button)->menu();
        emit menu->aboutToShow();
        menu->findChild<QAction*>(action)->trigger();
    }

    static QWidget* titleOf(EditorDriver& editor, int item) {
        return editor.find(QString("mute emitters.%1").arg(item))
            ->parentWidget()
            ->findChild<QPushButton*>("title");
    }

private slots:
    void theRowsThatMatterComeFirstAndGroupsUnfold() {
        EditorDriver editor;
        open(editor);
        QVERIFY(shows(editor, "emitters.0.spawn_rate") && !shows(editor, "emitters.0.drag"));
        QCOMPARE(editor.find<QPushButton>("unfold emitters.0.Motion")->text(),
                 "Motion (1 changed)");
        editor.click(editor.find("unfold emitters.0.Motion"));
        editor.type(editor.find("emitters.0.drag"), "5");
        QCOMPARE(editor.entity("a").emitters[0].drag, 5);
        editor.click(editor.find("fold emitters.0.Motion"));
        QVERIFY(!shows(editor, "emitters.0.drag"));
    }

    void aSearchFindsRowsInEveryItemByLabelNameOrHelp() {
        EditorDriver editor;
        open(editor);
        auto* search = editor.find<QLineEdit>("search rows");
        search->setText("DRAG");
        QVERIFY(shows(editor, "emitters.0.drag") && shows(editor, "emitters.2.drag") &&
                !shows(editor, "emitters.0.spawn_rate") && !shows(editor, "section transform"));
        search->setText("stars drag");
        QVERIFY(shows(editor, "emitters.1.drag") && !shows(editor, "emitters.0.drag"));
        search->setText("gravity");
        QVERIFY(shows(editor, "emitters.0.acceleration"));
    }

    void aChangedRowStaysWhileItIsChangedBack() {
        EditorDriver editor;
        open(editor);
        editor.click(editor.find("changed rows"));
        QVERIFY(shows(editor, "emitters.0.drag") && shows(editor, "emitters.1.burst") &&
                !shows(editor, "emitters.0.burst"));
        editor.type(editor.find("emitters.0.drag"), "0");
        QVERIFY(shows(editor, "emitters.0.drag"));
    }

    void aFavouriteIsPinnedForTheChosenItem() {
        EditorDriver editor;
        open(editor);
        editor.click(editor.find("favourite rows"));
        editor.click(editor.find("favourite emitters.0.duration"));
        editor.click(editor.find("favourite rows"));
        editor.click(titleOf(editor, 2));
        QVERIFY(editor.find("section favourites")->findChild<QWidget*>("emitters.2.duration"));
        editor.click(editor.find("favourite rows"));
        editor.click(editor.find("favourite emitters.2.duration"));
        editor.click(editor.find("favourite rows"));
        QVERIFY(!shows(editor, "section favourites"));
    }

    void onlyTheChosenItemIsOpenAndHasHandles() {
        EditorDriver editor;
        open(editor);
        QCOMPARE(titleOf(editor, 1)->findChild<QLabel*>()->text().left(8), "On death");
        const auto hasArrow = [&] {
            const Entity& entity = editor.entity("a");
            const std::vector<Handle> all = handlesOf(entity, entity.transform.box(), false, 0.01,
                                                      false, editor.document().selection().items);
            return std::any_of(all.begin(), all.end(),
                               [](const Handle& handle) { return handle.position == Vec2(0, 3); });
        };
        QVERIFY(!hasArrow() && !shows(editor, "emitters.1.burst"));
        editor.click(titleOf(editor, 1));
        QVERIFY(hasArrow() && shows(editor, "emitters.1.burst") &&
                !shows(editor, "emitters.0.burst"));
    }

    void muteIsAnEditAndSoloIsNone() {
        EditorDriver editor;
        open(editor);
        editor.click(editor.find("solo emitters.2"));
        QVERIFY(editor.document().selection().items.isSolo && !editor.document().canUndo());
        editor.click(editor.find("mute emitters.0"));
        QVERIFY(!editor.entity("a").emitters[0].enabled);

        Game game(effectLevel("{'id': 'a', 'emitters': [{'burst': 1, 'scale': 2, 'color': "
                              "'ff0000ff'}, {'burst': 1, 'scale': 1}]}"));
        game.step();
        Canvas canvas(64, 64);
        game.draw(canvas, {.solo = "a", .soloEmitter = 0});
        QCOMPARE(pixelAt(canvas, {}), 0xffff0000);
    }

    void whatNamesAnItemByNumberFollowsIt() {
        EditorDriver editor;
        open(editor);
        choose(editor, "more emitters.0", "chevron_down item");
        choose(editor, "more emitters.0", "duplicate item");
        const std::vector<Emitter>& emitters = editor.entity("a").emitters;
        QCOMPARE(emitters.at(2).name, "shell");
        QVERIFY(emitters[1].name == "stars 2" && emitters[1].burst == 9 && emitters[0].source == 2);
        QCOMPARE(editor.find<QComboBox>("emitters.1.source")->currentText(), "shell");
        const std::vector<RuleAction>& actions = editor.entity("b").rules[0].actions;
        QCOMPARE(actions[0].emitter.number, 3);
        QCOMPARE(actions[1].property, "emitters.0.burst");
        const Sequence& timeline = editor.document().level().timelines[0];
        QVERIFY(timeline.tracks[0].property == "emitters.2.drag" &&
                timeline.events[0].emitter == 2);
        editor.click(editor.find("remove emitters.0"));
        QCOMPARE(editor.entity("a").emitters[0].source, 1);
        for (int step = 0; step < 3; ++step)
            editor.document().undo();
        QVERIFY(editor.document().project() == rocket());
    }

    void anInstancesOverrideStaysWithItsItem() {
        Draft draft{
            Scenario()
                .file("prefabs/p.json",
                      "{'parts': [{'id': 'root', 'emitters': [{'name': 'one'}, {'name': 'two'}]}]}")
                .add("i", {}, {1, 1}, "'prefab': 'p', 'emitters': {'0': {'burst': 7}}")
                .project(),
            {"main"}};
        draft.select(AssetId{Refers::Prefab, "p"});
        swapItems(draft, "emitters", 0, 1);
        const std::vector<Emitter>& emitters = draft.level().find("i")->emitters;
        QVERIFY(emitters[0].name == "two" && emitters[0].burst == 0 && emitters[1].burst == 7);
    }

    void anItemIsPastedOnToAnotherEntity() {
        EditorDriver editor;
        open(editor);
        choose(editor, "more emitters.2", "copy item");
        editor.document().selectEntities({"b"});
        choose(editor, "add component", "paste item");
        QVERIFY(editor.entity("b").emitters == std::vector{editor.entity("a").emitters[2]});
    }

    void effectsHaveHandlesThatSetWhatTheyShow() {
        Entity entity =
            *effectLevel("{'id': 'a', 'force': {'kind': 'wind'}, 'light': {'cone': 1}, 'beam': {}}")
                 .levels.at("main")
                 ->entities[0];
        const auto drag = [&](const char* caption, std::size_t nth, Vec2 to) {
            std::vector<Handle> all = handlesOf(entity, entity.transform.box(), true, 0.01);
            std::erase_if(all, [&](const Handle& handle) { return handle.caption != caption; });
            all.at(nth).drag(entity, {.world = to}, 1.0 / 16);
        };
        drag("Direction", 0, {-2, 2});
        COMPARE_NEAR(entity.force->direction, pi / 4, 1e-9);
        drag("Cone", 0, {-1, -1});
        COMPARE_NEAR(entity.light->cone, pi / 2, 1e-9);
        drag("Radius", 1, {-7, 0});
        QCOMPARE(entity.light->radius, 7);
        drag("End", 0, {-2, 1});
        QVERIFY(entity.beam->end == Vec2(2, 1));
    }
};

DABBLE_SUITE(InspectorRowsTest);

} // namespace dabble::test

#include "inspector_rows_test.moc"
