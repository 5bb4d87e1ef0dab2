#include "editor/formats/export/sheet_json.h"

#include "core/model/io/project_files.h"
#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>

namespace dabble {

namespace {

using SheetNode = nlohmann::ordered_json;

constexpr int untimedMilliseconds = 100;

SheetNode rectangleNode(QRect area) {
    return {{"x", area.x()}, {"y", area.y()}, {"w", area.width()}, {"h", area.height()}};
}

SheetNode numberNode(double number) {
    return SheetNode::parse(numberText(number));
}

/// The steps' durations. End times are rounded, not lengths, so rounding errors do not add up.
std::vector<int> millisecondsOf(const Sequence& sequence) {
    std::vector<int> lengths;
    lengths.reserve(sequence.steps.size());
    double end = 0;
    long long given = 0;
    for (const Step& step : sequence.steps) {
        end += step.duration / sequence.speed * 1000;
        lengths.push_back(static_cast<int>(std::max(1LL, std::llround(end) - given)));
        given += lengths.back();
    }
    return lengths;
}

/// A tag is a range of frames, and a frame has one duration. A sequence that is not such a range,
/// or that has other durations, gets frames of its own that point to the same pixels.
class SheetWriter {
public:
    void add(const SheetSprite& sheet) {
        const std::size_t first = m_slots.size();
        for (std::size_t i = 0; i < sheet.cells.size(); ++i)
            m_slots.push_back({&sheet, i, 0});
        addTag(sheet.name, first, sheet.cells.size(), PlayMode::Loop);
        for (const Sequence& sequence : sheet.sprite->sequences)
            if (!sequence.steps.empty())
                addSequence(sheet, sequence, first);
        addPivots(sheet, first);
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
                                {"version", std::to_string(formatVersion)},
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
        const std::vector<int> lengths = millisecondsOf(sequence);
        const auto frameOf = [&](std::size_t step) {
            return static_cast<std::size_t>(sequence.steps[step].frame);
        };
        bool isRun = true;
        for (std::size_t i = 0; i < lengths.size(); ++i) {
            const int timed = m_slots[first + frameOf(i)].milliseconds;
            isRun = isRun && frameOf(i) == frameOf(0) + i && (timed == 0 || timed == lengths[i]);
        }
        const std::size_t start = isRun ? first + frameOf(0) : m_slots.size();
        m_slots.resize(std::max(m_slots.size(), start + lengths.size()));
        for (std::size_t i = 0; i < lengths.size(); ++i)
            m_slots[start + i] = {&sheet, frameOf(i), lengths[i]};
        addTag(sheet.name + "/" + sequence.name, start, lengths.size(), sequence.mode);
    }

    void addTag(const std::string& name, std::size_t first, std::size_t count, PlayMode mode) {
        m_tags.push_back({{"name", name},
                          {"from", first},
                          {"to", first + count - 1},
                          {"direction", mode == PlayMode::PingPong ? "pingpong" : "forward"}});
        if (mode == PlayMode::Once)
            m_tags.back()["repeat"] = "1";
    }

    /// A slice's key holds until its next.
    void addPivots(const SheetSprite& sheet, std::size_t first) {
        const std::vector<Frame>& frames = sheet.sprite->frames;
        if (std::none_of(frames.begin(), frames.end(), [](const Frame& f) { return f.pivot; }))
            return;
        SheetNode keys = SheetNode::array();
        for (std::size_t i = first; i < m_slots.size(); ++i) {
            const Frame& frame = frames[m_slots[i].frame];
            const Vec2 pivot = frame.pivot.value_or(Vec2(frame.width, frame.height) / 2);
            const SheetNode key = {
                {"frame", i},
                {"bounds", rectangleNode({0, 0, frame.width, frame.height})},
                {"pivot", {{"x", numberNode(pivot.x)}, {"y", numberNode(pivot.y)}}}};
            if (keys.empty() || keys.back()["bounds"] != key["bounds"] ||
                keys.back()["pivot"] != key["pivot"])
                keys.push_back(key);
        }
        m_slices.push_back({{"name", sheet.name}, {"color", "#0000ffff"}, {"keys", keys}});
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
        writer.add(sprite);
    return writer.text(image, size, isIndexed);
}

} // namespace dabble
