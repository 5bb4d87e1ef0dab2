#pragma once

#include "core/model/assets/input.h"
#include "core/model/components/text.h"

namespace dabble {

struct Lane {
    DABBLE_RECORD(Lane);
    DABBLE_PROPERTY(std::string, key, {}, "The key that plays it.", .refers = Refers::Key,
                    .required = true);
    DABBLE_PROPERTY(PadButton, button, PadButton::South, "The gamepad button that plays it.");
    DABBLE_PROPERTY(Color, color, white, "Of its notes.");
    DABBLE_PROPERTY(std::string, sound, {}, "Plays when its note is hit or demonstrated.",
                    .refers = Refers::Sound);
    DABBLE_PROPERTY(std::string, move, {},
                    "The sequence that the dancer plays on a hit, and the opponent to demonstrate.",
                    .refers = Refers::Sequence, .typed = true);
    DABBLE_PROPERTY(std::string, cap, {},
                    "A sprite for its key: up in the first frame, and down in the last.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, colorMap, {}, "A palette for the skin's note and burst.",
                    .refers = Refers::Palette);
};

std::vector<Lane> standardLanes();

/// Sprites in place of the plain lanes. Each plays its first sequence.
struct Skin {
    DABBLE_RECORD(Skin);
    DABBLE_PROPERTY(std::string, board, {}, "Behind the notes.", .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, note, {}, "A falling note.", .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, burst, {}, "Where a note is hit.", .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, perfect, {}, "The word for a perfect press.",
                    .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, good, {}, "The word for a good one.", .refers = Refers::Sprite);
    DABBLE_PROPERTY(std::string, miss, {}, "The word for a miss.", .refers = Refers::Sprite);
};

struct Riff {
    DABBLE_RECORD(Riff);
    DABBLE_PROPERTY(std::string, notes, "1...2...3...4...",
                    "A character for each row, four to a beat: 1 to 4 for a lane, or a dot for a "
                    "rest. Spaces and bars are only for the eye.",
                    .required = true);
    DABBLE_PROPERTY(int, times, 1, "How often it is played.", .min = 1, .max = 1000, .step = 0.05);
    DABBLE_PROPERTY(bool, taught, false,
                    "An opponent demonstrates it first. Repeating it without a miss earns the "
                    "bonus.");
};

/// A rhythm game. If a level has several, only the first by id is played.
struct Rhythm {
    DABBLE_RECORD(Rhythm);
    DABBLE_PROPERTY(std::vector<Riff>, riffs, {},
                    "The notes to hit, in order. With none, any key counts on any beat.");
    DABBLE_PROPERTY(int, leadIn, 4, "The beats before the first note.", .min = 0, .max = 10'000,
                    .step = 0.05);
    DABBLE_PROPERTY(bool, loops, true, "The riffs start again when they end.");
    DABBLE_PROPERTY(double, perfectWindow, 0.2,
                    "A press within this many rows of its note is perfect. A beat is four rows.",
                    .min = 0, .max = 2, .step = 0.002);
    DABBLE_PROPERTY(double, goodWindow, 0.5, "Within this many rows it is good. Further is a miss.",
                    .min = 0, .max = 2, .step = 0.002);
    DABBLE_PROPERTY(double, offbeatPerfect, 0.1, "The perfect window for rows between beats.",
                    .min = 0, .max = 2, .step = 0.002);
    DABBLE_PROPERTY(double, offbeatGood, 0.45, "The good window for rows between beats.", .min = 0,
                    .max = 2, .step = 0.002);
    DABBLE_PROPERTY(int, offbeatCombo, 4, "From this combo on, rows between beats count too.",
                    .min = 0, .step = 0.05);
    DABBLE_PROPERTY(int, perfectPoints, 100, "The score for a perfect press.", .min = 0,
                    .step = 0.5);
    DABBLE_PROPERTY(int, goodPoints, 50, "The score for a good one.", .min = 0, .step = 0.5);
    DABBLE_PROPERTY(int, comboStep, 8,
                    "Each time the combo grows by this, points count once more, up to four times. "
                    "0 is never.",
                    .min = 0, .step = 0.05);
    DABBLE_PROPERTY(int, bonusPoints, 1000, "The score for repeating a taught riff.", .min = 0,
                    .step = 2);
    DABBLE_PROPERTY(std::string, scoreVariable, {}, "Points are added to this.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(std::string, comboVariable, {}, "Holds the number of hits since the last miss.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(double, latency, 0,
                    "Taken off the time of each press, for delays that the sound device does not "
                    "report.",
                    .unit = Unit::Seconds, .min = -0.5, .max = 0.5, .step = 0.0005);
    DABBLE_PROPERTY(std::string, latencyVariable, {},
                    "The player's own latency in milliseconds, which is added to that. Mark it as "
                    "saved.",
                    .refers = Refers::Variable);
    DABBLE_PROPERTY(bool, calibrates, false,
                    "Measures latency and judges nothing: the player taps along with the beat, and "
                    "the latency variable is set.");
    DABBLE_PROPERTY(std::string, dancer, {},
                    "What has this tag, prefab or id plays a lane's move on each hit.",
                    .refers = Refers::Tag, .typed = true);
    DABBLE_PROPERTY(std::string, opponent, {},
                    "What has this tag, prefab or id plays the moves of the riffs that it teaches.",
                    .refers = Refers::Tag, .typed = true);
    DABBLE_PROPERTY(std::string, stumble, {}, "The sequence that the dancer plays on a miss.",
                    .refers = Refers::Sequence, .typed = true);
    DABBLE_PROPERTY(bool, shown, true, "Draws the lanes, the judgement and the combo.");
    DABBLE_PROPERTY(
        Anchor, anchor, Anchor::Bottom,
        "In the world it is centred on the entity. Otherwise it is fixed to the screen.");
    DABBLE_PROPERTY(Vec2, margin, Vec2(0, 4),
                    "From the screen's edge inwards; from its middle, right and down.",
                    .unit = Unit::Pixels, .min = -8192, .max = 8192, .step = 0.25, .whole = true);
    DABBLE_PROPERTY(Vec2, size, Vec2(68, 128), "Of all the lanes together.", .unit = Unit::Pixels,
                    .min = 32, .max = 2048, .step = 0.25, .whole = true);
    DABBLE_PROPERTY(int, line, 21, "How far above their foot notes are to be hit.",
                    .unit = Unit::Pixels, .min = 0, .max = 2048, .step = 0.25);
    DABBLE_PROPERTY(double, beatsShown, 4, "How far ahead notes come into sight.", .min = 1,
                    .max = 32, .step = 0.02);
    DABBLE_PROPERTY(Color, background, Color(0x0c0e1cc8), "Behind the lanes.");
    DABBLE_PROPERTY(std::string, missText, {}, "Is shown on a miss, in place of the usual word.");
    DABBLE_PROPERTY(Skin, skin, {}, "Sprites in place of the plain lanes.");
    DABBLE_PROPERTY(std::vector<Lane>, lanes, standardLanes(),
                    "Up to four, from the left. Rules and replays call them lane_1 to lane_4.");

    std::size_t laneCount() const { return std::min(lanes.size(), laneNames.size()); }
};

} // namespace dabble
