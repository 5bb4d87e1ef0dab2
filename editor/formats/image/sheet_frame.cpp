#include "editor/formats/image/sheet_frame.h"

#include "editor/formats/image/sheet_builder.h"
#include "editor/formats/image/slices.h"

#include <QPainter>
#include <QPainterPath>

namespace dabble {
namespace {

constexpr std::size_t mostTriangles = 4096;

QSize sizeOfNode(const MapNode& node) {
    return {node["w"].whole(0, maxImageSide), node["h"].whole(0, maxImageSide)};
}

QPoint cornerOfNode(const MapNode& node) {
    return {node["x"].whole(-maxImageSide, maxImageSide, 0),
            node["y"].whole(-maxImageSide, maxImageSide, 0)};
}

double withinImageLimit(double pixels) {
    return std::clamp<double>(pixels, -maxImageSide, maxImageSide);
}

/// Aseprite counts its inner padding in `frame`, but not in `spriteSourceSize`.
int innerPaddingOf(const MapNode& entry) {
    const QSize padded = sizeOfNode(entry["frame"]);
    const MapNode content = entry["spriteSourceSize"];
    const int across = padded.width() - content["w"].whole(0, maxImageSide, padded.width());
    const int down = padded.height() - content["h"].whole(0, maxImageSide, padded.height());
    return across == down && across > 0 && across % 2 == 0 && content["w"].number() > 0 ? across / 2
                                                                                        : 0;
}

/// Where the packed pixels go in the frame.
QPoint trimOffsetOf(const MapNode& entry, QSize packedSize) {
    const QRect place(cornerOfNode(entry["spriteSourceSize"]), packedSize);
    const QRect frame({}, untrimmedSizeOf(entry));
    // Aseprite's Split Grid gives each cell its place on the canvas, which is outside the cell.
    const bool isGridCell = place.size() == frame.size() && !place.intersects(frame);
    return isGridCell ? QPoint() : place.topLeft();
}

/// Opaque where the entry's triangles cover `area` of the page. The rest of the area may hold
/// other frames. Null if the entry has no triangles.
QImage polygonMaskOf(const MapNode& entry, const QRect& area) {
    const std::vector<MapNode> triangles = entry["triangles"].items();
    const std::vector<MapNode> vertices = entry["verticesUV"].items();
    if (triangles.empty() || vertices.empty() || area.isEmpty())
        return {};
    if (triangles.size() > mostTriangles)
        entry["triangles"].refuse(
            translate("formats", "a frame has at most %1 triangles").count(mostTriangles));
    QPolygonF points;
    for (const MapNode& vertex : vertices) {
        const std::vector<MapNode> pair = vertex.items();
        if (pair.size() != 2)
            vertex.refuse(translate("formats", "expected two numbers"));
        points += QPointF(withinImageLimit(pair[0].number()), withinImageLimit(pair[1].number())) -
                  area.topLeft();
    }
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const MapNode& triangle : triangles) {
        QPolygonF corners;
        for (const MapNode& index : triangle.items())
            corners += points[index.whole(0, static_cast<int>(points.size()) - 1)];
        if (corners.size() != 3)
            triangle.refuse(translate("formats", "expected three numbers"));
        path.addPolygon(corners);
        path.closeSubpath();
    }
    QImage mask(area.size(), QImage::Format_Alpha8);
    mask.fill(0);
    QPainter(&mask).fillPath(path, Qt::black);
    return mask;
}

} // namespace

QRectF rectangleOfNode(const MapNode& node) {
    return {withinImageLimit(node["x"].number()), withinImageLimit(node["y"].number()),
            withinImageLimit(node["w"].number()), withinImageLimit(node["h"].number())};
}

QSize untrimmedSizeOf(const MapNode& entry) {
    return sizeOfNode(entry["sourceSize"] ? entry["sourceSize"] : entry["frame"]);
}

/// A rotated frame lies a quarter turn clockwise, and its `w` and `h` are from before the turn.
QImage restoredFrame(const MapNode& entry, const QImage& page) {
    const int padding = innerPaddingOf(entry);
    const QSize size = sizeOfNode(entry["frame"]) - 2 * QSize(padding, padding);
    const bool isRotated = entry["rotated"].flag();
    const QRect area(cornerOfNode(entry["frame"]) + QPoint(padding, padding),
                     isRotated ? size.transposed() : size);
    if (!size.isEmpty() && !page.rect().contains(area))
        entry["frame"].refuse(translate("formats", "the frame reaches outside the %1 by %2 image")
                                  .arg(page.width())
                                  .arg(page.height()));
    QImage whole(untrimmedSizeOf(entry), QImage::Format_ARGB32);
    whole.fill(0);
    const QPoint corner = trimOffsetOf(entry, size);
    const QRect shown = QRect(corner, size) & whole.rect();
    const QImage mask = whole.width() >= size.width() && whole.height() >= size.height()
                            ? polygonMaskOf(entry, area)
                            : QImage();
    for (int y = shown.top(); y <= shown.bottom(); ++y)
        for (int x = shown.left(); x <= shown.right(); ++x) {
            const QPoint at = QPoint(x, y) - corner;
            const QPoint texel = isRotated ? QPoint(size.height() - 1 - at.y(), at.x()) : at;
            if (mask.isNull() || qAlpha(mask.pixel(texel)) != 0)
                whole.setPixel(x, y, page.pixel(area.topLeft() + texel));
        }
    return page.colorCount() > 0 ? indexedIfPossible(whole, page.colorTable()) : whole;
}

void applyFrameSettings(Artwork& artwork, Frame& frame, const MapNode& entry) {
    // The pivot is a fraction of the untrimmed size.
    if (const MapNode pivot = entry["pivot"] ? entry["pivot"] : entry["anchor"]) {
        const Vec2 fraction(pivot["x"].number(0.5), pivot["y"].number(0.5));
        frame.pivot.reset();
        if (fraction != Vec2(0.5, 0.5))
            frame.pivot = Vec2(withinImageLimit(fraction.x * frame.width),
                               withinImageLimit(fraction.y * frame.height));
    }
    // Phaser's JSON gives the centre, and PixiJS's the borders.
    if (const MapNode center = entry["scale9Borders"]) {
        setNineSlice(artwork, frame, rectangleOfNode(center));
    } else if (const MapNode borders = entry["borders"]) {
        const auto side = [&](const char* key) { return withinImageLimit(borders[key].number()); };
        setNineSlice(artwork, frame,
                     QRectF(0, 0, frame.width, frame.height)
                         .adjusted(side("left"), side("top"), -side("right"), -side("bottom")));
    }
}

} // namespace dabble
