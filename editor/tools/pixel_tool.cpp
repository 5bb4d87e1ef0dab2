#include "editor/tools/pixel_tool.h"

namespace dabble {
namespace {

QRect spanning(QPoint a, QPoint b) {
    return QRect(a, a) | QRect(b, b);
}

/// The nearest end of a line that is level, upright or diagonal.
QPoint straightened(QPoint from, QPoint to) {
    const QPoint way = to - from;
    const int most = std::max(std::abs(way.x()), std::abs(way.y()));
    const auto along = [most](int part) {
        return 2 * std::abs(part) < most ? 0 : (part < 0 ? -most : most);
    };
    return from + QPoint(along(way.x()), along(way.y()));
}

} // namespace

QString PixelTool::strokeName() const {
    switch (*m_drag) {
    case SpriteMode::Fill:
        return tr("Fill Pixels");
    case SpriteMode::Replace:
        return tr("Replace Colour");
    case SpriteMode::Select:
        return tr("Move Pixels");
    default:
        return m_erases ? tr("Erase Pixels") : tr("Draw Pixels");
    }
}

QRect PixelTool::clip() const {
    const QRect area = m_session.area();
    return m_session.selection().isEmpty() ? area
                                           : m_session.selection().translated(area.topLeft());
}

void PixelTool::paint(Draft& draft, const QRect& clip,
                      const std::function<void(PixelPainter&, Pixel)>& draw) {
    const std::optional<Pixel> color =
        m_erases ? clearPixelOf(draft.project, m_session.name()) : m_session.color();
    if (color)
        drawOn(draft.project, m_session.name(), clip,
               [&](PixelPainter& painter) { draw(painter, *color); });
    else
        emit m_session.document().explained(
            tr("The palette has no clear colour, and no room for one."));
}

void PixelTool::press(QPoint pixel, bool erases, Qt::KeyboardModifiers modifiers) {
    const SpriteMode mode =
        modifiers.testFlag(Qt::AltModifier) ? SpriteMode::Pick : m_session.mode();
    m_drag = mode;
    m_erases = erases || mode == SpriteMode::Eraser || mode == SpriteMode::Select;
    m_selectionAtPress = m_session.selection();
    m_start = pixel;
    if (mode > SpriteMode::Eraser || !modifiers.testFlag(Qt::ShiftModifier))
        m_last = pixel;
    if (mode == SpriteMode::Select && (erases || !m_selectionAtPress.contains(pixel)))
        return m_session.setSelection({});
    if (mode != SpriteMode::Pick)
        m_gesture.emplace(m_session.document(), strokeName());
    if (mode == SpriteMode::Select) {
        lift(modifiers.testFlag(Qt::ControlModifier));
        m_grip = m_lifted->corner - pixel;
    } else if (mode == SpriteMode::Replace) {
        replaceAt(pixel);
    } else if (mode == SpriteMode::Fill) {
        m_gesture->update([&](Draft& draft) {
            paint(draft, clip(), [&](PixelPainter& painter, Pixel color) {
                painter.fill(pixel + m_session.area().topLeft(), color);
            });
        });
    } else {
        drawTo(pixel, modifiers);
    }
}

void PixelTool::move(QPoint pixel, Qt::KeyboardModifiers modifiers) {
    if (!m_drag || pixel == m_last || !m_session.sprite() || (m_gesture && !m_gesture->isActive()))
        return;
    if (m_drag == SpriteMode::Select && m_gesture)
        moveLiftedTo(pixel + m_grip);
    else if (m_drag == SpriteMode::Select)
        m_session.setSelection(spanning(m_start, pixel));
    else if (m_drag != SpriteMode::Fill && m_drag != SpriteMode::Replace)
        drawTo(pixel, modifiers);
    m_last = pixel;
}

void PixelTool::drawTo(QPoint pixel, Qt::KeyboardModifiers modifiers) {
    const QPoint corner = m_session.area().topLeft();
    const bool shifted = modifiers.testFlag(Qt::ShiftModifier);
    const auto draw = [&](Draft& draft) {
        paint(draft, clip(), [&](PixelPainter& painter, Pixel color) {
            if (m_drag == SpriteMode::Rectangle)
                painter.drawRectangle(spanning(m_start, pixel).translated(corner), color, shifted);
            else if (m_drag == SpriteMode::Line)
                painter.drawLine(corner + m_start,
                                 corner + (shifted ? straightened(m_start, pixel) : pixel), color);
            else
                painter.drawLine(corner + m_last, corner + pixel, color);
        });
    };
    if (m_drag == SpriteMode::Pick) {
        if (m_session.area().contains(corner + pixel))
            m_session.setColor(pixelAt(*m_session.sprite()->image, corner + pixel));
    } else if (m_drag <= SpriteMode::Eraser) {
        m_gesture->extend(draw);
    } else {
        m_gesture->update(draw);
    }
    m_last = pixel;
}

void PixelTool::replaceAt(QPoint pixel) {
    const QPoint at = pixel + m_session.area().topLeft();
    if (!m_session.area().contains(at))
        return;
    const Pixel old = pixelAt(*m_session.sprite()->image, at);
    std::vector<QRect> areas = {clip()};
    if (m_session.selection().isEmpty() && !m_session.showsSheet())
        for (const std::size_t number : m_session.targetFrames())
            areas.push_back(areaOf(m_session.sprite()->frames[number]));
    m_gesture->update([&](Draft& draft) {
        for (const QRect& area : areas)
            paint(draft, area,
                  [&](PixelPainter& painter, Pixel color) { painter.replace(old, color); });
    });
}

void PixelTool::lift(bool copies) {
    const Shared<Image>& image = m_session.sprite()->image;
    if (!copies && m_lifted && m_lifted->after.get() == image.get() && m_lifted->shown == clip())
        return;
    Project scratch = m_session.document().project();
    PixelPainter under(image, clip());
    if (const std::optional<Pixel> clear = clearPixelOf(scratch, m_session.name());
        clear && !copies)
        under.drawRectangle(clip(), *clear, true);
    m_lifted = {under.image(), pixelsOf(*image, clip()), m_session.selection().topLeft()};
}

void PixelTool::moveLiftedTo(QPoint corner) {
    const QRect area = m_session.area();
    m_gesture->update([&](Draft& draft) {
        PixelPainter painter(m_lifted->under, area);
        painter.stamp(m_lifted->pixels, area.topLeft() + corner,
                      clearPixelOf(draft.project, m_session.name()));
        Shared<Sprite>& sprite = draft.project.sprites.at(m_session.name());
        if (painter.image() == sprite->image)
            return;
        rememberUntouched(sprite.edit());
        sprite.edit().image = painter.image();
    });
    m_session.setSelection({corner, QSize(m_lifted->pixels.width(), m_lifted->pixels.height())});
    m_lifted->corner = corner;
    m_lifted->after = m_session.sprite()->image;
    m_lifted->shown = clip();
}

void PixelTool::paste(Image pixels, QPoint corner) {
    m_gesture.emplace(m_session.document(), tr("Paste Pixels"));
    m_lifted = {m_session.sprite()->image, std::move(pixels), corner};
    moveLiftedTo(corner);
    release();
    m_session.setMode(SpriteMode::Select);
}

void PixelTool::release() {
    if (m_gesture)
        m_gesture->commit();
    m_gesture.reset();
    m_drag.reset();
}

bool PixelTool::cancel() {
    m_gesture.reset();
    if (m_drag == SpriteMode::Select)
        m_session.setSelection(m_selectionAtPress);
    return std::exchange(m_drag, std::nullopt).has_value();
}

void PixelTool::flip(Qt::Orientation way) {
    const auto mirror = [way](const Frame& frame, Vec2& corner, Vec2 size) {
        if (way == Qt::Horizontal)
            corner.x = frame.width - corner.x - size.x;
        else
            corner.y = frame.height - corner.y - size.y;
    };
    m_session.document().edit(tr("Flip Pixels"), [&](Draft& draft) {
        std::vector<QRect> areas;
        if (!m_session.selection().isEmpty() || m_session.showsSheet())
            areas = {clip()};
        else
            m_session.editTargets(draft, [&](Frame& frame) {
                // Frames may share their pixels.
                if (std::ranges::count(areas, areaOf(frame)) == 0)
                    areas.push_back(areaOf(frame));
                if (frame.pivot)
                    mirror(frame, *frame.pivot, {});
                for (FrameBox& box : frame.boxes)
                    mirror(frame, box.position, box.size);
            });
        for (const QRect& area : areas)
            drawOn(draft.project, m_session.name(), area,
                   [way](PixelPainter& painter) { painter.flip(way); });
    });
}

void PixelTool::clear() {
    if (m_session.selection().isEmpty() || m_drag)
        return;
    m_erases = true;
    m_session.document().edit(tr("Erase Pixels"), [&](Draft& draft) {
        paint(draft, clip(), [&](PixelPainter& painter, Pixel color) {
            painter.drawRectangle(clip(), color, true);
        });
    });
}

void PixelTool::nudge(QPoint by) {
    if (m_session.selection().isEmpty() || m_drag)
        return;
    m_gesture.emplace(m_session.document(), tr("Move Pixels"));
    lift(false);
    moveLiftedTo(m_lifted->corner + by);
    release();
}

} // namespace dabble
