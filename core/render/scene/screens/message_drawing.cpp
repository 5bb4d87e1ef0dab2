#include "core/render/scene/screens/message_drawing.h"

#include "core/model/schema/problem.h"
#include "core/model/text/pixel_font.h"
#include "core/sim/screens/dialogue_layout.h"
#include "core/sim/screens/placing.h"

namespace dabble {
namespace {

std::string capOf(const std::string& label) {
    for (const auto& [name, arrow] :
         {std::pair("Up", "↑"), {"Down", "↓"}, {"Left", "←"}, {"Right", "→"}})
        if (label == name)
            return arrow;
    return label;
}

void addPrompt(HudPainter& painter, const Prompt& prompt, std::size_t index) {
    static const Project fontless; // A game's own font may lack the arrows.
    constexpr double largest =
        4; // Over anything larger than this, the prompt keeps near the player.
    const Cast& cast = painter.cast();
    const Bounds thing = cast.box(index, painter.state()).bounds();
    const Bounds player = cast.box(cast.players.front(), painter.state()).bounds();
    const double top = thing.size().y > largest
                           ? player.max.y
                           : std::max(thing.max.y, player.meets(thing) ? player.max.y : -HUGE_VAL);
    const Vec2 foot = painter.list().toCanvas(
        {thing.size().x > largest ? player.centre().x : thing.centre().x, top});

    const std::string label =
        prompt.isLocked ? ""
                        : capOf(painter.keyLabels().ofAction(cast.project().settings.interactAction,
                                                             cast, painter.state()));
    const TextLayout key(charactersLacking(pixelFont(), label).empty() ? fontless : cast.project(),
                         {}, label);
    const TextLayout words(cast.project(), {},
                           painter.keyLabels().filledIn(prompt.text, cast, painter.state()), 1,
                           120);
    const Vec2 cap =
        label.empty() ? Vec2() : Vec2(std::max(key.size().x + 5, 11.0), key.size().y + 3);
    const double gap = label.empty() || prompt.text.empty() ? 0 : 3;
    const Vec2 size(cap.x + gap + words.size().x, std::max(cap.y, words.size().y + 2));
    Vec2 corner = foot - Vec2(std::floor(size.x / 2), size.y + 3 + painter.pulse());
    if (painter.state().levelState.camera.zoom == 1)
        corner.x = std::max(
            painter.origin().x + 2,
            std::min(corner.x, painter.origin().x + cast.project().settings.canvas.x - size.x - 2));
    painter.addPanel({.color = HudPainter::outlineColor, .rim = HudPainter::accentColor}, corner,
                     cap);
    painter.addWords(key, corner + Vec2(std::ceil((cap.x - key.size().x) / 2), 2),
                     {HudPainter::accentColor});
    painter.addWords(words, corner + Vec2(cap.x + gap, 2), {white, HudPainter::outlineColor});
}

void addLine(HudPainter& painter, const std::string& text, Anchor anchor, Vec2 margin, int scale) {
    const Settings& settings = painter.project().settings;
    const TextLayout letters(painter.project(), {}, text, scale, settings.canvas.x * 0.7);
    painter.addWords(letters,
                     painter.origin() + cornerOnScreen(settings, anchor, margin, letters.size()),
                     {white, HudPainter::outlineColor, 0.5});
}

void addDialogue(HudPainter& painter, const Dialogue& dialogue) {
    const Project& project = painter.project();
    const auto withKeys = [&](const std::string& text) {
        return painter.keyLabels().filledIn(text, painter.cast(), painter.state());
    };
    // Choices must lie where the sim has them, which knows nothing of the player's keyboard.
    const std::string text = withKeys(dialogue.text);
    const DialogueLayout layout = dialogueLayoutOf(painter.cast(), painter.state(),
                                                   dialogue.choices.empty() ? text : dialogue.text);
    const Vec2 origin = painter.origin();
    painter.addPanel(
        {.sprite = project.settings.dialogueSprite, .color = project.settings.dialogueColor},
        origin + layout.box.min - Vec2(1, 1), layout.box.size() + Vec2(2, 2));
    if (const Sprite* face = findAsset(project.sprites, dialogue.portrait)) {
        const Sequence* talk = dialogue.isShownWhole() ? nullptr : face->sequenceOrFirst({});
        const std::size_t frame =
            talk
                ? talk->frameAt(static_cast<double>(painter.state().levelState.clock) * talk->speed)
                : 0;
        painter.addSprite(*face, frame, origin + layout.portrait,
                          Vec2(face->frames[frame].width, face->frames[frame].height));
    }
    painter.addWords(TextLayout(project, {}, dialogue.speaker), origin + layout.speaker,
                     {HudPainter::accentColor});
    painter.addWords(TextLayout(project, {}, text, 1, layout.widest), origin + layout.words,
                     {.bytes = dialogue.isShownWhole() ? 1e9 : dialogue.letters});
    if (!dialogue.isShownWhole())
        return;
    if (dialogue.choices.empty())
        painter.addGlyph("##### .###. ..#..",
                         origin + layout.box.max - Vec2(10, 8 - painter.pulse()),
                         HudPainter::accentColor);
    for (std::size_t i = 0; i < dialogue.choices.size(); ++i) {
        const Bounds row = layout.choices[i];
        if (i == dialogue.focus)
            painter.addGlyph("#.. ##. ### ##. #..",
                             origin + row.min +
                                 Vec2(1 + painter.pulse(),
                                      std::ceil(TextLayout(project, {}, {}).size().y / 2) - 2),
                             HudPainter::accentColor);
        painter.addWords(TextLayout(project, {}, withKeys(dialogue.choices[i].text), 1,
                                    layout.widest - choiceIndent.x),
                         origin + row.min + choiceIndent,
                         {i == dialogue.focus ? HudPainter::accentColor : Color(0xaab0d0ff)});
    }
}

} // namespace

void addPrompts(HudPainter& painter) {
    painter.useScreen();
    for (const Prompt& prompt : painter.state().levelState.prompts)
        if (const auto index = painter.cast().indexOf(prompt.entity);
            index && !painter.cast().players.empty())
            addPrompt(painter, prompt, *index);
}

void addMessages(HudPainter& painter) {
    painter.useScreen();
    const SimState& state = painter.state();
    const LevelState& level = state.levelState;
    if (!state.session.mission.empty() && !painter.cast().players.empty())
        addLine(painter, painter.shown(state.session.mission, {}), Anchor::Top, {0, 5}, 1);
    if (level.dialogue)
        addDialogue(painter, *level.dialogue);
    painter.addBlock(painter.origin(), painter.project().settings.canvas, level.fade());
    if (level.over)
        addLine(painter,
                state.session.outcome == Outcome::Won ? translate("game", "You win!")
                                                      : translate("game", "Game over"),
                Anchor::Centre, {}, 2);
}

} // namespace dabble
