#include "editor/formats/export/baking/lap.h"

#include "core/effects/effects.h"
#include "core/model/schema/problem.h"
#include "core/sim/animation/animation.h"
#include "editor/formats/export/baking/cycles.h"

namespace dabble {

namespace {

/// The time that a walker needs to get up to speed and into step.
constexpr int settlingTicks = 4 * ticksPerSecond;
constexpr int longestGait = 4 * ticksPerSecond;
/// The least length of a loop with random effects, such as particles and rain.
constexpr int chanceTicks = 2 * ticksPerSecond;

struct LapSpan {
    int first = 0;
    int ticks = 0;
};

std::vector<BakedLap::Moment> momentsOf(Sim& sim, int skipped, int count,
                                        const JobProgress& progress) {
    std::vector<BakedLap::Moment> moments;
    for (int tick = 0; tick < skipped + count; ++tick) {
        progress.report(0, 1);
        if (tick >= skipped)
            moments.push_back({sim.state(), sim.cast().animatedValues(), sim.events(), {}});
        sim.step({Input::staying});
    }
    return moments;
}

/// How different two moments of a walk look. Infinite unless every foot has stepped between them.
double gaitDistance(const SimState& a, const SimState& b, const std::string& id, std::size_t body,
                    bool topDown) {
    const std::vector<Foot>& before = a.components.of<LegsState>().at(id).feet;
    const std::vector<Foot>& after = b.components.of<LegsState>().at(id).feet;
    const Vec2 travel = b.entities[body].position - a.entities[body].position;
    double sum = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (after[i].steps == before[i].steps)
            return HUGE_VAL;
        // Velocities tell a foot that is rising from one that is coming down.
        sum += length(after[i].position - before[i].position - travel) +
               std::abs(after[i].raised - before[i].raised) +
               length(after[i].velocity - before[i].velocity) * secondsPerTick;
    }
    return sum / static_cast<double>(before.size()) + (topDown ? 0 : std::abs(travel.y));
}

/// A gait has no stated period, so this looks for the stretch whose ends are most alike.
LapSpan findGait(const BakeStage& stage, int wanted, int step, const JobProgress& progress) {
    // The mismatch in pixels that doubling the loop's length must save.
    constexpr double priceOfDoubling = 0.4;
    Sim sim(stage.cast());
    const int longest = wanted > 0 ? wanted : longestGait;
    const auto moments = momentsOf(sim, settlingTicks, longestGait + longest, progress);
    const std::size_t body = *sim.cast().indexOf(stage.subject);
    LapSpan best{settlingTicks, wanted > 0 ? wanted : std::max(1, chanceTicks / step) * step};
    double lowest = HUGE_VAL;
    for (int ticks = wanted > 0 ? wanted : step; ticks <= longest; ticks += step) {
        for (std::size_t first = 0; first < longestGait; ++first) {
            const double cost = gaitDistance(moments[first].state,
                                             moments[first + static_cast<std::size_t>(ticks)].state,
                                             stage.subject, body, sim.cast().level().topDown) *
                                    stage.project.settings.pixelsPerUnit +
                                priceOfDoubling * std::log2(ticks);
            if (cost < lowest - 1e-6)
                std::tie(best, lowest) =
                    std::pair(LapSpan{settlingTicks + static_cast<int>(first), ticks}, cost);
        }
    }
    return best;
}

/// The least length in ticks that the stage's effects and one-shot sequences need.
double shortestLapOf(const Sim& sim) {
    const Cast& cast = sim.cast();
    double ticks = 0;
    for (std::size_t i = 0; i < cast.size(); ++i) {
        if (cast[i].ripples || (cast[i].liquid && cast[i].liquid->waves.rain > 0))
            ticks = std::max<double>(ticks, chanceTicks);
        if (cast[i].beam && (cast[i].beam->jitter > 0 || cast[i].beam->flicker > 0))
            ticks = std::max<double>(ticks, ticksPerSecond);
        for (const Emitter& emitter : cast[i].emitters) {
            if (!emitter.enabled || emitter.when != EmitWhen::Always)
                continue;
            if (emitter.spawnRate > 0)
                ticks = std::max<double>(ticks, chanceTicks);
            else if (emitter.burstInterval == 0) // A single burst must finish before it repeats.
                ticks = std::max(ticks, static_cast<double>(Effects::longestLifeTicks(cast)));
        }
        const Sprite* sprite = cast.authoredSprite(i);
        const EntityState& state = sim.state().entities[i];
        if (const Sequence* sequence = sprite ? playingSequence(*sprite, state) : nullptr;
            sequence && sequence->mode == PlayMode::Once && state.sequenceSpeed > 0)
            ticks = std::max(ticks, sequence->duration() / (sequence->speed * state.sequenceSpeed) *
                                        ticksPerSecond);
    }
    return ticks;
}

/// Spreads what differs between `end` and the first moment over the whole lap.
void closeLap(BakedLap& lap, const SimState& end) {
    const SimState start = lap.moments.front().state;
    for (std::size_t tick = 0; tick < lap.moments.size(); ++tick) {
        const double share = static_cast<double>(tick) / static_cast<double>(lap.moments.size());
        SimState& state = lap.moments[tick].state;
        for (std::size_t i = 0; i < state.entities.size(); ++i) {
            const EntityState& from = start.entities[i];
            const EntityState& to = end.entities[i];
            const Vec2 correction = (to.position - from.position - lap.travel) * share;
            state.entities[i].position -= correction;
            state.entities[i].previous -= correction;
            state.entities[i].rotation -= wrapAngle(to.rotation - from.rotation) * share;
        }
        for (auto& [id, legs] : state.components.of<LegsState>()) {
            for (std::size_t i = 0; i < legs.feet.size(); ++i) {
                const Foot& from = start.components.of<LegsState>().at(id).feet[i];
                const Foot& to = end.components.of<LegsState>().at(id).feet[i];
                legs.feet[i].position -= (to.position - from.position - lap.travel) * share;
                legs.feet[i].raised -= (to.raised - from.raised) * share;
            }
        }
    }
}

} // namespace

