#include "editor/viewport/creature_overlay.h"

#include "core/effects/wiggle.h"
#include "core/model/math/polygon.h"
#include "core/sim/animation/animation.h"
#include "core/sim/creatures/followers.h"
#include "core/sim/creatures/leg_layout.h"
#include "core/sim/creatures/routes.h"
#include "core/sim/creatures/schools.h"
#include "core/sim/movement/top_down.h"
#include "editor/viewport/guide_painter.h"
#include "editor/widgets/style.h"

#include <QCoreApplication>
#include <QPainter>

namespace dabble {
namespace {

class CreatureOverlay : private GuidePainter {
    Q_DECLARE_TR_FUNCTIONS(dabble::CreatureOverlay)

public:
    CreatureOverlay(QPainter& painter, const ViewCamera& camera, const Game& game)
        : GuidePainter(painter, camera, game), m_leaders(leadersOf(m_cast, m_state)) {}

    void drawFences(std::size_t index, bool withShores) {
        const Entity& entity = m_cast[index];
        const Box box = m_cast.box(index, m_state);
        if (entity.boundary)
            line(placedIn(box, entity.boundary->points), darkColors::danger,
                 entity.boundary->closed);
        if (!entity.ripples || !withShores)
            return;
        for (Shore shore : entity.ripples->shores) {
            for (Vec2& point : shore.points)
                point = box.toWorld(point);
            line(shore.points, darkColors::danger, shore.closed);
        }
    }

    void draw(std::size_t index) {
        const Entity& entity = m_cast[index];
        if (entity.isFollower())
            drawFollower(index);
        if (entity.isSchool())
            drawSchool(index);
        if (entity.wiggle)
            drawSpine(index);
        if (entity.legs)
            drawLegs(index);
    }

private:
    void drawFollower(std::size_t index) {
        const Entity& entity = m_cast[index];
        const Follower& follower = *entity.follower;
        const EntityState& body = m_state.entities[index];
        const FollowerState& own = m_state.components.of<FollowerState>().at(entity.id);
        std::vector<Vec2> sight =
            arc(body.position, length(entity.transform.size), body.heading - follower.sight / 2,
                body.heading + follower.sight / 2);
        sight.push_back(body.position);
        fill(sight, darkColors::warm);
        ring(body.position, clearanceOf(entity), darkColors::danger);
        const auto number = std::find(m_cast.followers.begin(), m_cast.followers.end(), index) -
                            m_cast.followers.begin();
        if (const auto leader = m_leaders[static_cast<std::size_t>(number)])
            ring(m_state.entities[*leader].position, follower.spacing, darkColors::accent);
        else
            ring(entity.transform.position, follower.roam, darkColors::accent);
        drawRoute(own);
        label(index, std::array{tr("Idle"), tr("Rotating"),
                                tr("Swimming")}[static_cast<std::size_t>(own.mode)]);
    }

    /// Draws each pixel that the follower will pass through.
    void drawRoute(const FollowerState& own) {
        constexpr double mostPixels = 2000;
        const double perUnit = m_cast.project().settings.pixelsPerUnit;
        const qreal side = std::max(1.5, m_camera.pointsPerUnit() / perUnit - 1);
        Vec2 from = own.lineStart;
        for (const Vec2 to : own.route) {
            const Vec2 span = (pixelMiddle(to, perUnit) - pixelMiddle(from, perUnit)) * perUnit;
            const double count =
                std::min(std::round(std::max(std::abs(span.x), std::abs(span.y))), mostPixels);
            for (int n = 1; n <= count; ++n)
                m_painter.fillRect(
                    QRectF(m_camera.toPoint(alongPixelLine(from, to, n / count, perUnit)) -
                               QPointF(side, side) / 2,
                           QSizeF(side, side)),
                    QColor(255, 255, 255, 170));
            mark(to, darkColors::warm, 4);
            from = to;
        }
    }

    void drawSchool(std::size_t index) {
        constexpr std::size_t mostArrows = 500;
        const Entity& entity = m_cast[index];
        const School& school = *entity.school;
        const std::vector<Fish>& all = m_state.components.of<SchoolState>().at(entity.id).fish;
        ring(entity.transform.position, school.range, darkColors::text);
        if (const auto tank =
                Tank::of(m_cast, m_state, index, NearbyQuery(m_cast, m_state, m_cast.liquids));
            tank && tank->box()) {
            const auto corners = tank->box()->corners();
            line({corners.begin(), corners.end()}, seeThrough(darkColors::accent, 150), true);
        }
        for (const std::size_t player : m_cast.players)
            ring(m_state.entities[player].position, school.fleeDistance, darkColors::danger);
        if (all.size() > 1) {
            ring(all.front().position, school.sight, darkColors::solid);
            ring(all.front().position, school.spacing, darkColors::warm);
        }
        for (const Fish& fish : std::span(all).first(std::min(all.size(), mostArrows))) {
            if (length(fish.position - all.front().position) < school.sight)
                line({all.front().position, fish.position}, seeThrough(darkColors::solid, 130));
            line({fish.position, fish.position + fish.wish * 0.4},
                 fish.fright > 0.2 ? darkColors::danger : seeThrough(Qt::white, 170));
        }
    }

