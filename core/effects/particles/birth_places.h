#pragma once

#include "core/effects/particles/particle_kernels.h"
#include "core/effects/particles/sprite_pixels.h"
#include "core/model/math/random.h"

namespace dabble {

/// For a shape that is a path or a sprite, gives some particles their places in it, and their
/// pixels' colours. `skipped` of the `births` came before them. `entity` is where the entity is.
void placeInShape(ParticleArrays& arrays, ParticleRange range, const Births& births,
                  std::size_t skipped, RandomKey key, const Emitter& emitter,
                  const EmitterPose& entity, const SpritePixels& pixels);

} // namespace dabble
