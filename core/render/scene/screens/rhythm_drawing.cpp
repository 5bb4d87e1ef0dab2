#include "core/render/scene/screens/rhythm_drawing.h"

#include "core/model/queries/chart.h"
#include "core/model/schema/problem.h"
#include "core/render/raster/colors.h"
#include "core/render/scene/screens/hud_drawing.h"
#include "core/render/scene/screens/text_drawing.h"
#include "core/sim/judging.h"

namespace dabble {
namespace {

constexpr Color laneInk(0x0a0b16ff);
constexpr Color laneGold(0xffe27aff);
constexpr Color laneMint(0x8af5c8ff);
constexpr Color laneRed(0xff4d62ff);
constexpr Color laneGrey(0xaab0d0ff);
constexpr double keyHeight = 13;
constexpr double noteHeight = 5;

Color faded(Color color, double share) {
    color.a = static_cast<std::uint8_t>(std::lround(color.a * std::clamp(share, 0.0, 1.0)));
    return color;
}

/// Places here are in pixels from the top left of the lanes.
class Lanes {
public:
    Lanes(DrawList& list, const Cast& cast, const SimState& state, const KeyLabels& keyLabels,
          const Rhythm& rhythm, Vec2 corner, double z)
        : m_list(list), m_cast(cast), m_state(state), m_keyLabels(keyLabels), m_rhythm(rhythm),
          m_chart(rhythm), m_played(state.levelState.beat.rhythm), m_corner(corner), m_z(z),
          m_laneWidth(std::floor(rhythm.size.x / static_cast<double>(rhythm.laneCount()))),
          m_left(std::floor(
              (rhythm.size.x - m_laneWidth * static_cast<double>(rhythm.laneCount())) / 2)),
          m_line(std::max(8.0, rhythm.size.y - rhythm.line)),
          m_now(state.levelState.beat.beats * rowsPerBeat),
          m_rowHeight(m_line / (rhythm.beatsShown * rowsPerBeat)) {}

    void addAll() {
        addBoard();
        for (std::size_t lane = 0; lane < m_rhythm.laneCount(); ++lane)
            addKey(lane);
        for (auto row = static_cast<std::int64_t>(m_now + m_line / m_rowHeight) + 1;
             row >= 0 && heightOf(row) < m_line + 5; --row)
            addRow(row);
        for (const Judgement& judgement : m_played.recent)
            addBurst(judgement);
        if (m_rhythm.calibrates) {
            addCalibration();
            return;
        }
        addTurn();
        addCombo();
        addVerdict();
    }

private:
    void block(Vec2 at, Vec2 size, Color color) {
        const double top = std::max(at.y, 0.0);
        if (color.a > 0 && at.y + size.y > top)
            m_list.add(blockAt(m_corner + Vec2(at.x, top), {size.x, at.y + size.y - top}, color),
                       m_z);
    }

    /// A rectangle with its corners cut off.
    void pill(Vec2 at, Vec2 size, Color color) {
        block(at + Vec2(1, 0), {size.x - 2, 1}, color);
        block(at + Vec2(0, 1), {size.x, size.y - 2}, color);
        block(at + Vec2(1, size.y - 1), {size.x - 2, 1}, color);
    }

    void write(const std::string& text, Vec2 middle, Color color, int scale = 1,
               Color outline = laneInk) {
        const TextLayout letters(m_cast.project(), {}, text, scale);
        const Vec2 at = middle - letters.size() / 2;
        addText(m_list, letters, m_corner + Vec2(std::ceil(at.x), std::ceil(at.y)),
                {color, faded(outline, color.a / 255.0), 0.5, m_z});
    }

    /// Draws a sprite's first sequence after `ticks`. Returns false if there is no such sprite.
    bool show(const std::string& name, Vec2 middle, double ticks, double opacity = 1,
              const std::string& colorMap = {}) {
        const Sprite* sprite = findAsset(m_cast.project().sprites, name);
        if (sprite)
            showFrame(*sprite,
                      sprite->sequences.empty() ? 0 : sprite->sequences.front().frameAt(ticks),
                      middle, opacity, colorMap);
        return sprite != nullptr;
    }

