#include "editor/document/edits/sound/sound_edits.h"

#include "core/model/components/music.h"
#include "core/model/components/rhythm.h"
#include "core/model/schema/problem.h"

#include <span>

namespace dabble {
namespace {

/// Rounds to three digits, so that the sound's text is short to share.
double tidied(double number) {
    if (number == 0)
        return 0;
    const double scale = std::pow(10, std::max(0.0, 2 - std::floor(std::log10(std::abs(number)))));
    return std::round(number * scale) / scale;
}

bool isIdleIn(const Sound& sound, const std::string& key) {
    if (sound.recording)
        return key != "volume" && key != "randomness" && key != "positional";
    return key == "filter" && sound.dialect == Dialect::Zzfxm;
}

} // namespace

std::vector<SoundPreset> soundPresets() {
    return {{"splash",
             translate("sounds", "Splash"),
             {.volume = 1.5,
              .randomness = 0.15,
              .frequency = 340,
              .attack = 0.01,
              .sustain = 0.04,
              .release = 0.4,
              .shape = 4,
              .delay = 0.03,
              .sustainVolume = 0.5,
              .decay = 0.07,
              .filter = -1400}},
            {"bubble",
             translate("sounds", "Bubble"),
             {.volume = 0.8,
              .randomness = 0.25,
              .frequency = 380,
              .attack = 0.006,
              .sustain = 0.01,
              .release = 0.07,
              .slide = 6,
              .deltaSlide = 260}},
            {"peep",
             translate("sounds", "Peep"),
             {.volume = 0.5,
              .randomness = 0.08,
              .frequency = 2300,
              .attack = 0.012,
              .sustain = 0.05,
              .release = 0.05,
              .shapeCurve = 1.3,
              .slide = 42,
              .deltaSlide = -760}},
            {"jump",
             translate("sounds", "Jump"),
             {.volume = 0.55,
              .frequency = 210,
              .attack = 0.004,
              .sustain = 0.05,
              .release = 0.12,
              .shape = 5,
              .shapeCurve = 0.6,
              .slide = 5.5,
              .sustainVolume = 0.7,
              .filter = -1800}},
            {"coin",
             translate("sounds", "Coin"),
             {.volume = 0.7,
              .randomness = 0.01,
              .frequency = 988,
              .sustain = 0.07,
              .release = 0.26,
              .shape = 1,
              .shapeCurve = 0.6,
              .pitchJump = 331,
              .pitchJumpTime = 0.07,
              .sustainVolume = 0.7}},
            {"hit",
             translate("sounds", "Hit"),
             {.volume = 1.2,
              .randomness = 0.1,
              .frequency = 240,
              .sustain = 0.015,
              .release = 0.14,
              .shape = 2,
              .shapeCurve = 1.4,
              .slide = -2.6,
              .noise = 3.5,
              .bitCrush = 0.06,
              .sustainVolume = 0.6,
              .decay = 0.02}}};
}

Sound withParameters(Sound sound, const Sound& from) {
    for (const Property& property : std::span(typeOf<Sound>().properties).first(zzfxParameters))
        property.type->assign(property.edit(&sound), property.read(&from));
    sound.recording.reset();
    if (sound.dialect == Dialect::Zzfxm && sound.shape == 5) {
        // This dialect has no pulse wave, but a sine with no curve is a square.
        sound.shape = 0;
        sound.shapeCurve = 0;
    }
    return sound;
}

Sound randomSound(RandomKey key) {
    std::uint64_t draws = 0;
    const auto draw = [&] { return key.with(++draws).fraction(); };
    // Evenly on a logarithmic scale, as pitch and time are heard.
    const auto between = [&](double low, double high) {
        return tidied(low * std::pow(high / low, draw()));
    };
    const auto sometimes = [&](double chance, double low, double high) {
        return draw() < chance ? between(low, high) : 0;
    };
    const auto eitherWay = [&](double number) {
        return draw() < 0.5 && number != 0 ? -number : number;
    };
    Sound sound{.frequency = between(90, 1600),
                .attack = sometimes(0.5, 0.003, 0.08),
                .sustain = between(0.02, 0.25),
                .release = between(0.06, 0.45),
                .shape = static_cast<int>(draw() * 6),
                .shapeCurve = between(0.4, 1.7),
                .slide = eitherWay(sometimes(0.5, 0.3, 8)),
                .deltaSlide = eitherWay(sometimes(0.25, 2, 40)),
                .repeatTime = sometimes(0.3, 0.03, 0.16),
                .noise = sometimes(0.2, 0.2, 3),
                .modulation = sometimes(0.15, 3, 60),
                .bitCrush = sometimes(0.2, 0.03, 0.3),
                .delay = sometimes(0.2, 0.03, 0.15),
                .sustainVolume = between(0.5, 1),
                .decay = sometimes(0.5, 0.01, 0.1),
                .filter = -sometimes(0.25, 900, 3000)};
    sound.pitchJumpTime = sometimes(0.35, 0.03, 0.12);
    sound.pitchJump = sound.pitchJumpTime == 0 ? 0 : tidied(sound.frequency * between(0.2, 1));
    sound.tremolo = sound.repeatTime == 0 ? 0 : sometimes(0.5, 0.1, 0.5);
    return sound;
}

Sound mutated(Sound sound, RandomKey key) {
    constexpr double reach = 0.12;
    for (const Property& property : std::span(typeOf<Sound>().properties).first(zzfxParameters)) {
        const Value value = View::of(sound).field(property).value();
        if (std::holds_alternative<double>(value) && property.key != "volume" &&
            property.key != "randomness")
            Slot::of(sound).field(property).set(
                tidied(std::get<double>(value) *
                       (1 + reach * (2 * key.with(property.key).fraction() - 1))));
    }
    return sound;
}

bool isUnusedSoundProperty(const View& record, const Property& property) {
    const std::string& key = property.key;
    if (record.type == &typeOf<Sound>())
        return isIdleIn(*static_cast<const Sound*>(record.data), key);
    if (record.type == &typeOf<Rhythm>())
        return key ==
               (static_cast<const Rhythm*>(record.data)->riffs.empty() ? "loops" : "offbeat_combo");
    if (record.type != &typeOf<Music>())
        return false;
    const Music& music = *static_cast<const Music*>(record.data);
    if (key == "range")
        return music.sound.empty();
    return music.song.empty() && key != "song" && key != "sound" && key != "volume";
}

} // namespace dabble
