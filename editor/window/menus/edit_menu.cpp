#include "editor/document/edits/arrange.h"
#include "editor/document/edits/entity_clipboard.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/edits/prefab_edits.h"
#include "editor/document/edits/rule_edits.h"
#include "editor/document/text.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/undo_keys.h"
#include "editor/window/menus/menus.h"
#include "editor/window/preferences/preferences_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolBar>

namespace dabble {
namespace {

void addHistoryCommands(QMenu& menu, const EditorContext& context) {
    Document& document = context.document;
    QAction* undo = addCommand(menu, "undo", Menus::tr("&Undo"), {QKeySequence::Undo},
                               [&](bool) { document.undo(); });
    QAction* redo = addCommand(menu, "redo", Menus::tr("&Redo"),
                               {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                               [&](bool) { document.redo(); });
    keepUpdated(document, &Document::historyChanged, undo, [=, &document] {
        const UndoHistory& stack = document.undoHistory();
        undo->setEnabled(document.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(Menus::tr("&Undo %1").arg(menuText(stack.undoText())));
        redo->setText(Menus::tr("&Redo %1").arg(menuText(stack.redoText())));
    });
    new UndoKeyRelay(&menu);
    context.toolBar.addActions({undo, redo});
    context.toolBar.addSeparator();
}

void copyEntities(const Document& document) {
    QGuiApplication::clipboard()->setText(
        qt(clipboardTextOf(selectedWithDescendants(document.level(), document.selection()))));
}

/// Pastes at the pointer if it is in the viewport, or else where the entities were copied from.
/// A rule goes to the selected entities.
void pasteEntities(Document& document, const Viewport& viewport) {
    if (const auto part =
            rulePartInClipboardText(QGuiApplication::clipboard()->text().toStdString()))
        return document.edit(Menus::tr("Paste"),
                             [&](Draft& draft) { pasteRulePart(draft, *part); });
    std::vector<Entity> entities =
        entitiesInClipboardText(QGuiApplication::clipboard()->text().toStdString());
    if (entities.empty())
        return;
    if (const auto place = viewport.hoveredPlace()) {
        const Vec2 offset = snappedTo(*place - boundsOf(entities).centre(), viewport.snapStep({}));
        for (Entity& entity : entities)
            moveBy(entity, offset);
    }
    document.edit(Menus::tr("Paste"), [&](Draft& draft) { addEntities(draft, entities, true); });
}

void selectAllEntities(Document& document) {
    std::vector<std::string> ids;
    for (const Shared<Entity>& entity : document.level().entities)
        if (isPickable(document.level(), *entity))
            ids.push_back(entity->id);
    document.selectEntities(std::move(ids));
}

QAction* addChange(QMenu& menu, Document& document, const QString& name, const QString& text,
                   const QList<QKeySequence>& keys, const Change& change) {
    QAction* action = addCommand(menu, name, text, keys, [](bool) {});
    QObject::connect(action, &QAction::triggered, action,
                     [=, &document] { document.edit(action->iconText(), change); });
    return action;
}

QAction* addAlignMenu(QMenu& parent, Document& document) {
    QMenu& menu = *parent.addMenu(Menus::tr("Ali&gn"));
    for (const auto& [edge, text] : {std::pair(Edge::Left, Menus::tr("Align &Left Edges")),
                                     {Edge::Centre, Menus::tr("Align &Centres")},
                                     {Edge::Right, Menus::tr("Align &Right Edges")},
                                     {Edge::Top, Menus::tr("Align &Tops")},
                                     {Edge::Middle, Menus::tr("Align &Middles")},
                                     {Edge::Bottom, Menus::tr("Align &Bottoms")}})
        addChange(menu, document, QString("align %1").arg(static_cast<int>(edge)), text, {},
                  [chosen = edge](Draft& draft) { alignSelected(draft, chosen); });
    return menu.menuAction();
}

} // namespace

QList<QAction*> addEditMenu(const EditorContext& context) {
    QMenu& menu = newMenu(context, Menus::tr("&Edit"));
    Document& document = context.document;
    Viewport& viewport = context.viewport;
    addHistoryCommands(menu, context);
    menu.addSeparator();

    const qsizetype first = menu.actions().size();
    // With a tile marquee, these commands act on its tiles, and the brush is the clipboard.
    TileTool& tiles = viewport.tileTool();
    const auto copy = [&](bool) { tiles.marquee() ? tiles.copyMarquee() : copyEntities(document); };
    const auto remove = [&](bool) {
        tiles.marquee() ? tiles.clearMarquee() : document.edit(Menus::tr("Delete"), removeSelected);
    };
    addCommand(menu, "cut", Menus::tr("Cu&t"), {QKeySequence::Cut}, [=](bool) {
        copy(true);
        remove(true);
    });
    addCommand(menu, "copy", Menus::tr("&Copy"), {QKeySequence::Copy}, copy);
    const QAction* paste =
        addCommand(menu, "paste", Menus::tr("&Paste"), {QKeySequence::Paste}, [&](bool) {
            tiles.mode() == ToolMode::Entities ? pasteEntities(document, viewport)
                                               : tiles.setMode(ToolMode::Brush);
        });
    addChange(menu, document, "duplicate", Menus::tr("&Duplicate"), {Qt::CTRL | Qt::Key_D},
              [&](Draft& draft) {
                  duplicateSelected(draft, Vec2(1, -1) * std::max(0.5, viewport.snapStep({})));
              });
    addCommand(menu, "delete", Menus::tr("De&lete"), {QKeySequence::Delete, Qt::Key_Backspace},
               remove);
    const QAction* all =
        addCommand(menu, "select_all", Menus::tr("Select &All"), {QKeySequence::SelectAll},
                   [&](bool) { selectAllEntities(document); });
    menu.addSeparator();
    addAlignMenu(menu, document);
    addChange(menu, document, "to_front", Menus::tr("Bring to &Front"),
              {Qt::CTRL | Qt::Key_BracketRight},
              [](Draft& draft) { sendSelectedToFrontOrBack(draft, true); });
    addChange(menu, document, "to_back", Menus::tr("Send to &Back"),
              {Qt::CTRL | Qt::Key_BracketLeft},
              [](Draft& draft) { sendSelectedToFrontOrBack(draft, false); });

    menu.addSeparator();
    addChange(menu, document, "parent", Menus::tr("Parent t&o the Last Selected"),
              {Qt::CTRL | Qt::Key_P}, [](Draft& draft) {
                  if (const std::vector<std::string> ids = draft.selection.entities; !ids.empty())
                      setParent(draft, ids, ids.back());
              });
    addChange(menu, document, "unparent", Menus::tr("Clear Pare&nt"), {Qt::ALT | Qt::Key_P},
              [](Draft& draft) { setParent(draft, draft.selection.entities, {}); });
    addChange(menu, document, "prefab", Menus::tr("&Make Prefab"), {}, makePrefab);
    addChange(menu, document, "apply", Menus::tr("Appl&y to Prefab"), {}, applyToPrefab);
    addChange(menu, document, "revert", Menus::tr("Re&vert to Prefab"), {}, revertToPrefab);
    addChange(menu, document, "unlink", Menus::tr("Unlin&k from Prefab"), {}, unlinkFromPrefab);

    QList<QAction*> onEntities = menu.actions().mid(first);
    for (QAction* action : onEntities) {
        // Other panels have their own use for these keys.
        action->setShortcutContext(Qt::WidgetShortcut);
        if (action == paste || action == all)
            continue;
        const auto enable = [=, &document, &tiles] {
            action->setEnabled(!document.selection().entities.empty() || tiles.marquee());
        };
        keepUpdated(document, &Document::selectionChanged, action, enable);
        keepUpdated(tiles, &TileTool::changed, action, enable);
    }
    menu.addSeparator();
    addCommand(menu, "settings", Menus::tr("Project &Settings"), {},
               [&](bool) { document.selectAsset({}); });
    QAction* preferences =
        addCommand(menu, "preferences", Menus::tr("Pr&eferences…"), {Qt::CTRL | Qt::Key_Comma},
                   [&window = context.window](bool) { (new PreferencesDialog(window))->open(); });
    preferences->setMenuRole(QAction::PreferencesRole);
    return onEntities;
}

} // namespace dabble
