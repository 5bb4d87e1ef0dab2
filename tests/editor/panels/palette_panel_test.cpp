#include "core/model/io/project_files.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/swatch_grid.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QMenu>

namespace dabble::test {

class PalettePanelTest : public QObject {
    Q_OBJECT

    QPoint swatch(int index) const { return m_swatches->swatchRect(index).center(); }
    void choose(int first, int last) {
        m_editor->click(m_swatches, swatch(first));
        m_editor->click(m_swatches, swatch(last), Qt::ShiftModifier);
    }
    const Project& project() const { return m_editor->document().project(); }
    QList<int> reds() const {
        QList<int> all;
        for (const Color color : project().palettes.at("s")->colors)
            all += color.r;
        return all;
    }

    std::unique_ptr<EditorDriver> m_editor;
    SwatchGrid* m_swatches = nullptr;

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() { m_editor.reset(); }

    /// The colours' reds are 0, 32, 48 and 64, and the entities show index 1.
    void init() {
        m_editor = std::make_unique<EditorDriver>();
        m_editor->window.playback().setPlaying(false);
        Project project = projectWith(R"({"id": "a", "sprite": {"name": "s"}},
            {"id": "b", "transform": {"position": [2, 0]}, "sprite": {"name": "s"}})");
        addTestSprite(project, "s", 16, 16, 3);
        project.sprites["s"].edit().sequences.clear();
        m_editor->document().reset(project);
        m_editor->trigger("workspace art");
        m_editor->raise("palette");
        m_swatches = m_editor->find<SwatchGrid>();
    }

    void coloursAreDraggedSortedAndRemoved() {
        choose(1, 2);
        QCOMPARE(m_editor->find<QLabel>("usage")->text(), "510 px");
        m_editor->drag(m_swatches, swatch(1), m_swatches->swatchRect(3).bottomRight());
        QCOMPARE(reds(), (QList{0, 64, 32, 48}));
        QCOMPARE(m_swatches->chosen(), (std::vector{2, 3}));
        QCOMPARE(m_editor->pixelAt({}), 0xff204060);
        m_editor->click(m_swatches, swatch(3));
        m_editor->trigger("sort by lightness");
        QCOMPARE(reds(), (QList{0, 32, 48, 64}));
        m_editor->click(m_swatches, swatch(1));
        m_editor->press(Qt::Key_Delete);
        QCOMPARE(m_editor->pixelAt({}), 0xff305060);
        m_editor->trigger("undo");
        QCOMPARE(m_editor->pixelAt({}), 0xff204060);
    }

    void rampsAreAddedBlendedAndMerged() {
        choose(0, 3);
        m_editor->trigger("blend colors");
        QCOMPARE(reds(), (QList{0, 21, 43, 64}));
        m_editor->click(m_swatches, swatch(3));
        m_editor->trigger("add ramp");
        const QList<int> ramp = reds().mid(4);
        QVERIFY(ramp.size() == 5 && ramp[2] == 64 && std::is_sorted(ramp.begin(), ramp.end()));
        m_editor->trigger("remove unused");
        choose(1, 3);
        m_editor->trigger("merge colors");
        QCOMPARE(reds(), (QList{0, 64}));
    }

    void theHighlightFollowsTheChosenIndex() {
        m_editor->click(m_swatches, swatch(1));
        m_editor->click(m_editor->find("highlight"));
        QVERIFY(QColor(m_editor->pixelAt({})).red() == 255);
        m_editor->click(m_swatches, swatch(2));
        QCOMPARE(QColor(m_editor->pixelAt({})).saturation(), 0);
        m_editor->click(m_editor->find("highlight"));
        QCOMPARE(m_editor->pixelAt({}), 0xff204060);
    }

    void aVariantRecoloursOnlyTheSelectedEntity() {
        m_editor->document().selectEntities({"b"});
        m_editor->click(m_editor->find("add variant"));
        m_editor->click(m_swatches, swatch(1));
        m_editor->type(m_editor->find("palette")->findChild<ColorField*>(), "123456");
        QCOMPARE(m_editor->pixelAt({2, 0}), 0xff123456);
        QCOMPARE(m_editor->pixelAt({}), 0xff204060);
    }

    void onePaletteIsMergedIntoAnother() {
        m_editor->document().edit("",
                                  [](Draft& draft) { addTestSprite(draft.project, "t", 1, 1, 1); });
        auto* menu = m_editor->window.findChild<QMenu*>("merge palette");
        emit menu->aboutToShow();
        menu->actions().at(0)->trigger();
        QCOMPARE(project().names(Refers::Palette), std::vector<std::string>{"t"});
        QCOMPARE(m_editor->pixelAt({}), 0xff204060);
    }

    void anAnimationIsAddedTunedAndSaved() {
        choose(1, 3);
        m_editor->trigger("animate rotate");
        m_editor->type(m_editor->find("animations.0.interval"), "0.5");
        m_editor->game().seek(30);
        QCOMPARE(m_editor->pixelAt({}), 0xff406060);
        QVERIFY(readProject(writeProject(project()).written) == project());
    }
};

DABBLE_SUITE(PalettePanelTest);

} // namespace dabble::test

#include "palette_panel_test.moc"
