#include "editor/window/menus/menus.h"

#include "editor/document/content/starters.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/variable_edits.h"
#include "editor/document/text.h"
#include "editor/formats/live_link.h"
#include "editor/panels/asset_icons.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/command_search.h"
#include "editor/widgets/style.h"
#include "editor/window/shortcuts.h"
#include "editor/window/sound_docks.h"
#include "editor/window/welcome/manual_window.h"
#include "editor/window/welcome/welcome_page.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace dabble {

namespace {

/// Lets a letter choose an entry of an open menu. The viewport still has the focus, and would
/// otherwise take the letter as a tool's shortcut.
class MenuLetters : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ChildPolished) // A submenu.
            static_cast<QChildEvent*>(event)->child()->installEventFilter(this);
        if (event->type() != QEvent::ShortcutOverride ||
            static_cast<QKeyEvent*>(event)->modifiers() != Qt::NoModifier)
            return false;
        event->accept();
        return true;
    }
};

} // namespace

QMenu& newMenu(const EditorContext& context, const QString& title) {
    QMenu& menu = *context.window.menuBar()->addMenu(title);
    menu.installEventFilter(new MenuLetters(&menu));
    // An icon would stand in the place of a switch's tick.
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu] {
        for (QAction* action : menu.actions())
            if (action->isCheckable() && !action->actionGroup())
                action->setIconVisibleInMenu(false);
    });
    return menu;
}

QAction* addCommand(QMenu& menu, const QString& name, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void(bool)>& run) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    setDefaultKeys(*action, keys);
    action->setIcon(iconNamed(name));
    QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

