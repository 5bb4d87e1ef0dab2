#include "core/render/raster/nine_slices.h"

#include "core/model/assets/image_areas.h"

namespace dabble {
namespace {

struct SliceRun {
    int from;
    int to;
    int length;
};

/// The pieces of a side of `source` pixels, with borders `first` and `last`, that make one of
/// `wanted`.
std::vector<SliceRun> sliceRuns(int source, int first, int last, int wanted) {
    first = std::clamp(first, 0, source - 1);
    last = std::clamp(last, 0, source - 1 - first);
    const int middle = source - first - last;
    const int head = std::min(first, wanted);
    const int tail = std::min(last, wanted);
    std::vector<SliceRun> runs = {{0, 0, head}, {source - tail, wanted - tail, tail}};
    for (int at = first; at < wanted - last; at += middle)
        runs.push_back({first, at, std::min(middle, wanted - last - at)});
    return runs;
}

} // namespace

Image nineSliced(const Sprite& sprite, const Frame& frame, int width, int height) {
    NineSlice border = sprite.nineSlice;
    if (const FrameBox* middle = frame.findBox("middle")) {
        const Vec2 end = middle->position + middle->size;
        border.left = static_cast<int>(middle->position.x);
        border.top = static_cast<int>(middle->position.y);
        border.right = frame.width - static_cast<int>(end.x);
        border.bottom = frame.height - static_cast<int>(end.y);
    } else if (border == NineSlice()) {
        border.left = border.right = frame.width / 3;
        border.top = border.bottom = frame.height / 3;
    }
    Image image = blankLike(*sprite.image, width, height);
    const std::vector<SliceRun> columns = sliceRuns(frame.width, border.left, border.right, width);
    for (const SliceRun& row : sliceRuns(frame.height, border.top, border.bottom, height))
        for (const SliceRun& column : columns)
            copyArea(*sprite.image,
                     {.x = frame.x + column.from,
                      .y = frame.y + row.from,
                      .width = column.length,
                      .height = row.length},
                     image, column.to, row.to);
    return image;
}

} // namespace dabble
