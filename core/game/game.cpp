#include "core/game/game.h"

#include "core/audio/synth.h"

namespace dabble {

Game::Game(const Project& project, const std::string& level, const Variables& progress)
    : m_run(std::make_unique<Run>(project, level, progress)) {}

Game::Game(const Game& from, const SequenceId& sequence)
    : m_run(std::make_unique<Run>(*from.m_run, sequence)) {}

Variables Game::progress() const {
    Variables saved;
    for (const Variable& variable : cast().project().settings.variables)
        if (variable.saved)
            saved[variable.name] = valueOf(state().story.variables, variable.name);
    return saved;
}

std::vector<Problem> Game::problems() const {
    std::vector<Problem> found;
    for (const auto& [level, rule, prefab] : state().story.stopped)
        found.push_back(
            {prefab.empty() ? "levels/" + level + ".json" : "prefabs/" + prefab + ".json",
             (prefab.empty() ? rule.entity + "." : "") + "rules." + std::to_string(rule.number),
             translate("core", "this rule kept setting itself off, so it was stopped"), false});
    return found;
}

void Game::setInput(Input input) {
    history().forgetAfter(tick());
    history().setInput(tick(), input);
}

void Game::setInputs(const Replay& replay) {
    history().setInputs(tick(), replay, cast().project().settings.actions);
}

void Game::click(Vec2 world) {
    history().forgetAfter(tick());
    history().addClick(tick(), world);
}

void Game::edit(const Project& project, const std::vector<std::string>& pinned) {
    m_run->edit(project, pinned);
}

void Game::step() {
    stepSim();
    stepEffects();
}

void Game::stepSim() {
    const FrameTimer::Lap lap(timer(), FramePart::Sim);
    m_run->stepSim();
}

void Game::stepEffects() {
    const FrameTimer::Lap lap(timer(), FramePart::Effects);
    m_run->stepEffects();
    playSounds();
    m_run->finishStep();
}

void Game::seek(std::int64_t tick) {
    m_run->seek(tick);
    m_mixer.stop();
}

void Game::adopt(std::unique_ptr<Run> run) {
    m_run = std::move(run);
}

const Canvas& Game::draw() {
    const Vec2 size = cast().project().settings.canvas;
    m_canvas.resize(static_cast<int>(size.x), static_cast<int>(size.y));
    draw(m_canvas, {});
    return m_canvas;
}

void Game::draw(Canvas& canvas, const DrawOptions& options) {
    m_renderer.draw(cast(), state(), effects(), options, canvas);
}

void Game::playSounds() {
    constexpr double loudestSpeed = 12;
    constexpr double quietest = 0.15;
    static const Shared<Sound> builtIn = builtInSplash();
    const Assets<Sound>& sounds = cast().project().sounds;
    for (const Splash& splash : events().splashes) {
        const Liquid& liquid = *cast()[splash.liquid].liquid;
        const auto named = sounds.find(liquid.splashSound);
        play(named == sounds.end() ? builtIn : named->second,
             liquid.splashVolume * std::clamp(splash.speed / loudestSpeed, quietest, 1.0),
             splash.entity, "splash");
    }
    for (const auto& [cue, entity] : events().cues)
        if (const auto named = sounds.find(cue->sound);
            cue->kind == CueKind::Sound && named != sounds.end())
            play(named->second, cue->volume, entity, cue->sound);
    for (const RuleSound& sound : events().sounds)
        if (const auto named = sounds.find(sound.name); named != sounds.end())
            play(named->second, sound.volume, {}, sound.name, sound.position);
}

void Game::play(const Shared<Sound>& sound, double volume, std::optional<std::size_t> entity,
                std::string_view purpose, std::optional<Vec2> place) {
    constexpr double widestPan = 0.8;
    const Settings& settings = cast().project().settings;
    if (entity)
        place = state().entities[*entity].position;
    const double across = place ? place->x - cameraCentre(cast(), state()).x : 0;
    m_mixer.play(
        sound, volume,
        std::clamp(across * settings.pixelsPerUnit / settings.canvas.x, -widestPan, widestPan),
        RandomKey()
            .with(entity ? cast()[*entity].id : "")
            .with(purpose)
            .with(static_cast<std::uint64_t>(tick())));
}

} // namespace dabble
