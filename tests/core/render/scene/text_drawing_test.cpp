#include "core/model/text/pixel_font.h"
#include "core/render/scene/screens/text_drawing.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

namespace dabble::test {

class TextDrawingTest : public QObject {
    Q_OBJECT

    static std::uint32_t colorOfFrame(unsigned frame) {
        return Color(0x204060ff + 0x10100000U * frame).argb();
    }

    /// The font's three characters are 4 by 6 pixels, and the variable `n` is 21.
    static Project withFont(const QString& text) {
        Project project =
            Scenario()
                .file("project.dabble", "{'variables': [{'name': 'n', 'start': 21}]}")
                .add("t", {}, {1, 1}, "'text': {'font': 'f', 'outline': '00000000', " + text + "}")
                .project();
        addTestSprite(project, "f", 4, 6, 3);
        project.sprites["f"].edit().characters = "12é";
        return project;
    }

private slots:
    void everyLetterOfLatin1HasAShapeOfItsOwn() {
        std::set<std::vector<int>> shapes;
        for (char32_t character = 0x21; character <= 0xff;
             character = character == 0x7e ? 0xa1 : character + 1) {
            const std::size_t number = pixelFontCharacters().find(character);
            QVERIFY(number != std::u32string::npos);
            const Frame& frame = pixelFont().frames[number];
            std::vector<int> shape;
            shape.reserve(std::size_t(frame.width) * frame.height);
            for (int i = 0; i < frame.width * frame.height; ++i)
                shape.push_back(pixelFont().image->indices()[pixelFont().image->offset(
                    frame.x + i % frame.width, i / frame.width)]);
            QVERIFY(std::count(shape.begin(), shape.end(), 1) > 0);
            QVERIFY2(shapes.insert(shape).second, qPrintable(QString::number(character, 16)));
        }
    }

    void aBitmapFontIsAnchoredScaledAndShowsVariables() {
        Game game(
            withFont("'text': '{n}é', 'anchor': 'bottom_right', 'margin': [5, 7], 'scale': 2"));
        const Canvas& canvas = game.draw();
        QCOMPARE(canvas.row(172)[314], colorOfFrame(2));
        QCOMPARE(canvas.row(172)[314 - 8], colorOfFrame(0));
        QCOMPARE(canvas.row(172)[314 - 16], colorOfFrame(1));
        for (const std::uint32_t beyond :
             {canvas.row(173)[314], canvas.row(172)[315], canvas.row(172)[314 - 24]})
            QCOMPARE(beyond, canvas.row(0)[0]);
    }

    void linesBreakBetweenWords() {
        const Project project = withFont("'text': ''");
        QVERIFY(TextLayout(project, "f", "11 22 1", 1, 21).size() == Vec2(20, 12));
        QVERIFY(TextLayout(project, "f", "1111111\n\n1", 1, 12).size() == Vec2(12, 30));
    }

    void aGaugeShowsItsVariable() {
        Project project = Scenario()
                              .file("project.dabble", "{'variables': [{'name': 'n', 'start': 2}]}")
                              .add("g", {}, {1, 1}, "'gauge': {'variable': 'n', 'full': 'f'}")
                              .project();
        addTestSprite(project, "f", 4, 6, 1);
        Game game(project);
        for (int i = 0; i < 3; ++i)
            QCOMPARE(game.draw().row(6)[6 + 5 * i] == colorOfFrame(0), i < 2);
    }
};

DABBLE_SUITE(TextDrawingTest);

} // namespace dabble::test

#include "text_drawing_test.moc"
