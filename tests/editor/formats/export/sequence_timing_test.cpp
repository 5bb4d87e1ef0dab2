#include "editor/document/content/templates.h"
#include "editor/formats/export/atlas/sequence_timing.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace dabble::test {

class SequenceTimingTest : public QObject {
    Q_OBJECT

    /// Its times are multiples of 20 ms, so that it turns and fires on multiples of 10 ms.
    static Sequence randomSequence(QRandomGenerator& random) {
        Sequence sequence{.mode = PlayMode(random.bounded(3)),
                          .speed = random.bounded(1, 5) / 2.0,
                          .length = random.bounded(2) * random.bounded(1, 20) * 0.02,
                          .beats = double(random.bounded(3))};
        for (int i = random.bounded(sequence.length > 0 ? 0 : 1, 5); i > 0; --i)
            sequence.steps.push_back({.frame = i, .duration = random.bounded(1, 6) * 0.02});
        for (int i = 0; i < 3; ++i)
            sequence.events.push_back({.time = random.bounded(16) * 0.02});
        return sequence;
    }

    static int frameShown(const TimedSequence& timed, double seconds) {
        if (timed.mode == PlayMode::Loop)
            seconds = std::fmod(seconds, timed.startOf(timed.steps.size()));
        for (const Step& step : timed.steps)
            if (seconds -= step.duration; seconds < 0)
                return step.frame;
        return timed.steps.back().frame;
    }

    static bool fires(const TimedSequence& timed, const Cue& cue, double from, double to) {
        const double lap = timed.mode == PlayMode::Loop ? timed.startOf(timed.steps.size()) : 1e9;
        return std::any_of(timed.events.begin(), timed.events.end(), [&](const TimedEvent& event) {
            const double laps = std::max(0.0, std::ceil((from - event.time) / lap));
            return event.cue == &cue && event.time + laps * lap < to &&
                   event.time + laps * lap > from;
        });
    }

private slots:
    void anExportShowsAndFiresWhatTheGameDoes() {
        constexpr double tempo = 90;
        QRandomGenerator random(24);
        for (int round = 0; round < 300; ++round) {
            const Sequence sequence = randomSequence(random);
            const TimedSequence timed = unrolledTimingOf(sequence, tempo);
            const double end = sequence.duration();
            const double realSecond =
                (sequence.beats > 0 ? sequence.beats * 60 / tempo / end : 1) / sequence.speed;
            // A ping-pong's first lap differs from the rest up to the middle of its first step,
            // where it later turns. A loop cannot say that, so those moments are not compared.
            const bool turnsMidStep = sequence.mode == PlayMode::PingPong && sequence.length == 0 &&
                                      sequence.steps.size() > 1;
            const double firstTurn = turnsMidStep ? sequence.steps[0].duration / 2 : 0;
            for (int slot = 0; slot < 200; ++slot) {
                const double from = slot * 0.01 - 0.005;
                const double to = from + 0.01;
                QCOMPARE(frameShown(timed, to * realSecond),
                         int(sequence.frameAt(to * ticksPerSecond)));
                for (const Cue& cue : sequence.events) {
                    if (cue.time < firstTurn ? from > cue.time : to < firstTurn)
                        continue;
                    QCOMPARE(fires(timed, cue, from * realSecond, to * realSecond),
                             sequence.passes(cue.time, from * ticksPerSecond, to * ticksPerSecond));
                }
            }
            for (const TimedEvent& event : timed.events)
                QVERIFY(event.time > timed.startOf(event.step) - 1e-9 &&
                        event.time < timed.startOf(event.step + 1) + 1e-9);
        }
    }

    void onlyAPingPongWithALengthIsUnrolledForAseprite() {
        Sequence sequence{
            .mode = PlayMode::PingPong, .beats = 2, .steps = {{{}, 0, 0.1}, {{}, 1, 0.1}}};
        QVERIFY(timingOf(sequence, 120).mode == PlayMode::PingPong);
        QCOMPARE(timingOf(sequence, 120).milliseconds(), std::vector({500, 500}));
        sequence.length = 0.5;
        const TimedSequence timed = timingOf(sequence, 120);
        QVERIFY(timed.mode == PlayMode::Loop);
        QCOMPARE(timed.milliseconds(), std::vector({200, 800, 800, 200}));
        QCOMPARE(timed.beats, 4.0);
    }

    void beatsGoByTheSongOfALevelThatShowsTheSprite() {
        Project project = loadSample("dance");
        QCOMPARE(tempoOfSprite(project, "disco_ball"), project.songs.at("not_found")->tempo);
        Level& start = project.levels.at(project.startLevel()).edit();
        start.entities.clear();
        start.tempo = 77;
        QCOMPARE(tempoOfSprite(project, "unused"), 77.0);
        QCOMPARE(tempoOfSprite(project, "disco_ball"), project.songs.at("metronome")->tempo);
    }
};

DABBLE_SUITE(SequenceTimingTest);

} // namespace dabble::test

#include "sequence_timing_test.moc"
