#pragma once

#include "core/api/dabble.h"
#include "core/model/math/geometry.h"

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>

namespace dabble {

// What every call of the C interface shares: errors, the checks of arguments, and handles.

/// A mistake of the host's. Its messages are for programmers, and are not translated.
class CallError : public std::runtime_error {
public:
    CallError(dabble_result code, const std::string& message)
        : std::runtime_error(message), m_code(code) {}

    dabble_result code() const { return m_code; }

private:
    dabble_result m_code;
};

/// Runs the call named `function`, and turns whatever it throws into a result and a message.
dabble_result guarded(const char* function, const std::function<void()>& call) noexcept;

[[noreturn]] void refuseArgument(const std::string& message);
[[noreturn]] void refuseName(const char* kind, std::string_view name);
[[noreturn]] void refuseHandle(const char* kind, std::uint32_t handle);

template <class T> T* required(T* pointer, const char* name) {
    if (!pointer)
        refuseArgument(std::string(name) + " is null");
    return pointer;
}

double inRange(double number, double min, double max, const char* name);
int inRange(int number, int min, int max, const char* name);
Vec2 placeArgument(double x, double y);
Vec2 sizeArgument(double width, double height);
Vec2 velocityArgument(double x, double y);

/// A number that no handle of any kind has had.
std::uint32_t newHandle();

/// The item of a map by handle.
template <class Map> auto& itemOf(Map& items, std::uint32_t handle, const char* kind) {
    const auto found = items.find(handle);
    if (found == items.end())
        refuseHandle(kind, handle);
    return found->second;
}

/// The objects of one kind that the host has handles for. A call keeps its object alive, so another
/// thread may destroy the handle meanwhile.
template <class T> class HandleTable {
public:
    explicit HandleTable(const char* kind) : m_kind(kind) {}

    std::uint32_t add(std::shared_ptr<T> object) {
        const std::lock_guard lock(m_mutex);
        return m_objects.emplace(newHandle(), std::move(object)).first->first;
    }

    std::shared_ptr<T> at(std::uint32_t handle) {
        const std::lock_guard lock(m_mutex);
        return itemOf(m_objects, handle, m_kind);
    }

    void remove(std::uint32_t handle) {
        const std::shared_ptr<T> last = at(handle); // It is destroyed after the lock is let go.
        const std::lock_guard lock(m_mutex);
        m_objects.erase(handle);
    }

private:
    const char* m_kind;
    std::mutex m_mutex;
    std::map<std::uint32_t, std::shared_ptr<T>> m_objects;
};

} // namespace dabble
