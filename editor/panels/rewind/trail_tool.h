#pragma once

#include "core/game/analysis/solver.h"
#include "editor/panels/rewind/trails.h"

namespace dabble {

/// Handles the pointer on a trail. A click seeks to that tick, and a drag sets a target: where the
/// entity should be at that point.
class TrailTool : public QObject {
    Q_OBJECT

public:
    struct Point {
        std::string entity;
        std::int64_t tick = 0;
        PoseSample pose;
    };

    TrailTool(Playback& playback, const Trails& trails);

    /// `reach` is the pick radius in world units. `hover` and `press` return whether the pointer is
    /// on a trail.
    bool hover(std::optional<Vec2> world, double reach);
    bool press(Vec2 world, double reach);
    void drag(Vec2 world);
    void release();
    /// Cancels the drag or the goal. Returns whether there was anything to cancel.
    bool cancel();

    bool isPressed() const { return m_pressedAt.has_value(); }
    /// The trail point under the pointer or, while there is a target, the point that was dragged.
    const std::optional<Point>& point() const { return m_point; }
    /// The pose of `point()`, moved to where the user dragged it.
    const std::optional<PoseSample>& target() const { return m_target; }
    /// The solver's goal. None until the target has been dropped.
    std::optional<Goal> goal() const;

    /// The closest attempt of a search that failed to reach the goal.
    const Trace& nearest() const { return m_nearest; }
    void setNearest(Trace trace);

signals:
    void changed();
    void goalChanged();

private:
    std::optional<Point> pointAt(Vec2 world, double reach) const;
    Vec2 restingPlaceNear(Vec2 place) const;

    Playback& m_playback;
    const Trails& m_trails;
    std::optional<Point> m_point;
    std::optional<Vec2> m_pressedAt;
    double m_reach = 0;
    std::optional<PoseSample> m_target;
    std::int64_t m_from = 0;     ///< The first tick of the trail that was dragged.
    std::int64_t m_approach = 0; ///< The tick from which a solution applies.
    Trace m_nearest;
};

} // namespace dabble
