#pragma once

#include "core/sim/state_walk.h"

#include <functional>

namespace dabble {

/// A cell of one of a level's tile layers.
struct CellPlace {
    std::size_t layer = 0;
    int x = 0;
    int y = 0;
};

/// The cell at a place in the world, in the named tile layer or else in the first. None if there is
/// no such layer, or no grid reaches so far.
std::optional<CellPlace> cellAt(const Level& level, double pixelsPerUnit, std::string_view layer,
                                Vec2 place);

/// The cells that play has set in a level. Copies share their chunks, as those of layers do.
class TileChanges {
public:
    bool operator==(const TileChanges&) const = default;

    bool isEmpty() const { return m_grids.empty(); }
    /// None if the cell is as the level has it.
    std::optional<Cell> at(const std::string& layer, int x, int y) const;
    /// Returns false, and changes nothing, if the changes would cover too much ground.
    bool set(const std::string& layer, int x, int y, Cell cell);
    void forEach(
        const std::function<void(const std::string& layer, int x, int y, Cell cell)>& visit) const;
    void applyTo(Level& level) const;
    /// Drops the changes to the cells that differ in the two levels.
    void forgetEdited(const Level& before, const Level& after);

    void addTo(StateHasher& hasher) const;
    void addTo(HeapCounter& counter) const;

private:
    std::map<std::string, TileGrid> m_grids; ///< By layer.
};

} // namespace dabble
