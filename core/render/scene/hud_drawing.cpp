#include "core/render/scene/hud_drawing.h"

#include "core/model/schema/problem.h"
#include "core/render/raster/colors.h"
#include "core/render/scene/depth_order.h"
#include "core/render/scene/pixel_shift.h"
#include "core/render/scene/rhythm_drawing.h"
#include "core/render/scene/text_layout.h"
#include "core/sim/judging.h"
#include "core/sim/scripts/game_view.h"

namespace dabble {
namespace {

constexpr Color accentColor(0xffe29aff);

Vec2 floored(Vec2 v) {
    return {std::floor(v.x), std::floor(v.y)};
}

class Hud {
public:
    Hud(DrawList& list, const Scene& scene)
        : m_list(list), m_cast(scene.cast), m_state(scene.state), m_keyLabels(scene.keyLabels),
          m_settings(m_cast.project().settings) {
        useScreen();
        m_corner = list.toCanvas(cameraCentre(m_cast, m_state)) -
                   floored((m_settings.canvas + Vec2(1, 1)) / 2);
    }

    void addText(std::size_t index) {
        const Text& text = *m_cast[index].text;
        const TextLayout letters(
            m_cast.project(), text.font, shown(text.text, index), text.scale,
            text.wraps ? m_cast[index].transform.size.x * m_settings.pixelsPerUnit : 1e9);
        const auto [corner, z] = place(index, text.anchor, text.margin, letters.size());
        letters.addTo(m_list, corner, {text.color, text.outline, sharesOf(text.anchor).x, z});
    }

    void addGauge(std::size_t index) {
        const Gauge& gauge = *m_cast[index].gauge;
        const Sprite* full = findAsset(m_cast.project().sprites, gauge.full);
        const Sprite* empty = findAsset(m_cast.project().sprites, gauge.empty);
        const Frame cell = full ? full->frames.front() : Frame{.width = 6, .height = 6};
        const int stride = cell.width + 1;
        const auto [corner, z] =
            place(index, gauge.anchor, gauge.margin, Vec2(gauge.count * stride - 1, cell.height));
        const double value =
            shownVariable(m_cast, m_state, index, gauge.variable).value_or(VariableValue());
        for (int i = 0; i < gauge.count; ++i) {
            const bool held = i < value;
            const Sprite* sprite = held || !empty ? full : empty;
            DrawQuad quad = blockAt(corner + Vec2(i * stride, 0), Vec2(cell.width, cell.height),
                                    held || empty ? white : Color(0x10142090));
            if (sprite) {
                quad.tiled = false;
                quad.texture =
                    m_list.addTexture(*sprite, 0, paletteFor(m_cast.project(), *sprite, {}));
            }
            m_list.add(quad, z);
        }
    }

    void addRhythm(std::size_t index) {
        const Rhythm& rhythm = *m_cast[index].rhythm;
        const auto [corner, z] = place(index, rhythm.anchor, rhythm.margin, rhythm.size);
        addLanes(m_list, m_cast, m_state, m_keyLabels, rhythm, corner, z);
    }

    /// An arrow over a player who is at something that Up would use.
    void addPrompt(std::size_t player) {
        const Bounds body = m_cast.box(player, m_state).bounds();
        const auto isAt = [&](std::size_t index) {
            return m_cast.box(index, m_state).bounds().overlapArea(body) > 0;
        };
        const bool usable = m_state.entities[player].player.prompted ||
                            std::any_of(m_cast.doors.begin(), m_cast.doors.end(), isAt);
        if (!usable || m_state.levelState.dialogue || m_state.entities[player].isDead() ||
            m_state.entities[player].host.driven)
            return;
        useScreen();
        addArrow(m_list.toCanvas({body.centre().x, body.max.y}) - Vec2(0, 9 + pulse()), -1);
    }

