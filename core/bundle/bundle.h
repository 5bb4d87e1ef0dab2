#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// The most that a bundle may unpack to.
inline constexpr std::size_t maxBundleBytes = std::size_t{1} << 30;

/// Reads a bundle from memory. Throws `Error`, naming files from inside the bundle.
Project readBundle(std::string_view bytes);

} // namespace dabble
