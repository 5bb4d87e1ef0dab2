#pragma once

#include "core/sim/state.h"

#include <functional>

namespace dabble {

/// Passes on what a game's scripts print, and each of its problems once.
class PlayReporter {
public:
    using Write = std::function<void(const std::string& line)>;

    /// By default, lines go to standard error.
    explicit PlayReporter(Write write = writeToStandardError) : m_write(std::move(write)) {}

    /// Call it after each step.
    void note(const SimState& state, const Events& events);

private:
    static void writeToStandardError(const std::string& line);

    Write m_write;
    std::size_t m_count = 0; ///< Of the game's problems, when they were last listed.
    std::set<std::string> m_written;
};

} // namespace dabble
