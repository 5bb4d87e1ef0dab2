#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// The names of the boxes and points in any of the frames, in the order that they first come.
std::vector<std::string> boxNamesOf(const Sprite& sprite);

/// The sprites whose boxes an entity may name: its own, and then its ancestors' among `neighbours`.
std::vector<std::string> spritesAbove(const Entity& entity,
                                      const std::vector<Shared<Entity>>& neighbours);

} // namespace dabble
