#include "editor/window/status_bar.h"

#include "editor/formats/live_link.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/style.h"
#include "editor/window/file_actions.h"

#include <QLabel>
#include <QMainWindow>
#include <QStatusBar>

namespace dabble {

namespace {

QString clockText(const Playback& playback) {
    if (const auto rehearsed = playback.rehearsedTicks())
        return Menus::tr("Timeline: %L1 s")
            .arg(static_cast<double>(*rehearsed) * secondsPerTick, 0, 'f', 2);
    const std::int64_t tick = playback.game().tick();
    const double seconds = static_cast<double>(tick) * secondsPerTick;
    if (playback.retuner().isSeeking())
        return Menus::tr("Catching up: %L1 of %L2 s")
            .arg(seconds, 0, 'f', 0)
            .arg(static_cast<double>(playback.tick()) * secondsPerTick, 0, 'f', 0);
    return playback.isPlaying()
               ? Menus::tr("Running: %L1 s").arg(seconds, 0, 'f', 1)
               : Menus::tr("Paused at tick %L1: %L2 s").arg(tick).arg(seconds, 0, 'f', 2);
}

void addLinkStatus(const EditorContext& context) {
    QLabel* label = plainLabel();
    label->setObjectName("link status");
    context.window.statusBar()->addPermanentWidget(label);
    keepUpdated(context.liveLink, &LiveLink::changed, label, [label, &link = context.liveLink] {
        const bool isBlocked = link.isBlocked();
        label->setText(isBlocked ? Menus::tr("No live link")
                                 : Menus::tr("Live: %1").arg(link.games().join(", ")));
        label->setToolTip(
            isBlocked
                ? Menus::tr("Another program is using port %1, so games cannot reach this window.")
                      .arg(link.port())
                : Menus::tr("These games show each change as you make it."));
        label->setForegroundRole(isBlocked ? QPalette::PlaceholderText : QPalette::Link);
        label->setVisible(isBlocked || !link.games().isEmpty());
    });
}

} // namespace

void addStatusBar(const EditorContext& context) {
    addLinkStatus(context);
    QMainWindow& window = context.window;
    QLabel* clock = plainLabel();
    clock->setForegroundRole(QPalette::PlaceholderText);
    clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A fixed size, or every new text would lay out the whole window again.
    const QFontMetrics metrics = window.fontMetrics();
    clock->setFixedSize(metrics.averageCharWidth() * 46, metrics.height());
    clock->setIndent(8);
    window.statusBar()->addPermanentWidget(clock);
    window.statusBar()->setSizeGripEnabled(false);
    const auto showTime = [clock, &playback = context.playback] {
        clock->setText(clockText(playback));
    };
    QObject::connect(&context.playback, &Playback::frameChanged, clock, showTime);
    QObject::connect(&context.playback, &Playback::playingChanged, clock, showTime);
    const auto report = [&window](const QString& news) { showStatusMessage(window, news); };
    QObject::connect(&context.files, &FileActions::reported, clock, report);
    QObject::connect(&context.document, &Document::explained, clock, report);
    QObject::connect(&context.viewport, &Viewport::reported, clock, report);
    QObject::connect(&context.viewport.tileTool(), &TileTool::refused, clock, report);
}

void showStatusMessage(QMainWindow& window, const QString& news) {
    window.statusBar()->showMessage(news, 10'000);
}

} // namespace dabble
