#include "core/model/rules/rule_types.h"
#include "editor/panels/inspector/variables_form.h"
#include "editor/panels/rewind/trails.h"
#include "editor/panels/rules/lua_field.h"
#include "editor/panels/rules/sentence_view.h"
#include "editor/viewport/viewport.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/manual_clock.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QLineEdit>

namespace dabble::test {

class RuleSheetTest : public QObject {
    Q_OBJECT

    /// The editor, paused, with the entity `r` selected.
    class Sheet : public EditorDriver {
    public:
        explicit Sheet(const QString& rules) : EditorDriver("") {
            window.playback().setPlaying(false);
            document().reset(
                Scenario()
                    .file("project.dabble", "{'variables': [{'name': 'pearls', 'start': 2}]}")
                    .file("sounds/coin.json", "{}")
                    .add("second", {4, 0}, {1, 1}, "'rules': [{'when': 'start'}]")
                    .rules(rules)
                    .project());
            document().selectEntities({"r"});
        }

        SentenceView* view(int rule = 0) {
            return find<SentenceView>("sentence rules." + QString::number(rule));
        }
        QString sentence(int rule = 0) {
            return view(rule)->accessibleName().replace(QChar::Nbsp, ' ').trimmed();
        }
        QString note() { return find<LuaField>()->findChildren<QLabel*>().first()->text(); }

        void step(int ticks) {
            for (int i = 0; i < ticks; ++i)
                window.playback().stepForward();
        }
    };

    static constexpr const char* pickUp =
        "{'when': 'enter', 'actions': [{'kind': 'add_to_variable', 'variable': 'pearls'}, "
        "{'kind': 'play_sound', 'sound': 'coin'}, {'kind': 'remove'}]}";

private slots:
    void aRuleReadsAsASentence() {
        Sheet sheet(pickUp);
        QCOMPARE(sheet.sentence(),
                 "When the player enters: add 1 to pearls, play coin, remove this");
        QVERIFY(sheet.view()->height() < 4 * sheet.view()->fontMetrics().height());
    }

    void eachSentenceNamesOnlyPropertiesThatItUses() {
        const auto check = [](const char* sentence, auto kind) {
            for (const auto& match : QRegularExpression("\\{(\\w+)\\}").globalMatch(sentence))
                QVERIFY2(uses(kind, match.captured(1).toStdString()), sentence);
        };
        for (const RuleActionType& type : ruleActionTypes())
            check(type.sentence, ruleActionNamed(type.name));
        for (const TriggerType& type : triggerTypes())
            check(type.sentence, triggerNamed(type.name));
    }

    void anActionIsDraggedToAnotherPlace() {
        Sheet sheet(pickUp);
        SentenceView* view = sheet.view();
        sheet.drag(view, view->rectOf("rules.0.actions.2").center(),
                   view->rectOf("rules.0.actions.0").topLeft() + QPoint(3, 5));
        QCOMPARE(sheet.sentence(),
                 "When the player enters: remove this, add 1 to pearls, play coin");
        sheet.trigger("undo");
        QVERIFY(sheet.sentence().endsWith("remove this"));
    }

    void partsAreCopiedAndRemovedByKeys() {
        Sheet sheet(pickUp);
        sheet.clickRulePart("rules.0.actions.1");
        sheet.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(sheet.sentence(), "When the player enters: add 1 to pearls, remove this");
        sheet.document().selectEntities({"second"});
        sheet.clickRulePart("rules.0");
        sheet.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(sheet.sentence(), "At the start: play coin");
        sheet.press(Qt::Key_Delete);
        QVERIFY(sheet.entity("second").rules.at(0).actions.empty());
    }

    void aNewIfAsksForItsCondition() {
        Sheet sheet("{'when': 'tick'}");
        sheet.clickRulePart("rules.0.actions");
        sheet.pick("if");
        QCOMPARE(QApplication::focusWidget()->objectName(),
                 "rules.0.actions.0.conditions.0.variable");
    }

    void aRuleLightsUpAndSaysWhyItDidNot() {
        Sheet sheet(
            "{'when': 'timer', 'interval': 1, 'conditions': [{'variable': 'pearls', 'is': "
            "'at_least', 'value': 2}], "
            "'actions': [{'kind': 'add_to_variable', 'variable': 'pearls', 'amount': -1}]}");
        sheet.clickRulePart("rules.0");
        sheet.step(150);
        QCOMPARE(sheet.view()->glow(), 0.0);
        QCOMPARE(sheet.find<QLabel>("rule news")->text(),
                 "Did not fire 0.5 s ago: pearls ≥ 2 did not hold.");
        sheet.window.playback().seek(62);
        VERIFY_EVENTUALLY(sheet.view()->glow() > 0.9);
        sheet.window.playback().seek(50);
        VERIFY_EVENTUALLY(sheet.view()->glow() == 0);
    }