BakedLap playLap(BakeStage& stage, int ticks, int step, const JobProgress& progress) {
    const bool hasGait = stage.walks && stage.level().find(stage.subject)->path;
    LapSpan span = hasGait ? findGait(stage, ticks, step, progress)
                           : LapSpan{stage.walks ? settlingTicks : 0, ticks};
    Sim settled(stage.cast());
    momentsOf(settled, span.first, 0, progress);
    std::vector<Cycle> cycles = cyclesOn(stage, settled);
    // Freeze cycles much longer than the gait: a blink in every stride is worse than none.
    std::erase_if(cycles, [&](const Cycle& cycle) {
        const bool isHeld = hasGait && cycle.ticks > 2 * span.ticks;
        if (isHeld)
            cycle.stretch(stage, 1e9);
        return isHeld;
    });
    if (span.ticks == 0)
        span.ticks = loopTicksFor(cycles, shortestLapOf(settled), step);
    if (const double change = fitCycles(cycles, span.ticks, stage); change >= 0.05)
        stage.notes.push_back(
            translate("formats", "To close the loop, a motion's timing was changed by %1%.")
                .arg(std::round(change * 100)));

    Sim sim(stage.cast());
    BakedLap lap{sim.cast(), momentsOf(sim, span.first, span.ticks, progress)};
    const std::size_t body = *lap.cast.indexOf(stage.subject);
    const auto alongGround = [sideOn = stage.walks && !lap.cast.level().topDown](Vec2 place) {
        return Vec2(place.x, sideOn ? 0 : place.y);
    };
    lap.travel = alongGround(sim.state().entities[body].position -
                             lap.moments.front().state.entities[body].position);
    if (stage.walks)
        closeLap(lap, sim.state());
    for (int tick = 0; BakedLap::Moment & moment : lap.moments) {
        moment.centre = alongGround(moment.state.entities[body].position);
        moment.state.tick = tick;
        // Tentacles writhe by this clock and never repeat, so the clock runs forwards and back.
        moment.state.levelState.clock = std::min(tick, span.ticks - tick);
        ++tick;
    }
    return lap;
}

} // namespace dabble
