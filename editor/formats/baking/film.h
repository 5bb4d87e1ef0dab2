#pragma once

#include "core/model/sprite.h"
#include "core/render/canvas.h"

#include <QImage>

namespace dabble {

/// Frames as they are drawn, each cut down to what shows, until they are laid out on one sheet.
class Film {
public:
    /// The frames that follow are a sequence of that name.
    void startSequence(const std::string& name, PlayMode mode);
    /// Keeps what differs from `ground`, which is premultiplied, and returns where that is.
    /// Throws `Error` once no sheet could hold all frames.
    QRect add(const Canvas& canvas, std::uint32_t ground, int ticks);
    void dropSequence() { m_reels.pop_back(); }
    /// Frames that are the same as the one before become part of that.
    void mergeRepeats();

    /// With `whole`, frames are of that size and have no pivot. Throws `Error`.
    Sprite sheet(Color ground, std::optional<QSize> whole = {}) const;

private:
    struct Picture {
        QImage pixels;
        QPoint corner; ///< From the middle of the canvas.
        int ticks;
    };
    struct Reel {
        std::string name;
        PlayMode mode;
        std::vector<Picture> pictures;
        std::int64_t pixelCount;
    };
    std::vector<Reel> m_reels;
};

} // namespace dabble
