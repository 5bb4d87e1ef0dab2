#include "editor/viewport/tile_overlay.h"

#include "core/render/scene/tiles/tile_picture.h"
#include "editor/panels/tiles/tile_images.h"
#include "editor/tools/cell_shapes.h"
#include "editor/widgets/style.h"

namespace dabble {

namespace {

/// Outlines the tiles that are stacked or off the grid, which would otherwise look like any other.
void drawLooseTiles(QPainter& painter, const ViewCamera& camera, const CellFrame& frame,
                    const Layer& layer) {
    constexpr qsizetype mostOutlines = 2000;
    QList<QRectF> outlines;
    for (const LooseTile& tile : layer.looseTiles) {
        const Vec2 corner =
            frame.origin + Vec2(tile.x, -tile.y) * (frame.cellSize.x / layer.cellSize.x);
        const QRectF outline(camera.toPoint(corner),
                             camera.toPoint(corner + Vec2(frame.cellSize.x, -frame.cellSize.y)));
        if (outline.width() > 6 && outline.intersects(painter.window()) &&
            outlines.size() < mostOutlines)
            outlines += outline.adjusted(1, 1, -2, -2);
    }
    painter.setPen(QPen(seeThrough(darkColors::warm, 170), 0, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRects(outlines);
}

} // namespace

void drawTileCursor(QPainter& painter, const ViewCamera& camera, const Project& project,
                    const TileTool& tool, std::optional<Vec2> pointer) {
    constexpr std::size_t largestGhost = 1024;
    const CellFrame frame = tool.pointerFrame();
    const auto rectOf = [&](const CellRect& cells) {
        const Bounds bounds = frame.boxOf(cells).bounds();
        return QRectF(camera.toPoint(bounds.min), camera.toPoint(bounds.max)).normalized();
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (const Layer* layer = tool.layer())
        drawLooseTiles(painter, camera, tool.frame(), *layer);
    if (tool.marquee()) {
        painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
        painter.setBrush(QColor(255, 255, 255, 40));
        painter.drawRect(rectOf(*tool.marquee()));
    }
    if (!pointer)
        return;
    const CellRect area = tool.footprintAt(*pointer);
    const TileStamp& stamp = tool.stamp();
    if (tool.showsStamp() && stamp.cells.size() <= largestGhost) {
        painter.setOpacity(0.7);
        const double pointsPerPixel = camera.pointsPerUnit() *
                                      (tool.layer() ? tool.layer()->parallaxScale : 1) /
                                      project.settings.pixelsPerUnit;
        Layer layer{.tilesets = stamp.tilesets};
        layer.cellSize =
            tool.layer() ? tool.layer()->cellSize : frame.cellSize * project.settings.pixelsPerUnit;
        layer.cellSize = {std::round(layer.cellSize.x), std::round(layer.cellSize.y)};
        for (const CellPos at : cellsIn(area)) {
            const Cell cell = stamp.at(at.x - area.left, at.y - area.top);
            if (!cell)
                continue;
            const Bounds pixels = pictureOf(project, layer, cell, 0).boundsAt({}, cell.flips());
            const QRectF place(pixels.min.x * pointsPerPixel, pixels.min.y * pointsPerPixel,
                               pixels.size().x * pointsPerPixel, pixels.size().y * pointsPerPixel);
            painter.drawImage(place.translated(rectOf(spanning(at, at)).bottomLeft()),
                              tileImage(project,
                                        stamp.tilesets[static_cast<std::size_t>(cell.tileset())],
                                        cell.tile(), cell.flips()));
        }
        painter.setOpacity(1);
    }
    painter.setPen(tool.mode() == ToolMode::Erase ? darkColors::danger : darkColors::warm);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rectOf(area));
}

void drawTerrain(QPainter& painter, const ViewCamera& camera, const Terrain& terrain,
                 const Bounds& sight) {
    constexpr std::size_t mostPatches = 128;
    constexpr qsizetype mostThickLines = 500;
    const std::vector<Terrain::Patch> patches = terrain.patchesIn(sight);
    if (patches.size() > mostPatches)
        return;
    QList<QLineF> solid;
    QList<QLineF> oneWay;
    for (const Terrain::Patch& patch : patches)
        for (const TerrainEdge& edge : terrain.edgesOf(patch))
            (edge.oneWay ? oneWay : solid)
                .emplace_back(camera.toPoint(edge.from), camera.toPoint(edge.to));
    const bool thick = solid.size() + oneWay.size() <= mostThickLines;
    painter.setRenderHint(QPainter::Antialiasing, thick);
    painter.setPen(QPen(darkColors::solid, thick ? 2 : 0));
    painter.drawLines(solid);
    painter.setPen(QPen(darkColors::solid, thick ? 2 : 0, Qt::DotLine));
    painter.drawLines(oneWay);
}

} // namespace dabble