    void addScreenMessages() {
        useScreen();
        const LevelState& levelState = m_state.levelState;
        if (!m_state.session.mission.empty() && !m_cast.players.empty())
            addLine(shown(m_state.session.mission, {}), Anchor::Top, {0, 5}, 1);
        if (levelState.dialogue)
            addDialogue(*levelState.dialogue);
        if (levelState.fade().a > 0)
            m_list.add(blockAt(m_corner, m_settings.canvas, levelState.fade()), screenZ);
        if (levelState.over)
            addLine(m_state.session.outcome == Outcome::Won ? translate("game", "You win!")
                                                            : translate("game", "Game over"),
                    Anchor::Centre, {}, 2);
    }

    /// The rectangles of what has been fixed to the screen, in the pixels of the game's picture.
    const std::vector<Bounds>& areas() const { return m_areas; }

private:
    std::string shown(const std::string& text, std::optional<std::size_t> self) const {
        const auto find = [&](std::string_view name) {
            return shownVariable(m_cast, m_state, self, name);
        };
        return m_keyLabels.filledIn(filledIn(text, find), m_cast);
    }

    void useScreen() { m_list.useLayer(m_cast.level().layers.size()); }
    double pulse() const { return static_cast<double>(m_state.tick / 20 % 2); }

    static Vec2 sharesOf(Anchor anchor) {
        const auto [row, column] =
            std::pair((static_cast<int>(anchor) - 1) / 3, (static_cast<int>(anchor) - 1) % 3);
        return anchor == Anchor::World ? Vec2(0.5, 0.5) : Vec2(column, row) / 2;
    }

    Vec2 onScreen(Anchor anchor, Vec2 margin, Vec2 size) {
        const Vec2 share = sharesOf(anchor);
        const Vec2 room = m_settings.canvas - size;
        const Vec2 corner = floored({room.x * share.x + (share.x == 1 ? -margin.x : margin.x),
                                     room.y * share.y + (share.y == 1 ? -margin.y : margin.y)});
        m_areas.push_back({corner, corner + size});
        return m_corner + corner;
    }

    /// Selects the entity's layer, and returns the top left and the z to draw at.
    std::pair<Vec2, double> place(std::size_t index, Anchor anchor, Vec2 margin, Vec2 size) {
        if (anchor != Anchor::World) {
            useScreen();
            return {onScreen(anchor, margin, size), screenZ};
        }
        m_list.useEntity(m_cast, m_state, index);
        return {m_list.toCanvas(m_state.entities[index].position +
                                pixelShiftOf(m_cast, m_state, index, m_list.pixelsPerUnit())) -
                    floored(size / 2),
                m_cast[index].transform.z};
    }

    /// `way` is 1 for down.
    void addArrow(Vec2 base, double way) {
        for (int row = -1; row < 4; ++row)
            m_list.add(blockAt(base + Vec2(std::max(row, 0) - 3, row * way),
                               Vec2(7 - 2 * std::max(row, 0), 1), Text().outline),
                       screenZ);
        for (int row = 0; row < 3; ++row)
            m_list.add(blockAt(base + Vec2(row - 2, row * way), Vec2(5 - 2 * row, 1), accentColor),
                       screenZ);
    }

    void addLine(const std::string& text, Anchor anchor, Vec2 margin, int scale) {
        const TextLayout letters(m_cast.project(), {}, text, scale, m_settings.canvas.x * 0.7);
        letters.addTo(m_list, onScreen(anchor, margin, letters.size()),
                      {white, Text().outline, 0.5, screenZ});
    }

