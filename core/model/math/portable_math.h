#pragma once

// Functions that give the same bits on every platform, which those of <cmath> do not. They use only
// the operations that IEEE 754 defines exactly, and are within a few units in the last place.

namespace dabble::portable {

struct SineAndCosine {
    double sine = 0;
    double cosine = 1;
};

/// Past a million radians, the error grows as 4e-17 times the angle.
#ifdef __GNUC__
[[gnu::const]] // So that the sine and the cosine of one angle share a call.
#endif
SineAndCosine
sinCos(double angle);

inline double sin(double angle) {
    return sinCos(angle).sine;
}

inline double cos(double angle) {
    return sinCos(angle).cosine;
}

/// From -pi to pi. Zeros and their signs are treated as in `std::atan2`.
double atan2(double y, double x);

double exp(double x);
/// `exp(x) - 1`, without the loss of digits near 0.
double expm1(double x);
/// The natural logarithm.
double log(double x);
/// A whole power is exact wherever its result is. Others are within `abs(y log x)` units in the
/// last place.
double pow(double x, double y);

} // namespace dabble::portable
