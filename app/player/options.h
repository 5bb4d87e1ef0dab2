#pragma once

#include <optional>
#include <span>
#include <string>

namespace dabble {

/// The desktop player's command line.
struct PlayerOptions {
    std::string bundle{}; ///< Empty in a program that holds its game.
    bool help = false;
    bool fullScreen = false;
    std::optional<int> scale{};
    std::optional<int> volume{};
    std::optional<int> ticks{}; ///< With these, there is no window.
    std::string level{};
    std::string replay{};
};

/// `words` follow the program's name. None if they make no sense.
std::optional<PlayerOptions> parsePlayerOptions(std::span<char* const> words, bool holdsGame);

std::string playerUsage(const std::string& program, bool holdsGame);

} // namespace dabble
