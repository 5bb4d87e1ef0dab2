#include "editor/viewport/viewport.h"

#include "editor/panels/effects/effect_canvas.h"
#include "editor/panels/rewind/solve_bar.h"

#include <QCursor>

namespace dabble {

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
        if (isPainting())
            m_ropes.cancel();
        setContextMenuPolicy(isPainting() ? Qt::PreventContextMenu : Qt::CustomContextMenu);
        update();
    });
    connect(&playback, &Playback::frameChanged, this, &Viewport::syncCamera);
    connect(&playback, &Playback::playingChanged, this, &Viewport::syncCamera);
    connect(&playback, &Playback::retuning, this, &Viewport::holdCamera);
    connect(&m_trails, &Trails::changed, this, qOverload<>(&QWidget::update));
    connect(&m_trailTool, &TrailTool::changed, this, qOverload<>(&QWidget::update));
    connect(&m_jumpWindows, &JumpWindows::changed, this, qOverload<>(&QWidget::update));
    connect(&m_playtest, &PlaytestSession::changed, this, qOverload<>(&QWidget::update));
    connect(&m_playtest, &PlaytestSession::watching, this, [this] {
        setGameHasKeyboard(false);
        changeCamera([](ViewCamera& camera) { camera.setFollowsGame(true); });
    });
    connect(new SolveBar(document, playback, m_trailTool, this), &SolveBar::solved, this,
            &Viewport::reported);
    new EffectCanvas(document, playback, this);
    connect(&document, &Document::replaced, this, &Viewport::showLevel);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_level != m_document.selection().level)
            showLevel();
        update();
    });
}

void Viewport::startRope(RopeKind kind) {
    m_tiles.setMode(ToolMode::Entities);
    setGameHasKeyboard(false);
    m_ropes.choose(kind);
    setFocus();
}

void Viewport::showLevel() {
    m_ropes.cancel();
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

/// Stops following the game during an edit to the past, so that the ground stays put while the
/// trail changes.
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
    passOnPointer();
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

void Viewport::setViewOptions(const ViewOptions& viewOptions) {
    m_viewOptions = viewOptions;
    update();
}

double Viewport::snapStep(Qt::KeyboardModifiers modifiers) const {
    const bool onGrid = m_viewOptions.snap != modifiers.testFlag(Qt::ControlModifier);
    return onGrid ? 1 : 1 / m_document.project().settings.pixelsPerUnit;
}

std::optional<Vec2> Viewport::hoveredPlace() const {
    const QPoint point = mapFromGlobal(QCursor::pos());
    return rect().contains(point) ? std::optional(m_camera.toWorld(point)) : std::nullopt;
}

void Viewport::setGameHasKeyboard(bool on) {
    if (on) {
        setFocus();
        refreshKeyLabels();
    }
    m_gameHasKeyboard = on;
    m_camera.setZoomsWithGame(on);
    m_pointerIsDown = false;
    m_playback.setControlled(on);
    passOnPointer();
    m_playback.keyboard().releaseAll();
    update();
    emit keyboardChanged();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    syncCamera();
}

bool Viewport::isPlayedByClicks() const {
    return m_playback.gameTakesPointer() ||
           std::any_of(cast().followers.begin(), cast().followers.end(),
                       [&](std::size_t index) { return cast()[index].follower->clicks; });
}

} // namespace dabble
