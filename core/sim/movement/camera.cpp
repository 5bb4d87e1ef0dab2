#include "core/sim/movement/camera.h"

#include "core/model/math/random.h"
#include "core/model/queries/keying.h"

namespace dabble {
namespace {

/// The smallest camera zone that contains `subject`, or else the first camera that is not a zone.
std::optional<std::size_t> cameraFor(const Cast& cast, const SimState& state, Vec2 subject) {
    const auto areaOf = [&](std::size_t i) {
        return cast[i].transform.size.x * cast[i].transform.size.y;
    };
    std::optional<std::size_t> plain;
    std::optional<std::size_t> zone;
    for (const std::size_t index : cast.cameras) {
        if (!cast[index].camera->zone)
            plain = plain.value_or(index);
        else if (cast.box(index, state).contains(subject) &&
                 (!zone || areaOf(index) < areaOf(*zone)))
            zone = index;
    }
    return zone ? zone : plain;
}

Vec2 within(Vec2 point, Vec2 centre, Vec2 reach) {
    const auto axis = [](double at, double middle, double most) {
        return most > 0 ? std::clamp(at, middle - most, middle + most) : middle;
    };
    return {axis(point.x, centre.x, reach.x), axis(point.y, centre.y, reach.y)};
}

} // namespace

// A following view stays a whole number of pixels from its subject. Both then snap to pixels on the
// same tick, so neither jitters.
void aimCamera(const Cast& cast, SimState& state) {
    const Settings& settings = cast.project().settings;
    const auto whole = [&](Vec2 v) {
        return Vec2(std::round(v.x * settings.pixelsPerUnit),
                    std::round(v.y * settings.pixelsPerUnit)) /
               settings.pixelsPerUnit;
    };
    CameraState& view = state.levelState.camera;
    const std::int64_t clock = state.levelState.clock;
    // The logarithm moves evenly, so that each doubling takes as long.
    view.zoom =
        view.zooming.shareAt(clock) == 1
            ? view.zoomTo
            : view.zoomFrom * portable::pow(view.zoomTo / view.zoomFrom,
                                            eased(Easing::Smooth, view.zooming.shareAt(clock)));
    auto followed = cast.indexOf(view.focus);
    if (!followed && !cast.players.empty())
        followed = cast.players.front();
    // Crouching lowers a player's centre, and must not jolt the view.
    const Vec2 subject = followed
                             ? state.entities[*followed].position +
                                   Vec2(0, state.entities[*followed].player.crouch.value_or(0) / 2)
                             : Vec2();
    const auto index = cameraFor(cast, state, subject);
    const Camera camera = index ? *cast[*index].camera : Camera();

    view.anchor = clock == 0 || view.jumping
                      ? subject
                      : within(view.anchor, subject, whole(camera.deadZone / 2));
    Vec2 wanted = view.anchor + whole(camera.offset);
    if (index) {
        const Box area = cast.box(*index, state);
        wanted = followed && camera.follow
                     ? within(wanted, area.centre, (area.size - viewOf(cast, state).size) / 2)
                     : area.centre;
    }
    const std::string id = index ? cast[*index].id : "";
    if ((std::exchange(view.camera, id) != id || view.jumping) && clock > 0) {
        view.left = view.centre - wanted;
        view.glide = {clock, ticksIn(view.jumping.value_or(camera.glide))};
    }
    view.jumping.reset();

    const RandomKey key = RandomKey().with("shake").with(static_cast<std::uint64_t>(clock));
    const Vec2 shake =
        Vec2(key.with(0).fraction() - 0.5, key.with(1).fraction() - 0.5) *
        (2 * view.shake * (1 - view.shaking.shareAt(clock)) / settings.pixelsPerUnit);
    view.centre =
        wanted + whole(view.left * (1 - eased(Easing::Smooth, view.glide.shareAt(clock))) + shake);
}

Box viewOf(const Cast& cast, const SimState& state) {
    const Settings& settings = cast.project().settings;
    const CameraState& camera = state.levelState.camera;
    return {camera.centre, settings.canvas / (settings.pixelsPerUnit * camera.zoom)};
}

} // namespace dabble
