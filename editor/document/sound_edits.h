#pragma once

#include "core/model/random.h"
#include "core/model/schema.h"
#include "core/model/sound.h"

namespace dabble {

struct SoundPreset {
    std::string name; ///< For a new asset.
    std::string title;
    Sound sound;
};

std::vector<SoundPreset> soundPresets();

/// `sound` with the synthesiser's parameters of `from`, and no recording.
Sound withParameters(Sound sound, const Sound& from);

/// Short and audible, whatever the key.
Sound randomSound(RandomKey key);
/// Much like it: what it uses is changed a little.
Sound mutated(Sound sound, RandomKey key);

/// Whether `record` is a sound, a rhythm or music, and has no use for that property as it is.
bool isIdleSoundProperty(const View& record, const Property& property);

} // namespace dabble
