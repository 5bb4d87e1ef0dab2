#include "core/sim/screens/dialogue_layout.h"
#include "core/sim/screens/player_data.h"
#include "tests/support/menu_helpers.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class MenusTest : public QObject {
    Q_OBJECT

    using enum Action;

    /// Items are 100 by 20 pixels with no gap, from the picture's top left.
    static Scenario withMenu(const QString& items, const QString& more = {}) {
        return Scenario()
            .file("project.dabble", "{'variables': [{'name': 'said', 'start': ''}, {'name': 'n', "
                                    "'start': 4}, {'name': 'on', 'start': false}]}")
            .add("m", {}, {1, 1},
                 "'menu': {'anchor': 'top_left', 'item_size': [100, 20], 'spacing': 0, 'items': [" +
                     items + "]" + more + "}")
            .scripted("function message(self, name) vars.said = vars.said .. name end");
    }
    static QString buttons() {
        return "{'kind': 'button', 'message': 'a'}, {'kind': 'button', 'message': 'b', "
               "'conditions': [{'expression': 'vars.on'}]}, {'kind': 'button', 'message': 'c'}";
    }
    static std::vector<std::string> keysOf(const Game& game, const std::string& action) {
        for (const InputAction& binding : presentBindingsOf(game.cast(), game.state()))
            if (binding.name == action)
                return binding.keys;
        return {};
    }

