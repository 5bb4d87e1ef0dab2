#include "editor/window/workspaces.h"

#include "editor/document/text.h"

#include <QDockWidget>
#include <QEvent>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QTabBar>

namespace dabble {

namespace {

/// A workspace's default layout. Sizes are in points, for a screen of 1366 by 768.
struct WorkspacePlan {
    const char* key;
    int left;
    int right;
    int bottom;           ///< Reduced if the game would have no room.
    int upperLeftPercent; ///< Of the left side's height.
    QStringList fronts;   ///< Tabs that are in front though they are not the first.
};

const WorkspacePlan& planOf(Workspace workspace) {
    static const std::array<WorkspacePlan, allWorkspaces.size()> plans = {
        {{"level", 210, 330, 240, 52, {}},
         {"effects", 200, 400, 250, 65, {"effects"}},
         {"art", 230, 330, 340, 30, {}},
         {"sound", 210, 350, 400, 0, {"sound_panel", "song_panel"}}}};
    return plans[static_cast<std::size_t>(workspace)];
}

QString layoutKeyOf(Workspace workspace) {
    return "workspaces/" + keyOf(workspace);
}

Qt::DockWidgetArea areaOf(DockSide side) {
    if (side == DockSide::Bottom)
        return Qt::BottomDockWidgetArea;
    return side == DockSide::Right ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea;
}

} // namespace

QString keyOf(Workspace workspace) {
    return planOf(workspace).key;
}

Workspaces::Workspaces(QMainWindow& window) : m_window(window) {
    for (const Workspace workspace : allWorkspaces)
        m_layouts[workspace] = QSettings().value(layoutKeyOf(workspace)).toByteArray();
    // Animated docks would resize the viewport on every frame of the animation.
    window.setAnimated(false);
    window.installEventFilter(this);
}

bool Workspaces::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The window creates tab bars on demand.
    if (event->type() == QEvent::ChildPolished)
        if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child()))
            tabs->setAccessibleName(tr("Panels"));
    return false;
}

QDockWidget* Workspaces::add(const char* name, const QString& title, QWidget* panel, DockSide side,
                             const QList<Workspace>& defaultWorkspaces) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setAccessibleName(title);
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->hide();
    connect(panel, &QWidget::windowTitleChanged, dock, [=](const QString& full) {
        dock->setWindowTitle(menuText(full));
        dock->toggleViewAction()->setText(title);
    });
    m_panels.push_back({dock, side, defaultWorkspaces});
    return dock;
}

QList<QDockWidget*> Workspaces::docks() const {
    QList<QDockWidget*> all;
    for (const Panel& panel : m_panels)
        all += panel.dock;
    return all;
}

void Workspaces::start() {
    if (!std::exchange(m_started, true) && !m_hidden)
        layOut();
}

void Workspaces::save() {
    remember();
    QSettings settings;
    for (const Workspace workspace : allWorkspaces)
        settings.setValue(layoutKeyOf(workspace), m_layouts[workspace]);
}

void Workspaces::remember() {
    if (m_hidden || !m_started)
        return;
    for (QDockWidget* guest : std::exchange(m_temporaryDocks, {}))
        guest->hide();
    m_layouts[m_current] = m_window.saveState();
}

void Workspaces::switchTo(Workspace workspace) {
    if (workspace == m_current && !m_hidden)
        return emit changed(); // The click unchecked its button, which must be checked again.
    remember();
    m_current = workspace;
    layOut();
}

void Workspaces::resetLayout() {
    m_layouts[m_current].clear();
    layOut();
}

void Workspaces::setPanelsHidden(bool hidden) {
    if (hidden == m_hidden)
        return;
    if (!hidden)
        return layOut();
    remember();
    for (const Panel& panel : m_panels)
        panel.dock->hide();
    m_hidden = true;
    emit changed();
}

void Workspaces::show(const QString& name) {
    auto* dock = m_window.findChild<QDockWidget*>(name, Qt::FindDirectChildrenOnly);
    setPanelsHidden(false);
    if (dock->isHidden()) {
        m_temporaryDocks += dock;
        dock->show();
        m_window.layout()->activate(); // The dock has no tab to raise until the layout runs.
    }
    dock->raise();
}

