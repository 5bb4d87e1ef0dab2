#pragma once

#include "core/model/tile_grid.h"

#include <set>
#include <string>

namespace dabble {

/// Counts the squares of 32 by 32 cells that a level's tiles will touch, in a hundredth of the
/// memory that the squares take.
class ChunkCensus {
public:
    /// False if the level is now past `maxChunksPerLevel`.
    [[nodiscard]] bool add(const CellRect& area);
    void startLayer();

    /// The cause to give then.
    static std::string refusal();

private:
    std::set<std::pair<int, int>> m_ofLayer;
    std::size_t m_before = 0; ///< In the layers before it.
};

} // namespace dabble
