#include "core/model/assets/palette.h"

#include <numeric>

namespace dabble {
namespace {

std::size_t wrappedStep(double step, std::size_t count) {
    const auto length = static_cast<double>(count);
    return static_cast<std::size_t>(step - std::floor(step / length) * length);
}

/// The colour at `step` of a ping-pong from `own` through `others` and back.
Color thereAndBack(Color own, const std::vector<Color>& others, double step) {
    const std::size_t place = wrappedStep(step, 2 * others.size());
    const std::size_t distance = std::min(place, 2 * others.size() - place);
    return distance == 0 ? own : others[distance - 1];
}

Color colorAfter(const ColorAnimation& animation, Color own, double step, double part) {
    const std::vector<Color>& others = animation.colors;
    if (animation.kind == ColorEffect::PingPong)
        return thereAndBack(own, others, step);
    Color shown =
        animation.kind == ColorEffect::Fade
            ? mixed(thereAndBack(own, others, step), thereAndBack(own, others, step + 1), part)
            : mixed(others[wrappedStep(step, others.size())], own, part);
    shown.a = own.a;
    return shown;
}

void animate(std::vector<Color>& colors, const ColorAnimation& animation, PaletteTime time) {
    const double seconds = static_cast<double>(time.tick) / ticksPerSecond;
    const double elapsed = animation.clock == ColorClock::Beats
                               ? time.beats.value_or(seconds * time.tempo / 60)
                               : seconds;
    const double steps = elapsed / animation.interval;
    // A step that starts on a tick must not be late for the sake of rounding.
    const double start = std::floor(steps + 1e-7);
    const double part = std::max(0.0, steps - start);
    const double step = animation.backwards ? -start : start;

    const std::vector<std::size_t> indices = animation.indicesAmong(colors.size());
    std::vector<Color> ring;
    ring.reserve(indices.size() + animation.colors.size());
    for (const std::size_t index : indices)
        ring.push_back(colors[index]);
    ring.insert(ring.end(), animation.colors.begin(), animation.colors.end());
    const bool swells = animation.backwards && animation.kind == ColorEffect::Flash;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        Color shown = ring[i];
        if (animation.kind == ColorEffect::Rotate)
            shown = ring[wrappedStep(static_cast<double>(i) - step, ring.size())];
        else if (!animation.colors.empty())
            shown = colorAfter(animation, shown, start, swells ? 1 - part : part);
        colors[indices[i]] = mixed(ring[i], shown, animation.strength);
    }
}

} // namespace

Color mixed(Color from, Color to, double share) {
    for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a})
        from.*channel = static_cast<std::uint8_t>(
            std::lround(from.*channel + (to.*channel - from.*channel) * share));
    return from;
}

std::vector<std::size_t> ColorAnimation::indicesAmong(std::size_t count) const {
    std::vector<std::size_t> found(coversAll() ? count : 0);
    std::iota(found.begin(), found.end(), std::size_t{0});
    for (const int index : indices)
        if (static_cast<std::size_t>(index) < count)
            found.push_back(static_cast<std::size_t>(index));
    return found;
}

std::vector<Color> Palette::colorsAt(PaletteTime time) const {
    std::vector<Color> shown = colors;
    for (const ColorAnimation& animation : animations)
        animate(shown, animation, time);
    return shown;
}

} // namespace dabble