    void addDialogue(const Dialogue& dialogue) {
        constexpr Vec2 padding(7, 6);
        const double width = std::min(m_settings.canvas.x - 12, 280.0);
        const TextLayout words(m_cast.project(), {}, m_keyLabels.filledIn(dialogue.text, m_cast), 1,
                               width - 2 * padding.x - 6);
        const TextLayout name(m_cast.project(), {}, dialogue.speaker);
        const double nameHeight = dialogue.speaker.empty() ? 0 : name.size().y + 3;
        const Vec2 size(width, words.size().y + nameHeight + 2 * padding.y - 1);
        // Place the box where it does not cover the player.
        const bool low = !m_cast.players.empty() &&
                         (cameraCentre(m_cast, m_state).y -
                          m_state.entities[m_cast.players.front()].position.y) *
                                     m_settings.pixelsPerUnit * m_state.levelState.camera.zoom +
                                 m_settings.canvas.y / 2 >
                             m_settings.canvas.y - size.y - 16;
        const Vec2 corner =
            onScreen(low ? Anchor::Top : Anchor::Bottom, {0, low ? 18.0 : 6.0}, size);
        m_list.add(blockAt(corner, size, m_settings.dialogueColor), screenZ);
        for (const double side : {0, 1}) {
            m_list.add(blockAt(corner + Vec2(0, side * (size.y + 1) - 1), {size.x, 1}, accentColor),
                       screenZ);
            m_list.add(blockAt(corner + Vec2(side * (size.x + 1) - 1, 0), {1, size.y}, accentColor),
                       screenZ);
        }
        name.addTo(m_list, corner + padding, {.color = accentColor, .z = screenZ});
        words.addTo(m_list, corner + padding + Vec2(0, nameHeight),
                    {.z = screenZ, .bytes = dialogue.letters});
        if (dialogue.letters >= static_cast<double>(dialogue.text.size()))
            addArrow(corner + size - Vec2(8, 8 - pulse()), 1);
    }

    DrawList& m_list;
    const Cast& m_cast;
    const SimState& m_state;
    const KeyLabels& m_keyLabels;
    const Settings& m_settings;
    Vec2 m_corner; ///< The top left of the game's picture.
    std::vector<Bounds> m_areas;
};

void addEntities(Hud& hud, const Scene& scene, HudPart part) {
    const Cast& cast = scene.cast;
    const auto shows = [&](std::size_t index, Anchor anchor) {
        return part != (anchor == Anchor::World ? HudPart::Screen : HudPart::World) &&
               scene.shows(index);
    };
    if (const auto judge = rhythmEntityOf(cast);
        judge && cast[*judge].rhythm->shown && shows(*judge, cast[*judge].rhythm->anchor))
        hud.addRhythm(*judge);
    for (const std::size_t index : cast.withText) {
        if (cast[index].text && shows(index, cast[index].text->anchor))
            hud.addText(index);
        if (cast[index].gauge && shows(index, cast[index].gauge->anchor))
            hud.addGauge(index);
    }
}

} // namespace

DrawQuad blockAt(Vec2 corner, Vec2 size, Color color) {
    const auto near = [](double at) {
        return static_cast<std::int32_t>(std::clamp(at, -1e6, 1e6));
    };
    DrawQuad quad;
    quad.left = near(corner.x);
    quad.top = near(corner.y);
    quad.width = std::max(1, near(size.x));
    quad.height = std::max(1, near(size.y));
    quad.tint = premultiplied(color);
    quad.tiled = true;
    return quad;
}

void addHud(DrawList& list, const Scene& scene, HudPart part) {
    if (list.reduction() > 1) // No letter could be read from so far.
        return;
    Hud hud(list, scene);
    addEntities(hud, scene, part);
    if (scene.solo)
        return;
    for (const std::size_t player : scene.cast.players)
        if (part != HudPart::Screen)
            hud.addPrompt(player);
    if (part != HudPart::World)
        hud.addScreenMessages();
}

std::vector<Bounds> hudAreasOf(const Scene& scene) {
    DrawList unseen;
    unseen.clear({{}, 1, 0, 0}, 0, 0);
    unseen.colors().start({}, {});
    Hud hud(unseen, scene);
    addEntities(hud, scene, HudPart::All);
    return hud.areas();
}

} // namespace dabble
