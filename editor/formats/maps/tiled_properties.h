#pragma once

#include "core/model/components/custom.h"
#include "editor/formats/maps/map_node.h"

namespace dabble {

/// Lays the properties of a map, layer, tile or object over `properties`. The members of a class
/// become `name.member`, and a reference to an object holds its number in Tiled.
void readTiledProperties(const MapNode& owner, CustomProperties& properties);

/// Adds the property, or replaces the property of the same name.
void setProperty(CustomProperties& properties, CustomProperty property);

/// Sets a property from a value of any JSON type. Lists and objects give one property per item.
void setPropertyFromJson(CustomProperties& properties, const std::string& name,
                         const MapNode& value);

} // namespace dabble
