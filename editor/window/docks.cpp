#include "editor/window/docks.h"

#include "editor/document/entity_edits.h"
#include "editor/document/library.h"
#include "editor/document/prefab_edits.h"
#include "editor/document/text.h"
#include "editor/panels/animator_panel.h"
#include "editor/panels/assets_panel.h"
#include "editor/panels/effects/preset_gallery.h"
#include "editor/panels/effects/profiler_panel.h"
#include "editor/panels/export/budget_panel.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/layers_panel.h"
#include "editor/panels/library_panel.h"
#include "editor/panels/outliner.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/rewind/tests_panel.h"
#include "editor/panels/rewind/tune_panel.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/panels/tiles/tiles_panel.h"
#include "editor/panels/timeline/timeline_panel.h"
#include "editor/panels/variables_panel.h"
#include "editor/panels/widgets/searchable.h"
#include "editor/window/sound_docks.h"
#include "editor/window/status_bar.h"
#include "editor/window/viewport.h"
#include "editor/window/workspaces.h"

#include <QDockWidget>
#include <QMainWindow>

namespace dabble {

namespace {

const QList<Workspace> everyWorkspace(allWorkspaces.begin(), allWorkspaces.end());

auto placeInSight(const Workbench& bench) {
    return [bench](const AssetId& asset) {
        placeAsset(bench, asset, bench.viewport.camera().centre());
    };
}

void addLeftDocks(const Workbench& bench, const QList<QAction*>& entityActions) {
    Workspaces& spaces = bench.workspaces;
    auto* outliner = new Outliner(bench.document);
    outliner->addActions(entityActions);
    QObject::connect(outliner, &QTreeWidget::itemDoubleClicked, &bench.viewport,
                     &Viewport::showSelection);
    spaces.add("outliner", Menus::tr("Outliner"), searchable(outliner), DockSide::UpperLeft,
               everyWorkspace);
    spaces.add("layers", Menus::tr("Layers"), new LayersPanel(bench.document), DockSide::UpperLeft,
               {Workspace::Level, Workspace::Effects});
    spaces.add("assets", Menus::tr("Assets"), searchable(new AssetsPanel(bench.document)),
               DockSide::LowerLeft, everyWorkspace);
    auto* library = new LibraryPanel;
    QObject::connect(library, &LibraryPanel::chosen, library, placeInSight(bench));
    spaces.add("library", Menus::tr("Library"), searchable(library), DockSide::LowerLeft,
               {Workspace::Level, Workspace::Art});
}

void addRightDocks(const Workbench& bench, const QList<QAction*>& toolActions) {
    Workspaces& spaces = bench.workspaces;
    spaces.add("inspector", Menus::tr("Inspector"), new Inspector(bench.document, bench.playback),
               DockSide::Right, everyWorkspace);
    TileTool& tool = bench.viewport.tileTool();
    auto* tiles = new TilesPanel(bench.document, tool);
    tiles->findChild<SheetView*>()->addActions(toolActions);
    spaces.add("tiles", Menus::tr("Tiles"), tiles, DockSide::Right,
               {Workspace::Level, Workspace::Art});
    QObject::connect(tiles, &TilesPanel::settingsWanted, tiles,
                     [&spaces] { spaces.show("inspector"); });
    QObject::connect(&tool, &TileTool::changed, tiles, [&, painting = false]() mutable {
        if (std::exchange(painting, tool.mode() != ToolMode::Entities) != painting)
            spaces.showUnlessHidden(painting ? "tiles" : "inspector");
    });
}

void addArtDocks(const Workbench& bench) {
    Workspaces& spaces = bench.workspaces;
    spaces.add("timeline", Menus::tr("Timeline"), new TimelinePanel(bench.document, bench.playback),
               DockSide::Bottom, {Workspace::Level, Workspace::Effects, Workspace::Art});
    auto* palette = new PalettePanel(bench.document);
    QObject::connect(palette, &PalettePanel::highlighted, &bench.viewport, &Viewport::highlight);
    spaces.add("palette", Menus::tr("Palette"), palette, DockSide::Bottom, {Workspace::Art});
    spaces.add("animator", Menus::tr("Animator"), new AnimatorPanel(bench.document, bench.playback),
               DockSide::Bottom, {Workspace::Art});
    auto* budget = new BudgetPanel(bench.document);
    QObject::connect(
        spaces.add("budget", Menus::tr("Budget"), budget, DockSide::Bottom, {Workspace::Art}),
        &QDockWidget::visibilityChanged, budget, &BudgetPanel::setInSight);
}

void addEffectDocks(const Workbench& bench) {
    auto* gallery = new PresetGallery(bench.document, bench.playback);
    QObject::connect(gallery, &PresetGallery::chosen, gallery, placeInSight(bench));
    bench.workspaces.add("effects", Menus::tr("Effects"), gallery, DockSide::Bottom,
                         {Workspace::Effects});
    bench.workspaces.add("profiler", Menus::tr("Profiler"), new ProfilerPanel(bench.playback),
                         DockSide::Bottom, {Workspace::Effects});
}

void addGameplayDocks(const Workbench& bench) {
    Workspaces& spaces = bench.workspaces;
    const auto report = [&window = bench.window](const QString& news) { showNews(window, news); };
    auto* tuning = new TunePanel(bench.document, bench.playback, bench.viewport.trails());
    QDockWidget* tune =
        spaces.add("tune", Menus::tr("Tune"), tuning, DockSide::Bottom, {Workspace::Level});
    QObject::connect(tune, &QDockWidget::visibilityChanged, tuning, &TunePanel::setInSight);
    QObject::connect(bench.window.findChild<QAction*>("pin"), &QAction::triggered, tune,
                     [&spaces] { spaces.show("tune"); });
    auto* tests = new TestsPanel(bench.document, bench.playback);
    QObject::connect(tests, &TestsPanel::broke, tests, report);
    spaces.add("tests", Menus::tr("Tests"), tests, DockSide::Bottom, {Workspace::Level});
    spaces.add("variables", Menus::tr("Variables"),
               new VariablesPanel(bench.document, bench.playback), DockSide::Bottom,
               {Workspace::Level});
    auto* problems = new ProblemsPanel(bench.document, bench.playback);
    QObject::connect(problems, &ProblemsPanel::ruleStopped, problems, report);
    QObject::connect(problems, &ProblemsPanel::entityChosen, &bench.viewport,
                     &Viewport::showSelection);
    spaces.add("problems", Menus::tr("Problems"), problems, DockSide::Bottom,
               {Workspace::Level, Workspace::Effects, Workspace::Art});
}

} // namespace

void addDocks(const Workbench& bench, const QList<QAction*>& entityActions,
              const QList<QAction*>& toolActions) {
    addLeftDocks(bench, entityActions);
    addRightDocks(bench, toolActions);
    addEffectDocks(bench);
    addArtDocks(bench);
    addSoundDocks(bench);
    addGameplayDocks(bench);
}

void placeAsset(const Workbench& bench, const AssetId& asset, Vec2 world) {
    bench.document.edit(Menus::tr("Add %1").arg(qt(asset.name)), [&](Draft& draft) {
        for (const LibraryItem& item : libraryItems())
            if (item.asset == asset)
                takeFromLibrary(draft.project, item);
        if (asset.kind == Refers::Sprite && draft.project.sprites.contains(asset.name))
            addEntities(draft, {spriteEntity(draft.project, asset.name, world)});
        else if (asset.kind == Refers::Prefab && draft.project.prefabs.contains(asset.name))
            addInstance(draft, asset.name, world, bench.viewport.snapStep({}));
        else
            draft.select(asset);
    });
    bench.viewport.tileTool().setMode(asset.kind == Refers::Tileset ? ToolMode::Brush
                                                                    : ToolMode::Entities);
}

} // namespace dabble
