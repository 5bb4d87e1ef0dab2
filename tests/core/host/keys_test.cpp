#include "core/host/key_names.h"
#include "core/host/play_session.h"
#include "core/model/checks/check.h"
#include "core/model/queries/name_uses.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class KeysTest : public QObject {
    Q_OBJECT

    static Input only(Action action) { return Input().hold(action); }

private slots:
    void everyToolkitNamesAPlaceAlike() {
        // From linux/input-event-codes.h, the USB usage tables, Events.h of macOS, and UI Events.
        struct Codes {
            const char* place;
            int scanCode, usage, mac;
            const char* browser;
        };
        for (const Codes& key : {Codes{"W", 17, 26, 0x0d, "KeyW"},
                                 {"A", 30, 4, 0, "KeyA"},
                                 {"Z", 44, 29, 6, "KeyZ"},
                                 {"M", 50, 16, 0x2e, "KeyM"},
                                 {"1", 2, 30, 0x12, "Digit1"},
                                 {"0", 11, 39, 0x1d, "Digit0"},
                                 {"=", 13, 46, 0x18, "Equal"},
                                 {"]", 27, 48, 0x1e, "BracketRight"},
                                 {";", 39, 51, 0x29, "Semicolon"},
                                 {"`", 41, 53, 0x32, "Backquote"},
                                 {"\\", 43, 49, 0x2a, "Backslash"},
                                 {"/", 53, 56, 0x2c, "Slash"},
                                 {"", 57, 44, 0x31, "Space"},
                                 {"", 79, 89, 0x53, "Numpad1"}}) {
            QCOMPARE(placeOfScanCode(key.scanCode), key.place);
            QCOMPARE(placeOfUsage(key.usage), key.place);
            QCOMPARE(placeOfMacKey(key.mac), key.place);
            QCOMPARE(placeOfBrowserCode(key.browser), key.place);
        }
        QCOMPARE(placeOfScanCode(-8), "");
    }

    void aFrenchKeyboardMovesByZQSD() {
        Strokes strokes;
        strokes.bind(standardActions());
        QVERIFY(strokes.actionsOf({"W", "z"}) == only(Action::Up));
        QVERIFY(strokes.actionsOf({"A", "q"}) == only(Action::Left));
        QVERIFY(strokes.actionsOf({"Q", "a"}) == Input());
        QVERIFY(strokes.actionsOf({"Z", "w"}) == Input());
        QVERIFY(strokes.actionsOf({"D", "в"}) == only(Action::Right));
    }

    void otherKeysGoByAnyToolkitsLabel() {
        Strokes strokes;
        strokes.bind({{.name = "jump", .keys = {"Return", "É", "shift", "Left", "PgUp", "1"}}});
        for (const KeyPress& key : {KeyPress{"", "Enter"},
                                    {"", "Keypad Enter"},
                                    {"2", "é"},
                                    {"", "Right Shift"},
                                    {"", "ArrowLeft"},
                                    {"", "PageUp"},
                                    {"", "Keypad 1"},
                                    {"1", "&"}})
            QVERIFY2(strokes.actionsOf(key) == only(Action::Jump), key.label.c_str());
        QVERIFY(strokes.actionsOf({.place = "1", .label = "1", .ctrl = true}) == Input());
    }

    void aPressHasItsPlaceWithinItsOwnTick() {
        constexpr std::int64_t tick = tickNanoseconds;
        const auto pressesOf = [](const Strokes::Taken& taken) { return taken.presses; };
        Strokes strokes;
        strokes.hold("a", only(Action::Left), tick / 4);
        strokes.hold("a", {}, tick / 2);
        strokes.hold("s", only(Action::Down), tick + tick / 4);
        const Strokes::Taken first = strokes.take(tick, true);
        QVERIFY(first.input == only(Action::Left));
        QVERIFY((first.presses == std::vector<Press>{{Action::Left, 0.25}}));
        QVERIFY(
            (pressesOf(strokes.take(2 * tick, true)) == std::vector<Press>{{Action::Down, 0.25}}));
        strokes.hold("s", only(Action::Down), 2 * tick); // A finger that moves on its button.
        strokes.hold("a", only(Action::Left), tick + tick / 2); // News that came late.
        QVERIFY(
            (pressesOf(strokes.take(3 * tick, true)) == std::vector<Press>{{Action::Left, -0.5}}));
        strokes.releaseAll();
        QVERIFY(strokes.take(0, false).input == Input());
    }

    void textsAndLanesShowLocalLabels() {
        const auto pictureOf = [](const std::string& words, const std::string& lane,
                                  bool isFrench) {
            const Project project =
                projectWith(R"({"id": "t", "text": {"text": ")" + words + R"("}},
                {"id": "r", "rhythm": {"lanes": [{"key": ")" +
                            lane + R"("}]}})");
            PlaySession session(project, {});
            if (isFrench) {
                session.keyLabels().set("W", "z");
                session.keyLabels().set("A", "q");
                session.keyLabels().set("1", "&");
                session.keyLabels().set("D", "в");
            }
            return session.draw();
        };
        const std::string keys = "{key:W}{key:a}{key:1}{key:D} {key:jump} {key:lane_1}";
        QVERIFY(pictureOf(keys, "A", true) == pictureOf("ZQ1D Space Q", "Q", false));
        QVERIFY(pictureOf(keys, "A", false) == pictureOf("WA1D Space A", "A", false));
        QVERIFY(pictureOf("", "A", true) != pictureOf("", "A", false));
    }

    void aTextsActionsAreCheckedAndRenamed() {
        Project project =
            projectWith(R"({"id": "t", "text": {"text": "{key:W} {key:jump} {key:fier}"}})");
        const std::vector<Problem> problems = checkProject(project);
        QVERIFY(problems.size() == 1 && !problems[0].isError);
        VERIFY_CONTAINS(problems[0].cause, "there is no action \"fier\"");
        Entity& entity = *project.levels["main"].edit().edit("t");
        renameUses(
            View::of(entity),
            [](const NameUse& use) {
                return use.name == "fier" ? std::optional<std::string>("fire") : std::nullopt;
            },
            [&] { return Slot::of(entity); });
        QCOMPARE(entity.text->text, "{key:W} {key:jump} {key:fire}");
    }

    void thePauseActionPausesAGameThatHasNoUseForIt() {
        PlaySession session(projectWith(""), {});
        std::int64_t now = 0;
        const auto ticksAfterPressing = [&] {
            session.strokes().hold("p", only(Action::Pause), now);
            session.advance(now += tickNanoseconds, 0);
            session.strokes().hold("p", {}, now);
            const std::int64_t before = session.game().tick();
            for (int frame = 0; frame < 10; ++frame)
                session.advance(now += tickNanoseconds, 0);
            return session.game().tick() - before;
        };
        QCOMPARE(ticksAfterPressing(), 0);
        QCOMPARE(ticksAfterPressing(), 10);
    }
};

DABBLE_SUITE(KeysTest);

} // namespace dabble::test

#include "keys_test.moc"
