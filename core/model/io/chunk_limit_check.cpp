#include "core/model/io/chunk_limit_check.h"

#include "core/model/schema/problem.h"

namespace dabble {

bool ChunkLimitCheck::add(const CellRect& area) {
    if (area.isEmpty())
        return true;
    for (int y = TileGrid::chunkOf(area.top); y <= TileGrid::chunkOf(area.bottom - 1); ++y)
        for (int x = TileGrid::chunkOf(area.left); x <= TileGrid::chunkOf(area.right - 1); ++x) {
            m_ofLayer.emplace(y, x);
            if (m_before + m_ofLayer.size() > maxChunksPerLevel)
                return false;
        }
    return true;
}

void ChunkLimitCheck::startLayer() {
    m_before += m_ofLayer.size();
    m_ofLayer.clear();
}

std::string ChunkLimitCheck::refusal() {
    return translate("core", "a level's tiles may touch at most %1 squares of 32 by 32 cells")
        .count(maxChunksPerLevel);
}

} // namespace dabble
