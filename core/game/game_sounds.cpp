#include "core/game/game_sounds.h"

#include "core/model/queries/chart.h"
#include "core/render/scene/projection.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/judging.h"
#include "core/sim/liquids/submersion.h"
#include "core/sim/rhythm/beat.h"
#include "core/sim/screens/player_data.h"

namespace dabble {
namespace {

class Listener {
public:
    Listener(const Cast& cast, const SimState& state)
        : m_cast(cast), m_state(state), m_settings(cast.project().settings),
          m_centre(cameraCentre(cast, state)),
          m_view(m_settings.canvas / m_settings.pixelsPerUnit) {}

    /// The listener's position: the first player's head, or else the middle of the picture.
    Vec2 ear() const {
        if (m_cast.players.empty())
            return m_centre;
        const Bounds body = bodyOf(m_cast, m_state, m_cast.players.front()).bounds();
        return {body.centre().x, body.max.y};
    }

    bool isInLiquid(Vec2 point) const { return liquidAt(m_cast, m_state, point).has_value(); }

    /// 1 within the picture, falling to 0 a picture's width from its middle.
    double nearnessOf(Vec2 place) const {
        return std::clamp(2 - 2 * length(place - m_centre) / std::max(m_view.x, m_view.y), 0.0,
                          1.0);
    }

