#include "core/model/schema/problem.h"
#include "core/model/schema/schema.h"
#include "editor/panels/plots/plot.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace dabble::test {

class InspectorTest : public QObject {
    Q_OBJECT

    static void open(EditorDriver& editor, const std::string& components) {
        editor.document().reset(projectWith(R"({"id": "a", )" + components + R"(}, {"id": "b"})"));
        editor.document().selectEntities({"a"});
    }

    static void addComponent(EditorDriver& editor, const std::string& key) {
        QMenu* menu = editor.find<QToolButton>("add component")->menu();
        menu->popup({});
        QAction* action = menu->findChild<QAction*>("add " + QString::fromStdString(key));
        menu->hide();
        if (action)
            action->trigger();
    }

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() { setTranslator({}); }

    void rowsFollowWhatMakesThemRelevant() {
        EditorDriver editor;
        open(editor, R"("rules": [{"when": "enter"}])");
        editor.clickRulePart("rules.0");
        const auto shows = [&](const char* name) {
            return editor.find("inspector")->findChild<QWidget*>(name) != nullptr;
        };
        emit editor.find<QComboBox>("rules.0.when")->activated(int(triggerNamed("timer")));
        QVERIFY(shows("rules.0.interval") && !shows("rules.0.tag"));
        editor.trigger("undo");
        QVERIFY(!shows("rules.0.interval") && shows("rules.0.tag"));
    }

    void aClickInTheOutlinerNarrowsASelection() {
        EditorDriver editor;
        open(editor, R"("collider": {})");
        editor.document().selectEntities({"a", "b"});
        editor.clickRow("outliner", "b");
        QCOMPARE(editor.document().selection().entities, std::vector<std::string>{"b"});
    }

    void aNewKeyTakesTheNextPress() {
        EditorDriver editor;
        editor.trigger("settings");
        editor.click(editor.find("add actions"));
        QTest::keyClicks(QApplication::focusWidget(), "shoot");
        editor.click(editor.find("add actions.7.keys"));
        QCOMPARE(editor.find<QPushButton>("actions.7.keys.0")->text(), "Press a key");
        editor.press(Qt::Key_X);
        QVERIFY((editor.document().project().settings.actions.back() ==
                 InputAction{.name = "shoot", .keys = {"X"}}));
    }

