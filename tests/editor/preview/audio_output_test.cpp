#include "editor/jobs/clock.h"
#include "editor/preview/playback.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/audio_helpers.h"
#include "tests/support/sound_server.h"
#include "tests/support/suite.h"

#include <QKeyEvent>
#include <QThread>

#define NEED_SERVER()                                                                              \
    if (!SoundServer::isInstalled())                                                               \
    QSKIP("PulseAudio is not installed")

namespace dabble::test {

class AudioOutputTest : public QObject {
    Q_OBJECT

    static Project withSong(const QString& more = {}) {
        Project project =
            Scenario().add("m", {}, {1, 1}, "'music': {'song': 's'}" + more).project();
        project.songs["s"] =
            songOf("[[[1,0,440,,.5]],[[[0,-.5,12,,,,15,,,,19,,,,24,,,0]]],[0],150]");
        return project;
    }

    static std::vector<float>::iterator firstSound(std::vector<float>& samples) {
        return std::find_if(samples.begin(), samples.end(), [](float s) { return s != 0; });
    }

    SoundServer m_server;

private slots:
    void initTestCase() {
        if (SoundServer::isInstalled())
            QVERIFY(m_server.start());
    }

    void aSongIsHeardWholeWhileTheInterfaceIsBusy() {
        NEED_SERVER();
        const Project project = withSong();
        std::vector<float> song = renderSong(project.songs.at("s")).samples;
        song.erase(song.begin(), firstSound(song));
        QVERIFY(m_server.record());
        // The buffer is long enough for a crowded machine, and far shorter than the wait.
        AudioOutput output(16384);
        Game game(project);
        output.pump(game.mixer());
        std::vector<float> heard;
        for (int waits = 0; waits < 100 && heard.size() < song.size(); ++waits) {
            QThread::msleep(200); // No event is handled.
            heard = m_server.recorded();
            heard.erase(heard.begin(), firstSound(heard));
        }
        heard.resize(song.size());
        COMPARE_NEAR(largestGap(heard, song, Mixer::masterVolume), 0, 1e-6);
        QVERIFY(output.heardAt(game.mixer()).has_value());
    }

    void theGameKeepsTheDevicesTimeThroughAStall() {
        NEED_SERVER();
        Playback playback;
        playback.load(withSong(), {});
        playback.setPlaying(true);
        QTRY_VERIFY(playback.game().tick() > 30 &&
                    playback.audio().heardAt(playback.game().mixer()));
        const std::int64_t before = playback.game().tick();
        QThread::msleep(700);
        // Playback makes up the lost ticks, and then shows the tick that is being heard.
        QTRY_VERIFY(playback.game().tick() > before + 42 &&
                    std::abs(playback.audio().heardAt(playback.game().mixer()).value_or(0) -
                             clockNanoseconds()) < 30'000'000);
    }

    void aChangeInTheSoundPanelIsHeard() {
        NEED_SERVER();
        EditorDriver editor("cove", EditorDriver::Time::Real);
        editor.window.playback().setPlaying(false);
        editor.document().edit("Sine",
                               [](Draft& d) { d.project.sounds["splash"] = sineAt(441, 0.5); });
        editor.clickRow("assets", "splash");
        QTest::qWait(50);
        QVERIFY(m_server.record());
        editor.window.playback().audio().setMuted(false);
        editor.type(editor.find("sound.volume"), "2.5");
        QTRY_VERIFY(std::abs(peakOn(m_server.recorded(), 0) - 2.5 * Mixer::masterVolume) < 0.02);
    }

