#include "core/model/io/project_files.h"
#include "core/render/raster/colors.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/image/readers/image_import.h"
#include "editor/formats/image/sprite_import.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QColorSpace>
#include <QDirIterator>
#include <QTemporaryDir>
#include <png.h>
#include <set>

namespace dabble::test {

class PngImportTest : public QObject {
    Q_OBJECT

    struct Reference {
        std::vector<QRgb> pixels;
        std::vector<QRgb> palette; ///< Without alpha.
        int depth = 0;
    };

    static QRgb visible(QRgb color) { return qAlpha(color) == 0 ? 0 : color; }

    /// Decodes with libpng directly, with no Qt and no gamma correction.
    static Reference decode(const QString& path) {
        Reference reference;
        reference.depth = readWholeFile(path).at(24) & 31;
        FILE* file = std::fopen(QFile::encodeName(path), "rb");
        png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);
        png_init_io(png, file);
        png_read_png(png, info,
                     PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_GRAY_TO_RGB | PNG_TRANSFORM_SCALE_16,
                     nullptr);
        const std::size_t channels = png_get_channels(png, info);
        for (png_uint_32 y = 0; y < png_get_image_height(png, info); ++y)
            for (png_uint_32 x = 0; x < png_get_image_width(png, info); ++x) {
                const png_byte* p = png_get_rows(png, info)[y] + x * channels;
                reference.pixels.push_back(
                    visible(qRgba(p[0], p[1], p[2], channels == 4 ? p[3] : 255)));
            }
        png_colorp colors = nullptr;
        int count = 0;
        if (readWholeFile(path).at(25) == PNG_COLOR_TYPE_PALETTE)
            png_get_PLTE(png, info, &colors, &count);
        for (int i = 0; i < count; ++i)
            reference.palette.push_back(qRgb(colors[i].red, colors[i].green, colors[i].blue));
        png_destroy_read_struct(&png, &info, nullptr);
        std::fclose(file);
        return reference;
    }

    /// The result after saving and reopening the project.
    static std::vector<QRgb> pixelsOf(const ImportedSprite& imported) {
        Project project;
        addSprite(project, "s", imported);
        project = readProject(writeProject(project).written);
        const Sprite& sprite = *project.sprites.at("s");
        const Image image =
            colorsOf(*sprite.image, sprite.frames[0], paletteFor(project, sprite, {}));
        std::vector<QRgb> pixels;
        for (const QRgb color : image.colors())
            pixels.push_back(visible(color));
        return pixels;
    }

