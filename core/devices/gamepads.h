#pragma once

#include "core/host/strokes.h"

namespace dabble {

/// Merges the input of all gamepads, as they come and go.
class Gamepads {
public:
    Gamepads() = default;
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// The buttons that are down on any gamepad. The first call starts gamepad detection.
    PadButtons read();

private:
    std::optional<bool> m_working;
    std::vector<std::int32_t> m_open; ///< SDL's instance ids.
};

} // namespace dabble
