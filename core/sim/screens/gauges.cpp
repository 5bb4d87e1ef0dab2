#include "core/sim/screens/gauges.h"

#include "core/sim/player/moves_state.h"
#include "core/sim/scripts/game_view.h"

namespace dabble {
namespace {

std::optional<GaugeReading> ownReadingOf(const Cast& cast, const SimState& state, std::size_t index,
                                         GaugeValue shows) {
    const Entity& entity = cast.componentsOf(index);
    const EntityState& body = state.entities[index];
    if (shows == GaugeValue::Breath) {
        const auto breath = breathOf(cast, state, index);
        return breath ? std::optional(GaugeReading{*breath, entity.agility->breath}) : std::nullopt;
    }
    if (!entity.health)
        return std::nullopt;
    return GaugeReading{body.isDead() ? 0 : std::max(0.0, entity.health->points - body.damage),
                        entity.health->points};
}

} // namespace

std::optional<GaugeReading> readingOf(const Cast& cast, const SimState& state, std::size_t index) {
    const Gauge& gauge = *cast.componentsOf(index).gauge;
    const bool isRow = gauge.style == GaugeStyle::Icons;
    if (gauge.shows == GaugeValue::Variable || gauge.shows == GaugeValue::Expression) {
        const auto& all = state.components.of<GaugeState>();
        const auto own = all.find(cast.idOf(index));
        const double value =
            gauge.shows == GaugeValue::Variable
                ? shownVariable(cast, state, index, gauge.variable).value_or(0).number
            : own == all.end() ? 0
                               : own->second.value;
        return GaugeReading{value, isRow ? gauge.count : gauge.most};
    }
    std::optional<GaugeReading> reading;
    for (std::optional at = index; at && !reading; at = cast.hierarchy().parentOf(*at))
        reading = ownReadingOf(cast, state, *at, gauge.shows);
    // With no player, as in the HUD's own level, it shows an example.
    if (!reading)
        reading = cast.players.empty()
                      ? GaugeReading{2, 3}
                      : ownReadingOf(cast, state, cast.players.front(), gauge.shows);
    if (reading && isRow && gauge.shows == GaugeValue::Breath)
        return GaugeReading{reading->value / reading->most * gauge.count,
                            static_cast<double>(gauge.count)};
    return reading;
}

} // namespace dabble
