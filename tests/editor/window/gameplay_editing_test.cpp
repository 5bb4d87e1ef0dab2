#include "core/model/checks/check.h"
#include "core/model/text/text_layout.h"
#include "core/render/scene/screens/hud_drawing.h"
#include "core/sim/screens/menus.h"
#include "editor/document/content/starters.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/rule_edits.h"
#include "editor/panels/plots/plot.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/viewport/viewport.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/menu_helpers.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDirIterator>
#include <QScrollArea>
#include <QSpinBox>
#include <set>

namespace dabble::test {

class GameplayEditingTest : public QObject {
    Q_OBJECT

    class Editor : public EditorDriver {
    public:
        explicit Editor(const Scenario& scenario, const std::string& selected = {})
            : EditorDriver("") {
            window.playback().setPlaying(false);
            document().reset(scenario.project());
            if (!selected.empty())
                document().selectEntities({selected});
        }

        Viewport* view() { return find<Viewport>(); }
        void dragIn(Vec2 from, Vec2 to) { drag(view(), pointAt(from), pointAt(to)); }
        void step(int ticks) {
            for (int i = 0; i < ticks; ++i)
                window.playback().stepForward();
        }
        void tapKey(Qt::Key key) {
            press(key);
            step(3);
        }
    };

    static Scenario framed() {
        return Scenario().add("camera", {}, {20, 11.25}, "'camera': {'follow': false}");
    }

private slots:
    void initTestCase() { applyTheme(); }

    void eachPreviewedArcIsAsItsFormulaSays() {
        const Agility agility{.airJumps = 2,
                              .wallJump = true,
                              .wallJumpHeight = 3,
                              .dashDistance = 4,
                              .runAction = "boost",
                              .runSpeed = 9,
                              .glide = true};
        const double half = 4.9 / 6 / 2;
        // A glide sinks from the top at 2 u/s, which the jump's gravity gives it in 1/15 s.
        const std::array<Vec2, 6> expected = {{{4.9, 2.5},
                                               {9 * 2 * half, 2.5},
                                               {6 * half * (3 + std::sqrt(3.0)), 7.5},
                                               {4.9 + 4, 2.5},
                                               {6 * (half + 2.5 / 2 + 1.0 / 30), 2.5},
                                               {6 * 2 * half * std::sqrt(3 / 2.5), 3}}};
        const std::vector<MovePreview> arcs =
            PreviewedPlayer{agility, {0.75, 1.5}, {0, -30}}.arcs();
        QCOMPARE(arcs.size(), expected.size());
        for (std::size_t i = 0; i < arcs.size(); ++i) {
            double top = 0;
            for (const Vec2 place : arcs[i].path)
                top = std::max(top, place.y);
            COMPARE_NEAR(arcs[i].path.back().x, expected[i].x, 0.05 * expected[i].x);
            COMPARE_NEAR(top, expected[i].y, 0.02 * expected[i].y);
        }
    }

    void aTickBoxShowsItsRowsAndItsArc() {
        Editor editor(framed().floor().player({}, "'agility': {}"), "p");
        QVERIFY(!editor.find("inspector")->findChild<QWidget*>("agility.wall_jump_height"));
        editor.find<QCheckBox>("agility.wall_jump")->click();
        editor.type(editor.find("agility.wall_jump_height"), "4");
        editor.find("inspector")
            ->findChild<QScrollArea*>()
            ->ensureWidgetVisible(editor.find("arcs"));
        editor.step(1);
        const QList<double> heights =
            editor.find<Plot>("arcs")->values(static_cast<int>(MovePreview::Kind::WallJump));
        QVERIFY(!heights.isEmpty());
        COMPARE_NEAR(*std::max_element(heights.begin(), heights.end()), 4, 0.08);
    }

