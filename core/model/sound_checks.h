#pragma once

#include "core/model/level.h"
#include "core/model/song.h"

namespace dabble {

/// Each is a path in the record, and what is doubtful there.
using SoundWarnings = std::vector<std::pair<std::string, std::string>>;

SoundWarnings soundWarnings(const Sound& sound);
SoundWarnings soundWarnings(const Song& song);
SoundWarnings soundWarnings(const Entity& entity);
/// Its paths start with an entity's id.
SoundWarnings soundWarnings(const Level& level);

} // namespace dabble
