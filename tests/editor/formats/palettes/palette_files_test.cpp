#include "editor/document/storage/file_io.h"
#include "editor/formats/image/png.h"
#include "editor/formats/palettes/palette_export.h"
#include "editor/formats/palettes/palette_import.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace dabble::test {

class PaletteFilesTest : public QObject {
    Q_OBJECT

    static QString hexes(const std::vector<Color>& colors) {
        QStringList all;
        for (const Color color : colors)
            all += color.hex().c_str();
        return all.join(' ');
    }

    QString read(const QString& name, const std::string& bytes) const {
        writeWholeFile(m_folder.filePath(name), bytes);
        return hexes(readPalette(m_folder.filePath(name)).colors);
    }

    std::string refusal(const QString& name, const std::string& bytes) const {
        return errorOf([&] { read(name, bytes); });
    }

    QTemporaryDir m_folder;

private slots:
    void realFilesHaveTheirColours() {
        SHARED_OR_SKIP(data, "testdata/palettes/");
        const QList<QStringList> rows = tableRows(data + "expected.tsv");
        QCOMPARE(rows.size(), 31);
        for (const QStringList& row : rows) {
            const std::vector<Color> colors = readPalette(data + row[0]).colors;
            QCOMPARE((QStringList{row[0], QString::number(colors.size()),
                                  hexes({colors.front()}).left(6), hexes({colors.back()}).left(6)}),
                     row);
        }
        QCOMPARE(readPalette(data + "colorpalettecodable/palette_complex.ase").colors.size(), 21U);
        QCOMPARE(readPalette(data + "colorpalettecodable/ADG3-CMYK.ase").colors.size(), 61U);
        // Solarized publishes its first Lab swatch as #002b36.
        const Color base = readPalette(data + "swatch/solarized.ase").colors.front();
        COMPARE_NEAR(base.r + std::abs(base.g - 0x2b) + std::abs(base.b - 0x36), 0, 3);
    }

    void gimpRowsNeedNoNames() {
        QCOMPARE(read("a.gpl", "GIMP Palette\n#\n1 2 3\n  4\t5\t6\t7 seas\n255 0 16"),
                 "010203ff 040506ff ff0010ff");
    }

    void jascMayHaveAnAlphaColumn() {
        QCOMPARE(read("a.pal", "JASC-PAL\n0100\n2\n1 2 3 128\n4 5 6\n"), "01020380 040506ff");
    }

    void eightDigitsFollowTheFormat() {
        QCOMPARE(read("a.txt", ";paint.net\n80112233\n"), "11223380");
        QCOMPARE(read("a.hex", "80112233\n#AABBCC"), "80112233 aabbccff");
    }

    void bomsLineEndsAndCaseMakeNoDifference() {
        QCOMPARE(read("A.GPL", "\xef\xbb\xbfgimp palette\r\nNAME: x\r\n\r\n1 2 3\r\n"), "010203ff");
        QCOMPARE(read("A.PAL", "jasc-pal\r0100\r1\r1 2 3\r"), "010203ff");
        QCOMPARE(read("A.HEX", {"\xff\xfe"
                                "a\0B\0c\0D\0e\0F\0",
                                14}),
                 "abcdefff");
    }

    void photoshopSwatchesInEachSpace() {
        const QByteArray bytes = QByteArray::fromHex("0001 0005"
                                                     "0000 1212 3434 5656 0000"
                                                     "0001 5555 ffff ffff 0000"
                                                     "0002 0000 ffff ffff ffff"
                                                     "0007 1388 0000 0000 0000"
                                                     "0008 2710 0000 0000 0000");
        QCOMPARE(read("a.aco", bytes.toStdString()),
                 "123456ff 00ff00ff 00ffffff 777777ff 000000ff");
        const QByteArray named = QByteArray::fromHex("0002 0002"
                                                     "0000 ffff 0000 0000 0000 00000002 0041 0000"
                                                     "0000 0000 0000 ffff 0000 00000001 0000");
        QCOMPARE(read("b.aco", named.toStdString()), "ff0000ff 0000ffff");
    }

    void aSixBitPaletteIsScaled() {
        QCOMPARE(read("vga.pal", std::string{63, 0, 21} + std::string(765, 0)).left(8), "ff0055ff");
    }

    void aStripKeepsItsRepeatsAtAnyScale() {
        const QString path = m_folder.filePath("strip.png");
        writePng(path, imageOfPixels(3, {pureBlue, pureRed, pureBlue}).scaled(24, 8));
        QCOMPARE(hexes(readPalette(path).colors), "0000ffff ff0000ff 0000ffff");
    }

    void whatIsWrittenReadsBack() {
        for (const char* suffix : {"gpl", "PAL", "hex", "png"})
            for (const std::uint32_t second : {0x0a0b0cffU, 0x0a0b0c00U}) {
                const QString path = m_folder.filePath(QString("色 見本/out.") + suffix);
                const Palette palette{.colors = {white, Color(second), white}};
                writeWholeFile(path, encodePalette(path, palette));
                QCOMPARE(hexes(readPalette(path).colors), hexes(palette.colors));
            }
        writeWholeFile(m_folder.filePath("b.pal"),
                       encodePalette("b.pal", {.colors = {Color(0x0102ffff)}}));
        QCOMPARE(readWholeFile(m_folder.filePath("b.pal")), "JASC-PAL\r\n0100\r\n1\r\n1 2 255\r\n");
    }

    void mistakesNameTheirPlace() {
        VERIFY_CONTAINS(refusal("a.gpl", "GIMP Palette\n\n1 2 300\n"), "a.gpl: line 3: expected 3");
        VERIFY_CONTAINS(refusal("a.gpl", "1 2 3\n"), "line 1: expected \"GIMP Palette\"");
        VERIFY_CONTAINS(refusal("a.pal", "JASC-PAL\n0100\n2\n1 2 3\n"),
                        "line 3: expected the count");
        VERIFY_CONTAINS(refusal("a.hex", "112233\n12345\n"), "line 2: expected a colour");
        VERIFY_CONTAINS(refusal("a.hex", ""), "it has 0 colours");
        VERIFY_CONTAINS(refusal("a.hex", QString("112233\n").repeated(257).toStdString()),
                        "257 colours");
        VERIFY_CONTAINS(refusal("a.act", "short"), "truncated");
        VERIFY_CONTAINS(refusal("a.ase", "ASEF1234\xff\xff\xff\xff"), "byte 12: truncated");
    }
};

DABBLE_SUITE(PaletteFilesTest);

} // namespace dabble::test

#include "palette_files_test.moc"
