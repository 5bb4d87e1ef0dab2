#include "editor/window/docks.h"

#include "editor/document/content/library.h"
#include "editor/document/content/shared_presets.h"
#include "editor/document/edits/effect_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/text.h"
#include "editor/panels/animator_panel.h"
#include "editor/panels/assets_panel.h"
#include "editor/panels/auto_layers/auto_layer_panel.h"
#include "editor/panels/effects/preset_gallery.h"
#include "editor/panels/effects/profiler_panel.h"
#include "editor/panels/export/budget_panel.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/layers_panel.h"
#include "editor/panels/library_panel.h"
#include "editor/panels/outliner.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/playtest/playtest_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/rewind/tests_panel.h"
#include "editor/panels/rewind/tune_panel.h"
#include "editor/panels/scripts/script_panel.h"
#include "editor/panels/sprite/sprite_panel.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/panels/tiles/tiles_panel.h"
#include "editor/panels/timeline/timeline_panel.h"
#include "editor/panels/timeline/timeline_session.h"
#include "editor/panels/variables_panel.h"
#include "editor/panels/world/world_view.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/searchable.h"
#include "editor/window/sound_docks.h"
#include "editor/window/status_bar.h"
#include "editor/window/workspaces.h"

#include <QDockWidget>
#include <QMainWindow>

