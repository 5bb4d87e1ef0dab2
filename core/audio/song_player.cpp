#include "core/audio/song_player.h"

#include "core/model/math/random.h"
#include "core/model/schema/problem.h"

#include <limits>

namespace dabble {
namespace {

/// A note that is about to be replaced fades over this many frames.
constexpr int fadeFrames = 99;
constexpr std::size_t mostKeptNotes = 512;

/// A channel that a pattern lacks has one empty cell.
const Line& lineOf(const Pattern& pattern, std::size_t channel) {
    static const Line absent{.cells = {0}};
    return channel < pattern.lines.size() ? pattern.lines[channel] : absent;
}

/// The start of a step early enough to include every note that could still sound at `place`.
SongPosition runUpTo(const SongCursor& songCursor, const SongPosition& place) {
    constexpr std::int64_t longestNote = std::int64_t{50} * sampleRate;
    SongPosition from = place;
    from.rowsBefore -= from.row;
    from.row = from.frame = 0;
    for (std::int64_t frames = 0; frames < longestNote;) {
        const std::optional<SongPosition> before = songCursor.stepBefore(from);
        if (!before)
            break;
        frames += (from.rowsBefore - before->rowsBefore) * before->length;
        from = *before;
    }
    return songCursor.settled(from);
}

} // namespace

SongPlayer::SongPlayer(SongCursor songCursor, const SongPosition& place, const SongPlayer* before)
    : m_songCursor(std::move(songCursor)), m_place(m_songCursor.settled(place)),
      m_channels(m_songCursor.song->channelCount()) {
    const Song& song = *m_songCursor.song;
    if (before && before->m_songCursor.song->instruments == song.instruments)
        m_notes = before->m_notes;
    for (std::size_t i = 0; i < m_channels.size(); ++i)
        m_channels[i].gain = static_cast<float>(song.gainOf(i));
    if (m_place.isOver)
        return;
    for (SongPosition at = runUpTo(m_songCursor, m_place); at.rowsBefore < m_place.rowsBefore;
         at = m_songCursor.nextRow(at))
        playRow(at, false);
}

bool SongPlayer::isFinished() const {
    return m_place.isOver && std::all_of(m_channels.begin(), m_channels.end(),
                                         [](const Channel& c) { return c.ahead.empty(); });
}

bool SongPlayer::isArrangedAs(const SongCursor& other) const {
    const Song& a = *m_songCursor.song;
    const Song& b = *other.song;
    const auto alike = [](const OrderStep& x, const OrderStep& y) {
        return x.pattern == y.pattern && x.others == y.others;
    };
    return m_songCursor.seed == other.seed && m_songCursor.loops == other.loops &&
           (&a == &b ||
            (a.seed == b.seed && a.loopStep == b.loopStep && a.patterns == b.patterns &&
             std::equal(a.order.begin(), a.order.end(), b.order.begin(), b.order.end(), alike)));
}

void SongPlayer::adjust(SongCursor songCursor) {
    const std::vector<Instrument>& old = m_songCursor.song->instruments;
    const std::vector<Instrument>& now = songCursor.song->instruments;
    if (&old != &now)
        std::erase_if(m_notes, [&](const auto& entry) {
            const auto index = static_cast<std::size_t>(entry.first.first);
            return index >= std::min(old.size(), now.size()) || old[index] != now[index];
        });
    m_songCursor = std::move(songCursor);
}

std::shared_ptr<Synth> SongPlayer::noteOf(int instrument, int key) {
    if (m_notes.size() > mostKeptNotes)
        m_notes.clear();
    std::shared_ptr<Synth>& note = m_notes[{instrument, key}];
    if (note)
        return note;
    const Instrument& played = m_songCursor.song->instruments[static_cast<std::size_t>(instrument)];
    Sound tuned = played.sound;
    tuned.frequency *= played.pitchless ? std::numeric_limits<double>::quiet_NaN()
                                        : std::pow(2.0, (key - 12) / 12.0);
    const double draw = RandomKey()
                            .with(static_cast<std::uint64_t>(instrument))
                            .with(static_cast<std::uint64_t>(key))
                            .fraction();
    note = std::make_shared<Synth>(tuned, 1 + tuned.randomness * (2 * draw - 1));
    return note;
}

void SongPlayer::takeCell(Channel& channel, const Line& line, std::size_t row) {
    const double cell = line.cells[row];
    if (cell == 0)
        return;
    channel.attenuation = std::fmod(cell, 1);
    channel.pan = line.pan;
    if (const auto key = static_cast<int>(cell); key != 0) {
        channel.instrument = line.instrument;
        channel.note = key > 0 ? noteOf(line.instrument, key) : nullptr;
        channel.position = 0;
    }
}

/// `first` counts frames from the start of the row that is playing.
void SongPlayer::sound(std::size_t number, std::size_t first, std::size_t length, bool fades,
                       bool aloud) {
    Channel& channel = m_channels[number];
    const std::span<const float> samples = aloud && channel.note
                                               ? channel.note->read(channel.position, length)
                                               : std::span<const float>();
    channel.position += length;
    if (aloud && channel.ahead.size() < 2 * (first + length))
        channel.ahead.resize(2 * (first + length));
    const double pan = m_songCursor.song->panOf(number, channel.pan);
    const std::size_t steady = fades ? length - fadeFrames + 1 : length;
    const auto add = [&](std::size_t i) {
        const double sample = (1 - channel.attenuation) * samples[i] / 2;
        channel.ahead[2 * (first + i)] += static_cast<float>(sample * (1 - pan));
        channel.ahead[2 * (first + i) + 1] += static_cast<float>(sample * (1 + pan));
    };
    for (std::size_t i = 0; i < std::min(steady, samples.size()); ++i)
        add(i);
    for (std::size_t i = steady; i < length; ++i) {
        if (i < samples.size())
            add(i);
        if (channel.attenuation < 1)
            channel.attenuation += 1.0 / fadeFrames;
    }
}

/// ZzFXM plays the row before each cell. So a line's last cell sounds in its pattern's last row,
/// however long the line is: a short one pauses until then, and a long one spills over.
void SongPlayer::playLine(std::size_t number, const SongPosition& place, bool aloud) {
    const Pattern& pattern = m_songCursor.patternAt(place);
    const Line& line = lineOf(pattern, number);
    const std::size_t last = line.cells.size() - 1;
    const auto row = static_cast<std::size_t>(place.row);
    const auto length = static_cast<std::size_t>(place.length);
    const bool isLastRow = place.row + 1 == pattern.rows();
    Channel& channel = m_channels[number];
    const auto fadesFor = [&](const Line& next, std::size_t cell) {
        return std::abs(next.cells[cell]) >= 1 || next.instrument != channel.instrument;
    };
    for (std::size_t at = row; at < last && (at == row || isLastRow); ++at) {
        takeCell(channel, line, at);
        sound(number, (at - row) * length, length, fadesFor(line, at + 1), aloud);
    }
    if (m_songCursor.endsWith(place.step)) {
        if (last == row || (isLastRow && last > row)) {
            takeCell(channel, line, last);
            sound(number, (last - row) * length, length, true, aloud);
        }
    } else if (isLastRow) {
        takeCell(channel, line, last);
        const Line& next = lineOf(m_songCursor.patternAt(m_songCursor.nextRow(place)), number);
        sound(number, 0, length, fadesFor(next, 0), aloud);
    }
}

void SongPlayer::playRow(const SongPosition& place, bool aloud) {
    for (std::size_t i = 0; i < m_channels.size() && !place.isOver; ++i)
        playLine(i, place, aloud);
}

void SongPlayer::addChannel(std::size_t number, std::span<float> stereo) {
    constexpr float fastestChange = 1.0F / 512; // For each sample, so that muting does not click.
    Channel& channel = m_channels[number];
    const auto gain = static_cast<float>(m_songCursor.song->gainOf(number));
    const std::size_t first = 2 * static_cast<std::size_t>(m_place.frame);
    const std::size_t end = std::min(channel.ahead.size(), first + stereo.size());
    for (std::size_t i = first; i < end; ++i) {
        if (channel.gain != gain)
            channel.gain =
                std::clamp(gain, channel.gain - fastestChange, channel.gain + fastestChange);
        const float sample = channel.ahead[i] * channel.gain;
        stereo[i - first] += sample;
        channel.peak = std::max(channel.peak, std::abs(sample));
    }
}

void SongPlayer::render(std::span<float> stereo) {
    std::fill(stereo.begin(), stereo.end(), 0.0F);
    while (stereo.size() >= 2) {
        if (!std::exchange(m_rowIsReady, true))
            playRow(m_place, true);
        const auto length = static_cast<std::size_t>(m_place.length);
        const std::size_t left = length - static_cast<std::size_t>(m_place.frame);
        const std::size_t frames = std::min(left, stereo.size() / 2);
        for (std::size_t i = 0; i < m_channels.size(); ++i)
            addChannel(i, stereo.first(2 * frames));
        stereo = stereo.subspan(2 * frames);
        m_place = m_songCursor.after(m_place, static_cast<std::int64_t>(frames));
        if (frames < left)
            continue;
        m_rowIsReady = false;
        for (Channel& channel : m_channels) {
            const auto played = std::min(2 * length, channel.ahead.size());
            channel.ahead.erase(channel.ahead.begin(),
                                channel.ahead.begin() + static_cast<std::ptrdiff_t>(played));
        }
    }
}

std::vector<float> SongPlayer::takePeaks() {
    std::vector<float> peaks;
    peaks.reserve(m_channels.size());
    for (Channel& channel : m_channels)
        peaks.push_back(std::exchange(channel.peak, 0));
    return peaks;
}

Audio renderSong(const Shared<Song>& song) {
    const SongCursor songCursor{song};
    if (songCursor.frames() > std::int64_t{longestRender} * sampleRate)
        throw Error(
            "", "",
            translate("core", "a song may last %1 seconds to be rendered").arg(longestRender));
    Audio audio{{}, 2};
    audio.samples.reserve(2 * static_cast<std::size_t>(songCursor.frames()));
    for (SongPlayer player(songCursor, {}); !player.isFinished();) {
        const std::size_t row = 2 * static_cast<std::size_t>(player.place().length);
        audio.samples.resize(audio.samples.size() + row);
        player.render(std::span(audio.samples).last(row));
    }
    return audio;
}

} // namespace dabble
