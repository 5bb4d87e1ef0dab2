#include "editor/formats/export/baking/bake.h"

#include "core/game/game.h"
#include "core/render/raster/colors.h"
#include "core/sim/animation/animation.h"
#include "editor/formats/export/atlas/sequence_timing.h"
#include "editor/formats/export/baking/frame_recorder.h"
#include "editor/formats/export/baking/lap.h"

namespace dabble {

namespace {

constexpr int largestBakeSide = 2048;

/// Particles and ripples that are run through the loop repeatedly, until each pass is like the
/// last.
class LoopedEffects {
public:
    LoopedEffects(BakedLap& lap, const JobProgress& progress) : m_lap(lap), m_effects(lap.cast) {
        const Cast& cast = lap.cast;
        const auto ticks = static_cast<double>(lap.moments.size());
        auto memory = static_cast<double>(Effects::longestLifeTicks(cast));
        for (std::size_t i = 0; i < cast.size(); ++i) {
            const Entity& entity = cast[i];
            m_start.emitters[entity.id].resize(entity.emitters.size());
            if (entity.ribbon || entity.afterimages)
                memory = std::max(memory, longestTrail * ticksPerSecond);
            if (entity.liquid && (entity.liquid->waves.rain > 0 || Effects::makesRipples(cast)))
                memory = std::max(memory, ticksToFade(entity.liquid->waves.damping));
            if (!entity.ripples)
                continue;
            memory = std::max(memory, ticksToFade(entity.ripples->damping));
            // If the loop is too short to expect rain, one drop falls in the middle.
            const Vec2 size = entity.transform.size;
            if (entity.ripples->rain * size.x * size.y * ticks * secondsPerTick < 3)
                m_drops.push_back(entity.transform.position);
        }
        const double laps = std::ceil(memory / ticks);
        for (int lapsLeft = static_cast<int>(laps); lapsLeft > 0; --lapsLeft) {
            for (std::size_t tick = 0; tick < lap.moments.size(); ++tick) {
                progress.report(laps - lapsLeft, laps);
                step(tick, lap.travel * -lapsLeft);
            }
        }
    }

    const Effects& effects() const { return m_effects; }
    const Solids& solids() const { return m_solids; }

    /// Advances the effects, and sets the loop's cast to the animated values of `tick`.
    void step(std::size_t tick, Vec2 shift = {}) {
        const BakedLap::Moment& moment = m_lap.moments[tick];
        SimState state = moment.state;
        for (EntityState& entity : state.entities) {
            entity.position += shift;
            entity.previous += shift;
        }
        m_lap.cast.setAnimatedValues(moment.animatedValues);
        if (tick == 0)
            m_effects.repeatBirths(m_start);
        m_solids = Solids(m_lap.cast, state);
        m_effects.step(m_lap.cast, state, m_solids, moment.events,
                       tick == 0 ? m_drops : std::span<const Vec2>());
    }

private:
    /// Ticks for a ripple to fade to 1/10,000. Each step scales its height by the root of
    /// `damping`.
    static double ticksToFade(double damping) {
        return damping > 0 ? 2 * std::log(1e-4) / std::log(damping) : 0;
    }