    void drawSpine(std::size_t index) {
        constexpr int segments = 32;
        const Entity& entity = m_cast[index];
        const EntityState& body = m_state.entities[index];
        const Box box = m_cast.box(index, m_state);
        const Vec2 nose = noseOf(*entity.wiggle);
        const double span = bodyLengthOf(*entity.wiggle, box.size);
        std::vector<Vec2> spine;
        spine.reserve(segments + 1);
        for (int i = 0; i <= segments; ++i) {
            const double along = span * (0.5 - double(i) / segments);
            const Vec2 local =
                nose * along + Vec2(-nose.y, nose.x) *
                                   wiggleOffset(*entity.wiggle,
                                                wigglePhase(entity, body, m_cast.startOf(index)),
                                                wiggleSpeed(entity, body), along, span);
            spine.push_back(box.toWorld(mirroredIf(body.mirrored, local)));
        }
        line(spine, Qt::white);
        mark(spine.front(), Qt::white);
    }

    void drawLegs(std::size_t index) {
        const Entity& entity = m_cast[index];
        const EntityState& body = m_state.entities[index];
        const LegsState& own = m_state.components.of<LegsState>().at(entity.id);
        const bool topDown = m_cast.level().topDown;
        if (entity.path && !entity.followsPath())
            line(entity.path->points, Qt::white, false, Qt::DashLine);
        if (!entity.legs->chase.target.empty())
            ring(body.position, entity.legs->chase.range, darkColors::danger);

        std::vector<Vec2> support = supportOf(own, topDown);
        const bool balanced = distanceOutside(support, body.position, topDown) < 0.05;
        if (!topDown && !support.empty()) // The column over the feet, where the weight should be.
            support.insert(support.end(), {{support.back().x, body.position.y},
                                           {support.front().x, body.position.y}});
        fill(support, balanced ? darkColors::solid : darkColors::danger);
        for (const Foot& foot : own.feet) {
            if (foot.phase == FootPhase::Stepping) {
                drawStep(foot, topDown);
                mark(foot.guide, darkColors::accent, 2);
            }
            mark(foot.position, std::array{darkColors::faint, darkColors::solid,
                                           darkColors::warm}[static_cast<std::size_t>(foot.phase)]);
        }
        mark(body.position, balanced ? darkColors::solid : darkColors::danger, 4.5);
        if (entity.walksOnLegs() && own.posture != Posture::Standing)
            label(index, std::array{QString(), tr("Stumbling"), tr("Fallen"),
                                    tr("Getting up")}[static_cast<std::size_t>(own.posture)]);
    }

    void drawStep(const Foot& foot, bool topDown) {
        constexpr int segments = 12;
        std::vector<Vec2> curve;
        curve.reserve(segments + 1);
        for (int i = 0; i <= segments; ++i)
            curve.push_back(
                topDown ? foot.start + (foot.target - foot.start) * i / segments
                        : stepCurve(foot.start, foot.target, foot.lift, double(i) / segments));
        line(curve, darkColors::accent);
    }

    std::vector<std::optional<std::size_t>> m_leaders;
};

} // namespace

void drawCreatures(QPainter& painter, const ViewCamera& camera, const Game& game,
                   const Selection& selection, const Bounds& sight, bool all) {
    constexpr std::size_t mostCreatures = 100;
    const Cast& cast = game.cast();
    std::set<std::size_t> shown;
    const auto isWanted = [&](std::size_t index) {
        const Vec2 place = game.state().entities[index].position;
        return selection.contains(cast.idOf(index)) ||
               (all && Box{sight.centre(), sight.size() + Vec2(8, 8)}.contains(place));
    };
    for (const Cast::Indices* group :
         {&cast.followers, &cast.legged, &cast.schools, &cast.wigglers})
        for (const std::size_t index : *group)
            if (shown.size() < mostCreatures && isWanted(index))
                shown.insert(index);
    const bool anyFollower = std::any_of(
        shown.begin(), shown.end(), [&](std::size_t index) { return cast[index].isFollower(); });

    CreatureOverlay overlay(painter, camera, game);
    for (const std::size_t index : cast.fences)
        overlay.drawFences(index, all || anyFollower || selection.contains(cast[index].id));
    for (const std::size_t index : shown)
        overlay.draw(index);
}

} // namespace dabble
