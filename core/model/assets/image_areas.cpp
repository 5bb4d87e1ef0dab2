#include "core/model/assets/image_areas.h"

#include <algorithm>

namespace dabble {

Image blankLike(const Image& like, int width, int height) {
    return like.isFullColor() ? Image::fullColor(width, height) : Image::indexed(width, height);
}

void copyArea(const Image& from, const Frame& area, Image& to, int x, int y) {
    for (int row = 0; row < area.height; ++row) {
        const std::size_t source = from.offset(area.x, area.y + row);
        const std::size_t target = to.offset(x, y + row);
        if (from.isFullColor())
            std::copy_n(&from.colors()[source], area.width, &to.colors()[target]);
        else
            std::copy_n(&from.indices()[source], area.width, &to.indices()[target]);
    }
}

Image croppedTo(const Image& image, const Frame& area) {
    Image part = blankLike(image, area.width, area.height);
    copyArea(image, area, part, 0, 0);
    return part;
}

} // namespace dabble
