#include "editor/formats/export/baking/cycles.h"

#include "core/sim/animation/animation.h"
#include "editor/formats/export/atlas/sequence_timing.h"

#include <bitset>

namespace dabble {

namespace {

/// The sequence's period in seconds. 0 if it does not repeat.
double lapOf(const Sequence& sequence, double tempo) {
    const TimedSequence timed = unrolledTimingOf(sequence, tempo);
    return timed.mode == PlayMode::Once ? 0 : timed.startOf(timed.steps.size());
}

/// The steps in the animation's period. 0 if it changes none of the `shown` indices.
std::size_t stepsOf(const ColorAnimation& animation, const Palette& palette,
                    const std::bitset<maxPaletteColors>& shown) {
    const std::vector<std::size_t> indices = animation.indicesAmong(palette.colors.size());
    const std::size_t others = animation.colors.size();
    if (animation.strength == 0 ||
        std::none_of(indices.begin(), indices.end(), [&](std::size_t i) { return shown[i]; }))
        return 0;
    if (animation.kind == ColorEffect::Rotate)
        return indices.size() + others;
    return animation.kind == ColorEffect::Flash ? others : 2 * others;
}

/// A palette is shared, and most of what it animates may be in sprites that are not on the stage.
std::bitset<maxPaletteColors> indicesShownOn(const Cast& cast) {
    std::bitset<maxPaletteColors> shown;
    for (const auto& entry : cast.project().sprites)
        for (const std::uint8_t index : entry.second->image->indices())
            shown.set(index);
    for (std::size_t i = 0; i < cast.size(); ++i)
        if (cast[i].ripples && cast[i].ripples->look == RippleLook::Ramp)
            shown.set();
    return shown;
}

void addEntityCycles(const Sim& sim, std::size_t index, std::vector<Cycle>& cycles) {
    const Entity& entity = sim.cast().authored(index);
    const EntityState& state = sim.state().entities[index];
    const auto add = [&](double seconds, auto stretch) {
        if (seconds > 0 && std::isfinite(seconds))
            cycles.push_back(
                {seconds * ticksPerSecond, [id = entity.id, stretch](BakeStage& stage, double by) {
                     stretch(*stage.level().edit(id), by);
                 }});
    };
    const Sprite* sprite = sim.cast().authoredSprite(index);
    if (const Sequence* sequence = sprite ? playingSequence(*sprite, state) : nullptr;
        sequence &&
        (sequence->steps.size() > 1 || !sequence->tracks.empty() || !sequence->events.empty()))
        add(lapOf(*sequence, sim.cast().level().tempo) / state.sequenceSpeed,
            [](Entity& e, double by) { e.sprite->speed /= by; });
    if (entity.wiggle)
        add(tau / (entity.wiggle->period * wiggleSpeed(entity, state)),
            [](Entity& e, double by) { e.wiggle->period /= by; });
    if (entity.spin)
        add(tau / std::abs(entity.spin->turnRate),
            [](Entity& e, double by) { e.spin->turnRate /= by; });
    if (entity.caustics && entity.caustics->frames > 1)
        // Slightly faster, or rounding could show a frame a tick late.
        add(entity.caustics->frames / entity.caustics->frameRate,
            [](Entity& e, double by) { e.caustics->frameRate *= (1 + 1e-9) / by; });
    for (std::size_t i = 0; i < entity.emitters.size(); ++i) {
        const Emitter& emitter = entity.emitters[i];
        if (!emitter.enabled || emitter.when != EmitWhen::Always)
            continue;
        if (emitter.oscillation.angle > 0)
            add(1 / emitter.oscillation.frequency,
                [i](Entity& e, double by) { e.emitters[i].oscillation.frequency /= by; });
        if (emitter.burst > 0)
            add(emitter.burstInterval,
                [i](Entity& e, double by) { e.emitters[i].burstInterval *= by; });
    }
}

double stretchToFit(const Cycle& cycle, double ticks) {
    return ticks / std::max(1.0, std::round(ticks / cycle.ticks)) / cycle.ticks;
}

double worstStretch(const std::vector<Cycle>& cycles, double ticks) {
    double worst = 0;
    for (const Cycle& cycle : cycles)
        worst = std::max(worst, std::abs(stretchToFit(cycle, ticks) - 1));
    return worst;
}

} // namespace

std::vector<Cycle> cyclesOn(const BakeStage& stage, const Sim& sim) {
    std::vector<Cycle> cycles;
    for (std::size_t i = 0; i < sim.cast().size(); ++i)
        addEntityCycles(sim, i, cycles);
    const std::bitset<maxPaletteColors> shown = indicesShownOn(sim.cast());
    for (const auto& entry : stage.project.palettes) {
        const Palette& palette = *entry.second;
        for (std::size_t i = 0; i < palette.animations.size(); ++i)
            if (const std::size_t steps = stepsOf(palette.animations[i], palette, shown); steps > 0)
                cycles.push_back(
                    {static_cast<double>(steps) * palette.animations[i].interval * ticksPerSecond,
                     [name = entry.first, i](BakeStage& on, double by) {
                         on.project.palettes[name].edit().animations[i].interval *= by;
                     }});
    }
    return cycles;
}

int loopTicksFor(const std::vector<Cycle>& cycles, double shortest, int step) {
    // Doubling the loop's length is worthwhile if it cuts a cycle's stretch by this fraction.
    constexpr double priceOfDoubling = 0.05;
    constexpr double longest = 60.0 * ticksPerSecond;
    for (const Cycle& cycle : cycles)
        shortest = std::max(shortest, cycle.ticks);
    // A length of whole frames must not lose one for the sake of rounding.
    const int first =
        std::max(1, static_cast<int>(std::min(shortest, longest) / step + 1e-6)) * step;
    int best = first;
    double lowest = HUGE_VAL;
    for (int ticks = first; ticks <= std::min(6.0 * first, longest); ticks += step) {
        const double cost = worstStretch(cycles, ticks) + priceOfDoubling * std::log2(ticks);
        if (cost < lowest)
            std::tie(best, lowest) = std::pair(ticks, cost);
    }
    return best;
}

double fitCycles(const std::vector<Cycle>& cycles, int ticks, BakeStage& stage) {
    for (const Cycle& cycle : cycles)
        cycle.stretch(stage, stretchToFit(cycle, ticks));
    return worstStretch(cycles, ticks);
}

} // namespace dabble
