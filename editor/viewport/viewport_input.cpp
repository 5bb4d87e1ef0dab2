#include "editor/panels/assets_panel.h"
#include "editor/viewport/viewport.h"

#include <QMimeData>
#include <QMouseEvent>

namespace dabble {

namespace {

/// In points.
constexpr double trailReach = 5;

} // namespace

Pointer Viewport::pointerOf(const QMouseEvent& event) const {
    return {m_camera.toWorld(event.position()), event.modifiers()};
}

/// A click on an entity still selects it, unless that is as large as a pool or a backdrop.
const playtest::Visit* Viewport::tintedPlaceAt(QPointF point) const {
    constexpr double largestSelected = 16; // In squares of the tint
    const Vec2 world = m_camera.toWorld(point);
    const playtest::Visit* visit =
        m_playtest.visitAt(cast().levelName(), world, trailReach * unitsPerPoint());
    if (!visit || isPainting() || m_ropes.isChosen() || m_gameHasKeyboard ||
        m_select.handleAt(world))
        return nullptr;
    const std::vector<std::size_t> under = m_select.entitiesAt(world);
    const double side = m_playtest.coverageOf(cast().levelName())->cellSize;
    const Vec2 size = under.empty() ? Vec2() : cast()[under.front()].transform.size;
    return under.empty() || (!cast()[under.front()].collider &&
                             size.x * size.y > largestSelected * side * side)
               ? visit
               : nullptr;
}

void Viewport::passOnPointer() {
    const PointerButton button = m_pointerIsDown ? PointerButton::Down : PointerButton::Up;
    m_playback.point(m_pointerAt ? PointerInput{m_camera.toWorld(*m_pointerAt), button}
                                 : PointerInput());
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    m_pointerAt = event->position();
    if (event->button() == Qt::MiddleButton || (left && m_spaceHeld)) {
        m_panningFrom = event->position();
    } else if (left && m_ropes.isChosen()) {
        m_toolButton = event->button();
        m_ropes.press(pointerOf(*event));
    } else if (left && m_gameHasKeyboard && m_playback.isPlaying() && !isPainting() &&
               isPlayedByClicks()) {
        m_playback.game().click(pointerOf(*event).world);
        m_pointerIsDown = true;
        passOnPointer();
    } else if (m_toolButton == Qt::NoButton &&
               (left || (isPainting() && event->button() == Qt::RightButton))) {
        m_toolButton = event->button();
        if (!isPainting() && !m_select.handleAt(pointerOf(*event).world) && !event->modifiers() &&
            m_trailTool.press(pointerOf(*event).world, trailReach * unitsPerPoint()))
            return;
        if (!event->modifiers() && tintedPlaceAt(event->position()))
            m_tintPressedAt = event->position();
        // A click that selects may ripple water, but must not fire a rule.
        if (!isPainting() && m_playback.isPlaying() && !m_playback.isReplaying() &&
            !m_playback.gameReadsPointer())
            m_playback.game().click(pointerOf(*event).world);
        if (isPainting())
            m_tiles.press(pointerOf(*event), !left);
        else
            m_select.press(pointerOf(*event));
        update();
    }
    showCursorFor(event->position());
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    m_pointerAt = event->position();
    passOnPointer();
    if (m_panningFrom) {
        const QPointF travel = event->position() - *std::exchange(m_panningFrom, event->position());
        changeCamera([&](ViewCamera& camera) { camera.panBy(travel); });
    } else if (m_toolButton != Qt::NoButton || isPainting()) {
        m_select.move(pointerOf(*event));
        m_tiles.move(pointerOf(*event));
        m_ropes.move(pointerOf(*event));
        m_trailTool.drag(pointerOf(*event).world);
        update();
    } else {
        showCursorFor(event->position());
        if (m_playtest.isEnabled())
            update(); // For the hint.
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    m_panningFrom.reset();
    m_pointerIsDown = m_pointerIsDown && event->button() != Qt::LeftButton;
    if (event->button() == m_toolButton) {
        m_toolButton = Qt::NoButton;
        watchClickedPlace(event->position());
        m_select.release(pointerOf(*event));
        m_tiles.release();
        m_ropes.release();
        m_trailTool.release();
        emit m_tiles.changed();
    }
    syncCamera();
    showCursorFor(event->position());
}

void Viewport::watchClickedPlace(QPointF releasedAt) {
    const std::optional<QPointF> pressedAt = std::exchange(m_tintPressedAt, {});
    if (!pressedAt || QLineF(*pressedAt, releasedAt).length() > trailReach ||
        m_document.hasGesture())
        return;
    const playtest::Visit* visit = m_playtest.visitAt(
        cast().levelName(), m_camera.toWorld(*pressedAt), trailReach * unitsPerPoint());
    if (!visit)
        return;
    m_select.cancel();
    m_document.selectEntities({});
    m_playtest.watch(visit->route);
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    m_pointerAt.reset();
    passOnPointer();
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
    else if (isPainting() || m_ropes.isChosen())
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
        handleEscape();
    }
    update();
}

/// Handles Esc. Each press cancels or releases one thing.
void Viewport::handleEscape() {
    if (m_select.cancel() || m_tiles.cancel() || m_ropes.cancel() || m_trailTool.cancel())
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