    void commandKeysWorkWhereverTheFocusIs() {
        EditorDriver editor;
        open(editor, R"("rules": [{"when": "enter"}])");
        editor.clickRulePart("rules.0");
        editor.find("rules.0.when")->setFocus();
        editor.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.document().level().entities.size(), 3U);
        editor.clickRulePart("rules.0");
        editor.type(editor.find("rules.0.probability"), "0.5");
        editor.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.document().level().entities.size(), 4U);
        editor.clickRulePart("rules.0");
        editor.find("rules.0.when")->setFocus();
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.document().level().entities.size(), 4U);
    }

    void theWheelLeavesAnEmittersTabsAlone() {
        EditorDriver editor;
        open(editor, R"("emitters": [{}])");
        QTabBar* tabs = editor.find<QTabWidget>("emitters.0 tabs")->tabBar();
        QWheelEvent wheel({5, 5}, tabs->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(tabs, &wheel);
        QCOMPARE(tabs->currentIndex(), 0);
        QVERIFY(!wheel.isAccepted());
    }

    void addingMassAddsAColliderInTheSameStep() {
        EditorDriver editor;
        open(editor, R"("transform": {})");
        addComponent(editor, "mass");
        QVERIFY(editor.entity("a").mass && editor.entity("a").collider);
        editor.document().undo();
        QVERIFY(!editor.entity("a").mass && !editor.entity("a").collider);
    }

    void everyComponentCanBeAddedShownWithoutClippingAndRemoved() {
        EditorDriver editor;
        editor.window.playback().setPlaying(false);
        open(editor, R"("transform": {})");
        const Entity bare = editor.entity("a");
        QStringList added;
        for (const Property& component : typeOf<Entity>().properties) {
            if (component.hints.hidden || !component.type->item)
                continue;
            addComponent(editor, component.key);
            if (component.key == "rules")
                editor.pick("start");
            QCOMPARE(View::of(editor.entity("a")).field(component).size(), 1U);
            added += QString::fromStdString(component.key) +
                     (component.type->shape == Type::Shape::List ? ".0" : "");
        }
        QVERIFY(added.size() >= 11);
        auto* scroll = editor.find("inspector")->findChild<QScrollArea*>();
        QCOMPARE(scroll->horizontalScrollBar()->maximum(), 0);
        // Each removal rebuilds what is left, and the last are the largest.
        std::reverse(added.begin(), added.end());
        for (const QString& path : added)
            editor.click(editor.find("remove " + path));
        QVERIFY(editor.entity("a") == bare);
    }

    void editsAndRevertsARange() {
        EditorDriver editor;
        open(editor, R"("emitters": [{}])");
        const auto duration = [&] { return editor.entity("a").emitters[0].duration; };
        QWidget* row = editor.find("emitters.0.duration");
        editor.type(row, "2");
        QVERIFY(duration() == Range(2));
        editor.click(row->findChild<QToolButton*>());
        editor.type(row->findChildren<QLineEdit*>()[1], "5");
        QVERIFY(duration() == Range(2, 5));
        editor.type(row, "7");
        QVERIFY(duration() == Range(7));
        editor.click(editor.find("revert emitters.0.duration"));
        QVERIFY(duration() == Emitter().duration);
    }

    void oneAxisChangesOnSeveralEntities() {
        EditorDriver editor;
        open(editor, R"("transform": {"position": [1, 2]})");
        editor.document().selectEntities({"a", "b"});
        editor.type(editor.find("transform.position"), "9");
        QVERIFY(editor.entity("a").transform.position == Vec2(9, 2));
        QVERIFY(editor.entity("b").transform.position == Vec2(9, 0));
    }

    void aNumberBeingTypedNeverLandsOnTheNextSelection() {
        EditorDriver editor;
        open(editor, R"("transform": {})");
        QWidget* field = editor.find("transform.z");
        editor.click(field);
        QTest::keyClicks(field, "4");
        editor.clickRow("outliner", "b");
        QCOMPARE(editor.entity("a").transform.z, 4.0);
        QCOMPARE(editor.entity("b").transform.z, 0.0);
    }

    void theLiquidPlotFollowsAnEdit() {
        EditorDriver editor;
        open(editor, R"("liquid": {}, "transform": {"size": [9, 9]})");
        auto* plot = editor.find<Plot>();
        VERIFY_EVENTUALLY(!plot->values(0).isEmpty());
        COMPARE_NEAR(plot->values(0).back(), 0.5 - 0.3, 1e-3);
        editor.type(editor.find("liquid.default_buoyancy.waterline"), "0.9");
        COMPARE_NEAR(plot->values(0).back(), 0.5 - 0.9, 1e-3);
    }

    void theEmitterPlotShowsTheRunningGame() {
        EditorDriver editor;
        open(editor, R"("emitters": [{"spawn_rate": 300, "duration": 0.5}])");
        auto* plot = editor.find<Plot>();
        editor.game().seek(100);
        editor.trigger("step");
        QCOMPARE(plot->values(0).back(),
                 editor.game().effects().sources().at("a").pools[0].alive());
        QCOMPARE(plot->values(1).back(), 150.0);
    }

    void theWigglePlotShowsTheBody() {
        EditorDriver editor;
        open(editor, R"("wiggle": {}, "path": {"points": [[0, 0], [90, 0]], "speed": 3})");
        auto* plot = editor.find<Plot>();
        editor.trigger("step");
        const double distance = 3 * double(editor.game().tick()) / 60;
        COMPARE_NEAR(plot->values(0).back(), std::sin((distance + 0.5) * 4) * 0.05 * 3, 1e-9);
    }

    void labelsHelpAndErrorsAreTranslated() {
        setTranslator([](const char*, const char* text) { return std::string("»") + text; });
        EditorDriver editor;
        open(editor, R"("mass": {})");
        QCOMPARE(editor.find("mass.kg")->accessibleName(), "»Kg");
        QVERIFY(editor.find("mass.kg")->toolTip().contains("»Decides"));
        VERIFY_CONTAINS(errorOf([] { projectOf("[]"); }), "»expected");
    }
};

DABBLE_SUITE(InspectorTest);

} // namespace dabble::test

#include "inspector_test.moc"
