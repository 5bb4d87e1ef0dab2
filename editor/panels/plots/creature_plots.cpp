#include "editor/panels/plots/creature_plots.h"

#include "core/effects/wiggle.h"
#include "core/sim/animation/animation.h"
#include "core/sim/creatures/leg_layout.h"
#include "core/sim/creatures/legs.h"
#include "core/sim/targets.h"
#include "editor/panels/plots/entity_plot.h"
#include "editor/widgets/style.h"

#include <QCoreApplication>

namespace dabble {
namespace {

class WigglePlot : public EntityPlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::WigglePlot)

public:
    WigglePlot(Playback& playback, const std::string& id)
        : EntityPlot(playback, id, tr("tail to nose (u)"),
                     {{tr("Bend now (u)"), themeColors::accent},
                      {tr("At 1 u/s"), themeColors::warm, true},
                      {tr("Most"), themeColors::faint, true}}) {}

private:
    void plot(const Entity& entity, const EntityState& state) override {
        constexpr int segments = 120;
        if (!entity.wiggle)
            return;
        const Wiggle& wiggle = *entity.wiggle;
        const double body = bodyLengthOf(wiggle, entity.transform.size);
        const double speed = wiggleSpeed(entity, state);
        const double phase = wigglePhase(entity, state, entity.transform.position);
        QList<double> along;
        QList<double> now;
        QList<double> slow;
        QList<double> most;
        for (int i = 0; i <= segments; ++i) {
            along += Range(-body / 2, body / 2).at(double(i) / segments);
            now += wiggleOffset(wiggle, phase, speed, along.back(), body);
            slow += wiggleOffset(wiggle, phase, 1, along.back(), body);
            most += wiggleReach(wiggle, speed) * flexibilityAt(wiggle, 1 - double(i) / segments);
        }
        setPoints(0, along, now);
        setPoints(1, along, slow);
        setPoints(2, along, most);
        const double girth = entity.transform.size.x + entity.transform.size.y - body;
        const double reach = std::max(girth / 4, wiggleReach(wiggle, std::max(speed, 1.0)));
        present(-body / 2, body / 2, -reach * 1.2, reach * 1.2);
    }
};

/// Two values over the last few seconds of the game.
class TracePlot : public EntityPlot {
public:
    TracePlot(Playback& playback, const std::string& id, const std::vector<Line>& lines,
              double window)
        : EntityPlot(playback, id, QCoreApplication::translate("dabble::TracePlot", "seconds"),
                     lines),
          m_window(window) {}

protected:
    /// Adds a sample of both values at the current game time, and redraws. The y axis covers
    /// `bottom` to `top`, and grows to fit the samples of `first`.
    void trace(double first, double second, double bottom, double top) {
        const double now = static_cast<double>(game().tick()) * secondsPerTick;
        m_samples.erase(m_samples.lower_bound(now), m_samples.end());
        m_samples.erase(m_samples.begin(), m_samples.lower_bound(now - m_window));
        m_samples[now] = {first, second};
        QList<double> times;
        QList<double> firsts;
        QList<double> seconds;
        for (const auto& [time, values] : m_samples) {
            times += time;
            firsts += values.x;
            seconds += values.y;
            bottom = std::min(bottom, values.x);
            top = std::max(top, values.x);
        }
        setPoints(0, times, firsts);
        setPoints(1, times, seconds);
        present(times.front(), times.front() + m_window, bottom, top * 1.1);
    }

private:
    double m_window;
    std::map<double, Vec2> m_samples; ///< By game time, in seconds.
};

class FollowerPlot : public TracePlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::FollowerPlot)

public:
    FollowerPlot(Playback& playback, const std::string& id)
        : TracePlot(playback, id,
                    {{tr("Speed (u/s)"), themeColors::accent},
                     {tr("Left to turn (°)"), themeColors::warm}},
                    6) {}

private:
    void plot(const Entity& entity, const EntityState& state) override {
        if (!entity.isFollower())
            return;
        const FollowerState& own = game().state().components.of<FollowerState>().at(entity.id);
        const double turn =
            own.route.empty()
                ? 0
                : wrapAngle(angleOf(own.route.front() - own.lineStart) - state.heading);
        setOwnRange(1, 0, 190);
        trace(own.mode == FollowerMode::Swimming ? own.speed : length(state.velocity),
              std::abs(turn) * 180 / pi, 0, std::max(entity.follower->speed, 0.1));
    }
};

class ChaserPlot : public TracePlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::ChaserPlot)

public:
    ChaserPlot(Playback& playback, const std::string& id)
        : TracePlot(playback, id,
                    {{tr("To the nearest quarry (u)"), themeColors::accent},
                     {tr("Range now"), themeColors::danger, true}},
                    8) {}