void addAddMenu(const EditorContext& context) {
    QMenu& menu = newMenu(context, Menus::tr("&Add"));
    Document& document = context.document;
    Viewport& viewport = context.viewport;
    const auto addStarters = [&](QMenu& to, const std::vector<Starter>& group) {
        for (const Starter& starter : group) {
            const auto add = [starter, &document, &viewport](bool) {
                document.edit(Menus::tr("Add %1").arg(starter.title), [&](Draft& draft) {
                    addStarter(draft, starter.entity, snappedTo(viewport.camera().centre(), 0.5));
                });
                viewport.tileTool().setMode(ToolMode::Entities);
                viewport.setFocus();
            };
            addCommand(to, "add " + qt(starter.entity.id), starter.title, {}, add)
                ->setIcon(iconOf(starter.entity));
        }
    };
    addStarters(menu, starters());
    addStarters(*menu.addMenu(iconNamed("emitters"), Menus::tr("Effects")), effectStarters());
    addStarters(*menu.addMenu(iconNamed("chaser"), Menus::tr("Enemies and Surfaces")),
                gameplayStarters());
    QMenu& liquids = *menu.addMenu(iconNamed("inflow"), Menus::tr("Flowing Liquids"));
    addStarters(liquids, liquidStarters());
    liquids.addSeparator();
    for (const auto& [mode, name, icon, text] :
         {std::tuple(ToolMode::Brush, "paint liquid", "brush", Menus::tr("Paint a Liquid")),
          {ToolMode::Fill, "fill hollow", "fill", Menus::tr("Fill a Hollow")}})
        addCommand(liquids, name, text, {}, [&viewport, mode = mode](bool) {
            viewport.tileTool().setPaintsLiquid(true);
            viewport.tileTool().setMode(mode);
            viewport.setFocus();
        })->setIcon(iconNamed(icon));
    QMenu& joints = *menu.addMenu(iconNamed("joints"), Menus::tr("Ropes and Joints"));
    for (const auto& [kind, name, text] : {std::tuple(RopeKind::Rope, "grip", Menus::tr("Rope")),
                                           {RopeKind::Chain, "chain", Menus::tr("Chain")},
                                           {RopeKind::Bridge, "bridge", Menus::tr("Plank Bridge")}})
        addCommand(joints, name, text, {},
                   [&viewport, kind = kind](bool) { viewport.startRope(kind); });
    joints.addSeparator();
    addStarters(joints, jointStarters());
    QMenu& screens = *menu.addMenu(iconNamed("menu"), Menus::tr("Menus and HUD"));
    addStarters(screens, screenPartStarters());
    screens.addSeparator();
    for (const ScreenStarter& screen : screenStarters())
        addCommand(screens, QString("add %1 level").arg(screen.name), screen.title, {},
                   [screen, &document](bool) {
                       document.edit(Menus::tr("Add %1").arg(screen.title),
                                     [&](Draft& draft) { openScreen(draft, screen); });
                   })
            ->setIcon(iconNamed("level"));
    addSoundStarters(context, menu);
    menu.addSeparator();
    addCommand(menu, "level", Menus::tr("New Level"), {}, [&](bool) {
        document.edit(Menus::tr("New Level"),
                      [](Draft& d) { addAsset(d, Refers::Level, "level"); });
    });
    addCommand(menu, "sound", Menus::tr("New Sound"), {}, [&](bool) {
        document.edit(Menus::tr("New Sound"),
                      [](Draft& d) { addAsset(d, Refers::Sound, "sound"); });
    });

    addCommand(menu, "script", Menus::tr("New Script"), {}, [&](bool) {
        document.edit(Menus::tr("New Script"), [](Draft& d) {
            d.select(AssetId{Refers::Script, addScript(d.project, "script")});
        });
    });

    QToolButton* button = iconButton("add", Menus::tr("Add something to the level"));
    button->setText(Menus::tr("Add"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(&menu);
    context.toolBar.addWidget(button);
    context.toolBar.addSeparator();
}

void addGameMenu(const EditorContext& context) {
    QMenu& menu = newMenu(context, Menus::tr("&Game"));
    Playback& playback = context.playback;
    Viewport& viewport = context.viewport;
    QAction* play = addCommand(menu, "play", Menus::tr("&Play"), {Qt::Key_F5}, [&](bool) {
        playback.setPlaying(true);
        viewport.setGameHasKeyboard(true);
    });
    addCommand(menu, "play_here", Menus::tr("Play from the &Cursor"), {Qt::Key_F7},
               [&, play](bool) {
                   playback.restartAt(viewport.hoveredPlace().value_or(viewport.camera().centre()));
                   viewport.changeCamera([](ViewCamera& camera) { camera.setFollowsGame(true); });
                   play->trigger();
               });
    QAction* pause = addCommand(menu, "pause", Menus::tr("P&ause"), {Qt::Key_F6},
                                [&](bool on) { playback.setPlaying(!on); });
    play->setCheckable(true);
    pause->setCheckable(true);
    const auto showState = [=, &playback, &viewport] {
        play->setChecked(playback.isPlaying() && viewport.gameHasKeyboard());
        pause->setChecked(!playback.isPlaying());
    };
    keepUpdated(playback, &Playback::playingChanged, play, showState);
    keepUpdated(viewport, &Viewport::keyboardChanged, play, showState);

    addCommand(menu, "step_back", Menus::tr("Step &Back"), {Qt::CTRL | Qt::Key_Left},
               [&](bool) { playback.stepBack(); });
    addCommand(menu, "step", Menus::tr("&Step"), {Qt::CTRL | Qt::Key_Right},
               [&](bool) { playback.stepForward(); });
    addCommand(menu, "restart", Menus::tr("&Restart"), {Qt::CTRL | Qt::Key_R},
               [&](bool) { playback.restart(); });
    QAction* mute = addCommand(menu, "mute", Menus::tr("&Mute"), {Qt::CTRL | Qt::Key_M},
                               [&](bool on) { playback.audio().setMuted(on); });
    mute->setCheckable(true);
    QIcon speaker = iconNamed("volume");
    speaker.addFile(":/icons/mute.svg", {}, QIcon::Normal, QIcon::On);
    mute->setIcon(speaker);
    context.toolBar.addActions(menu.actions());
    context.toolBar.addSeparator();

    QAction* own = addCommand(menu, "own_run", Menus::tr("Back to &Your Run"), {},
                              [&](bool) { playback.returnToOwnRun(); });
    keepUpdated(playback, &Playback::loaded, own,
                [own, &playback] { own->setEnabled(playback.hasRunSetAside()); });
    menu.addSeparator();
    static constexpr const char* linkKey = "game/live_link";
    QAction* link = addCommand(menu, "live_link", Menus::tr("&Live Link to Engines"), {},
                               [&liveLink = context.liveLink](bool on) {
                                   QSettings().setValue(linkKey, on);
                                   liveLink.setEnabled(on);
                               });
    link->setCheckable(true);
    link->setChecked(QSettings().value(linkKey, true).toBool());
    context.liveLink.setEnabled(link->isChecked());
}

void addHelpMenu(const EditorContext& context) {
    QMenu& menu = newMenu(context, Menus::tr("&Help"));
    addCommand(menu, "welcome", Menus::tr("&Welcome Page"), {Qt::Key_F1},
               [&window = context.window](bool) { window.findChild<WelcomePage*>()->present(); });
    addCommand(menu, "manual", Menus::tr("&Manual"), {},
               [&window = context.window](bool) { showManual(window); });
    addCommand(menu, "search", Menus::tr("&Search Commands…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
               [&window = context.window](bool) {
                   (new CommandSearch(window, window.menuBar()->actions()))->open();
               });
    addCommand(menu, "about", Menus::tr("&About Dabble"), {}, [&window = context.window](bool) {
        QMessageBox::about(
            &window, Menus::tr("About Dabble"),
            Menus::tr("Dabble %1\nA level and effects editor in which the game is always running."
                      "\n\nIts source is under the MIT licence. This program links QCustomPlot, "
                      "QScintilla and "
                      "libimagequant, and so is under the GPL, version 3. The player and "
                      "what you export are not.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace dabble
