#include "editor/formats/sounds/recording_import.h"

#include "core/model/schema/problem.h"
#include "editor/document/storage/file_io.h"

#include <QFile>
#include <samplerate.h>
#include <sndfile.h>
#include <span>

namespace dabble {
namespace {

constexpr int lowestRate = 1000;
constexpr int highestRate = 768'000;
constexpr sf_count_t framesAtOnce = 1 << 14;
constexpr sf_count_t mostSamples = 1 << 28;

using SoundFile = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

/// Brings frames to the synthesiser's rate, a block at a time.
class Resampler {
public:
    Resampler(int rate, int channels)
        : m_ratio(static_cast<double>(sampleRate) / rate), m_channels(channels),
          m_state(src_new(SRC_SINC_MEDIUM_QUALITY, channels, &m_error), src_delete) {
        if (!m_state)
            throw std::bad_alloc();
    }

    /// An empty `block` marks the end of the input.
    void add(std::span<const float> block, std::vector<float>& to) {
        if (m_ratio == 1) {
            to.insert(to.end(), block.begin(), block.end());
            return;
        }
        std::vector<float> made(static_cast<std::size_t>(framesAtOnce * m_channels));
        SRC_DATA data{};
        data.data_in = block.empty() ? m_nothing.data() : block.data();
        data.input_frames = static_cast<long>(block.size()) / m_channels;
        data.data_out = made.data();
        data.output_frames = framesAtOnce;
        data.end_of_input = block.empty() ? 1 : 0;
        data.src_ratio = m_ratio;
        do {
            if (const int error = src_process(m_state.get(), &data))
                throw Error("", "", src_strerror(error));
            to.insert(to.end(), made.begin(), made.begin() + data.output_frames_gen * m_channels);
            data.data_in += data.input_frames_used * m_channels;
            data.input_frames -= data.input_frames_used;
        } while (data.input_frames > 0 || data.output_frames_gen > 0);
    }

private:
    double m_ratio;
    int m_channels;
    int m_error = 0;
    std::array<float, 2> m_nothing{};
    std::unique_ptr<SRC_STATE, decltype(&src_delete)> m_state;
};

/// Reduces more than two channels to one sample per frame, and removes NaNs.
void tidy(std::vector<float>& block, int channels) {
    constexpr float loudest = 1000;
    for (float& sample : block)
        sample = std::isnan(sample) ? 0 : std::clamp(sample, -loudest, loudest);
    if (channels <= 2)
        return;
    const auto count = static_cast<std::size_t>(channels);
    for (std::size_t frame = 0; frame < block.size() / count; ++frame) {
        float sum = 0;
        for (std::size_t i = 0; i < count; ++i)
            sum += block[frame * count + i];
        block[frame] = sum / static_cast<float>(channels);
    }
    block.resize(block.size() / count);
}

void quantise(const std::vector<float>& samples, Recording& recording) {
    float peak = 0;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    recording.peak = std::max(1e-3, std::ceil(peak * 1e3) / 1e3);
    std::vector<std::int16_t> whole(samples.size());
    for (std::size_t i = 0; i < whole.size(); ++i)
        whole[i] = static_cast<std::int16_t>(std::lround(samples[i] / recording.peak * INT16_MAX));
    recording.samples = std::move(whole);
}

void takeLoop(SNDFILE* file, int rate, Recording& recording) {
    SF_INSTRUMENT instrument{};
    if (sf_command(file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) != SF_TRUE ||
        instrument.loop_count < 1)
        return;
    const auto seconds = [rate](unsigned frame) {
        return std::min<double>(std::round(frame * 1e6 / rate) / 1e6, longestRecording);
    };
    recording.loopStart = seconds(instrument.loops[0].start);
    recording.loopEnd = seconds(instrument.loops[0].end);
}

SoundFile openRecording(QFile& source, const QString& path, SF_INFO& info) {
    source.setFileName(path);
    openForReading(source);
    SoundFile file(sf_open_fd(source.handle(), SFM_READ, &info, SF_FALSE), sf_close);
    if (!file)
        throw Error("", "",
                    translate("formats", "damaged, or not WAV, Ogg, FLAC or MP3 (%1)")
                        .arg(sf_strerror(nullptr)));
    return file;
}

void requireLengthWithinLimit(sf_count_t frames, const SF_INFO& info) {
    if (frames > sf_count_t{longestRecording} * info.samplerate)
        throw Error("", "",
                    translate("core", "a recording may last %1 seconds").arg(longestRecording));
    if (frames * info.channels > mostSamples)
        throw Error("", "",
                    translate("formats", "it has more than %1 samples in all its channels")
                        .count(mostSamples));
}

/// Checks the length limit for a file that does not state its length, by decoding and discarding
/// it.
void requireStreamWithinLimit(const QString& path, const JobProgress& progress) {
    QFile source;
    SF_INFO info{};
    const SoundFile file = openRecording(source, path, info);
    std::vector<short> block(static_cast<std::size_t>(framesAtOnce * info.channels));
    sf_count_t done = 0;
    while (const sf_count_t frames = sf_readf_short(file.get(), block.data(), framesAtOnce)) {
        requireLengthWithinLimit(done += frames, info);
        progress.report(0, 1);
    }
}

} // namespace

Recording readRecording(const QString& path, std::vector<std::string>& notes,
                        const JobProgress& progress) {
    QFile source;
    SF_INFO info{};
    const SoundFile file = openRecording(source, path, info);
    if (info.samplerate < lowestRate || info.samplerate > highestRate)
        throw Error("", "",
                    translate("formats", "its rate is %1 Hz, but must be from %2 to %3")
                        .arg(info.samplerate)
                        .arg(lowestRate)
                        .arg(highestRate));
    const bool knowsLength = info.frames != SF_COUNT_MAX;
    if (knowsLength)
        requireLengthWithinLimit(info.frames, info);
    else
        requireStreamWithinLimit(path, progress);

    Recording recording{.channels = info.channels == 2 ? 2 : 1};
    Resampler resampler(info.samplerate, recording.channels);
    std::vector<float> samples;
    std::vector<float> block;
    sf_count_t done = 0;
    do {
        block.resize(static_cast<std::size_t>(framesAtOnce * info.channels));
        const sf_count_t frames = sf_readf_float(file.get(), block.data(), framesAtOnce);
        block.resize(static_cast<std::size_t>(frames * info.channels));
        requireLengthWithinLimit(done += frames, info);
        tidy(block, info.channels);
        resampler.add(block, samples);
        progress.report(static_cast<double>(done), static_cast<double>(info.frames));
    } while (!block.empty());
    if (done == 0)
        throw Error("", "", translate("formats", "it holds no sound"));

    samples.resize(static_cast<std::size_t>(
        std::max<sf_count_t>(1, done * sampleRate / info.samplerate) * recording.channels));
    quantise(samples, recording);
    takeLoop(file.get(), info.samplerate, recording);
    if (info.channels > 2)
        notes.push_back(
            translate("formats", "its %1 channels are mixed into one").arg(info.channels));
    // An MP3's length may only be an estimate.
    if (knowsLength && done < info.frames && (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG)
        notes.push_back(translate("formats", "it is damaged, and ends after %1 of its %2 frames")
                            .arg(std::to_string(done))
                            .arg(std::to_string(info.frames)));
    return recording;
}

} // namespace dabble
