#include "editor/viewport/viewport.h"
#include "editor/widgets/style.h"
#include "editor/window/menus/menus.h"
#include "editor/window/workspaces.h"

#include <QLabel>
#include <QSettings>
#include <QToolBar>

namespace dabble {
namespace {

/// Adds a view toggle that is stored in the settings.
QAction* addViewToggle(QMenu& menu, Viewport& viewport, bool ViewOptions::* aid,
                       const QString& name, const QString& text, const QList<QKeySequence>& keys) {
    const QString key = "view/" + name;
    const auto set = [aid, &viewport](bool on) {
        ViewOptions viewOptions = viewport.viewOptions();
        viewOptions.*aid = on;
        viewport.setViewOptions(viewOptions);
    };
    set(QSettings().value(key, ViewOptions().*aid).toBool());
    QAction* action = addCommand(menu, name, text, keys, [=](bool on) {
        set(on);
        QSettings().setValue(key, on);
    });
    action->setCheckable(true);
    action->setChecked(viewport.viewOptions().*aid);
    return action;
}

} // namespace

QMenu* addViewMenu(const EditorContext& context) {
    QMenu& menu = newMenu(context, Menus::tr("&View"));
    Viewport& viewport = context.viewport;
    const auto zoomBy = [&viewport](int steps) {
        return [&viewport, steps](bool) {
            viewport.changeCamera([steps](ViewCamera& camera) { camera.zoomBy(steps); });
        };
    };
    addCommand(menu, "zoom_out", Menus::tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, zoomBy(-1));
    QAction* zoomIn = addCommand(menu, "zoom_in", Menus::tr("Zoom &In"),
                                 {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, zoomBy(1));
    addCommand(menu, "zoom_fit", Menus::tr("&Fit the Game's View"), {Qt::CTRL | Qt::Key_0},
               [&](bool) { viewport.changeCamera([](ViewCamera& camera) { camera.reset(); }); });
    addCommand(menu, "zoom_level", Menus::tr("Fit the &Whole Level"), {Qt::CTRL | Qt::Key_9},
               [&](bool) { viewport.showWholeLevel(); });
    QAction* follow = addCommand(menu, "follow", Menus::tr("Follow the &Camera"), {}, [&](bool on) {
        viewport.changeCamera([on](ViewCamera& camera) { camera.setFollowsGame(on); });
    });
    follow->setCheckable(true);
    context.toolBar.addActions(menu.actions());

    QLabel* zoom = plainLabel();
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setMinimumWidth(zoom->fontMetrics().horizontalAdvance("1/64×"));
    context.toolBar.insertWidget(zoomIn, zoom);
    keepUpdated(viewport, &Viewport::cameraChanged, zoom, [=, &viewport] {
        const ViewCamera& camera = viewport.camera();
        zoom->setText(camera.reduction() > 1 ? QString("1/%1×").arg(camera.reduction())
                                             : QString("%1×").arg(camera.magnification()));
        follow->setChecked(viewport.camera().followsGame());
    });
    addCommand(menu, "find_selection", Menus::tr("Go to the &Selection"), {Qt::CTRL | Qt::Key_J},
               [&](bool) { viewport.showSelection(); });
    menu.addSeparator();
    context.toolBar.addSeparator();
    context.toolBar.addActions(
        {addViewToggle(menu, viewport, &ViewOptions::grid, "grid", Menus::tr("Show &Grid"),
                       {Qt::CTRL | Qt::Key_G}),
         addViewToggle(menu, viewport, &ViewOptions::snap, "snap", Menus::tr("S&nap to Grid"),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_G}),
         addViewToggle(menu, viewport, &ViewOptions::colliders, "collider",
                       Menus::tr("Show Co&lliders"), {}),
         addViewToggle(menu, viewport, &ViewOptions::gameFrame, "camera",
                       Menus::tr("Show the Camera's Fra&me"), {}),
         addViewToggle(menu, viewport, &ViewOptions::solo, "solo",
                       Menus::tr("Solo the Selected &Effect"),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_L})});
    addCommand(menu, "world", Menus::tr("World"), {Qt::CTRL | Qt::Key_L},
               [&spaces = context.workspaces](bool) { spaces.showTall("world_panel"); });
    addCommand(menu, "canvas", Menus::tr("Open the Selection on a Can&vas"), {Qt::Key_F4},
               [&document = context.document](bool) { emit document.canvasRequested(); });
    addViewToggle(menu, viewport, &ViewOptions::creatures, "legs",
                  Menus::tr("Show How C&reatures Move"), {});
    return &menu;
}

} // namespace dabble