    void rangesAndAimsAreDraggedOnTheCanvas() {
        Editor editor(framed()
                          .file("prefabs/shot.json", "{'parts': [{'id': 'root'}]}")
                          .solid("e", {}, {1, 1},
                                 "'mass': {}, 'chaser': {'travel': 'fly', 'give_up_range': 7}, "
                                 "'weapons': [{'prefab': 'shot', 'speed': 12, 'range': 4}]"),
                      "e");
        editor.dragIn({-7, 0}, {-5, 0});
        COMPARE_NEAR(editor.entity("e").chaser->giveUpRange, 5, 0.07);
        editor.dragIn({3, 0}, {2, -2});
        COMPARE_NEAR(editor.entity("e").weapons[0].angle, -pi / 4, 0.03);
        editor.trigger("undo");
        QCOMPARE(editor.entity("e").weapons[0].angle, 0);
    }

    void whatIsFixedToTheScreenIsPickedAndDraggedWhereItShows() {
        Editor editor(framed().add("g", {40, 40}, {1, 1},
                                   "'gauge': {'style': 'bar', 'anchor': 'bottom_right'}"));
        editor.dragIn({8.5, -5.2}, {6.5, -4.2});
        QVERIFY(editor.document().selection().contains("g"));
        QCOMPARE(editor.entity("g").gauge->margin, Vec2(4 + 32, 4 + 16));
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.entity("g").gauge->margin, Vec2(4 + 31, 4 + 16));
        QCOMPARE(editor.entity("g").transform.position, Vec2(40, 40));
    }

    void theStartersMakeAGameWithNoProblems() {
        Editor editor(Scenario().floor().player({-3, 0}, "'health': {}"));
        for (const char* name :
             {"turret", "chaser", "spring", "ice", "conveyor", "button", "panel", "hud level",
              "title level", "pause level", "won level", "lost level", "hud level"})
            editor.trigger(QString("add ") + name);
        const Project project = editor.document().project();
        QCOMPARE(project.levels.size(), 6);
        QCOMPARE(editor.document().selection().level, project.settings.hudLevel);
        for (const Problem& problem : checkProject(project))
            QFAIL(problem.text().c_str());
        Game game(project, project.settings.titleLevel);
        run(game, 2);
        run(game, 180, {Action::Jump});
        QCOMPARE(game.cast().levelName(), "main");
        QVERIFY(playerOf(game).damage > 0);
    }

    void aMenuIsWorkedAndRebindsKeysInTheEditor() {
        Editor editor(framed().floor().player({}).add(
            "m", {}, {1, 1},
            "'menu': {'takes_keys': false, 'items': [{'kind': 'rebind_key', 'action': 'right'}]}"));
        editor.trigger("play");
        editor.click(editor.view(), editor.pointAt({0, 0}));
        editor.step(2);
        editor.tapKey(Qt::Key_B);
        QCOMPARE(playerOf(editor.game()).position.x, 0);
        editor.tapKey(Qt::Key_B);
        COMPARE_NEAR(playerOf(editor.game()).position.x, 6 * secondsPerTick, 0.01);
    }

    void askHoldsChoicesAndNothingElseDoes() {
        Editor editor(Scenario().rules("{'when': 'start'}"), "r");
        editor.clickRulePart("rules.0.actions");
        editor.pick("Ask");
        editor.clickRulePart("rules.0.actions.0.actions");
        const Entity before = editor.entity("r");
        QCOMPARE(before.rules[0].actions.at(0).actions.size(), 3);
        editor.document().edit("", [](Draft& draft) {
            moveRulePart(draft, "rules.0.actions.0.actions.0", {"rules.0.actions", 0});
            insertRulePart(draft, {"rules.0.actions.0.actions", 0}, RuleAction());
        });
        QVERIFY(editor.entity("r") == before);
    }

