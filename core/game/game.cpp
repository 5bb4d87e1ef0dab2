#include "core/game/game.h"

#include "core/game/game_sounds.h"

namespace dabble {

Game::Game(const Project& project, const std::string& level, const Variables& progress)
    : m_sim(Cast(project, level.empty() ? project.startLevel() : level), progress),
      m_effects(cast()), m_longestLife(Effects::longestLifeTicks(cast())) {
    m_history.add(History::Checkpoint{project, state(), m_effects.checkpoint()});
    resumeSounds();
}

Game::Game(const Game& from, const SequenceId& sequence)
    : m_sim(from.m_sim, sequence), m_effects(from.m_effects), m_longestLife(from.m_longestLife) {
    m_history.add(
        History::Checkpoint{cast().snapshot(), state(), {}, std::make_shared<Effects>(m_effects)});
    m_history.setInput(tick(), {Input::staying});
    resumeSounds();
}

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

void Game::setInput(Input input, std::span<const Press> presses) {
    m_history.forgetAfter(tick());
    m_history.setInput(tick(), input);
    m_history.forgetPresses(tick());
    for (const Press& press : presses)
        m_history.addPress(tick(), press);
}

void Game::setInputs(const Replay& replay) {
    std::map<std::int64_t, Input> changes;
    for (const InputChange& change : replay.inputs) {
        if (!change.hold)
            continue;
        Input& input = changes[change.tick] = {};
        for (const std::string& name : *change.hold)
            if (const auto action = actionNamed(name, cast().project().settings.actions))
                input.hold(*action);
    }
    setInput({});
    for (const auto& [at, input] : changes)
        m_history.setInput(std::max(at, tick()), input);
    for (const InputChange& change : replay.inputs)
        if (change.click && change.tick >= tick())
            m_history.addClick(change.tick, *change.click);
    for (const auto& [at, press] : pressesIn(replay, cast().project().settings.actions))
        if (at >= tick())
            m_history.addPress(at, press);
}

void Game::click(Vec2 world) {
    m_history.forgetAfter(tick());
    m_history.addClick(tick(), world);
}

void Game::edit(const Project& project, const std::vector<std::string>& pinned) {
    History::Edit edit{tick(), project, pinned};
    apply(edit);
    m_history.forgetAfter(tick());
    m_history.add(std::move(edit));
}

void Game::apply(const History::Edit& edit) {
    m_sim.edit(edit.project, edit.pinned);
    m_effects.edit(cast());
    m_mixer.setSoundscape(soundscapeOf(cast(), state()));
    m_longestLife = std::max(m_longestLife, Effects::longestLifeTicks(cast()));
}

void Game::applyRecordedEdits() {
    for (const History::Edit* edit : m_history.editsAt(tick()))
        apply(*edit);
}

void Game::step() {
    stepSim();
    stepEffects();
}

void Game::stepSim() {
    const FrameTimer::Lap lap(timer(), FramePart::Sim);
    m_sim.step(m_history.inputAt(tick()), m_history.tapsAt(tick()));
}

void Game::stepEffects() {
    const FrameTimer::Lap lap(timer(), FramePart::Effects);
    if (events().arrived)
        m_effects = Effects(cast());
    else if (events().recast)
        m_effects.recast(cast());
    m_effects.step(cast(), state(), events(), m_history.clicksAt(tick() - 1));
    if (events().arrived || events().recast || !cast().keyed().entities.empty())
        m_longestLife = std::max(m_longestLife, Effects::longestLifeTicks(cast()));
    playSounds();
    if (tick() % checkpointTicks == 0)
        m_history.add(History::Checkpoint{cast().snapshot(), state(), m_effects.checkpoint()});
    applyRecordedEdits();
}

void Game::seek(std::int64_t tick) {
    // Particles are not in checkpoints. Starting a lifetime early gives birth to all of them again.
    const History::Checkpoint& start = m_history.checkpointFor(tick - m_longestLife);
    if (this->tick() > tick || this->tick() < start.state.tick) {
        m_sim.restore(start.project, start.state);
        m_effects = start.particles ? *start.particles : Effects(cast(), start.effects);
        applyRecordedEdits();
    }
    while (this->tick() < tick)
        step();
    resumeSounds();
}

void Game::resumeSounds() {
    m_mixer.stop();
    m_mixer.setSoundscape(soundscapeOf(cast(), state()));
}

const Canvas& Game::draw() {
    const Vec2 size = cast().project().settings.canvas;
    m_canvas.resize(static_cast<int>(size.x), static_cast<int>(size.y));
    draw(m_canvas, {});
    return m_canvas;
}

void Game::draw(Canvas& canvas, const DrawOptions& options) {
    m_renderer.draw(cast(), state(), m_effects, options, canvas);
}

void Game::playSounds() {
    playEvents(m_mixer, cast(), state(), events());
    m_mixer.setSoundscape(soundscapeOf(cast(), state()), breaksMusic(cast(), state(), events()));
}

} // namespace dabble
