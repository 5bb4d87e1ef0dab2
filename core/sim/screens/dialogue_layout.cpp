#include "core/sim/screens/dialogue_layout.h"

#include "core/model/text/text_layout.h"
#include "core/sim/screens/placing.h"

namespace dabble {

DialogueLayout dialogueLayoutOf(const Cast& cast, const SimState& state, const std::string& text) {
    constexpr Vec2 padding(7, 6);
    const Project& project = cast.project();
    const Settings& settings = project.settings;
    const Dialogue& dialogue = *state.levelState.dialogue;
    const double width = std::min(settings.canvas.x - 12, 280.0);
    const Sprite* face = findAsset(project.sprites, dialogue.portrait);
    const Vec2 faceSize =
        face ? Vec2(face->frames.front().width + 6, face->frames.front().height + 1) : Vec2();

    DialogueLayout layout{
        {}, padding, padding + Vec2(faceSize.x, 0), {}, width - 2 * padding.x - 6 - faceSize.x, {}};
    layout.words =
        layout.speaker + Vec2(0, dialogue.speaker.empty()
                                     ? 0
                                     : TextLayout(project, {}, dialogue.speaker).size().y + 3);
    double bottom = layout.words.y + TextLayout(project, {}, text, 1, layout.widest).size().y +
                    (dialogue.choices.empty() ? 0 : 2);
    for (const DialogueChoice& choice : dialogue.choices) {
        const double top = bottom;
        bottom += TextLayout(project, {}, choice.text, 1, layout.widest - choiceIndent.x).size().y +
                  choiceIndent.y + 1;
        layout.choices.push_back({{layout.words.x, top}, {width - padding.x, bottom}});
    }
    const Vec2 size(width, std::max(bottom, padding.y + faceSize.y) + padding.y - 1);

    // The box keeps away from the player. Its size must not count, or it would jump between lines.
    const bool isLow = !cast.players.empty() &&
                       pixelOf(cast, state, state.entities[cast.players.front()].position, true).y >
                           0.58 * settings.canvas.y;
    const Vec2 corner = cornerOnScreen(settings, isLow ? Anchor::Top : Anchor::Bottom,
                                       {0, isLow ? 18.0 : 6.0}, size);
    layout.box = {corner, corner + size};
    for (Vec2* place : {&layout.portrait, &layout.speaker, &layout.words})
        *place += corner;
    for (Bounds& row : layout.choices)
        row = {row.min + corner, row.max + corner};
    return layout;
}

} // namespace dabble
