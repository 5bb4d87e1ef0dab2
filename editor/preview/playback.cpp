#include "editor/preview/playback.h"

#include "core/sim/judging.h"
#include "core/sim/screens/menus.h"
#include "editor/jobs/clock.h"

namespace dabble {

Playback::Playback(QObject* parent) : QObject(parent), m_game(std::make_unique<Game>(Project())) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &Timer::timeout, this, &Playback::advance);
    connect(&m_retuner, &Retuner::adopted, this, [this] {
        refreshRehearsal();
        emit frameChanged();
    });
    connect(&m_retuner, &Retuner::followed, this, [this] {
        followControls();
        emit frameChanged();
    });
}

void Playback::refreshRehearsal() {
    if (const auto ticks = rehearsedTicks()) {
        m_rehearsal = std::make_unique<Game>(*m_game, m_rehearsed);
        m_rehearsal->seek(m_game->tick() + *ticks);
    }
}

void Playback::rehearse(const SequenceId& sequence, std::int64_t ticks, bool running) {
    if (!m_rehearsal || sequence != m_rehearsed)
        m_rehearsal = std::make_unique<Game>(*m_game, m_rehearsed = sequence);
    m_rehearsal->seek(m_game->tick() + ticks);
    m_rehearsalRunning = running;
    startClock();
    emit frameChanged();
}

void Playback::endRehearsal() {
    if (!m_rehearsal)
        return;
    m_rehearsal.reset();
    m_rehearsalRunning = false;
    startClock();
    emit frameChanged();
}

std::optional<std::int64_t> Playback::rehearsedTicks() const {
    return m_rehearsal ? std::optional(m_rehearsal->tick() - m_game->tick()) : std::nullopt;
}

void Playback::setOnionSkin(bool on) {
    m_onionSkin = on;
    emit frameChanged();
}

std::vector<OnionSkin> Playback::onionSkins() const {
    if (!m_onionSkin || !m_rehearsal || m_rehearsalRunning)
        return {};
    return onionSkinsAround(game().cast(), game().state(), m_rehearsed, *rehearsedTicks());
}

void Playback::startClock() {
    m_clock.start(clockNanoseconds());
    m_timer.start(0);
}

void Playback::setPlaying(bool playing) {
    endRehearsal();
    if (std::exchange(m_playing, playing) == playing)
        return;
    if (playing && !m_retuner.isSeeking())
        m_retuner.settle();
    startClock(); // Also to pause the music.
    emit playingChanged();
}

bool Playback::gameReadsPointer() const {
    if (!m_readsPointer)
        m_readsPointer = readsPointer(m_project);
    return *m_readsPointer;
}

bool Playback::gameTakesPointer() const {
    return gameReadsPointer() || showsChoices(m_game->cast(), m_game->state());
}

void Playback::stepOnce(std::int64_t tickEnd) {
    if (m_retuner.isSeeking())
        return;
    if (isReplaying()) {
        m_game->step();
        // Leaving the level would take the editor with it on every lap.
        if (m_loop && (!m_loop->contains(m_game->tick()) || m_game->events().arrived))
            m_retuner.seek(m_loop->first);
        return;
    }
    catchUp();

    Strokes& strokes = m_keyboard.strokes();
    auto [input, presses, key] = strokes.take(tickEnd, m_playing && rhythmEntityOf(m_game->cast()),
                                              m_controlled ? m_gamepads.read() : 0);
    input.bits |= m_controlled ? 0 : Input::staying;
    m_game->setInput(input, presses);
    m_game->pressKey(key);
    if (const PointerInput& last = m_game->state().pointer.now;
        m_controlled && gameTakesPointer() && m_pointer.button != PointerButton::Away)
        m_game->point(m_pointer);
    else if (last.button != PointerButton::Away && gameTakesPointer())
        m_game->point({last.position, PointerButton::Away});
    m_game->step();
    if (m_game->events().changeControls())
        followControls();
}

void Playback::stepForward() {
    setPlaying(false);
    if (m_retuner.isSeeking())
        m_retuner.seek(tick() + 1);
    else
        stepOnce(clockNanoseconds());
    m_timer.start(0);
    emit frameChanged();
}

void Playback::stepBack() {
    endRehearsal();
    seek(tick() - 1);
}

void Playback::audition(const Shared<Sound>& sound) {
    const auto moment = static_cast<std::uint64_t>(clockNanoseconds());
    const auto& recording = sound->recording;
    const bool hasLoop = recording && (recording->loopStart != 0 || recording->loopEnd != 0);
    game().mixer().play({.sound = sound, .audition = true, .repeats = hasLoop ? 2 : 0},
                        RandomKey().with(moment));
    m_timer.start(0);
}

void Playback::advance() {
    const qint64 now = clockNanoseconds();
    const bool running = m_rehearsal ? m_rehearsalRunning : m_playing;
    std::vector<std::int64_t> ticks;
    if (running) {
        if (const auto heard = m_audio.heardAt(game().mixer()))
            m_clock.follow(*heard, now);
        ticks = m_clock.takeTicks(now, rhythmEntityOf(game().cast()).has_value());
    }
    for (const std::int64_t end : ticks) {
        if (!m_rehearsal && !isReplaying() && std::exchange(m_pausesAtEnd, false)) {
            setPlaying(false);
            break;
        }
        m_rehearsal ? m_rehearsal->step() : stepOnce(end);
    }
    game().mixer().setPaused(!running);
    m_audio.pump(game().mixer());
    if (running) {
        const qint64 wait = std::max<qint64>(0, m_clock.nextDue() - clockNanoseconds());
        m_timer.start(static_cast<int>(wait / 1'000'000 + 1));
    }
    if (!ticks.empty())
        emit frameChanged();
}

} // namespace dabble
