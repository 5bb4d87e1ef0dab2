#include "core/sim/movement/motions.h"

namespace dabble {
namespace {

/// The seconds for which a fade or a flash has played. None if it waits for a rule.
std::optional<double> secondsPlayed(int ticks, bool autoplay) {
    return autoplay || ticks > 0
               ? std::optional((ticks - (autoplay ? 0 : 1)) * secondsPerTick + 1e-9)
               : std::nullopt;
}

double lengthOf(const Fade& fade) {
    return fade.fadeIn + fade.wait + fade.fadeOut;
}

double opacityOf(const Fade& fade, int ticks) {
    double seconds = secondsPlayed(ticks, fade.autoplay).value_or(0);
    if (fade.fadeOut > 0 && fade.afterwards == AfterFade::Repeat)
        seconds = std::fmod(seconds, lengthOf(fade));
    if (seconds < fade.fadeIn)
        return seconds / fade.fadeIn;
    return fade.fadeOut > 0 ? std::clamp((lengthOf(fade) - seconds) / fade.fadeOut, 0.0, 1.0) : 1;
}

bool isDimmed(const Flash& flash, int ticks) {
    const auto seconds = secondsPlayed(ticks, flash.autoplay);
    return seconds && (flash.duration == 0 || *seconds < flash.duration) &&
           std::fmod(*seconds, flash.offTime + flash.onTime) < flash.offTime;
}

} // namespace

void advanceMotions(const Cast& cast, SimState& state) {
    for (const std::size_t index : cast.swaying) {
        const Entity& entity = cast.componentsOf(index);
        MotionClocks& clocks = state.entities[index].motions;
        if (state.entities[index].pinned)
            continue;
        if (entity.bob)
            clocks.bob = std::fmod(clocks.bob + secondsPerTick / entity.bob->period, 1);
        if (entity.spin)
            clocks.spin = wrapAngle(clocks.spin + entity.spin->turnRate * secondsPerTick);
    }
    const auto advance = [](int& ticks, bool autoplay) {
        ticks += (autoplay || ticks > 0) && ticks < INT32_MAX ? 1 : 0;
    };
    for (const std::size_t index : cast.distorting)
        advance(state.entities[index].motions.distortion,
                cast.componentsOf(index).distortion->autoplay);
    for (const std::size_t index : cast.fading) {
        const Entity& entity = cast.componentsOf(index);
        MotionClocks& clocks = state.entities[index].motions;
        advance(clocks.fade, entity.fade && entity.fade->autoplay);
        advance(clocks.flash, entity.flash && entity.flash->autoplay);
    }
}

AnimatedValues::Pose swayOf(const Entity& entity, const EntityState& body) {
    return {entity.bob
                ? entity.bob->reach * portable::sin(tau * (body.motions.bob + entity.bob->phase))
                : Vec2(),
            entity.spin ? body.motions.spin : 0};
}

FadedLook fadedLookOf(const Cast& cast, const SimState& state, std::size_t index) {
    FadedLook look;
    double opacity = 1;
    for (std::optional at = index; at; at = cast.hierarchy().parentOf(*at)) {
        const Entity& entity = cast.componentsOf(*at);
        const MotionClocks& clocks = state.entities[*at].motions;
        if (entity.fade)
            opacity *= opacityOf(*entity.fade, clocks.fade);
        if (entity.flash && isDimmed(*entity.flash, clocks.flash))
            (entity.flash->fills ? look.fill : look.tint) = entity.flash->tint;
    }
    look.tint.a = static_cast<std::uint8_t>(std::lround(look.tint.a * opacity));
    return look;
}

std::optional<double> shockWaveShareOf(const Distortion& distortion, const EntityState& body) {
    auto seconds = secondsPlayed(body.motions.distortion, distortion.autoplay);
    if (seconds && distortion.interval > 0)
        seconds = std::fmod(*seconds, std::ceil(distortion.interval * ticksPerSecond - 1e-9) *
                                          secondsPerTick);
    return seconds && *seconds < distortion.duration ? std::optional(*seconds / distortion.duration)
                                                     : std::nullopt;
}

bool hasFadedAway(const Entity& entity, const EntityState& body) {
    return entity.fade && entity.fade->fadeOut > 0 &&
           entity.fade->afterwards == AfterFade::Remove && !body.pinned &&
           secondsPlayed(body.motions.fade, entity.fade->autoplay) >= lengthOf(*entity.fade);
}

} // namespace dabble
