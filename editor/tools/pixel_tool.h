#pragma once

#include "editor/tools/sprite_session.h"

#include <QCoreApplication>

namespace dabble {

/// Turns drags on a sprite into strokes, each of which is one undo step. Pixels count from the top
/// left of the session's area.
class PixelTool {
    Q_DECLARE_TR_FUNCTIONS(dabble::PixelTool)

public:
    explicit PixelTool(SpriteSession& session) : m_session(session) {}

    /// With `erases`, as for the right button, the tool draws with the clear colour.
    void press(QPoint pixel, bool erases, Qt::KeyboardModifiers modifiers);
    void move(QPoint pixel, Qt::KeyboardModifiers modifiers);
    void release();
    /// Returns whether there was a drag.
    bool cancel();

    /// These act on the selected pixels. With none, a flip turns the session's target frames.
    void flip(Qt::Orientation way);
    void clear();
    void nudge(QPoint by);
    /// Lays pixels in the sprite's own format at `corner`, and selects them so that they can be
    /// moved.
    void paste(Image pixels, QPoint corner);

private:
    /// Pixels that were moved stay lifted, so that moving them on uncovers what they lay on.
    struct Lifted {
        Shared<Image> under; ///< The sheet without them.
        Image pixels;
        QPoint corner; ///< Where they are now.
        Shared<Image> after{};
        QRect shown{};
    };

    QString strokeName() const;
    QRect clip() const;
    /// `draw` is given the stroke's colour.
    void paint(Draft& draft, const QRect& clip,
               const std::function<void(PixelPainter&, Pixel)>& draw);
    void drawTo(QPoint pixel, Qt::KeyboardModifiers modifiers);
    void replaceAt(QPoint pixel);
    void lift(bool copies);
    void moveLiftedTo(QPoint corner);

    SpriteSession& m_session;
    std::optional<Gesture> m_gesture;
    std::optional<SpriteMode> m_drag;
    std::optional<Lifted> m_lifted;
    QRect m_selectionAtPress;
    QPoint m_start;
    QPoint m_grip; ///< From the pointer to the corner of the lifted pixels.
    QPoint m_last;
    bool m_erases = false;
};

} // namespace dabble
