#pragma once

#include "core/model/palette.h"
#include "editor/formats/js/minifier.h"

#include <algorithm>

namespace dabble {

/// Rows of small numbers: a sprite's indices, or a layer's tiles. Every encoding codes only these.
struct Plane {
    int width = 1;
    int stride = 1; ///< From a value to the one that is likeliest to repeat it, a frame further on.
    const Palette* palette = nullptr; ///< Without one, the commonest values are the lowest.
    std::vector<int> values{};

    /// The fewest that hold every value, and at least one.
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
