#include "tests/fuzz/call_sequences.h"

#include "core/api/dabble.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace dabble::test {

namespace {

constexpr std::array callNames = {
    "fountain", "puff", "crate", "block",  "water", "pool",   "walker", "hunter",
    "diver",    "lift", "fish",  "duck",   "lamp",  "sign",   "torch",  "main/floor",
    "r",        "tip",  "halo",  "floor",  "ping",  "again",  "score",  "pause",
    "right",    "jump", "main",  "paused", "",      "/solid", "/empty", "effects"};
constexpr std::array callPaths = {"transform.size",
                                  "transform.position",
                                  "transform.position.0",
                                  "transform.rotation",
                                  "transform.z",
                                  "mass",
                                  "collider",
                                  "collider.points",
                                  "collider.shape",
                                  "liquid",
                                  "ripples",
                                  "ripples.cell",
                                  "emitters",
                                  "emitters.0",
                                  "emitters.0.when",
                                  "emitters.0.source",
                                  "emitters.0.burst",
                                  "legs",
                                  "legs.feet",
                                  "player",
                                  "path",
                                  "path.points",
                                  "school",
                                  "follower",
                                  "patrol",
                                  "sprite",
                                  "sprite.name",
                                  "animator.rules",
                                  "rules",
                                  "hazard",
                                  "health",
                                  "camera",
                                  "light",
                                  "text",
                                  "rhythm",
                                  "boundary",
                                  "tags.names",
                                  "gravity",
                                  "top_down",
                                  "ambient",
                                  "layers.0.visible",
                                  "layers.0",
                                  "torch.mass",
                                  "halo.mass",
                                  "floor.collider",
                                  "id",
                                  "",
                                  "parts",
                                  "parts.0.mass",
                                  "parts.1",
                                  "parts.1.parent",
                                  "entities",
                                  "frames",
                                  "colors",
                                  "canvas",
                                  "variables",
                                  "actions"};
constexpr std::array callValues = {
    "null",
    "{}",
    "[]",
    "0",
    "1",
    "3",
    "-2",
    "true",
    "[2, 3]",
    "[{}, {}]",
    "\"art\"",
    "\"circle\"",
    "\"polygon\"",
    "\"on_death\"",
    "\"ff8000\"",
    "[[0, 0], [1, 2], [3, 0]]",
    "{\"points\": [[0, 0], [5, 5]]}",
    "[{\"when\": \"timer\", \"interval\": 0.1, \"actions\": [{\"kind\": \"remove\"}]}]",
    "[{\"when\": \"timer\", \"interval\": 0.1, \"actions\": [{\"kind\": \"spawn\", \"prefab\": "
    "\"crate\"}]}]",
    "[{\"id\": \"a\"}, {\"id\": \"b\", \"parent\": \"a\", \"mass\": {}}]",
    "[[\"score\", 4]]",
    "{",
    "1e999"};
constexpr std::array callAssets = {"prefabs/crate", "prefabs/block", "prefabs/water", "levels/main",
                                   "sprites/art",   "palettes/art",  "project",       "none"};

class CallSequence {
public:
    CallSequence(std::string_view bundle, std::string_view input) : m_input(input) {
        dabble_bundle_load(bundle.data(), bundle.size(), &m_bundle);
        (byte() % 2 == 0 ? dabble_world_create_game : dabble_world_create_empty)(m_bundle, nullptr,
                                                                                 &m_world);
        dabble_view_create(m_world, made(m_views));
    }
    ~CallSequence() {
        dabble_world_destroy(m_world);
        dabble_bundle_destroy(m_bundle);
    }
    CallSequence(const CallSequence&) = delete;
    CallSequence& operator=(const CallSequence&) = delete;

    void run() {
        constexpr int mostCalls = 400;
        std::vector<Call> calls = worldCalls();
        for (const std::vector<Call>& more :
             {entityCalls(), entityCalls(), groundCalls(), viewCalls()})
            calls.insert(calls.end(), more.begin(), more.end());
        for (int count = 0; !m_input.empty() && count < mostCalls; ++count)
            if (calls[byte() % calls.size()]() == DABBLE_FAULT)
                fail(dabble_error());
    }

private:
    using Call = std::function<dabble_result()>;
    using Handles = std::vector<std::uint32_t>;

    [[noreturn]] static void fail(const char* cause) {
        std::fprintf(stderr, "%s\n", cause);
        std::abort();
    }

