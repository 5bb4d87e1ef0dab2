#include "editor/formats/image/merging/touch_up_merge.h"

#include "core/model/schema/problem.h"
#include "editor/document/edits/art/pixel_edits.h"
#include "editor/formats/image/colors/palette_mapping.h"

#include <map>

namespace dabble {
namespace {

class TouchUpMerger {
public:
    TouchUpMerger(const Image& ours, const Image& last, const Image& fresh, bool wasRedrawn)
        : m_ours(ours), m_last(last), m_fresh(fresh), m_wasRedrawn(wasRedrawn),
          m_isSeen(last.pixelCount()), m_merged{fresh} {}

    /// Carries the pixels drawn in `from` to `to`, where the picture lies `shift` further.
    void carry(const QRect& from, const QRect& to, QPoint shift, bool skipsSeen) {
        const QRect area = from & QRect(0, 0, std::min(m_ours.width(), m_last.width()),
                                        std::min(m_ours.height(), m_last.height()));
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); ++x) {
                const Pixel drawn = pixelAt(m_ours, {x, y});
                if (drawn == pixelAt(m_last, {x, y}) ||
                    (skipsSeen && m_isSeen[m_last.offset(x, y)]))
                    continue;
                m_isSeen[m_last.offset(x, y)] = true;
                const QPoint place = QPoint(x, y) - from.topLeft() + to.topLeft() + shift;
                const bool stays =
                    to.contains(place) &&
                    (!m_wasRedrawn || pixelAt(m_fresh, place) == pixelAt(m_last, {x, y}) ||
                     pixelAt(m_fresh, place) == drawn);
                if (stays)
                    setPixel(m_merged.image, place, drawn);
                else if (m_merged.lost == 0)
                    m_merged.firstLost = {x, y};
                ++(stays ? m_merged.kept : m_merged.lost);
            }
    }

    MergedPixels finish() {
        const QRect added(0, m_last.height(), m_ours.width(), m_ours.height() - m_last.height());
        if (added.isEmpty())
            return std::move(m_merged);
        const QSize size(std::max(m_fresh.width(), added.width()),
                         m_fresh.height() + added.height());
        if (size.height() > maxImageSide)
            throw Error(
                "", "",
                translate(
                    "formats",
                    "with the frames that were added here, its sheet would be over %1 pixels high")
                    .arg(maxImageSide));
        m_merged.image = enlarged(m_merged.image, size, pixelAt(m_ours, added.bottomRight()));
        copyPixels(m_ours, added, m_merged.image, {0, m_fresh.height()});
        return std::move(m_merged);
    }

private:
    const Image& m_ours;
    const Image& m_last;
    const Image& m_fresh;
    bool m_wasRedrawn;
    std::vector<bool> m_isSeen;
    MergedPixels m_merged;
};

} // namespace

Image convertedLike(const Image& image, const std::vector<Color>& from, const Image& like,
                    const std::vector<Color>& to) {
    Image result = like.isFullColor() ? Image::fullColor(image.width(), image.height())
                                      : Image::indexed(image.width(), image.height());
    std::map<Pixel, Pixel> known;
    const auto convert = [&](Pixel value) -> Pixel {
        const Color indexed = value < from.size() ? from[value] : Color();
        const Color color = image.isFullColor() ? Color::fromArgb(value) : indexed;
        if (like.isFullColor())
            return color.a == 0 ? 0 : color.argb();
        return static_cast<Pixel>(nearestColor(to, color));
    };
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const auto [entry, isNew] = known.try_emplace(pixelAt(image, {x, y}));
            if (isNew)
                entry->second = convert(entry->first);
            setPixel(result, {x, y}, entry->second);
        }
    return result;
}

MergedPixels mergeTouchUps(const Image& ours, const SourceSheet& last, const SourceSheet& fresh,
                           const FrameMatch& match, bool wasRedrawn) {
    TouchUpMerger merger(ours, *last.image, *fresh.image, wasRedrawn);
    for (std::size_t i = 0; i < match.byPicture.size(); ++i)
        merger.carry(areaOf(last.frames[i]),
                     match.byPicture[i] < 0
                         ? QRect()
                         : areaOf(fresh.frames[static_cast<std::size_t>(match.byPicture[i])]),
                     match.shifts[i], false);
    // Tiles, and frames that were cut here, may lie outside the source's frames.
    merger.carry({0, 0, last.image->width(), last.image->height()},
                 {0, 0, fresh.image->width(), fresh.image->height()}, {}, true);
    return merger.finish();
}

} // namespace dabble
