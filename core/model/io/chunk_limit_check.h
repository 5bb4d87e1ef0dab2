#pragma once

#include "core/model/assets/tile_grid.h"

#include <set>
#include <string>

namespace dabble {

/// Checks a level against `maxChunksPerLevel` before its chunks of 32 by 32 cells are allocated.
/// Counting takes a hundredth of the memory that the chunks would.
class ChunkLimitCheck {
public:
    /// Counts the chunks that `area` touches. False if the level then exceeds `maxChunksPerLevel`.
    [[nodiscard]] bool add(const CellRect& area);
    void startLayer();

    /// The error message for when `add` returns false.
    static std::string refusal();

private:
    std::set<std::pair<int, int>> m_ofLayer;
    std::size_t m_before = 0; ///< The number of chunks in earlier layers.
};

} // namespace dabble