void Workspaces::showTall(const QString& name) {
    auto* dock = m_window.findChild<QDockWidget*>(name, Qt::FindDirectChildrenOnly);
    const bool wasClosed = dock->isHidden();
    show(name);
    if (wasClosed)
        m_window.resizeDocks({dock}, {std::max(dock->height(), m_window.height() * 9 / 20)},
                             Qt::Vertical);
}

void Workspaces::showUnlessHidden(const QString& name) {
    if (m_hidden)
        m_pendingPanel = name;
    else
        show(name);
}

void Workspaces::open(const QString& name) {
    show(name);
    m_temporaryDocks.removeIf(
        [&](const QDockWidget* guest) { return guest->objectName() == name; });
}

void Workspaces::layOut() {
    m_hidden = false;
    m_temporaryDocks.clear();
    emit changed(); // Emitted first, so that the welcome page makes room for the panels.
    if (!m_started)
        return;
    // Start from the default, so that a panel missing from the stored layout still has a place.
    arrangeDefault();
    m_window.restoreState(m_layouts[m_current]);
    if (!m_pendingPanel.isEmpty())
        show(std::exchange(m_pendingPanel, {}));
}

void Workspaces::arrangeDefault() {
    for (const Panel& panel : m_panels)
        m_window.removeDockWidget(panel.dock);
    // A song's channels and steps need all the width that there is.
    m_window.setCorner(Qt::BottomLeftCorner, m_current == Workspace::Sound
                                                 ? Qt::BottomDockWidgetArea
                                                 : Qt::LeftDockWidgetArea);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    const WorkspacePlan& plan = planOf(m_current);
    QMap<DockSide, QDockWidget*> firsts;
    QMap<DockSide, QDockWidget*> fronts;
    for (const Panel& panel : m_panels) {
        const bool joinsLower = panel.side == DockSide::UpperLeft && plan.upperLeftPercent == 0;
        const DockSide side = joinsLower ? DockSide::LowerLeft : panel.side;
        m_window.addDockWidget(areaOf(side), panel.dock);
        if (firsts.contains(side))
            m_window.tabifyDockWidget(firsts[side], panel.dock);
        else
            firsts[side] = panel.dock;
        const bool isAtHome = panel.defaultWorkspaces.contains(m_current);
        panel.dock->setVisible(isAtHome);
        if (isAtHome && !joinsLower &&
            (!fronts.contains(side) || plan.fronts.contains(panel.dock->objectName())))
            fronts[side] = panel.dock;
    }
    m_window.layout()->activate();
    for (QDockWidget* front : std::as_const(fronts))
        front->raise();
    sizeDefault(fronts);
}

void Workspaces::sizeDefault(const QMap<DockSide, QDockWidget*>& fronts) {
    // Room for the usual canvas at twice its size, and for the bars above and below it.
    constexpr int keptForGame = 2 * 180 + 140;
    constexpr int titleBar = 24;
    constexpr int leastBottom = 180;
    const WorkspacePlan& plan = planOf(m_current);
    // A window that is to be maximised does not know its size before it shows.
    const int height = m_window.isMaximized() && !m_window.isVisible()
                           ? m_window.screen()->availableSize().height() - titleBar
                           : m_window.height();
    m_window.resizeDocks({fronts[DockSide::LowerLeft], fronts[DockSide::Right]},
                         {plan.left, plan.right}, Qt::Horizontal);
    m_window.resizeDocks({fronts[DockSide::Bottom]},
                         {std::clamp(height - keptForGame, leastBottom, plan.bottom)},
                         Qt::Vertical);
    if (const int upper = height * plan.upperLeftPercent / 100; upper > 0)
        m_window.resizeDocks({fronts[DockSide::UpperLeft], fronts[DockSide::LowerLeft]},
                             {upper, height - upper}, Qt::Vertical);
}

} // namespace dabble
