#include "editor/window/viewport.h"

#include "core/sim/judging.h"
#include "editor/document/effect_edits.h"
#include "editor/panels/assets_panel.h"
#include "editor/preview/canvas_image.h"
#include "editor/window/creature_overlay.h"
#include "editor/window/overlay.h"
#include "editor/window/tile_overlay.h"

#include "editor/panels/rewind/solve_bar.h"
#include "editor/window/shortcuts.h"
#include "editor/window/trail_overlay.h"
#include <QLoggingCategory>
#include <QMimeData>
#include <QMouseEvent>
#include <ctime>

namespace dabble {

namespace {

/// The benchmark of starting listens to it.
Q_LOGGING_CATEGORY(framesLog, "dabble.frames", QtWarningMsg)

/// In points.
constexpr double trailReach = 5;

bool isPlayedByClicks(const Cast& cast) {
    return std::any_of(cast.followers.begin(), cast.followers.end(),
                       [&](std::size_t index) { return cast[index].follower->clicks; });
}

} // namespace

Viewport::Viewport(Document& document, Playback& playback)
    : m_document(document), m_playback(playback), m_select(document, *this),
      m_tiles(document, *this), m_trails(document, playback), m_trailTool(playback, m_trails) {
    setAccessibleName(tr("Game"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&m_tiles, &TileTool::changed, this, [this] {
        setContextMenuPolicy(isPainting() ? Qt::PreventContextMenu : Qt::CustomContextMenu);
        update();
    });
    connect(&playback, &Playback::frameChanged, this, &Viewport::syncCamera);
    connect(&playback, &Playback::playingChanged, this, &Viewport::syncCamera);
    connect(&playback, &Playback::retuning, this, &Viewport::holdCamera);
    connect(&m_trails, &Trails::changed, this, qOverload<>(&QWidget::update));
    connect(&m_trailTool, &TrailTool::changed, this, qOverload<>(&QWidget::update));
    connect(new SolveBar(document, playback, m_trailTool, this), &SolveBar::solved, this,
            &Viewport::reported);
    connect(&document, &Document::replaced, this, &Viewport::showLevel);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_level != m_document.selection().level)
            showLevel();
        update();
    });
}

void Viewport::showLevel() {
    m_level = m_document.selection().level;
    const auto& map = m_document.level().map;
    changeCamera([&](ViewCamera& camera) {
        camera.reset();
        // The game would look at the origin, which is only a map's corner.
        if (map && cast().players.empty() && cast().cameras.empty()) {
            const Vec2 centre =
                (map->corner + map->size / 2) / m_document.project().settings.pixelsPerUnit;
            camera.lookAt({centre.x, -centre.y});
        }
    });
}

/// A trail that bends is easier to judge against ground that stays put.
void Viewport::holdCamera() {
    if (!m_camera.followsGame() || m_playback.isPlaying())
        return;
    m_camera.setFollowsGame(false);
    m_held = {m_playback.retuner().playhead(), m_camera.centre()};
}

void Viewport::syncCamera() {
    if (m_held) {
        const Box middle{m_held->second, sight().size * 0.7};
        const bool strays = m_held->first != m_playback.retuner().playhead() &&
                            !middle.contains(cameraCentre(cast(), state()));
        if ((m_playback.isPlaying() || strays) &&
            std::exchange(m_held, {})->second == m_camera.centre())
            m_camera.setFollowsGame(true);
    }
    // The view holds still under a drag, or dragging the player would chase its own camera.
    const double zoom = m_camera.zoom();
    if (m_toolButton == Qt::NoButton)
        m_camera.update(m_playback.game(), size(), devicePixelRatioF());
    if (zoom != m_camera.zoom())
        emit cameraChanged();
    update();
}

void Viewport::changeCamera(const std::function<void(ViewCamera&)>& change) {
    change(m_camera);
    update();
    emit cameraChanged();
}

