#pragma once

// A song of ZzFXM 2, with what Dabble adds to it: a mix, tempo by step, and chance.

#include "core/model/assets/sound.h"

namespace dabble {

inline constexpr int rowsPerBeat = 4;
inline constexpr double slowestTempo = 20;
inline constexpr double fastestTempo = 1000;
inline constexpr std::size_t maxSongChannels = 64;
/// The limit on instruments, on patterns, on steps in the order, and on rows in a pattern.
inline constexpr std::size_t maxSongItems = 4096;
inline constexpr std::size_t maxSongCells = 1'000'000;
/// How many rows a channel may reach past the end of its pattern.
inline constexpr std::size_t longestOverhang = 256;

struct Instrument {
    DABBLE_RECORD(Instrument);
    DABBLE_PROPERTY(std::string, name, {}, "For the composer.");
    DABBLE_PROPERTY(bool, pitchless, false,
                    "Its file left the frequency empty, which ZzFXM plays as silence.");
    DABBLE_PROPERTY(Sound, sound, Sound{.dialect = Dialect::Zzfxm}, "What its note 12 sounds like.",
                    .required = true);
};

/// What one channel plays in one pattern.
struct Line {
    DABBLE_RECORD(Line);
    DABBLE_PROPERTY(int, instrument, 0, "Counted from 0.", .min = 0, .max = maxSongItems - 1,
                    .required = true);
    DABBLE_PROPERTY(double, pan, 0, "-1 is left and 1 is right.", .min = -100, .max = 100);
    DABBLE_PROPERTY(std::vector<double>, cells, {},
                    "One for each row. 0 holds, a whole number starts a note, below 0 stops it, "
                    "and a fraction quietens it.",
                    .min = -1000, .max = 1000, .required = true);
};

struct Pattern {
    DABBLE_RECORD(Pattern);
    DABBLE_PROPERTY(std::string, title, {}, "For the composer.");
    DABBLE_PROPERTY(int, origin, 0, "Which of the source's patterns it is, or is a part of.",
                    .min = 0, .max = maxSongItems - 1);
    DABBLE_PROPERTY(int, from, 0, "The row of that pattern at which it begins.", .min = 0,
                    .max = maxSongItems);
    DABBLE_PROPERTY(int, until, 0, "The row of that pattern before which it ends. 0 is its end.",
                    .min = 0, .max = maxSongItems);
    DABBLE_PROPERTY(std::vector<Line>, lines, {},
                    "One for each channel. The first sets the pattern's length.", .required = true);

    int rows() const { return static_cast<int>(lines.front().cells.size()); }
};

struct OrderStep {
    DABBLE_RECORD(OrderStep);
    DABBLE_PROPERTY(int, pattern, 0, "Counted from 0.", .min = 0, .max = maxSongItems - 1,
                    .required = true);
    DABBLE_PROPERTY(std::vector<int>, others, {},
                    "Patterns that are each as likely to play in its place.", .min = 0,
                    .max = maxSongItems - 1);
    DABBLE_PROPERTY(double, tempo, 0, "Beats a minute from this step on. 0 changes nothing.",
                    .min = 0, .max = fastestTempo, .step = 0.25);
};

struct ChannelMix {
    DABBLE_RECORD(ChannelMix);
    DABBLE_PROPERTY(double, gain, 1, "Multiplies the channel's level.", .unit = Unit::Factor,
                    .min = 0, .max = 8, .step = 0.005);
    DABBLE_PROPERTY(double, pan, 0, "Added to its patterns' pan. -1 is left and 1 is right.",
                    .min = -1, .max = 1);
    DABBLE_PROPERTY(bool, mute, false, "Silences it.");
    DABBLE_PROPERTY(bool, solo, false, "Silences the channels that are not solo.");
};

struct Credit {
    DABBLE_RECORD(Credit);
    DABBLE_PROPERTY(std::string, name, {}, "Such as title or author.", .required = true);
    DABBLE_PROPERTY(std::string, text, {}, "What it says.");
};

/// Where a song was imported from, and what the import produced. A reload compares against this, to
/// tell the composer's changes from those made in the editor.
struct SongSource {
    DABBLE_RECORD(SongSource);
    DABBLE_PROPERTY(std::string, file, {},
                    "The file that it was imported from, by its path from the project's folder.",
                    .required = true);
    DABBLE_PROPERTY(bool, reload, true, "The editor reads the file again whenever it changes.");
    DABBLE_PROPERTY(int, index, 0, "Which of the file's songs it is, counted from 0.", .min = 0,
                    .hidden = true);
    DABBLE_PROPERTY(std::string, digest, {}, "Of the song that was read.", .hidden = true);
    DABBLE_PROPERTY(std::string, order, {}, "A digest of its order.", .hidden = true);
    DABBLE_PROPERTY(double, tempo, 125, "Its tempo.", .hidden = true);
    DABBLE_PROPERTY(std::vector<std::string>, instruments, {}, "A digest of each instrument.",
                    .hidden = true);
};

struct Song {
    DABBLE_RECORD(Song);
    DABBLE_PROPERTY(double, tempo, 125, "Beats a minute at the start. A beat is four rows.",
                    .min = slowestTempo, .max = fastestTempo, .step = 0.25);
    DABBLE_PROPERTY(int, seed, 0, "Decides the steps that go by chance.", .min = 0, .max = 1e9,
                    .step = 0.1);
    DABBLE_PROPERTY(int, loopStep, 0, "The step that a loop goes back to, counted from 0.",
                    .min = 0, .max = maxSongItems - 1, .step = 0.05, .hidden = true);
    DABBLE_PROPERTY(std::vector<Credit>, credits, {}, "Its title, author and licence.");
    DABBLE_PROPERTY(std::vector<OrderStep>, order, {}, "What plays when.", .hidden = true,
                    .required = true);
    DABBLE_PROPERTY(std::vector<ChannelMix>, channels, {}, "The mix.", .hidden = true);
    DABBLE_PROPERTY(std::vector<Instrument>, instruments, {}, "What lines are played on.",
                    .hidden = true, .required = true);
    DABBLE_PROPERTY(std::vector<Pattern>, patterns, {}, "The notes.", .hidden = true,
                    .required = true);
    DABBLE_PROPERTY(std::optional<SongSource>, source, {}, "Where it was imported from.",
                    .hidden = true, .editorOnly = true);

    std::size_t channelCount() const;
    ChannelMix mixOf(std::size_t channel) const;
    /// The channel's gain, with mute and solo applied.
    double gainOf(std::size_t channel) const;
    /// A line's `pan` plus the channel's pan in the mix.
    double panOf(std::size_t channel, double pan) const;
    double tempoAt(std::size_t step) const;
};

/// Throws `Error`, with no file named, unless the song is safe to play.
void requirePlayable(const Song& song);

} // namespace dabble
