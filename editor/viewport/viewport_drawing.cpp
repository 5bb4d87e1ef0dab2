#include "core/sim/screens/player_data.h"
#include "editor/document/edits/effect_edits.h"
#include "editor/document/subject.h"
#include "editor/preview/canvas_image.h"
#include "editor/viewport/creature_overlay.h"
#include "editor/viewport/gameplay_overlay.h"
#include "editor/viewport/overlay.h"
#include "editor/viewport/playtest_overlay.h"
#include "editor/viewport/tile_overlay.h"
#include "editor/viewport/trail_overlay.h"
#include "editor/viewport/viewport.h"
#include "editor/window/shortcuts.h"

#include <QLoggingCategory>
#include <ctime>

namespace dabble {

namespace {

/// The startup benchmark reads this log category.
Q_LOGGING_CATEGORY(framesLog, "dabble.frames", QtWarningMsg)

} // namespace

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    Game& game = m_playback.game();
    m_canvas.resize(m_camera.canvasSize().width(), m_camera.canvasSize().height());
    const std::vector<OnionSkin> onionSkins = m_playback.onionSkins();
    const std::vector<TrailGhost> trailGhosts = trailGhostsOf(game, m_trails, m_trailTool);
    KeyLabels keyLabels = localKeyLabels();
    keyLabels.device = m_playback.keyboard().strokes().device();
    const std::vector<std::string>& selected = m_document.selection().entities;
    game.draw(m_canvas, {.centre = m_camera.centre(),
                         .onionSkins = onionSkins,
                         .reduction = m_camera.reduction(),
                         .highlight = {findAsset(cast().project().palettes, m_highlightedPalette),
                                       m_highlightedIndex},
                         .solo = soloed(),
                         .trailGhosts = trailGhosts,
                         .keyLabels = &keyLabels,
                         .zooms = m_camera.zoomsWithGame(),
                         .previewed = selected.empty() || m_gameHasKeyboard ? std::string_view()
                                                                            : selected.front(),
                         .soloEmitter = soloedEmitter()});
    QPainter painter(this);
    if (game.cast().level().background.a < 255)
        painter.fillRect(rect(), Qt::black);
    paintZoomed(painter, imageOver(m_canvas), {}, m_camera.magnification());

    drawOverlays(painter);
    qCDebug(framesLog) << "drawn after" << std::clock() * 1000 / CLOCKS_PER_SEC << "ms of CPU";
}

std::string_view Viewport::soloed() const {
    const std::vector<std::string>& ids = m_document.selection().entities;
    const auto index = (m_viewOptions.solo || m_document.selection().items.isSolo) && !ids.empty()
                           ? cast().indexOf(ids.front())
                           : std::nullopt;
    return index && hasEffects(cast()[*index]) ? ids.front() : std::string_view();
}

std::optional<std::size_t> Viewport::soloedEmitter() const {
    const Selection& selection = m_document.selection();
    const Entity* entity = subjectEntity(m_document.project(), selection);
    return selection.items.isSolo && entity && !entity->emitters.empty()
               ? std::optional(selection.items.in("emitters", entity->emitters.size()))
               : std::nullopt;
}

Box Viewport::sight() const {
    return {m_camera.centre(), Vec2(width(), height()) * unitsPerPoint()};
}

