#include "core/sim/rhythm/beat.h"
#include "editor/document/content/templates.h"
#include "editor/document/edits/sound/song_edits.h"
#include "tests/support/audio_helpers.h"
#include "tests/support/suite.h"

#include <numeric>

namespace dabble::test {

class MixingTest : public QObject {
    Q_OBJECT

    static Project withSong(const QString& more) {
        Project project =
            Scenario().add("m", {}, {1, 1}, "'music': {'song': 's'}" + more).project();
        project.songs["s"] = clickTrack();
        return project;
    }

    /// The mixed samples of `sound` played at `place`, once the mix has settled.
    static std::vector<float> beepAt(Vec2 place, Scenario scenario, const Sound& sound) {
        Project project = scenario
                              .add("r", place, {1, 1},
                                   "'rules': [{'when': 'start', 'actions': [{'kind': 'play_sound', "
                                   "'sound': 'b'}]}]")
                              .project();
        project.sounds["b"] = sound;
        Game game(project);
        listenTo(game, 30);
        return listenTo(game, 10);
    }

private slots:
    void theLimiterTurnsDownAndDoesNotClip() {
        Mixer mixer;
        for (int i = 0; i < 40; ++i)
            mixer.play(sineAt(100), 1, 0, {});
        const std::vector<float> heard = mixed(mixer, 20'000);
        COMPARE_NEAR(peakOn(heard, 0), Limiter::ceiling, 1e-6);
        for (std::size_t frame = 1000; frame < 20'000; ++frame)
            COMPARE_NEAR(heard[2 * frame],
                         Limiter::ceiling * std::sin(tau * 100 * double(frame) / sampleRate), 2e-3);
        mixed(mixer, 4 * std::size_t{sampleRate});
        mixer.play(sineAt(100), 1, 0, {});
        COMPARE_NEAR(peakOn(mixed(mixer, 2000), 0), Mixer::masterVolume, 1e-4);
    }

    void eachBusHasItsLevel() {
        Project project = withSong("");
        project.settings.mix = {.music = 0.5, .effects = 0};
        Game game(project);
        game.mixer().play(sineAt(440), 1, 0, {});
        const std::vector<float> song = renderSong(project.songs["s"]).samples;
        COMPARE_NEAR(largestGap(mixed(game.mixer(), song.size() / 2), song, 0.5 * 0.3), 0, 1e-6);
    }

    void placePansAndDistanceFades() {
        // The picture is 20 u wide, and a sound is at half its level 12 u outside it.
        const std::vector<float> near = beepAt({5, 0}, Scenario(), sineAt(441));
        COMPARE_NEAR(peakOn(near, 0), 0.3 * 0.75, 1e-3);
        COMPARE_NEAR(peakOn(near, 1), 0.3, 1e-3);
        COMPARE_NEAR(peakOn(beepAt({-22, 0}, Scenario(), sineAt(441)), 0), 0.15, 1e-3);
        Sound everywhere = sineAt(441);
        everywhere.positional = false;
        COMPARE_NEAR(peakOn(beepAt({-220, 0}, Scenario(), everywhere), 1), 0.3, 1e-3);
    }

    void waterMufflesAroundTheSourceOrTheListener() {
        const double ratio = std::tan(pi * 5000 / sampleRate) / std::tan(pi * 1200 / sampleRate);
        const double butterworth = 1 / std::sqrt(1 + std::pow(ratio, 4));
        for (const double height : {0, 4}) { // The listener is at the origin.
            const Scenario pool = Scenario().add("pool", {0, height}, {2, 2}, "'liquid': {}");
            COMPARE_NEAR(peakOn(beepAt({0, 4}, pool, sineAt(5000)), 0), 0.3 * butterworth, 3e-4);
            COMPARE_NEAR(peakOn(beepAt({0, 4}, pool, sineAt(100)), 0), 0.3, 1e-3);
        }
    }

    void pitchVariesWithinTheRandomness() {
        Sound sound = sineAt(1000, 1);
        sound.randomness = 0.2;
        std::set<int> pitches;
        for (std::uint64_t i = 0; i < 20; ++i) {
            Mixer mixer;
            mixer.play(sound, 1, 0, RandomKey().with(i));
            const std::vector<float> heard = mixed(mixer, sampleRate / 2);
            int crossings = 0;
            for (std::size_t at = 2; at < heard.size(); at += 2)
                crossings += (heard[at - 2] < 0) != (heard[at] < 0) ? 1 : 0;
            COMPARE_NEAR(crossings, 1000, 201);
            pitches.insert(crossings);
        }
        QVERIFY(pitches.size() > 15);
    }

    void aRecordingIsTrimmedAndLooped() {
        std::vector<std::int16_t> ramp(4410);
        std::iota(ramp.begin(), ramp.end(), std::int16_t{0});
        Project project = Scenario().add("m", {}, {1, 1}, "'music': {'sound': 'r'}").project();
        project.sounds["r"] = Sound{
            .volume = 2,
            .recording = Recording{
                .start = 0.01, .end = 0.09, .loopStart = 0.03, .loopEnd = 0.05, .samples = ramp}};
        QCOMPARE(renderSound(project.sounds["r"]).samples.size(), 8U * 441);
        Game game(project);
        const std::vector<float> heard = listenTo(game, 30);
        for (std::size_t frame = 200; frame < heard.size() / 2; ++frame) {
            const std::size_t source = frame < 882 ? frame + 441 : 1323 + (frame - 882) % 882;
            COMPARE_NEAR(heard[2 * frame], 0.3 * 2 * double(source) / 32767, 1e-6);
        }
    }

    void aReplaySoundsTheSameAndMixingChangesNoRun() {
        const Project project = loadSample("dance");
        std::array<std::vector<float>, 2> heard;
        Game deaf(project);
        deaf.setInputs(*project.replays.at("off_beat"));
        deaf.seek(420);
        for (std::vector<float>& samples : heard) {
            Game game(project);
            game.setInputs(*project.replays.at("off_beat"));
            samples = listenTo(game, 420);
            QCOMPARE(game.state().hash(), deaf.state().hash());
        }
        QVERIFY(peakOn(heard[0], 0) > 0.2);
        QCOMPARE(largestGap(heard[0], heard[1]), 0.0);
    }

    void theSongCarriesOnAfterASeekAPauseAndAnEdit() {
        Project project = withSong("");
        project.songs["s"].edit().instruments[0].sound.sustain = 0.3;
        const std::vector<float> song = renderSong(project.songs["s"]).samples;
        Game game(project);
        // Compares the mixer's output after the fade-in with the song at the game's tick.
        const auto gap = [&](double scale) {
            const std::size_t first = 2 * std::size_t(game.tick() + 1) * framesPerTick;
            const std::vector<float> heard = listenTo(game, 10);
            const auto steady = std::span(heard).subspan(std::size_t{2} * framesPerTick);
            return largestGap(steady, std::span(song).subspan(first, steady.size()), scale);
        };
        listenTo(game, 70);
        game.seek(27);
        COMPARE_NEAR(gap(0.3), 0, 1e-6);

        game.mixer().setPaused(true);
        mixed(game.mixer(), 500);
        QCOMPARE(peakOn(mixed(game.mixer(), 9000), 0), 0.0);
        game.mixer().setPaused(false);
        COMPARE_NEAR(gap(0.3), 0, 1e-6);

        project.songs["s"].edit().channels = {{.gain = 0.5}};
        game.edit(project);
        COMPARE_NEAR(gap(0.15), 0, 1e-6);
        splitPattern(project.songs["s"].edit(), 0, 13);
        game.edit(project);
        COMPARE_NEAR(gap(0.15), 0, 1e-6);
    }

    void aSongCarriesOnIntoTheNextLevel() {
        for (const bool carriesOn : {true, false}) {
            Project project = withSong(", 'rules': [{'when': 'timer', 'actions': [{'kind': "
                                       "'change_level', 'level': 'next'}]}]");
            project.levels["next"] =
                Level{.entities = {
                          Entity{.id = "m", .music = Music{.song = "s", .carriesOn = carriesOn}}}};
            Game game(project, "main");
            run(game, 72);
            QCOMPARE(game.cast().levelName(), "next");
            // The step that enters the level does not advance the beat.
            COMPARE_NEAR(game.state().levelState.beat.beats, (carriesOn ? 71 : 12) / 24.0, 1e-9);
        }
    }

    void theBeatStaysOnWhatIsHeardForTenMinutes() {
        // A row is not a whole number of ticks here, nor of the device's frames.
        Project project = withSong("");
        project.songs["s"].edit().tempo = 137;
        constexpr double rowFrames = 4828;
        Game game(project);
        for (int tick = 0; tick < 600 * ticksPerSecond; ++tick)
            game.step();
        COMPARE_NEAR(game.state().levelState.beat.beats, 600.0 * sampleRate / rowFrames / 4, 1e-9);

        // A mixer that is never corrected, on a device with a slow rate to be quick.
        Mixer mixer;
        Game fresh(project);
        mixer.give(fresh.mixer().takeRequests());
        std::vector<float> second(std::size_t{2} * 8000);
        for (int i = 0; i < 600; ++i)
            mixer.mix(second, 8000);
        mixer.mix(second, 8000);
        const auto silence = std::search_n(second.begin(), second.end(), 100, 0.0F);
        const auto click = std::find_if(silence, second.end(), [](float s) { return s != 0; });
        const double beats = game.state().levelState.beat.beats;
        COMPARE_NEAR(double(click - second.begin()) / 2 / 8000,
                     (std::ceil(beats) - beats) * 4 * rowFrames / sampleRate, 3e-4);
    }

    void theOpponentIsHeardOnItsRow() {
        Project project = withSong(", 'rhythm': {'lead_in': 1, 'riffs': [{'notes': '.1..', "
                                   "'taught': true}], 'lanes': [{'key': 'D', 'sound': 'beep'}]}");
        project.settings.mix.music = 0;
        project.sounds["beep"] = sineAt(1000, 0.05);
        Game game(project);
        const std::vector<float> heard = listenTo(game, 60);
        const auto first = std::find_if(heard.begin(), heard.end(), [](float s) { return s != 0; });
        COMPARE_NEAR(double(first - heard.begin()) / 2, 5 * 4410, 100);
        COMPARE_NEAR(peakOn(heard, 0), 0.3, 1e-3); // And only once.
    }
};

DABBLE_SUITE(MixingTest);

} // namespace dabble::test

#include "mixing_test.moc"
