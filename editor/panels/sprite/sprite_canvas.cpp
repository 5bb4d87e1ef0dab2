#include "editor/panels/sprite/sprite_canvas.h"

#include "editor/formats/image/colors/indexing.h"
#include "editor/formats/image/merging/touch_up_merge.h"
#include "editor/widgets/arrows.h"
#include "editor/widgets/thumbnails.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>

namespace dabble {
namespace {

QPoint pixelUnder(Vec2 place) {
    const auto whole = [](double at) {
        return static_cast<int>(
            std::clamp<double>(std::floor(at), -maxImageSide, 2 * maxImageSide));
    };
    return {whole(place.x), whole(place.y)};
}

} // namespace

SpriteCanvas::SpriteCanvas(SpriteSession& session)
    : m_session(session), m_pixels(session), m_boxes(session) {
    setObjectName("sprite canvas");
    setAccessibleName(tr("Frame"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    connect(&session, &SpriteSession::changed, this, qOverload<>(&QWidget::update));
    connect(&session, &SpriteSession::opened, this, [this] {
        m_pixels.release();
        m_boxes.release();
        m_sight.reset();
        m_focus = m_session.sprite() ? m_session.selection() : QRect();
    });
}

void SpriteCanvas::setOnionSkin(bool shown) {
    m_showsOnionSkin = shown;
    update();
}

SpriteCanvas::Sight SpriteCanvas::sight() const {
    if (m_sight)
        return *m_sight;
    constexpr qreal margin = 20;
    constexpr qreal closest = 40;
    // A tile is shown with some of its neighbours.
    const QRectF shown = m_focus.isEmpty() ? QRectF({}, m_session.area().size())
                                           : QRectF(m_focus).adjusted(-4, -4, 4, 4);
    const qreal ratio = devicePixelRatioF();
    const qreal fit = ratio * std::clamp(std::min((width() - 2 * margin) / shown.width(),
                                                  (height() - 2 * margin) / shown.height()),
                                         1.0 / 128, closest);
    const qreal scale = (fit >= 1 ? std::floor(fit) : 1 / std::ceil(1 / fit)) / ratio;
    return {scale, (QRectF(rect()).center() - shown.center() * scale).toPoint()};
}

QPointF SpriteCanvas::toPoint(Vec2 place) const {
    const Sight now = sight();
    return now.origin + QPointF(place.x, place.y) * now.scale;
}

QRectF SpriteCanvas::toRect(const QRectF& pixels) const {
    return {toPoint({pixels.x(), pixels.y()}), pixels.size() * sight().scale};
}

Vec2 SpriteCanvas::toPlace(QPointF point) const {
    const QPointF place = (point - sight().origin) / sight().scale;
    return {place.x(), place.y()};
}

void SpriteCanvas::zoomBy(int steps, QPointF around) {
    const Vec2 place = toPlace(around);
    qreal zoom = sight().scale * devicePixelRatioF();
    for (int i = 0; i < std::abs(steps); ++i) {
        if (zoom > (steps > 0 ? 0.99 : 1.01))
            zoom = steps > 0 ? std::ceil(zoom * 1.3) : std::floor(zoom / 1.3);
        else
            zoom = 1 / std::max(1.0, std::round(steps > 0 ? 0.5 / zoom - 0.1 : 2 / zoom));
    }
    const qreal scale = std::clamp(zoom, 1.0 / 64, 128.0) / devicePixelRatioF();
    m_sight = {scale, (around - QPointF(place.x, place.y) * scale).toPoint()};
    update();
}

bool SpriteCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && commandFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut)
        m_spaceHeld = false;
    if (event->type() == QEvent::Leave) {
        emit pointed(m_pointed = std::nullopt);
        update();
    }
    return QWidget::event(event);
}

void SpriteCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_button != Qt::NoButton || !m_session.sprite())
        return;
    m_button = event->button();
    const Vec2 place = toPlace(event->position());
    constexpr qreal reach = 6;
    if (m_button == Qt::MiddleButton || m_spaceHeld)
        m_panGrip = event->position() - sight().origin;
    else if (!placesBoxes())
        m_pixels.press(pixelUnder(place), m_button == Qt::RightButton, event->modifiers());
    else if (m_session.showsSheet())
        emit m_session.document().explained(
            tr("Pivots and boxes belong to a frame. Choose one below."));
    else if (m_button == Qt::RightButton)
        m_boxes.remove();
    else
        m_boxes.press(place, reach / sight().scale);
}

void SpriteCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_session.sprite())
        return;
    if (m_panGrip)
        m_sight = {sight().scale, (event->position() - *m_panGrip).toPoint()};
    const Vec2 place = toPlace(event->position());
    m_pixels.move(pixelUnder(place), event->modifiers());
    m_boxes.move(place);
    if (std::exchange(m_pointed, pixelUnder(place)) != m_pointed || m_panGrip) {
        emit pointed(m_pointed);
        update();
    }
}

void SpriteCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button)
        return;
    m_button = Qt::NoButton;
    m_panGrip.reset();
    m_pixels.release();
    m_boxes.release();
}

void SpriteCanvas::wheelEvent(QWheelEvent* event) {
    m_wheel += event->angleDelta().y();
    if (m_session.sprite())
        zoomBy(m_wheel / QWheelEvent::DefaultDeltasPerStep, event->position());
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

void SpriteCanvas::followArrow(QPoint way) {
    const std::size_t count = m_session.sprite()->frames.size();
    if (placesBoxes())
        m_boxes.nudge(Vec2(way.x(), way.y()));
    else if (!m_session.selection().isEmpty())
        m_pixels.nudge(way);
    else if (way.x() != 0)
        m_session.chooseFrames((m_session.frameNumber() + (way.x() < 0 ? count - 1 : 1)) % count);
}

void SpriteCanvas::copy() {
    const QRect area = m_session.area();
    m_copied = m_session.selection().isEmpty() ? QRect({}, area.size()) : m_session.selection();
    QGuiApplication::clipboard()->setImage(sheetImage(
        m_session.document().project(), *m_session.sprite(), m_copied.translated(area.topLeft())));
}

void SpriteCanvas::paste() {
    const QImage image =
        QGuiApplication::clipboard()->image().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull())
        return emit m_session.document().explained(tr("The clipboard has no pixels."));
    const QRect area({}, m_session.area().size());
    const bool staysInPlace =
        image.size() == m_copied.size() && area.contains(m_copied) && !m_session.showsSheet();
    Project project = m_session.document().project();
    clearPixelOf(project, m_session.name());
    const Palette* palette = findAsset(project.palettes, m_session.sprite()->palette);
    m_pixels.paste(convertedLike(fullColorImage(image.copy(image.rect() & area)), {},
                                 *m_session.sprite()->image,
                                 palette ? palette->colors : std::vector{Color()}),
                   staysInPlace ? m_copied.topLeft() : m_session.selection().topLeft());
}

std::function<void()> SpriteCanvas::controlCommandFor(int key) {
    if (key == Qt::Key_A || key == Qt::Key_D)
        return [=, this] {
            m_session.setSelection(key == Qt::Key_A ? QRect({}, m_session.area().size()) : QRect());
        };
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        return [=, this] { zoomBy(key == Qt::Key_Minus ? -1 : 1, rect().center()); };
    if (key == Qt::Key_0)
        return [this] { m_sight.reset(); };
    if (key == Qt::Key_V)
        return [this] { paste(); };
    if (key != Qt::Key_C && key != Qt::Key_X)
        return {};
    return [=, this] {
        copy();
        if (key == Qt::Key_X) {
            m_session.setSelection(m_copied);
            m_pixels.clear();
        }
    };
}

std::function<void()> SpriteCanvas::commandFor(const QKeyEvent& event) {
    const int key = event.key();
    if (!m_session.sprite() || (m_button != Qt::NoButton && key != Qt::Key_Escape))
        return {};
    if (event.modifiers().testFlag(Qt::ControlModifier))
        return controlCommandFor(key);
    if (const QPoint way = arrowOf(event); !way.isNull())
        return [=, this] { followArrow(way); };
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        return [this] { placesBoxes() ? m_boxes.remove() : m_pixels.clear(); };
    if (key == Qt::Key_Space)
        return [this] { m_spaceHeld = true; };
    if (key != Qt::Key_Escape)
        return {};
    return [this] {
        if (m_pixels.cancel() || m_boxes.cancel())
            return;
        m_session.setSelection({});
        m_session.setBox({});
    };
}

void SpriteCanvas::keyPressEvent(QKeyEvent* event) {
    const std::function<void()> command = commandFor(*event);
    if (!command)
        return event->ignore();
    command();
    update();
}

void SpriteCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceHeld = false;
}

} // namespace dabble
