#pragma once

// Conversion between a track's keys and the values of the property that the track animates.

#include "core/model/assets/project.h"
#include "core/model/schema/schema.h"

namespace dabble {

inline constexpr std::string_view positionPath = "transform.position";
inline constexpr std::string_view rotationPath = "transform.rotation";

/// The eased fraction, from 0 to 1, at the fraction `share` of the time. Back and elastic
/// overshoot.
double eased(Easing easing, double share);

/// The record that a track animates: its palette, its layer, `target`, or the level if the track
/// names none. Empty if that record is missing.
View trackRoot(const Project& project, const Level* level, const Track& track,
               const Entity* target);

/// The leaf at `path` if a track may animate it. Empty for an id, a relation or an absent property.
View keyable(const View& root, std::string_view path);

/// True if the track animates position or rotation, whose keys are offsets rather than values.
bool keysPose(const Track& track);

/// Converts the value of a leaf of `type` to a key.
Key keyOf(const Value& value, const Type& type);
/// Converts a key to a value of `type`. Channels that `key` lacks come from `fallback`.
Value valueOf(const Key& key, const Type& type, Value fallback);

/// Gives the property at `path` the key's value, if a track could key it.
void assignKey(Entity& entity, std::string_view path, const Key& key);

/// The key interpolated at `seconds`, clamped to the first and last keys. The track must have a
/// key. Text is not interpolated: it holds until the next key.
Key keyAt(const Track& track, double seconds);

/// The value that the track gives `leaf` at `seconds`. A boolean holds until the next key.
Value trackValue(const Track& track, double seconds, const View& leaf);

} // namespace dabble
