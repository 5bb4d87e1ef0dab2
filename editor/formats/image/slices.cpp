#include "editor/formats/image/slices.h"

#include "core/model/schema/problem.h"
#include "editor/document/text.h"
#include "editor/formats/maps/map_names.h"

#include <QTransform>
#include <map>

namespace dabble {
namespace {

constexpr std::size_t mostSliceBoxes = 4 * maxFrames;
/// Each frame has a copy of the name.
constexpr qsizetype longestSliceName = 100;

bool isNamedAsPivot(const Slice& slice) {
    return QStringList{"pivot", "origin"}.contains(qt(slice.name), Qt::CaseInsensitive);
}

const Slice* pivotSlice(const std::vector<Slice>& slices) {
    for (const Slice& slice : slices)
        if (isNamedAsPivot(slice))
            return &slice;
    for (const Slice& slice : slices)
        for (const SliceKey& key : slice.keys)
            if (key.pivot)
                return &slice;
    return nullptr;
}

Vec2 slicePoint(QPointF point) {
    constexpr double limit = maxImageSide;
    return {std::clamp(point.x(), -limit, limit), std::clamp(point.y(), -limit, limit)};
}

/// Puts one slice into frames.
class SlicePlacer {
public:
    SlicePlacer(const Slice& slice, std::string name, bool givesPivot, QSize scale)
        : m_name(std::move(name)), m_givesPivot(givesPivot),
          m_isOnlyPivot(givesPivot && isNamedAsPivot(slice)),
          m_scale(QTransform::fromScale(scale.width(), scale.height())) {
        for (const SliceKey& key : slice.keys)
            m_keys[key.frame] = &key;
    }

    void place(Artwork& artwork, Frame& frame, int number, NamePool& names) {
        const auto next = m_keys.upper_bound(static_cast<std::size_t>(number));
        if (next == m_keys.begin() || std::prev(next)->second->bounds.isEmpty())
            return;
        const SliceKey& key = *std::prev(next)->second;
        const QRectF bounds = m_scale.mapRect(key.bounds);
        const bool fillsFrame = bounds == QRectF(0, 0, frame.width, frame.height);
        const Vec2 pivot = slicePoint(key.pivot ? m_scale.map(key.bounds.topLeft() + *key.pivot)
                                                : bounds.center());
        if (key.center && !key.center->isEmpty()) {
            setNineSlice(artwork, frame,
                         m_scale.mapRect(key.center->translated(key.bounds.topLeft())));
            if (!fillsFrame)
                artwork.note(translate("formats", "a nine-slice covers only part of its frame, "
                                                  "but the whole frame stretches"));
        }
        if (m_givesPivot)
            frame.pivot = pivot;
        if (m_isOnlyPivot || (m_givesPivot && fillsFrame))
            return;
        if (key.bounds.size() == QSizeF(1, 1))
            frame.boxes.push_back({.name = m_name, .position = slicePoint(bounds.center())});
        else
            frame.boxes.push_back({.name = m_name,
                                   .position = slicePoint(bounds.topLeft()),
                                   .size = slicePoint({bounds.width(), bounds.height()})});
        if (!key.pivot)
            return;
        if (m_pivotName.empty())
            m_pivotName = names.take(m_name + "_pivot");
        frame.boxes.push_back({.name = m_pivotName, .position = pivot});
    }

private:
    std::string m_name;
    std::string m_pivotName;
    bool m_givesPivot;
    bool m_isOnlyPivot;
    QTransform m_scale;
    std::map<std::size_t, const SliceKey*> m_keys; ///< By frame.
};

} // namespace

void requireRoomForSlices(std::size_t slices, std::size_t frames) {
    if (frames > 0 && slices > mostSliceBoxes / frames)
        throw Error("", "",
                    translate("formats", "%1 slices in %2 frames make more than %3 boxes")
                        .count(slices)
                        .count(frames)
                        .count(mostSliceBoxes));
}

void applySlices(Artwork& artwork, const std::vector<Slice>& slices, std::span<const int> numbers,
                 QSize scale) {
    // The slices take their names first, so that the point of a pivot never renames a slice.
    NamePool names;
    const Slice* pivot = pivotSlice(slices);
    std::vector<SlicePlacer> placers;
    placers.reserve(slices.size());
    for (const Slice& slice : slices) {
        const std::string name = qt(slice.name).left(longestSliceName).toStdString();
        placers.emplace_back(slice, names.take(name.empty() ? "slice" : name), &slice == pivot,
                             scale);
    }
    for (SlicePlacer& placer : placers)
        for (std::size_t i = 0; i < artwork.frames.size(); ++i)
            placer.place(artwork, artwork.frames[i], numbers[i], names);
}

void setNineSlice(Artwork& artwork, const Frame& frame, const QRectF& center) {
    const auto border = [](double pixels, int side) {
        return static_cast<int>(std::lround(std::clamp<double>(pixels, 0, side)));
    };
    const NineSlice borders{.left = border(center.left(), frame.width),
                            .top = border(center.top(), frame.height),
                            .right = border(frame.width - center.right(), frame.width),
                            .bottom = border(frame.height - center.bottom(), frame.height)};
    if (!artwork.nineSlice)
        artwork.nineSlice = borders;
    else if (*artwork.nineSlice != borders)
        artwork.note(
            translate("formats", "a sprite has one nine-slice, so only the first is used"));
}

} // namespace dabble
