#pragma once

#include "core/sim/physics/terrain.h"
#include "editor/panels/playtest/jump_windows.h"
#include "editor/panels/playtest/playtest_session.h"
#include "editor/panels/rewind/trail_tool.h"
#include "editor/preview/playback.h"
#include "editor/tools/move_preview.h"
#include "editor/tools/rope_tool.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/tile_tool.h"
#include "editor/viewport/view_camera.h"

#include <QWidget>

namespace dabble {

class Overlay;

struct ViewOptions {
    bool grid = false;
    bool snap = false;
    bool colliders = false;
    bool gameFrame = true;
    bool creatures = false; ///< Draws the creature overlay for unselected creatures too.
    bool solo = false;      ///< Shows the selected entity alone, if it has effects.
};

/// The widget that shows the running game, and in which the level is edited.
class Viewport : public QWidget, private ToolHost {
    Q_OBJECT

public:
    Viewport(Document& document, Playback& playback);

    const ViewCamera& camera() const { return m_camera; }
    void changeCamera(const std::function<void(ViewCamera&)>& change);
    /// Brings the first selected entity into view.
    void showSelection();

    void showWholeLevel();

    /// Highlights the pixels that use `index` of `palette`. An empty `palette` clears the
    /// highlight.
    void highlight(const std::string& palette, int index);

    TileTool& tileTool() { return m_tiles; }
    /// The next drag makes one.
    void startRope(RopeKind kind);
    Trails& trails() { return m_trails; }
    PlaytestSession& playtestSession() { return m_playtest; }
    JumpWindows& jumpWindows() { return m_jumpWindows; }
    const ViewOptions& viewOptions() const { return m_viewOptions; }
    void setViewOptions(const ViewOptions& viewOptions);
    double snapStep(Qt::KeyboardModifiers modifiers) const override;
    /// Where the pointer is in the level; none if it is outside the viewport.
    std::optional<Vec2> hoveredPlace() const;

    /// True while Space, the arrows and WASD go to the game. Esc or a click on another panel ends
    /// it.
    bool gameHasKeyboard() const { return m_gameHasKeyboard; }
    void setGameHasKeyboard(bool on);

    QSize minimumSizeHint() const override { return {320, 180}; }

signals:
    void cameraChanged();
    void keyboardChanged();
    void reported(const QString& news);
    void assetDropped(const dabble::AssetId& asset, dabble::Vec2 world);
    void filesDropped(const QList<QUrl>& files, dabble::Vec2 world);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const Cast& cast() const override { return m_playback.game().cast(); }
    const SimState& state() const override { return m_playback.game().state(); }
    const Solids& solids() const override { return m_playback.game().solids(); }
    void pin(const std::vector<std::string>& ids) override { m_playback.pin(ids); }
    double unitsPerPoint() const override { return 1 / m_camera.pointsPerUnit(); }

    Box sight() const override;

    bool isPainting() const { return m_tiles.mode() != ToolMode::Entities; }
    bool isPlayedByClicks() const;
    /// The id of the entity that solo mode shows alone, or empty.
    std::string_view soloed() const;
    std::optional<std::size_t> soloedEmitter() const;
    void drawOverlays(QPainter& painter);
    void drawHint(Overlay& overlay);
    /// The world moves under a pointer that stays still, so this is called for each frame too.
    void passOnPointer();
    void holdCamera();
    void handleEscape();
    void showLevel();
    void syncCamera();
    Pointer pointerOf(const QMouseEvent& event) const;
    void showCursorFor(QPointF point);
    const playtest::Visit* tintedPlaceAt(QPointF point) const;
    void watchClickedPlace(QPointF releasedAt);

    Document& m_document;
    Playback& m_playback;
    ViewCamera m_camera;
    ViewOptions m_viewOptions;
    std::string m_level;
    std::string m_highlightedPalette;
    int m_highlightedIndex = 0;
    Canvas m_canvas;

    SelectTool m_select;
    TileTool m_tiles;
    RopeTool m_ropes{m_document, *this};
    Trails m_trails;
    TrailTool m_trailTool;
    PlaytestSession m_playtest{m_document, m_playback};
    JumpWindows m_jumpWindows{m_playback, m_trails};
    /// Where a tinted place was pressed. Unless a drag follows, its run is watched.
    std::optional<QPointF> m_tintPressedAt;
    MovePreviews m_previews;
    /// The tick and the camera centre at which the view stopped following the game, because an edit
    /// changed the past.
    std::optional<std::pair<std::int64_t, Vec2>> m_held;
    bool m_gameHasKeyboard = false;
    std::optional<QPointF> m_pointerAt; ///< None while it is outside.
    bool m_pointerIsDown = false;       ///< As the game sees it.
    bool m_spaceHeld = false;
    Qt::MouseButton m_toolButton = Qt::NoButton; ///< The button that a tool is dragging with.
    std::optional<QPointF> m_panningFrom;
    int m_wheelRemainder = 0;
};

} // namespace dabble
