#include "core/api/calls.h"

#include "core/model/schema/end_try.h"
#include "core/model/schema/problem.h"

#include <array>
#include <atomic>
#include <cstdio>
#include <utility>

namespace dabble {
namespace {

/// A plain array, since MinGW cannot be trusted to destroy a library's thread-local objects.
thread_local std::array<char, 1024> lastError{};

dabble_result report(const char* function, dabble_result code, const char* message) {
    const int wanted =
        std::snprintf(lastError.data(), lastError.size(), "%s: %s", function, message);
    // Do not end inside a character.
    if (std::cmp_greater_equal(wanted, lastError.size()))
        for (std::size_t end = lastError.size() - 2; end > 0 && (lastError[end] & 0x80) != 0; --end)
            lastError[end] = '\0';
    return code;
}

} // namespace

dabble_result guarded(const char* function, const std::function<void()>& call) noexcept {
    try {
        call();
        endTry();
        return DABBLE_OK;
    } catch (const CallError& error) {
        return report(function, error.code(), error.what());
    } catch (const Error& error) {
        return report(function, DABBLE_BAD_DATA, error.what());
    } catch (const std::bad_alloc&) {
        return report(function, DABBLE_LIMIT, "there is not enough memory");
    } catch (const std::exception& error) {
        return report(function, DABBLE_FAULT, error.what());
    }
}

void refuseArgument(const std::string& message) {
    throw CallError(DABBLE_BAD_ARGUMENT, message);
}

void refuseName(const char* kind, std::string_view name) {
    throw CallError(DABBLE_NOT_FOUND, Phrase("there is no %1 \"%2\"").arg(kind).arg(name));
}

void refuseHandle(const char* kind, std::uint32_t handle) {
    throw CallError(
        DABBLE_BAD_HANDLE,
        Phrase("%1 is not the handle of any %2 that exists here").count(handle).arg(kind));
}

double inRange(double number, double min, double max, const char* name) {
    if (std::isnan(number) || number < min || number > max)
        refuseArgument(Phrase("%1 must be from %2 to %3, but is %4")
                           .arg(name)
                           .arg(min)
                           .arg(max)
                           .arg(std::isfinite(number) ? numberText(number) : "not finite"));
    return number;
}

int inRange(int number, int min, int max, const char* name) {
    inRange(static_cast<double>(number), static_cast<double>(min), static_cast<double>(max), name);
    return number;
}

Vec2 placeArgument(double x, double y) {
    constexpr double furthest = 1e6;
    return {inRange(x, -furthest, furthest, "x"), inRange(y, -furthest, furthest, "y")};
}

Vec2 sizeArgument(double width, double height) {
    return {inRange(width, 0.001, 1e5, "the width"), inRange(height, 0.001, 1e5, "the height")};
}

Vec2 velocityArgument(double x, double y) {
    constexpr double fastest = 1e4;
    return {inRange(x, -fastest, fastest, "vx"), inRange(y, -fastest, fastest, "vy")};
}

std::uint32_t newHandle() {
    static std::atomic<std::uint64_t> last = 0;
    const std::uint64_t next = ++last;
    if (next > UINT32_MAX)
        throw CallError(DABBLE_LIMIT, "every handle has been used");
    return static_cast<std::uint32_t>(next);
}

} // namespace dabble

int32_t dabble_version(void) {
    return DABBLE_VERSION_MAJOR * 1000 + DABBLE_VERSION_MINOR;
}

const char* dabble_error(void) {
    return dabble::lastError.data();
}
