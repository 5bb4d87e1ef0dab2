#include "editor/formats/export/atlas/sheet_slices.h"

#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>
#include <set>

namespace dabble {

namespace {

using SliceNode = nlohmann::ordered_json;

/// A slice with a key wherever `keyOf` changes, since a key holds until the next.
template <class KeyOf>
SliceNode keyedSlice(const std::string& name, const SheetRange& range, KeyOf keyOf) {
    SliceNode keys = SliceNode::array();
    SliceNode held;
    for (std::size_t i = 0; i < range.frames.size(); ++i) {
        if (SliceNode key = keyOf(*range.frames[i]); key != held) {
            keys.push_back({{"frame", range.first + i}});
            keys.back().update(key);
            held = std::move(key);
        }
    }
    return {{"name", name}, {"color", "#0000ffff"}, {"keys", std::move(keys)}};
}

/// The part that stretches, cut as a panel of the HUD cuts it.
SliceNode nineSliceCentre(const NineSlice& borders, const Frame& frame) {
    const bool inThirds = borders.left + borders.top + borders.right + borders.bottom == 0;
    const auto middle = [inThirds](int side, int first, int last) {
        first = inThirds ? side / 3 : std::min(first, side - 1);
        last = inThirds ? side / 3 : std::min(last, side - 1 - first);
        return std::pair(first, side - first - last);
    };
    const auto [x, width] = middle(frame.width, borders.left, borders.right);
    const auto [y, height] = middle(frame.height, borders.top, borders.bottom);
    return sheetRectangle(x, y, width, height);
}

/// Aseprite's bounds are whole pixels, and are empty in a frame that lacks the slice.
SliceNode boxSliceKey(const FrameBox* box) {
    if (!box)
        return {{"bounds", sheetRectangle(0, 0, 0, 0)}};
    const Vec2 size = box->isPoint() ? Vec2() : box->size;
    const Vec2 corner(std::floor(box->position.x), std::floor(box->position.y));
    const Vec2 end = box->position + size;
    const Vec2 covered =
        box->isPoint() ? Vec2(1, 1) : Vec2(std::ceil(end.x), std::ceil(end.y)) - corner;
    SliceNode key = {{"bounds", sheetRectangle(corner.x, corner.y, covered.x, covered.y)}};
    if (corner != box->position || covered != size)
        key["exact"] = sheetRectangle(box->position.x, box->position.y, size.x, size.y);
    return key;
}

void addWholeFrameSlice(SliceNode& slices, const std::string& name, const Sprite& sprite,
                        const SheetRange& range) {
    const bool hasPivots = std::any_of(sprite.frames.begin(), sprite.frames.end(),
                                       [](const Frame& frame) { return frame.pivot; });
    const bool hasNineSlice = sprite.nineSlice != NineSlice();
    if (!hasPivots && !hasNineSlice)
        return;
    slices.push_back(keyedSlice(name, range, [&](const Frame& frame) {
        SliceNode key = {{"bounds", sheetRectangle(0, 0, frame.width, frame.height)}};
        if (hasNineSlice)
            key["center"] = nineSliceCentre(sprite.nineSlice, frame);
        if (hasPivots) {
            const Vec2 pivot = frame.pivot.value_or(Vec2(frame.width, frame.height) / 2);
            key["pivot"] = {{"x", sheetNumber(pivot.x)}, {"y", sheetNumber(pivot.y)}};
        }
        return key;
    }));
    if (sprite.nineSlice.repeats)
        slices.back()["repeats"] = true;
}

} // namespace

void addSheetSlices(nlohmann::ordered_json& slices, const std::string& name, const Sprite& sprite,
                    const SheetRange& range) {
    addWholeFrameSlice(slices, name, sprite, range);
    std::set<std::string> boxNames;
    for (const Frame& frame : sprite.frames)
        for (const FrameBox& box : frame.boxes)
            boxNames.insert(box.name);
    // A frame with no boxes ends each slice, which would otherwise hold over the next sprite.
    const Frame bare;
    SheetRange closed = range;
    if (!range.endsSheet)
        closed.frames.push_back(&bare);
    for (const std::string& box : boxNames)
        slices.push_back(keyedSlice(name + "/" + box, closed, [&](const Frame& frame) {
            return boxSliceKey(frame.findBox(box));
        }));
}

nlohmann::ordered_json sheetNumber(double number) {
    return SliceNode::parse(numberText(number));
}

nlohmann::ordered_json sheetRectangle(double x, double y, double width, double height) {
    return {{"x", sheetNumber(x)},
            {"y", sheetNumber(y)},
            {"w", sheetNumber(width)},
            {"h", sheetNumber(height)}};
}

} // namespace dabble
