#include "editor/panels/plots/component_plots.h"

#include "core/sim/liquids/drop_test.h"
#include "core/sim/liquids/liquid_body.h"
#include "editor/panels/plots/creature_plots.h"
#include "editor/panels/plots/entity_plot.h"
#include "editor/panels/plots/move_plots.h"
#include "editor/preview/playback.h"
#include "editor/widgets/style.h"

#include <QCoreApplication>
#include <QVBoxLayout>

namespace dabble {
namespace {

class LiquidPlot : public EntityPlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::LiquidPlot)

public:
    LiquidPlot(Playback& playback, const std::string& id)
        : EntityPlot(
              playback, id, tr("seconds after a drop"),
              {{tr("Depth (u)"), themeColors::accent}, {tr("Speed (u/s)"), themeColors::warm}}) {}

private:
    void plot(const Entity& entity, const EntityState& /*state*/) override {
        if (!entity.liquid)
            return;
        const DropTest test{*entity.liquid, entity.transform.size.y, game().cast().level().gravity};
        if (std::exchange(m_test, test) == test)
            return;
        QList<double> times;
        QList<double> depths;
        QList<double> speeds;
        for (const DropSample& sample : test.run()) {
            times += sample.seconds;
            depths += sample.depth;
            speeds += sample.speed;
        }
        setPoints(0, times, depths);
        setPoints(1, times, speeds);
        setOwnRange(1, 0, std::max(*std::max_element(speeds.begin(), speeds.end()), 1.0) * 1.1);
        const auto [highest, deepest] = std::minmax_element(depths.begin(), depths.end());
        present(0, times.back(), *highest, std::max(*deepest, 1.0) * 1.2);
    }

    std::optional<DropTest> m_test;
};

class VolumePlot : public EntityPlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::VolumePlot)

public:
    VolumePlot(Playback& playback, const std::string& id)
        : EntityPlot(
              playback, id, tr("seconds"),
              {{tr("Volume (u²)"), themeColors::accent}, {tr("Level (y)"), themeColors::warm}}) {
        setObjectName("volume");
    }

private:
    void plot(const Entity& entity, const EntityState& /*state*/) override {
        constexpr double window = 20;
        if (!entity.liquid)
            return;
        const double now = static_cast<double>(game().tick()) * secondsPerTick;
        m_samples.erase(m_samples.lower_bound(now), m_samples.end());
        m_samples.erase(m_samples.begin(), m_samples.lower_bound(now - window));
        const LiquidBody body(game().cast(), game().state(), *game().cast().indexOf(entity.id));
        m_samples[now] = {body.volume(), body.bounds().max.y};

        QList<double> times;
        QList<double> volumes;
        QList<double> wetTimes;
        QList<double> levels;
        for (const auto& [time, sample] : m_samples) {
            times += time;
            volumes += sample.first;
            if (std::isfinite(sample.second)) {
                wetTimes += time;
                levels += sample.second;
            }
        }
        setPoints(0, times, volumes);
        setPoints(1, wetTimes, levels);
        if (const auto [lowest, highest] = std::minmax_element(levels.begin(), levels.end());
            !levels.isEmpty())
            setOwnRange(1, std::floor(*lowest - 0.5), std::ceil(*highest + 0.5));
        present(times.front(), times.front() + window, 0,
                std::max(*std::max_element(volumes.begin(), volumes.end()), 1.0) * 1.2);
    }

    std::map<double, std::pair<double, double>> m_samples; ///< Volume and level, by game time.
};

class EmitterPlot : public EntityPlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::EmitterPlot)

public:
    EmitterPlot(Playback& playback, const std::string& id, std::size_t item)
        : EntityPlot(
              playback, id, tr("seconds"),
              {{tr("Alive"), themeColors::accent}, {tr("Expected"), themeColors::warm, true}}),
          m_item(item) {}

