#include "editor/panels/rewind/save_run_dialog.h"
#include "editor/panels/rewind/scrub_track.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/style.h"
#include "editor/window/menus/menus.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMainWindow>
#include <QToolButton>

namespace dabble {
namespace {

void goToMark(Playback& playback, bool forwards) {
    playback.endRehearsal();
    const History& history = playback.history();
    const std::int64_t tick = playback.tick();
    std::vector<Marker> marks =
        forwards ? history.marksIn(tick + 1, history.lastTick()) : history.marksIn(0, tick - 1);
    // Skip edit markers, since a drag leaves one on every tick.
    std::erase_if(marks, [](const Marker& mark) { return mark.kind == MarkerKind::Edit; });
    if (marks.empty())
        playback.seek(forwards ? history.lastTick() : 0);
    else
        playback.seek(forwards ? marks.front().tick : marks.back().tick);
}

void startLooping(Playback& playback, Viewport& viewport) {
    if (!playback.loop())
        return;
    viewport.setGameHasKeyboard(false);
    playback.seek(playback.loop()->first);
    playback.setPlaying(true);
}

void addTrailLengths(QMenu& menu, Playback& playback) {
    QMenu* lengths = menu.addMenu(Menus::tr("Trail Le&ngth"));
    auto* group = new QActionGroup(lengths);
    for (const int seconds : {4, 10, 20, 60}) {
        QAction* action = addCommand(
            *lengths, QString("trail %1").arg(seconds),
            Menus::tr("%1 Seconds of Trail").arg(seconds), {}, [&playback, seconds](bool) {
                playback.setStretchTicks(std::int64_t{seconds} * ticksPerSecond);
            });
        action->setCheckable(true);
        action->setChecked(seconds == 10);
        group->addAction(action);
    }
}

void addPlaytestCommands(QMenu& menu, Viewport& viewport) {
    PlaytestSession& session = viewport.playtestSession();
    JumpWindows& jumps = viewport.jumpWindows();
    QAction* playtest =
        addCommand(menu, "playtest", Menus::tr("Pla&ytest"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                   [&](bool on) { session.setEnabled(on); });
    QAction* windows = addCommand(menu, "jump_windows", Menus::tr("Show &Jump Windows"), {},
                                  [&](bool shown) { jumps.setEnabled(shown); });
    playtest->setCheckable(true);
    windows->setCheckable(true);
    QObject::connect(&session, &PlaytestSession::enabledChanged, playtest, [=, &session, &jumps] {
        playtest->setChecked(session.isEnabled());
        jumps.setEnabled(session.isEnabled());
        windows->setChecked(session.isEnabled());
    });
}

} // namespace

QWidget* addRewindMenu(const EditorContext& context) {
    QMenu& menu = newMenu(context, Menus::tr("&Rewind"));
    Playback& playback = context.playback;
    Viewport& viewport = context.viewport;
    QAction* back = addCommand(menu, "mark_back", Menus::tr("&Previous Marker"),
                               {Qt::ALT | Qt::Key_Left}, [&](bool) { goToMark(playback, false); });
    QAction* on = addCommand(menu, "mark_on", Menus::tr("&Next Marker"), {Qt::ALT | Qt::Key_Right},
                             [&](bool) { goToMark(playback, true); });
    QAction* loop = addCommand(menu, "loop", Menus::tr("&Loop"), {Qt::Key_F8}, [&](bool looping) {
        playback.setLoop(looping ? std::optional(playback.stretch()) : std::nullopt);
        startLooping(playback, viewport);
    });
    loop->setCheckable(true);
    const auto showLoop = [loop, &playback] { loop->setChecked(playback.loop().has_value()); };
    keepUpdated(playback, &Playback::loopChanged, loop, showLoop);
    QObject::connect(loop, &QAction::triggered, loop, showLoop);
    menu.addSeparator();
    QAction* trails = addCommand(menu, "trails", Menus::tr("Show &Trails"), {Qt::CTRL | Qt::Key_T},
                                 [&](bool shown) { viewport.trails().setEnabled(shown); });
    trails->setCheckable(true);
    trails->setChecked(true);
    addTrailLengths(menu, playback);
    addCommand(menu, "pin", Menus::tr("Pin Values as &A"), {Qt::CTRL | Qt::Key_B},
               [&](bool) { viewport.trails().pin(); });
    menu.addSeparator();
    QAction* save = addCommand(menu, "replay", Menus::tr("&Save Run as Test…"), {},
                               [&document = context.document, &playback, &window = context.window](
                                   bool) { saveRun(document, playback, &window); });

    menu.addSeparator();
    addPlaytestCommands(menu, viewport);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(2, 0, 2, 0);
    row->setSpacing(0);
    const auto addButtons = [row](std::initializer_list<QAction*> actions) {
        for (QAction* action : actions) {
            QToolButton* button = iconButton(action->objectName(), action->iconText());
            button->setDefaultAction(action);
            row->addWidget(button);
        }
    };
    auto* track = new ScrubTrack(playback);
    addButtons({back, on});
    row->addWidget(track, 1);
    addButtons({loop, trails, save});
    QObject::connect(track, &ScrubTrack::loopMarked, bar,
                     [&] { startLooping(playback, viewport); });
    return bar;
}

} // namespace dabble
