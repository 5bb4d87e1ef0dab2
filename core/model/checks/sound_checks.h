#pragma once

#include "core/model/assets/level.h"
#include "core/model/assets/song.h"

namespace dabble {

/// Pairs of a property path in the record and the warning about that property.
using SoundWarnings = std::vector<std::pair<std::string, std::string>>;

SoundWarnings soundWarnings(const Sound& sound);
SoundWarnings soundWarnings(const Song& song);
SoundWarnings soundWarnings(const Entity& entity);
/// The paths of a level's warnings start with an entity's id.
SoundWarnings soundWarnings(const Level& level);

} // namespace dabble
