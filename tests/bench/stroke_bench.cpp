#include "tests/bench/stroke_bench.h"

#include "editor/document/edits/art/frame_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/panels/sprite/sprite_canvas.h"
#include "editor/viewport/viewport.h"
#include "tests/bench/timing.h"
#include "tests/editor/window/editor_driver.h"

#include <QPainter>
#include <QTest>
#include <cstdio>

namespace dabble {
namespace {

void benchStroke(int side, bool isFullColor) {
    test::EditorDriver editor;
    editor.document().edit("add", [&](Draft& draft) {
        addNewSprite(draft, "sheet", {side, side}, 1, "");
        if (isFullColor)
            draft.project.sprites.at("sheet").edit().image =
                enlarged(Image::fullColor(1, 1), {side, side}, 0xfff0f0f0);
        addEntities(draft, {spriteEntity(draft.project, "sheet", {})});
    });
    editor.trigger("workspace art");
    editor.trigger("pencil");
    auto* canvas = editor.find<SpriteCanvas>();
    const std::size_t bytes = editor.document().undoHistory().byteSize();
    const auto pointAt = [&](int step) {
        return canvas->toPoint(Vec2(0.1 + step * 0.01, 0.1 + step * 0.01) * side).toPoint();
    };
    int step = 0;
    editor.hold(canvas, pointAt(0), pointAt(++step));
    const double own = medianMilliseconds(61, [&] {
        QTest::mouseMove(canvas, pointAt(++step));
        editor.game().step();
        editor.window.viewport().update();
        QApplication::processEvents();
    });
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, pointAt(step));

    QImage sheet(side, side, QImage::Format_RGB32);
    sheet.fill(Qt::white);
    const double peer = medianMilliseconds(15, [&] {
        const QImage undone = sheet;
        QPainter(&sheet).drawLine(10, 10, 30, 30);
        return sheet.scaled(canvas->size());
    });
    std::printf("A stroke on %d x %d, %s: %.1f ms a move (QImage alone %.1f ms); its undo step "
                "holds %zu KB\n",
                side, side, isFullColor ? "full colour" : "indexed", own, peer,
                (editor.document().undoHistory().byteSize() - bytes) / 1024);
}

} // namespace

void benchStrokes() {
    benchStroke(2048, false);
    benchStroke(2048, true);
    benchStroke(6476, false); // Ten times the pixels.
}

} // namespace dabble
