#include "editor/document/edits/entity_edits.h"
#include "editor/panels/assets_panel.h"
#include "editor/panels/timeline/curve_editor.h"
#include "editor/panels/timeline/timeline_strip.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>
#include <QToolButton>

namespace dabble::test {

class AnimatingTest : public QObject {
    Q_OBJECT

    const Sequence& cutscene() { return m_editor->document().level().timelines.at(0); }
    TimelineStrip* strip() { return m_editor->find<TimelineStrip>(); }
    void scrubTo(double seconds) { m_editor->click(strip(), {strip()->sheet().xAt(seconds), 4}); }
    QPoint keyPoint(std::size_t index) { return strip()->sheet().markRect({0, index}).center(); }

    /// Moves the box two units to the right over the first second.
    void recordAMove() {
        m_editor->trigger("new cutscene");
        m_editor->click(m_editor->find("timeline record"));
        scrubTo(1);
        m_editor->drag(&m_editor->window.viewport(), m_editor->pointAt({}),
                       m_editor->pointAt({2, 0}));
        m_editor->click(m_editor->find("timeline record"));
    }

    std::unique_ptr<EditorDriver> m_editor;

private slots:
    void init() {
        m_editor = std::make_unique<EditorDriver>();
        Project project = projectWith(R"({"id": "box", "sprite": {"name": "s"}})");
        addTestSprite(project, "s", 16, 16, 2);
        m_editor->document().reset(project);
        m_editor->window.playback().setPlaying(false);
        m_editor->document().selectEntities({"box"});
    }
    void cleanup() { m_editor.reset(); }

    void recordingTurnsADragIntoKeys() {
        recordAMove();
        QVERIFY(m_editor->entity("box").transform.position == Vec2());
        const std::vector<Key>& keys = cutscene().tracks.at(0).keys;
        QCOMPARE(keys.back().time, 1.0);
        QCOMPARE(keys.back().value, (std::vector<double>{2, 0}));
        scrubTo(0.5);
        COMPARE_NEAR(stateOf(m_editor->game(), "box").position.x, 1, 1e-6);
        m_editor->press(Qt::Key_Escape);
        QCOMPARE(stateOf(m_editor->game(), "box").position.x, 0.0);
        m_editor->trigger("undo");
        QVERIFY(cutscene().tracks.empty());
    }

    void fieldsShowAndKeyTheValueAtThePlayhead() {
        recordAMove();
        m_editor->click(m_editor->find("timeline record"));
        auto* opacity = m_editor->find<QLineEdit>("sprite.opacity");
        m_editor->type(opacity, "0.5");
        QCOMPARE(opacity->text(), "0.5");
        scrubTo(0.5);
        QCOMPARE(opacity->text(), "0.75");
        m_editor->type(opacity, "1");
        std::vector<double> values;
        for (const Key& key : cutscene().tracks.at(1).keys)
            values.insert(values.end(), {key.time, key.value.at(0)});
        QCOMPARE(values, (std::vector<double>{0, 1, 0.5, 1, 1, 0.5}));

        // Typing y leaves x where the track has it.
        const auto place = m_editor->find("transform.position")->findChildren<QLineEdit*>();
        QCOMPARE(place[0]->text(), "1");
        m_editor->type(place[1], "3");
        QCOMPARE(cutscene().tracks.at(0).keys.at(1).value, (std::vector<double>{1, 3}));
        scrubTo(1);
        m_editor->click(m_editor->find("revert sprite.opacity"));
        QCOMPARE(cutscene().tracks.at(1).keys.back().value.at(0), 1.0);
        m_editor->click(m_editor->find("timeline record"));
        QCOMPARE(place[0]->text(), "0");
    }