void Viewport::showSelection() {
    const std::vector<std::string>& ids = m_document.selection().entities;
    if (const auto index = ids.empty() ? std::nullopt : cast().indexOf(ids.front()))
        changeCamera([&](ViewCamera& camera) { camera.lookAt(state().entities[*index].position); });
}

void Viewport::showWholeLevel() {
    std::optional<Bounds> all;
    const auto include = [&](const Box& box) {
        const Bounds part = box.bounds();
        const Bounds old = all.value_or(part);
        all = {{std::min(old.min.x, part.min.x), std::min(old.min.y, part.min.y)},
               {std::max(old.max.x, part.max.x), std::max(old.max.y, part.max.y)}};
    };
    const Level& level = m_document.level();
    for (const Shared<Entity>& entity : level.entities)
        include(entity->transform.box());
    for (const Shared<Layer>& layer : level.layers) {
        CellRect cells{maxCellIndex, maxCellIndex, -maxCellIndex, -maxCellIndex};
        layer->grid.forEach([&](int x, int y, Cell) {
            cells = {std::min(cells.left, x), std::min(cells.top, y), std::max(cells.right, x + 1),
                     std::max(cells.bottom, y + 1)};
        });
        if (!cells.isEmpty())
            include(CellFrame(m_document.project().settings, level, *layer, level.parallaxOrigin)
                        .boxOf(cells));
    }
    changeCamera([&](ViewCamera& camera) { camera.fit(all.value_or(Bounds())); });
}

void Viewport::highlight(const std::string& palette, int index) {
    m_highlightedPalette = palette;
    m_highlightedIndex = index;
    update();
}

void Viewport::setAids(const ViewAids& aids) {
    m_aids = aids;
    update();
}

double Viewport::snapStep(Qt::KeyboardModifiers modifiers) const {
    const bool onGrid = m_aids.snap != modifiers.testFlag(Qt::ControlModifier);
    return onGrid ? 1 : 1 / m_document.project().settings.pixelsPerUnit;
}

std::optional<Vec2> Viewport::hoveredPlace() const {
    const QPoint point = mapFromGlobal(QCursor::pos());
    return rect().contains(point) ? std::optional(m_camera.toWorld(point)) : std::nullopt;
}

void Viewport::setGameHasKeyboard(bool on) {
    if (on)
        setFocus();
    m_gameHasKeyboard = on;
    m_playback.setControlled(on);
    m_playback.keyboard().releaseAll();
    update();
    emit keyboardChanged();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    syncCamera();
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    Game& game = m_playback.game();
    m_canvas.resize(m_camera.canvasSize().width(), m_camera.canvasSize().height());
    const std::vector<Ghost> ghosts = m_playback.ghosts();
    const std::vector<Echo> echoes = echoesOf(game, m_trails, m_trailTool);
    game.draw(m_canvas, {.centre = m_camera.centre(),
                         .ghosts = ghosts,
                         .reduction = m_camera.reduction(),
                         .highlight = {findAsset(cast().project().palettes, m_highlightedPalette),
                                       m_highlightedIndex},
                         .solo = soloed(),
                         .echoes = echoes});
    QPainter painter(this);
    if (game.cast().level().background.a < 255)
        painter.fillRect(rect(), Qt::black);
    paintZoomed(painter, imageOver(m_canvas), {}, m_camera.magnification());

    drawOverlays(painter);
    qCDebug(framesLog) << "drawn after" << std::clock() * 1000 / CLOCKS_PER_SEC << "ms of CPU";
}

std::string_view Viewport::soloed() const {
    const std::vector<std::string>& ids = m_document.selection().entities;
    const auto index = m_aids.solo && !ids.empty() ? cast().indexOf(ids.front()) : std::nullopt;
    return index && hasEffects(cast()[*index]) ? ids.front() : std::string_view();
}

Box Viewport::sight() const {
    return {m_camera.centre(), Vec2(width(), height()) * unitsPerPoint()};
}