    static QImage gradient() {
        QImage image(40, 40, QImage::Format_ARGB32);
        for (int y = 0; y < 40; ++y)
            for (int x = 0; x < 40; ++x)
                image.setPixel(x, y, qRgb(x * 6, y * 6, 90));
        return image;
    }

private slots:
    void realFilesComeBackExactWheneverTheyFit() {
        SHARED_OR_SKIP(data, "testdata");
        int exact = 0;
        int reduced = 0;
        for (const char* folder : {"/png", "/sheets"}) {
            QDirIterator files(data + folder, {"*.png"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString path = files.next();
                const Reference expected = decode(path);
                const ImportedSprite imported = convertSprite(readImage(path).sheet, 256);
                ++(imported.isExact ? exact : reduced);
                const bool fits =
                    std::set(expected.pixels.begin(), expected.pixels.end()).size() <= 256;
                QVERIFY2(imported.isExact == fits, qPrintable(path));
                if (fits)
                    QVERIFY2(pixelsOf(imported) == expected.pixels, qPrintable(path));
                else if (expected.depth <= 8)
                    QVERIFY2(pixelsOf(convertSprite(readImage(path).sheet, {})) == expected.pixels,
                             qPrintable(path));
                for (std::size_t i = 0; i < expected.palette.size(); ++i)
                    QVERIFY2((imported.palette.colors.at(i).argb() | 0xff000000) ==
                                 expected.palette[i],
                             qPrintable(path));
            }
        }
        qInfo("%d exact, %d reduced", exact, reduced);
        QVERIFY(exact + reduced > 180);
    }

    void sixteenBitsComeOutAsTheirEightBitTwin() {
        const QTemporaryDir folder;
        QImage narrow(256, 2, QImage::Format_ARGB32);
        QImage wide(narrow.size(), QImage::Format_RGBA64);
        for (int x = 0; x < 256; ++x)
            for (int y = 0; y < 2; ++y) {
                narrow.setPixel(x, y, qRgba(x, 255 - x, 7, std::max(x, 1)));
                // The second row is a little off the exact multiples of 257.
                const auto level = [y](int value) {
                    return quint16(std::max(0, value * 257 - y * 100));
                };
                wide.setPixelColor(
                    x, y,
                    QRgba64::fromRgba64(level(x), level(255 - x), level(7), level(std::max(x, 1))));
            }
        writePng(folder.filePath("8.png"), narrow);
        writePng(folder.filePath("16.png"), wide);
        QCOMPARE(decode(folder.filePath("16.png")).depth, 16);
        const ImportedSprite imported =
            convertSprite(readImage(folder.filePath("16.png")).sheet, 256);
        QVERIFY(imported.isExact);
        QCOMPARE(pixelsOf(imported), decode(folder.filePath("8.png")).pixels);
    }

    void aGammaChunkLeavesValuesAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("gamma.png");
        writePng(path, gradient());
        const std::vector<QRgb> plain = decode(path).pixels;
        // A gamma of 1, with its checksum, after the header chunk.
        const QByteArray chunk = QByteArray::fromHex("00000004 67414d41 000186a0 31e8965f");
        writeWholeFile(path, readWholeFile(path).insert(33, chunk.toStdString()));
        QVERIFY(QImage(path).colorSpace().isValid());
        QCOMPARE(pixelsOf(convertSprite(readImage(path).sheet, {})), plain);
    }

    void reducesToTheLimitAndStaysClose() {
        const ImportedSprite imported = convertSprite(gradient(), 16);
        QVERIFY(!imported.isExact);
        QCOMPARE(imported.byteSize(), 40 * 40 / 2 + 16 * 4);
        // Sixteen even cells of 60 by 60 levels would leave a mean error of 15.
        double error = 0;
        const std::vector<QRgb> pixels = pixelsOf(imported);
        for (int i = 0; i < 1600; ++i)
            error += std::abs(qRed(pixels[i]) - i % 40 * 6) / 1600.0;
        QVERIFY2(error < 22, qPrintable(QString::number(error)));
    }

    void aLowLimitDropsUnusedEntriesAndKeepsTheOrder() {
        QImage image(2, 1, QImage::Format_Indexed8);
        image.setColorTable({0xff000001, 0xff000002, 0xff000003, 0xff000004});
        image.setPixel(0, 0, 3);
        image.setPixel(1, 0, 1);
        const ImportedSprite imported = convertSprite(image, 2);
        QVERIFY(imported.palette.colors == (std::vector{Color(0x02ff), Color(0x04ff)}));
        QCOMPARE(pixelsOf(imported), (std::vector<QRgb>{0xff000004, 0xff000002}));
    }

    void everyTruncationIsRefused() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("cut.png");
        writePng(path, gradient());
        for (qint64 size = QFileInfo(path).size() - 1; size >= 0; --size) {
            QVERIFY(QFile::resize(path, size));
            VERIFY_CONTAINS(errorOf([&] { readImage(path); }),
                            size < 4 ? "not a PNG" : "truncated");
        }
    }

    void replacingASpriteLeavesASharedPaletteAlone() {
        Project project;
        addTestSprite(project, "s", 2, 2, 1);
        project.sprites["other"] = project.sprites["s"];
        const Palette shared = *project.palettes["s"];
        addSprite(project, "s", convertSprite(gradient(), 4));
        QVERIFY(*project.palettes["s"] == shared);
        QCOMPARE(project.palettes.at(project.sprites["s"]->palette)->colors.size(), 4U);
    }
};

DABBLE_SUITE(PngImportTest);

} // namespace dabble::test

#include "png_import_test.moc"
