#include "editor/window/main_window.h"

#include "editor/document/entity_edits.h"
#include "editor/document/library.h"
#include "editor/document/prefab_edits.h"
#include "editor/document/templates.h"
#include "editor/document/text.h"
#include "editor/panels/animator_panel.h"
#include "editor/panels/assets_panel.h"
#include "editor/panels/effects/preset_gallery.h"
#include "editor/panels/effects/profiler_panel.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/layers_panel.h"
#include "editor/panels/library_panel.h"
#include "editor/panels/outliner.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/rewind/tests_panel.h"
#include "editor/panels/rewind/tune_panel.h"
#include "editor/panels/sound/song_panel.h"
#include "editor/panels/sound/sound_panel.h"
#include "editor/panels/tiles/sheet_view.h"
#include "editor/panels/tiles/tiles_panel.h"
#include "editor/panels/timeline/timeline_panel.h"
#include "editor/panels/variables_panel.h"
#include "editor/panels/widgets/searchable.h"
#include "editor/panels/widgets/style.h"
#include "editor/window/menus.h"
#include "editor/window/sound_docks.h"
#include "editor/window/viewport.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace dabble {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* layoutKey = "window/layout";

} // namespace

MainWindow::MainWindow() : m_files(m_document, this) {
    connectGame();
    m_viewport = new Viewport(m_document, m_playback);
    setCentralWidget(new QWidget);
    auto* stage = new QVBoxLayout(centralWidget());
    stage->setContentsMargins(0, 0, 0, 0);
    stage->setSpacing(0);
    stage->addWidget(m_viewport, 1);
    setAcceptDrops(true);
    connect(m_viewport, &Viewport::filesDropped, &m_files, &FileActions::takeDrop);
    connect(m_viewport, &Viewport::assetDropped, this, &MainWindow::place);

    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});
    const Workbench bench{*this, *toolBar, m_document, m_playback, *m_viewport, m_files};
    addFileMenu(bench);
    const QList<QAction*> entityActions = addEditMenu(bench);
    addAddMenu(bench);
    const QList<QAction*> toolActions = addToolsMenu(bench);
    addGameMenu(bench);
    stage->addWidget(addRewindMenu(bench));
    addPanels(*addViewMenu(bench), entityActions);
    linkSoundDocks(bench, *findChild<QDockWidget*>("sound_panel"),
                   *findChild<QDockWidget*>("song_panel"));
    addHelpMenu(bench);
    addStatusBar();
    m_viewport->addActions(entityActions + toolActions);
    findChild<SheetView*>()->addActions(toolActions);
    connect(m_viewport, &QWidget::customContextMenuRequested, this, [=, this](QPoint at) {
        QMenu::exec(entityActions, m_viewport->mapToGlobal(at), nullptr, this);
    });

    connect(&m_document, &Document::historyChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::selectionChanged, this, &MainWindow::showTitle);
    constexpr QSize roomy(1600, 960);
    resize(roomy.boundedTo(screen()->availableSize() * 0.9));
    if (size() != roomy)
        setWindowState(Qt::WindowMaximized);
    m_defaultLayout = saveState();
    const QSettings settings;
    restoreGeometry(settings.value(geometryKey).toByteArray());
    restoreState(settings.value(layoutKey).toByteArray());

    m_document.reset(loadSample(firstSample));
    m_playback.setPlaying(true);
    m_viewport->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the members, which would otherwise be destroyed first.
    m_document.blockSignals(true);
    m_playback.blockSignals(true);
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
}

void MainWindow::connectGame() {
    // Connected before any panel is, so that panels find the game already up to date.
    const auto reload = [this] {
        m_playback.load(m_document.project(), m_document.selection().level);
    };
    const auto follow = [this, reload] {
        if (m_playback.game().cast().levelName() == m_document.selection().level)
            m_playback.setProject(m_document.project());
        else
            reload();
    };
    connect(&m_document, &Document::replaced, this, reload);
    connect(&m_document, &Document::projectChanged, this, follow);
    connect(&m_document, &Document::selectionChanged, this, follow);
    connect(&m_playback, &Playback::frameChanged, this, [this] {
        // A door or a rule has led elsewhere.
        if (const std::string& level = m_playback.game().cast().levelName();
            level != m_document.selection().level && m_document.project().levels.contains(level))
            m_document.select({level});
    });
}

