#pragma once

#include "core/model/sprite.h"
#include "editor/jobs/job_progress.h"

#include <QImage>

namespace dabble {

/// Writes sequences of one sheet as GIFs that repeat for ever. A GIF has 256 colours, and a pixel
/// is clear or solid: the clearer it was, the more of an ordered pattern leaves it out.
class GifWriter {
public:
    GifWriter(const QImage& sheet, const JobProgress& progress);

    /// The frames are of one size. Viewers hold no frame for less than 0.02 s, so any that would
    /// start sooner is left out.
    std::string write(const std::vector<Frame>& frames, const Sequence& sequence,
                      const JobProgress& progress) const;

private:
    Image m_indices;
    Palette m_palette;
    int m_clearIndex = -1;
};

} // namespace dabble
