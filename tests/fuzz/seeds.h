#pragma once

#include <string>
#include <vector>

namespace dabble::test {

// Small inputs for each target, from the fixtures, the samples and, where it is present,
// `../shared/testdata`.

std::vector<std::string> projectSeeds();
std::vector<std::string> bundleSeeds();
std::vector<std::string> asepriteSeeds();
std::vector<std::string> artSeeds();
std::vector<std::string> paletteSeeds();
std::vector<std::string> tiledSeeds();
std::vector<std::string> ldtkSeeds();
std::vector<std::string> zzfxSeeds();
std::vector<std::string> luaSeeds();
std::vector<std::string> callSeeds();
std::vector<std::string> linkSeeds();

/// The file name of every image in a map's or a sheet's seed. The fuzz target provides this file.
inline constexpr const char* fuzzSheet = "sheet.png";

} // namespace dabble::test
