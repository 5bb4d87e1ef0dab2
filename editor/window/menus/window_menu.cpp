#include "editor/viewport/viewport.h"
#include "editor/widgets/style.h"
#include "editor/window/menus/menus.h"
#include "editor/window/shortcuts.h"
#include "editor/window/workspaces.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace dabble {

namespace {

bool isInFront(const QDockWidget& dock) {
    // A dock behind another tab still counts as visible, but lies outside the window.
    return dock.isVisible() && dock.geometry().right() >= 0;
}

/// Focuses the panel's first list or view, or else its first widget in tab order.
void focusPanel(QWidget& panel) {
    QWidget* first = nullptr;
    for (QWidget* widget = panel.nextInFocusChain(); widget != &panel;
         widget = widget->nextInFocusChain()) {
        if (!panel.isAncestorOf(widget) || !widget->isVisible() || !widget->isEnabled() ||
            (widget->focusPolicy() & Qt::TabFocus) == 0)
            continue;
        if (!first ||
            (widget->inherits("QAbstractItemView") && !first->inherits("QAbstractItemView")))
            first = widget;
    }
    (first ? first : &panel)->setFocus(Qt::ShortcutFocusReason);
}

/// Cycles the focus through the viewport and each open panel, including those behind other tabs.
void focusNextPanel(const EditorContext& context, int step) {
    QList<QWidget*> stops = {context.window.centralWidget()};
    for (QDockWidget* dock : context.workspaces.docks())
        if (!dock->isHidden())
            stops += dock;
    qsizetype now = 0;
    for (qsizetype i = 0; i < stops.size(); ++i)
        if (stops[i]->isAncestorOf(context.window.focusWidget()))
            now = i;
    const qsizetype next = (now + step + stops.size()) % stops.size();
    if (next == 0)
        return context.viewport.setFocus(Qt::ShortcutFocusReason);
    context.workspaces.show(stops[next]->objectName());
    focusPanel(*stops[next]);
}

void addWorkspaceSwitcher(const EditorContext& context, QMenu& menu) {
    struct Entry {
        Workspace workspace;
        QString text;
        const char* icon;
        Qt::Key key;
    };
    Workspaces& spaces = context.workspaces;
    auto* switcher = new QWidget;
    switcher->setProperty("role", "switcher");
    auto* row = new QHBoxLayout(switcher);
    row->setContentsMargins(0, 1, 4, 0);
    row->setSpacing(2);
    const QList<Entry> entries = {
        {Workspace::Level, Menus::tr("&Level"), "level", Qt::Key_1},
        {Workspace::Effects, Menus::tr("&Effects"), "emitters", Qt::Key_2},
        {Workspace::Art, Menus::tr("&Art"), "palette", Qt::Key_3},
        {Workspace::Sound, Menus::tr("&Sound"), "song", Qt::Key_4}};
    for (const Entry& entry : entries) {
        const Workspace workspace = entry.workspace;
        QAction* action =
            addCommand(menu, "workspace " + keyOf(workspace), entry.text, {Qt::CTRL | entry.key},
                       [workspace, &spaces](bool) { spaces.switchTo(workspace); });
        action->setIcon(iconNamed(entry.icon));
        action->setIconText(plainTitle(entry.text));
        action->setCheckable(true);
        keepUpdated(spaces, &Workspaces::changed, action, [action, workspace, &spaces] {
            action->setChecked(spaces.current() == workspace && !spaces.arePanelsHidden());
        });
        QToolButton* button = iconButton(entry.icon, action->iconText());
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    if (QMenuBar* bar = context.window.menuBar(); bar->isNativeMenuBar())
        context.toolBar.addWidget(switcher);
    else
        bar->setCornerWidget(switcher);
}

void addPanelSwitches(const EditorContext& context, QMenu& menu) {
    QList<QDockWidget*> docks = context.workspaces.docks();
    std::sort(docks.begin(), docks.end(), [](const QDockWidget* a, const QDockWidget* b) {
        return a->accessibleName().localeAwareCompare(b->accessibleName()) < 0;
    });
    for (QDockWidget* dock : std::as_const(docks)) {
        QAction* action = addCommand(menu, "panel " + dock->objectName(), dock->accessibleName(),
                                     {}, [dock, &spaces = context.workspaces](bool) {
                                         if (isInFront(*dock))
                                             return dock->hide();
                                         spaces.open(dock->objectName());
                                         focusPanel(*dock);
                                     });
        action->setCheckable(true);
        QObject::connect(&menu, &QMenu::aboutToShow, action,
                         [=] { action->setChecked(isInFront(*dock)); });
    }
}

} // namespace

void addWindowMenu(const EditorContext& context) {
    QMenu& menu = newMenu(context, Menus::tr("&Window"));
    Workspaces& spaces = context.workspaces;
    addWorkspaceSwitcher(context, menu);
    menu.addSeparator();
    addPanelSwitches(context, *menu.addMenu(Menus::tr("&Panels")));
    addCommand(menu, "next_panel", Menus::tr("&Next Panel"), {Qt::CTRL | Qt::Key_Tab},
               [context](bool) { focusNextPanel(context, 1); });
    addCommand(menu, "previous_panel", Menus::tr("Pre&vious Panel"),
               {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
               [context](bool) { focusNextPanel(context, -1); });
    menu.addSeparator();
    // Anywhere else, Tab moves the focus.
    QAction* hide = addCommand(menu, "hide_panels", Menus::tr("&Hide Panels"), {Qt::Key_Tab},
                               [&](bool) { spaces.setPanelsHidden(!spaces.arePanelsHidden()); });
    hide->setShortcutContext(Qt::WidgetShortcut);
    context.viewport.addAction(hide);
    addCommand(menu, "reset_layout", Menus::tr("&Reset Layout"), {},
               [&](bool) { spaces.resetLayout(); });
}

} // namespace dabble