namespace dabble {

namespace {

const QList<Workspace> everyWorkspace(allWorkspaces.begin(), allWorkspaces.end());

auto placeInView(const EditorContext& context) {
    return [context](const AssetId& asset) {
        placeAsset(context, asset, context.viewport.camera().centre());
    };
}

void addLeftDocks(const EditorContext& context, const QList<QAction*>& entityActions) {
    Workspaces& spaces = context.workspaces;
    auto* outliner = new Outliner(context.document);
    outliner->addActions(entityActions);
    QObject::connect(outliner, &QTreeWidget::itemDoubleClicked, &context.viewport,
                     &Viewport::showSelection);
    spaces.add("outliner", Menus::tr("Outliner"), searchable(outliner), DockSide::UpperLeft,
               everyWorkspace);
    auto* layers = new LayersPanel(context.document);
    QObject::connect(layers, &LayersPanel::rulesWanted, layers,
                     [&spaces] { spaces.showTall("auto_layer_panel"); });
    spaces.add("layers", Menus::tr("Layers"), layers, DockSide::UpperLeft,
               {Workspace::Level, Workspace::Effects});
    spaces.add("assets", Menus::tr("Assets"), searchable(new AssetsPanel(context.document)),
               DockSide::LowerLeft, everyWorkspace);
    auto* library = new LibraryPanel;
    QObject::connect(library, &LibraryPanel::chosen, library, placeInView(context));
    spaces.add("library", Menus::tr("Library"), searchable(library), DockSide::LowerLeft,
               {Workspace::Level, Workspace::Art});
}

void addRightDocks(const EditorContext& context, const QList<QAction*>& toolActions) {
    Workspaces& spaces = context.workspaces;
    spaces.add("inspector", Menus::tr("Inspector"),
               new Inspector(context.document, context.playback), DockSide::Right, everyWorkspace);
    TileTool& tool = context.viewport.tileTool();
    auto* tiles = new TilesPanel(context.document, tool);
    tiles->findChild<SheetView*>()->addActions(toolActions);
    spaces.add("tiles", Menus::tr("Tiles"), tiles, DockSide::Right,
               {Workspace::Level, Workspace::Art});
    QObject::connect(tiles, &TilesPanel::settingsWanted, tiles,
                     [&spaces] { spaces.show("inspector"); });
    QObject::connect(&tool, &TileTool::changed, tiles, [&, painting = false]() mutable {
        if (std::exchange(painting, tool.mode() != ToolMode::Entities && !tool.paintsLiquid()) !=
            painting)
            spaces.showUnlessHidden(painting ? "tiles" : "inspector");
    });
}

void addArtDocks(const EditorContext& context) {
    Workspaces& spaces = context.workspaces;
    spaces.add("timeline", Menus::tr("Timeline"),
               new TimelinePanel(context.document, context.playback), DockSide::Bottom,
               {Workspace::Level, Workspace::Effects, Workspace::Art});
    auto* palette = new PalettePanel(context.document);
    QObject::connect(palette, &PalettePanel::highlighted, &context.viewport, &Viewport::highlight);
    spaces.add("palette", Menus::tr("Palette"), palette, DockSide::Bottom, {Workspace::Art});
    spaces.add("animator", Menus::tr("Animator"),
               new AnimatorPanel(context.document, context.playback), DockSide::Bottom,
               {Workspace::Art});
    auto* budget = new BudgetPanel(context.document);
    QObject::connect(
        spaces.add("budget", Menus::tr("Budget"), budget, DockSide::Bottom, {Workspace::Art}),
        &QDockWidget::visibilityChanged, budget, &BudgetPanel::setInSight);
}

void addSpriteDock(const EditorContext& context) {
    Workspaces& spaces = context.workspaces;
    auto* panel = new SpritePanel(context.document);
    QDockWidget* dock =
        spaces.add("sprite_panel", Menus::tr("Sprite"), panel, DockSide::Right, {Workspace::Art});
    // Pixels need more room than the inspector does, and give it back when they are left.
    const auto fitWidth =
        [dock, &spaces, &window = context.window,
         widths = std::make_shared<QMap<Workspace, QMap<QDockWidget*, int>>>()](bool inSight) {
            QMap<QDockWidget*, int>& before = (*widths)[spaces.current()];
            const int wide = window.width() * 2 / 5;
            if (!inSight) {
                window.resizeDocks(before.keys(), before.values(), Qt::Horizontal);
                before.clear();
            } else if (before.isEmpty() && dock->width() < wide) {
                for (QDockWidget* other : spaces.docks())
                    if (other->isVisible() &&
                        window.dockWidgetArea(other) != Qt::BottomDockWidgetArea &&
                        !other->visibleRegion().isEmpty())
                        before.insert(other, other->width());
                for (QDockWidget* other : window.tabifiedDockWidgets(dock))
                    before.insert(other, dock->width());
                window.resizeDocks({dock}, {wide}, Qt::Horizontal);
            }
        };
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, fitWidth, Qt::QueuedConnection);
    QObject::connect(&context.document, &Document::spriteRequested, panel, [=, &spaces] {
        spaces.show("sprite_panel");
        panel->focusCanvas();
    });
    QObject::connect(panel, &SpritePanel::paletteWanted, panel,
                     [&spaces] { spaces.show("palette"); });
    QObject::connect(panel, &SpritePanel::sequenceMade, panel,
                     [dock, &spaces](const SequenceId& id) {
                         spaces.show("timeline");
                         dock->parent()->findChild<TimelineSession*>()->open(id);
                     });
}

void addEffectDocks(const EditorContext& context) {
    auto* gallery = new PresetGallery(context.document, context.playback);
    QObject::connect(gallery, &PresetGallery::chosen, gallery, placeInView(context));
    context.workspaces.add("effects", Menus::tr("Effects"), gallery, DockSide::Bottom,
                           {Workspace::Effects});
    context.workspaces.add("profiler", Menus::tr("Profiler"), new ProfilerPanel(context.playback),
                           DockSide::Bottom, {Workspace::Effects});
}

void addMapDocks(const EditorContext& context) {
    context.workspaces.add("auto_layer_panel", Menus::tr("Auto-Layer"),
                           new AutoLayerPanel(context.document), DockSide::Bottom, {});
    context.workspaces.add("world_panel", Menus::tr("World"), new WorldView(context.document),
                           DockSide::Bottom, {});
}

void addScriptDock(const EditorContext& context) {
    Document& document = context.document;
    auto* panel = new ScriptPanel(document, context.playback);
    QDockWidget* dock =
        context.workspaces.add("script_panel", Menus::tr("Script"), panel, DockSide::Bottom, {});
    const auto show = [=, &window = context.window,
                       &spaces = context.workspaces](const std::string& name, int line) {
        const bool wasClosed = dock->isHidden();
        panel->open(name, line);
        spaces.showUnlessHidden("script_panel");
        if (wasClosed) // Code needs more lines than the other panels here.
            window.resizeDocks({dock}, {std::max(dock->height(), window.height() * 2 / 5)},
                               Qt::Vertical);
    };
    QObject::connect(&document, &Document::scriptRequested, panel,
                     [=](const std::string& name, int line) {
                         show(name, line);
                         panel->focusCode();
                     });
    QObject::connect(&document, &Document::selectionChanged, panel, [=, &document] {
        if (const auto& asset = document.selection().asset; asset && asset->kind == Refers::Script)
            show(asset->name, 0);
    });
}

void addPlaytestDock(const EditorContext& context) {
    Viewport& viewport = context.viewport;
    PlaytestSession& session = viewport.playtestSession();
    auto* panel = new PlaytestPanel(context.document, session);
    context.workspaces.add("playtest_panel", Menus::tr("Playtest"), panel, DockSide::Bottom, {});
    QObject::connect(&session, &PlaytestSession::enabledChanged, panel,
                     [&session, &spaces = context.workspaces] {
                         if (session.isEnabled())
                             spaces.showUnlessHidden("playtest_panel");
                     });
    QObject::connect(panel, &PlaytestPanel::placeChosen, &viewport, [&viewport](Vec2 world) {
        viewport.changeCamera([world](ViewCamera& camera) { camera.lookAt(world); });
    });
}

void addGameplayDocks(const EditorContext& context) {
    Workspaces& spaces = context.workspaces;
    const auto report = [&window = context.window](const QString& news) {
        showStatusMessage(window, news);
    };
    auto* tuning = new TunePanel(context.document, context.playback, context.viewport.trails());
    QDockWidget* tune =
        spaces.add("tune", Menus::tr("Tune"), tuning, DockSide::Bottom, {Workspace::Level});
    QObject::connect(tune, &QDockWidget::visibilityChanged, tuning, &TunePanel::setInSight);
    QObject::connect(context.window.findChild<QAction*>("pin"), &QAction::triggered, tune,
                     [&spaces] { spaces.show("tune"); });
    auto* tests = new TestsPanel(context.document, context.playback);
    QObject::connect(tests, &TestsPanel::reported, tests, report);
    spaces.add("tests", Menus::tr("Tests"), tests, DockSide::Bottom, {Workspace::Level});
    spaces.add("variables", Menus::tr("Variables"),
               new VariablesPanel(context.document, context.playback), DockSide::Bottom,
               {Workspace::Level});
    auto* problems = new ProblemsPanel(context.document, context.playback);
    QObject::connect(problems, &ProblemsPanel::ruleStopped, problems, report);
    QObject::connect(problems, &ProblemsPanel::entityChosen, &context.viewport,
                     &Viewport::showSelection);
    spaces.add("problems", Menus::tr("Problems"), problems, DockSide::Bottom,
               {Workspace::Level, Workspace::Effects, Workspace::Art});
}

} // namespace

