#pragma once

#include <cstdint>

namespace dabble {

// The random numbers of auto-layers. They equal LDtk's, so that its rules dress a level as they do
// there.

/// A number from 0 up to `count`, which depends only on the seed and the cell.
int randomAtCell(std::int64_t seed, int x, int y, int count);

/// Perlin noise, of which only the sign is used.
double ruleNoise(std::int64_t seed, double x, double y, int octaves);

} // namespace dabble
