#include "editor/formats/export/atlas/sheet_json.h"

#include "core/model/io/project_files.h"
#include "editor/formats/export/atlas/sequence_timing.h"
#include "editor/formats/export/atlas/sheet_slices.h"

#include <nlohmann/json.hpp>

namespace dabble {

namespace {

using SheetNode = nlohmann::ordered_json;

constexpr int untimedMilliseconds = 100;

SheetNode rectangleNode(QRect area) {
    return sheetRectangle(area.x(), area.y(), area.width(), area.height());
}

/// `firstFrame` is the sheet's number for the sequence's first step.
SheetNode eventNode(const TimedEvent& event, std::size_t firstFrame) {
    const Cue& cue = *event.cue;
    SheetNode node = {{"time", std::llround(event.time * 1000)},
                      {"frame", firstFrame + event.step},
                      {"kind", choicesOf(cue.kind)[static_cast<std::size_t>(cue.kind)]}};
    if (cue.kind == CueKind::Sound)
        node.update({{"sound", cue.sound}, {"volume", sheetNumber(cue.volume)}});
    else if (cue.kind == CueKind::Particles)
        node.update({{"emitter", cue.emitter}, {"count", cue.count}});
    else
        node["name"] = cue.name;
    if (!cue.target.empty())
        node["target"] = cue.target;
    return node;
}

/// A tag is a range of frames, and a frame has one duration. A sequence that is not such a range,
/// or that has other durations, gets frames of its own that point to the same pixels.
class SheetWriter {
public:
    void add(const SheetSprite& sheet, bool isLast) {
        const std::size_t first = m_slots.size();
        for (std::size_t i = 0; i < sheet.cells.size(); ++i)
            m_slots.push_back({&sheet, i, 0});
        addTag(sheet.name, first, sheet.cells.size(), PlayMode::Loop);
        for (const Sequence& sequence : sheet.sprite->sequences)
            addSequence(sheet, sequence, first);
        SheetRange range{.first = first, .endsSheet = isLast};
        for (std::size_t i = first; i < m_slots.size(); ++i)
            range.frames.push_back(&sheet.sprite->frames[m_slots[i].frame]);
        addSheetSlices(m_slices, sheet.name, *sheet.sprite, range);
    }

    std::string text(const std::string& image, QSize size, bool isIndexed) const {
        const auto dump = [](const SheetNode& node, int indent) {
            return node.dump(indent, ' ', false, SheetNode::error_handler_t::replace);
        };
        std::string frames;
        for (std::size_t i = 0; i < m_slots.size(); ++i)
            frames += (i == 0 ? "\n \"" : ",\n \"") + std::to_string(i) +
                      "\": " + dump(frameNode(m_slots[i]), -1);
        const SheetNode meta = {{"app", "Dabble"},
                                {"version", "1"},
                                {"image", image},
                                {"format", isIndexed ? "I8" : "RGBA8888"},
                                {"size", {{"w", size.width()}, {"h", size.height()}}},
                                {"scale", "1"},
                                {"frameTags", m_tags},
                                {"slices", m_slices}};
        return "{\"frames\": {" + frames + "\n},\n\"meta\": " + dump(meta, 1) + "}\n";
    }

private:
    struct Listed {
        const SheetSprite* sheet;
        std::size_t frame;
        int milliseconds; ///< 0 until a sequence times it.
    };

    void addSequence(const SheetSprite& sheet, const Sequence& sequence, std::size_t first) {
        const TimedSequence timed = timingOf(sequence, sheet.tempo);
        if (timed.steps.empty())
            return;
        const std::vector<int> lengths = timed.milliseconds();
        const auto frameOf = [&](std::size_t step) {
            return static_cast<std::size_t>(timed.steps[step].frame);
        };
        bool isRun = true;
        for (std::size_t i = 0; i < lengths.size(); ++i) {
            const int given = m_slots[first + frameOf(i)].milliseconds;
            isRun = isRun && frameOf(i) == frameOf(0) + i && (given == 0 || given == lengths[i]);
        }
        const std::size_t start = isRun ? first + frameOf(0) : m_slots.size();
        m_slots.resize(std::max(m_slots.size(), start + lengths.size()));
        for (std::size_t i = 0; i < lengths.size(); ++i)
            m_slots[start + i] = {&sheet, frameOf(i), lengths[i]};
        addTag(sheet.name + "/" + sequence.name, start, lengths.size(), timed.mode);
        if (timed.beats > 0)
            m_tags.back()["beats"] = sheetNumber(timed.beats);
        for (const TimedEvent& event : timed.events)
            m_tags.back()["events"].push_back(eventNode(event, start));
    }

    void addTag(const std::string& name, std::size_t first, std::size_t count, PlayMode mode) {
        m_tags.push_back({{"name", name},
                          {"from", first},
                          {"to", first + count - 1},
                          {"direction", mode == PlayMode::PingPong ? "pingpong" : "forward"}});
        if (mode == PlayMode::Once)
            m_tags.back()["repeat"] = "1";
    }

    static SheetNode frameNode(const Listed& slot) {
        const Frame& frame = slot.sheet->sprite->frames[slot.frame];
        const SheetCell& cell = slot.sheet->cells[slot.frame];
        SheetNode node = {
            {"frame", rectangleNode(cell.area)},
            {"rotated", false},
            {"trimmed", cell.area.size() != QSize(frame.width, frame.height)},
            {"spriteSourceSize", rectangleNode({cell.inset, cell.area.size()})},
            {"sourceSize", {{"w", frame.width}, {"h", frame.height}}},
            {"duration", slot.milliseconds == 0 ? untimedMilliseconds : slot.milliseconds}};
        if (frame.pivot)
            node["pivot"] = {{"x", frame.pivot->x / frame.width},
                             {"y", frame.pivot->y / frame.height}};
        return node;
    }

    std::vector<Listed> m_slots;
    SheetNode m_tags = SheetNode::array();
    SheetNode m_slices = SheetNode::array();
};

} // namespace

std::string writeSheetJson(const std::vector<SheetSprite>& sprites, const std::string& image,
                           QSize size, bool isIndexed) {
    SheetWriter writer;
    for (const SheetSprite& sprite : sprites)
        writer.add(sprite, &sprite == &sprites.back());
    return writer.text(image, size, isIndexed);
}

} // namespace dabble
