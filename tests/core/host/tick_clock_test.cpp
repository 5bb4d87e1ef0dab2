#include "core/host/tick_clock.h"
#include "tests/support/suite.h"

namespace dabble::test {

class TickClockTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t second = 1'000'000'000;
    static constexpr std::int64_t millisecond = 1'000'000;

private slots:
    void anyDisplayPlaysSixtyTicksASecond() {
        for (const int rate : {30, 60, 75, 144}) {
            TickClock clock(TickClock::displayLeeway);
            std::size_t ticks = 0;
            for (int frame = 0; frame <= 10 * rate; ++frame)
                ticks += clock.takeTicks(second * frame / rate, false).size();
            COMPARE_NEAR(static_cast<double>(ticks), 600, 1);
        }
    }

    void framesThatJitterTakeOneTickEachWhateverTheirPhase() {
        for (std::int64_t phase = 0; phase < tickNanoseconds; phase += millisecond / 2) {
            TickClock clock(TickClock::displayLeeway);
            int uneven = 0;
            for (int frame = 0; frame < 200; ++frame) {
                const std::int64_t now =
                    phase + frame * tickNanoseconds + std::llround(2e6 * std::sin(frame));
                uneven += clock.takeTicks(now, false).size() != 1 ? 1 : 0;
            }
            QVERIFY(uneven <= 1);
        }
    }

    void aStallIsMadeUpOnlyInARhythmAndOnlyIfItIsShort() {
        const auto ticksAfter = [](std::int64_t stall, bool hasRhythm) {
            TickClock clock;
            std::size_t ticks = 0;
            for (int frame = 0; frame < 100; ++frame)
                ticks += clock.takeTicks(stall, hasRhythm).size();
            return ticks;
        };
        QCOMPARE(ticksAfter(second, false), 4U);
        QCOMPARE(ticksAfter(second, true), 61U);
        QCOMPARE(ticksAfter(60 * second, true), 4U);
    }

    void ticksKeepToMusicThatRunsByAnotherClock() {
        const auto heardAt = [](int tick) {
            return 180 * millisecond + std::llround(1.002 * tick * tickNanoseconds);
        };
        TickClock clock(TickClock::displayLeeway);
        int tick = 0;
        for (int frame = 0; frame < 36'000; ++frame) {
            for (const std::int64_t end : clock.takeTicks(frame * tickNanoseconds, true)) {
                ++tick;
                QVERIFY(tick < 2 || std::abs(end - heardAt(tick)) < millisecond);
            }
            clock.follow(heardAt(tick), frame * tickNanoseconds);
        }
        QVERIFY(tick > 35'900);
    }
};

DABBLE_SUITE(TickClockTest);

} // namespace dabble::test

#include "tick_clock_test.moc"