    void anExpressionIsCompletedCheckedAndShownAsItIsTyped() {
        Sheet sheet("{'when': 'start', 'actions': [{'kind': 'wait'}]}");
        sheet.clickRulePart("rules.0.actions.0");
        auto* number = sheet.find("rules.0.actions.0.seconds")->findChild<QLineEdit*>();
        number->setFocus();
        number->selectAll();
        QTest::keyClicks(number, "=");
        auto* line = sheet.find<LuaField>()->findChild<QLineEdit*>();
        QTest::keyClicks(line, "vars.pe");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QTest::keyClicks(line, " * ");
        QVERIFY2(sheet.note().contains("unexpected symbol"), qPrintable(sheet.note()));
        QTest::keyClicks(line, "21");
        QTest::keyClick(line, Qt::Key_Return);
        QCOMPARE(sheet.entity("r").rules[0].actions[0].seconds.lua, "vars.pearls * 21");
        VERIFY_EVENTUALLY(sheet.note() == "Now: 42");
        QVERIFY(line->width() > 2 * sheet.find("inspector")->width() / 3);
        sheet.trigger("undo");
        QVERIFY(sheet.entity("r").rules[0].actions[0].seconds == Formula(0.5));
    }

    void escapeBringsTheOldExpressionBackAndThenClosesThePart() {
        Sheet sheet("{'when': 'start', 'actions': [{'kind': 'wait', 'seconds': '=1 + 1'}]}");
        sheet.clickRulePart("rules.0.actions.0");
        auto* line = sheet.find<LuaField>()->findChild<QLineEdit*>();
        sheet.click(line);
        line->selectAll();
        QTest::keyClicks(line, "3 + ");
        sheet.press(Qt::Key_Escape);
        QCOMPARE(line->text(), "1 + 1");
        sheet.press(Qt::Key_Escape);
        QCOMPARE(sheet.document().selection().rulePart, "");
    }

    void aClickOnASpawnedEntitySelectsItsPrefabWithItsValues() {
        EditorDriver editor("");
        editor.window.playback().setPlaying(false);
        editor.document().reset(
            Scenario()
                .file("prefabs/bat.json",
                      "{'parts': [{'id': 'root', 'variables': [{'name': 'hits'}]}]}")
                .scripted("function start(self) for x = 2, 6, 2 do spawn('bat', x, 0).vars.hits = "
                          "x end end")
                .project());
        editor.window.playback().stepForward();
        editor.click(editor.find<Viewport>(), editor.pointAt({4, 0}));
        QVERIFY((editor.document().selection().asset == AssetId{Refers::Prefab, "bat"}));
        QCOMPARE(editor.find<QLabel>("now hits")->text(), "4");
        QCOMPARE(editor.find<Viewport>()->trails().subjects(), std::vector<std::string>{".bat.2"});
    }

    void aNewVariableOfTheProjectTakesTheTyping() {
        Sheet sheet(pickUp);
        sheet.raise("variables");
        sheet.click(sheet.find("add variable"));
        QTest::keyClicks(QApplication::focusWidget(), "wave");
        sheet.press(Qt::Key_Return);
        QCOMPARE(sheet.document().project().settings.variables.at(1).name, "wave");
    }

    void aNewVariableOfAnEntityTakesTheTypingAndIsWatched() {
        Sheet sheet(
            "{'when': 'tick', 'actions': [{'kind': 'add_to_variable', 'variable': 'self.laps'}]}");
        sheet.raise("variables");
        sheet.find("inspector")->findChild<QAction*>("add variable 0")->trigger();
        QTest::keyClicks(QApplication::focusWidget(), "laps");
        sheet.press(Qt::Key_Return);
        QCOMPARE(sheet.entity("r").variables.at(0).name, "laps");
        QCOMPARE(sheet.document().project().settings.variables.at(0).name, "pearls");
        sheet.step(7);
        const QList<QLabel*> labels =
            sheet.find<VariablesForm>()->findChildren<QLabel*>(QRegularExpression("^now "));
        QCOMPARE(labels.at(0)->text(), "7");
    }

    void theMouseIsThePointerOnlyWhileTheGameHasTheKeys() {
        Sheet sheet(
            "{'when': 'click', 'actions': [{'kind': 'add_to_variable', 'variable': 'pearls'}]}");
        auto* viewport = sheet.find<Viewport>();
        for (const bool isControlled : {false, true}) {
            sheet.window.playback().setPlaying(true);
            viewport->setGameHasKeyboard(isControlled);
            sheet.click(viewport, sheet.pointAt({0.2, 0.2}));
            sheet.step(2);
            QCOMPARE(variableOf(sheet.game(), "pearls"), isControlled ? 3.0 : 2.0);
        }
        COMPARE_NEAR(sheet.game().state().pointer.now.position.x, 0.2, 0.07);
    }
};

DABBLE_SUITE(RuleSheetTest);

} // namespace dabble::test

#include "rule_sheet_test.moc"
