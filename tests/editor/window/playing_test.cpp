#include "core/game/analysis/replay_check.h"
#include "core/model/checks/check.h"
#include "editor/document/content/templates.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <SDL.h>

namespace dabble::test {

class PlayingTest : public QObject {
    Q_OBJECT

    static void choose(EditorDriver& editor, const QString& path, const QString& label) {
        auto* box = editor.find<QComboBox>(path);
        QVERIFY2(box->findText(label) >= 0, qPrintable(label));
        emit box->activated(box->findText(label));
    }

private slots:
    void theEditorOpensOnGrottosWaterRunning() {
        EditorDriver editor("");
        QCOMPARE(editor.document().project().settings.name, "Grotto");
        VERIFY_EVENTUALLY(editor.game().tick() > 3);
        QCOMPARE(stateOf(editor.game(), "diver").player.stance, Stance::Suspended);
    }

    void theRecordedReplayWinsGrotto() {
        const Project project = loadSample("grotto");
        const Replay& replay = *project.replays.at("win");
        Sim sim(Cast(project, replay.level));
        Game game(project, replay.level);
        game.setInputs(replay);
        QStringList visited;
        while (sim.state().tick < replay.inputs.back().tick + 200) {
            sim.step(game.history().inputAt(sim.state().tick));
            visited += qt(sim.cast().levelName());
        }
        visited.removeDuplicates();
        QCOMPARE(visited.join(' '), "title shore cavern temple ending");
        QCOMPARE(sim.state().session.outcome, Outcome::Won);
        QCOMPARE(valueOf(sim.state().session.variables, "pearls"), 3.0);
        QVERIFY(sim.state().session.stopped.empty());
    }

    /// `same_run_test.js` holds the web player to the same hashes.
    void eachSamplesReplayPassesAndHasItsPinnedHash() {
        const QJsonArray pinned =
            QJsonDocument::fromJson(QByteArray::fromStdString(readWholeFile(
                                        DABBLE_SOURCE_DIR "/tests/fixtures/replay_hashes.json")))
                .array();
        QCOMPARE(pinned.size(), 10);
        for (const auto& entry : pinned) {
            const QJsonObject expected = entry.toObject();
            const Project project = loadSample(expected["sample"].toString());
            const Replay& replay = *project.replays.at(expected["replay"].toString().toStdString());
            QVERIFY(!testReplay(project, replay).failure());
            Run run(project, replay);
            while (run.tick() < expected["ticks"].toInt())
                run.stepSim();
            QCOMPARE(qt(run.sim().state().hashText()), expected["hash"].toString());
        }
    }

    void aRuleIsMadeInTheInspector() {
        EditorDriver editor;
        editor.document().reset(Scenario()
                                    .floor()
                                    .player({})
                                    .add("gate", {5, 1}, {1, 2}, "'collider': {}")
                                    .add("key", {2, 1}, {1, 1}, {})
                                    .project());
        editor.window.playback().setPlaying(false);
        editor.document().selectEntities({"key"});
        emit editor.find<QToolButton>("add component")->menu()->aboutToShow();
        editor.trigger("add rules");
        editor.pick("enter");
        editor.clickRulePart("rules.0.actions");
        editor.pick("add to var");
        editor.expectDialog(
            [&](QDialog& dialog) { editor.type(dialog.findChild<QLineEdit*>(), "keys"); });
        choose(editor, "rules.0.actions.0.variable", "New variable…");
        editor.clickRulePart("rules.0.actions");
        editor.pick("set prop");
        choose(editor, "rules.0.actions.1.target", "gate");
        choose(editor, "rules.0.actions.1.property", "transform.position");
        editor.type(editor.find("rules.0.actions.1.value"), "-9");
        editor.click(editor.find("raise rules.0.actions.1"));
        editor.clickRow("outliner", "gate");
        editor.type(editor.find("name"), "portcullis");
        editor.raise("variables");
        editor.type(editor.find("variables.0.name"), "found");

        run(editor.game(), 30, {Action::Right});
        editor.window.playback().stepForward();
        QVERIFY(stateOf(editor.game(), "portcullis").position == Vec2(-9, 1));
        QCOMPARE(editor.find<QLabel>("variables.0.now")->text(), "1");
        QVERIFY(checkProject(editor.document().project()).empty());
    }

    void aReboundKeyLeadsThroughADoorAndTheEditorFollows() {
        EditorDriver editor;
        editor.document().reset(Scenario()
                                    .floor()
                                    .player({})
                                    .add("door", {0, 1}, {1, 2}, "'door': {'level': 'next'}")
                                    .file("levels/next.json", "{'entities': []}")
                                    .project());
        editor.document().edit("", [](Draft& draft) {
            for (const char* level : {"main", "next"})
                draft.project.levels.at(level).edit().layers.emplace_back(Layer{.name = "ground"});
            draft.selection.layer = "ground";
        });
        editor.trigger("settings");
        QWidget* key = editor.find("actions.2.keys.0");
        editor.click(key);
        QTest::keyClick(key, Qt::Key_E);
        QCOMPARE(editor.document().project().settings.actions[2].keys[0], "E");
        COMPARE_EVENTUALLY(playerOf(editor.game()).player.stance, Stance::Grounded);
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_E);
        COMPARE_EVENTUALLY(editor.document().selection().level, "next");
        QCOMPARE(editor.document().selection().layer, "ground");
        QVERIFY(editor.game().tick() > 1);
    }

    void keysAreBoundAndPlayedByPlaceAndShownByTheirLabels() {
        // A French keyboard's Z and Q, with the scan codes of the places of W and A. X11 adds 8.
        const auto strike = [](QWidget* to, Qt::Key key, quint32 code) {
            const bool isWindows = QSysInfo::kernelType() == "winnt";
            QKeyEvent press(QEvent::KeyPress, key, {}, isWindows ? code : code + 8, 0, 0);
            QCoreApplication::sendEvent(to, &press);
        };
        EditorDriver editor;
        editor.document().reset(Scenario().floor().player({}).project());
        editor.trigger("settings");
        editor.click(editor.find("actions.4.keys.0"));
        strike(editor.find("actions.4.keys.0"), Qt::Key_Z, 17);
        QCOMPARE(editor.document().project().settings.actions[4].keys[0], "W");
        QCOMPARE(editor.find<QPushButton>("actions.4.keys.0")->text(), "Z");
        editor.press(Qt::Key_F5);
        strike(editor.find<Viewport>(), Qt::Key_Q, 30);
        VERIFY_EVENTUALLY(editor.game().state().input.holds(Action::Left));
    }

    void aGamepadPlays() {
        EditorDriver editor;
        editor.document().reset(Scenario().floor().player({}).project());
        editor.press(Qt::Key_F5);
        VERIFY_EVENTUALLY(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0);
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* stick = SDL_JoystickOpen(device);
        QVERIFY2(stick, SDL_GetError());
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
        VERIFY_EVENTUALLY(editor.game().state().input.holds(Action::Left));
        SDL_JoystickDetachVirtual(device);
        VERIFY_EVENTUALLY(!editor.game().state().input.holds(Action::Left));
    }
};

DABBLE_SUITE(PlayingTest);

} // namespace dabble::test

#include "playing_test.moc"
