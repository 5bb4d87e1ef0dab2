#include "app/player/desktop_player.h"
#include "app/player/language.h"
#include "app/player/steady_time.h"
#include "editor/document/content/templates.h"
#include "tests/app/player/player_home.h"
#include "tests/support/fixtures.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

#include <QFileInfo>
#include <thread>

namespace dabble::test {

/// The player in a window of SDL's that no one sees, whose frames the test takes.
class UnseenPlayer : public DesktopPlayer {
public:
    explicit UnseenPlayer(const Project& project, const PlayerOptions& options = {.scale = 2})
        : DesktopPlayer(project, options) {}

    Game& game() { return session().game(); }

    void frames(int count) {
        for (int i = 0; i < count; ++i)
            runFrame(m_now += tickNanoseconds);
    }

    void key(SDL_Scancode place, bool isDown, int modifiers = 0) {
        SDL_Event event{};
        event.key = {
            .type = isDown ? SDL_KEYDOWN : SDL_KEYUP,
            .keysym = {place, SDL_GetKeyFromScancode(place), static_cast<Uint16>(modifiers)}};
        SDL_PushEvent(&event);
        frames(1);
    }

    void tap(SDL_Scancode place, int modifiers = 0) {
        key(place, true, modifiers);
        key(place, false, modifiers);
    }

    void click(int x, int y, Uint8 button = SDL_BUTTON_LEFT) {
        SDL_Event event{};
        event.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = x, .y = y};
        SDL_PushEvent(&event);
        frames(2);
    }

private:
    std::int64_t m_now = steadyNanoseconds();
};

class DesktopPlayerTest : public QObject {
    Q_OBJECT

    static Project walker() { return Scenario().floor().player({}).project(); }

    static std::optional<PlayerOptions> parsed(const QString& line, bool holdsGame) {
        QByteArrayList words = line.toUtf8().split(' ');
        words.removeAll("");
        std::vector<char*> pointers;
        for (QByteArray& word : words)
            pointers.push_back(word.data());
        return parsePlayerOptions(pointers, holdsGame);
    }

private slots:
    void initTestCase() { SKIP_ON_WINDOWS("The player would use the real user's data folder"); }

    void init() {
        qputenv("SDL_VIDEODRIVER", "dummy");
        qputenv("SDL_AUDIODRIVER", "none of them");
    }

    void cleanup() { SDL_Quit(); }

    void optionsAreThoseOfTheManual() {
        const auto options = parsed("--scale=3 game.zip --volume 0 --full-screen", false);
        QVERIFY(options && options->bundle == "game.zip" && options->scale == 3 &&
                options->volume == 0 && options->fullScreen);
        QCOMPARE(parsed("--ticks 5 --level a --replay b", true)->replay, "b");
        QVERIFY(parsed("", true) && !parsed("", false));
        for (const char* line :
             {"game.zip", "--scale 33", "--scale 2x", "--volume", "--level a", "--x"})
            QVERIFY2(!parsed(line, true), line);
    }

    void thePictureIsScaledByAWholeNumberAndCentred() {
        const auto areaIn = [](int width, int height) {
            const SDL_Rect area = fitted({320, 180}, {width, height});
            return QRect(area.x, area.y, area.w, area.h);
        };
        QCOMPARE(areaIn(1920, 1080), QRect(0, 0, 1920, 1080));
        QCOMPARE(areaIn(1366, 768), QRect(43, 24, 1280, 720));
        QCOMPARE(areaIn(160, 160), QRect(0, 35, 160, 90));
    }

    void itPausesFillsTheScreenAndTurnsDown() {
        const PlayerHome scratch;
        Project project = walker();
        project.settings.actions[4].keys = {"M"};
        UnseenPlayer player(project);
        player.tap(SDL_SCANCODE_P);
        const std::int64_t tick = player.game().tick();
        for (int i = 0; i < 5; ++i)
            player.tap(SDL_SCANCODE_MINUS);
        QCOMPARE(player.game().tick(), tick);
        player.tap(SDL_SCANCODE_ESCAPE);
        QCOMPARE(player.game().tick(), tick + 2);
        player.tap(SDL_SCANCODE_M); // The game binds M, so the key does not mute.
        QVERIFY(!player.state().isMuted);
        QCOMPARE(UserData(project.settings).volume(), 50);
        player.tap(SDL_SCANCODE_F11);
        QVERIFY(player.display().isFullScreen());
        player.tap(SDL_SCANCODE_RETURN, KMOD_LALT);
        QVERIFY(!player.display().isFullScreen());
        player.tap(SDL_SCANCODE_Q, KMOD_LCTRL);
        QVERIFY(player.state().quits);
    }

