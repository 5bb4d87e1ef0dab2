#pragma once

#include "core/model/assets/sound.h"
#include "core/model/math/random.h"
#include "core/model/schema/schema.h"

namespace dabble {

struct SoundPreset {
    std::string name; ///< For a new asset.
    std::string title;
    Sound sound;
};

std::vector<SoundPreset> soundPresets();

/// `sound` with the synthesiser's parameters of `from`, and no recording.
Sound withParameters(Sound sound, const Sound& from);

/// A random sound that is short and audible for every `key`.
Sound randomSound(RandomKey key);
/// A variation of `sound`: the parameters that it uses are changed a little at random.
Sound mutated(Sound sound, RandomKey key);

/// Whether `record` is a sound, a rhythm or music whose other settings leave `property` unused.
bool isUnusedSoundProperty(const View& record, const Property& property);

} // namespace dabble
