#include "core/model/io/project_files.h"
#include "editor/document/content/effect_stage.h"
#include "editor/document/content/shared_presets.h"
#include "editor/document/edits/effect_edits.h"
#include "editor/document/storage/editor_locks.h"
#include "editor/document/storage/file_io.h"
#include "editor/panels/effects/effect_canvas.h"
#include "editor/panels/effects/life_editor.h"
#include "editor/panels/effects/profiler_panel.h"
#include "editor/panels/plots/plot.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QTabWidget>

namespace dabble::test {

class EffectPanelsTest : public QObject {
    Q_OBJECT

    static void open(EditorDriver& editor, const QString& components) {
        editor.document().reset(
            projectWith(QString(R"({"id": "a", "transform": {"size": [6, 4]}, %1})")
                            .arg(components)
                            .toStdString()));
        editor.document().selectEntities({"a"});
    }

    static LifeEditor* lifeEditor(EditorDriver& editor, int tab, const QString& key) {
        editor.find<QTabWidget>("emitters.0 tabs")->setCurrentIndex(tab);
        return editor.find<LifeEditor>("emitters.0." + key);
    }

    static QListWidget* gallery(EditorDriver& editor) {
        editor.raise("effects");
        auto* list = editor.find<QListWidget>("presets");
        return eventually([list] { return list->count() > 0; }) ? list : nullptr;
    }

private slots:
    void aCurveIsDraggedExtendedUndoneAndSaved() {
        EditorDriver editor;
        open(editor, R"("emitters": [{}])");
        LifeEditor* curve = lifeEditor(editor, 1, "size_over_life");
        const auto points = [&] { return editor.entity("a").emitters[0].sizeOverLife; };
        editor.drag(curve->canvas(), curve->pointOf(1, 1), curve->pointOf(0.8, 0.5));
        QCOMPARE(points().size(), 2U);
        COMPARE_NEAR(points()[1].time, 0.8, 0.011);
        COMPARE_NEAR(points()[1].value, 0.5, 0.051);
        editor.click(curve->canvas(), curve->pointOf(0.4, 1.5));
        QCOMPARE(points().size(), 3U);
        COMPARE_NEAR(points()[1].value, 1.5, 0.051);
        QVERIFY(readProject(writeProject(editor.document().project()).written) ==
                editor.document().project());
        QTest::mouseClick(curve->canvas(), Qt::RightButton, {}, curve->pointOf(0, 1));
        QCOMPARE(points().size(), 2U);
        for (int step = 0; step < 3; ++step)
            editor.document().undo();
        QVERIFY(points().empty());
    }

    void aGradientTakesStopsAndColours() {
        EditorDriver editor;
        open(
            editor,
            R"("emitters": [{"color_over_life": [{"time": 0, "color": "000000"}, {"time": 1, "color": "c80000"}]}])");
        LifeEditor* gradient = lifeEditor(editor, 3, "color_over_life");
        const auto stops = [&] { return editor.entity("a").emitters[0].colorOverLife; };
        editor.click(gradient->canvas(), gradient->pointOf(0.5, 2));
        COMPARE_NEAR(stops().at(1).color.r, 100, 3);
        editor.type(editor.find("stop color"), "00ff00");
        QVERIFY(stops().at(1).color == Color(0x00ff00ff));
        editor.click(editor.find("revert emitters.0.color_over_life"));
        QVERIFY(stops().empty());
    }

    void aCappedEmitterWarns() {
        EditorDriver editor;
        open(editor, R"("emitters": [{"spawn_rate": 6000, "cap": 20}])");
        editor.find<Plot>();
        editor.trigger("step");
        QVERIFY(editor.find<QLabel>("plot warning")->text().contains("20"));
    }

    void aClickRipplesAPondAndItsPlotsShowIt() {
        EditorDriver editor;
        open(editor, R"("ripples": {"rain": 0, "damping": 0.99})");
        editor.window.playback().setPlaying(true);
        editor.click(&editor.window.viewport(), editor.pointAt({1.5, 0}));
        auto* section = editor.find<Plot>("cross-section");
        editor.trigger("step");
        const RippleField& field = editor.game().effects().waters().ponds().at("a").field;
        QVERIFY(field.at(72, 32) != 0);
        QCOMPARE(section->values(0).at(72), field.at(72, 32));
        COMPARE_NEAR(editor.find<Plot>("decay")->values(1).at(120), std::pow(0.99, 60), 1e-9);
    }

    void everyPresetMovesInItsThumbnail() {
        const Project empty;
        QCOMPARE(presetsFor(empty).size(), 40U);
        Project used = empty;
        const Preset last = presetsFor(empty).back();
        used.prefabs[last.name] = last.project->prefabs.at(last.name);
        QVERIFY(presetsFor(used).back().project == &used);
        for (const Preset& preset : presetsFor(empty)) {
            Game game(previewOf(*preset.project, preset.name, {96, 64}));
            game.seek(93);
            const Canvas before = game.draw();
            game.seek(132);
            QVERIFY2(game.draw() != before, preset.name.c_str());
        }
    }

