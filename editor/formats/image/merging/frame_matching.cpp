#include "editor/formats/image/merging/frame_matching.h"

#include "editor/document/edits/art/pixel_edits.h"

#include <QHash>
#include <map>
#include <set>

namespace dabble {
namespace {

std::vector<std::size_t> pictureHashes(const Image& image, const std::vector<Frame>& frames) {
    std::vector<std::size_t> hashes;
    for (const Frame& frame : frames) {
        std::size_t hash = 0;
        const auto width = static_cast<std::size_t>(frame.width);
        for (int y = frame.y; y < frame.y + frame.height; ++y) {
            const std::size_t at = image.offset(frame.x, y);
            hash = image.isFullColor() ? qHashBits(&image.colors()[at], 4 * width, hash)
                                       : qHashBits(&image.indices()[at], width, hash);
        }
        hashes.push_back(hash);
    }
    return hashes;
}

/// Each old frame's new number, or -1. Frames are matched by their pictures, so that inserting a
/// frame does not shift timings onto its neighbours.
std::vector<int> followFrames(const std::vector<std::size_t>& old,
                              const std::vector<std::size_t>& fresh, bool keepsPlaces) {
    std::vector<int> numbers(old.size(), -1);
    std::vector<bool> isTaken(fresh.size());
    const auto pair = [&](std::size_t from, std::size_t to) {
        numbers[from] = static_cast<int>(to);
        isTaken[to] = true;
    };
    const std::size_t fewer = std::min(old.size(), fresh.size());
    std::size_t head = 0;
    for (;
         head < fewer && (old[head] == fresh[head] || (keepsPlaces && old.size() == fresh.size()));
         ++head)
        pair(head, head);
    for (std::size_t i = 1; head + i <= fewer && old[old.size() - i] == fresh[fresh.size() - i];
         ++i)
        pair(old.size() - i, fresh.size() - i);

    std::multimap<std::size_t, std::size_t> unpaired;
    for (std::size_t to = 0; to < fresh.size(); ++to)
        if (!isTaken[to])
            unpaired.emplace(fresh[to], to);
    for (std::size_t from = 0; from < old.size(); ++from)
        if (const auto same = unpaired.lower_bound(old[from]);
            numbers[from] < 0 && same != unpaired.end() && same->first == old[from])
            pair(from, unpaired.extract(same).mapped());

    // An unmatched frame counts as redrawn if the slot after the previous frame is free.
    std::size_t next = 0;
    for (std::size_t from = 0; from < old.size(); ++from) {
        if (numbers[from] < 0 && next < fresh.size() && !isTaken[next])
            pair(from, next);
        if (numbers[from] >= 0)
            next = static_cast<std::size_t>(numbers[from]) + 1;
    }
    return numbers;
}

/// Finds where a picture lies in a canvas of another size.
class ShiftSearch {
public:
    ShiftSearch(const Image& old, const Image& fresh, const std::vector<Color>& colors)
        : m_old(old), m_fresh(fresh), m_colors(colors) {}

    /// Tries each corner, each side and the middle, and the corners of what is visible.
    QPoint between(const QRect& from, const QRect& to) const {
        if (from.size() == to.size())
            return {};
        const QSize spare = to.size() - from.size();
        const QRect before = visiblePart(m_old, from);
        const QRect after = visiblePart(m_fresh, to);
        QPoint best;
        std::size_t most = 0;
        for (const int x : {0, spare.width() / 2, spare.width(), after.left() - before.left(),
                            after.right() - before.right()})
            for (const int y : {0, spare.height() / 2, spare.height(), after.top() - before.top(),
                                after.bottom() - before.bottom()})
                if (const std::size_t count = agreeing(from, to, {x, y}); count > most) {
                    most = count;
                    best = {x, y};
                }
        return best;
    }

private:
    bool isVisible(const Image& image, Pixel value) const {
        return image.isFullColor() ? value >> 24 != 0
                                   : value < m_colors.size() && m_colors[value].a != 0;
    }

    /// From the frame's top left.
    QRect visiblePart(const Image& image, const QRect& frame) const {
        QRect part;
        for (int y = 0; y < frame.height(); ++y)
            for (int x = 0; x < frame.width(); ++x)
                if (!part.contains(x, y) &&
                    isVisible(image, pixelAt(image, frame.topLeft() + QPoint(x, y))))
                    part |= QRect(x, y, 1, 1);
        return part;
    }

    /// How many visible pixels are the same. A large frame is only sampled.
    std::size_t agreeing(const QRect& from, const QRect& to, QPoint shift) const {
        const QRect both = QRect({}, from.size()) & QRect(-shift, to.size());
        const int stride = 1 + std::max(from.width(), from.height()) / 256;
        std::size_t count = 0;
        for (int y = both.top(); y <= both.bottom(); y += stride)
            for (int x = both.left(); x <= both.right(); x += stride)
                if (const Pixel value = pixelAt(m_old, from.topLeft() + QPoint(x, y));
                    isVisible(m_old, value) &&
                    value == pixelAt(m_fresh, to.topLeft() + shift + QPoint(x, y)))
                    ++count;
        return count;
    }

    const Image& m_old;
    const Image& m_fresh;
    const std::vector<Color>& m_colors;
};

} // namespace

FrameMatch matchFrames(const SourceSheet& last, const SourceSheet& fresh,
                       const std::vector<Color>& colors) {
    const std::vector<std::size_t> before = pictureHashes(*last.image, last.frames);
    const std::vector<std::size_t> after = pictureHashes(*fresh.image, fresh.frames);
    FrameMatch match{followFrames(before, after, true), followFrames(before, after, false),
                     std::vector<QPoint>(before.size())};
    // Pictures only count as reordered if all are still there. Otherwise a frame that was redrawn
    // to look like another would take that one's place.
    if (before.size() == after.size() &&
        std::multiset(before.begin(), before.end()) != std::multiset(after.begin(), after.end()))
        match.byPicture = match.byTiming;
    const ShiftSearch search(*last.image, *fresh.image, colors);
    for (std::size_t i = 0; i < before.size(); ++i)
        if (const int number = match.byPicture[i]; number >= 0)
            match.shifts[i] = search.between(
                areaOf(last.frames[i]), areaOf(fresh.frames[static_cast<std::size_t>(number)]));
    return match;
}

} // namespace dabble