    SoundRequest hear(const Shared<Sound>& sound, double volume, std::optional<Vec2> place) const {
        constexpr double widestPan = 0.8;
        if (!place || !sound->positional)
            return {sound, volume};
        const Vec2 off = *place - m_centre;
        const double outside = length({std::max(0.0, std::abs(off.x) - m_view.x / 2),
                                       std::max(0.0, std::abs(off.y) - m_view.y / 2)});
        const double falloff = m_settings.mix.falloff;
        return {sound, falloff == 0 ? volume : volume * falloff / (falloff + outside),
                std::clamp(off.x / m_view.x, -widestPan, widestPan), 1, isInLiquid(*place)};
    }

private:
    const Cast& m_cast;
    const SimState& m_state;
    const Settings& m_settings;
    Vec2 m_centre;
    Vec2 m_view;
};

const Shared<Sound>* soundNamed(const Cast& cast, const std::string& name) {
    const auto found = cast.project().sounds.find(name);
    return found == cast.project().sounds.end() ? nullptr : &found->second;
}

/// The rush of a flowing liquid, as loud as what falls and runs near the listener.
std::optional<SoundRequest> rushOf(const Cast& cast, const FlowState& flow, std::size_t entity,
                                   const Listener& listener) {
    static const Shared<Sound> builtIn = builtInRush();
    constexpr double loudestMomentum = 400; // In cells and ticks: a fall a screen high, 2 u wide.
    const Liquid& liquid = *cast.componentsOf(entity).liquid;
    const auto number = flow.numberOf(cast.idOf(entity));
    if (!number || liquid.flowVolume == 0)
        return std::nullopt;
    double momentum = 0;
    Vec2 middle;
    const auto add = [&](Vec2 cell, double amount) {
        amount *= listener.nearnessOf(cell / cellsPerUnit);
        momentum += amount;
        middle += cell * (amount / cellsPerUnit);
    };
    for (const Parcel& parcel : flow.parcels)
        if (parcel.liquid == number)
            add(parcel.position, heightOf(parcel.volume) * length(parcel.velocity));
    for (const FlowStrip& strip : flow.strips)
        for (const LiquidLayer& layer : strip.content->layers)
            for (std::size_t i = 0;
                 strip.awake && layer.liquid == number && i < layer.volumes.size(); ++i)
                if (const double speed = strip.content->motions[i].current; layer.volumes[i] > 0)
                    add(Vec2(strip.shape->spans[i].column, strip.surfaceOf(i)),
                        std::min(heightOf(layer.volumes[i]), 2.0) * speed * speed);
    if (momentum < 0.2)
        return std::nullopt;
    const Shared<Sound>* named = soundNamed(cast, liquid.flowSound);
    SoundRequest shot =
        listener.hear(named ? *named : builtIn,
                      liquid.flowVolume * std::sqrt(std::min(1.0, momentum / loudestMomentum)),
                      middle / momentum);
    shot.submerged = false;
    return shot;
}

/// Adds the opponent's next notes as cues, as far ahead as a mixer may run.
void addDemonstration(Soundscape::Tune& tune, const Cast& cast, const Rhythm& rhythm) {
    const Chart chart(rhythm);
    const std::int64_t from = std::max<std::int64_t>(0, tune.place.rowsBefore - rowsPerBeat);
    const std::int64_t end = tune.place.rowsBefore + 2 + 2 * sampleRate / tune.place.length;
    for (std::int64_t row = from; row < end && !rhythm.calibrates; ++row)
        if (const Chart::Row note = chart.at(row); note.isDemonstrated && note.lane != Chart::rest)
            if (const Shared<Sound>* sound =
                    soundNamed(cast, rhythm.lanes[static_cast<std::size_t>(note.lane)].sound))
                tune.cues.emplace_back(row, *sound);
}

} // namespace

void playEvents(Mixer& mixer, const Cast& cast, const SimState& state, const Events& events) {
    constexpr double loudestSpeed = 12;
    constexpr double quietest = 0.15;
    static const Shared<Sound> builtIn = builtInSplash();
    const Listener listener(cast, state);
    const auto keyOf = [&](std::optional<std::size_t> entity, std::string_view purpose) {
        return RandomKey()
            .with(entity ? cast[*entity].id : "")
            .with(purpose)
            .with(static_cast<std::uint64_t>(state.tick));
    };
    for (const Splash& splash : events.splashes) {
        const Liquid& liquid = *cast[splash.liquid].liquid;
        const Shared<Sound>* named = soundNamed(cast, liquid.splashSound);
        SoundRequest shot = listener.hear(
            named ? *named : builtIn,
            liquid.splashVolume * std::clamp(splash.speed / loudestSpeed, quietest, 1.0),
            state.entities[splash.entity].position);
        shot.submerged = false; // A splash is at the surface.
        mixer.play(std::move(shot), keyOf(splash.entity, "splash"));
    }
    for (const auto& [cue, entity] : events.cues)
        if (const auto* sound =
                cue->kind == CueKind::Sound ? soundNamed(cast, cue->sound) : nullptr)
            mixer.play(listener.hear(*sound, cue->volume,
                                     entity ? std::optional(state.entities[*entity].position)
                                            : std::nullopt),
                       keyOf(entity, cue->sound));
    // A sound that a rule plays while leaving a level has no position in the next level.
    for (const RuleSound& played : events.sounds)
        if (const auto* sound = soundNamed(cast, played.name))
            mixer.play(
                listener.hear(*sound, played.volume,
                              events.arrived ? std::nullopt : std::optional(played.position)),
                keyOf({}, played.name));
    for (const std::string& name : events.laneSounds)
        if (const auto* sound = soundNamed(cast, name))
            mixer.play({*sound}, keyOf({}, name));
}

Soundscape soundscapeOf(const Cast& cast, const SimState& state) {
    const Listener listener(cast, state);
    Soundscape scape{{},
                     {},
                     state.levelState.clock * framesPerTick,
                     cast.project().settings.mix,
                     listener.isInLiquid(listener.ear())};
    // Squaring a volume makes a slider's steps sound about equal.
    for (const auto& [level, name] :
         {std::pair(&scape.mix.music, musicVolumeName), {&scape.mix.effects, effectsVolumeName}})
        *level *= volumeOf(state.session, name) * volumeOf(state.session, name);
    // A song that a track has only just keyed in starts with the next step.
    if (const Music* music = leadingMusic(cast);
        music && music->song == state.levelState.beat.song.name) {
        scape.tune = {*songCursorOf(cast), state.levelState.beat.song.place, music->volume};
        if (const auto judge = rhythmEntityOf(cast); judge && !state.levelState.over)
            addDemonstration(*scape.tune, cast, *cast[*judge].rhythm);
    }
    for (const std::size_t index : cast.musical) {
        const auto& music = cast[index].music;
        const Shared<Sound>* sound = music ? soundNamed(cast, music->sound) : nullptr;
        if (!sound || scape.loops.size() == Mixer::maxVoices)
            continue;
        SoundRequest shot{*sound, music->volume};
        if (music->range > 0) {
            const Vec2 place = state.entities[index].position;
            const double nearness = 1 - length(place - listener.ear()) / music->range;
            if (nearness <= 0)
                continue;
            shot = listener.hear(*sound, music->volume, place);
            shot.gain = music->volume * nearness;
        }
        scape.loops.push_back({cast[index].id, std::move(shot), music->range == 0});
    }
    for (const std::size_t index : cast.liquids)
        if (auto rush = rushOf(cast, state.flow, index, listener);
            rush && scape.loops.size() < Mixer::maxVoices)
            scape.loops.push_back({cast.idOf(index) + ".flow", std::move(*rush)});
    return scape;
}

bool breaksMusic(const Cast& cast, const SimState& state, const Events& events) {
    const Music* music = leadingMusic(cast);
    const PlayingSong& song = state.levelState.beat.song;
    const bool carriedOn =
        music && music->carriesOn && !rhythmEntityOf(cast) && song == state.session.song;
    const bool justBegun = music && state.levelState.beat.before == 0 && state.levelState.clock > 1;
    return (events.arrived && !carriedOn) || justBegun;
}

} // namespace dabble
