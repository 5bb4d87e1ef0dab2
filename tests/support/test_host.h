#pragma once

#include "core/api/dabble.h"
#include "tests/support/scenarios.h"

namespace dabble::test {

/// A small project with something of every kind for a host to start. Its level `main` has a floor
/// whose top is at y = 0, rules that count in the variables `heard` and `changes`, and a pause
/// level.
Project hostedProject();

/// Pixels as the C interface gives them.
using HostPixels = std::vector<std::uint32_t>;
HostPixels pixelsOf(const Canvas& canvas);
HostPixels pixelsOf(const dabble_picture& picture);

/// A host of the C interface with one bundle and one world. A call that fails ends the suite.
class TestHost {
public:
    enum class Kind : std::uint8_t { Empty, Game };

    explicit TestHost(const Project& project = hostedProject(), Kind kind = Kind::Empty);
    ~TestHost();
    Q_DISABLE_COPY_MOVE(TestHost)

    /// Calls a function on the world.
    template <class Function, class... Arguments>
    void call(Function function, Arguments... arguments) const {
        require(function(world, arguments...));
    }
    /// The same, for a function whose last argument is its result.
    template <class Result, class Function, class... Arguments>
    Result ask(Function function, Arguments... arguments) const {
        Result result{};
        call(function, arguments..., &result);
        return result;
    }

    dabble_entity start(const char* name, Vec2 place = {}) const;
    dabble_pose pose(dabble_entity entity) const {
        return ask<dabble_pose>(dabble_entity_pose, entity);
    }
    std::string get(dabble_entity entity, const char* path) const {
        return ask<const char*>(dabble_get, entity, path);
    }
    std::string hash() const;
    void step(int ticks = 1) const;
    /// Takes every event, and returns those of one kind without their text.
    std::vector<dabble_event> events(int kind) const;
    dabble_picture draw(dabble_view shown, const HostPixels* under = nullptr,
                        const HostPixels* sprites = nullptr) const;
    HostPixels pixels() const { return pixelsOf(draw(view)); }
    /// Sends the editor's message for a change.
    void follow(const Project& now, const Project* before) const;

    static void require(dabble_result result);

    dabble_bundle bundle = 0;
    dabble_world world = 0;
    dabble_view view = 0;
};

} // namespace dabble::test
