#pragma once

#include "core/model/schema/record.h"

namespace dabble {

inline constexpr std::size_t maxFrames = 65'536;
inline constexpr double longestTimeline = 3600;

struct Step {
    DABBLE_RECORD(Step);
    DABBLE_PROPERTY(int, frame, 0, "Which frame, counted from 0.", .min = 0, .max = maxFrames - 1,
                    .required = true);
    DABBLE_PROPERTY(double, duration, 0.1, "How long it shows.", .unit = Unit::Seconds,
                    .min = 0.001, .max = longestTimeline, .step = 0.005, .required = true);
};

enum class Easing : std::uint8_t { Linear, Hold, Smooth, In, Out, Back, Bounce, Elastic };

constexpr auto choicesOf(Easing /*tag*/) {
    return std::array{"linear", "hold", "smooth", "in", "out", "back", "bounce", "elastic"};
}

struct Key {
    DABBLE_RECORD(Key);
    DABBLE_PROPERTY(double, time, 0, "From the start.", .unit = Unit::Seconds, .min = 0,
                    .max = longestTimeline, .step = 0.005, .required = true);
    DABBLE_PROPERTY(std::vector<double>, value, {},
                    "One number for each channel, such as x and y, or red, green, blue and alpha "
                    "from 0 to 255. A switch is 0 or 1.",
                    .min = -1e9, .max = 1e9);
    DABBLE_PROPERTY(std::string, text, {}, "The value of a name or a choice.");
    DABBLE_PROPERTY(Easing, easing, Easing::Linear, "How the value goes on to the next key.");
};

struct Track {
    DABBLE_RECORD(Track);
    DABBLE_PROPERTY(std::string, target, {},
                    "In a level, an entity's id, or nothing for the level itself. In a sprite, a "
                    "part of the entity that plays it, or nothing for that entity itself.",
                    .refers = Refers::Entity, .typed = true);
    DABBLE_PROPERTY(std::string, palette, {}, "A palette to key, in place of an entity.",
                    .refers = Refers::Palette);
    DABBLE_PROPERTY(std::string, layer, {}, "A layer to key, in place of an entity.",
                    .refers = Refers::Layer);
    DABBLE_PROPERTY(std::string, property, {},
                    "Its path, such as sprite.opacity or colors.3. Keys on transform.position and "
                    "transform.rotation are offsets from where the entity is placed.",
                    .required = true);
    DABBLE_PROPERTY(std::vector<Key>, keys, {}, "In order of time.", .required = true);
};

enum class CueKind : std::uint8_t { Sound, Particles, Trigger };

constexpr auto choicesOf(CueKind /*tag*/) {
    return std::array{"sound", "particles", "trigger"};
}

/// Something that happens as the playhead passes.
struct Cue {
    DABBLE_RECORD(Cue);
    DABBLE_PROPERTY(double, time, 0, "From the start.", .unit = Unit::Seconds, .min = 0,
                    .max = longestTimeline, .step = 0.005, .required = true);
    DABBLE_PROPERTY(CueKind, kind, CueKind::Sound, "What happens.", .required = true);
    DABBLE_PROPERTY(std::string, target, {}, "Where it happens, named as a track's target is.",
                    .refers = Refers::Entity, .typed = true);
    DABBLE_PROPERTY(std::string, sound, {}, "The sound to play.", .refers = Refers::Sound);
    DABBLE_PROPERTY(double, volume, 1, "0 is silent.", .min = 0, .max = 4);
    DABBLE_PROPERTY(int, emitter, 0, "Which of the target's emitters, counted from 0.", .min = 0,
                    .max = 999, .step = 0.05);
    DABBLE_PROPERTY(int, count, 10, "How many particles, even if the emitter is off.", .min = 0,
                    .max = 100'000, .step = 0.2);
    DABBLE_PROPERTY(std::string, name, {},
                    "A trigger's name, for a game's own code. The level's timeline of that name "
                    "starts.");
};

enum class PlayMode : std::uint8_t { Once, Loop, PingPong };

constexpr auto choicesOf(PlayMode /*tag*/) {
    return std::array{"once", "loop", "ping_pong"};
}

/// Frames, tracks and events against time: a sprite's animation, or a level's cutscene.
/// Its clock counts ticks of play at a speed of 1, and never wraps.
struct Sequence {
    DABBLE_RECORD(Sequence);
    DABBLE_PROPERTY(std::string, name, {}, "Unique in its sprite or level.", .required = true);
    DABBLE_PROPERTY(PlayMode, mode, PlayMode::Loop,
                    "Stay at the end, start again, or go back and forth.");
    DABBLE_PROPERTY(double, speed, 1, "How fast it plays.", .unit = Unit::Factor, .min = 0.01,
                    .max = 100);
    DABBLE_PROPERTY(double, length, 0,
                    "With 0, it ends with its last step, or else its last key or event.",
                    .unit = Unit::Seconds, .min = 0, .max = longestTimeline);
    DABBLE_PROPERTY(double, beats, 0,
                    "It is stretched to last this many beats, and a sprite's loop keeps in step "
                    "with the level's beat. With 0 it goes by the clock.",
                    .min = 0, .max = 10'000, .step = 0.05);
    DABBLE_PROPERTY(bool, autoplay, false, "A level's timeline starts with the level.");
    DABBLE_PROPERTY(std::vector<Step>, steps, {}, "A sprite's frames, in playing order.");
    DABBLE_PROPERTY(std::vector<Track>, tracks, {}, "Properties that change over time.");
    DABBLE_PROPERTY(std::vector<Cue>, events, {}, "Sounds, particles and triggers.");

    /// Seconds from the start to the step at `index`, which may be one past the last.
    double startOf(std::size_t index) const;
    /// The length in seconds, in one direction for a ping-pong.
    double duration() const;
    /// Where the playhead is, in seconds from the start.
    double timeAt(double clock) const;
    /// The index of the step under the playhead at `seconds`. `steps` must not be empty.
    std::size_t stepUnder(double seconds) const;
    std::size_t stepAt(double clock) const { return stepUnder(timeAt(clock)); }
    /// The frame shown at `clock`, or frame 0 if there are no steps.
    std::size_t frameAt(double clock) const;
    /// Whether the playhead leaves or crosses `seconds` as the clock runs from `from` up to `to`.
    bool passes(double seconds, double from, double to) const;
};

} // namespace dabble
