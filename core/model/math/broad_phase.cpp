#include "core/model/math/broad_phase.h"

namespace dabble {

BroadPhase::Grid& BroadPhase::gridFor(Vec2 size) {
    constexpr std::size_t coarsest = 15;
    const double longest = std::max(size.x, size.y);
    double side = 2;
    for (std::size_t number = 0;; ++number, side *= 4) {
        if (number == m_grids.size())
            m_grids.push_back({number, 1 / side});
        if (longest <= side || number == coarsest)
            return m_grids[number];
    }
}

void BroadPhase::link(std::uint32_t item) {
    std::uint32_t& first = m_buckets[bucketOf(m_items[item].cell)];
    m_items[item].previous = none;
    m_items[item].next = first;
    if (first != none)
        m_items[first].previous = item;
    first = item;
}

void BroadPhase::unlink(std::uint32_t item) {
    const Item& own = m_items[item];
    (own.previous == none ? m_buckets[bucketOf(own.cell)] : m_items[own.previous].next) = own.next;
    if (own.next != none)
        m_items[own.next].previous = own.previous;
}

void BroadPhase::growBuckets() {
    m_shift -= 2;
    m_buckets.assign(std::size_t{1} << (64 - m_shift), none);
    for (const Grid& grid : m_grids)
        for (const std::uint32_t item : grid.items)
            link(item);
}

void BroadPhase::set(std::size_t item, const Bounds& bounds) {
    if (item >= m_items.size())
        m_items.resize(item + 1);
    const auto number = static_cast<std::uint32_t>(item);
    const Vec2 size = bounds.size();
    Grid& grid = gridFor(size);
    const std::uint64_t cell = grid.keyOf(grid.cellAt(bounds.min));
    Item& own = m_items[item];
    if (own.place != none && own.cell >> 58 != grid.number)
        remove(item);
    if (own.place == none) {
        if (2 * ++m_count > m_buckets.size())
            growBuckets();
        own.place = static_cast<std::uint32_t>(grid.items.size());
        grid.items.push_back(number);
        own.cell = cell;
        link(number);
    } else if (own.cell != cell) {
        unlink(number);
        own.cell = cell;
        link(number);
    }
    own.bounds = bounds;
    // A little more than the size, so that rounding cannot hide an item that only touches an area.
    grid.largest = {std::max(grid.largest.x, size.x + 1e-6),
                    std::max(grid.largest.y, size.y + 1e-6)};
    grid.extent = grid.extent.joined(bounds);
}

void BroadPhase::remove(std::size_t item) {
    if (item >= m_items.size() || m_items[item].place == none)
        return;
    unlink(static_cast<std::uint32_t>(item));
    Item& own = m_items[item];
    Grid& grid = m_grids[static_cast<std::size_t>(own.cell >> 58)];
    m_items[grid.items.back()].place = own.place;
    grid.items[own.place] = grid.items.back();
    grid.items.pop_back();
    own.place = none;
    --m_count;
    if (grid.items.empty()) {
        grid.largest = {};
        grid.extent = emptyBounds;
    }
}

} // namespace dabble
