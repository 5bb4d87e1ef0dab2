#pragma once

#include "editor/panels/plots/plot.h"
#include "editor/preview/playback.h"

namespace dabble {

/// A plot that follows one entity of the running game.
class EntityPlot : public Plot {
public:
    EntityPlot(Playback& playback, std::string id, const QString& xLabel,
               const std::vector<Line>& lines)
        : Plot(xLabel, lines), m_playback(playback), m_id(std::move(id)) {
        connect(&playback, &Playback::frameChanged, this, [this] {
            // During play, redraw every third frame: 20 Hz still looks live.
            const std::int64_t tick = game().tick();
            const bool stepped = std::exchange(m_lastTick, tick) != tick;
            m_stale = true;
            if (isInSight() && (!stepped || !m_playback.isPlaying() || ++m_frames % 3 == 0))
                refresh();
        });
        connect(this, &Plot::cameIntoSight, this, [this] {
            if (m_stale && (!m_playback.isPlaying() || values(0).isEmpty()))
                refresh();
        });
    }

protected:
    const Game& game() const { return m_playback.game(); }
    virtual void plot(const Entity& entity, const EntityState& state) = 0;

private:
    void refresh() {
        m_stale = false;
        if (const auto index = game().cast().indexOf(m_id))
            plot(game().cast()[*index], game().state().entities[*index]);
    }

    Playback& m_playback;
    std::string m_id;
    std::int64_t m_lastTick = -1;
    unsigned m_frames = 0;
    bool m_stale = true;
};

/// A widget that holds the two plots, one above the other.
QWidget* stackedPlots(Plot* upper, Plot* lower);

} // namespace dabble
