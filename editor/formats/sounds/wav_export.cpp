#include "editor/formats/sounds/wav_export.h"

#include "core/audio/synth.h"

#include <QDataStream>
#include <QIODevice>

namespace dabble {

std::string writeWav(std::span<const float> samples, int channels) {
    constexpr quint16 floatFormat = 3;
    const auto frameBytes = static_cast<quint16>(4 * channels);
    constexpr quint32 headerAfterSize = 50;
    const auto dataBytes = static_cast<quint32>(samples.size_bytes());

    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    const auto tag = [&](const char* name) -> QDataStream& {
        out.writeRawData(name, 4);
        return out;
    };
    tag("RIFF") << headerAfterSize + dataBytes;
    tag("WAVE");
    tag("fmt ") << quint32{18} << floatFormat << static_cast<quint16>(channels)
                << quint32{sampleRate} << quint32{sampleRate} * frameBytes << frameBytes
                << quint16{32} << quint16{0};
    tag("fact") << quint32{4} << dataBytes / frameBytes;
    tag("data") << dataBytes;
    for (const float sample : samples)
        out << sample;
    return bytes.toStdString();
}

} // namespace dabble