void addDocks(const EditorContext& context, const QList<QAction*>& entityActions,
              const QList<QAction*>& toolActions) {
    addLeftDocks(context, entityActions);
    addRightDocks(context, toolActions);
    addEffectDocks(context);
    addArtDocks(context);
    addSpriteDock(context);
    addSoundDocks(context);
    addGameplayDocks(context);
    addScriptDock(context);
    addMapDocks(context);
    addPlaytestDock(context);
}

void placeAsset(const EditorContext& context, const AssetId& asset, Vec2 world) {
    context.document.edit(Menus::tr("Add %1").arg(qt(asset.name)), [&](Draft& draft) {
        if (asset.kind == Refers::Prefab && sharedPresets().contains(asset.name))
            takePreset(draft.project, asset.name);
        for (const LibraryItem& item : libraryItems())
            if (item.asset == asset)
                takeFromLibrary(draft.project, item);
        if (asset.kind == Refers::Sprite && draft.project.sprites.contains(asset.name))
            addEntities(draft, {spriteEntity(draft.project, asset.name, world)});
        else if (asset.kind == Refers::Prefab && draft.project.prefabs.contains(asset.name))
            addInstance(draft, asset.name, world, context.viewport.snapStep({}));
        else
            draft.select(asset);
    });
    if (const Prefab* prefab = asset.kind == Refers::Prefab
                                   ? findAsset(context.document.project().prefabs, asset.name)
                                   : nullptr)
        if (const QString advice = adviceOn(*prefab->parts.front()); !advice.isEmpty())
            emit context.document.explained(advice);
    context.viewport.tileTool().setMode(asset.kind == Refers::Tileset ? ToolMode::Brush
                                                                      : ToolMode::Entities);
}

} // namespace dabble
