#include "tests/bench/map_stroke_bench.h"

#include "core/render/scene/tiles/map_picture.h"
#include "editor/formats/maps/map_import.h"
#include "editor/panels/world/world_view.h"
#include "tests/bench/timing.h"
#include "tests/editor/window/editor_driver.h"

#include <QDir>
#include <QTest>
#include <cstdio>

namespace dabble {
namespace {

Project importedSample(const char* file) {
    Project project;
    ImportNames names;
    importMap(project, QString(DABBLE_SOURCE_DIR "/../shared/testdata/") + file, names);
    return project;
}

/// One level of the project, repeated until it is `side` cells wide and high.
Project repeated(Project project, const std::string& name, int side) {
    Level level = *project.levels.at(name);
    for (Shared<Layer>& layer : level.layers) {
        const TileGrid before = layer->grid;
        const CellRect area = before.bounds();
        for (int i = 0; !area.isEmpty() && i < side * side; ++i)
            layer.edit().grid.set(i % side, i / side,
                                  before.at(i % side % area.right, i / side % area.bottom));
    }
    level.map->size = level.layers[0]->cellSize * side;
    level.entities = {
        Entity{.id = "camera", .transform = {.position = {100, -100}}, .camera = Camera()}};
    project.levels = {{name, level}};
    return project;
}

void benchMapStroke(const char* what, const Project& project,
                    const std::function<void(TileTool&)>& choose) {
    test::EditorDriver editor;
    editor.document().reset(project);
    Viewport& view = editor.window.viewport();
    choose(view.tileTool());
    view.tileTool().setMode(ToolMode::Brush);
    const auto pointAt = [&](int step) { return QPoint(40 + step % 8 * 70, 30 + step / 8 * 36); };
    int step = 0;
    editor.hold(&view, pointAt(0), pointAt(++step));
    const double time = medianMilliseconds(61, [&] {
        QTest::mouseMove(&view, pointAt(++step));
        editor.game().step();
        view.update();
        QApplication::processEvents();
    });
    QTest::mouseRelease(&view, Qt::LeftButton, {}, pointAt(step));
    std::printf("  %s: %.1f ms a move, %d undo step\n", what, time,
                int(editor.document().undoHistory().count()));
}

void benchWorld(Project project, int count) {
    Level level = *project.levels.at("Top");
    project.levels.clear();
    for (int i = 0; i < count; ++i) {
        level.world->position =
            Vec2(i % 20 * level.map->size.x,
                 i / 20 * level.map->size.y); // NOLINT(bugprone-integer-division)
        project.levels["level_" + std::to_string(i)] = level;
    }
    test::EditorDriver editor;
    editor.document().reset(project);
    QApplication::processEvents();
    const double opening = medianMilliseconds(1, [&] {
        editor.trigger("world");
        editor.find<WorldView>()->repaint();
    });
    const double pictures = medianMilliseconds(1, LatestJobRunner::finishAll);
    const double peer = medianMilliseconds(1, [&] {
        for (const auto& entry : project.levels)
            drawMap(Cast(project, entry.first));
    });
    std::printf("A world of %d levels opens in %.0f ms, and has every picture after %.0f ms "
                "(drawing each whole: %.0f ms)\n",
                count, opening, opening + pictures, peer);
}

} // namespace

void benchMapEditing() {
    if (!QDir(DABBLE_SOURCE_DIR "/../shared/testdata").exists()) {
        std::printf("Map editing is skipped: the shared test data is absent.\n");
        return;
    }
    const Project platformer = importedSample("ldtk/samples/Typical_2D_platformer_example.ldtk");
    const Project desert = importedSample("tiled/tiled-examples/desert.tmx");
    for (const int side : {1024, 3238}) {
        std::printf("Strokes on %d x %d cells\n", side, side);
        const Project sand = repeated(desert, "desert", side);
        benchMapStroke("plain tiles", sand,
                       [](TileTool& tool) { tool.setStamp({1, 1, {"Desert"}, {Cell(0)}}); });
        benchMapStroke("terrain", sand, [](TileTool& tool) { tool.setTerrain("Desert", {0, 2}); });
        benchMapStroke("values", repeated(platformer, "Top", side), [](TileTool& tool) {
            tool.setStamp({1, 1, {"Collisions_values"}, {Cell(3)}});
        });
    }
    benchWorld(platformer, 200);
    benchWorld(platformer, 2000);
}

} // namespace dabble
