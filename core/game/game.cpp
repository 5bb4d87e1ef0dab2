#include "core/game/game.h"

#include "core/game/game_sounds.h"
#include "core/sim/hosting/host_commands.h"
#include "core/sim/scripts/lua_checks.h"

namespace dabble {

Game::Game(const Project& project, const std::string& level, const Variables& progress)
    : Game(std::make_unique<Run>(project, level, progress)) {}

Game::Game(const Game& from, const SequenceId& sequence)
    : Game(std::make_unique<Run>(*from.m_run, sequence)) {}

Game::Game(std::unique_ptr<Run> run) : m_run(std::move(run)) {
    resumeSounds();
}

Variables Game::progress() const {
    Variables saved;
    for (const Variable& variable : cast().project().settings.variables)
        if (variable.saved)
            saved[variable.name] = state().session.variables.at(variable.name);
    return saved;
}

void Game::takeProgress(const Variables& changed) {
    for (const auto& entry : progress())
        if (const auto found = changed.find(entry.first);
            found != changed.end() && found->second != entry.second)
            command([taken = *found](HostCommands& commands) {
                commands.setVariable(taken.first, taken.second, false);
            });
}

std::vector<Problem> Game::problems() const {
    return problemsOfPlay(state().session);
}

void Game::setInput(Input input, std::span<const Press> presses) {
    history().forgetAfter(tick());
    history().setInput(tick(), input);
    history().forgetPresses(tick());
    for (const Press& press : presses)
        history().addPress(tick(), press);
}

void Game::setInputs(const Replay& replay) {
    history().setInputs(tick(), replay, cast().project().settings.actions);
}

void Game::click(Vec2 world) {
    history().forgetAfter(tick());
    history().addClick(tick(), world);
}

void Game::point(PointerInput pointer) {
    const Taps& taps = history().tapsAt(tick());
    if (taps.clicks.empty() && pointer == taps.pointer.value_or(state().pointer.now))
        return;
    history().forgetAfter(tick());
    history().setPointer(tick(), pointer);
}

void Game::edit(const Project& project, const std::vector<std::string>& pinned) {
    m_run->edit(project, pinned);
    m_mixer.setSoundscape(soundscapeOf(cast(), state()));
}

void Game::step() {
    stepSim();
    stepEffects();
}

void Game::stepSilently() {
    m_run->step();
    m_mixer.setSoundscape(soundscapeOf(cast(), state()));
}

void Game::restore(const Run::Saved& saved) {
    m_run->restore(saved);
    m_mixer.setSoundscape(soundscapeOf(cast(), state()));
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
    resumeSounds();
}

void Game::resumeSounds() {
    m_mixer.stop();
    m_mixer.setSoundscape(soundscapeOf(cast(), state()));
}

void Game::adopt(std::unique_ptr<Run> run) {
    m_run = std::move(run);
    m_mixer.setSoundscape(soundscapeOf(cast(), state()));
}

const Canvas& Game::draw() {
    const Vec2 size = cast().project().settings.canvas;
    m_canvas.resize(static_cast<int>(size.x), static_cast<int>(size.y));
    draw(m_canvas, {.zooms = true});
    return m_canvas;
}

void Game::draw(Canvas& canvas, const DrawOptions& options) {
    m_renderer.draw(cast(), state(), effects(), options, canvas);
}

void Game::playSounds() {
    playEvents(m_mixer, cast(), state(), events());
    m_mixer.setSoundscape(soundscapeOf(cast(), state()), breaksMusic(cast(), state(), events()));
}

} // namespace dabble