    void showFrame(const Sprite& sprite, std::size_t frame, Vec2 middle, double opacity = 1,
                   const std::string& colorMap = {}) {
        const Vec2 size(sprite.frames[frame].width, sprite.frames[frame].height);
        const Vec2 at = middle - size / 2;
        DrawQuad quad = blockAt(m_corner + Vec2(std::floor(at.x), std::floor(at.y)), size,
                                faded(white, opacity));
        quad.tiled = false;
        quad.texture =
            m_list.addTexture(sprite, frame, paletteFor(m_cast.project(), sprite, colorMap));
        m_list.add(quad, m_z);
    }

    double clock() const { return static_cast<double>(m_state.levelState.clock); }
    double middleOf(std::size_t lane) const { return leftOf(lane) + m_laneWidth / 2; }
    double leftOf(std::size_t lane) const {
        return m_left + m_laneWidth * static_cast<double>(lane);
    }
    double middle() const { return m_rhythm.size.x / 2; }
    double heightOf(std::int64_t row) const {
        return std::round(m_line - (static_cast<double>(row) - m_now) * m_rowHeight);
    }
    double ageOf(const Judgement& judgement) const {
        return static_cast<double>(m_state.levelState.clock - judgement.clock - 1);
    }
    /// 1 on the beat, and 0 just before the next.
    double pulse() const { return 1 - std::fmod(m_state.levelState.beat.beats, 1); }

    void addBoard() {
        const Vec2 size = m_rhythm.size;
        if (show(m_rhythm.skin.board, size / 2, clock()))
            return;
        block({}, size, m_rhythm.background);
        for (std::size_t lane = 1; lane < m_rhythm.laneCount(); ++lane)
            block({leftOf(lane), 0}, {1, m_line + 4}, faded(white, 0.06));
        const Color rail = faded(laneGrey, 0.3 + 0.6 * pulse() * pulse());
        block({}, {1, size.y}, rail);
        block({size.x - 1, 0}, {1, size.y}, rail);
        block({1, size.y - 1}, {size.x - 2, 1}, rail);
        block({1, m_line - 3}, {size.x - 2, 7}, faded(white, 0.05 + 0.1 * pulse()));
        block({1, m_line}, {size.x - 2, 1}, faded(white, 0.75));
    }

    void addKey(std::size_t lane) {
        const Lane& look = m_rhythm.lanes[lane];
        const auto action = actionNamed(laneNames[lane], m_cast.project().settings.actions);
        const bool held = action && m_state.input.holds(*action);
        const Vec2 at(leftOf(lane) + 1, m_line + 6);
        const Vec2 size(m_laneWidth - 2, keyHeight);
        for (int band = 0; held && band < 6; ++band)
            block({at.x, m_line - 6 * (band + 1)}, {size.x, 6},
                  faded(look.color, 0.3 - 0.05 * band));
        // A cap's picture may show the key's US name, which would mislead on another keyboard.
        if (const Sprite* cap = findAsset(m_cast.project().sprites, look.cap);
            cap && !m_keyLabels.differs(look.key))
            return showFrame(*cap, held ? cap->frames.size() - 1 : 0,
                             {middleOf(lane), (m_line + m_rhythm.size.y) / 2 + 2});
        pill(at, size, held ? white : look.color);
        pill(at + Vec2(1, 1), size - Vec2(2, held ? 2 : 3),
             held ? look.color : mixed(look.color, laneInk, 0.78));
        const auto fits = static_cast<std::size_t>(std::max(1.0, size.x / 6));
        const std::string label = m_keyLabels.of(look.key);
        const bool plain =
            std::all_of(label.begin(), label.end(), [](char c) { return (c & 0x80) == 0; });
        write(plain ? label.substr(0, fits) : label, at + size / 2 + Vec2(0, held ? 1 : 0),
              held ? laneInk : white, 1, {});
    }