    void aCategoryShowsItsPresets() {
        EditorDriver editor;
        QListWidget* list = gallery(editor);
        auto* category = editor.find<QComboBox>("preset category");
        int inAll = 0;
        for (int i = 1; i < category->count(); ++i) {
            category->setCurrentIndex(i);
            for (int row = 0; row < list->count(); ++row)
                inAll += list->isRowHidden(row) ? 0 : 1;
        }
        QCOMPARE(inAll, list->count());
    }

    void aSharedPresetReachesAnotherProjectWithItsArt() {
        Draft first{projectWith(R"({"id": "a", "emitters": [{"texture": ["s"]}]})"),
                    {"main", {"a"}}};
        addTestSprite(first.project, "s", 4, 4, 1);
        QCOMPARE(savePreset(first, "fire"), "fire_2");
        sharePreset(first.project, savePreset(first, "mine"));

        Draft second{projectWith(R"({"id": "b"})"), {"main", {"b"}}};
        addTestSprite(second.project, "s", 8, 8, 1);
        QCOMPARE(presetsFor(second.project).front().name, "mine");
        applyPreset(second, "mine");
        const std::string texture = second.level().find("b")->emitters.at(0).texture.at(0);
        QCOMPARE(second.project.sprites.at(texture)->frames[0].width, 4);
        QCOMPARE(second.project.sprites.at("s")->frames[0].width, 8);

        unsharePreset("mine");
        QVERIFY(sharedPresets().empty());
        QCOMPARE(filesIn(dataFolder().filePath("unshared presets")).size(), 4U);
        sharePreset(first.project, "mine");

        writeWholeFile(QDir(sharedPresetFolder()).filePath("mine/prefabs/mine.json"), "{");
        QVERIFY(reloadSharedPresets().join("").contains("prefabs/mine.json"));
        QVERIFY(QDir(sharedPresetFolder()).removeRecursively());
        QVERIFY(reloadSharedPresets().isEmpty() && sharedPresets().empty());
    }

    void anEffectLoopsOnItsCanvasAndLeavesATrailWhenDragged() {
        EditorDriver editor;
        open(
            editor,
            R"("emitters": [{"when": "destroyed", "burst": 5, "duration": 0.2}, {"spawn_rate": 0, "spacing": 0.25}])");
        const Project before = editor.document().project();
        editor.trigger("canvas");
        auto* canvas = editor.find<EffectCanvas>();
        const auto born = [&](std::size_t emitter) {
            return canvas->game()->effects().sources().at("a").pools[emitter].spawned();
        };
        passTime(2500);
        QCOMPARE(born(0), 3 * 5U);

        const QPoint middle = canvas->rect().center();
        editor.hold(canvas, middle, middle + QPoint(1, 0));
        passTime(100);
        const auto held = born(1);
        const auto placeNow = [&] { return stateOf(*canvas->game(), "a").position; };
        const Vec2 from = placeNow();
        QTest::mouseMove(canvas, middle + QPoint(150, 0));
        passTime(100);
        QVERIFY(placeNow().x > from.x + 1);
        COMPARE_NEAR(double(born(1) - held), length(placeNow() - from) / 0.25, 1);
        QTest::mouseRelease(canvas, Qt::LeftButton);
        editor.press(Qt::Key_Escape);
        QVERIFY(canvas->isHidden() && editor.document().project() == before);
    }

    void presetsArePlacedAppliedAndSaved() {
        EditorDriver editor;
        open(editor, R"("emitters": [{}])");
        QListWidget* list = gallery(editor);
        const auto choose = [&](const QString& name) {
            list->setCurrentItem(list->findItems(name, Qt::MatchExactly).at(0));
        };
        choose("Rain");
        editor.click(editor.find("apply preset"));
        QCOMPARE(editor.entity("a").emitters.size(), 3U);
        QCOMPARE(editor.entity("a").emitters[2].source, 1);
        QVERIFY(editor.document().project().prefabs.empty());

        editor.expectDialog([](QDialog& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue("drizzle");
            dialog.accept();
        });
        editor.click(editor.find("save preset"));
        COMPARE_EVENTUALLY(list->item(0)->text(), "Drizzle");

        choose("Leaves");
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(editor.entity("leaves").prefab, "leaves");
        QVERIFY(editor.document().project().sprites.contains("leaf"));
    }

    void soloHidesTheRest() {
        EditorDriver editor;
        editor.document().reset(projectWith(
            R"({"id": "a", "emitters": [{}]}, {"id": "b", "transform": {"position": [4, 0], "size": [2, 2]}, "collider": {}})"));
        editor.document().selectEntities({"a"});
        QVERIFY(editor.pixelAt({4, 0}) != editor.pixelAt({-4, 0}));
        editor.trigger("solo");
        const bool hidden = editor.pixelAt({4, 0}) == editor.pixelAt({-4, 0});
        editor.trigger("solo");
        QVERIFY(hidden);
    }

    void theProfilerCountsFramesAndParticles() {
        EditorDriver editor;
        open(editor, R"("emitters": [{"spawn_rate": 0, "burst": 321}])");
        editor.raise("profiler");
        auto* profiler = editor.find<ProfilerPanel>();
        const std::size_t before = profiler->frames().size();
        editor.trigger("step");
        QVERIFY(profiler->frames().size() > before);
        QVERIFY(editor.find<QLabel>("profile summary")->text().endsWith("321"));
    }
};

DABBLE_SUITE(EffectPanelsTest);

} // namespace dabble::test

#include "effect_panels_test.moc"