private:
    void plot(const Entity& entity, const EntityState& state) override {
        if (!entity.chaser)
            return;
        const Chaser& chaser = *entity.chaser;
        const double furthest = std::max({chaser.range, chaser.giveUpRange, 1.0});
        const auto quarry =
            nearestTarget(game().cast(), game().state(), game().solids(),
                          *game().cast().indexOf(entity.id), {chaser.tag, 2 * furthest});
        trace(quarry ? length(game().state().entities[*quarry].position - state.position)
                     : 2 * furthest,
              state.activity.move == Move::Chase ? furthest : chaser.range, 0, furthest);
    }
};

class SchoolPlot : public TracePlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::SchoolPlot)

public:
    SchoolPlot(Playback& playback, const std::string& id)
        : TracePlot(
              playback, id,
              {{tr("Speed (u/s)"), themeColors::accent}, {tr("In line (%)"), themeColors::warm}},
              10) {}

private:
    void plot(const Entity& entity, const EntityState& /*state*/) override {
        if (!entity.isSchool())
            return;
        const std::vector<Fish>& school =
            game().state().components.of<SchoolState>().at(entity.id).fish;
        const auto count = static_cast<double>(school.size());
        Vec2 direction;
        double speed = 0;
        for (const Fish& fish : school) {
            direction += fish.direction / count;
            speed += fish.speed / count;
        }
        setOwnRange(1, 0, 110);
        trace(speed, 100 * length(direction), 0, std::max(1.5 * entity.school->speed, 0.1));
    }
};

/// A planted foot falls back in a straight line, and a step throws it forward.
class GaitPlot : public TracePlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::GaitPlot)

public:
    GaitPlot(Playback& playback, const std::string& id)
        : TracePlot(playback, id,
                    {{tr("First foot ahead of its hip (u)"), themeColors::accent},
                     {tr("Second"), themeColors::warm}},
                    3) {
        setObjectName("gait");
    }

private:
    void plot(const Entity& entity, const EntityState& state) override {
        if (!entity.legs)
            return;
        const LegsState& own = game().state().components.of<LegsState>().at(entity.id);
        const bool topDown = game().cast().level().topDown;
        const LegLayout layout(*entity.legs, state, own.heading, topDown);
        const Vec2 forward =
            topDown ? rotated({1, 0}, own.heading) : Vec2(state.mirrored ? -1 : 1, 0);
        const auto lead = [&](std::size_t foot) {
            return dot(own.feet[foot].position - layout.hip(foot), forward);
        };
        const double reach = entity.legs->reach;
        trace(lead(0), lead(1 % own.feet.size()), -reach, reach / 1.1);
        setWarning(layout.halfStride() < entity.legs->gait.stride / 2
                       ? tr("At this reach and height, a stride is at most %L1 u.")
                             .arg(2 * layout.halfStride(), 0, 'f', 2)
                       : QString());
    }
};

class TrackingPlot : public EntityPlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::TrackingPlot)

public:
    TrackingPlot(Playback& playback, const std::string& id)
        : EntityPlot(playback, id, tr("seconds"),
                     {{tr("A foot let go 1 u off course"), themeColors::accent}}) {
        setObjectName("tracking");
    }

private:
    void plot(const Entity& entity, const EntityState& /*state*/) override {
        if (!entity.legs || std::exchange(m_gait, entity.legs->gait) == entity.legs->gait)
            return;
        QList<double> times = {0};
        QList<double> errors = {1};
        Vec2 velocity;
        for (int tick = 1; tick <= ticksPerSecond / 2; ++tick) {
            velocity = trackedVelocity(*m_gait, velocity, {-errors.back(), 0}, {});
            times += tick * secondsPerTick;
            errors += errors.back() + velocity.x * secondsPerTick;
        }
        setPoints(0, times, errors);
        present(0, times.back(), std::min(-0.2, *std::min_element(errors.begin(), errors.end())),
                1.1);
    }

    std::optional<Gait> m_gait;
};

} // namespace

QWidget* creaturePlotFor(std::string_view component, Playback& playback,
                         const std::string& entity) {
    if (component == "wiggle")
        return new WigglePlot(playback, entity);
    if (component == "follower")
        return new FollowerPlot(playback, entity);
    if (component == "chaser")
        return new ChaserPlot(playback, entity);
    if (component == "school")
        return new SchoolPlot(playback, entity);
    if (component == "legs")
        return stackedPlots(new GaitPlot(playback, entity), new TrackingPlot(playback, entity));
    return nullptr;
}

} // namespace dabble
