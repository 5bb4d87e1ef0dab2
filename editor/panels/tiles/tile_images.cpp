#include "editor/panels/tiles/tile_images.h"

#include "core/render/raster/colors.h"
#include "core/render/scene/tiles/tile_picture.h"
#include "editor/formats/image/png.h"

#include <QTransform>

namespace dabble {

QImage tileImage(const Project& project, const std::string& tileset, int id, Flips flips) {
    const TilePicture picture = pictureOf(project, Layer{.tilesets = {tileset}}, Cell(id), 0);
    QImage image;
    if (picture.sprite) {
        const Sprite& sprite = *picture.sprite;
        image = toQImage(colorsOf(*sprite.image, picture.area, paletteFor(project, sprite, {})));
    } else if (picture.color.a > 0) {
        image = QImage(1, 1, QImage::Format_ARGB32);
        image.fill(picture.color.argb());
    }
    if (flips.diagonal)
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    return image.mirrored(flips.horizontal, flips.vertical);
}

} // namespace dabble
