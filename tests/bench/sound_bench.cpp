#include "tests/bench/sound_bench.h"

#include "editor/document/content/templates.h"
#include "editor/jobs/clock.h"
#include "editor/preview/playback.h"
#include "tests/bench/timing.h"
#include "tests/support/sound_server.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QThread>
#include <QTimer>
#include <cstdio>
#include <ctime>

namespace dabble {
namespace {

void printGoal(const char* name, double value, const char* unit, double goal) {
    std::printf("%-58s %8.2f %s; goal under %g%s\n", name, value, unit, goal,
                value < goal ? "" : ", MISSED");
    std::fflush(stdout);
}

/// Dance's song, of 76 seconds and eight channels, with nothing else in the level.
Project songProject() {
    Project project = emptyProject("bench");
    project.songs["s"] = loadSample("dance").songs.at("not_found");
    project.levels["main"].edit().entities = {Entity{.id = "m", .music = Music{.song = "s"}}};
    return project;
}

void benchFirstBuffer() {
    const Project project = songProject();
    std::vector<float> buffer(std::size_t{2} * sampleRate * 60 / 1000);
    const auto firstBufferAt = [&](std::int64_t tick) {
        Game game(project);
        game.seek(tick);
        return medianMilliseconds(9, [&] {
            Mixer mixer;
            mixer.give(game.mixer().takeRequests());
            mixer.mix(buffer, sampleRate);
        });
    };
    printGoal("A song's first 60 ms are mixed in", firstBufferAt(0), "ms", 100);
    printGoal("The same, from a minute into it", firstBufferAt(3650), "ms", 100);
    std::printf("%-58s %8.2f ms\n", "Peer: rendering all of it first, as ZzFXM does",
                fastestMilliseconds(3, [&] { renderSong(project.songs.at("s")); }));
}

/// The load in per cent of one core. Uses processor time, which other programs disturb less.
double shareOfMixing(Mixer& mixer, int rate, int seconds) {
    std::vector<float> buffer(std::size_t(2 * rate / 100));
    const std::clock_t start = std::clock();
    for (int i = 0; i < 100 * seconds; ++i)
        mixer.mix(buffer, rate);
    return 100 * double(std::clock() - start) / CLOCKS_PER_SEC / seconds;
}

void benchVoices() {
    std::vector<Shared<Sound>> sounds;
    sounds.reserve(Mixer::maxVoices);
    for (std::size_t i = 0; i < Mixer::maxVoices; ++i)
        sounds.emplace_back(
            Sound{.frequency = 100 + 20 * double(i), .sustain = 3, .shape = int(i % 6)});
    Mixer mixer;
    mixer.setSoundscape({.tune = {}, .loops = {}, .mix = {}, .submerged = true});
    const auto playAll = [&] {
        mixer.stop();
        for (std::size_t i = 0; i < sounds.size(); ++i)
            mixer.play(sounds[i], 1, double(i) / 32 - 1, RandomKey().with(i));
        return shareOfMixing(mixer, 48'000, 2);
    };
    const double first = playAll();
    double best = first;
    for (int i = 0; i < 9; ++i)
        best = std::min(best, playAll());
    printGoal("64 voices, resampled, muffled and limited", best, "% of a core", 2);
    std::printf("%-58s %8.2f %% of a core\n", "The same, while all 64 are first synthesised",
                first);
    Game game(songProject());
    std::printf("%-58s %8.2f %% of a core\n", "The song, synthesis included",
                shareOfMixing(game.mixer(), 48'000, 60));
}

void benchDrift() {
    Game game(songProject());
    std::vector<float> tick(std::size_t{2} * 48'000 / ticksPerSecond);
    double worst = 0;
    for (int i = 0; i < 600 * ticksPerSecond; ++i) {
        game.mixer().mix(tick, 48'000);
        game.step();
        game.mixer().mix({}, 48'000);
        worst = std::max(worst, std::abs(*game.mixer().lead()));
    }
    printGoal("The beat's furthest from the mix in ten minutes", worst * 1000, "ms", 1);
}

void runEvents(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The delay from requesting a sound until its first sample appears in a recording of the device.
/// Includes opening the device.
double timeToSound(test::SoundServer& server, const Project& project) {
    server.record();
    Playback playback;
    const auto isHeard = [&] {
        const std::vector<float> heard = server.recorded();
        return std::any_of(heard.begin(), heard.end(), [](float s) { return s != 0; });
    };
    return medianMilliseconds(1, [&] {
        playback.load(project, {});
        playback.setPlaying(true);
        for (int waits = 0; waits < 2000 && !isHeard(); ++waits)
            runEvents(1);
    });
}

/// The drift between the game's time and the length of a recording of the device. Compares the
/// least delayed reading within a few seconds at the start with the same at the end.
void benchDeviceDrift(test::SoundServer& server, const Project& project, int seconds) {
    server.record();
    Playback playback;
    playback.load(project, {});
    playback.setPlaying(true);
    double offset = 0;
    QObject::connect(&playback, &Playback::frameChanged, [&] {
        offset = std::max(offset, double(playback.game().tick()) / ticksPerSecond -
                                      double(server.recordedFrames()) / sampleRate);
    });
    const auto measure = [&] {
        offset = -1e9;
        runEvents(3000);
        return offset;
    };
    runEvents(1000);
    const double first = measure();
    runEvents(1000 * seconds - 3000);
    const std::string name =
        "The beat's drift from a real device in " + std::to_string(seconds) + " s";
    printGoal(name.c_str(), std::abs(measure() - first) * 1000, "ms", 1000.0 / ticksPerSecond);
}

} // namespace

void benchSound() {
    benchFirstBuffer();
    benchVoices();
    benchDrift();
    test::SoundServer server;
    if (!test::SoundServer::isInstalled() || !server.start()) {
        std::printf("PulseAudio did not run\n");
        return;
    }
    const Project project = songProject();
    std::array<double, 5> times{};
    for (double& time : times) {
        time = timeToSound(server, project);
        QThread::msleep(200);
    }
    std::printf("%-58s %8.2f ms\n", "A song is heard from a device, the first time, after",
                times.front());
    std::sort(times.begin(), times.end());
    printGoal("The same, in the median", times[2], "ms", 100);
    benchDeviceDrift(server, project,
                     QCoreApplication::arguments().contains("ten-minutes") ? 600 : 20);
}

} // namespace dabble