    BakedLap& m_lap;
    Effects m_effects;
    Solids m_solids;
    Effects::Checkpoint m_start;
    std::vector<Vec2> m_drops;
};

/// In pixels, how far from `centre` the furthest living particle is along either axis.
double particleReach(const Effects& effects, Vec2 centre, double pixelsPerUnit) {
    double reach = 0;
    for (const auto& entry : effects.sources()) {
        for (const ParticlePool& pool : entry.second.pools) {
            const ParticleArrays& all = pool.arrays();
            for (std::size_t i = 0; i < pool.size(); ++i)
                if (all.life[i] > 0)
                    reach = std::max(
                        {reach, std::abs(all.x[i] - centre.x), std::abs(all.y[i] - centre.y)});
        }
    }
    return reach * pixelsPerUnit;
}

/// Draws the loop's frames. Returns whether they all fitted a canvas of `side` pixels.
bool recordLoop(BakedLap& lap, LoopedEffects looped, int step, int side, FrameRecorder& film,
                const JobProgress& progress) {
    Renderer renderer;
    Canvas canvas(side, side);
    const double pixelsPerUnit = lap.cast.project().settings.pixelsPerUnit;
    bool isWhole = true;
    for (std::size_t tick = 0; tick < lap.moments.size(); ++tick) {
        progress.report(static_cast<double>(tick), static_cast<double>(lap.moments.size()));
        looped.step(tick);
        if (tick % static_cast<std::size_t>(step) != 0)
            continue;
        const BakedLap::Moment& moment = lap.moments[tick];
        renderer.draw(lap.cast, moment.state, looped.solids(), looped.effects(),
                      {.centre = moment.centre}, canvas);
        const QRect shown = film.add(canvas, premultiplied(lap.cast.level().background), step);
        isWhole = isWhole && (shown.isEmpty() || QRect(1, 1, side - 2, side - 2).contains(shown)) &&
                  2 * particleReach(looped.effects(), moment.centre, pixelsPerUnit) < side;
        if (!isWhole && side < largestBakeSide)
            break;
    }
    return isWhole;
}

/// The side of the smallest canvas that holds every part at its first position.
int firstSideFor(const BakedLap& lap) {
    const BakedLap::Moment& first = lap.moments.front();
    double reach = 0;
    for (const std::size_t index : lap.cast.backToFront) {
        const Entity& entity = lap.cast[index];
        if (entity.sprite || !entity.parent.empty())
            reach = std::max(reach, length(first.state.entities[index].position - first.centre) +
                                        (entity.sprite ? length(entity.sprite->offset) : 0));
    }
    int side = 128;
    while (side < largestBakeSide && side < 4 * reach * lap.cast.project().settings.pixelsPerUnit)
        side *= 2;
    return side;
}

/// The sequence that a lone sprite plays in `lap`, at the speed that was fitted to the loop.
Sequence loneSequenceOf(const BakedLap& lap) {
    const EntityState& state = lap.moments.front().state.entities.front();
    const Sequence* playing = playingSequence(*lap.cast.authoredSprite(0), state);
    Sequence played = playing ? *playing : Sequence();
    played.speed *= state.sequenceSpeed;
    return played;
}

/// Gives `baked`, whose frames were taken every `interval` seconds, the mode, sounds and triggers
/// of `played`. Particle events are left out, since a baked sprite has no emitters.
void inheritFromSequence(Sequence& baked, const Sequence& played, double interval) {
    constexpr double rounding = 1e-3;
    const TimedSequence timed = unrolledTimingOf(played, Level().tempo); // A stage has no beats.
    baked.mode = timed.mode == PlayMode::Once ? PlayMode::Once : PlayMode::Loop;
    if (timed.events.empty())
        return;
    const double period = timed.startOf(timed.steps.size());
    const long passes = baked.mode == PlayMode::Once
                            ? 1
                            : std::lround(baked.duration() / std::max(period, interval));
    for (long pass = 0; pass < passes; ++pass) {
        const double start = static_cast<double>(pass) * period;
        for (const TimedEvent& event : timed.events) {
            if (event.cue->kind == CueKind::Particles)
                continue;
            // An event waits for the first frame that shows its step.
            const double shown =
                std::ceil((start + timed.startOf(event.step)) / interval - rounding) * interval;
            baked.events.emplace_back(*event.cue).time =
                std::clamp(start + event.time, baked.startOf(baked.stepUnder(shown + rounding)),
                           baked.duration());
        }
    }
}

Baked bakeLoops(const Project& project, const BakeRequest& request, int step,
                const JobProgress& progress) {
    constexpr std::array endings = {"_e", "_ne", "_n", "_nw", "_w", "_sw", "_s", "_se"};
    // The first direction sets the length for all, so that turning keeps the pace.
    int ticks =
        request.seconds > 0
            ? std::max(1, static_cast<int>(std::lround(request.seconds * ticksPerSecond / step))) *
                  step
            : 0;
    FrameRecorder film;
    Baked baked;
    Color ground;
    std::vector<Sequence> played; // For a lone sprite, one for each direction.
    for (int turn = 0; turn < request.directions; ++turn) {
        BakeStage stage = stageFor(project, request, wrapAngle(tau * turn / request.directions));
        BakedLap lap = playLap(stage, ticks, step, progress);
        ticks = static_cast<int>(lap.moments.size());
        ground = lap.cast.level().background;
        if (!request.sprite.empty())
            played.push_back(loneSequenceOf(lap));
        const LoopedEffects looped(lap, progress);
        const auto eighth = static_cast<std::size_t>(turn * 8 / request.directions);
        for (int side = firstSideFor(lap);; side *= 2) {
            film.startSequence(request.directions == 1 ? "loop"
                                                       : std::string("loop") + endings[eighth],
                               PlayMode::Loop);
            if (recordLoop(lap, looped, step, side, film, progress))
                break;
            if (side == largestBakeSide) {
                stage.notes.push_back(
                    translate("formats", "It is cut off at %1 pixels a side.").arg(side));
                break;
            }
            film.dropSequence();
        }
        if (turn == 0)
            baked.notes = stage.notes;
    }
    if (!request.sprite.empty())
        film.mergeRepeats();
    baked.sprite = film.sheet(ground);
    for (std::size_t i = 0; i < played.size(); ++i)
        inheritFromSequence(baked.sprite.sequences[i], played[i], step * secondsPerTick);
    baked.sprite.directions = request.directions == 1   ? Directions::One
                              : request.directions == 4 ? Directions::Four
                                                        : Directions::Eight;
    return baked;
}

Baked bakeReplay(Project project, const BakeRequest& request, int step,
                 const JobProgress& progress) {
    if (request.transparent)
        for (auto& entry : project.levels)
            entry.second.edit().background = {};
    Game game(std::make_unique<Run>(project, *request.replay));
    FrameRecorder film;
    film.startSequence("replay", PlayMode::Once);
    for (; game.tick() < request.endTick; game.step()) {
        progress.report(static_cast<double>(game.tick()), static_cast<double>(request.endTick));
        if (game.tick() >= request.firstTick && (game.tick() - request.firstTick) % step == 0)
            film.add(game.draw(), 0, step);
    }
    const Canvas& canvas = game.draw();
    if (request.endTick <= request.firstTick)
        throw Error("", "", translate("formats", "the range ends before it starts"));
    return {film.sheet({}, QSize(canvas.width(), canvas.height())), {}};
}

} // namespace

Baked bake(const Project& project, const BakeRequest& request, const JobProgress& progress) {
    const int step =
        std::max(1, static_cast<int>(std::lround(1.0 * ticksPerSecond / request.framesPerSecond)));
    return request.replay ? bakeReplay(project, request, step, progress)
                          : bakeLoops(project, request, step, progress);
}

} // namespace dabble