    void addRow(std::int64_t row) {
        const double y = heightOf(row);
        if (row % rowsPerBeat == 0 && y < m_line) {
            const bool isTarget =
                m_rhythm.calibrates || (m_chart.isFree() && row / rowsPerBeat >= m_rhythm.leadIn);
            const bool isBar = row / rowsPerBeat % 4 == 0;
            if (isTarget)
                pill({m_left + 1, y - 1}, {m_rhythm.size.x - 2 * m_left - 2, 3}, laneGold);
            else
                block({1, y}, {m_rhythm.size.x - 2, 1}, faded(white, isBar ? 0.25 : 0.1));
        }
        const Chart::Row note = m_chart.at(row);
        if (note.lane == Chart::rest || m_rhythm.calibrates ||
            std::count(m_played.hits.begin(), m_played.hits.end(), row) > 0 ||
            (note.isDemonstrated && y > m_line) || (!note.isDemonstrated && row < m_played.openRow))
            return;
        const auto lane = static_cast<std::size_t>(note.lane);
        const Color color = m_rhythm.lanes[lane].color;
        const Vec2 at(leftOf(lane) + 2, y - 2);
        const Vec2 size(m_laneWidth - 4, noteHeight);
        if (note.isDemonstrated) { // An opponent's note is drawn hollow.
            pill(at, size, mixed(color, laneGrey, 0.5));
            block(at + Vec2(1, 1), size - Vec2(2, 2), laneInk);
            return;
        }
        if (y >= -2 && show(m_rhythm.skin.note, {middleOf(lane), y}, clock(), (y + 3) / 8,
                            m_rhythm.lanes[lane].colorMap))
            return;
        pill(at - Vec2(1, 1), size + Vec2(2, 2), note.isRepeated ? white : laneInk);
        pill(at, size, color);
        block(at + Vec2(1, 0), {size.x - 2, 1}, mixed(color, white, 0.65));
        block(at + Vec2(1, size.y - 1), {size.x - 2, 1}, mixed(color, laneInk, 0.4));
    }

    /// A ring that grows from where the note was played.
    void addBurst(const Judgement& judgement) {
        constexpr double ticks = 12;
        const double age = ageOf(judgement);
        const auto lane = static_cast<std::size_t>(judgement.lane);
        if (age >= ticks || judgement.verdict == Verdict::Bonus || lane >= m_rhythm.laneCount())
            return;
        const double left = 1 - age / ticks;
        const Vec2 at(leftOf(lane) + 1, m_line - 3);
        const Vec2 size(m_laneWidth - 2, 7);
        if (judgement.verdict == Verdict::Miss) {
            pill(at, size, faded(laneRed, 0.8 * left));
            return;
        }
        if (show(m_rhythm.skin.burst, {middleOf(lane), m_line}, age, 1,
                 m_rhythm.lanes[lane].colorMap))
            return;
        const Color color = m_rhythm.lanes[lane].color;
        const double reach = std::floor(age / 2) + 1;
        pill(at, size, faded(judgement.verdict == Verdict::Perfect ? white : color, left));
        for (const double side : {0, 1}) {
            block(at + Vec2(1 - reach, side * (size.y + 2 * reach - 1) - reach),
                  {size.x + 2 * reach - 2, 1}, faded(color, left));
            block(at + Vec2(side * (size.x + 2 * reach - 1) - reach, 1 - reach),
                  {1, size.y + 2 * reach - 2}, faded(color, left));
        }
    }

    void addTurn() {
        // Shown half a beat early, to be read before the turn's first note.
        const Chart::Row note = m_chart.at(static_cast<std::int64_t>(m_now) + rowsPerBeat / 2);
        if (!note.isDemonstrated && !note.isRepeated)
            return;
        block({1, 0}, {m_rhythm.size.x - 2, 12}, note.isRepeated ? laneGold : Color(0x3b3f6bff));
        write(note.isRepeated ? translate("game", "Repeat!") : translate("game", "Listen"),
              {middle(), 6.5}, note.isRepeated ? laneInk : white, 1, {});
    }