private:
    void plot(const Entity& entity, const EntityState& /*state*/) override {
        constexpr double window = 10;
        if (m_item >= entity.emitters.size())
            return;
        const double now = static_cast<double>(game().tick()) * secondsPerTick;
        m_alive.erase(m_alive.lower_bound(now), m_alive.end());
        m_alive.erase(m_alive.begin(), m_alive.lower_bound(now - window));
        const ParticlePool& pool = game().effects().sources().at(entity.id).pools[m_item];
        m_alive[now] = static_cast<double>(pool.alive());
        setWarning(pool.isCapped() ? tr("At its cap of %L1: the oldest are dying early.")
                                         .arg(entity.emitters[m_item].cap)
                                   : QString());

        QList<double> times;
        QList<double> counts;
        for (const auto& [time, count] : m_alive) {
            times += time;
            counts += count;
        }
        setPoints(0, times, counts);
        double top = *std::max_element(counts.begin(), counts.end());

        const double start = times.front();
        times.clear();
        counts.clear();
        for (int i = 0; i <= 100; ++i) {
            times += start + window * i / 100;
            counts += expectedAlive(entity.emitters[m_item], times.back(), entity.transform.size);
        }
        setPoints(1, times, counts);
        top = std::max({top, counts.back(), 2.0});
        present(start, start + window, 0, top * 1.25);
    }

    std::size_t m_item;
    std::map<double, double> m_alive; ///< Live particle counts, by game time.
};

class CrossSectionPlot : public EntityPlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::CrossSectionPlot)

public:
    CrossSectionPlot(Playback& playback, const std::string& id)
        : EntityPlot(playback, id, tr("across its middle (u)"),
                     {{tr("Height now"), themeColors::accent}}) {
        setObjectName("cross-section");
    }

private:
    void plot(const Entity& entity, const EntityState& /*state*/) override {
        if (!entity.ripples)
            return;
        const RippleField& field = game().effects().waters().ponds().at(entity.id).field;
        const double half = entity.transform.size.x / 2;
        QList<double> along;
        QList<double> heights;
        double reach = 0.5;
        for (int x = 0; x < field.columns(); ++x) {
            along += Range(-half, half).at((x + 0.5) / field.columns());
            heights += field.at(x, field.rows() / 2);
            reach = std::max(reach, std::ceil(std::abs(heights.back())));
        }
        setPoints(0, along, heights);
        present(-half, half, -reach * 1.1, reach * 1.1);
    }
};

class DecayPlot : public EntityPlot {
    Q_DECLARE_TR_FUNCTIONS(dabble::DecayPlot)

public:
    DecayPlot(Playback& playback, const std::string& id)
        : EntityPlot(playback, id, tr("seconds"),
                     {{tr("One drop's peak"), themeColors::accent},
                      {tr("Damping alone"), themeColors::warm, true}}) {
        setObjectName("decay");
    }

private:
    void plot(const Entity& entity, const EntityState& /*state*/) override {
        constexpr int side = 192;
        constexpr int ticks = 3 * ticksPerSecond;
        if (!entity.ripples)
            return;
        const Vec2 rule(entity.ripples->damping, entity.ripples->aspect);
        if (std::exchange(m_rule, rule) == rule)
            return;
        RippleField field(side, side);
        field.disturb(Vec2(side, side) / 2, {6, 6}, 1);
        QList<double> times = {0};
        QList<double> peaks = {1};
        QList<double> damped = {1};
        for (int tick = 1; tick <= ticks; ++tick) {
            field.step(rippleRule(rule.x, rule.y));
            times += tick * secondsPerTick;
            peaks += field.peak();
            // The product of the ripple recurrence's two roots is the damping, so the amplitude
            // falls by the damping's square root each tick.
            damped += std::pow(rule.x, tick / 2.0);
        }
        setPoints(0, times, peaks);
        setPoints(1, times, damped);
        present(0, times.back(), 0, 1.05);
    }

    Vec2 m_rule;
};

} // namespace

QWidget* stackedPlots(Plot* upper, Plot* lower) {
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(upper);
    layout->addWidget(lower);
    return both;
}

QWidget* plotFor(std::string_view component, Playback& playback, const Entity& plotted,
                 std::size_t item) {
    const std::string& entity = plotted.id;
    if (component == "liquid" && isShapedLiquid(plotted))
        return stackedPlots(new VolumePlot(playback, entity), new LiquidPlot(playback, entity));
    if (component == "liquid")
        return new LiquidPlot(playback, entity);
    if (component == "agility")
        return movePlotFor({}, playback, entity);
    if (component == "emitters")
        return new EmitterPlot(playback, entity, item);
    if (component == "ripples")
        return stackedPlots(new CrossSectionPlot(playback, entity),
                            new DecayPlot(playback, entity));
    return creaturePlotFor(component, playback, entity);
}

} // namespace dabble
