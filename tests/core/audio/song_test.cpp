#include "core/audio/song_player.h"
#include "core/model/checks/check.h"
#include "editor/document/edits/sound/song_edits.h"
#include "tests/support/audio_helpers.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace dabble::test {

class SongTest : public QObject {
    Q_OBJECT

    /// Notes are held across rows and patterns.
    static Song duet() {
        return songOf("[[[.6,0,220,,.6,.3,1],[.5,0,330,,.2,.2,2]],"
                      "[[[0,0,12,,,,.5,,15,0],[1,.5,,12,,,-1,,19,0]],"
                      "[[0,0,,,17,,,,,0],[1,.5,12,,,14.5,,,,0]]],[0,1,0],150]");
    }

private slots:
    void aRowIsAWholeNumberOfFrames() {
        Song song = duet();
        song.tempo = 187.5;
        QCOMPARE(renderSong(song).samples.size(), 2U * 24 * (14'112 / 4));
        song.order[1].tempo = 125; // The tempo also holds for the next step.
        QCOMPARE(renderSong(song).samples.size(), 2U * (8 * 3528 + 16 * 5292));
    }

    void fromAnyPlaceItSoundsAsIfPlayedThrough() {
        const SongCursor songCursor{duet()};
        const std::vector<float> whole = renderSong(songCursor.song).samples;
        QVERIFY(rc::check([&] {
            const auto first =
                *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, whole.size() / 2 - 6000));
            SongPlayer player(songCursor,
                              songCursor.after(songCursor.settled({}), std::int64_t(first)));
            std::vector<float> heard(12'000);
            player.render(heard);
            RC_ASSERT(largestGap(heard, std::span(whole).subspan(2 * first, heard.size())) == 0);
        }));
    }

    void aSplitChangesNothingThatIsHeard() {
        Song song = duet();
        const std::vector<float> before = renderSong(song).samples;
        splitPattern(song, 0, 3);
        splitPattern(song, 2, 1);
        QCOMPARE(song.order.size(), 7U);
        QCOMPARE(patternName(song.patterns[3]), "0 [4–7]");
        QCOMPARE(largestGap(renderSong(song).samples, before), 0.0);

        song.order.back().others = {1};
        const std::vector<float> byChance = renderSong(song).samples;
        splitPattern(song, 1, 4);
        QCOMPARE(song.patterns[1].rows(), 8);
        QCOMPARE(largestGap(renderSong(song).samples, byChance), 0.0);
    }

    void chanceIsEvenAndGoesBySeedAndLap() {
        Song song = duet();
        song.order = {{.pattern = 0, .others = {1}}};
        const auto draws = [&](int seed) {
            std::string drawn;
            for (SongPosition place; place.lap < 2000; ++place.lap)
                drawn += std::to_string(SongCursor{song, seed, 1, true}.choiceAt(place));
            return drawn;
        };
        const std::string first = draws(0);
        COMPARE_NEAR(double(std::count(first.begin(), first.end(), '1')), 1000, 4 * std::sqrt(500));
        QCOMPARE(draws(0), first);
        QVERIFY(draws(1) != first);
    }

    void theMixScalesPansMutesAndSolos() {
        Song song = duet();
        editMix(song, 1).mute = true;
        const std::vector<float> alone = renderSong(song).samples;
        song.channels = {{.gain = 0.5, .solo = true}};
        COMPARE_NEAR(largestGap(renderSong(song).samples, alone, 0.5), 0, 1e-7);
        song.channels[0].pan = 1;
        const std::vector<float> panned = renderSong(song).samples;
        QCOMPARE(peakOn(panned, 0), 0.0);
        COMPARE_NEAR(peakOn(panned, 1), peakOn(alone, 1), 1e-6);
    }

    void anEmptyFrequencyIsSilentAndIsWarnedOf() {
        Project project = Scenario().project();
        project.songs["s"] = songOf("[[[1,0,,,.5]],[[[0,0,12,,]]],[0]]");
        QCOMPARE(peakOn(renderSong(project.songs["s"]).samples, 0), 0.0);
        VERIFY_CONTAINS(checkProject(project).at(0).text(),
                        "instruments.0: its frequency is empty");
        // With no curve the wave is a negative pulse, in the shape of the envelope.
        project.songs["s"].edit().instruments[0].sound.shapeCurve = 0;
        QCOMPARE(renderSong(project.songs["s"]).samples[2000], -0.5F);
    }

    void theOrderKeepsItsLoop() {
        Song song = duet();
        song.loopStep = 1;
        insertOrderStep(song, 0, {});
        QCOMPARE(song.loopStep, 2);
        moveOrderStep(song, 2, 3);
        QCOMPARE(song.order[std::size_t(song.loopStep)].pattern, 1);
        const SongCursor songCursor{song, 0, 1, true};
        const SongPosition looped = songCursor.after(songCursor.settled({}), songCursor.frames());
        QCOMPARE(looped.step, 3U);
        QCOMPARE(looped.rowsBefore, 32);
    }
};

DABBLE_SUITE(SongTest);

} // namespace dabble::test

#include "song_test.moc"