    std::size_t byte() {
        const std::size_t value = m_input.empty() ? 0 : static_cast<unsigned char>(m_input.front());
        m_input.remove_prefix(m_input.empty() ? 0 : 1);
        return value;
    }
    int whole() {
        constexpr std::array odd = {-1, INT32_MIN, INT32_MAX, 100'000'000};
        const std::size_t value = byte();
        return value < 252 ? static_cast<int>(value % 40) : odd[value - 252];
    }
    double number() {
        const std::array odd = {std::nan(""), HUGE_VAL, -1e300, 1e6, -1e6, 1e-300};
        const std::size_t value = byte();
        return value < 250 ? static_cast<double>(value) / 16 - 4 : odd[value - 250];
    }
    template <class Texts> const char* text(const Texts& texts) {
        const std::size_t value = byte();
        return value == 255 ? nullptr : texts[value % texts.size()];
    }
    /// Usually one of `handles`, which may be stale.
    std::uint32_t handle(const Handles& handles) {
        const std::size_t value = byte();
        if (value >= 248 || handles.empty())
            return value % 2 == 0 ? 0 : m_world;
        return handles[handles.size() - 1 - value % std::min<std::size_t>(handles.size(), 12)];
    }
    std::uint32_t* made(Handles& handles) {
        return byte() == 255 ? nullptr : &handles.emplace_back();
    }
    template <class T> T* result(T& value) { return byte() == 255 ? nullptr : &value; }

    /// Arguments are read from the input in order, which those of a plain call would not be.
    template <class... Parameters> struct Invocation {
        dabble_result status;
        explicit Invocation(dabble_result (*function)(Parameters...),
                            std::type_identity_t<Parameters>... arguments)
            : status(function(arguments...)) {}
    };
// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): the arguments must be evaluated at each call
#define DABBLE_CALL(name, ...) [this] { return Invocation{dabble_##name, __VA_ARGS__}.status; }

    std::string description() const {
        const char* json = "";
        dabble_world_describe(m_world, &json);
        return json;
    }

    dabble_result save() {
        const dabble_result status = dabble_state_save(m_world, &m_states.emplace_back());
        m_saved[m_states.back()] = {description(), m_assetChanges};
        return status;
    }

    dabble_result restore() {
        const dabble_state state = handle(m_states);
        const dabble_result status = dabble_state_restore(m_world, state);
        if (status == DABBLE_OK && m_saved.at(state).second == m_assetChanges &&
            m_saved.at(state).first != description())
            fail("A restored state differs from the one that was saved.");
        return status;
    }

    dabble_result setAsset() {
        const dabble_result status = DABBLE_CALL(bundle_set, m_bundle, text(callAssets),
                                                 text(callPaths), text(callValues))();
        m_assetChanges += status == DABBLE_OK ? 1 : 0;
        return status;
    }

    std::vector<Call> worldCalls() {
        return {
            [this] { return save(); },
            [this] { return restore(); },
            [this] { return setAsset(); },
            [this] {
                return dabble_link_receive(m_bundle, m_input.data(),
                                           std::min<std::size_t>(m_input.size(), 9));
            },
            DABBLE_CALL(state_destroy, m_world, handle(m_states)),
            DABBLE_CALL(bundle_get, m_bundle, text(callAssets), text(callPaths), result(m_text)),
            DABBLE_CALL(bundle_properties, m_bundle, text(callNames), result(m_text)),
            DABBLE_CALL(bundle_names, m_bundle, text(callNames), result(m_text)),
            DABBLE_CALL(world_update, m_world, number()),
            DABBLE_CALL(world_update, m_world, 0.2),
            DABBLE_CALL(world_update, m_world, 0.03),
            DABBLE_CALL(world_step, m_world, whole()),
            DABBLE_CALL(world_info, m_world, result(m_info)),
            DABBLE_CALL(world_hold, m_world, text(callNames), whole() % 2),
            DABBLE_CALL(world_press, m_world, text(callNames), number()),
            DABBLE_CALL(world_click, m_world, number(), number()),
            DABBLE_CALL(world_point, m_world, handle(m_views), number(), number(), whole() % 4),
            DABBLE_CALL(world_get_value, m_world, text(callNames), result(m_text)),
            DABBLE_CALL(world_set_value, m_world, text(callNames), text(callValues)),
            DABBLE_CALL(world_label_key, m_world, text(callNames), text(callNames)),
            DABBLE_CALL(world_press_key, m_world, text(callNames)),
            DABBLE_CALL(world_use_device, m_world, whole() % 4),
            DABBLE_CALL(world_controls, m_world, result(m_text)),
            DABBLE_CALL(world_get_variable, m_world, text(callNames), result(m_number)),
            DABBLE_CALL(world_set_variable, m_world, text(callNames), number()),
            DABBLE_CALL(world_set_progress, m_world, text(callValues)),
            DABBLE_CALL(world_trigger, m_world, text(callNames)),
            DABBLE_CALL(world_poll, m_world, result(m_event)),
            DABBLE_CALL(sound_mix, m_world, m_samples.data(), whole(), 1000 * (whole() % 100))};
    }

