#pragma once

#include "core/model/assets/sprite.h"
#include "core/render/raster/canvas.h"

#include <QImage>

namespace dabble {

/// Collects baked frames, each cropped to its visible pixels, and lays them out on one sheet.
class FrameRecorder {
public:
    /// The frames that follow are a sequence of that name.
    void startSequence(const std::string& name, PlayMode mode);
    /// Adds a frame of the pixels that differ from the background `ground`, which is premultiplied,
    /// and returns their bounds. Throws `Error` once no sheet could hold all frames.
    QRect add(const Canvas& canvas, std::uint32_t ground, int ticks);
    void dropSequence() { m_sequences.pop_back(); }
    /// Merges each frame that equals the previous frame into it, adding up their durations.
    void mergeRepeats();

    /// With `whole`, every frame has that size and no pivot. Throws `Error`.
    Sprite sheet(Color ground, std::optional<QSize> whole = {}) const;

private:
    struct Picture {
        QImage pixels;
        QPoint corner; ///< From the middle of the canvas.
        int ticks;
    };
    struct RecordedSequence {
        std::string name;
        PlayMode mode;
        std::vector<Picture> pictures;
        std::int64_t pixelCount;
    };
    std::vector<RecordedSequence> m_sequences;
};

} // namespace dabble
