#pragma once

#include "editor/document/document.h"
#include "editor/tools/terrains/terrain_edits.h"
#include "editor/tools/tile_stamp.h"
#include "editor/tools/tool.h"

namespace dabble {

/// Where a layer's cells lie in the world, as a view from `viewCentre` draws them.
struct CellFrame {
    Vec2 origin;
    Vec2 cellSize;

    CellFrame(const Settings& settings, const Level& level, const Layer& layer, Vec2 viewCentre);
    CellPos cellAt(Vec2 world) const;
    Box boxOf(const CellRect& cells) const;
};

/// `Entities` leaves the pointer to the `SelectTool`.
enum class ToolMode : std::uint8_t { Entities, Brush, Line, Rectangle, Fill, Erase, Pick, Marquee };

/// Paints the active tile layer. If there is no tile layer, the first stroke creates one. It can
/// also paint liquid, on the same grid.
class TileTool : public QObject {
    Q_OBJECT

public:
    TileTool(Document& document, ToolHost& host);

    ToolMode mode() const { return m_mode; }
    void setMode(ToolMode mode);
    const TileStamp& stamp() const { return m_stamp; }
    void setStamp(TileStamp stamp);
    /// Paints with a terrain of `tileset` until another stamp is set. It must have a tile.
    void setTerrain(const std::string& tileset, TerrainId terrain);
    /// When on, each cell is painted with a random tile of the stamp.
    void setRandom(bool random) { m_random = random; }
    /// When off, a tile of a terrain is painted as it is.
    void setAutotiling(bool on) { m_autotiling = on; }

    bool paintsLiquid() const { return m_paintsLiquid; }
    /// When on, the brush, the line, the rectangle and the eraser change the cells of a liquid, and
    /// a fill fills a hollow. Any other mode, or choosing a stamp, switches it off.
    void setPaintsLiquid(bool on);

    /// `erasing` is true for the right button, which erases in the current mode's shape.
    void press(const Pointer& pointer, bool erasing);
    void move(const Pointer& pointer);
    void release();
    /// Returns whether there was a stroke or a marquee to cancel.
    bool cancel();

    const std::optional<CellRect>& marquee() const { return m_marquee; }
    /// Makes the marquee's tiles the stamp, ready for the brush.
    void copyMarquee();
    void clearMarquee();

    CellFrame frame() const;
    /// The grid that the pointer moves on. For a terrain of corners, its cells lie around those.
    CellFrame pointerFrame() const;
    /// The active layer if it is a tile layer, or else the frontmost tile layer. Values go to the
    /// layer that holds them, even while that is hidden behind its auto-layer.
    const Layer* layer() const;
    /// The cells that a press at `world` would act on.
    CellRect footprintAt(Vec2 world) const;
    bool showsStamp() const;

signals:
    void changed();
    /// The stamp was taken from the level.
    void picked();
    void refused(const QString& reason);

private:
    /// The set whose corners or sides the brush paints. Null if it paints cells.
    const TerrainSet* borderSet() const;
    /// The set of the chosen terrain. May be null.
    const TerrainSet* terrainSetIn(const Project& project) const;
    void paintTerrain(Draft& draft, const TerrainSet& set, const std::vector<CellPos>& cells) const;
    Layer& layerIn(Draft& draft) const;
    CellRect footprint(CellPos at) const;
    void paint(Draft& draft, const std::vector<CellPos>& cells, bool wholeStamps) const;
    void fillHollow(Vec2 place);
    void stroke(CellPos to);
    void moveMarquee(CellPos to);

    Document& m_document;
    ToolHost& m_host;
    ToolMode m_mode = ToolMode::Entities;
    ToolMode m_strokeMode = ToolMode::Entities; ///< This stroke's mode, after modifier keys.
    TileStamp m_stamp;
    std::optional<TerrainId> m_terrain;
    Vec2 m_pointer; ///< Where the stroke has got to.
    bool m_random = false;
    bool m_autotiling = true;
    bool m_paintsLiquid = false;
    bool m_erasing = false;
    std::uint64_t m_strokes = 0;
    std::optional<CellPos> m_start; ///< The pressed cell, while the button is down.
    std::optional<CellPos> m_last;
    std::optional<CellRect> m_marquee;
    std::optional<CellRect> m_lifted; ///< The marquee as it was when a move of it began.
    std::optional<Gesture> m_gesture;
};

} // namespace dabble