    void theMenuHasTheCommandsWhoseKeysTheGameTakes() {
        const PlayerHome scratch;
        Project project = walker();
        project.settings.actions[4].keys = {"M", "Esc"};
        UnseenPlayer player(project);
        player.tap(SDL_SCANCODE_ESCAPE);
        QVERIFY(!player.state().isPaused);
        player.click(5, 5, SDL_BUTTON_RIGHT);
        for (const SDL_Scancode key : {SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN})
            player.tap(key);
        QVERIFY(player.state().isPaused && player.state().isMuted);
        player.click(5, 5);
        QVERIFY(!player.state().isPaused);
    }

    void minimisingPausesAndAFrenchMinusTurnsDown() {
        const PlayerHome scratch;
        UnseenPlayer player(walker());
        SDL_Event event{};
        event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED};
        SDL_PushEvent(&event);
        player.tap(SDL_SCANCODE_6);
        QVERIFY(player.state().isPaused && player.state().volume == 100);
        player.session().keyLabels().set("Q", "a");
        player.session().keyLabels().set("-", ")");
        player.tap(SDL_SCANCODE_6);
        player.tap(SDL_SCANCODE_MINUS);
        QCOMPARE(player.state().volume, 90);
    }

    void aClickReachesTheSim() {
        const PlayerHome scratch;
        Project project = loadSample("pond");
        project.settings.titleLevel.clear();
        UnseenPlayer player(project, {.scale = 4});
        player.click((64 + 8) * 4, 36 * 4);
        const auto& route =
            player.game().state().components.of<FollowerState>().at("duckling").route;
        QVERIFY(!route.empty() && length(route.back() - Vec2(0.5, 0)) < 0.02);
    }

    void gamepadsComeAndGo() {
        const PlayerHome scratch;
        UnseenPlayer player(walker());
        for (int visit = 0; visit < 2; ++visit) {
            const int device =
                SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
            SDL_Joystick* stick = SDL_JoystickOpen(device);
            const auto hold = [&](SDL_GameControllerButton button, Uint8 isDown) {
                SDL_JoystickSetVirtualButton(stick, button, isDown);
                player.frames(2);
            };
            player.frames(1);
            hold(SDL_CONTROLLER_BUTTON_START, 1);
            hold(SDL_CONTROLLER_BUTTON_START, 0);
            QVERIFY(player.state().isPaused);
            hold(SDL_CONTROLLER_BUTTON_A, 1); // It resumes, and must not jump.
            QVERIFY(!player.state().isPaused && player.game().state().input == Input());
            SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
            hold(SDL_CONTROLLER_BUTTON_X, 1);
            QVERIFY(player.game().state().input == Input().hold(Action::Left).hold(Action::Boost));
            SDL_JoystickDetachVirtual(device);
            player.frames(2);
            QVERIFY(player.game().state().input == Input());
            SDL_JoystickClose(stick);
        }
    }

    void withNoSoundDeviceARhythmIsStillPlayed() {
        const PlayerHome scratch;
        Project project = loadSample("dance");
        project.settings.titleLevel = "calibrate";
        UnseenPlayer player(project);
        player.frames(10);
        player.key(SDL_SCANCODE_D, true);
        player.frames(2);
        QCOMPARE(player.game().tick(), 13);
        QVERIFY(
            player.game().state().input.holds(*actionNamed("lane_1", project.settings.actions)));
    }

    void ticksKeepToTheSoundDeviceAndNotToTheWallClock() {
        const PlayerHome scratch;
        // SDL's disk driver takes a buffer every so often: here at about half the proper rate.
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", scratch.path("sound.raw").toUtf8());
        qputenv("SDL_DISKAUDIODELAY", "46");
        Project project = loadSample("dance");
        project.settings.titleLevel = "calibrate";
        DesktopPlayer player(project, {.scale = 1});
        while (player.session().game().tick() < 90) {
            player.runFrame(steadyNanoseconds());
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        const auto bytes = static_cast<double>(QFileInfo(scratch.path("sound.raw")).size());
        COMPARE_NEAR(bytes / (2 * sizeof(float) * sampleRate), 1.5, 0.3);
    }

    void itSpeaksTheUsersLanguageWithNoQt() {
        usePlayerLanguage("de");
        QCOMPARE(std::string(translate("game", "You win!")), "Gewonnen!");
        usePlayerLanguage("fr");
        QCOMPARE(std::string(translate("game", "You win!")), "You win!");
    }
};

DABBLE_SUITE(DesktopPlayerTest);

} // namespace dabble::test

#include "desktop_player_test.moc"
