#pragma once

#include "tests/support/fixtures.h"

#include <QString>

namespace dabble::test {

/// A project of one level on black, from JSON with single quotes. `more` has the level's other
/// keys.
inline Project effectLevel(const QString& entities, const QString& more = {}) {
    return projectOf(QString("{'background': '000000ff', 'entities': [%1] %2}")
                         .arg(entities, more)
                         .replace('\'', '"')
                         .toStdString());
}

/// The pixel that holds a place, in the picture of a game whose camera is at the origin.
inline std::uint32_t pixelAt(const Canvas& canvas, Vec2 place) {
    return canvas.row(
        int(std::floor(canvas.height() / 2.0 -
                       place.y * 16)))[int(std::floor(canvas.width() / 2.0 + place.x * 16))];
}

inline int redAt(const Canvas& canvas, Vec2 place) {
    return int(pixelAt(canvas, place) >> 16 & 0xff);
}

inline int countOf(const Canvas& canvas, std::uint32_t color) {
    int count = 0;
    for (int y = 0; y < canvas.height(); ++y)
        count += int(std::count(canvas.row(y), canvas.row(y) + canvas.width(), color));
    return count;
}

} // namespace dabble::test
