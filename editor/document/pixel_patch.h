#pragma once

#include "core/model/assets/image.h"

#include <optional>

namespace dabble {

/// The difference of two images of one size and format. It turns either into the other.
class PixelPatch {
public:
    /// None if the images differ in size or format, or in more than half of their pixels.
    static std::optional<PixelPatch> between(const Image& a, const Image& b);

    void applyTo(Image& image) const;
    bool isEmpty() const { return m_runs.empty(); }
    std::size_t byteSize() const { return m_runs.size() * sizeof(Run) + m_bits.size(); }

private:
    struct Run {
        std::size_t start = 0; ///< In bytes, as is the length.
        std::size_t length = 0;
    };

    std::vector<Run> m_runs;
    std::vector<std::byte> m_bits; ///< The exclusive or of the two images, run after run.
};

} // namespace dabble
