#pragma once

#include "core/model/assets/input.h"

namespace dabble {

/// Merges the input of all gamepads, including any plugged in later.
class Gamepads {
public:
    Gamepads() = default;
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// The actions that are held on any gamepad. The first call starts gamepad detection.
    Input read(const std::vector<InputAction>& bindings);

private:
    std::optional<bool> m_working;
};

} // namespace dabble
