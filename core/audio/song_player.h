#pragma once

#include "core/audio/clip.h"
#include "core/model/queries/song_cursor.h"

#include <map>

namespace dabble {

/// Plays a song as ZzFXM 2.0.3 would render it, but a row at a time and from any place. Only the
/// part of a note that is heard is ever synthesised.
class SongPlayer {
public:
    /// Starts at `place`, with earlier notes still sounding. Reuses the notes that `before` has
    /// synthesised, if the instruments are the same.
    SongPlayer(SongCursor songCursor, const SongPosition& place,
               const SongPlayer* before = nullptr);

    const SongCursor& songCursor() const { return m_songCursor; }
    /// The position of the next frame.
    const SongPosition& place() const { return m_place; }
    /// True once the song has ended and nothing sounds past its end.
    bool isFinished() const;

    /// Whether `other` has the same notes in the same order, so that `adjust` can take it.
    bool isArrangedAs(const SongCursor& other) const;
    /// Switches to another tempo, mix and instruments without a gap.
    void adjust(SongCursor songCursor);

    /// Fills `stereo` with the next frames.
    void render(std::span<float> stereo);
    /// Each channel's highest level since the last call.
    std::vector<float> takePeaks();

private:
    struct Channel {
        std::shared_ptr<Synth> note;
        std::size_t position = 0;
        double attenuation = 0;
        double pan = 0;
        int instrument = -1; ///< The instrument of the last note started.
        float gain = 0;      ///< Ramps towards the channel's gain in the song's mix.
        float peak = 0;
        std::vector<float> ahead; ///< Rendered stereo, from the start of the current row.
    };

    void playRow(const SongPosition& place, bool aloud);
    void playLine(std::size_t number, const SongPosition& place, bool aloud);
    void takeCell(Channel& channel, const Line& line, std::size_t row);
    void sound(std::size_t number, std::size_t first, std::size_t length, bool fades, bool aloud);
    std::shared_ptr<Synth> noteOf(int instrument, int key);
    void addChannel(std::size_t number, std::span<float> stereo);

    SongCursor m_songCursor;
    SongPosition m_place;
    bool m_rowIsReady = false;
    std::vector<Channel> m_channels;
    std::map<std::pair<int, int>, std::shared_ptr<Synth>> m_notes; ///< By instrument and key.
};

inline constexpr int longestRender = 3600; ///< In seconds.

/// Renders the song once through, with its mix, at master volume 1. Throws `Error` if it is longer
/// than `longestRender`.
Audio renderSong(const Shared<Song>& song);

} // namespace dabble
