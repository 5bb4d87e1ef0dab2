#pragma once

#include <cstdint>
#include <string_view>

namespace dabble::lua {

struct lua_State;

/// What our changes to Lua ask of the program that runs it.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Pushes the value of a field of a handle, which is a light userdata.
    virtual void readField(std::uintptr_t handle, std::string_view key) = 0;
    /// Gives a field of a handle the value at the top of the stack.
    virtual void writeField(std::uintptr_t handle, std::string_view key) = 0;

    /// What the running call may still allocate. Garbage gives nothing back.
    std::int64_t bytesLeft = 0;
};

} // namespace dabble::lua
