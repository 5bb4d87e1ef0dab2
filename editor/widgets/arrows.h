#pragma once

#include <QKeyEvent>

namespace dabble {

/// One step in the direction of an arrow key, with y down. Null for any other key.
inline QPoint arrowOf(const QKeyEvent& event) {
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace dabble
