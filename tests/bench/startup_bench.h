#pragma once

namespace dabble {

/// From starting the real editor under Xvfb to its first frame of the game.
void benchStartup();

} // namespace dabble
