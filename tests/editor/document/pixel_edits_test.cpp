#include "editor/document/document.h"
#include "editor/document/edits/art/frame_edits.h"
#include "editor/document/edits/art/pixel_edits.h"
#include "editor/document/edits/step_following.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace dabble::test {

class PixelEditsTest : public QObject {
    Q_OBJECT

    /// Rows of digits, with a space after each.
    static QString textOf(const Image& image) {
        QString text;
        for (int y = 0; y < image.height(); ++y, text += ' ')
            for (int x = 0; x < image.width(); ++x)
                text += QString::number(pixelAt(image, {x, y}));
        return text.trimmed();
    }

    static QString painted(const QString& rows, const std::function<void(PixelPainter&)>& draw,
                           QRect clip = {0, 0, 99, 99}) {
        const QStringList lines = rows.split(' ');
        Image image = Image::indexed(int(lines[0].size()), int(lines.size()));
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                setPixel(image, {x, y}, Pixel(lines[y][x].digitValue()));
        PixelPainter painter(image, clip);
        draw(painter);
        return textOf(*painter.image());
    }

    static Project sheetOf(int side) {
        Project project = projectWith(R"({"id": "e", "sprite": {"name": "s"}})");
        addTestSprite(project, "s", side, side, 1);
        return project;
    }

private slots:
    void eachToolDrawsWhatItShould() {
        QCOMPARE(painted("000000 000000", [](auto& p) { p.drawLine({0, 0}, {5, 1}, 1); }),
                 "111000 000111");
        QCOMPARE(
            painted("0000 0000 0000", [](auto& p) { p.drawRectangle({0, 0, 4, 3}, 2, false); }),
            "2222 2002 2222");
        QCOMPARE(painted("0000 0000", [](auto& p) { p.drawRectangle({-5, 1, 8, 9}, 2, true); }),
                 "0000 2220");
        QCOMPARE(painted("01010 01001 00010", [](auto& p) { p.fill({0, 0}, 3); }),
                 "31310 31331 33310");
        QCOMPARE(painted("1212", [](auto& p) { p.replace(1, 3); }, {1, 0, 3, 1}), "1232");
        QCOMPARE(painted("1234 5678", [](auto& p) { p.flip(Qt::Horizontal); }, {1, 0, 3, 2}),
                 "1432 5876");
        QCOMPARE(painted("12 34", [](auto& p) { p.flip(Qt::Vertical); }), "34 12");
        QCOMPARE(painted("10255",
                         [](auto& p) { p.stamp(pixelsOf(*p.image(), {0, 0, 3, 1}), {2, 0}, 0); }),
                 "10152");
        QCOMPARE(painted("12000",
                         [](auto& p) { p.stamp(pixelsOf(*p.image(), {0, 0, 2, 1}), {4, 0}, 0); }),
                 "12001");
    }

    void anUndoStepKeepsOnlyWhatWasTouched() {
        Document document;
        document.reset(sheetOf(1024));
        std::vector<Project> states = {document.project()};
        std::mt19937 random(7);
        for (int stroke = 0; stroke < 20; ++stroke) {
            const QPoint from(int(random() % 1000), int(random() % 1000));
            document.edit("draw", [&](Draft& draft) {
                drawOn(draft.project, "s", {0, 0, 1024, 1024},
                       [&](PixelPainter& p) { p.drawLine(from, from + QPoint(20, 20), 0); });
            });
            states.push_back(document.project());
            document.edit("move",
                          [](Draft& draft) { draft.level().edit("e")->transform.position.x += 1; });
            states.push_back(document.project());
        }
        QVERIFY(document.undoHistory().byteSize() < std::size_t{512} * 1024);
        for (std::size_t i = states.size() - 1; i-- > 0;) {
            document.undo();
            QVERIFY(document.project() == states[i]);
        }
        for (std::size_t i = 1; i < states.size(); ++i) {
            document.redo();
            QVERIFY(document.project() == states[i]);
        }
    }

    void aStrokeLeavesFewCopiesOfALargeSheetInTheRun() {
        Project project = sheetOf(512);
        Game game(project);

        for (int tick = 0; tick < 50; ++tick) {
            drawOn(project, "s", {0, 0, 512, 512}, [&](PixelPainter& p) { p.put({tick, 5}, 0); });
            game.edit(project);
            game.step();
        }
        std::set<const Image*> kept;
        for (int tick = 0; tick < 50; ++tick)
            kept.insert(game.history().editsAt(tick).at(0)->project.sprites.at("s")->image.get());
        QCOMPARE(kept.size(), 1U);
        QVERIFY(game.history().byteSize() < std::size_t{4} * 512 * 512);
    }

    void eventsAndKeysStayOnTheirFrames() {
        const Sequence before{
            .steps = {{.frame = 0}, {.frame = 1}, {.frame = 2}},
            .tracks = {{.property = "p", .keys = {{.time = 0}, {.time = 0.15}, {.time = 0.3}}}},
            .events = {{.time = 0.1, .name = "left"}, {.time = 0.2, .name = "right"}}};
        const auto timesAfter = [&](std::vector<Step> steps) {
            Sequence after = before;
            after.steps = std::move(steps);
            followSteps(before, after);
            QStringList times;
            for (const Cue& cue : after.events)
                times += QString("%1 %2").arg(cue.name.c_str()).arg(cue.time);
            for (const Key& key : after.tracks[0].keys)
                times += QString::number(key.time);
            return times.join(", ");
        };
        QCOMPARE(timesAfter(
                     {{.frame = 0, .duration = 0.5}, {.frame = 1, .duration = 0.2}, {.frame = 2}}),
                 "left 0.5, right 0.7, 0, 0.6, 0.8");
        QCOMPARE(timesAfter({{.frame = 0}, {.frame = 7}, {.frame = 1}, {.frame = 2}}),
                 "left 0.2, right 0.3, 0, 0.25, 0.4");
        QCOMPARE(timesAfter({{.frame = 0}, {.frame = 2}, {.frame = 1}}),
                 "right 0.1, left 0.2, 0, 0.25, 0.3");
        QCOMPARE(timesAfter({{.frame = 0}, {.frame = 2}}), "left 0.1, right 0.1, 0, 0.1, 0.2");
    }

    void framesAreCutAddedAndRemoved() {
        Project project = sheetOf(2);
        const auto sprite = [&]() -> const Sprite& { return *project.sprites.at("s"); };
        QVERIFY(addFrame(project, "s", 0, true) && addFrame(project, "s", 0, false));
        QCOMPARE(textOf(*sprite().image), "010100 111100");
        project.sprites.at("s").edit().sequences = {
            {.name = "a", .steps = {{.frame = 0}, {.frame = 2}}},
            {.name = "b", .steps = {{.frame = 1}}}};
        project.tilesets["t"] = Tileset{.tiles = {{.sprite = "s", .frame = 2}}};
        removeFrames(project, "s", {1});
        QCOMPARE(sprite().sequences.size(), 1U);
        QCOMPARE(sprite().sequences[0].steps[1].frame, 1);
        QCOMPARE(project.tilesets.at("t")->tiles[0].frame, 1);
        cutFrame(project, "s", 1, {{.width = 1, .height = 2}, {.x = 1, .width = 1, .height = 2}});
        QCOMPARE(areaOf(sprite().frames.at(2)), QRect(5, 0, 1, 2));
        removeFrames(project, "s", {0, 1, 2});
        QCOMPARE(sprite().frames.size(), 1U);
    }
};

DABBLE_SUITE(PixelEditsTest);

} // namespace dabble::test

#include "pixel_edits_test.moc"
