#pragma once

#include "editor/tools/sprite_session.h"

#include <QCoreApplication>

namespace dabble {

/// Turns drags on a sprite into the pivots, boxes and points of the session's target frames.
/// Places are in pixels, from the top left of the frame.
class BoxTool {
    Q_DECLARE_TR_FUNCTIONS(dabble::BoxTool)

public:
    explicit BoxTool(SpriteSession& session) : m_session(session) {}

    /// An edge or a point is grabbed from within `reach`.
    void press(Vec2 place, double reach);
    void move(Vec2 place);
    void release();
    /// Returns whether there was a drag.
    bool cancel();

    /// Adds a box or a point in the middle, under a new name.
    void add(bool isPoint);
    /// Removes the pivot, or the session's box or point.
    void remove();
    void nudge(Vec2 by);

private:
    /// The box that lies at `place`, the session's before others. Null if there is none.
    const FrameBox* boxAt(Vec2 place, double reach, bool isPoint) const;
    FrameBox draggedTo(Vec2 place) const;

    SpriteSession& m_session;
    std::optional<Gesture> m_gesture;
    SpriteMode m_mode = SpriteMode::Pivot;
    FrameBox m_box; ///< As it was at the press.
    Vec2 m_start;
    Vec2 m_edges; ///< For each axis, -1 or 1 for the edge that is held, or 0.
    bool m_isDrawing = false;
    std::string m_clicked; ///< The box to choose if the press comes to no drag.
};

} // namespace dabble
