#pragma once

namespace dabble {

/// Gameplay that is busy: bullets beside Godot's, and each kind of work at ten times the size.
void benchSim();

} // namespace dabble
