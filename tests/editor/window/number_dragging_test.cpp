#include "tests/editor/window/editor_driver.h"
#include "tests/support/suite.h"

namespace dabble::test {

class NumberDraggingTest : public QObject {
    Q_OBJECT

private slots:
    void aDragThatBringsNewRowsGoesOn() {
        EditorDriver editor;
        editor.clickRow("outliner", "sea");
        editor.drag(editor.find("liquid.current_speed"), {10, 8}, {60, 8});
        QVERIFY(editor.entity("sea").liquid->currentSpeed > 0);
        QCOMPARE(editor.document().undoHistory().count(), 1);
        QApplication::processEvents();
        QVERIFY(editor.window.findChild<QWidget*>("liquid.streaks"));
    }
};

DABBLE_SUITE(NumberDraggingTest);

} // namespace dabble::test

#include "number_dragging_test.moc"
