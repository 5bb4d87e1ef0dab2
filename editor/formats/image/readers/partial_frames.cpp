#include "editor/formats/image/readers/partial_frames.h"

#include "core/model/schema/problem.h"
#include "editor/formats/image/readers/image_decoder.h"
#include "editor/formats/image/sheet_builder.h"
#include "editor/formats/image/tags.h"

namespace dabble {
namespace {

/// The "over" operator, for colours that are not premultiplied.
QRgb compositedOver(QRgb back, QRgb top) {
    // Each colour's share of the result, out of 255 × 255.
    const int front = qAlpha(top) * 255;
    const int behind = qAlpha(back) * (255 - qAlpha(top));
    if (front == 0 || behind == 0)
        return front == 0 ? back : top;
    const int total = front + behind;
    const auto mix = [&](int (*channel)(QRgb)) {
        return (channel(top) * front + channel(back) * behind + total / 2) / total;
    };
    return qRgba(mix(qRed), mix(qGreen), mix(qBlue), (total + 127) / 255);
}

QImage pictureOfFrame(const PartialFrame& frame, QSize canvas) {
    try {
        if (frame.area.isEmpty() || !QRect({}, canvas).contains(frame.area))
            throw Error("", "",
                        translate("formats", "the frame reaches outside the %1 by %2 image")
                            .arg(canvas.width())
                            .arg(canvas.height()));
        const QImage picture = ImageDecoder(frame.file).read();
        if (picture.size() != frame.area.size())
            throw Error(
                "", "",
                translate("formats", "damaged: these bytes do not unpack to %1 by %2 pixels")
                    .arg(frame.area.width())
                    .arg(frame.area.height()));
        return picture.convertToFormat(QImage::Format_ARGB32);
    } catch (const Error& error) {
        throw Error("", translate("formats", "byte %1").count(frame.offset), error.problem().cause);
    }
}

void drawPartialFrame(QImage& canvas, const PartialFrame& frame) {
    const QImage picture = pictureOfFrame(frame, canvas.size());
    for (int y = 0; y < picture.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        QRgb* to = reinterpret_cast<QRgb*>(canvas.scanLine(frame.area.y() + y)) + frame.area.x();
        for (int x = 0; x < picture.width(); ++x)
            to[x] = frame.blends ? compositedOver(to[x], from[x]) : from[x];
    }
}

} // namespace

Artwork composeFrames(const std::vector<PartialFrame>& frames, std::size_t plays,
                      ImageDecoder& still, const JobProgress& progress) {
    SheetBuilder sheet(std::vector(frames.size(), still.size()));
    const QList<QRgb> palette = still.read().colorTable();
    sheet.addNotes(still.notes());

    QImage canvas(still.storedSize(), QImage::Format_ARGB32);
    canvas.fill(0);
    std::vector<double> durations;
    durations.reserve(frames.size());
    for (const PartialFrame& frame : frames) {
        progress.report(static_cast<double>(durations.size()), static_cast<double>(frames.size()));
        const QImage before = frame.disposal == FrameDisposal::Restore ? canvas : QImage();
        drawPartialFrame(canvas, frame);
        sheet.add(indexedIfPossible(still.upright(canvas), palette));
        durations.push_back(frame.duration > 0 ? frame.duration : Step().duration);
        if (frame.disposal == FrameDisposal::Restore)
            canvas = before;
        else if (frame.disposal == FrameDisposal::Clear)
            clearArea(canvas, frame.area);
    }
    Artwork artwork = sheet.finish();
    addAnimation(artwork, durations, plays);
    return artwork;
}

} // namespace dabble
