#pragma once

#include "core/model/assets/level.h"

namespace dabble {

/// The JSON of `dabble_bundle_properties`.
std::string propertiesJson(const Entity& entity);

} // namespace dabble
