#include "editor/tools/tile_tool.h"

#include "editor/document/edits/layer_edits.h"
#include "editor/document/edits/liquid_edits.h"
#include "editor/document/maps/auto_layer_edits.h"
#include "editor/tools/cell_shapes.h"
#include "editor/tools/hollows.h"
#include "editor/tools/terrains/border_terrains.h"
#include "editor/tools/terrains/cell_terrains.h"
#include "editor/tools/terrains/terrain_tiles.h"

#include <set>

namespace dabble {

namespace {

/// The cell that holds most of a tile that is stacked or off the grid.
CellPos cellUnder(const LooseTile& tile, Vec2 cellSize) {
    return {static_cast<int>(std::floor(tile.x / cellSize.x + 0.5)),
            static_cast<int>(std::floor(tile.y / cellSize.y + 0.5))};
}

TerrainTiles::Variants weightedTilesOf(const Project& project, const Layer& layer,
                                       const TileStamp& stamp) {
    TerrainTiles::Variants variants;
    for (const Cell cell : stamp.cells)
        if (const Tileset* tileset = cell ? project.tilesetOf(layer, cell) : nullptr)
            variants.weighted.emplace_back(
                cell, tileset->find(cell.tile()) ? tileset->find(cell.tile())->probability : 1);
    return variants;
}

/// Hidden values can be painted, since their auto-layer shows them.
bool isOutOfReach(const Level& level, const Layer* layer) {
    return layer && (layer->locked || (!layer->visible && !isDressed(level, *layer)));
}

void eraseLooseTiles(Layer& layer, const std::vector<CellPos>& cells) {
    if (layer.looseTiles.empty())
        return;
    std::set<std::pair<int, int>> erased;
    for (const CellPos at : cells)
        erased.emplace(at.x, at.y);
    std::erase_if(layer.looseTiles, [&](const LooseTile& tile) {
        const CellPos at = cellUnder(tile, layer.cellSize);
        return erased.contains({at.x, at.y});
    });
}

} // namespace

CellFrame::CellFrame(const Settings& settings, const Level& level, const Layer& layer,
                     Vec2 viewCentre)
    : cellSize(layer.cellSize * layer.parallaxScale / settings.pixelsPerUnit) {
    const Vec2 scrolled = viewCentre - level.parallaxOrigin;
    origin = layer.offset * layer.parallaxScale + level.parallaxOrigin * (1 - layer.parallaxScale) +
             Vec2(scrolled.x * (1 - layer.parallax.x), scrolled.y * (1 - layer.parallax.y));
}

CellPos CellFrame::cellAt(Vec2 world) const {
    // Clamp short of the cell limit, so that a stamp at the edge still fits.
    constexpr double reach = maxCellIndex * 0.9;
    const auto whole = [=](double cells) {
        return static_cast<int>(std::floor(std::clamp(cells, -reach, reach)));
    };
    return {whole((world.x - origin.x) / cellSize.x), whole((origin.y - world.y) / cellSize.y)};
}

Box CellFrame::boxOf(const CellRect& cells) const {
    const Vec2 size((cells.right - cells.left) * cellSize.x,
                    (cells.bottom - cells.top) * cellSize.y);
    return {origin +
                Vec2(cells.left * cellSize.x + size.x / 2, -cells.top * cellSize.y - size.y / 2),
            size};
}

TileTool::TileTool(Document& document, ToolHost& host) : m_document(document), m_host(host) {
    connect(&document, &Document::replaced, this, [this] {
        m_stamp = {};
        m_terrain.reset();
        setMode(ToolMode::Entities);
    });
}

void TileTool::setMode(ToolMode mode) {
    cancel();
    m_marquee.reset();
    m_mode = mode;
    m_paintsLiquid = m_paintsLiquid && mode != ToolMode::Entities && mode < ToolMode::Pick;
    emit changed();
}

void TileTool::setStamp(TileStamp stamp) {
    m_stamp = std::move(stamp);
    m_terrain.reset();
    m_paintsLiquid = false;
    emit changed();
}

void TileTool::setTerrain(const std::string& tileset, TerrainId terrain) {
    const TerrainSet& set = m_document.project().tilesets.at(tileset)->terrainSets[terrain.set];
    setStamp({1, 1, {tileset}, {Cell(*tileOfTerrain(set, terrain.terrain))}});
    m_terrain = terrain;
    emit changed();
}

const TerrainSet* TileTool::terrainSetIn(const Project& project) const {
    return m_terrain ? findTerrainSet(findAsset(project.tilesets, m_stamp.tilesets[0]), *m_terrain)
                     : nullptr;
}

const TerrainSet* TileTool::borderSet() const {
    const TerrainSet* set = !m_paintsLiquid && (m_start ? m_strokeMode : m_mode) < ToolMode::Pick
                                ? terrainSetIn(m_document.project())
                                : nullptr;
    const bool erases = m_start ? m_erasing : m_mode == ToolMode::Erase;
    return set && !set->isPaintedByCells() && (!erases || hasOpenBorders(*set)) ? set : nullptr;
}

CellFrame TileTool::pointerFrame() const {
    CellFrame grid = frame();
    if (const TerrainSet* set = borderSet();
        set && set->kind == TerrainKind::Corner && m_mode != ToolMode::Fill)
        grid.origin += Vec2(-grid.cellSize.x, grid.cellSize.y) / 2;
    return grid;
}

void TileTool::paintTerrain(Draft& draft, const TerrainSet& set,
                            const std::vector<CellPos>& cells) const {
    std::vector<CellPos> places;
    if (set.kind == TerrainKind::Mixed || m_mode == ToolMode::Fill ||
        (set.kind == TerrainKind::Edge && m_erasing)) {
        places = bordersOfCells(cells);
    } else if (set.kind == TerrainKind::Corner) {
        places = cells;
        for (CellPos& place : places)
            place = {2 * place.x, 2 * place.y};
    } else if (cells.size() != 1) {
        places = sidesBetween(cells);
    } else {
        const Box cell = frame().boxOf(spanning(cells[0], cells[0]));
        const Vec2 off = m_pointer - cell.centre;
        const bool isAcross = std::abs(off.x / cell.size.x) > std::abs(off.y / cell.size.y);
        const CellPos way =
            isAcross ? CellPos{off.x < 0 ? -1 : 1, 0} : CellPos{0, off.y < 0 ? 1 : -1};
        places = sidesBetween({cells[0], {cells[0].x + way.x, cells[0].y + way.y}});
    }
    Layer& target = layerIn(draft);
    if (const Cell own = m_stamp.adoptedBy(target).cells[0])
        paintBorders(*draft.project.tilesetOf(target, own), set, own.tileset(),
                     m_erasing ? 0 : m_terrain->terrain, places, target.grid);
}

void TileTool::setPaintsLiquid(bool on) {
    m_paintsLiquid = on;
    setMode(on && (m_mode == ToolMode::Entities || m_mode >= ToolMode::Pick) ? ToolMode::Brush
                                                                             : m_mode);
}

const Layer* TileTool::layer() const {
    const Layer* found = nullptr;
    for (const Shared<Layer>& candidate : m_document.level().layers)
        if (candidate->kind == LayerKind::Tiles &&
            (!found || found->name != m_document.selection().layer))
            found = candidate.get();
    const Layer* source =
        found && found->rules ? m_document.level().findLayer(found->rules->source) : nullptr;
    if (m_stamp.tilesets.empty())
        return source ? source : found;
    const auto holdsStamp = [&](const Layer* one) {
        return one && !one->tilesets.empty() && one->tilesets[0] == m_stamp.tilesets[0];
    };
    if (holdsStamp(source))
        return source;
    for (const Shared<Layer>& candidate : m_document.level().layers)
        if (!holdsStamp(found) && holdsStamp(candidate.get()) &&
            isDressed(m_document.level(), *candidate))
            return candidate.get();
    return found;
}

Layer& TileTool::layerIn(Draft& draft) const {
    const Layer* target = layer();
    if (Layer* existing = target ? draft.level().editLayer(target->name) : nullptr) {
        if (const Layer* active = draft.level().findLayer(draft.selection.layer);
            !active || !active->rules || active->rules->source != existing->name)
            draft.selection.layer = existing->name;
        return *existing;
    }
    Layer& made = addLayer(draft, LayerKind::Tiles);
    made.cellSize = frame().cellSize * draft.project.settings.pixelsPerUnit;
    made.cellSize = {std::round(made.cellSize.x), std::round(made.cellSize.y)};
    return made;
}

CellFrame TileTool::frame() const {
    const Project& project = m_document.project();
    Layer unmade;
    if (const Tileset* tileset =
            m_stamp.tilesets.empty() ? nullptr : findAsset(project.tilesets, m_stamp.tilesets[0]))
        unmade.cellSize = tileset->tileSize;
    return {project.settings, m_document.level(), layer() ? *layer() : unmade,
            m_host.sight().centre};
}

bool TileTool::showsStamp() const {
    return (m_mode == ToolMode::Brush || m_mode == ToolMode::Line) && !m_random &&
           !m_paintsLiquid && !m_stamp.isEmpty() && !borderSet();
}

CellRect TileTool::footprint(CellPos at) const {
    const CellPos corner{at.x - m_stamp.width / 2, at.y - m_stamp.height / 2};
    return {corner.x, corner.y, corner.x + m_stamp.width, corner.y + m_stamp.height};
}

CellRect TileTool::footprintAt(Vec2 world) const {
    const CellPos at = pointerFrame().cellAt(world);
    if (m_start && m_strokeMode == ToolMode::Pick)
        return spanning(*m_start, at);
    return showsStamp() ? footprint(at) : spanning(at, at);
}

void TileTool::paint(Draft& draft, const std::vector<CellPos>& cells, bool wholeStamps) const {
    if (m_paintsLiquid) {
        std::vector<Bounds> areas;
        areas.reserve(cells.size());
        const CellFrame grid = frame();
        for (const CellPos at : cells)
            areas.push_back(grid.boxOf(spanning(at, at)).bounds());
        return m_erasing ? eraseLiquid(draft, areas) : paintLiquid(draft, areas);
    }
    if (const TerrainSet* set = borderSet())
        return paintTerrain(draft, *set, cells);
    Layer& target = layerIn(draft);
    const TileStamp stamp = m_erasing ? TileStamp() : m_stamp.adoptedBy(target);
    const TerrainTiles::Variants choices =
        m_random ? weightedTilesOf(draft.project, target, stamp) : TerrainTiles::Variants();
    std::vector<CellPos> touched;
    const bool growsArea = !m_erasing && isDressed(draft.level(), target);
    const auto put = [&](CellPos at, Cell cell) {
        if (!cell && !m_erasing)
            return;
        if (growsArea && !growAreaTo(draft, target, spanning(at, at)))
            return emit m_document.explained(
                tr("Painting there would make this level overlap its neighbour."));
        target.grid.set(at.x, at.y, cell);
        touched.push_back(at);
    };
    for (const CellPos at : cells) {
        if (m_erasing) {
            put(at, {});
        } else if (!choices.weighted.empty()) {
            put(at, choices.at(at, m_strokes));
        } else if (wholeStamps) {
            const CellRect area = footprint(at);
            for (const CellPos part : cellsIn(area))
                put(part, stamp.at(part.x - area.left, part.y - area.top));
        } else {
            put(at, stamp.at(at.x - m_start->x, at.y - m_start->y));
        }
    }
    eraseLooseTiles(target, touched);
    if (m_autotiling)
        fitTerrainsAround(draft.project, target, touched, terrainSetIn(draft.project));
}

void TileTool::press(const Pointer& pointer, bool erasing) {
    m_gesture.reset();
    m_pointer = pointer.world;
    CellPos at = frame().cellAt(pointer.world);
    m_erasing = erasing || m_mode == ToolMode::Erase;
    m_strokeMode = m_mode == ToolMode::Erase || (erasing && m_mode >= ToolMode::Pick)
                       ? ToolMode::Brush
                       : m_mode;
    if (pointer.modifiers & Qt::AltModifier)
        m_strokeMode = ToolMode::Pick;
    const bool inMarquee = m_strokeMode == ToolMode::Marquee && m_marquee &&
                           at.x >= m_marquee->left && at.x < m_marquee->right &&
                           at.y >= m_marquee->top && at.y < m_marquee->bottom;
    m_lifted = inMarquee ? m_marquee : std::nullopt;

    if (m_paintsLiquid && m_strokeMode == ToolMode::Fill && !m_erasing)
        return fillHollow(pointer.world);
    if (m_paintsLiquid && m_strokeMode < ToolMode::Pick) {
        m_strokeMode = m_strokeMode == ToolMode::Fill ? ToolMode::Brush : m_strokeMode;
        m_gesture.emplace(m_document, m_erasing ? tr("Erase Liquid") : tr("Paint Liquid"));
    } else if (m_strokeMode < ToolMode::Pick || inMarquee) {
        if (isOutOfReach(m_document.level(), layer())) {
            emit refused(tr("This layer is locked or hidden."));
            return;
        }
        if ((m_erasing || inMarquee) ? !layer() : m_stamp.isEmpty()) {
            emit refused(tr("Choose a tile in the Tiles panel first."));
            return;
        }
        m_gesture.emplace(m_document, m_erasing ? tr("Erase Tiles") : tr("Paint Tiles"));
    }
    ++m_strokes;
    m_start = at; // The pointer's grid depends on the stroke that has begun.
    m_start = at = pointerFrame().cellAt(pointer.world);
    if (m_strokeMode == ToolMode::Brush && pointer.modifiers & Qt::ShiftModifier) {
        m_strokeMode = ToolMode::Line;
        m_start = m_last.value_or(at);
    }
    m_last = at;
    stroke(at);
}

void TileTool::fillHollow(Vec2 place) {
    const CellPos at = frame().cellAt(place);
    const auto hollow = hollowAt(m_host.solids(), place, frame().boxOf(spanning(at, at)).bounds());
    if (!hollow)
        emit refused(tr("Nothing here would hold a liquid. Click inside a hollow."));
    else
        m_document.edit(tr("Fill Hollow"),
                        [&](Draft& draft) { addPool(draft, hollow->cells, hollow->surface); });
}

void TileTool::move(const Pointer& pointer) {
    m_pointer = pointer.world;
    if (const CellPos at = pointerFrame().cellAt(pointer.world);
        m_start && at != m_last && m_strokeMode != ToolMode::Fill)
        stroke(at);
}

void TileTool::stroke(CellPos to) {
    const CellPos from = *std::exchange(m_last, to);
    if (m_strokeMode == ToolMode::Brush) {
        m_gesture->extend([&](Draft& draft) { paint(draft, cellsAlong(from, to), true); });
    } else if (m_strokeMode == ToolMode::Line) {
        m_gesture->update([&](Draft& draft) { paint(draft, cellsAlong(*m_start, to), true); });
    } else if (m_strokeMode == ToolMode::Rectangle) {
        m_gesture->update(
            [&](Draft& draft) { paint(draft, cellsIn(spanning(*m_start, to)), false); });
    } else if (m_strokeMode == ToolMode::Fill) {
        const Bounds sight = m_host.sight().bounds();
        const CellRect inSight = spanning(frame().cellAt(sight.min), frame().cellAt(sight.max));
        const auto cells = cellsJoinedTo(layer() ? layer()->grid : TileGrid(), to, inSight);
        m_gesture->update([&](Draft& draft) { paint(draft, cells, false); });
    } else if (m_lifted) {
        moveMarquee(to);
    } else if (m_strokeMode == ToolMode::Marquee) {
        m_marquee = spanning(*m_start, to);
    }
}

void TileTool::moveMarquee(CellPos to) {
    const CellRect from = *m_lifted;
    const CellPos by{to.x - m_start->x, to.y - m_start->y};
    m_gesture->update([&](Draft& draft) {
        Layer& target = layerIn(draft);
        constexpr double farthest = 1e6; // The limit of `LooseTile`.
        const Vec2 size = target.cellSize;
        for (LooseTile& tile : target.looseTiles)
            if (const CellPos at = cellUnder(tile, size);
                at.x >= from.left && at.x < from.right && at.y >= from.top && at.y < from.bottom) {
                tile.x = static_cast<int>(std::clamp(tile.x + by.x * size.x, -farthest, farthest));
                tile.y = static_cast<int>(std::clamp(tile.y + by.y * size.y, -farthest, farthest));
            }
        TileGrid& grid = target.grid;
        const TileGrid before = grid;
        const std::vector<CellPos> cells = cellsIn(from);
        for (const CellPos at : cells)
            grid.set(at.x, at.y, {});
        for (const CellPos at : cells)
            if (const Cell cell = before.at(at.x, at.y))
                grid.set(at.x + by.x, at.y + by.y, cell);
    });
    if (m_gesture->isActive())
        m_marquee =
            CellRect{from.left + by.x, from.top + by.y, from.right + by.x, from.bottom + by.y};
}

void TileTool::release() {
    if (m_gesture)
        m_gesture->commit();
    m_gesture.reset();
    if (const auto start = std::exchange(m_start, std::nullopt);
        start && m_strokeMode == ToolMode::Pick) {
        m_marquee = spanning(*start, *m_last);
        copyMarquee();
        setMode(m_mode >= ToolMode::Erase ? ToolMode::Brush : m_mode);
        emit picked();
    }
}

bool TileTool::cancel() {
    const bool busy = m_start || m_marquee;
    m_gesture.reset();
    m_marquee = std::exchange(m_start, std::nullopt) ? m_lifted : std::nullopt;
    return busy;
}

void TileTool::copyMarquee() {
    if (m_marquee && layer() && !cellsIn(*m_marquee).empty())
        setStamp(TileStamp::copyOf(*layer(), *m_marquee));
}

void TileTool::clearMarquee() {
    if (!m_marquee || !layer() || layer()->locked)
        return;
    m_erasing = true;
    m_document.edit(tr("Erase Tiles"),
                    [this](Draft& draft) { paint(draft, cellsIn(*m_marquee), false); });
}

} // namespace dabble