void Viewport::drawOverlays(QPainter& painter) {
    const Game& game = m_playback.game();
    Overlay overlay(painter, m_camera, game);
    if (m_aids.gameFrame)
        overlay.drawGameFrame(rect());
    if (m_aids.grid && isPainting())
        overlay.drawGrid(rect(), m_tiles.frame().origin, m_tiles.frame().cellSize);
    else if (m_aids.grid)
        overlay.drawGrid(rect(), {}, {1, 1});
    if (m_aids.colliders) {
        overlay.drawColliders();
        if (Terrain now(game.cast()); now != m_terrain)
            m_terrain = std::move(now);
        drawTerrain(painter, m_camera, m_terrain, sight().bounds());
    }
    if (!m_gameHasKeyboard && soloed().empty())
        overlay.drawMarkers(rect());
    if (!m_gameHasKeyboard)
        overlay.drawLinks(m_document.selection());
    if (!m_gameHasKeyboard || m_aids.creatures)
        drawCreatures(painter, m_camera, game, m_document.selection(), sight().bounds(),
                      m_aids.creatures);
    drawTrails(painter, m_camera, game, m_trails, m_trailTool);
    overlay.drawSelection(m_document.selection().entities);
    if (isPainting())
        drawTileCursor(painter, m_camera, m_document.project(), m_tiles, hoveredPlace());
    else
        overlay.drawHandles(m_select.handles());
    if (m_select.band())
        overlay.drawBand(*m_select.band());
    drawHint(overlay);
}

void Viewport::drawHint(Overlay& overlay) {
    const Game& game = m_playback.game();
    const QString play = keyNameOf(*window(), "play");
    if (m_playback.rehearsedTicks())
        overlay.drawChip(rect(), tr("Showing the timeline. Esc goes back to the game."), true);
    else if (m_playback.loop() && m_playback.isPlaying())
        overlay.drawChip(rect(), tr("Looping: edits apply to every lap. %1 takes over.").arg(play),
                         false);
    else if (m_trails.areShown() && !m_trails.subjects().empty() && !isPainting() &&
             soloed().empty())
        overlay.drawChip(rect(),
                         tr("Edit anything, or drag the trail. %1 plays on from here.").arg(play),
                         m_gameHasKeyboard);
    else if (m_playback.isPlaying() && m_playback.isReplaying())
        overlay.drawChip(rect(), tr("Replaying your input. %1 takes over.").arg(play), false);
    else if (m_gameHasKeyboard && isPlayedByClicks(cast()))
        overlay.drawChip(rect(), tr("The game has the clicks and keys. Esc stops."), true);
    else if (m_gameHasKeyboard)
        overlay.drawChip(rect(),
                         bindingsOf(game.cast()) == Settings().actions
                             ? tr("Arrows move, Space jumps, Shift boosts. Esc stops.")
                             : tr("The game has the keys. Esc stops."),
                         true);
    else if (!soloed().empty())
        overlay.drawChip(rect(), tr("Showing this effect alone. Esc shows the level."), true);
    else if (!game.cast().players.empty() || !game.cast().ruled.empty())
        overlay.drawChip(rect(), tr("%1 gives the keys to the game").arg(play), false);
}

Pointer Viewport::pointerOf(const QMouseEvent& event) const {
    return {m_camera.toWorld(event.position()), event.modifiers()};
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (left && m_spaceHeld)) {
        m_panningFrom = event->position();
    } else if (m_toolButton == Qt::NoButton &&
               (left || (isPainting() && event->button() == Qt::RightButton))) {
        m_toolButton = event->button();
        if (!isPainting() && !m_select.handleAt(pointerOf(*event).world) && !event->modifiers() &&
            m_trailTool.press(pointerOf(*event).world, trailReach * unitsPerPoint()))
            return;
        if (!isPainting() && m_playback.isPlaying() && !m_playback.isReplaying())
            m_playback.game().click(pointerOf(*event).world);
        if (isPainting())
            m_tiles.press(pointerOf(*event), !left);
        else if (!m_gameHasKeyboard || !isPlayedByClicks(cast()))
            m_select.press(pointerOf(*event));
        update();
    }
    showCursorFor(event->position());
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (m_panningFrom) {
        const QPointF travel = event->position() - *std::exchange(m_panningFrom, event->position());
        changeCamera([&](ViewCamera& camera) { camera.panBy(travel); });
    } else if (m_toolButton != Qt::NoButton || isPainting()) {
        m_select.move(pointerOf(*event));
        m_tiles.move(pointerOf(*event));
        m_trailTool.drag(pointerOf(*event).world);
        update();
    } else {
        showCursorFor(event->position());
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    m_panningFrom.reset();
    if (event->button() == m_toolButton) {
        m_toolButton = Qt::NoButton;
        m_select.release(pointerOf(*event));
        m_tiles.release();
        m_trailTool.release();
        emit m_tiles.changed();
    }
    syncCamera();
    showCursorFor(event->position());
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    if (!m_trailTool.isPressed())
        m_trailTool.hover({}, 0);
    update();
}

