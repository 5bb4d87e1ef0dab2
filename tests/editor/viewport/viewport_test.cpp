#include "editor/document/edits/entity_edits.h"
#include "editor/panels/assets_panel.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QWheelEvent>

namespace dabble::test {

class ViewportTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<std::string>;

    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) {
        m_editor->drag(m_view, m_editor->pointAt(from), m_editor->pointAt(to), modifiers);
    }
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {}) {
        m_editor->click(m_view, m_editor->pointAt(at), modifiers);
    }
    Ids selected() const { return m_editor->document().selection().entities; }
    Box boxOf(const std::string& id) const { return m_editor->entity(id).transform.box(); }
    int undoSteps() const { return m_editor->document().undoHistory().count(); }

    std::unique_ptr<EditorDriver> m_editor;
    Viewport* m_view = nullptr;

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() { m_editor.reset(); }

    void init() {
        m_editor = std::make_unique<EditorDriver>();
        m_view = &m_editor->window.viewport();
        Project project = projectWith(R"(
            {"id": "pool", "transform": {"size": [16, 8]}, "liquid": {}},
            {"id": "rock", "transform": {"position": [-4, 0], "size": [4, 2]}, "collider": {}},
            {"id": "crate", "transform": {"position": [4, 0]}, "mass": {}, "collider": {}})");
        addTestSprite(project, "s", 5, 8, 1);
        m_editor->document().reset(project);
    }

    void aClickTakesTheSmallestAndThenWhatLiesUnderIt() {
        click({-4, 0});
        QCOMPARE(selected(), Ids{"rock"});
        click({-4, 0});
        QCOMPARE(selected(), Ids{"pool"});
        click({0, -6});
        QVERIFY(selected().empty());
        // An entity chosen in the outliner stays selected at the first click.
        m_editor->document().selectEntities({"rock"});
        click({-4, 0});
        QCOMPARE(selected(), Ids{"rock"});
    }

    void aClickPassesThroughAFaintPicture() {
        m_editor->document().edit("Fade", [](Draft& draft) {
            draft.selection.entities = {"rock"};
            editSelected(draft, [](Entity& rock) { rock.sprite.emplace().opacity = 0.2; });
            draft.selection.entities.clear();
        });
        click({-4, 0});
        QCOMPARE(selected(), Ids{"pool"});
        click({-4, 0});
        QCOMPARE(selected(), Ids{"rock"});
    }

    void movesResizesAndRotatesInOneStepEach() {
        drag({-4, 0}, {-3, 2});
        QVERIFY(boxOf("rock") == (Box{{-3, 2}, {4, 2}}));
        drag({-1, 1}, {1, 0});
        QVERIFY(boxOf("rock") == (Box{{-2, 1.5}, {6, 3}}));
        m_editor->drag(m_view, m_editor->pointAt({-2, 3}) - QPoint(0, 22),
                       m_editor->pointAt({-6, 1.5}));
        QCOMPARE(boxOf("rock").rotation, pi / 2);
        QCOMPARE(stateOf(m_editor->game(), "rock").rotation, pi / 2);
        QCOMPARE(undoSteps(), 3);
    }

    void aBodyIsHeldWhileItIsDraggedDuringPlay() {
        m_editor->game().seek(60);
        const Vec2 live = stateOf(m_editor->game(), "crate").position;
        QVERIFY(live.y > 0.5);
        m_editor->hold(m_view, m_editor->pointAt(live), m_editor->pointAt({0, 6}));
        m_editor->game().seek(120);
        COMPARE_NEAR(length(stateOf(m_editor->game(), "crate").position - Vec2(0, 6)), 0, 0.1);
        QTest::mouseRelease(m_view, Qt::LeftButton);
        m_editor->game().seek(140);
        QVERIFY(stateOf(m_editor->game(), "crate").position.y < 5);
        COMPARE_NEAR(boxOf("crate").centre.y, 6, 0.1);
    }

    void escapeOrUndoWithTheMouseHeldCancelsOnlyTheDrag_data() {
        QTest::addColumn<bool>("undo");
        QTest::newRow("escape") << false;
        QTest::newRow("undo") << true;
    }

    void escapeOrUndoWithTheMouseHeldCancelsOnlyTheDrag() {
        QFETCH(bool, undo);
        drag({-4, 0}, {-4, 1});
        m_editor->hold(m_view, m_editor->pointAt({-4, 1}), m_editor->pointAt({0, 0}));
        m_editor->press(undo ? Qt::Key_Z : Qt::Key_Escape,
                        undo ? Qt::ControlModifier : Qt::NoModifier);
        QTest::mouseMove(m_view, m_editor->pointAt({2, 2}));
        QTest::mouseRelease(m_view, Qt::LeftButton);
        QVERIFY(boxOf("rock").centre == Vec2(-4, 1));
        QCOMPARE(undoSteps(), 1);
    }

    void duplicatesAndDeletesFromEitherPlace() {
        click({-4, 0});
        m_editor->press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(selected(), Ids{"rock_2"});
        m_editor->clickRow("outliner", "crate");
        m_editor->press(Qt::Key_Delete);
        QVERIFY(!m_editor->game().cast().indexOf("crate"));
        m_editor->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(selected(), Ids{"crate"});
    }

    void aDroppedSpriteLandsOnWholePixels() {
        m_editor->drop(mimeDataFor({Refers::Sprite, "s"}), {1.03, 5.02});
        const Bounds bounds = boxOf("s").bounds();
        QVERIFY(bounds.size() * 16 == Vec2(5, 8));
        QCOMPARE(bounds.min.x * 16, std::round(bounds.min.x * 16));
        QCOMPARE(m_editor->pixelAt(bounds.centre()), 0xff204060);
    }

    void theKeysGoToTheGameUntilEscape() {
        m_editor->trigger("add player");
        m_editor->press(Qt::Key_F5);
        QTest::keyPress(m_view, Qt::Key_D);
        VERIFY_EVENTUALLY(stateOf(m_editor->game(), "player").position.x > 0.2);
        m_editor->press(Qt::Key_Escape);
        QTest::keyPress(m_view, Qt::Key_A);
        m_editor->press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(m_editor->game().state().input.bits, Input::staying);
    }

    void pausesStepsAndRestarts() {
        VERIFY_EVENTUALLY(m_editor->game().tick() > 2);
        m_editor->press(Qt::Key_F6);
        const std::int64_t tick = m_editor->game().tick();
        const std::uint64_t hash = m_editor->game().state().hash();
        m_editor->press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(m_editor->game().tick(), tick + 1);
        m_editor->press(Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(m_editor->game().state().hash(), hash);
        m_editor->press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(m_editor->game().tick(), 0);
    }

    void zoomsAtTheCursorAndPans() {
        const QPoint at = m_editor->pointAt({5, 3});
        const double scale = m_view->camera().pointsPerUnit();
        QWheelEvent wheel(at, m_view->mapToGlobal(at), {}, {0, 120}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(m_view, &wheel);
        QCOMPARE(m_view->camera().pointsPerUnit(), scale + 16);
        QVERIFY((m_editor->pointAt({5, 3}) - at).manhattanLength() <= 6);

        const QPoint before = m_editor->pointAt({});
        QTest::keyPress(m_view, Qt::Key_Space);
        m_editor->drag(m_view, {100, 100}, {160, 130});
        QCOMPARE(m_editor->pointAt({}) - before, QPoint(60, 30));
        QCOMPARE(undoSteps(), 0);
    }
};

DABBLE_SUITE(ViewportTest);

} // namespace dabble::test

#include "viewport_test.moc"