    void addCombo() {
        if (m_played.combo < 2)
            return;
        const double y = std::floor(m_line * 0.26);
        const int times = multiplierAt(m_rhythm, m_played.combo);
        const bool fresh = !m_played.recent.empty() && ageOf(m_played.recent.back()) < 4;
        write(std::to_string(m_played.combo), {middle(), y - (fresh ? 1 : 0)},
              times > 1 ? laneGold : white, 2);
        write(times > 1 ? translate("game", "combo ×%1").arg(times) : translate("game", "combo"),
              {middle(), y + 13}, laneGrey);
    }

    void addVerdict() {
        constexpr double ticks = 36;
        const Judgement* shown = nullptr;
        for (const Judgement& judgement : m_played.recent)
            if (judgement.verdict != Verdict::Demonstrated && ageOf(judgement) < ticks &&
                (!shown || shown->verdict != Verdict::Bonus))
                shown = &judgement;
        if (!shown)
            return;
        const double age = ageOf(*shown);
        const double opacity = (ticks - age) / 8;
        const Vec2 at(middle(), std::floor(m_line * 0.6) + std::max(0.0, 3 - age));
        const Skin& skin = m_rhythm.skin;
        if (shown->verdict == Verdict::Miss && !show(skin.miss, at, age, opacity)) {
            const double shake = age < 10 ? std::fmod(std::floor(age / 2), 2) * 2 - 1 : 0;
            write(m_rhythm.missText.empty() ? translate("game", "Miss") : m_rhythm.missText,
                  at + Vec2(shake, 0), faded(laneRed, opacity), 2);
        } else if (shown->verdict == Verdict::Bonus) {
            write(translate("game", "Bonus!"), at, faded(white, opacity), 2);
            write("+" + std::to_string(shown->points), at + Vec2(0, 13), faded(laneGold, opacity));
        } else if (shown->verdict == Verdict::Perfect && !show(skin.perfect, at, age, opacity)) {
            write(translate("game", "Perfect"), at, faded(laneGold, opacity));
        } else if (shown->verdict == Verdict::Good) {
            if (!show(skin.good, at, age, opacity))
                write(translate("game", "Good"), at, faded(laneMint, opacity));
            write(shown->error < 0 ? translate("game", "early") : translate("game", "late"),
                  at + Vec2(0, 11), faded(laneGrey, opacity));
        }
    }

    void addCalibration() {
        constexpr double widest = 0.25; // In seconds, to each side.
        const double y = std::floor(m_line * 0.3);
        const double half = std::floor(middle()) - 3;
        block({1, y - 10}, {m_rhythm.size.x - 2, 30}, laneInk);
        const auto latency = measuredLatency(m_played);
        write(latency ? translate("game", "%1 ms").arg(std::round(*latency * 1000) + 0.0)
                      : translate("game", "Tap along"),
              {middle(), y}, latency ? laneGold : white);
        block({3, y + 12}, {2 * half, 1}, faded(laneGrey, 0.5));
        block({3 + half, y + 8}, {1, 9}, laneGrey);
        for (const double& tap : m_played.taps)
            block({3 + half + std::round(std::clamp(tap / widest, -1.0, 1.0) * half), y + 10},
                  {1, 5}, &tap == &m_played.taps.back() ? white : faded(laneMint, 0.6));
    }

    DrawList& m_list;
    const Cast& m_cast;
    const SimState& m_state;
    const KeyLabels& m_keyLabels;
    const Rhythm& m_rhythm;
    Chart m_chart;
    const RhythmState& m_played;
    Vec2 m_corner;
    double m_z;
    double m_laneWidth;
    double m_left;
    double m_line; ///< Where notes are to be hit.
    double m_now;  ///< In rows.
    double m_rowHeight;
};

} // namespace

void addLanes(DrawList& list, const Cast& cast, const SimState& state, const KeyLabels& keyLabels,
              const Rhythm& rhythm, Vec2 corner, double z) {
    if (rhythm.laneCount() > 0)
        Lanes(list, cast, state, keyLabels, rhythm, corner, z).addAll();
}

} // namespace dabble
