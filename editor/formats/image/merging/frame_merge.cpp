#include "editor/formats/image/merging/frame_merge.h"

#include "editor/document/edits/art/frame_edits.h"
#include "editor/document/edits/art/pixel_edits.h"

#include <map>

namespace dabble {
namespace {

/// For each of our frames, the number of the source's frame that it is, or -1.
std::vector<int> originsOf(const std::vector<Frame>& ours, const std::vector<Frame>& given) {
    const auto keyOf = [](const Frame& frame) {
        return std::array{frame.x, frame.y, frame.width, frame.height};
    };
    std::multimap<std::array<int, 4>, int> free;
    for (const Frame& frame : given)
        free.emplace(keyOf(frame), static_cast<int>(free.size()));
    std::vector<int> origins;
    origins.reserve(ours.size());
    for (const Frame& frame : ours) {
        const auto same = free.lower_bound(keyOf(frame));
        origins.push_back(
            same != free.end() && same->first == keyOf(frame) ? free.extract(same).mapped() : -1);
    }
    return origins;
}

Frame shiftedBy(Frame frame, QPoint shift) {
    const Vec2 by(shift.x(), shift.y());
    if (frame.pivot)
        *frame.pivot += by;
    for (FrameBox& box : frame.boxes)
        box.position += by;
    return frame;
}

std::optional<FrameBox> boxIn(const Frame& frame, const std::string& name) {
    const FrameBox* box = frame.findBox(name);
    return box ? std::optional(*box) : std::nullopt;
}

/// Lays what was changed here, from `last` to `ours`, over `fresh`.
void mergeMarks(const Frame& ours, const Frame& last, Frame& fresh,
                std::vector<std::string>& clashes) {
    if (fresh.pivot == last.pivot)
        fresh.pivot = ours.pivot;
    for (const FrameBox& box : last.boxes)
        if (!ours.findBox(box.name))
            std::erase_if(fresh.boxes,
                          [&](const FrameBox& other) { return other.name == box.name; });
    for (const FrameBox& box : ours.boxes) {
        const std::optional<FrameBox> given = boxIn(last, box.name);
        if (box == given)
            continue;
        if (const auto theirs = boxIn(fresh, box.name); theirs && theirs != given &&
                                                        theirs != box &&
                                                        std::ranges::count(clashes, box.name) == 0)
            clashes.push_back(box.name);
        putBox(fresh, box);
    }
}

/// A frame that the artist added takes the pivot and the boxes that all the others have alike.
void fillNewFrames(std::vector<Frame>& frames, const std::vector<bool>& isKnown) {
    std::optional<Frame> common;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (!isKnown[i])
            continue;
        common = common.value_or(frames[i]);
        if (common->pivot != frames[i].pivot)
            common->pivot.reset();
        std::erase_if(common->boxes,
                      [&](const FrameBox& box) { return boxIn(frames[i], box.name) != box; });
    }
    for (std::size_t i = 0; common && i < frames.size(); ++i) {
        if (isKnown[i] || areaOf(frames[i]).size() != areaOf(*common).size())
            continue;
        frames[i].pivot = frames[i].pivot ? frames[i].pivot : common->pivot;
        for (const FrameBox& box : common->boxes)
            if (!frames[i].findBox(box.name))
                frames[i].boxes.push_back(box);
    }
}

Frame placedOnNewSheet(Frame frame, const Image& last, const Image& fresh) {
    if (frame.y >= last.height()) {
        frame.y += fresh.height() - last.height();
        return frame;
    }
    return croppedTo(std::move(frame), fresh);
}

} // namespace

Frame croppedTo(Frame frame, const Image& sheet) {
    frame.x = std::min(frame.x, sheet.width() - 1);
    frame.y = std::min(frame.y, sheet.height() - 1);
    frame.width = std::min(frame.width, sheet.width() - frame.x);
    frame.height = std::min(frame.height, sheet.height() - frame.y);
    return frame;
}

MergedFrames mergeFrames(const std::vector<Frame>& ours, const SourceSheet& last,
                         const SourceSheet& fresh, const FrameMatch& match) {
    MergedFrames merged;
    const std::vector<int> origins = originsOf(ours, last.frames);
    std::vector<Frame> frames = fresh.frames;
    std::vector<bool> isKnown(frames.size());
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const auto origin = static_cast<std::size_t>(origins[i]);
        if (origins[i] < 0 || match.byPicture[origin] < 0)
            continue;
        const auto number = static_cast<std::size_t>(match.byPicture[origin]);
        mergeMarks(shiftedBy(ours[i], match.shifts[origin]),
                   shiftedBy(last.frames[origin], match.shifts[origin]), frames[number],
                   merged.clashes);
        isKnown[number] = true;
    }
    std::vector<bool> isRemoved(frames.size());
    for (const int number : match.byPicture)
        if (number >= 0)
            isRemoved[static_cast<std::size_t>(number)] =
                !isKnown[static_cast<std::size_t>(number)];
    fillNewFrames(frames, isKnown);

    FrameNumbering& numbers = merged.numbers;
    const auto keep = [&](Frame frame) {
        if (merged.frames.size() == maxFrames)
            return -1;
        merged.frames.push_back(std::move(frame));
        return static_cast<int>(merged.frames.size()) - 1;
    };
    for (std::size_t i = 0; i < frames.size(); ++i)
        numbers.fresh.push_back(isRemoved[i] ? -1 : keep(frames[i]));
    for (const int number : match.byTiming)
        numbers.last.push_back(number < 0 ? -1 : numbers.fresh[static_cast<std::size_t>(number)]);
    for (std::size_t i = 0; i < ours.size(); ++i)
        numbers.ours.push_back(origins[i] < 0
                                   ? keep(placedOnNewSheet(ours[i], *last.image, *fresh.image))
                                   : numbers.last[static_cast<std::size_t>(origins[i])]);
    if (merged.frames.empty())
        merged.frames = {frames.front()};
    return merged;
}

} // namespace dabble
