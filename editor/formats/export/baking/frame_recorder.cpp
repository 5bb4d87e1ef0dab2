#include "editor/formats/export/baking/frame_recorder.h"

#include "core/model/schema/problem.h"

namespace dabble {

namespace {

[[noreturn]] void refuseLargeSheet() {
    throw Error("", "",
                translate("formats", "the frames do not fit on a sheet of %1 pixels a side; bake "
                                     "fewer of them")
                    .arg(maxImageSide));
}

/// Additive light has colour but no opacity, which a PNG cannot store. Such a pixel gets the least
/// opacity that carries its colour, and looks the same over black.
QRgb straightColor(std::uint32_t pixel) {
    const int alpha = std::max({qAlpha(pixel), qRed(pixel), qGreen(pixel), qBlue(pixel)});
    return qUnpremultiply(qRgba(qRed(pixel), qGreen(pixel), qBlue(pixel), alpha));
}

QRect boundsOver(const Canvas& canvas, std::uint32_t ground) {
    QRect bounds;
    for (int y = 0; y < canvas.height(); ++y) {
        const std::uint32_t* row = canvas.row(y);
        int left = 0;
        int end = canvas.width();
        while (left < end && row[left] == ground)
            ++left;
        while (left < end && row[end - 1] == ground)
            --end;
        if (left < end)
            bounds |= QRect(left, y, end - left, 1);
    }
    return bounds;
}

} // namespace

void FrameRecorder::startSequence(const std::string& name, PlayMode mode) {
    m_sequences.push_back({name, mode, {}, 0});
}

QRect FrameRecorder::add(const Canvas& canvas, std::uint32_t ground, int ticks) {
    const QRect bounds = boundsOver(canvas, ground);
    RecordedSequence& recorded = m_sequences.back();
    recorded.pixelCount += std::int64_t{bounds.width()} * bounds.height();
    std::int64_t total = 0;
    for (const RecordedSequence& each : m_sequences)
        total += each.pixelCount;
    if (total > std::int64_t{maxImageSide} * maxImageSide)
        refuseLargeSheet();
    QImage pixels(bounds.size(), QImage::Format_ARGB32);
    for (int y = 0; y < bounds.height(); ++y) {
        const std::uint32_t* from = canvas.row(bounds.y() + y) + bounds.x();
        std::transform(from, from + bounds.width(), reinterpret_cast<QRgb*>(pixels.scanLine(y)),
                       straightColor);
    }
    const QPoint middle(canvas.width() / 2, canvas.height() / 2);
    recorded.pictures.push_back({pixels, bounds.topLeft() - middle, ticks});
    return bounds;
}

void FrameRecorder::mergeRepeats() {
    for (RecordedSequence& recorded : m_sequences) {
        std::vector<Picture> merged;
        for (const Picture& picture : recorded.pictures) {
            if (!merged.empty() && merged.back().corner == picture.corner &&
                merged.back().pixels == picture.pixels)
                merged.back().ticks += picture.ticks;
            else
                merged.push_back(picture);
        }
        recorded.pictures = std::move(merged);
    }
}

Sprite FrameRecorder::sheet(Color ground, std::optional<QSize> whole) const {
    QRect cell = whole ? QRect({-(whole->width() / 2), -(whole->height() / 2)}, *whole) : QRect();
    int longest = 0;
    for (const RecordedSequence& recorded : m_sequences) {
        longest = std::max(longest, static_cast<int>(recorded.pictures.size()));
        for (const Picture& picture : recorded.pictures)
            cell |= QRect(picture.corner, picture.pixels.size());
    }
    if (cell.isEmpty())
        throw Error("", "", translate("formats", "there is nothing to see, so nothing to bake"));
    // A row for each sequence, unless that would be wider than graphics cards like.
    constexpr int widestRow = 4096;
    const auto rowsAt = [&](int columns) {
        return (longest + columns - 1) / columns * static_cast<int>(m_sequences.size());
    };
    int columns = std::clamp(widestRow / cell.width(), 1, longest);
    if (std::int64_t{rowsAt(columns)} * cell.height() > widestRow)
        columns = std::clamp(maxImageSide / cell.width(), 1, longest);
    if (std::int64_t{rowsAt(columns)} * cell.height() > maxImageSide ||
        static_cast<std::size_t>(longest) * m_sequences.size() > maxFrames)
        refuseLargeSheet();

    Sprite sprite;
    Image image = Image::fullColor(columns * cell.width(), rowsAt(columns) * cell.height());
    std::fill(image.colors().begin(), image.colors().end(), ground.argb());
    int place = 0;
    for (const RecordedSequence& recorded : m_sequences) {
        Sequence sequence{.name = recorded.name, .mode = recorded.mode};
        for (const Picture& picture : recorded.pictures) {
            const QPoint corner(place % columns * cell.width(), place / columns * cell.height());
            const QPoint at = corner + picture.corner - cell.topLeft();
            for (int y = 0; y < picture.pixels.height(); ++y)
                std::copy_n(reinterpret_cast<const QRgb*>(picture.pixels.constScanLine(y)),
                            picture.pixels.width(),
                            &image.colors()[image.offset(at.x(), at.y() + y)]);
            sequence.steps.push_back({.frame = static_cast<int>(sprite.frames.size()),
                                      .duration = picture.ticks * secondsPerTick});
            sprite.frames.push_back(
                {.x = corner.x(),
                 .y = corner.y(),
                 .width = cell.width(),
                 .height = cell.height(),
                 .pivot = whole ? std::nullopt : std::optional(Vec2(-cell.x(), -cell.y()))});
            ++place;
        }
        place = (place + columns - 1) / columns * columns;
        sprite.sequences.push_back(std::move(sequence));
    }
    sprite.image = std::move(image);
    return sprite;
}

} // namespace dabble
