#include "tests/bench/import_bench.h"

#include "core/render/raster/colors.h"
#include "editor/document/content/templates.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/sprite_import.h"
#include "tests/bench/timing.h"
#include "tests/editor/formats/art_fixtures.h"

#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>
#include <cstdio>
#include <random>

namespace dabble {
namespace {

constexpr int sheetSide = 2048;

/// Cells of 32 pixels, each cut from some sprite of the sample.
QImage pixelArtSheet() {
    const Project sample = loadSample("cove");
    std::vector<QImage> pictures;
    for (const auto& [name, sprite] : sample.sprites)
        pictures.push_back(
            toQImage(colorsOf(*sprite->image, sprite->frames[0], paletteFor(sample, *sprite, {}))));
    QImage sheet(sheetSide, sheetSide, QImage::Format_ARGB32);
    sheet.fill(0);
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    std::mt19937 random(1);
    for (int y = 0; y < sheetSide; y += 32)
        for (int x = 0; x < sheetSide; x += 32) {
            const QImage& picture = pictures[random() % pictures.size()];
            const auto within = [&](int side) {
                return int(random() % unsigned(std::max(1, side - 32)));
            };
            const QPoint from{within(picture.width()), within(picture.height())};
            painter.drawImage(QPoint(x, y), picture, QRect(from, QSize(32, 32)));
        }
    return sheet;
}

/// Smooth clouds of colour with a little grain.
QImage paintedSheet() {
    std::mt19937 random(1);
    QImage seed(24, 24, QImage::Format_RGB32);
    for (int i = 0; i < 24 * 24; ++i)
        seed.setPixel(i % 24, i / 24, QRgb(random()) | 0xff000000);
    QImage sheet =
        seed.scaled(sheetSide, sheetSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    for (int y = 0; y < sheetSide; ++y)
        for (int x = 0; x < sheetSide; ++x)
            sheet.setPixel(x, y, sheet.pixel(x, y) ^ (QRgb(random()) & 0x030303));
    return sheet;
}

QImage indexedPicture(const ImportedSprite& imported) {
    QImage picture(imported.sprite.image->indices().data(), sheetSide, sheetSide,
                   QImage::Format_Indexed8);
    QList<QRgb> colors;
    for (const Color color : imported.palette.colors)
        colors += color.argb();
    picture.setColorTable(colors);
    return picture.copy();
}

/// Root mean square, in levels of 255.
double errorBetween(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int y = 0; y < sheetSide; ++y)
        for (int x = 0; x < sheetSide; ++x)
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                sum += std::pow(channel(a.pixel(x, y)) - channel(b.pixel(x, y)), 2);
    return std::sqrt(sum / 3 / sheetSide / sheetSide);
}

ImportedSprite importFile(const QString& path) {
    return convertArtwork(readArtwork(path), sourceAt(path));
}

void benchExact(const QString& path, const char* kind) {
    ImportedSprite imported;
    const double ours = medianMilliseconds(21, [&] { imported = importFile(path); });
    const double peer = medianMilliseconds(21, [&] { QImage().load(path); });
    std::printf(
        "Pixel art, %s, %zu colours%s: read and indexed in %.1f ms, QImage decodes in %.1f ms\n",
        kind, imported.palette.colors.size(), imported.isExact ? "" : " (reduced)", ours, peer);
}

} // namespace

void benchImport() {
    const QTemporaryDir folder;
    const QString source = folder.filePath("source.png");
    test::writePng(source, pixelArtSheet());
    benchExact(source, "RGBA");
    test::writePng(source, indexedPicture(importFile(source)));
    benchExact(source, "indexed");

    const QImage painted = paintedSheet();
    test::writePng(source, painted);
    // pngquant always writes a PNG, so Dabble's side writes one too.
    const QString ourFile = folder.filePath("ours.png");
    const QString peerFile = folder.filePath("peer.png");
    ImportedSprite imported;
    const auto pngquant = [&] {
        if (QProcess::execute("pngquant",
                              {"--nofs", "--force", "--output", peerFile, "256", source}) != 0)
            qFatal("pngquant did not run");
    };
    // The two sides alternate, since a shared machine's speed drifts over runs this long.
    double ours = 1e9;
    double peer = 1e9;
    for (int run = 0; run < 4; ++run) {
        ours = std::min(ours, fastestMilliseconds(1, [&] { imported = importFile(source); }));
        peer = std::min(peer, fastestMilliseconds(1, pngquant));
    }
    const double writing =
        medianMilliseconds(5, [&] { test::writePng(ourFile, indexedPicture(imported)); });
    std::printf("Full colour to 256: read and reduced in %.0f ms and written in %.0f, error %.3f; "
                "pngquant %.0f ms, error %.3f\n",
                ours, writing, errorBetween(painted, QImage(ourFile)), peer,
                errorBetween(painted, QImage(peerFile)));
}

} // namespace dabble