    void tabGoesFromOneValueToTheNext() {
        Editor editor(Scenario().rules("{'when': 'start', 'actions': [{'kind': 'show_dialogue'}]}"),
                      "r");
        editor.clickRulePart("rules.0.actions.0");
        QWidget* speaker = editor.find("rules.0.actions.0.speaker");
        speaker->setFocus();
        QTest::keyClicks(speaker, "Gull");
        editor.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), "rules.0.actions.0.text");
    }

    void aPrefabHasPlotsItsWeaponHasAKeyAndNewThingsJoinItsLayer() {
        EditorDriver editor;
        editor.newProject("platformer");
        QVERIFY(editor.document().project().replays.empty());
        editor.document().selectAsset({Refers::Prefab, "hero"});
        QVERIFY(editor.find("inspector")->findChild<Plot*>("arcs"));
        editor.document().edit("", [](Draft& draft) { addComponentToSubjects(draft, "weapons"); });
        QCOMPARE(editor.entity("hero").weapons.at(0).action, "fire");
        QVERIFY(checkProject(editor.document().project()).empty());
        editor.trigger("add crate");
        QCOMPARE(editor.entity("crate").layer, "things");
    }

    void everyTemplateHasItsScreensAndEverySampleCanBePlayedAgain() {
        for (const QString& name : templateNames() + sampleNames()) {
            const Project project = loadSample(name);
            const Settings& settings = project.settings;
            QVERIFY2(!settings.pauseLevel.empty(), qPrintable(name));
            QVERIFY2(!templateNames().contains(name) || !settings.hudLevel.empty(),
                     qPrintable(name));
            std::set<std::string> screens{settings.titleLevel, settings.winLevel};
            if (!settings.loseLevel.empty())
                screens.insert(settings.loseLevel);
            for (const std::string& level : screens) {
                for (const bool byTouch : {false, true}) {
                    Game game(project, level);
                    for (int presses = 0;
                         presses < 2 && game.cast().levelName() != project.startLevel();
                         ++presses) {
                        run(game, 2);
                        const auto focus = focusOf(game.cast(), game.state());
                        QVERIFY2(focus, qPrintable(name + ' ' + level.c_str()));
                        for (const HudArea& area : hudAreasOf(game.cast(), game.state())) {
                            QVERIFY(area.bounds.min.x >= 0 &&
                                    area.bounds.max.y <= settings.canvas.y);
                            if (byTouch && area.entity == focus->first)
                                game.click(underPixel(
                                    game, area.bounds.min +
                                              MenuLayout(game.cast(), game.state(), area.entity)
                                                  .items[focus->second]
                                                  .centre()));
                        }
                        byTouch ? run(game, 2) : tap(game, {Action::Jump});
                    }
                    QCOMPARE(game.cast().levelName(), project.startLevel());
                }
            }
        }
    }

    void aTemplatesTileBecomesASpring() {
        EditorDriver editor;
        editor.newProject("platformer");
        QCOMPARE(editor.document().selection().level, "meadow");
        editor.raise("tiles");
        QWidget* sheet = editor.find<SheetView>();
        editor.click(sheet, {8, 8});
        emit editor.find<QComboBox>("surface")->activated(1 +
                                                          static_cast<int>(SurfaceKind::Spring));
        editor.type(editor.find("surface.height"), "7");
        QVERIFY(editor.document().project().tilesets.at("earth")->find(0)->surface ==
                (Surface{.kind = SurfaceKind::Spring, .height = 7}));
    }

    void aFontGainsTheCharactersThatAreTypedLater() {
        QDirIterator fonts("/usr/share/fonts", {"DejaVuSans.ttf"}, QDir::Files,
                           QDirIterator::Subdirectories);
        if (!fonts.hasNext())
            QSKIP("DejaVu Sans is not installed");
        Editor editor(framed().add("t", {}, {1, 1}, "'text': {'text': 'Да'}"));
        editor.expectFileDialog(fonts.nextFileInfo().absoluteFilePath());
        editor.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("font size")->setValue(10);
            dialog.accept();
        });
        editor.trigger("import");
        const auto lacks = [&](const char* text) {
            return !charactersLacking(fontNamed(editor.document().project(), {}), text).empty();
        };
        QVERIFY(!lacks("Да") && lacks("Нет"));
        editor.document().edit("Type",
                               [](Draft& draft) { draft.level().edit("t")->text->text = "Нет"; });
        VERIFY_EVENTUALLY(!lacks("Нет"));
        editor.trigger("undo");
        passTime(3000);
        QVERIFY(lacks("Нет") && editor.document().undoHistory().canRedo());
    }
};

DABBLE_SUITE(GameplayEditingTest);

} // namespace dabble::test

#include "gameplay_editing_test.moc"
