#include "core/model/text/characters.h"
#include "core/model/text/text_layout.h"
#include "editor/document/storage/file_io.h"
#include "tests/app/scratch.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QPainterPath>
#include <QRawFont>

namespace dabble::test {

class FontImportTest : public QObject {
    Q_OBJECT

    static QString fileOf(const QString& name) {
        QDirIterator found("/usr/share/fonts", {name}, QDir::Files, QDirIterator::Subdirectories);
        return found.hasNext() ? found.next() : QString();
    }
    static void say(const Scratch& scratch, const std::string& words) {
        scratch.edit([&](Draft& draft) {
            draft.level().entities = {Entity{.id = "t", .text = Text{.text = words}}};
        });
    }

private slots:
    void init() {
        if (fileOf("DejaVuSans.ttf").isEmpty() || fileOf("ipaexg.ttf").isEmpty())
            QSKIP("DejaVu Sans or IPAex Gothic is not installed");
    }

    void aFontHasAsciiAndTheProjectsCharactersAtTheirAdvances() {
        const Scratch scratch;
        say(scratch, "Привет, {name}!");
        VERIFY_CONTAINS(scratch.call("check @/game"), "Привет");
        VERIFY_CONTAINS(
            scratch.call("import @/game " + fileOf("DejaVuSans.ttf") + " --size 20 --characters Ω"),
            "0 ");
        QVERIFY(scratch.call("check @/game").find("Привет") == std::string::npos);

        const Project project = scratch.load();
        const Sprite& font = fontNamed(project, {});
        const std::u32string characters = decodedUtf8(font.characters);
        QCOMPARE(characters.size(), 95 + 6 + 1);
        // Qt reads the same file.
        const QRawFont peer(fileOf("DejaVuSans.ttf"), 20, QFont::PreferNoHinting);
        for (const QChar letter : QString("H8ПΩе")) {
            const Frame& frame = font.frames.at(characters.find(letter.unicode()));
            const QList<quint32> glyph = peer.glyphIndexesForString(letter);
            COMPARE_NEAR(frame.width, peer.advancesForGlyphIndexes(glyph).front().x(), 1.01);
            QRect ink;
            for (int i = 0; i < frame.width * frame.height; ++i)
                if (const QPoint at(i % frame.width, i / frame.width);
                    font.image->indices()[font.image->offset(frame.x + at.x(), frame.y + at.y())] ==
                    1)
                    ink |= QRect(at, at);
            COMPARE_NEAR(ink.height(), peer.pathForGlyph(glyph.front()).boundingRect().height(),
                         1.01);
        }
    }

    void checkNamesWhatTheFontLacksAndReloadTakesIt() {
        const Scratch scratch;
        QVERIFY(QFile::copy(fileOf("ipaexg.ttf"), scratch.path("game/gothic.TTF")));
        VERIFY_CONTAINS(scratch.call("import @/game @/game/gothic.TTF --size 16"), "0 ");
        say(scratch, "海へ 한");
        VERIFY_CONTAINS(scratch.call("check @/game"), "海へ한");
        VERIFY_CONTAINS(scratch.call("reload @/game"), "gothic");
        const std::string after = scratch.call("check @/game");
        QVERIFY2(after.find("한") != std::string::npos && after.find("海") == std::string::npos &&
                     after.find("reload") == std::string::npos,
                 after.c_str());

        // Ideographs are an em wide, and lines break between them.
        const Project project = scratch.load();
        QCOMPARE(TextLayout(project, {}, "海海海").size().x, 3 * 16);
        QCOMPARE(TextLayout(project, {}, "海海海", 1, 40).size().x, 2 * 16);
    }

    void aDamagedFontIsRefusedByName() {
        const Scratch scratch;
        const std::string whole = readWholeFile(fileOf("DejaVuSans.ttf"));
        const auto before = filesIn(scratch.path("game"));
        for (const std::size_t length : {0, 3, 200, 5000}) {
            scratch.write("cut.otf", whole.substr(0, length));
            const std::string said = scratch.call("import @/game @/cut.otf");
            QVERIFY2(said.starts_with("1 ") && said.find("cut.otf") != std::string::npos,
                     said.c_str());
        }
        QVERIFY(filesIn(scratch.path("game")) == before);
    }
};

DABBLE_SUITE(FontImportTest);

} // namespace dabble::test

#include "font_import_test.moc"
