#include "core/sim/state.h"

namespace dabble {

const char* stanceName(Stance stance) {
    return std::array{"grounded", "airborne", "suspended", "climbing",
                      "dead"}[static_cast<std::size_t>(stance)];
}

void PointerState::follow(const Taps& taps) {
    const PointerState before = *this;
    if (!taps.clicks.empty())
        now = {taps.clicks.back(), isDown() ? PointerButton::Down : PointerButton::Up};
    now = taps.pointer.value_or(now);
    pressed = !taps.clicks.empty() || (isDown() && !before.isDown());
    released = (pressed || before.isDown()) && !isDown();
    // What is picked up must not be moved by the pointer's way to it.
    if (pressed)
        motion = taps.clicks.empty() ? Vec2() : now.position - taps.clicks.back();
    else
        motion = before.isPresent() ? now.position - before.now.position : Vec2();
    drags = isDown() || (released && motion != Vec2());
    drops = (pressed || before.drags) && !drags;
}

bool SimState::operator==(const SimState& other) const = default;

std::uint64_t SimState::hash() const {
    StateHasher hasher;
    hasher(*this);
    return hasher.result();
}

std::string SimState::hashText() const {
    std::string text;
    for (std::uint64_t bits = hash(); text.size() < 16; bits <<= 4)
        text += "0123456789abcdef"[bits >> 60];
    return text;
}

std::size_t SimState::byteSize() const {
    HeapCounter counter;
    counter(*this);
    return sizeof(SimState) + counter.result();
}

} // namespace dabble
