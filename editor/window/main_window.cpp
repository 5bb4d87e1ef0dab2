#include "editor/window/main_window.h"

#include "editor/document/content/templates.h"
#include "editor/document/text.h"
#include "editor/panels/timeline/timeline_panel.h"
#include "editor/viewport/viewport.h"
#include "editor/window/docks.h"
#include "editor/window/status_bar.h"
#include "editor/window/welcome/welcome_page.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace dabble {
namespace {

constexpr const char* geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow()
    : m_files(m_document, this), m_workspaces(*this), m_liveLink(m_document, this) {
    connectGame();
    m_viewport = new Viewport(m_document, m_playback);
    setCentralWidget(new QWidget);
    auto* centre = new QVBoxLayout(centralWidget());
    centre->setContentsMargins({});
    centre->setSpacing(0);
    auto* middle = new QHBoxLayout;
    centre->addLayout(middle, 1);
    auto* stage = new QVBoxLayout;
    middle->addLayout(stage, 1);
    stage->addWidget(m_files.notices());
    stage->addWidget(m_viewport, 1);
    setAcceptDrops(true);
    connect(m_viewport, &Viewport::filesDropped, &m_files, &FileActions::handleDrop);

    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});
    const EditorContext context{*this,       *toolBar, m_document,   m_playback,
                                *m_viewport, m_files,  m_workspaces, m_liveLink};
    connect(m_viewport, &Viewport::assetDropped, this,
            [context](const AssetId& asset, Vec2 world) { placeAsset(context, asset, world); });
    addFileMenu(context);
    const QList<QAction*> entityActions = m_entityActions = addEditMenu(context);
    addAddMenu(context);
    const QList<QAction*> toolActions = addToolsMenu(context);
    addGameMenu(context);
    stage->addWidget(addRewindMenu(context));
    addViewMenu(context);
    addDocks(context, entityActions, toolActions);
    addWindowMenu(context);
    addHelpMenu(context);
    addStatusBar(context);
    m_welcome = new WelcomePage(context);
    middle->insertWidget(0, m_welcome);
    m_viewport->addActions(entityActions + toolActions);
    connect(m_viewport, &QWidget::customContextMenuRequested, this, [=, this](QPoint at) {
        QMenu::exec(entityActions, m_viewport->mapToGlobal(at), nullptr, this);
    });

    connect(&m_document, &Document::historyChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::selectionChanged, this, &MainWindow::showTitle);
    connect(qApp, &QApplication::focusChanged, m_viewport,
            [this](QWidget* old) { m_lastFocused = old; });
    constexpr QSize roomy(1600, 960);
    resize(roomy.boundedTo(screen()->availableSize() * 0.9));
    if (size() != roomy)
        setWindowState(Qt::WindowMaximized);
    restoreGeometry(QSettings().value(geometryKey).toByteArray());

    m_document.reset(withNewId(loadSample(firstSample)));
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
    connect(&m_document, &Document::replaced, this, [this, reload] {
        reload();
        m_playback.setPlaying(true);
    });
    connect(&m_document, &Document::projectChanged, this, follow);
    connect(&m_document, &Document::selectionChanged, this, follow);
    connect(&m_document, &Document::historyChanged, &m_playback,
            [this] { m_playback.leaveRoomForUndo(m_document.undoHistory().byteSize()); });
    connect(&m_playback, &Playback::frameChanged, this, [this] {
        // A door or a rule has taken the game to another level.
        if (const std::string& level = m_playback.game().cast().levelName();
            level != m_document.selection().level && m_document.project().levels.contains(level))
            m_document.select({.level = level, .layer = m_document.selection().layer});
    });
}

void MainWindow::showWelcome() {
    m_welcome->present();
}

void MainWindow::setVisible(bool visible) {
    if (visible)
        m_workspaces.start();
    QMainWindow::setVisible(visible);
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
    QSettings().setValue(geometryKey, saveGeometry());
    m_workspaces.save();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Not a shortcut, which would take Enter from the fields that confirm with it.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget()); isEnter && button)
        button->animateClick();
    else if (isEnter && !(focusWidget() && focusWidget()->inherits("QLineEdit")))
        findChild<TimelinePanel*>()->togglePreview();
    else if (event->key() == Qt::Key_Escape)
        m_playback.endRehearsal();
    else if (QAction* action = entityActionFor(*event))
        action->trigger();
    else
        QMainWindow::keyPressEvent(event);
}

QAction* MainWindow::entityActionFor(const QKeyEvent& event) const {
    // A key alone, such as Delete, is too easily meant for the panel that has the focus.
    if (!(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
        return nullptr;
    const auto found =
        std::find_if(m_entityActions.begin(), m_entityActions.end(), [&](const QAction* action) {
            return action->isEnabled() && action->shortcuts().contains(event.keyCombination());
        });
    return found == m_entityActions.end() ? nullptr : *found;
}

bool MainWindow::focusNextPrevChild(bool next) {
    // Enter in a field clears the focus, so Tab resumes from that field.
    if (!focusWidget() && isAncestorOf(m_lastFocused) && m_lastFocused->isVisible())
        m_lastFocused->setFocus();
    return QMainWindow::focusNextPrevChild(next);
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
    m_files.handleDrop(event->mimeData()->urls(), std::nullopt);
}

} // namespace dabble
