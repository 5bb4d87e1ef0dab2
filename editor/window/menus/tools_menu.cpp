#include "editor/viewport/viewport.h"
#include "editor/window/menus/menus.h"

#include <QActionGroup>
#include <QToolBar>

namespace dabble {

QList<QAction*> addToolsMenu(const EditorContext& context) {
    struct Entry {
        ToolMode mode;
        const char* name;
        QString text;
        QList<QKeySequence> keys;
    };
    QMenu& menu = newMenu(context, Menus::tr("&Tools"));
    TileTool& tool = context.viewport.tileTool();
    auto* modes = new QActionGroup(&menu);
    for (const Entry& entry :
         {Entry{ToolMode::Entities, "pointer", Menus::tr("&Select Entities"), {Qt::Key_V}},
          {ToolMode::Brush, "brush", Menus::tr("&Brush"), {Qt::Key_B}},
          {ToolMode::Line, "line", Menus::tr("&Line"), {Qt::Key_L}},
          {ToolMode::Rectangle, "rectangle", Menus::tr("&Rectangle"), {Qt::Key_P}},
          {ToolMode::Fill, "fill", Menus::tr("&Fill"), {Qt::Key_F, Qt::Key_G}},
          {ToolMode::Erase, "erase", Menus::tr("&Erase"), {Qt::Key_E}},
          {ToolMode::Pick, "pick", Menus::tr("&Pick Tiles"), {Qt::Key_I}},
          {ToolMode::Marquee, "marquee", Menus::tr("Select &Tiles"), {Qt::Key_M, Qt::Key_R}}}) {
        const ToolMode mode = entry.mode;
        QAction* action = addCommand(menu, entry.name, entry.text, entry.keys,
                                     [mode, &tool](bool) { tool.setMode(mode); });
        action->setCheckable(true);
        modes->addAction(action);
        keepUpdated(tool, &TileTool::changed, action,
                    [=, &tool] { action->setChecked(tool.mode() == mode); });
    }
    menu.addSeparator();
    addCommand(menu, "random", Menus::tr("Paint at Ran&dom"), {Qt::Key_D}, [&](bool on) {
        tool.setRandom(on);
    })->setCheckable(true);
    QAction* autotile = addCommand(menu, "autotile", Menus::tr("&Autotile"), {Qt::Key_T},
                                   [&](bool on) { tool.setAutotiling(on); });
    autotile->setCheckable(true);
    autotile->setChecked(true);
    QAction* liquid = addCommand(menu, "liquid", Menus::tr("Paint Li&quid"), {Qt::Key_U},
                                 [&](bool on) { tool.setPaintsLiquid(on); });
    liquid->setCheckable(true);
    keepUpdated(tool, &TileTool::changed, liquid,
                [=, &tool] { liquid->setChecked(tool.paintsLiquid()); });
    context.toolBar.addActions(menu.actions());
    context.toolBar.addSeparator();

    menu.addSeparator();
    addCommand(menu, "flip_x", Menus::tr("Flip Stamp &Horizontally"), {Qt::Key_X},
               [&](bool) { tool.setStamp(tool.stamp().flipped(true)); });
    addCommand(menu, "flip_y", Menus::tr("Flip Stamp &Vertically"), {Qt::Key_Y},
               [&](bool) { tool.setStamp(tool.stamp().flipped(false)); });
    addCommand(menu, "turn", Menus::tr("Turn Stamp &Clockwise"), {Qt::Key_Z},
               [&](bool) { tool.setStamp(tool.stamp().turnedClockwise()); });
    // Lists search as letters are typed, so tool shortcuts work only in widgets that edit tiles.
    for (QAction* action : menu.actions())
        action->setShortcutContext(Qt::WidgetShortcut);
    return menu.actions();
}

} // namespace dabble