    std::vector<Call> entityCalls() {
        return {
            DABBLE_CALL(entity_start, m_world, text(callNames), nullptr, number(), number(), 0,
                        made(m_entities)),
            DABBLE_CALL(entity_start, m_world, text(callNames), byte() < 40 ? text(callNames) : "",
                        number(), number(), number(), made(m_entities)),
            DABBLE_CALL(entity_find, m_world, byte() < 128 ? 0 : handle(m_entities),
                        text(callNames), made(m_entities)),
            DABBLE_CALL(entity_remove, m_world, handle(m_entities)),
            DABBLE_CALL(entity_move, m_world, handle(m_entities), number(), number()),
            DABBLE_CALL(entity_turn, m_world, handle(m_entities), number()),
            DABBLE_CALL(entity_place, m_world, handle(m_entities), number(), number()),
            DABBLE_CALL(entity_release, m_world, handle(m_entities), number(), number()),
            DABBLE_CALL(entity_flip, m_world, handle(m_entities), whole() % 2),
            DABBLE_CALL(entity_tint, m_world, handle(m_entities),
                        static_cast<std::uint32_t>(whole()) * 0x06070809U),
            DABBLE_CALL(entity_burst, m_world, handle(m_entities), whole()),
            DABBLE_CALL(entity_stop, m_world, handle(m_entities), whole() % 2),
            DABBLE_CALL(entity_pose, m_world, handle(m_entities), result(m_pose)),
            DABBLE_CALL(get, m_world, handle(m_entities), text(callPaths), result(m_text)),
            DABBLE_CALL(set, m_world, handle(m_entities), text(callPaths), text(callValues)),
            DABBLE_CALL(set, m_world, handle(m_entities), text(callPaths), callValues[byte() % 3]),
            DABBLE_CALL(set, m_world, 0, text(callPaths), text(callValues)),
            DABBLE_CALL(body_swim, m_world, handle(m_entities), number(), number(), number(),
                        number(), whole(), number() / 20, result(m_swim))};
    }

    const double* corners() {
        for (double& each : m_corners)
            each = number();
        return m_corners.data();
    }

    const std::uint8_t* shapes() {
        m_shapes.fill(static_cast<std::uint8_t>(byte() % 10));
        return m_shapes.data();
    }

    std::uint32_t flags() { return static_cast<std::uint32_t>(byte() % 5); }

    std::vector<Call> groundCalls() {
        return {DABBLE_CALL(solid_add_box, m_world, number(), number(), number(), number(), flags(),
                            made(m_entities)),
                DABBLE_CALL(solid_add_polygon, m_world, number(), number(), corners(),
                            std::min(whole() % 8, 5), flags(), made(m_entities)),
                DABBLE_CALL(tiles_create, m_world, number(), number(), number(), number(),
                            made(m_tiles)),
                DABBLE_CALL(tiles_set, m_world, handle(m_tiles), whole() % 9, whole(), whole(),
                            whole(), shapes()),
                DABBLE_CALL(tiles_destroy, m_world, handle(m_tiles)),
                DABBLE_CALL(body_add, m_world, byte() < 128 ? nullptr : text(callNames), number(),
                            number(), number(), number(), flags(), made(m_entities)),
                DABBLE_CALL(liquid_at, m_world, number(), number(), result(m_liquid))};
    }

    std::vector<Call> viewCalls() {
        return {
            DABBLE_CALL(view_create, m_world, made(m_views)),
            DABBLE_CALL(view_destroy, m_world, handle(m_views)),
            DABBLE_CALL(view_set_size, m_world, handle(m_views), whole(), whole()),
            DABBLE_CALL(view_set_camera, m_world, handle(m_views), number(), number()),
            DABBLE_CALL(view_follow, m_world, handle(m_views)),
            DABBLE_CALL(view_set_back, m_world, handle(m_views), text(callNames), number()),
            DABBLE_CALL(view_set_front, m_world, handle(m_views), text(callNames), number()),
            DABBLE_CALL(view_set_entity, m_world, handle(m_views), handle(m_entities)),
            DABBLE_CALL(view_draw, m_world, handle(m_views), nullptr, nullptr, result(m_picture)),
            DABBLE_CALL(view_draw, m_world, handle(m_views), hostPixels(), hostPixels(),
                        result(m_picture)),
            DABBLE_CALL(view_map, m_world, handle(m_views), whole() % 3, result(m_picture))};
    }
#undef DABBLE_CALL

    /// Enough for any view that these calls can make.
    static const std::uint8_t* hostPixels() {
        static const std::vector<std::uint8_t> pixels(std::size_t{4} * 320 * 180, 0x80);
        return pixels.data();
    }

    std::string_view m_input;
    dabble_bundle m_bundle = 0;
    dabble_world m_world = 0;
    Handles m_entities, m_views, m_tiles, m_states;
    /// Each state's description, and how many assets had been changed by then.
    std::map<dabble_state, std::pair<std::string, int>> m_saved;
    int m_assetChanges = 0;

    const char* m_text = nullptr;
    double m_number = 0;
    dabble_info m_info{};
    dabble_event m_event{};
    dabble_pose m_pose{};
    dabble_swim m_swim{};
    dabble_liquid m_liquid{};
    dabble_picture m_picture{};
    std::array<float, 80> m_samples{};
    std::array<double, 10> m_corners{};
    std::array<std::uint8_t, 1600> m_shapes{};
};

} // namespace

bool runCallSequence(std::string_view bundle, std::string_view input) {
    constexpr std::size_t shortest = 32;
    CallSequence(bundle, input).run();
    return input.size() >= shortest;
}

} // namespace dabble::test
