#pragma once

#include <string>
#include <vector>

namespace dabble::test {

// Small inputs for each target, from the fixtures, the samples and, where it is present,
// `../shared/testdata`.

std::vector<std::string> projectSeeds();
std::vector<std::string> bundleSeeds();
std::vector<std::string> asepriteSeeds();
std::vector<std::string> paletteSeeds();
std::vector<std::string> tiledSeeds();
std::vector<std::string> ldtkSeeds();
std::vector<std::string> zzfxSeeds();

/// What every map's images are called in its seed. The target provides it.
inline constexpr const char* fuzzSheet = "sheet.png";

} // namespace dabble::test
