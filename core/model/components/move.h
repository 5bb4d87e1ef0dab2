#pragma once

#include <array>
#include <cstdint>

namespace dabble {

/// What a player or a chaser is doing, beyond walking, jumping and swimming. `Any` is for
/// conditions.
enum class Move : std::uint8_t {
    Any,
    None,
    Run,
    Crouch,
    Dash,
    AirJump,
    WallSlide,
    WallJump,
    Glide,
    Hang,
    PullUp,
    Spring,
    Swing,
    Chase,
    GoHome
};

constexpr auto choicesOf(Move /*tag*/) {
    return std::array{"any",      "none",       "run",       "crouch", "dash",
                      "air_jump", "wall_slide", "wall_jump", "glide",  "hang",
                      "pull_up",  "spring",     "swing",     "chase",  "go_home"};
}

inline const char* nameOf(Move move) {
    return choicesOf(move)[static_cast<std::size_t>(move)];
}

} // namespace dabble
