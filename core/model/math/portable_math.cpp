#include "core/model/math/portable_math.h"

#include "core/model/math/geometry.h"

namespace dabble::portable {
namespace {

/// The terms 1/first!, 1/(first + stride)! and so on of a Taylor series.
template <std::size_t Count> constexpr auto inverseFactorials(int first, int stride) {
    std::array<double, Count> terms{};
    double factorial = 1;
    int reached = 1;
    for (double& term : terms) {
        while (reached < first)
            factorial *= ++reached;
        term = 1 / factorial;
        first += stride;
    }
    return terms;
}

/// terms[0] + terms[1] x + terms[2] x^2 + ...
template <std::size_t Count> double polynomial(const std::array<double, Count>& terms, double x) {
    double sum = terms.back();
    for (std::size_t i = Count - 1; i-- > 0;)
        sum = sum * x + terms[i];
    return sum;
}

/// For an angle within pi/4 of 0, where the first term that is left out is below 1e-19.
SineAndCosine sinCosNearZero(double angle) {
    static constexpr auto odd = inverseFactorials<8>(3, 2);
    static constexpr auto even = inverseFactorials<9>(2, 2);
    const double square = -angle * angle;
    return {angle + angle * square * polynomial(odd, square),
            1 + square * polynomial(even, square)};
}

/// For x from 0 to 1: atan x = atan c + atan((x - c) / (1 + x c)), with c the nearest quarter.
double atanUpToOne(double x) {
    static constexpr std::array ofQuarters{0.0, 0.24497866312686414, 0.4636476090008061,
                                           0.6435011087932844, pi / 4};
    static constexpr std::array terms{1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,
                                      1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17};
    const double quarters = std::floor(4 * x + 0.5);
    const double rest = (x - quarters / 4) / (1 + x * quarters / 4);
    const double square = -rest * rest;
    return ofQuarters[static_cast<std::size_t>(quarters)] +
           (rest + rest * square * polynomial(terms, square));
}

/// For x within ln(2)/2 of 0.
double expm1NearZero(double x) {
    static constexpr auto terms = inverseFactorials<13>(2, 1);
    return x + x * x * polynomial(terms, x);
}

} // namespace

SineAndCosine sinCos(double angle) {
    if (angle == 0)
        return {angle, 1};
    if (std::abs(angle) <= pi / 4)
        return sinCosNearZero(angle);
    if (std::abs(angle) > 1e6)
        angle = std::remainder(angle, tau);
    if (std::isnan(angle))
        return {angle, angle};
    // The parts of pi/2. The first two have 30 bits, so their products with `quarters` are exact.
    constexpr std::array quarterTurn{0x1.921fb54p+0, 0x1.10b46118p-30, 0x1.313198a2e037p-61};
    const double quarters = std::floor(angle * (2 / pi) + 0.5);
    for (const double part : quarterTurn)
        angle -= quarters * part;
    const auto [sine, cosine] = sinCosNearZero(angle);
    switch (static_cast<int>(quarters) & 3) {
    case 0:
        return {sine, cosine};
    case 1:
        return {cosine, -sine};
    case 2:
        return {-sine, -cosine};
    default:
        return {-cosine, sine};
    }
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y))
        return x + y;
    const double across = std::abs(x);
    const double up = std::abs(y);
    double angle = up == 0 ? 0 : pi / 4;
    if (up != across)
        angle = up < across ? atanUpToOne(up / across) : pi / 2 - atanUpToOne(across / up);
    return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

double exp(double x) {
    if (std::isnan(x))
        return x;
    // The parts of ln 2. The first has 32 bits, so its product with `doublings` is exact.
    constexpr std::array logOfTwo{0x1.62e42feep-1, 0x1.a39ef35793c76p-33};
    x = std::clamp(x, -800.0, 800.0); // Beyond these, the result is 0 or infinite anyway.
    const double doublings = std::floor(x / logOfTwo[0] + 0.5);
    for (const double part : logOfTwo)
        x -= doublings * part;
    return std::ldexp(1 + expm1NearZero(x), static_cast<int>(doublings));
}

double expm1(double x) {
    return std::abs(x) < 0.34 ? expm1NearZero(x) : exp(x) - 1;
}

} // namespace dabble::portable
