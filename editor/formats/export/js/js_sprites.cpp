#include "editor/formats/export/js/js_sprites.h"

#include "editor/formats/export/atlas/sequence_timing.h"
#include "editor/formats/export/js/js_text.h"

namespace dabble {

namespace {

/// With fewer colours, the function that reads hexadecimal costs more than it saves.
constexpr std::size_t fewestHexColors = 32;

std::string colorsText(JsAssets& assets, const std::vector<Color>& colors) {
    std::string digits;
    std::vector<std::string> items;
    items.reserve(colors.size());
    assets.hasHexColors = assets.hasHexColors || colors.size() >= fewestHexColors;
    for (const Color color : colors) {
        assets.hasTranslucency = assets.hasTranslucency || (color.a > 0 && color.a < 255);
        digits += color.hex();
        items.push_back(jsColor(color));
    }
    return assets.hasHexColors && !colors.empty() ? "k(\"" + digits + "\")" : jsList(items);
}

/// A formula in place of the list, if the frames are many and lie in a grid.
std::string framesText(const std::vector<Frame>& frames) {
    std::vector<std::string> items(frames.size());
    std::transform(frames.begin(), frames.end(), items.begin(), jsFrame);
    if (frames.size() < 12)
        return jsList(items);
    const Frame& first = frames.front();
    std::size_t columns = 1;
    while (columns < frames.size() && frames[columns].y == first.y)
        ++columns;
    const int across = frames[1].x - first.x;
    const int down = columns < frames.size() ? frames[columns].y - first.y : 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        Frame expected = first;
        expected.x += static_cast<int>(i % columns) * across;
        expected.y += static_cast<int>(i / columns) * down;
        if (across < 0 || down < 0 || jsFrame(expected) != items[i])
            return jsList(items);
    }
    const auto term = [](const std::string& count, int step, int start) {
        return step == 0 ? jsNumber(start)
                         : count + "*" + jsNumber(step) + (start == 0 ? "" : "+" + jsNumber(start));
    };
    const std::string count = std::to_string(columns);
    const std::string& text = items.front();
    return "Array(" + std::to_string(frames.size()) + ").fill(0).map((e,t)=>[" +
           term(down == 0 ? "t" : "t%" + count, across, first.x) + "," +
           term("(t/" + count + "|0)", down, first.y) +
           text.substr(text.find(',', text.find(',') + 1)) + ")";
}

/// Particles are left out, since the script holds no emitters.
std::vector<std::string> eventTexts(const TimedSequence& timed) {
    std::vector<std::string> events;
    for (const TimedEvent& event : timed.events) {
        const Cue& cue = *event.cue;
        if (cue.kind != CueKind::Particles)
            events.push_back(
                jsList({jsNumber(std::round(event.time * 1000)),
                        jsString(choicesOf(cue.kind)[static_cast<std::size_t>(cue.kind)]),
                        jsString(cue.kind == CueKind::Sound ? cue.sound : cue.name)}));
    }
    return events;
}

std::string sequencesText(const Sprite& sprite, double tempo) {
    std::vector<std::string> sequences;
    sequences.reserve(sprite.sequences.size());
    for (const Sequence& sequence : sprite.sequences) {
        const TimedSequence timed = timingOf(sequence, tempo);
        const std::vector<int> lengths = timed.milliseconds();
        std::vector<std::string> steps;
        steps.reserve(lengths.size());
        for (std::size_t i = 0; i < lengths.size(); ++i)
            steps.push_back(jsList({jsNumber(timed.steps[i].frame), jsNumber(lengths[i])}));
        std::vector<std::string> properties = {
            "mode:" + jsString(choicesOf(timed.mode)[static_cast<std::size_t>(timed.mode)]),
            "steps:" + jsList(steps)};
        if (timed.beats > 0)
            properties.push_back("beats:" + jsNumber(timed.beats));
        if (const std::vector<std::string> events = eventTexts(timed); !events.empty())
            properties.push_back("events:" + jsList(events));
        sequences.push_back(jsProperty(sequence.name, jsObject(properties)));
    }
    return jsObject(sequences);
}

int strideOf(const Sprite& sprite) {
    if (sprite.frames.size() < 2)
        return 16 * sprite.image->width();
    const Frame& first = sprite.frames[0];
    const Frame& second = sprite.frames[1];
    return std::abs(second.x - first.x + (second.y - first.y) * sprite.image->width());
}

} // namespace

std::string jsFrame(const Frame& frame) {
    std::vector<double> numbers;
    for (const int number : {frame.x, frame.y, frame.width, frame.height})
        numbers.push_back(number);
    if (frame.pivot)
        numbers.insert(numbers.end(), {frame.pivot->x, frame.pivot->y});
    return jsNumbers(numbers);
}

std::string jsColor(Color color) {
    return jsList({jsNumber(color.r), jsNumber(color.g), jsNumber(color.b), jsNumber(color.a)});
}

void addJsSprites(JsAssets& assets, const Project& project, const JobProgress& progress) {
    std::size_t colorCount = 0;
    for (const auto& [name, palette] : project.palettes)
        colorCount += palette->colors.size();
    assets.hasHexColors = colorCount >= fewestHexColors;

    std::map<std::string, std::string> variables;
    for (const auto& [name, palette] : project.palettes) {
        const std::string variable =
            "c" + (variables.empty() ? "" : std::to_string(variables.size()));
        variables[name] = variable;
        assets.variables.push_back(
            {Refers::Palette, name, variable + "=" + colorsText(assets, palette->colors)});
        assets.openGroup("palettes");
        assets.addAsset(Refers::Palette, name, variable);
    }

    for (const auto& [name, sprite] : project.sprites) {
        progress.report(0, 1);
        const Image& image = *sprite->image;
        Plane plane{image.width(), strideOf(*sprite)};
        std::string palette = "[]";
        if (image.isFullColor()) {
            plane.values.assign(image.colors().begin(), image.colors().end());
            std::vector<Color> colors;
            for (const int argb : rankValues({&plane}))
                colors.push_back(Color::fromArgb(static_cast<std::uint32_t>(argb)));
            palette = colorsText(assets, colors);
        } else {
            plane.values.assign(image.indices().begin(), image.indices().end());
            plane.palette = findAsset(project.palettes, sprite->palette);
            if (plane.palette)
                palette = variables[sprite->palette];
        }
        assets.openGroup("sprites");
        assets.addAsset(Refers::Sprite, name,
                        "{palette:" + palette + ",frames:" + framesText(sprite->frames));
        if (!sprite->sequences.empty())
            assets.more(",sequences:" + sequencesText(*sprite, tempoOfSprite(project, name)));
        if (!sprite->characters.empty())
            assets.more(",characters:" + jsString(sprite->characters));
        assets.more(",width:" + jsNumber(image.width()) + ",pixels:");
        assets.addPlane(std::move(plane));
        assets.more("}");
    }
}

} // namespace dabble
