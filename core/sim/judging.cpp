#include "core/sim/judging.h"

#include "core/model/queries/chart.h"

namespace dabble {
namespace {

constexpr std::size_t fewestTaps = 4;
constexpr std::size_t mostTaps = 16;
constexpr double longestLatency = 0.5;
/// A note waits this many seconds longer for a press that is still on its way to the game.
constexpr double patience = 0.05;

/// All times here are in rows.
class Judge {
public:
    Judge(const Rhythm& rhythm, SimState& state, double pace)
        : m_rhythm(rhythm), m_chart(rhythm), m_beat(state.levelState.beat), m_state(m_beat.rhythm),
          m_clock(state.levelState.clock), m_pace(pace),
          m_latency(pace *
                    std::clamp(rhythm.latency +
                                   valueOf(state.session.variables, rhythm.latencyVariable) / 1000,
                               -longestLatency, longestLatency)) {}

    void press(int lane, double at) {
        const double heard = m_beat.before * rowsPerBeat + at * secondsPerTick * m_pace;
        if (m_rhythm.calibrates)
            return tap(heard - m_rhythm.latency * m_pace);
        const double time = heard - m_latency;
        if (const auto row = nearestNote(lane, time))
            hit(lane, *row, time - static_cast<double>(*row));
        else if (isPlayersTurn(std::llround(time)))
            miss(lane, std::llround(time));
    }

    void passNotes(bool playsItself) {
        const double now = m_beat.beats * rowsPerBeat;
        for (; static_cast<double>(m_state.demonstrated) < now; ++m_state.demonstrated) {
            const std::int64_t row = m_state.demonstrated;
            const Chart::Row note = m_chart.at(row);
            if (note.lane == Chart::rest || !isCurrent(row))
                continue;
            if (note.isDemonstrated)
                say({Verdict::Demonstrated, note.lane});
            else if (playsItself && awaits(note.lane, row))
                hit(note.lane, row, 0);
        }
        const double closed = now - m_latency - widestWindow() - patience * m_pace;
        for (; static_cast<double>(m_state.openRow) < closed; ++m_state.openRow)
            if (const bool wasHit = std::erase(m_state.hits, m_state.openRow) > 0;
                isCurrent(m_state.openRow))
                close(m_state.openRow, wasHit);
    }

private:
    double widestWindow() const {
        return std::max({m_rhythm.goodWindow, m_rhythm.offbeatGood, m_rhythm.perfectWindow,
                         m_rhythm.offbeatPerfect});
    }

    /// False for rows long past, so that a rhythm added mid-level does not count them as misses.
    bool isCurrent(std::int64_t row) const {
        return !m_rhythm.calibrates &&
               static_cast<double>(row) > m_beat.before * rowsPerBeat - m_pace - widestWindow();
    }

    bool isPlayersTurn(std::int64_t row) const {
        const Chart::Row note = m_chart.at(row);
        return m_chart.isFree() ? row >= std::int64_t{m_rhythm.leadIn} * rowsPerBeat
                                : note.end > note.first && !note.isDemonstrated;
    }

    Verdict verdictOn(std::int64_t row, double error) const {
        constexpr double rounding = 1e-9;
        const bool onBeat = row % rowsPerBeat == 0;
        const double distance = std::abs(error) - rounding;
        if (distance <= (onBeat ? m_rhythm.perfectWindow : m_rhythm.offbeatPerfect))
            return Verdict::Perfect;
        return distance <= (onBeat ? m_rhythm.goodWindow : m_rhythm.offbeatGood) ? Verdict::Good
                                                                                 : Verdict::Miss;
    }

    bool awaits(int lane, std::int64_t row) const {
        if (row < m_state.openRow || !isPlayersTurn(row) ||
            std::count(m_state.hits.begin(), m_state.hits.end(), row) > 0)
            return false;
        return m_chart.isFree() ? row % rowsPerBeat == 0 || m_state.combo >= m_rhythm.offbeatCombo
                                : m_chart.at(row).lane == lane;
    }

    std::optional<std::int64_t> nearestNote(int lane, double time) const {
        std::optional<std::int64_t> nearest;
        const auto errorOf = [time](std::int64_t row) { return time - static_cast<double>(row); };
        for (std::int64_t row = std::llround(time - widestWindow() - 1);
             errorOf(row) >= -widestWindow() - 1; ++row)
            if (awaits(lane, row) && verdictOn(row, errorOf(row)) != Verdict::Miss &&
                (!nearest || std::abs(errorOf(row)) < std::abs(errorOf(*nearest))))
                nearest = row;
        return nearest;
    }

    void say(Judgement judgement) {
        judgement.clock = m_clock;
        m_state.score += judgement.points;
        m_state.recent.push_back(judgement);
    }

    void hit(int lane, std::int64_t row, double error) {
        const Verdict verdict = verdictOn(row, error);
        const int points =
            verdict == Verdict::Perfect ? m_rhythm.perfectPoints : m_rhythm.goodPoints;
        say({verdict, lane, error / m_pace, points * multiplierAt(m_rhythm, m_state.combo)});
        ++m_state.combo;
        m_state.hits.push_back(row);
    }

