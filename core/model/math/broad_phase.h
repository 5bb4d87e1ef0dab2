#pragma once

#include "core/model/math/geometry.h"

#include <cstdint>
#include <vector>

namespace dabble {

/// Finds the rectangles near a place without looking at the others. Items are small numbers.
///
/// It is a stack of hashed grids, each with cells four times as wide as the last. An item is kept
/// in one cell: that of its lower left corner, in the finest grid whose cells are as large as it.
/// So moving an item takes constant time, whatever its size.
class BroadPhase {
public:
    /// Adds the item, or moves it.
    void set(std::size_t item, const Bounds& bounds);
    /// Does nothing if the item is absent.
    void remove(std::size_t item);
    /// The item must be present.
    const Bounds& boundsOf(std::size_t item) const { return m_items[item].bounds; }
    std::size_t size() const { return m_count; }

    /// Calls `visit(item)` once for each item whose bounds meet `area`. The order depends on past
    /// changes, so a caller in the sim sorts what it finds.
    template <class Visit> void forEachIn(const Bounds& area, Visit visit) const {
        for (const Grid& grid : m_grids) {
            if (!grid.extent.meets(area))
                continue;
            const CellIndex first = grid.cellAt(area.min - grid.largest);
            const CellIndex last = grid.cellAt(area.max);
            if ((last.x - first.x + 1) * (last.y - first.y + 1) >= grid.items.size()) {
                for (const std::uint32_t item : grid.items)
                    if (m_items[item].bounds.meets(area))
                        visit(std::size_t{item});
                continue;
            }
            for (std::uint64_t y = first.y; y <= last.y; ++y)
                for (std::uint64_t x = first.x; x <= last.x; ++x)
                    forEachInCell(grid.keyOf({x, y}), area, visit);
        }
    }

private:
    static constexpr std::uint32_t none = 0xffffffff;

    struct CellIndex {
        std::uint64_t x = 0;
        std::uint64_t y = 0;
    };

    struct Grid {
        std::uint64_t number = 0;
        double cellsPerUnit = 0;
        // These two only grow while the grid has items.
        Vec2 largest{};
        Bounds extent = emptyBounds;
        std::vector<std::uint32_t> items{};

        CellIndex cellAt(Vec2 point) const {
            const auto along = [this](double units) {
                constexpr double half = 1 << 27;
                const double cells = std::min(half, std::max(-half, units * cellsPerUnit));
                return static_cast<std::uint64_t>(static_cast<std::int64_t>(cells + half));
            };
            return {along(point.x), along(point.y)};
        }
        std::uint64_t keyOf(CellIndex cell) const { return number << 58 | cell.y << 29 | cell.x; }
    };

    struct Item {
        Bounds bounds;
        std::uint64_t cell = 0;
        // The neighbours in its bucket
        std::uint32_t next = none;
        std::uint32_t previous = none;
        std::uint32_t place = none; ///< In its grid's list, or `none` if the item is absent.
    };

    template <class Visit>
    void forEachInCell(std::uint64_t cell, const Bounds& area, Visit& visit) const {
        for (std::uint32_t item = m_buckets[bucketOf(cell)]; item != none;
             item = m_items[item].next)
            if (m_items[item].cell == cell && m_items[item].bounds.meets(area))
                visit(std::size_t{item});
    }

    std::size_t bucketOf(std::uint64_t cell) const {
        return static_cast<std::size_t>(cell * 0x9e3779b97f4a7c15 >> m_shift);
    }
    Grid& gridFor(Vec2 size);
    void link(std::uint32_t item);
    void unlink(std::uint32_t item);
    void growBuckets();

    std::vector<Item> m_items;
    std::vector<Grid> m_grids;
    std::vector<std::uint32_t> m_buckets; ///< The first item of each. Their number is 2^n.
    int m_shift = 64;
    std::size_t m_count = 0;
};

} // namespace dabble