void Viewport::drawOverlays(QPainter& painter) {
    const Game& game = m_playback.game();
    Overlay overlay(painter, m_camera, game);
    if (m_viewOptions.gameFrame)
        overlay.drawGameFrame(rect());
    drawPlaytest(painter, m_camera, sight().bounds(), m_playtest, game.cast().levelName());
    if (m_viewOptions.grid && isPainting())
        overlay.drawGrid(rect(), m_tiles.frame().origin, m_tiles.frame().cellSize);
    else if (m_viewOptions.grid)
        overlay.drawGrid(rect(), {}, {1, 1});
    if (m_viewOptions.colliders) {
        overlay.drawColliders();
        overlay.drawFrameBoxes();
        drawTerrain(painter, m_camera, game.solids().terrain(), sight().bounds());
    }
    if (!m_gameHasKeyboard && soloed().empty())
        overlay.drawMarkers(rect(), m_pointerAt);
    if (!m_gameHasKeyboard) {
        overlay.drawKillPlane(rect());
        overlay.drawLinks(m_document.selection());
        if (soloed().empty() && (!isPainting() || m_tiles.paintsLiquid()))
            drawGameplayGuides(painter, m_camera, game, m_document.selection(), m_previews);
    }
    if (!m_gameHasKeyboard || m_viewOptions.creatures)
        drawCreatures(painter, m_camera, game, m_document.selection(), sight().bounds(),
                      m_viewOptions.creatures);
    drawTrails(painter, m_camera, game, m_trails, m_trailTool);
    drawJumpWindows(painter, m_camera, m_jumpWindows);
    overlay.drawSelection(m_document.selection().entities);
    if (isPainting())
        drawTileCursor(painter, m_camera, m_document.project(), m_tiles, hoveredPlace());
    else
        overlay.drawHandles(m_select.handles(), !m_gameHasKeyboard);
    if (const std::vector<Vec2> rope = m_ropes.line(); !rope.empty())
        overlay.drawDrag(rope.front(), rope.back());
    if (m_select.band())
        overlay.drawBand(*m_select.band());
    drawHint(overlay);
}

void Viewport::drawHint(Overlay& overlay) {
    const Game& game = m_playback.game();
    const QString play = keyNameOf(*window(), "play");
    if (m_ropes.isChosen())
        overlay.drawHintLabel(rect(), m_ropes.hint(), true);
    else if (m_tiles.paintsLiquid() && !m_gameHasKeyboard)
        overlay.drawHintLabel(rect(),
                              m_tiles.mode() == ToolMode::Fill
                                  ? tr("Click in a hollow to fill it to that height. Esc stops.")
                                  : tr("Painting liquid. The right button erases. Esc stops."),
                              false);
    else if (m_playback.rehearsedTicks())
        overlay.drawHintLabel(rect(), tr("Showing the timeline. Esc goes back to the game."), true);
    else if (m_playback.retuner().isSeeking())
        overlay.drawHintLabel(rect(), tr("Catching up with the playhead…"), false);
    else if (m_playback.loop() && m_playback.isPlaying())
        overlay.drawHintLabel(
            rect(), tr("Looping: edits apply to every lap. %1 takes over.").arg(play), false);
    else if (m_pointerAt && !m_trailTool.point() && tintedPlaceAt(*m_pointerAt))
        overlay.drawHintLabel(
            rect(), tr("Click to watch a run that gets here. %1 takes over.").arg(play), false);
    else if (m_trails.areShown() && !m_trails.subjects().empty() && !isPainting() &&
             soloed().empty())
        overlay.drawHintLabel(
            rect(), tr("Edit anything, or drag the trail. %1 plays on from here.").arg(play),
            m_gameHasKeyboard);
    else if (m_playback.isPlaying() && m_playback.isReplaying() && !m_playback.isOwnRun())
        overlay.drawHintLabel(rect(), tr("Watching a replay. %1 takes over.").arg(play), false);
    else if (m_playback.isPlaying() && m_playback.isReplaying())
        overlay.drawHintLabel(rect(), tr("Replaying your input. %1 takes over.").arg(play), false);
    else if (m_gameHasKeyboard && isPlayedByClicks())
        overlay.drawHintLabel(rect(), tr("The game has the clicks and keys. Esc stops."), true);
    else if (m_gameHasKeyboard)
        overlay.drawHintLabel(rect(),
                              presentBindingsOf(game.cast(), game.state()) == Settings().actions
                                  ? tr("Arrows move, Space jumps, Shift boosts. Esc stops.")
                                  : tr("The game has the keys. Esc stops."),
                              true);
    else if (!soloed().empty())
        overlay.drawHintLabel(rect(), tr("Showing this effect alone. Esc shows the level."), true);
    else if (!game.cast().players.empty() || !game.cast().withRules.empty() ||
             !game.cast().menus.empty())
        overlay.drawHintLabel(rect(), tr("%1 gives the keys to the game").arg(play), false);
}

} // namespace dabble
