#pragma once

#include "core/model/assets/palette.h"
#include "editor/formats/export/js/minifier.h"

#include <algorithm>

namespace dabble {

/// Rows of small numbers: a sprite's indices, or a layer's tiles. Every encoding codes only these.
struct Plane {
    int width = 1;
    int stride = 1; ///< The distance in values to the same place in the next frame.
    const Palette* palette = nullptr; ///< If null, the commonest values are the lowest.
    std::vector<int> values{};

    /// The fewest bits that hold every value; at least one.
    int bits() const {
        const int highest = *std::max_element(values.begin(), values.end());
        int count = 1;
        while (highest >> count != 0)
            ++count;
        return count;
    }
};

struct CodedPlane {
    std::string call;       ///< What follows the decoder's name to give the plane's values.
    double sharedBytes = 0; ///< How much of the decoder's setup is this plane's data.
};

struct CodedPlanes {
    MinifiedJs decoder;
    std::vector<CodedPlane> planes; ///< To be unpacked in this order.
};

} // namespace dabble
