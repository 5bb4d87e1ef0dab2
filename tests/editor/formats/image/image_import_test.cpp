#include "editor/document/storage/file_io.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/png_chunks.h"
#include "editor/formats/import_formats.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QColorSpace>
#include <QTemporaryDir>

namespace dabble::test {

class ImageImportTest : public QObject {
    Q_OBJECT

    using Pixels = std::vector<QRgb>;

    static constexpr int cell = 8; ///< A JPEG keeps a grey block of this side exactly.

    /// Three cells by two, whose greys are 20 times the numbers 1 2 3 over 4 5 6.
    static QImage numberedCells() {
        QImage image(3 * cell, 2 * cell, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x) {
                const int grey = 20 * (1 + x / cell + y / cell * 3);
                image.setPixel(x, y, qRgb(grey, grey, grey));
            }
        return image;
    }

    static QString numbersIn(const QImage& image) {
        QString text;
        for (int y = 0; y < image.height(); y += cell) {
            for (int x = 0; x < image.width(); x += cell)
                text += QString::number(qRed(image.pixel(x, y)) / 20.0);
            text += '/';
        }
        return text;
    }

    Artwork read(const QString& name, const std::string& bytes) const {
        writeWholeFile(m_folder.filePath(name), bytes);
        return readArtwork(m_folder.filePath(name));
    }

    QTemporaryDir m_folder;

private slots:
    void eachFormatIsReadWhateverItIsCalled() {
        for (const char* format : {"jpg", "bmp", "webp"})
            for (const QString& suffix : {QString(format).toUpper(), QString("png")}) {
                const Artwork artwork = read("a." + suffix, encodedImage(numberedCells(), format));
                QCOMPARE(visiblePixels(artwork.sheet), visiblePixels(numberedCells()));
                QVERIFY(artwork.notes.empty());
                QVERIFY(importPatterns(ImportKind::Art).contains(QString("*.") + format));
            }
        VERIFY_CONTAINS(errorOf([&] { read("a.jpg", "text"); }), "a.jpg: this is not a PNG, JPEG");
    }

    void aWebpKeepsItsAlphaAndMayBeTiny() {
        const Pixels pixels = {pureRed, 0x03102030};
        QCOMPARE(framePixels(read("a.webp", encodedImage(imageOfPixels(2, pixels), "webp")), 0),
                 pixels);
        const std::string tiny =
            QByteArray::fromHex(
                "524946461e000000574542505650384c110000002f010000000750904214a6ff8188e87f0000")
                .toStdString();
        QCOMPARE(framePixels(read("a.webp", tiny), 0), Pixels(2, 0xff102030));
    }

    void anAnimatedWebpHasItsFramesAndPlays() {
        const Artwork artwork = read("a.webp", animatedWebp());
        QCOMPARE(framePixels(artwork, 0), Pixels(2, pureRed));
        QCOMPARE(framePixels(artwork, 1), Pixels(2, pureBlue));
        QCOMPARE(stepsText(artwork.sequences.at(0)), "0:50 1:200 0:50 1:200 0:50 1:200");
    }

    void anOpaqueFrameOfAWebpCanBeCleared() {
        // The canvas becomes 4 wide. The first frame asks to be cleared, and the second moves
        // right.
        std::string webp = animatedWebp();
        webp[24] = 3;
        webp[webp.find("ANMF") + 23] = 1;
        webp[webp.rfind("ANMF") + 8] = 1;
        const Artwork artwork = read("a.webp", webp);
        QCOMPARE(framePixels(artwork, 0), (Pixels{pureRed, pureRed, 0, 0}));
        QCOMPARE(framePixels(artwork, 1), (Pixels{0, 0, pureBlue, pureBlue}));
    }

    void aBmpKeepsItsPaletteAndWhatItSkipsIsDefined() {
        // Run-length coded: index 1, index 2 which the palette lacks, and an early end.
        const std::string bmp =
            "BM" +
            littleEndian("444444224444444", {68, 0, 62, 40, 3, 1, 1, 8, 1, 6, 0, 0, 2, 0, 0xff}) +
            littleEndian("4111111", {0xff0000, 1, 1, 1, 2, 0, 1});
        const Artwork artwork = read("a.bmp", bmp);
        QCOMPARE(artwork.sheet.colorTable(), (QList<QRgb>{pureBlue, pureRed, 0xff000000}));
        QCOMPARE(framePixels(artwork, 0), (Pixels{pureRed, 0xff000000, pureBlue}));
    }

