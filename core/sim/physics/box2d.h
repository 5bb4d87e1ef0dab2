#pragma once

// Box2D, with its source unchanged but read through three substitutions:
// - Its numbers are doubles. A float is only exact to a sixteenth of a unit at the edge of a level.
// - Its sines and arctangents are ours, so a run is the same on every platform.
// - It is inside our namespace, so a host can link its own Box2D too.
// Only the files of this folder include it.

#include "core/model/math/geometry.h"

// What Box2D includes must have been read before the namespace opens.
// NOLINTBEGIN(modernize-deprecated-headers): these are the names that Box2D uses
#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <new>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
// NOLINTEND(modernize-deprecated-headers)

namespace dabble {

inline double sinf(double angle) {
    return portable::sin(angle);
}

inline double cosf(double angle) {
    return portable::cos(angle);
}

inline double atan2f(double y, double x) {
    return portable::atan2(y, x);
}

inline double sqrtf(double x) {
    return std::sqrt(x);
}

// Box2D's templates cannot take a double together with one of its float constants.

inline double b2Min(double a, double b) {
    return a < b ? a : b;
}

inline double b2Max(double a, double b) {
    return a > b ? a : b;
}

inline double b2Clamp(double a, double low, double high) {
    return b2Max(low, b2Min(a, high));
}

#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define float double
#include <box2d/box2d.h>
#undef float

inline b2Vec2 toBox2d(Vec2 v) {
    return {v.x, v.y};
}

inline Vec2 fromBox2d(b2Vec2 v) {
    return {v.x, v.y};
}

/// How far Box2D moves a dynamic body in one step at most. Kinematic bodies have no limit.
inline constexpr double longestMove = b2_maxTranslation;

} // namespace dabble