    void miss(int lane, std::int64_t row) {
        say({Verdict::Miss, lane});
        m_state.combo = 0;
        m_state.lastMiss = std::max(m_state.lastMiss, row);
    }

    void close(std::int64_t row, bool wasHit) {
        const Chart::Row note = m_chart.at(row);
        if (note.lane == Chart::rest || note.isDemonstrated)
            return;
        if (!wasHit)
            miss(note.lane, row);
        bool earned = note.isRepeated && m_state.lastMiss < note.first;
        for (std::int64_t later = row + 1; earned && later < note.end; ++later)
            earned = m_chart.at(later).lane == Chart::rest;
        if (earned)
            say({Verdict::Bonus, note.lane, 0, m_rhythm.bonusPoints});
    }

    void tap(double time) {
        // Delays make people late, so a tap goes with the beat before it unless the next is near.
        const double beat = std::floor(time / rowsPerBeat + 0.3) * rowsPerBeat;
        if (m_state.taps.size() == mostTaps)
            m_state.taps.erase(m_state.taps.begin());
        m_state.taps.push_back((time - beat) / m_pace);
    }

    const Rhythm& m_rhythm;
    Chart m_chart;
    BeatState& m_beat;
    RhythmState& m_state;
    std::int64_t m_clock;
    double m_pace;
    double m_latency;
};

/// This step's presses in time order. A press with no timestamp counts as at the tick's start.
std::vector<Press> pressesOf(const SimState& state, const std::vector<Action>& lanes) {
    std::vector<Press> presses = state.taps.presses;
    for (const Action action : lanes)
        if (state.pressed.holds(action) &&
            std::none_of(presses.begin(), presses.end(),
                         [action](const Press& press) { return press.action == action; }))
            presses.push_back({action, 0});
    std::stable_sort(presses.begin(), presses.end(),
                     [](const Press& a, const Press& b) { return a.at < b.at; });
    return presses;
}

} // namespace

std::optional<std::size_t> rhythmEntityOf(const Cast& cast) {
    for (const std::size_t index : cast.musical)
        if (cast[index].rhythm)
            return index;
    return std::nullopt;
}

std::vector<InputAction> bindingsOf(const Cast& cast) {
    std::vector<InputAction> bindings = cast.snapshot().settings.actions;
    if (const auto judge = rhythmEntityOf(cast)) {
        const Rhythm& rhythm = *cast[*judge].rhythm;
        for (std::size_t i = 0; i < rhythm.laneCount(); ++i)
            bindings.push_back({.name = laneNames[i],
                                .keys = {rhythm.lanes[i].key},
                                .buttons = {rhythm.lanes[i].button}});
    }
    return bindings;
}

void judgeRhythm(const Cast& cast, SimState& state, double pace, Events& events) {
    LevelState& levelState = state.levelState;
    std::erase_if(levelState.beat.rhythm.recent, [&](const Judgement& judgement) {
        return judgement.clock < levelState.clock - ticksPerSecond;
    });
    const auto index = rhythmEntityOf(cast);
    if (!index || levelState.over)
        return;
    const Rhythm& rhythm = *cast[*index].rhythm;
    std::vector<Action> lanes;
    for (std::size_t i = 0; i < rhythm.laneCount(); ++i)
        if (const auto action = actionNamed(laneNames[i], cast.project().settings.actions))
            lanes.push_back(*action);

    const std::size_t known = levelState.beat.rhythm.recent.size();
    Judge judge(rhythm, state, pace);
    for (const Press& press : pressesOf(state, lanes))
        if (const auto lane = std::find(lanes.begin(), lanes.end(), press.action);
            lane != lanes.end() && !levelState.dialogue)
            judge.press(static_cast<int>(lane - lanes.begin()), press.at);
    // While the designer is editing, the notes play themselves instead of being missed.
    judge.passNotes((state.input.bits & Input::staying) != 0);

    for (std::size_t i = known; i < levelState.beat.rhythm.recent.size(); ++i) {
        const Judgement& judgement = levelState.beat.rhythm.recent[i];
        // With a song, the opponent's notes are mixed ahead with the song, to be heard on time.
        if (judgement.verdict <= Verdict::Good ||
            (judgement.verdict == Verdict::Demonstrated && levelState.beat.song.name.empty()))
            events.laneSounds.push_back(
                rhythm.lanes[static_cast<std::size_t>(judgement.lane)].sound);
    }
}

std::vector<Judgement> lastJudgements(const LevelState& levelState) {
    std::vector<Judgement> found = levelState.beat.rhythm.recent;
    std::erase_if(found, [&](const Judgement& made) { return made.clock + 1 != levelState.clock; });
    return found;
}

int multiplierAt(const Rhythm& rhythm, int combo) {
    constexpr int highest = 4;
    return rhythm.comboStep == 0 ? 1 : std::min(highest, 1 + combo / rhythm.comboStep);
}

std::optional<double> measuredLatency(const RhythmState& state) {
    std::vector<double> taps = state.taps;
    if (taps.size() < fewestTaps)
        return std::nullopt;
    std::sort(taps.begin(), taps.end());
    return (taps[(taps.size() - 1) / 2] + taps[taps.size() / 2]) / 2;
}

} // namespace dabble
