#include "editor/viewport/view_camera.h"

namespace dabble {

void ViewCamera::update(const Game& game, QSize points, qreal pixelRatio) {
    const Settings& settings = game.cast().project().settings;
    m_gameCentre = cameraCentre(game.cast(), game.state());
    m_gameSize = settings.canvas;
    m_gameZoom = game.state().levelState.camera.zoom;
    m_pixelsPerUnit = settings.pixelsPerUnit;
    m_screenSize = points * pixelRatio;
    m_pixelRatio = pixelRatio;
    const double fit =
        std::min(m_screenSize.width() / m_gameSize.x, m_screenSize.height() / m_gameSize.y);
    m_fittingZoom = std::clamp(static_cast<int>(fit), 1, maxZoom);
}

QSize ViewCamera::canvasSize() const {
    return {m_screenSize.width() / magnification() + 1,
            m_screenSize.height() / magnification() + 1};
}

Projection ViewCamera::projection() const {
    return {centre(), m_pixelsPerUnit * shownGameZoom() / reduction(), canvasSize().width(),
            canvasSize().height()};
}

Vec2 ViewCamera::toWorld(QPointF point) const {
    return projection().toWorld(Vec2(point.x(), point.y()) / pointsPerPixel());
}

QPointF ViewCamera::toPoint(Vec2 world) const {
    const Vec2 point = projection().toCanvas(world) * pointsPerPixel();
    return {point.x, point.y};
}

Box ViewCamera::asDrawn(Box box) const {
    const auto oddHalf = [this](double side) {
        return std::fmod(std::round(side * m_pixelsPerUnit / reduction()), 2) / 2;
    };
    box.centre = projection().toWorld(projection().snappedToCanvas(box.centre) -
                                      Vec2(oddHalf(box.size.x), oddHalf(box.size.y)));
    return box;
}

Box ViewCamera::gameView() const {
    return asDrawn({m_gameCentre, m_gameSize / (m_pixelsPerUnit * m_gameZoom)});
}

void ViewCamera::panBy(QPointF points) {
    m_centre = centre() - Vec2(points.x(), -points.y()) / pointsPerUnit();
}

void ViewCamera::zoomBy(int steps, std::optional<QPointF> anchor) {
    const Vec2 held = toWorld(anchor.value_or(QPointF()));
    for (int i = 0; i < std::abs(steps); ++i) {
        const int whole = magnification();
        if (steps > 0)
            m_zoom = zoom() < 1 ? zoom() * 2 : std::min(maxZoom, whole + std::max(1, whole / 4));
        else
            m_zoom = whole == 1 ? std::max(zoom() / 2, 1.0 / maxReduction)
                                : whole - std::max(1, (whole - 1) / 4);
    }
    if (anchor)
        m_centre = centre() + held - toWorld(*anchor);
}

void ViewCamera::fit(const Bounds& area) {
    const Vec2 pixels = area.size() * m_pixelsPerUnit;
    const double room = std::min(m_screenSize.width() / std::max(pixels.x, m_gameSize.x),
                                 m_screenSize.height() / std::max(pixels.y, m_gameSize.y));
    m_centre = area.centre();
    m_zoom =
        std::clamp<double>(room >= 1 ? std::floor(room) : std::exp2(std::floor(std::log2(room))),
                           1.0 / maxReduction, maxZoom);
}

void ViewCamera::setFollowsGame(bool follow) {
    m_centre = follow ? std::nullopt : std::optional(centre());
}

void ViewCamera::reset() {
    m_centre.reset();
    m_zoom.reset();
}

} // namespace dabble
