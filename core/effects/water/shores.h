#pragma once

#include "core/effects/water/ripple_field.h"
#include "core/sim/cast.h"

namespace dabble {

/// Converts a world position to cell coordinates in a field that covers `box`.
Vec2 cellOf(const RippleField& field, const Box& box, Vec2 world);

/// The cells of the entity's ripples that its shores cover, as the level places them. No ripple can
/// cross a shore, however thin.
std::vector<CellSpan> landOf(const Cast& cast, std::size_t entity, const RippleField& field);

/// Whether an entity with this id stays where it starts, as far as shores go: the level's own and
/// the host's solids do, and whatever else is spawned does not.
bool mayBeShore(std::string_view id);

} // namespace dabble
