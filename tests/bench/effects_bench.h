#pragma once

namespace dabble {

void benchRipples();
void benchLights();
/// LÖVE is left out unless `withLove`, since it takes most of the time.
void benchParticles(bool withLove);

} // namespace dabble
