#pragma once

#include "core/model/assets/project.h"
#include "core/model/io/json_writer.h"

namespace dabble {

/// The settings, levels, prefabs and other assets for another engine to read: every property is
/// written, defaults and what prefabs give included. Pixels, tiles and samples are not.
/// `head` comes first.
std::string writeParameters(const Project& project, const JsonEntries& head);

} // namespace dabble