    void whatCannotBeKeyedIsLeftAloneAndExplained() {
        m_editor->document().edit("Add Mass",
                                  [](Draft& draft) { draft.level().edit("box")->mass = Mass(); });
        m_editor->trigger("new cutscene");
        m_editor->click(m_editor->find("timeline record"));
        const Project before = m_editor->document().project();
        m_editor->type(m_editor->find("transform.rotation"), "45");
        VERIFY_CONTAINS(m_editor->window.statusBar()->currentMessage().toStdString(), "Not keyed");
        QCOMPARE(m_editor->find<QLineEdit>("transform.rotation")->text(), "0");
        m_editor->drag(&m_editor->window.viewport(), m_editor->pointAt({}),
                       m_editor->pointAt({2, 0}));
        QVERIFY(m_editor->document().project() == before);
    }

    void keysAreDraggedCopiedAndDeleted() {
        recordAMove();
        m_editor->drag(strip(), keyPoint(1), {strip()->sheet().xAt(0.5) + 1, keyPoint(1).y()});
        QCOMPARE(cutscene().tracks[0].keys.at(1).time, 0.5);
        m_editor->press(Qt::Key_A, Qt::ControlModifier);
        m_editor->press(Qt::Key_C, Qt::ControlModifier);
        scrubTo(0.8);
        m_editor->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(cutscene().tracks[0].keys.size(), 4U);
        COMPARE_NEAR(cutscene().tracks[0].keys.back().time, 1.3, 1e-9);
        m_editor->press(Qt::Key_Delete);
        QCOMPARE(cutscene().tracks[0].keys.size(), 2U);
        QVERIFY(m_editor->document().level().find("box"));
    }

    void aCurveIsDraggedInOneStep() {
        recordAMove();
        m_editor->click(m_editor->find("timeline curve"));
        auto* curves = m_editor->find<CurveEditor>();
        passTime(20);
        const int steps = m_editor->document().undoHistory().count();
        m_editor->drag(curves->canvas(), curves->pointOf(1, 2), curves->pointOf(1, 1));
        COMPARE_NEAR(cutscene().tracks[0].keys.back().value[0], 1, 0.06);
        QCOMPARE(m_editor->document().undoHistory().count(), steps + 1);
    }

    void theOnionSkinShowsTheOtherPoses() {
        recordAMove();
        scrubTo(0.5);
        const std::uint32_t bare = m_editor->pixelAt({2.2, 0.2});
        m_editor->click(m_editor->find("timeline onion"));
        QVERIFY(qGreen(m_editor->pixelAt({2.2, 0.2})) > qGreen(bare));
    }

    void rulesAreAddedFlaggedAndLit() {
        m_editor->raise("animator");
        m_editor->click(m_editor->find("add animator"));
        for (int i = 0; i < 2; ++i)
            m_editor->click(m_editor->find("add rule"));
        QCOMPARE(m_editor->entity("box").animator->rules.size(), 2U);
        QCOMPARE(stateOf(m_editor->game(), "box").rule, 0);
        QVERIFY(m_editor->find("flag animator.rules.0")->toolTip().isEmpty());
        QVERIFY(!m_editor->find("flag animator.rules.1")->toolTip().isEmpty());
        m_editor->type(m_editor->find("animator.rules.0.from"), "5");
        QCOMPARE(stateOf(m_editor->game(), "box").rule, 1);
    }

    void aLibraryPrefabIsDroppedOverriddenAndReverted() {
        m_editor->drop(mimeDataFor({Refers::Prefab, "crate"}), {3, 2});
        const double kg = m_editor->entity("crate").mass->kg;
        QVERIFY(m_editor->document().project().sprites.contains("crate"));
        m_editor->type(m_editor->find("mass.kg"), "3");
        VERIFY_CONTAINS(m_editor->find<QLabel>("overrides")->text().toStdString(), "overrides: 1");
        m_editor->click(m_editor->find("revert mass.kg"));
        QCOMPARE(m_editor->entity("crate").mass->kg, kg);
    }
};

DABBLE_SUITE(AnimatingTest);

} // namespace dabble::test

#include "animating_test.moc"