private slots:
    void keysMoveTheFocusRoundAndPastWhatIsDimmed() {
        Game game(withMenu(buttons()).floor().player({}).project());
        run(game, 2);
        tap(game, {Jump, Down, Jump, Down, Jump, Up, Jump});
        QCOMPARE(shownOf(game, "said"), "acac");
        COMPARE_NEAR(feetOf(game), 0, 0.03);
    }

    void theFocusShows() {
        Game game(withMenu(buttons(), ", 'focus_color': 'ff00ffff'").project());
        const auto isRimmed = [&](int item) {
            return game.draw().row(20 * item)[50] == 0xffff00ff;
        };
        run(game, 2);
        QVERIFY(isRimmed(0) && !isRimmed(2));
        tap(game, {Down});
        QVERIFY(!isRimmed(0) && isRimmed(2));
    }

    void aGridIsCrossedSideways() {
        Game game(withMenu(buttons() + ", {'kind': 'button', 'message': 'd'}", ", 'columns': 2")
                      .project());
        run(game, 2);
        tap(game, {Down, Right, Jump, Left, Jump});
        QCOMPARE(shownOf(game, "said"), "dc");
    }

    void aClickOrATouchChoosesAndFiresNoWeapon() {
        Game game(
            withMenu(buttons(), ", 'takes_keys': false")
                .file("prefabs/shot.json", "{'parts': [{'id': 'root'}]}")
                .floor()
                .player({}, "'weapons': [{'prefab': 'shot', 'fires': 'on_pointer', 'rate': 60}]")
                .project());
        run(game, 2);
        for (const Vec2 pixel : {Vec2(99, 59), Vec2(1, 1)}) {
            game.click(underPixel(game, pixel));
            run(game, 2);
        }
        QCOMPARE(shownOf(game, "said"), "ca");
        QVERIFY(game.cast().withTag("shot").empty());
        game.click(underPixel(game, {102, 10}));
        run(game, 10, {Jump});
        QCOMPARE(shownOf(game, "said"), "ca");
        QCOMPARE(game.cast().withTag("shot").size(), 1);
        QVERIFY(feetOf(game) > 1);
    }

    void slidersAndSwitchesChangeVariables() {
        Game game(withMenu("{'kind': 'slider', 'variable': 'n', 'least': 2, 'most': 10, 'step': "
                           "2}, {'kind': 'switch', 'variable': 'on'}")
                      .project());
        run(game, 2);
        tap(game, {Right, Right, Down, Jump, Up});
        QCOMPARE(variableOf(game, "n"), 8);
        QCOMPARE(shownOf(game, "on"), "true");
        run(game, 60, {Left});
        QCOMPARE(variableOf(game, "n"), 2);
        game.click(underPixel(game, {72, 10}));
        game.point({underPixel(game, {72, 10}), PointerButton::Down});
        run(game, 2);
        QCOMPARE(variableOf(game, "n"), 6);
        game.point({underPixel(game, {300, 100}), PointerButton::Down});
        run(game, 2);
        QCOMPARE(variableOf(game, "n"), 10);
    }

    void aVolumeSliderQuietensTheMixAndIsKept() {
        const Project project =
            withMenu("{'kind': 'effects_volume'}")
                .file("sounds/beep.json", "{'sustain': 0.3, 'randomness': 0}")
                .rules("{'when': 'input_action', 'action': 'boost', 'actions': [{'kind': "
                       "'play_sound', 'sound': 'beep'}]},"
                       "{'when': 'start', 'actions': [{'kind': 'wait', 'seconds': 0.1}, {'kind': "
                       "'play_sound', 'sound': 'beep'}]}")
                .project();
        const auto loudness = [&](const Variables& progress) {
            Game game(project, {}, progress);
            float peak = 0;
            for (int tick = 0; tick < 40; ++tick) {
                run(game, 1);
                std::vector<float> stereo(std::size_t{2} * 735);
                game.mixer().mix(stereo, 44'100);
                peak = std::max(peak, *std::max_element(stereo.begin(), stereo.end()));
            }
            return peak;
        };
        Game game(project);
        run(game, 2);
        tap(game, {Left, Left, Left, Left, Left});
        const double half = loudness(game.progress()) / loudness({});
        QVERIFY(half > 0.2 && half < 0.55);
        run(game, 120, {Left});
        QCOMPARE(loudness(game.progress()), 0);
    }

    void anOpenedMenuIsLeftByBackOrPause() {
        Game game(
            withMenu("{'kind': 'button', 'message': 'a'}, {'kind': 'open_menu', 'menu': 'options'}")
                .add("options", {}, {1, 1},
                     "'menu': {'shown': false, 'items': [{'kind': 'button', 'message': 'x'}, "
                     "{'kind': 'back'}]}")
                .project());
        run(game, 2);
        tap(game, {Down, Jump, Jump, Down, Jump, Jump, Jump, Pause, Up, Jump});
        QCOMPARE(shownOf(game, "said"), "xxa");
    }

    void aKeyIsReboundSwappedKeptAndReset() {
        const Project project =
            withMenu("{'kind': 'rebind_key', 'action': 'boost'}, {'kind': 'reset_keys'}").project();
        Game game(project);
        const auto rebind = [&](const char* key) {
            tap(game, {Jump});
            QVERIFY(awaitsKey(game.state()));
            game.pressKey(key);
            game.step();
            run(game, 2);
            QVERIFY(!awaitsKey(game.state()));
        };
        run(game, 2);
        rebind("Esc");
        QCOMPARE(keysOf(game, "boost").front(), "Shift");
        rebind("x");
        QCOMPARE(keysOf(game, "boost").front(), "X");
        rebind("Left");
        QCOMPARE(keysOf(game, "left"), (std::vector<std::string>{"X", "A"}));
        QCOMPARE(keysOf(Game(project, {}, game.progress()), "boost").front(), "Left");

        const SimState end = game.state();
        game.seek(1);
        game.seek(end.tick);
        QVERIFY(game.state() == end);
        tap(game, {Down, Jump});
        QCOMPARE(keysOf(game, "boost").front(), "Shift");
    }

    void aDialogueOffersTheChoicesThatHoldAndDoesTheOnePicked() {
        const auto choice = [](int n, const char* condition) {
            return QString("{'kind': 'choice', 'text': 'Number %1', 'conditions': [{'expression': "
                           "'%2'}], 'actions': [{'kind': 'set_variable', 'variable': 'n', "
                           "'amount': %1}]}")
                .arg(n)
                .arg(condition);
        };
        const Project project =
            Scenario()
                .file("project.dabble", "{'dialogue_speed': 9000, 'variables': [{'name': 'n'}]}")
                .rules(
                    "{'when': 'start', 'actions': [{'kind': 'ask', 'text': 'Which?', 'actions': [" +
                    choice(1, "true") + "," + choice(2, "false") + "," + choice(3, "true") +
                    "]}, {'kind': 'add_to_variable', 'variable': 'n', 'amount': 10}]}")
                .project();
        Game keys(project);
        run(keys, 5);
        QCOMPARE(keys.state().levelState.dialogue->choices.size(), 2);
        tap(keys, {Down, Jump, Boost});
        QCOMPARE(variableOf(keys, "n"), 13);

        Game pointer(project);
        run(pointer, 5);
        for (const Vec2 pixel :
             {Vec2(3, 3),
              dialogueLayoutOf(pointer.cast(), pointer.state(), "Which?").choices[0].centre()}) {
            QCOMPARE(variableOf(pointer, "n"), 0);
            pointer.click(underPixel(pointer, pixel));
            run(pointer, 4);
        }
        QCOMPARE(variableOf(pointer, "n"), 11);
    }

    void aScriptAsksAndHearsTheAnswer() {
        Game game(
            Scenario()
                .file("project.dabble", "{'dialogue_speed': 9000, 'variables': [{'name': 'said'}]}")
                .scripted("function start() ask('Tea?', {'Yes', 'No'}) end function message(self, "
                          "name) vars.said = name end")
                .project());
        run(game, 5);
        tap(game, {Down, Jump, Boost});
        QCOMPARE(shownOf(game, "said"), "No");
    }

    void aPromptShowsAtWhatCanBeUsedWithTheKeyThatUsesIt() {
        Game game(Scenario()
                      .file("project.dabble",
                            "{'interact_action': 'boost', 'variables': [{'name': 'keys'}]}")
                      .floor()
                      .player({})
                      .add("chest", {}, {1, 2},
                           "'rules': [{'when': 'interact', 'prompt': 'Open', 'once': true, "
                           "'actions': [{'kind': 'add_to_variable', 'variable': 'keys'}]}]")
                      .add("door", {3, 1}, {1, 2},
                           "'door': {'prompt': 'Enter', 'locked_prompt': 'Locked', 'conditions': "
                           "[{'expression': 'vars.keys > 1'}]}")
                      .project());
        const auto prompts = [&] { return game.state().levelState.prompts; };
        run(game, 5);
        QVERIFY(prompts() == (std::vector<Prompt>{{"chest", "Open"}}));
        tap(game, {Up, Boost});
        QCOMPARE(variableOf(game, "keys"), 1);
        QVERIFY(prompts().empty());
        run(game, 30, {Right});
        QVERIFY(prompts() == (std::vector<Prompt>{{"door", "Locked", true}}));

        KeyLabels labels;
        QCOMPARE(labels.ofAction("boost", game.cast(), game.state()), "Shift");
        labels.device = InputDevice::Gamepad;
        QCOMPARE(labels.ofAction("boost", game.cast(), game.state()), "X");
    }
};

DABBLE_SUITE(MenusTest);

} // namespace dabble::test

#include "menus_test.moc"
