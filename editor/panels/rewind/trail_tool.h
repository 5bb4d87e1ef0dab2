#pragma once

#include "core/game/solver.h"
#include "editor/panels/rewind/trails.h"

namespace dabble {

/// The pointer on a trail: a click goes to that moment, and a drag says where it should be.
class TrailTool : public QObject {
    Q_OBJECT

public:
    struct Point {
        std::string entity;
        std::int64_t tick = 0;
        Figure pose;
    };

    TrailTool(Playback& playback, const Trails& trails);

    /// `reach` is a few pixels of the interface, in world units. Both return whether it is on a
    /// trail.
    bool hover(std::optional<Vec2> world, double reach);
    bool press(Vec2 world, double reach);
    void drag(Vec2 world);
    void release();
    /// Gives up the drag or the goal. Returns whether there was one.
    bool cancel();

    bool isPressed() const { return m_pressedAt.has_value(); }
    /// Under the pointer; or, while there is a target, the one that was dragged.
    const std::optional<Point>& point() const { return m_point; }
    /// That point's pose where it was dragged to.
    const std::optional<Figure>& target() const { return m_target; }
    /// Once it has been dropped.
    std::optional<Goal> goal() const;

    /// The nearest that a search came, if it failed.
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
    std::optional<Figure> m_target;
    std::int64_t m_from = 0; ///< The start of the trail that was dragged.
    Trace m_nearest;
};

} // namespace dabble
