#pragma once

namespace dabble {

/// Flowing liquid, beside a plain cellular automaton; and joints.
void benchFlow();

} // namespace dabble
