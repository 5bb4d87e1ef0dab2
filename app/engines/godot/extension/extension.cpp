// Offers the C interface to GDScript, as the static methods of the class `DabbleLibrary`. A method
// is named as its function is without `dabble_`, and returns what that writes to its last argument,
// or else whether it succeeded. A struct is an array of its fields. An error is printed, and gives
// zeros. The nodes are the scripts in `../adapter`.

#include "app/engines/godot/extension/variants.h"
#include "core/api/dabble.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <tuple>
#include <vector>

namespace dabble::godot {
namespace {

constexpr const char* className = "DabbleLibrary";
void* library = nullptr;

using Bytes = std::span<const std::uint8_t>;

/// A picture, cut into bands of `rows`.
struct Bands {
    dabble_picture picture{};
    int rows = 1;
};

struct LinkAddress {
    std::int32_t port = 0;
    const char* key = nullptr;
};

struct Frames {
    std::vector<float> samples;
};

using godot::store;

void store(void* variant, const dabble_info& info) {
    storeArray(variant, info.tick, info.camera_x, info.camera_y, info.pixels_per_unit, info.width,
               info.height, info.controls_version, info.particles);
}

void store(void* variant, const dabble_event& event) {
    storeArray(variant, event.x, event.y, event.value, event.kind, event.entity, event.id,
               event.name);
}

void store(void* variant, const dabble_pose& pose) {
    storeArray(variant, pose.x, pose.y, pose.vx, pose.vy, pose.angle, pose.width, pose.height,
               pose.flipped != 0, pose.moves_itself != 0, pose.in_liquid != 0, pose.particles);
}

void store(void* variant, const dabble_swim& swim) {
    storeArray(variant, swim.vx, swim.vy, swim.angle, swim.swimming != 0, swim.at_surface != 0,
               swim.flipped != 0);
}

void store(void* variant, const dabble_liquid& liquid) {
    storeArray(variant, liquid.depth, liquid.surface, liquid.flow_x, liquid.flow_y, liquid.entity);
}

void store(void* variant, const LinkAddress& address) {
    storeArray(variant, address.port, address.key);
}

/// Width, height, left, top and whether it is blank; then the number and the bytes of each band
/// that has changed.
void store(void* variant, const Bands& bands) {
    const dabble_picture& picture = bands.picture;
    std::vector<int> changed;
    for (const dabble_rect& change :
         std::span(picture.changes, static_cast<std::size_t>(picture.change_count)))
        if (changed.empty() || changed.back() != change.y / bands.rows)
            changed.push_back(change.y / bands.rows);
    Builtin array(VariantType::Array, std::int64_t{5 + 2 * std::ssize(changed)});
    std::int64_t next = 0;
    const auto add = [&](auto item) { store(functions.itemOfArray(array.data(), next++), item); };
    for (const std::int32_t number : {picture.width, picture.height, picture.left, picture.top})
        add(number);
    add(picture.is_blank != 0);
    const auto offsetOf = [&](int band) {
        return std::ptrdiff_t{4} * picture.width * std::min(band * bands.rows, picture.height);
    };
    for (const int band : changed) {
        add(band);
        add(Bytes(picture.pixels + offsetOf(band), picture.pixels + offsetOf(band + 1)));
    }
    array.storeIn(variant);
}

void store(void* variant, const Frames& frames) {
    Builtin array(VariantType::PackedVector2Array, std::int64_t{std::ssize(frames.samples) / 2});
    if (!frames.samples.empty())
        std::copy(frames.samples.begin(), frames.samples.end(),
                  static_cast<float*>(functions.vectorOf(array.data(), 0)));
    array.storeIn(variant);
}

template <class T> constexpr VariantType variantTypeOf = VariantType::Array;
template <> constexpr VariantType variantTypeOf<bool> = VariantType::Bool;
template <> constexpr VariantType variantTypeOf<std::uint32_t> = VariantType::Int;
template <> constexpr VariantType variantTypeOf<double> = VariantType::Float;
template <> constexpr VariantType variantTypeOf<const char*> = VariantType::String;
template <> constexpr VariantType variantTypeOf<Frames> = VariantType::PackedVector2Array;

/// Turns a variant into the argument of a C function. This one is for numbers.
template <class T> struct Argument {
    T number;

    static bool accepts(VariantType type) {
        return type == VariantType::Bool || type == VariantType::Int || type == VariantType::Float;
    }
    explicit Argument(const void* variant) : number(converted(numberIn(variant))) {}
    T get() const { return number; }

    static T converted(double given) {
        if constexpr (std::is_integral_v<T>)
            given = std::isnan(given) ? 0
                                      : std::clamp<double>(given, std::numeric_limits<T>::min(),
                                                           std::numeric_limits<T>::max());
        return static_cast<T>(given);
    }
};

template <> struct Argument<const char*> {
    std::optional<std::string> text;

    static bool accepts(VariantType type) {
        return type == VariantType::String || type == VariantType::Nil;
    }
    explicit Argument(const void* variant) {
        if (functions.typeOfVariant(variant) == VariantType::String)
            text = textIn(variant);
    }
    const char* get() const { return text ? text->c_str() : nullptr; }
};

template <> struct Argument<Bytes> {
    Builtin array;

    static bool accepts(VariantType type) { return type == VariantType::PackedByteArray; }
    explicit Argument(const void* variant) : array(VariantType::PackedByteArray, variant) {}
    Bytes get() {
        const auto size = static_cast<std::size_t>(array.size());
        return {size == 0 ? nullptr : functions.constByteOf(array.data(), 0), size};
    }
};

template <auto function> struct Method;

template <class... Parameters, dabble_result (*function)(Parameters...)> struct Method<function> {
    template <std::size_t i> using Parameter = std::tuple_element_t<i, std::tuple<Parameters...>>;
    using Last = Parameter<sizeof...(Parameters) - 1>;
    static constexpr bool writes = std::is_pointer_v<Last> && !std::is_same_v<Last, const char*>;
    using Result = std::conditional_t<writes, std::remove_pointer_t<Last>, bool>;
    static constexpr std::size_t inputs = sizeof...(Parameters) - (writes ? 1 : 0);

    template <std::size_t... i>
    static void run(const void* const* arguments, void* result, CallError& error,
                    std::index_sequence<i...> /*inputs*/) {
        const std::array accepted = {
            Argument<Parameter<i>>::accepts(functions.typeOfVariant(arguments[i]))...};
        if (const auto wrong = std::find(accepted.begin(), accepted.end(), false);
            wrong != accepted.end()) {
            error = {CallStatus::InvalidArgument,
                     static_cast<std::int32_t>(wrong - accepted.begin()), 0};
            return;
        }
        Result made{};
        dabble_result status = DABBLE_OK;
        if constexpr (writes) {
            status = function(Argument<Parameter<i>>(arguments[i]).get()..., &made);
        } else {
            status = function(Argument<Parameter<i>>(arguments[i]).get()...);
            made = status == DABBLE_OK;
        }
        if (status != DABBLE_OK)
            functions.printError(dabble_error(), className, "", 0, 0);
        store(result, made);
    }

    static void call(void* /*data*/, void* /*instance*/, const void* const* arguments,
                     std::int64_t count, void* result, CallError* error) {
        constexpr auto wanted = static_cast<std::int32_t>(inputs);
        *error = {CallStatus::Ok, 0, wanted};
        if (count != wanted) {
            error->status =
                count > wanted ? CallStatus::TooManyArguments : CallStatus::TooFewArguments;
            return;
        }
        try {
            run(arguments, result, *error, std::make_index_sequence<inputs>());
        } catch (const std::exception& failure) {
            functions.printError(failure.what(), className, "", 0, 0);
        }
    }
};

void addMethod(const char* name, MethodCall call, VariantType type) {
    Builtin noName(VariantType::StringName, "");
    Builtin noText(VariantType::String, "");
    Builtin methodName(VariantType::StringName, name);
    PropertyInfo result{type, noName.data(), noName.data(), 0, noText.data(), 0};
    MethodInfo method{};
    method.name = methodName.data();
    method.call = call;
    method.flags = staticMethod | variadicMethod;
    method.hasResult = 1;
    method.result = &result;
    functions.addMethod(library, Builtin(VariantType::StringName, className).data(), &method);
}

template <auto function> void addMethod(const char* name) {
    addMethod(name, Method<function>::call, variantTypeOf<typename Method<function>::Result>);
}

// These take arrays in place of pointers, or have several results.

dabble_result bundleLoad(Bytes bytes, dabble_bundle* bundle) {
    return dabble_bundle_load(bytes.data(), bytes.size(), bundle);
}

dabble_result linkOpen(dabble_bundle bundle, LinkAddress* address) {
    return dabble_link_open(bundle, &address->port, &address->key);
}

dabble_result linkReceive(dabble_bundle bundle, Bytes bytes) {
    return dabble_link_receive(bundle, bytes.data(), bytes.size());
}

dabble_result solidAddPolygon(dabble_world world, double x, double y, Bytes points,
                              std::uint32_t flags, dabble_entity* entity) {
    return dabble_solid_add_polygon(world, x, y, reinterpret_cast<const double*>(points.data()),
                                    static_cast<std::int32_t>(points.size() / (2 * sizeof(double))),
                                    flags, entity);
}

dabble_result tilesSet(dabble_world world, dabble_tiles tiles, std::int32_t column,
                       std::int32_t row, std::int32_t columns, Bytes shapes) {
    const auto rows = static_cast<std::int32_t>(std::ssize(shapes) / std::max(columns, 1));
    return dabble_tiles_set(world, tiles, column, row, columns, rows, shapes.data());
}

dabble_result viewDraw(dabble_world world, dabble_view view, Bands* bands) {
    bands->rows = DABBLE_BAND_ROWS;
    return dabble_view_draw(world, view, nullptr, nullptr, &bands->picture);
}

/// A shader needs a map as one texture, so it is one band.
dabble_result viewMap(dabble_world world, dabble_view view, std::int32_t map, Bands* bands) {
    const dabble_result status = dabble_view_map(world, view, map, &bands->picture);
    bands->rows = bands->picture.height;
    return status;
}

dabble_result soundMix(dabble_world world, std::int32_t count, std::int32_t rate, Frames* frames) {
    frames->samples.resize(2 * static_cast<std::size_t>(std::clamp(count, 0, 1 << 24)));
    return dabble_sound_mix(world, frames->samples.data(), count, rate);
}

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): it needs the name as text too
#define DABBLE_METHOD(name) addMethod<dabble_##name>(#name)

void addMethods() {
    addMethod<bundleLoad>("bundle_load");
    addMethod<linkOpen>("link_open");
    addMethod<linkReceive>("link_receive");
    addMethod<solidAddPolygon>("solid_add_polygon");
    addMethod<tilesSet>("tiles_set");
    addMethod<viewDraw>("view_draw");
    addMethod<viewMap>("view_map");
    addMethod<soundMix>("sound_mix");
    addMethod<dabble_get>("get_json");
    addMethod<dabble_set>("set_json");
    DABBLE_METHOD(bundle_destroy);
    DABBLE_METHOD(bundle_names);
    DABBLE_METHOD(bundle_properties);
    DABBLE_METHOD(bundle_get);
    DABBLE_METHOD(bundle_set);
    DABBLE_METHOD(world_create_game);
    DABBLE_METHOD(world_create_empty);
    DABBLE_METHOD(world_destroy);
    DABBLE_METHOD(world_update);
    DABBLE_METHOD(world_step);
    DABBLE_METHOD(world_info);
    DABBLE_METHOD(world_describe);
    DABBLE_METHOD(world_hold);
    DABBLE_METHOD(world_click);
    DABBLE_METHOD(world_point);
    DABBLE_METHOD(world_get_value);
    DABBLE_METHOD(world_set_value);
    DABBLE_METHOD(world_controls);
    DABBLE_METHOD(world_label_key);
    DABBLE_METHOD(world_press_key);
    DABBLE_METHOD(world_use_device);
    DABBLE_METHOD(world_get_variable);
    DABBLE_METHOD(world_set_variable);
    DABBLE_METHOD(world_trigger);
    DABBLE_METHOD(world_get_progress);
    DABBLE_METHOD(world_set_progress);
    DABBLE_METHOD(world_poll);
    DABBLE_METHOD(state_save);
    DABBLE_METHOD(state_restore);
    DABBLE_METHOD(state_destroy);
    DABBLE_METHOD(entity_start);
    DABBLE_METHOD(entity_find);
    DABBLE_METHOD(entity_remove);
    DABBLE_METHOD(entity_move);
    DABBLE_METHOD(entity_turn);
    DABBLE_METHOD(entity_place);
    DABBLE_METHOD(entity_release);
    DABBLE_METHOD(entity_flip);
    DABBLE_METHOD(entity_tint);
    DABBLE_METHOD(entity_burst);
    DABBLE_METHOD(entity_stop);
    DABBLE_METHOD(entity_pose);
    DABBLE_METHOD(solid_add_box);
    DABBLE_METHOD(tiles_create);
    DABBLE_METHOD(tiles_destroy);
    DABBLE_METHOD(body_add);
    DABBLE_METHOD(body_swim);
    DABBLE_METHOD(liquid_at);
    DABBLE_METHOD(view_create);
    DABBLE_METHOD(view_destroy);
    DABBLE_METHOD(view_set_size);
    DABBLE_METHOD(view_set_camera);
    DABBLE_METHOD(view_follow);
    DABBLE_METHOD(view_set_back);
    DABBLE_METHOD(view_set_front);
    DABBLE_METHOD(view_set_entity);
}

void initialize(void* /*data*/, std::int32_t level) {
    if (level != sceneLevel)
        return;
    const ClassInfo info{0, 1, 1, {}};
    functions.addClass(library, Builtin(VariantType::StringName, className).data(),
                       Builtin(VariantType::StringName, "Object").data(), &info);
    addMethods();
}

void deinitialize(void* /*data*/, std::int32_t level) {
    if (level == sceneLevel)
        functions.removeClass(library, Builtin(VariantType::StringName, className).data());
}

} // namespace
} // namespace dabble::godot

#ifdef _WIN32
#define DABBLE_ENTRY __declspec(dllexport)
#else
#define DABBLE_ENTRY __attribute__((visibility("default")))
#endif

extern "C" DABBLE_ENTRY std::uint8_t
// NOLINTNEXTLINE(readability-identifier-naming): `dabble.gdextension` names it
dabble_godot_init(dabble::godot::GetFunction find, void* token,
                  dabble::godot::Initialization* initialization) {
    using namespace dabble::godot;
    bool hasAll = true;
    const auto load = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find(name));
        hasAll = hasAll && function;
    };
#define DABBLE_LOAD(theirs, ours, Result, parameters) load(functions.ours, #theirs);
    DABBLE_GODOT_FUNCTIONS(DABBLE_LOAD)
    library = token;
    *initialization = {sceneLevel, nullptr, initialize, deinitialize};
    return hasAll ? 1 : 0;
}
