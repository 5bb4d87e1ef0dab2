#include "editor/document/document.h"
#include "editor/document/edits/art/pixel_edits.h"
#include "tests/support/suite.h"

namespace dabble::test {

class UndoHistoryTest : public QObject {
    Q_OBJECT

    static void redraw(Document& document, int number, int side) {
        document.edit(QString::number(number), [&](Draft& draft) {
            draft.project.sprites["big"] =
                Sprite{.frames = {{.width = number, .height = 1}},
                       .image = enlarged(Image::indexed(1, 1), {side, side}, Pixel(number))};
        });
    }

private slots:
    void theOldestStepsGoOnceTheyHoldTooMuch() {
        Document document;
        for (int i = 1; i <= 20; ++i)
            redraw(document, i, 4096);
        // Each step holds the 16 MiB image that it replaced, and a little more.
        QCOMPARE(document.undoHistory().count(), 256 / 16 - 1);
        QVERIFY(document.undoHistory().byteSize() <= UndoHistory::maxBytes);
        while (document.canUndo())
            document.undo();
        QCOMPARE(document.project().sprites.at("big")->frames[0].width, 5);
        QVERIFY(document.isModified());
        QCOMPARE(document.undoHistory().redoText(), "6");
    }

    void theSavedStateIsStillKnownAfterOlderStepsGo() {
        UndoHistory history;
        for (int i = 0; i < UndoHistory::maxSteps + 10; ++i) {
            history.push({}, {}, {});
            if (i == 499)
                history.setClean(true);
        }
        QCOMPARE(history.count(), UndoHistory::maxSteps);
        while (!history.isClean())
            history.undo({});
        QCOMPARE(history.index(), 490);
        history.undo({});
        history.push({}, {}, {});
        QVERIFY(!history.isClean() && !history.canRedo());
    }
};

DABBLE_SUITE(UndoHistoryTest);

} // namespace dabble::test

#include "undo_history_test.moc"