    void aPausedGameLetsTheDeviceGoAndTakesItAgain() {
        NEED_SERVER();
        Playback playback;
        playback.load(withSong(), {});
        playback.setPlaying(true);
        QTRY_VERIFY(playback.audio().isOpen());
        playback.setPlaying(false);
        QTRY_VERIFY_WITH_TIMEOUT(!playback.audio().isOpen(), 15'000);
        QVERIFY(m_server.record());
        playback.audition(sineAt(441, 0.5));
        QTRY_VERIFY(peakOn(m_server.recorded(), 0) > 0.05);
    }

    void itFollowsAnotherDeviceAndSurvivesLosingThem() {
        NEED_SERVER();
        Playback playback;
        playback.load(withSong(), {});
        playback.setPlaying(true);
        QTRY_VERIFY(playback.audio().isOpen());
        const auto isHeardOn = [&](const QString& sink) {
            return m_server.record(sink) &&
                   QTest::qWaitFor([&] { return peakOn(m_server.recorded(), 0) > 0.05; });
        };
        const QString second =
            SoundServer::control({"load-module", "module-null-sink", "sink_name=second",
                                  "format=s16le", "rate=48000", "channels=1", "norewinds=1"});
        SoundServer::control({"set-default-sink", "second"});
        QVERIFY(isHeardOn("second"));

        SoundServer::control({"unload-module", second});
        QVERIFY(isHeardOn("first"));

        m_server.stop();
        QTRY_VERIFY(!playback.audio().isOpen());
        const std::int64_t tick = playback.game().tick();
        QTRY_VERIFY(playback.game().tick() > tick + 10);

        QVERIFY(m_server.start() && m_server.record());
        QTRY_VERIFY_WITH_TIMEOUT(peakOn(m_server.recorded(), 0) > 0.05, 15'000);
    }

    void devicesThatVanishAsTheyAreOpenedHoldNothingUp() {
        NEED_SERVER();
        const Project project = withSong();
        for (int delay = 0; delay < 10; ++delay) {
            const QString module = SoundServer::control(
                {"load-module", "module-null-sink", "sink_name=brief", "norewinds=1"});
            SoundServer::control({"set-default-sink", "brief"});
            QProcess unplug;
            unplug.start("pactl", {"unload-module", module});
            QThread::msleep(static_cast<unsigned long>(delay));
            AudioOutput output;
            Game game(project);
            output.pump(game.mixer());
            QVERIFY(unplug.waitForFinished());
        }
        Playback playback;
        playback.load(project, {});
        playback.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(playback.audio().isOpen(), 15'000);
    }

    void aServerThatNeverAnswersHoldsUpNeitherTheGameNorTheExit() {
        NEED_SERVER();
        m_server.setFrozen(true);
        {
            Playback playback;
            playback.load(withSong(), {});
            playback.setPlaying(true);
            QTRY_VERIFY(playback.game().tick() > 30);
            QVERIFY(!playback.audio().isOpen());
        }
        m_server.setFrozen(false);
        Playback playback;
        playback.load(withSong(), {});
        playback.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(playback.audio().isOpen(), 15'000);
    }

    void withNoDeviceARhythmIsStillPlayed() {
        m_server.stop();
        // The judging windows leave no gap between beats, so a press at any moment hits a beat.
        Playback playback;
        playback.load(withSong(", 'rhythm': {'lead_in': 0, 'good_window': 2}"), {});
        playback.setControlled(true);
        playback.setPlaying(true);
        QTRY_VERIFY(playback.game().tick() > 30);
        QVERIFY(playback.keyboard().handle(QKeyEvent(QEvent::KeyPress, Qt::Key_J, {})));
        QTRY_COMPARE(playback.game().state().levelState.beat.rhythm.combo, 1);
        QVERIFY(!playback.audio().isOpen());
    }

    void aKeyHasItsOwnMomentAndWaitsForItsTick() {
        constexpr std::int64_t second = 1'000'000'000;
        Keyboard keyboard;
        keyboard.strokes().bind(standardActions());
        const auto strike = [&](Qt::Key key, quint64 timestamp) {
            QKeyEvent event(QEvent::KeyPress, key, {});
            event.setTimestamp(timestamp);
            keyboard.handle(event);
        };
        strike(Qt::Key_Up, 5000);
        QVERIFY(keyboard.strokes().take(0, false).input.holds(Action::Up));
        const std::int64_t now = clockNanoseconds();
        strike(Qt::Key_Left, 4400); // The event waited 0.6 s to be handled.
        strike(Qt::Key_Right, 4900);
        QVERIFY(keyboard.strokes().take(now - second, true).presses.empty());
        const Strokes::Taken taken = keyboard.strokes().take(now, true);
        COMPARE_NEAR(taken.presses.at(1).at - taken.presses.at(0).at, 0.5 * ticksPerSecond, 0.25);
        QVERIFY(taken.input.holds(Action::Right));
    }
};

DABBLE_SUITE(AudioOutputTest);

} // namespace dabble::test

#include "audio_output_test.moc"
