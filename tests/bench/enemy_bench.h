#pragma once

namespace dabble {

/// Chasers with weapons, beside the same enemies made of rules.
void benchEnemies();

} // namespace dabble
