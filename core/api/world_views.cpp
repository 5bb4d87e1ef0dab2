#include "core/api/world_views.h"

namespace dabble {

namespace {

std::uint64_t depthAt(const Cast& cast, const ViewSettings::Limit& limit) {
    const std::vector<Shared<Layer>>& layers = cast.level().layers;
    const auto layer = std::find_if(layers.begin(), layers.end(), [&](const Shared<Layer>& each) {
        return each->name == limit.layer;
    });
    // 0 would be no limit, which has the background.
    return std::max<std::uint64_t>(
        1, depthOf(static_cast<std::size_t>(layer - layers.begin()), orderedBits(limit.z)));
}

/// Where a view looks, and how large it is.
struct ViewArea {
    Vec2 centre;
    int width = 0;
    int height = 0;
    double pixelsPerUnit = 1;
    double zoom = 1; ///< Only a view that shows the whole game, as its camera sees it, zooms.

    ViewArea(const ViewSettings& view, const WorldViews::Subject& subject) {
        const Game& game = subject.game;
        const Settings& settings = game.cast().project().settings;
        const auto entity = subject.handles.indexOf(view.entity, game.cast());
        centre = view.centre.value_or(entity ? game.state().entities[*entity].position
                                             : cameraCentre(game.cast(), game.state()));
        width = view.width > 0 ? view.width : static_cast<int>(settings.canvas.x);
        height = view.height > 0 ? view.height : static_cast<int>(settings.canvas.y);
        pixelsPerUnit = settings.pixelsPerUnit;
        if (!view.centre && !view.back && !view.front && view.entity == 0)
            zoom = game.state().levelState.camera.zoom;
    }

    dabble_picture describe(const HostPicture& picture) const {
        const Vec2 origin = Projection(centre, pixelsPerUnit, width, height).toCanvas({});
        const auto whole = [](double pixels) {
            return static_cast<int>(std::clamp(pixels, -2e9, 2e9));
        };
        return picture.describe(whole(-origin.x), whole(-origin.y));
    }
};

/// No way to go, in a canvas's format and in the host's.
constexpr std::uint32_t unrefracted = 0xff808000;
constexpr std::uint32_t hostUnrefracted = 0xff008080;

/// Turns the places that a refraction map has into the ways to them, in red and green.
void turnPlacesIntoWays(Canvas& map) {
    const auto channel = [](std::uint32_t to, int from) {
        return static_cast<std::uint32_t>(std::clamp(static_cast<int>(to) - from + 128, 0, 255));
    };
    for (int y = 0, width = map.width(); y < map.height(); ++y) {
        std::uint32_t* row = map.row(y);
        for (int x = 0; x < width; ++x)
            row[x] = 0xff000000 | channel(row[x] & 0xffff, x) << 16 | channel(row[x] >> 16, y) << 8;
    }
}

} // namespace

dabble_view WorldViews::create() {
    return m_views.try_emplace(newHandle()).first->first;
}

void WorldViews::destroy(dabble_view view) {
    if (m_views.erase(view) == 0)
        refuseHandle("view", view);
}

std::optional<Vec2> WorldViews::worldAt(dabble_view view, const Subject& subject,
                                        Vec2 pixel) const {
    const auto found = m_views.find(view);
    if (found == m_views.end())
        return std::nullopt;
    const ViewArea area(found->second.settings, subject);
    return worldAtPixel(area.centre, area.pixelsPerUnit, Vec2(area.width, area.height), area.zoom,
                        pixel);
}

WorldViews::Frame WorldViews::frameOf(const ViewSettings& settings, const Subject& subject) const {
    Frame frame{subject.revision, settings, {}};
    if (settings.entity != 0)
        return frame;
    for (const auto& entry : m_views)
        if (const auto index =
                subject.handles.indexOf(entry.second.settings.entity, subject.game.cast()))
            frame.omitted.push_back(*index);
    std::sort(frame.omitted.begin(), frame.omitted.end());
    return frame;
}

void WorldViews::render(const Frame& frame, const Subject& subject, const std::uint8_t* under,
                        const std::uint8_t* sprites, bool mayZoom) {
    const ViewSettings& view = frame.settings;
    const Cast& cast = subject.game.cast();
    const ViewArea area(view, subject);
    const auto canvasOf = [&](const std::uint8_t* pixels, Canvas& canvas) -> const Canvas* {
        if (!pixels)
            return nullptr;
        canvas.resize(area.width, area.height);
        readHostPixels(pixels, canvas);
        return &canvas;
    };
    HostView host{.only = subject.handles.indexOf(view.entity, cast),
                  .omitted = frame.omitted,
                  .under = canvasOf(under, m_under),
                  .sprites = canvasOf(sprites, m_sprites)};
    if (view.back)
        host.depths.back = depthAt(cast, *view.back);
    if (view.front)
        host.depths.front = depthAt(cast, *view.front);
    if (view.entity != 0 && !host.only) // Its entity has gone.
        host.depths = {1, 1};
    m_rendered.reset();
    m_canvas.resize(area.width, area.height);
    const bool zooms = mayZoom && area.zoom != 1;
    subject.game.draw(
        m_canvas,
        {.centre = area.centre, .host = host, .keyLabels = &subject.keyLabels, .zooms = zooms});
    if (!zooms)
        m_rendered = frame;
}

dabble_picture WorldViews::draw(dabble_view view, const Subject& subject, const std::uint8_t* under,
                                const std::uint8_t* sprites) {
    OpenView& open = itemOf(m_views, view, "view");
    Shown& shown = open.colors;
    const Frame frame = frameOf(open.settings, subject);
    const ViewArea area(open.settings, subject);
    if (shown.frame == frame && !under && !sprites) {
        shown.picture.keep();
    } else {
        render(frame, subject, under, sprites, !under && !sprites);
        shown.picture.update(m_canvas, 0);
        shown.frame = under || sprites ? std::nullopt : std::optional(frame);
    }
    return area.describe(shown.picture);
}

dabble_picture WorldViews::map(dabble_view view, const Subject& subject, int kind) {
    OpenView& open = itemOf(m_views, view, "view");
    Shown& shown = open.maps[static_cast<std::size_t>(kind)];
    const Frame frame = frameOf(open.settings, subject);
    const ViewArea area(open.settings, subject);
    if (shown.frame == frame) {
        shown.picture.keep();
        return area.describe(shown.picture);
    }
    if (m_rendered != frame)
        render(frame, subject, nullptr, nullptr, false);
    Renderer& renderer = subject.game.renderer();
    const dabble_picture last = area.describe(shown.picture);
    if (kind == DABBLE_MAP_LIGHT) {
        renderer.drawLightMap(m_canvas);
        shown.picture.update(m_canvas, 0xffffffff);
    } else if (renderer.drawRefractionMap(m_canvas)) {
        turnPlacesIntoWays(m_canvas);
        shown.picture.update(m_canvas, hostUnrefracted);
    } else if (last.is_blank != 0 && last.width == area.width && last.height == area.height) {
        shown.picture.keep();
    } else {
        std::fill(m_canvas.row(0), m_canvas.row(area.height), unrefracted);
        shown.picture.update(m_canvas, hostUnrefracted);
    }
    shown.frame = frame;
    return area.describe(shown.picture);
}

} // namespace dabble
