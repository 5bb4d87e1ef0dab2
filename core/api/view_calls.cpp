// The C interface's calls on views.

#include "core/api/world.h"

namespace dabble {
namespace {

template <class Call>
dabble_result onView(const char* function, dabble_world world, dabble_view view, Call call) {
    return onWorld(function, world, [&](World& own) { call(own.views.settingsOf(view)); });
}

std::optional<ViewSettings::Limit> limitArgument(const char* layer, double z) {
    if (!layer)
        return std::nullopt;
    return ViewSettings::Limit{layer, inRange(z, -1e30, 1e30, "z")};
}

} // namespace
} // namespace dabble

using namespace dabble;

dabble_result dabble_view_create(dabble_world world, dabble_view* view) {
    return onWorld(__func__, world, [&](World& own) {
        required(view, "view");
        *view = own.views.create();
    });
}

dabble_result dabble_view_destroy(dabble_world world, dabble_view view) {
    return onWorld(__func__, world, [&](World& own) { own.views.destroy(view); });
}

dabble_result dabble_view_set_size(dabble_world world, dabble_view view, int32_t width,
                                   int32_t height) {
    return onView(__func__, world, view, [&](ViewSettings& settings) {
        constexpr int longestSide = 8192;
        const int least = width == 0 && height == 0 ? 0 : 1;
        inRange(width, least, longestSide, "width");
        settings.height = inRange(height, least, longestSide, "height");
        settings.width = width;
    });
}

dabble_result dabble_view_set_camera(dabble_world world, dabble_view view, double x, double y) {
    return onView(__func__, world, view,
                  [&](ViewSettings& settings) { settings.centre = placeArgument(x, y); });
}

dabble_result dabble_view_follow(dabble_world world, dabble_view view) {
    return onView(__func__, world, view, [](ViewSettings& settings) { settings.centre.reset(); });
}

dabble_result dabble_view_set_back(dabble_world world, dabble_view view, const char* layer,
                                   double z) {
    return onView(__func__, world, view,
                  [&](ViewSettings& settings) { settings.back = limitArgument(layer, z); });
}

dabble_result dabble_view_set_front(dabble_world world, dabble_view view, const char* layer,
                                    double z) {
    return onView(__func__, world, view,
                  [&](ViewSettings& settings) { settings.front = limitArgument(layer, z); });
}

dabble_result dabble_view_set_entity(dabble_world world, dabble_view view, dabble_entity entity) {
    return onWorld(__func__, world, [&](World& own) {
        ViewSettings& settings = own.views.settingsOf(view);
        if (entity != 0)
            own.indexOf(entity);
        settings.entity = entity;
    });
}

dabble_result dabble_view_draw(dabble_world world, dabble_view view, const uint8_t* under,
                               const uint8_t* sprites, dabble_picture* picture) {
    return onWorld(__func__, world, [&](World& own) {
        required(picture, "picture");
        *picture = own.views.draw(view, own.subject(), under, sprites);
    });
}

dabble_result dabble_view_map(dabble_world world, dabble_view view, int32_t map,
                              dabble_picture* picture) {
    return onWorld(__func__, world, [&](World& own) {
        required(picture, "picture");
        *picture = own.views.map(view, own.subject(),
                                 inRange(map, DABBLE_MAP_LIGHT, DABBLE_MAP_REFRACTION, "map"));
    });
}
