#include "editor/panels/rewind/trail_tool.h"

namespace dabble {

TrailTool::TrailTool(Playback& playback, const Trails& trails)
    : m_playback(playback), m_trails(trails) {
    connect(&playback, &Playback::loaded, this, &TrailTool::cancel);
    const auto check = [this] {
        if (m_point && (!m_trails.areShown() || (m_target && m_playback.stretch().first != m_from)))
            cancel();
    };
    connect(&playback, &Playback::frameChanged, this, check);
    connect(&playback, &Playback::playingChanged, this, check);
    connect(&trails, &Trails::changed, this, check);
}

std::optional<TrailTool::Point> TrailTool::pointAt(Vec2 world, double reach) const {
    const Game& game = m_playback.game();
    const Trace& trace = m_trails.current();
    std::optional<Point> nearest;
    for (const std::string& id :
         m_trails.areShown() ? m_trails.subjects() : std::vector<std::string>()) {
        const auto index = game.cast().indexOf(id);
        const Trace::Trail* trail = trace.find(id);
        if (!index || !trail)
            continue;
        if (game.cast().box(*index, game.state()).contains(world))
            return std::nullopt; // The pointer is on the entity itself, not on its trail.
        for (std::int64_t tick = trace.stretch.first + 1; tick <= trace.stretch.last; ++tick) {
            const PoseSample* pose = trace.at(trail->poses, tick);
            const PoseSample* before = trace.at(trail->poses, tick - 1);
            if (!pose || !before || pose->isDead() || length(pose->position - before->position) > 2)
                continue;
            // Where the entity stands still, pick the tick on which it arrived.
            if (const double distance = distanceToSegment(world, before->position, pose->position);
                distance < reach - 1e-3) {
                reach = distance;
                nearest = {id, tick, *pose};
            }
        }
    }
    return nearest;
}

bool TrailTool::hover(std::optional<Vec2> world, double reach) {
    std::optional<Point> found = world ? pointAt(*world, reach) : std::nullopt;
    const bool isOn = found.has_value();
    if (!m_target && (found || m_point)) {
        m_point = std::move(found);
        emit changed();
    }
    return isOn;
}

bool TrailTool::press(Vec2 world, double reach) {
    std::optional<Point> found = pointAt(world, reach);
    // The target can be picked up again.
    if (goal() && length(m_target->position - world) < 3 * reach) {
        m_pressedAt = world - (m_target->position - m_point->pose.position);
    } else if (found) {
        cancel();
        m_point = std::move(found);
        m_pressedAt = world;
    }
    m_reach = reach;
    return isPressed();
}

void TrailTool::drag(Vec2 world) {
    if (!isPressed() || (!m_target && length(world - *m_pressedAt) < m_reach))
        return;
    m_from = m_playback.stretch().first;
    const Trace& trace = m_trails.current();
    const Trace::Trail* trail = trace.find(m_point->entity);
    m_approach = std::max(m_from, trail ? approachStartOf(trace, *trail, m_point->tick) : m_from);
    m_target = m_point->pose;
    m_target->moveTo(m_target->position + world - *m_pressedAt);
    m_nearest = {};
    emit changed();
}

void TrailTool::release() {
    if (!std::exchange(m_pressedAt, {}))
        return;
    if (!m_target) {
        m_playback.seek(std::exchange(m_point, {})->tick);
        return;
    }
    m_target->moveTo(restingPlaceNear(m_target->position));
    emit goalChanged();
    emit changed();
}

/// Snaps a body that is dropped near the ground onto it, since a drag is never exact.
Vec2 TrailTool::restingPlaceNear(Vec2 place) const {
    const Cast& cast = m_playback.game().cast();
    const auto index = cast.indexOf(m_point->entity);
    if (!index || !cast[*index].isDynamic() || !cast[*index].collider || cast.level().pull().y >= 0)
        return place;
    const Entity& entity = cast[*index];
    const double half = entity.walksOnLegs() ? entity.legs->height : entity.transform.size.y / 2;
    const Vec2 top = place + Vec2(0, half);
    const auto ground =
        m_playback.game().solids().firstHit(*index, top, place - Vec2(0, half + 2 * m_reach));
    return ground && ground->normal.y > 0.7 ? top + Vec2(0, half - ground->gap) : place;
}

bool TrailTool::cancel() {
    const bool had = m_target || m_pressedAt;
    m_point.reset();
    m_pressedAt.reset();
    m_target.reset();
    m_nearest = {};
    if (had)
        emit goalChanged();
    emit changed();
    return had;
}

std::optional<Goal> TrailTool::goal() const {
    const Cast& cast = m_playback.game().cast();
    if (!m_target || isPressed())
        return std::nullopt;
    // The tolerance is two of the game's pixels, or a quarter of the body.
    const auto index = cast.indexOf(m_point->entity);
    const Vec2 size = index ? cast[*index].transform.size : Vec2();
    return Goal{cast.levelName(),
                m_point->entity,
                m_approach,
                m_point->tick,
                m_target->position,
                std::max(2 / cast.project().settings.pixelsPerUnit, std::min(size.x, size.y) / 4)};
}

void TrailTool::setNearest(Trace trace) {
    m_nearest = std::move(trace);
    emit changed();
}

} // namespace dabble
