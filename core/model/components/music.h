#pragma once

#include "core/model/schema/record.h"

namespace dabble {

/// A song or a looped sound. If several entities in a level have a song, the first by id plays. All
/// looped sounds play.
struct Music {
    DABBLE_RECORD(Music);
    DABBLE_PROPERTY(std::string, song, {}, "The song to play. The level's beat follows it.",
                    .refers = Refers::Song);
    DABBLE_PROPERTY(std::string, sound, {},
                    "A sound to play over and over, such as recorded music or a waterfall.",
                    .refers = Refers::Sound);
    DABBLE_PROPERTY(double, volume, 1, "0 is silent.", .min = 0, .max = 4);
    DABBLE_PROPERTY(double, range, 0,
                    "The sound is an effect that is heard this far from the entity. With 0 it is "
                    "music, and heard everywhere.",
                    .unit = Unit::Length, .min = 0, .max = 1e4, .step = 0.1);
    DABBLE_PROPERTY(double, speed, 1, "Multiplies the song's tempo, and leaves its pitch alone.",
                    .unit = Unit::Factor, .min = 0.1, .max = 10, .step = 0.002);
    DABBLE_PROPERTY(bool, loops, true, "The song goes back to its loop step when it ends.");
    DABBLE_PROPERTY(bool, carriesOn, true,
                    "The song goes on from where the level before left it, if that played the same "
                    "one. In a level with Rhythm it always starts afresh.");
    DABBLE_PROPERTY(int, seed, 0, "Added to the song's, for another order by chance.", .min = 0,
                    .max = 1e9, .step = 0.1);
};

/// The project's bus levels, distance falloff and underwater muffling.
struct Mix {
    DABBLE_RECORD(Mix);
    DABBLE_PROPERTY(double, music, 1, "The level of songs and of looped music.", .min = 0,
                    .max = 4);
    DABBLE_PROPERTY(double, effects, 1, "The level of all other sounds.", .min = 0, .max = 4);
    DABBLE_PROPERTY(double, falloff, 12,
                    "This far outside the picture, a sound is at half its level. 0 is no falloff.",
                    .unit = Unit::Length, .min = 0, .max = 1e4, .step = 0.1);
    DABBLE_PROPERTY(double, muffling, 1, "How much water dulls sound. 0 is not at all.", .min = 0,
                    .max = 1);
    DABBLE_PROPERTY(double, cutoff, 1200, "Water takes away what is higher than this.",
                    .unit = Unit::Hertz, .min = 50, .max = 10'000, .step = 5);
};

} // namespace dabble
