#pragma once

#include "core/model/assets/sprite.h"
#include "editor/jobs/job_progress.h"

#include <QImage>

namespace dabble {

/// Writes sequences of one sheet as GIFs that loop for ever. A GIF has 256 colours and no partial
/// transparency, so partly transparent pixels are dithered with an ordered pattern.
class GifWriter {
public:
    GifWriter(const QImage& sheet, const JobProgress& progress);

    /// The frames must be of one size. Viewers show a frame for at least 0.02 s, so a frame that
    /// would start sooner than that is left out.
    std::string write(const std::vector<Frame>& frames, const Sequence& sequence,
                      const JobProgress& progress) const;

private:
    Image m_indices;
    Palette m_palette;
    int m_clearIndex = -1;
};

} // namespace dabble