    void everyExifOrientationIsHonoured() {
        // By the Exif standard's table of where the stored first row and first column are shown.
        const QStringList shown = {"123/456/",  "321/654/",  "654/321/",  "456/123/",
                                   "14/25/36/", "41/52/63/", "63/52/41/", "36/25/14/"};
        for (int value = 1; value <= 8; ++value) {
            const std::string exif =
                "II" + littleEndian("24222444", {42, 8, 1, 0x112, 3, 1, value, 0});
            const std::string segment = std::string("\xff\xe1\0\x22"
                                                    "Exif\0\0",
                                                    10) +
                                        exif;
            std::string webp =
                encodedImage(numberedCells(), "webp") + "EXIF" + littleEndian("4", {26}) + exif;
            webp.replace(4, 4, littleEndian("4", {std::ssize(webp) - 8}));
            for (const std::string& bytes :
                 {encodedImage(numberedCells(), "jpg").insert(2, segment), webp,
                  encodePng(numberedCells()).insert(33, framedPngChunk("eXIf", exif))}) {
                QCOMPARE(numbersIn(read("turned_1.jpg", bytes).sheet), shown[value - 1]);
                QCOMPARE(numbersIn(readArtwork(m_folder.filePath("turned_1.jpg"), true).sheet),
                         shown[value - 1]);
            }
        }
    }

    void everyTruncationIsRefused() {
        for (const char* format : {"jpg", "bmp", "webp"}) {
            const std::string whole = encodedImage(numberedCells(), format);
            const QString path = m_folder.filePath(QString("cut.") + format);
            writeWholeFile(path, whole);
            for (qint64 size = std::ssize(whole) - 1; size >= 12; --size) {
                QVERIFY(QFile::resize(path, size));
                VERIFY_CONTAINS(errorOf([&] { readArtwork(path); }), "truncated");
            }
        }
    }

    void aBmpPastTheLimitIsRefused() {
        QImage wide(maxImageSide + 1, 1, QImage::Format_RGB32);
        wide.fill(0);
        VERIFY_CONTAINS(errorOf([&] { read("a.bmp", encodedImage(wide, "bmp")); }),
                        "limit is 8192");
    }

    void onlyAColourSpaceOtherThanSrgbIsNoted() {
        QImage image = numberedCells();
        for (const char* format : {"png", "jpg"}) {
            image.setColorSpace(QColorSpace::SRgb);
            QVERIFY(read("a.png", encodedImage(image, format)).notes.empty());
            image.setColorSpace(QColorSpace::DisplayP3);
            VERIFY_CONTAINS(read("a.png", encodedImage(image, format)).notes.at(0),
                            "colour profile");
        }
        image = numberedCells();
        image.setDotsPerMeterX(2 * image.dotsPerMeterY());
        VERIFY_CONTAINS(read("a.png", encodedImage(image, "png")).notes.at(0), "not square");
    }

    void aSeriesKeepsToOneSuffix() {
        writeWholeFile(m_folder.filePath("walk_1.bmp"),
                       encodedImage(imageOfPixels(1, {pureRed}), "bmp"));
        writeWholeFile(m_folder.filePath("walk_2.bmp"),
                       encodedImage(imageOfPixels(1, {pureBlue}), "bmp"));
        writePng(m_folder.filePath("walk_1.png"), imageOfPixels(1, {pureGreen}));
        const Artwork artwork = readArtwork(m_folder.filePath("walk_2.bmp"), true);
        QCOMPARE(visiblePixels(artwork.sheet), (Pixels{pureRed, pureBlue}));
    }

    void sheetsAndMapsMayNameAJpeg() {
        writeWholeFile(m_folder.filePath("sky.jpg"), encodedImage(numberedCells(), "jpg"));
        const Artwork sheet =
            read("sky.json", R"({"frames": [{"frame": {"x": 8, "w": 8, "h": 16}}]})");
        QCOMPARE(numbersIn(sheet.sheet), "2/5/");
        writeWholeFile(
            m_folder.filePath("m.tmx"),
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">)"
            R"(<imagelayer id="1" name="sky"><image source="sky.jpg"/></imagelayer></map>)");
        Project project;
        QVERIFY(importMap(project, m_folder.filePath("m.tmx")).notes.empty());
        QCOMPARE(framePixels(project, "sky", 0), visiblePixels(numberedCells()));
    }
};

DABBLE_SUITE(ImageImportTest);

} // namespace dabble::test

#include "image_import_test.moc"