void Viewport::showCursorFor(QPointF point) {
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (m_panningFrom)
        shape = Qt::ClosedHandCursor;
    else if (m_spaceHeld)
        shape = Qt::OpenHandCursor;
    else if (isPainting())
        shape = Qt::CrossCursor;
    else if (const auto handle = m_select.handleAt(m_camera.toWorld(point)))
        shape = handle->kind == Handle::Kind::Rotate ? Qt::PointingHandCursor : Qt::SizeAllCursor;
    const bool isFree = shape == Qt::ArrowCursor && m_toolButton == Qt::NoButton;
    if (m_trailTool.isPressed() ||
        m_trailTool.hover(isFree ? std::optional(m_camera.toWorld(point)) : std::nullopt,
                          trailReach * unitsPerPoint()))
        shape = Qt::PointingHandCursor;
    setCursor(shape);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    m_wheelRemainder += event->angleDelta().y();
    const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
    if (steps != 0)
        changeCamera([&](ViewCamera& camera) { camera.zoomBy(steps, event->position()); });
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_gameHasKeyboard &&
        m_playback.keyboard().isGameKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (m_gameHasKeyboard && m_playback.keyboard().handle(*event))
        return;
    static const QHash<int, Vec2> arrows = {{Qt::Key_Left, {-1, 0}},
                                            {Qt::Key_Right, {1, 0}},
                                            {Qt::Key_Up, {0, 1}},
                                            {Qt::Key_Down, {0, -1}}};
    if (arrows.contains(event->key())) {
        const Vec2 way = arrows[event->key()];
        if (m_toolButton == Qt::NoButton && !m_document.selection().entities.empty())
            m_select.nudge(way, event->modifiers());
        else if (m_toolButton == Qt::NoButton && event->modifiers().testFlag(Qt::ShiftModifier))
            changeCamera([&](ViewCamera& camera) { camera.panBy(QPointF(-way.x, way.y) * 48); });
    } else if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
        showCursorFor(mapFromGlobal(QCursor::pos()));
    } else if (event->key() != Qt::Key_Escape) {
        event->ignore();
    } else {
        backOut();
    }
    update();
}

/// Each Esc lets go of one thing.
void Viewport::backOut() {
    if (m_select.cancel() || m_tiles.cancel() || m_trailTool.cancel())
        return;
    if (m_playback.rehearsedTicks())
        m_playback.endRehearsal();
    else if (m_gameHasKeyboard)
        setGameHasKeyboard(false);
    else if (isPainting())
        m_tiles.setMode(ToolMode::Entities);
    else
        m_document.selectEntities({});
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    m_playback.keyboard().handle(*event);
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        showCursorFor(mapFromGlobal(QCursor::pos()));
    }
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    m_spaceHeld = false;
    setGameHasKeyboard(false);
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || assetIn(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void Viewport::dropEvent(QDropEvent* event) {
    const Vec2 world = m_camera.toWorld(event->position());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    if (const auto asset = assetIn(*event->mimeData()))
        emit assetDropped(*asset, world);
    else
        emit filesDropped(event->mimeData()->urls(), world);
}

} // namespace dabble
