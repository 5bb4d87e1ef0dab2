#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDockWidget>
#include <QLineEdit>
#include <QTreeWidget>

namespace dabble::test {

class ArrangingTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<std::string>;

    static void open(EditorDriver& editor) {
        editor.document().reset(projectWith(R"(
            {"id": "pool", "transform": {"size": [16, 8]}, "liquid": {},
             "emitters": [{"position": {"x": [4, 6], "y": [-3, -1]}, "velocity": {"y": [0.5, 1.5]}}]},
            {"id": "rock", "transform": {"position": [-5.25, 2], "size": [3, 2]}, "collider": {}},
            {"id": "fish", "transform": {"position": [-2, -2]},
             "path": {"points": [[-2, -2], [2, -2]], "speed": 0}})"));
    }

    static void dragIn(EditorDriver& editor, Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {}) {
        editor.drag(&editor.window.viewport(), editor.pointAt(from), editor.pointAt(to), keys);
    }

private slots:
    void initTestCase() { applyTheme(); }

    void aRubberBandTakesWhatLiesWhollyInside() {
        EditorDriver editor;
        open(editor);
        dragIn(editor, {-9, 5}, {0, -3});
        QCOMPARE(editor.document().selection().entities, (Ids{"fish", "rock"}));
        editor.press(Qt::Key_Escape);
        dragIn(editor, {0, 0}, {-3, -3}, Qt::ShiftModifier);
        QCOMPARE(editor.document().selection().entities, Ids{"fish"});
        QVERIFY(!editor.document().canUndo());
    }

    void snapsNudgesAndAligns() {
        EditorDriver editor;
        open(editor);
        editor.trigger("snap");
        dragIn(editor, {-5, 2}, {-3.9, 2.2});
        editor.trigger("snap");
        QVERIFY(editor.entity("rock").transform.box().bounds().min == Vec2(-6, 1));
        editor.press(Qt::Key_Up);
        editor.press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(editor.entity("rock").transform.box().bounds().min == Vec2(-7, 1.0625));

        editor.document().selectEntities({"rock", "fish"});
        editor.trigger("align 0");
        QVERIFY(editor.entity("fish").path->points[0] == Vec2(-6.5, -2));
        editor.trigger("to_back");
        QCOMPARE(editor.document().level().entities.back()->id, "pool");
    }

    void handlesShapeFlowEmittersAndPaths() {
        EditorDriver editor;
        open(editor);
        editor.document().selectEntities({"pool"});
        dragIn(editor, {0, 0}, {2, 1});
        QVERIFY(editor.entity("pool").liquid->directionOfFlow == Vec2(2, 1));
        dragIn(editor, {5, -1}, {6, 1});
        QVERIFY(editor.entity("pool").emitters[0].velocity == Range2(Range(1), {2.5, 3.5}));
        dragIn(editor, {4, -3}, {7, -2});
        QVERIFY(editor.entity("pool").emitters[0].position == Range2({6, 7}, {-2, -1}));

        editor.document().selectEntities({"fish"});
        dragIn(editor, {0, -2}, {0, 1});
        dragIn(editor, {2, -2}, {3, -3});
        QVERIFY(editor.entity("fish").path->points ==
                (std::vector<Vec2>{{-2, -2}, {0, 1}, {3, -3}}));
    }

    void pastesIntoAnotherLevel() {
        EditorDriver editor;
        open(editor);
        editor.clickRow("outliner", "pool");
        const Entity pool = editor.entity("pool");
        editor.press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(!editor.document().level().find("pool"));
        editor.trigger("level");
        QCursor::setPos(editor.window.mapToGlobal(QPoint()));
        editor.trigger("paste");
        QVERIFY(editor.entity("pool") == pool);
        QGuiApplication::clipboard()->setText("a shopping list");
        editor.trigger("paste");
        QCOMPARE(editor.document().level().entities.size(), 1U);
    }

    void theOutlinerSearches() {
        EditorDriver editor;
        open(editor);
        QTest::keyClicks(editor.find("outliner")->findChild<QLineEdit*>(), "O");
        QStringList shown;
        auto* tree = editor.find("outliner")->findChild<QTreeWidget*>();
        for (QTreeWidgetItemIterator item(tree, QTreeWidgetItemIterator::NotHidden); *item; ++item)
            shown += (*item)->text(0);
        QCOMPARE(shown, (QStringList{"rock", "pool"}));
    }

    void aProblemLeadsToItsCause() {
        EditorDriver editor;
        editor.clickRow("assets", "crab");
        editor.press(Qt::Key_Delete);
        editor.trigger("level");
        // The title and the ending have the crab too.
        COMPARE_EVENTUALLY(editor.window.findChild<QDockWidget*>("problems")->windowTitle(),
                           "Problems (3)");
        editor.clickRow("problems", "levels/cove.json: crab.sprite.name");
        QVERIFY(editor.document().selection() == (Selection{"cove", {"crab"}}));
    }

    void aCommandIsFoundByItsWords() {
        EditorDriver editor;
        editor.expectDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "water add");
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        editor.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_EVENTUALLY(editor.document().level().find("water"));
    }
};

DABBLE_SUITE(ArrangingTest);

} // namespace dabble::test

#include "arranging_test.moc"
