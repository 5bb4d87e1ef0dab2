#include "core/game/game.h"

#include "core/game/game_sounds.h"
#include "core/sim/hosting/host_commands.h"
#include "core/sim/screens/player_data.h"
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
    Variables saved = state().session.playerData;
    for (const Variable& variable : cast().project().settings.variables)
        if (variable.saved)
            saved[variable.name] = state().session.variables.at(variable.name);
    return saved;
}

void Game::takeProgress(const Variables& changed) {
    const Variables own = progress();
    for (const auto& entry : changed)
        if (const auto found = own.find(entry.first);
            found == own.end() ? isPlayerData(entry.first) : found->second != entry.second)
            command([entry](HostCommands& commands) {
                commands.takeProgress(entry.first, entry.second);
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

void Game::pressKey(std::string_view key) {
    constexpr std::size_t longestName = 32;
    if (key.empty() || key.size() > longestName || !awaitsKey(state()))
        return;
    // Names are stored as projects write them, such as Space or Left.
    std::string name = canonicalKey(key);
    for (std::size_t i = 1; i < name.size(); ++i)
        name[i] =
            name[i] >= 'A' && name[i] <= 'Z' ? static_cast<char>(name[i] - 'A' + 'a') : name[i];
    history().forgetAfter(tick());
    history().setKey(tick(), std::move(name));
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
    m_renderer.draw(cast(), state(), solids(), effects(), options, canvas);
}

void Game::playSounds() {
    playEvents(m_mixer, cast(), state(), events());
    m_mixer.setSoundscape(soundscapeOf(cast(), state()), breaksMusic(cast(), state(), events()));
}

} // namespace dabble
