#include "editor/formats/image/sprite_link.h"

#include "editor/document/storage/file_io.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/sprite_import.h"

#include <cstring>

namespace dabble {

void linkToNewPng(Project& project, const std::string& name, const QString& path) {
    const Sprite& sprite = *project.sprites.at(name);
    const Image& image = *sprite.image;
    SpriteSource source = sourceAt(path);
    QImage sheet(image.width(), image.height(), QImage::Format_Indexed8);
    if (image.isFullColor()) {
        sheet = toQImage(image);
        source.colors.mode = ColorMode::Full;
    } else {
        QList<QRgb> colors;
        if (const Palette* palette = findAsset(project.palettes, sprite.palette))
            for (const Color color : palette->colors)
                colors += color.argb();
        colors.resize(std::max<qsizetype>(colors.size(), image.highestIndex() + 1));
        sheet.setColorTable(colors);
        for (int y = 0; y < image.height(); ++y)
            std::memcpy(sheet.scanLine(y), &image.indices()[image.offset(0, y)],
                        static_cast<std::size_t>(image.width()));
    }
    writeWholeFile(path, encodePng(sheet));
    const Sprite given = convertArtwork(readArtwork(path), source).sprite;
    std::optional<SpriteSource>& own = project.sprites.at(name).edit().source;
    own = given.source;
    own->last.layout = given.frames;
}

} // namespace dabble
