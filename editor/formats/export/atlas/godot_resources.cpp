#include "editor/formats/export/atlas/godot_resources.h"

#include "core/model/schema/problem.h"
#include "editor/formats/export/atlas/sequence_timing.h"

#include <QString>

namespace dabble {

namespace {

/// A string literal on one line, whatever `text` holds.
std::string godotString(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            literal += {'\\', letter};
        else if (const int code = static_cast<unsigned char>(letter); code < ' ')
            literal += QString("\\u%1").arg(code, 4, 16, QChar('0')).toStdString();
        else
            literal += letter;
    }
    return literal + '"';
}

/// Godot reads a number with no point and no exponent as an integer.
std::string godotFloat(double number) {
    const std::string text = QString::number(number, 'g', 9).toStdString();
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string godotJoined(const std::vector<std::string>& items, const char* separator = ", ") {
    std::string text;
    for (const std::string& item : items)
        text += (text.empty() ? "" : separator) + item;
    return text;
}

std::string godotPair(Vec2 pair) {
    return numberText(pair.x) + ", " + numberText(pair.y);
}

std::string godotRect(Vec2 corner, Vec2 size) {
    return "Rect2(" + godotPair(corner) + ", " + godotPair(size) + ")";
}

std::string godotDependency(const std::string& type, const std::string& path, const char* id) {
    return "[ext_resource type=\"" + type + "\" path=" + godotString(path) + " id=\"" + id +
           "\"]\n";
}

std::string atlasTextureOf(const Frame& frame, const SheetCell& cell, std::size_t number) {
    const Vec2 size(frame.width, frame.height);
    // A texture's size is a whole number, so its middle lies on a half pixel.
    const Vec2 twice = frame.pivot ? *frame.pivot * 2 : size;
    const Vec2 pivot = Vec2(std::round(twice.x), std::round(twice.y)) / 2;
    const Vec2 half(std::max(pivot.x, size.x - pivot.x), std::max(pivot.y, size.y - pivot.y));
    const Vec2 kept(cell.area.width(), cell.area.height());
    std::string text =
        "[sub_resource type=\"AtlasTexture\" id=\"frame_" + std::to_string(number) +
        "\"]\natlas = ExtResource(\"page\")\nregion = " +
        godotRect(Vec2(cell.area.x(), cell.area.y()), kept) + "\nmargin = " +
        godotRect(half - pivot + Vec2(cell.inset.x(), cell.inset.y()), half * 2 - kept) + "\n";
    std::vector<std::string> boxes;
    boxes.reserve(frame.boxes.size());
    for (const FrameBox& box : frame.boxes)
        boxes.push_back(godotString(box.name) + ": " +
                        (box.isPoint() ? "Vector2(" + godotPair(box.position - pivot) + ")"
                                       : godotRect(box.position - pivot, box.size)));
    if (!boxes.empty())
        text += "metadata/boxes = {" + godotJoined(boxes) + "}\n";
    return text + "\n";
}

/// The shortest step sets the frame rate, and Godot gives durations as multiples of that step.
std::string godotAnimation(const std::string& name, const TimedSequence& timed) {
    double shortest = HUGE_VAL;
    for (const Step& step : timed.steps)
        shortest = std::min(shortest, step.duration);
    std::vector<std::string> frames;
    frames.reserve(timed.steps.size());
    for (const Step& step : timed.steps)
        frames.push_back("{\"duration\": " + godotFloat(step.duration / shortest) +
                         ", \"texture\": SubResource(\"frame_" + std::to_string(step.frame) +
                         "\")}");
    return "{\n\"frames\": [" + godotJoined(frames, ",\n") +
           "],\n\"loop\": " + (timed.mode == PlayMode::Once ? "false" : "true") + ",\n\"name\": &" +
           godotString(name) + ",\n\"speed\": " + godotFloat(1 / shortest) + "\n}";
}

std::string godotEvent(const TimedEvent& event) {
    const Cue& cue = *event.cue;
    std::string text =
        "{\"time\": " + godotFloat(event.time) + ", \"frame\": " + std::to_string(event.step) +
        ", \"kind\": " + godotString(choicesOf(cue.kind)[static_cast<std::size_t>(cue.kind)]);
    if (cue.kind == CueKind::Sound)
        text +=
            ", \"sound\": " + godotString(cue.sound) + ", \"volume\": " + godotFloat(cue.volume);
    else if (cue.kind == CueKind::Particles)
        text += ", \"emitter\": " + std::to_string(cue.emitter) +
                ", \"count\": " + std::to_string(cue.count);
    else
        text += ", \"name\": " + godotString(cue.name);
    return text + (cue.target.empty() ? "" : ", \"target\": " + godotString(cue.target)) + "}";
}

} // namespace

std::string writeSpriteFrames(const SheetSprite& sheet, const std::string& pagePath) {
    const Sprite& sprite = *sheet.sprite;
    std::string text = "[gd_resource type=\"SpriteFrames\" format=3]\n\n" +
                       godotDependency("Texture2D", pagePath, "page") + "\n";
    TimedSequence allFrames;
    for (std::size_t i = 0; i < sprite.frames.size(); ++i) {
        text += atlasTextureOf(sprite.frames[i], sheet.cells[i], i);
        allFrames.steps.push_back({.frame = static_cast<int>(i)});
    }
    std::vector<std::string> animations;
    std::vector<std::string> eventLists;
    for (const Sequence& sequence : sprite.sequences) {
        const TimedSequence timed = unrolledTimingOf(sequence, sheet.tempo);
        if (timed.steps.empty())
            continue;
        animations.push_back(godotAnimation(sequence.name, timed));
        std::vector<std::string> events(timed.events.size());
        std::transform(timed.events.begin(), timed.events.end(), events.begin(), godotEvent);
        if (!events.empty())
            eventLists.push_back(godotString(sequence.name) + ": [" + godotJoined(events) + "]");
    }
    if (animations.empty())
        animations.push_back(godotAnimation("default", allFrames));
    return text + "[resource]\nanimations = [" + godotJoined(animations) +
           "]\nmetadata/events = {" + godotJoined(eventLists, ",\n") + "}\n";
}

std::string writePaletteMaterial(const std::string& shaderPath, const std::string& palettesPath,
                                 std::size_t row) {
    return "[gd_resource type=\"ShaderMaterial\" format=3]\n\n" +
           godotDependency("Shader", shaderPath, "shader") +
           godotDependency("Texture2D", palettesPath, "palettes") +
           "\n[resource]\nshader = ExtResource(\"shader\")\n"
           "shader_parameter/palettes = ExtResource(\"palettes\")\nshader_parameter/row = " +
           std::to_string(row) + "\n";
}

} // namespace dabble