void MainWindow::place(const AssetId& asset, Vec2 world) {
    m_document.edit(tr("Add %1").arg(qt(asset.name)), [&](Draft& draft) {
        for (const LibraryItem& item : libraryItems())
            if (item.asset == asset)
                takeFromLibrary(draft.project, item);
        if (asset.kind == Refers::Sprite && draft.project.sprites.contains(asset.name))
            addEntities(draft, {spriteEntity(draft.project, asset.name, world)});
        else if (asset.kind == Refers::Prefab && draft.project.prefabs.contains(asset.name))
            addInstance(draft, asset.name, world, m_viewport->snapStep({}));
        else
            draft.select(asset);
    });
    m_viewport->tileTool().setMode(asset.kind == Refers::Tileset ? ToolMode::Brush
                                                                 : ToolMode::Entities);
}

QDockWidget* MainWindow::addPanel(QMenu& viewMenu, const char* name, const QString& title,
                                  QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    addDockWidget(area, dock);
    viewMenu.addAction(dock->toggleViewAction());
    connect(panel, &QWidget::windowTitleChanged, dock, [=](QString full) {
        dock->setWindowTitle(full.replace('&', "&&"));
        dock->toggleViewAction()->setText(title);
    });
    return dock;
}

void MainWindow::addPanels(QMenu& viewMenu, const QList<QAction*>& entityActions) {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    const auto tab = [this](QDockWidget* front, QDockWidget* back) {
        tabifyDockWidget(front, back);
        front->raise();
    };
    auto* outliner = new Outliner(m_document);
    outliner->addActions(entityActions);
    connect(outliner, &QTreeWidget::itemDoubleClicked, m_viewport, &Viewport::showSelection);
    QDockWidget* entities = addPanel(viewMenu, "outliner", tr("Outliner"), searchable(outliner),
                                     Qt::LeftDockWidgetArea);
    QDockWidget* assets = addPanel(viewMenu, "assets", tr("Assets"),
                                   searchable(new AssetsPanel(m_document)), Qt::LeftDockWidgetArea);
    auto* library = new LibraryPanel;
    connect(library, &LibraryPanel::chosen, this,
            [this](const AssetId& asset) { place(asset, m_viewport->camera().centre()); });
    tab(assets,
        addPanel(viewMenu, "library", tr("Library"), searchable(library), Qt::LeftDockWidgetArea));
    tab(entities, addPanel(viewMenu, "layers", tr("Layers"), new LayersPanel(m_document),
                           Qt::LeftDockWidgetArea));

    TileTool& tool = m_viewport->tileTool();
    auto* tilesPanel = new TilesPanel(m_document, tool);
    QDockWidget* inspector =
        addPanel(viewMenu, "inspector", tr("Inspector"), new Inspector(m_document, m_playback),
                 Qt::RightDockWidgetArea);
    QDockWidget* tiles =
        addPanel(viewMenu, "tiles", tr("Tiles"), tilesPanel, Qt::RightDockWidgetArea);
    tab(inspector, tiles);
    tab(inspector, addPanel(viewMenu, "sound_panel", tr("Sound"),
                            new SoundPanel(m_document, m_playback), Qt::RightDockWidgetArea));
    connect(tilesPanel, &TilesPanel::settingsWanted, inspector, &QWidget::raise);
    connect(&tool, &TileTool::changed, this, [=, &tool, painting = false]() mutable {
        if (std::exchange(painting, tool.mode() != ToolMode::Entities) != painting)
            (painting ? tiles : inspector)->raise();
    });

    QDockWidget* timeline =
        addPanel(viewMenu, "timeline", tr("Timeline"), new TimelinePanel(m_document, m_playback),
                 Qt::BottomDockWidgetArea);
    auto* tuning = new TunePanel(m_document, m_playback, m_viewport->trails());
    QDockWidget* tune = addPanel(viewMenu, "tune", tr("Tune"), tuning, Qt::BottomDockWidgetArea);
    tab(timeline, tune);
    connect(tune, &QDockWidget::visibilityChanged, tuning, &TunePanel::setInSight);
    connect(findChild<QAction*>("pin"), &QAction::triggered, tune, &QWidget::raise);
    auto* tests = new TestsPanel(m_document, m_playback);
    connect(tests, &TestsPanel::broke, this,
            [this](const QString& text) { statusBar()->showMessage(text, 10'000); });
    tab(timeline, addPanel(viewMenu, "tests", tr("Tests"), tests, Qt::BottomDockWidgetArea));
    auto* palette = new PalettePanel(m_document);
    connect(palette, &PalettePanel::highlighted, m_viewport, &Viewport::highlight);
    tab(timeline, addPanel(viewMenu, "palette", tr("Palette"), palette, Qt::BottomDockWidgetArea));
    tab(timeline, addPanel(viewMenu, "animator", tr("Animator"),
                           new AnimatorPanel(m_document, m_playback), Qt::BottomDockWidgetArea));
    auto* gallery = new PresetGallery(m_document);
    connect(gallery, &PresetGallery::chosen, library, &LibraryPanel::chosen);
    tab(timeline, addPanel(viewMenu, "effects", tr("Effects"), gallery, Qt::BottomDockWidgetArea));
    tab(timeline, addPanel(viewMenu, "song_panel", tr("Song"),
                           new SongPanel(m_document, m_playback), Qt::BottomDockWidgetArea));
    tab(timeline, addPanel(viewMenu, "profiler", tr("Profiler"), new ProfilerPanel(m_playback),
                           Qt::BottomDockWidgetArea));
    tab(timeline, addPanel(viewMenu, "variables", tr("Variables"),
                           new VariablesPanel(m_document, m_playback), Qt::BottomDockWidgetArea));
    auto* problems = new ProblemsPanel(m_document, m_playback);
    connect(problems, &ProblemsPanel::ruleStopped, this,
            [this](const QString& text) { statusBar()->showMessage(text, 10'000); });
    connect(problems, &ProblemsPanel::entityChosen, m_viewport, &Viewport::showSelection);
    tab(timeline,
        addPanel(viewMenu, "problems", tr("Problems"), problems, Qt::BottomDockWidgetArea));

    viewMenu.addSeparator();
    // Anywhere else, Tab moves the focus.
    QAction* hide = addCommand(viewMenu, "hide_panels", tr("&Hide Panels"), {Qt::Key_Tab},
                               [this](bool) { togglePanels(); });
    hide->setShortcutContext(Qt::WidgetShortcut);
    m_viewport->addAction(hide);
    addCommand(viewMenu, "reset_layout", tr("&Reset Layout"), {}, [this](bool) {
        m_layoutBeforeHiding.clear();
        restoreState(m_defaultLayout);
    });
}

void MainWindow::addStatusBar() {
    QLabel* clock = plainLabel();
    clock->setForegroundRole(QPalette::PlaceholderText);
    clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A fixed size, or every new text would lay out the whole window again.
    clock->setFixedSize(fontMetrics().averageCharWidth() * 40, fontMetrics().height());
    clock->setIndent(8);
    statusBar()->addPermanentWidget(clock);
    statusBar()->setSizeGripEnabled(false);
    const auto showTime = [this, clock] {
        const std::int64_t tick = m_playback.game().tick();
        const double seconds = static_cast<double>(tick) * secondsPerTick;
        if (const auto rehearsed = m_playback.rehearsedTicks()) {
            clock->setText(tr("Timeline: %L1 s")
                               .arg(static_cast<double>(*rehearsed) * secondsPerTick, 0, 'f', 2));
            return;
        }
        clock->setText(m_playback.isPlaying()
                           ? tr("Running: %L1 s").arg(seconds, 0, 'f', 1)
                           : tr("Paused at tick %L1: %L2 s").arg(tick).arg(seconds, 0, 'f', 2));
    };
    connect(&m_playback, &Playback::frameChanged, clock, showTime);
    connect(&m_playback, &Playback::playingChanged, clock, showTime);
    const auto report = [this](const QString& news) { statusBar()->showMessage(news, 10'000); };
    connect(&m_files, &FileActions::reported, this, report);
    connect(m_viewport, &Viewport::reported, this, report);
    connect(&m_viewport->tileTool(), &TileTool::refused, this, report);
}

void MainWindow::togglePanels() {
    if (m_layoutBeforeHiding.isEmpty()) {
        m_layoutBeforeHiding = saveState();
        for (QDockWidget* dock : findChildren<QDockWidget*>())
            dock->hide();
    } else {
        restoreState(std::exchange(m_layoutBeforeHiding, {}));
    }
}

void MainWindow::showTitle() {
    const auto plain = [](const std::string& name) { return qt(name).replace("[*]", "[*][*]"); };
    const std::string& name = m_document.project().settings.name;
    setWindowTitle(
        tr("%1[*] (%2) – Dabble")
            .arg(name.empty() ? tr("Untitled") : plain(name), plain(m_document.selection().level)));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayClose());
    if (!event->isAccepted())
        return;
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey,
                      m_layoutBeforeHiding.isEmpty() ? saveState() : m_layoutBeforeHiding);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Not a shortcut, which would take Enter from the fields that confirm with it.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        !(focusWidget() && focusWidget()->inherits("QLineEdit")))
        findChild<TimelinePanel*>()->togglePreview();
    else if (event->key() == Qt::Key_Escape)
        m_playback.endRehearsal();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_files.takeDrop(event->mimeData()->urls(), std::nullopt);
}

} // namespace dabble
