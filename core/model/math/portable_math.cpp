#include "core/model/math/portable_math.h"

#include "core/model/math/geometry.h"

namespace dabble::portable {
namespace {

/// The parts of ln 2. The first has 32 bits, so its product with a binary exponent is exact.
constexpr std::array logOfTwo{0x1.62e42feep-1, 0x1.a39ef35793c76p-33};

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
    x = std::clamp(x, -800.0, 800.0); // Beyond these, the result is 0 or infinite anyway.
    const double doublings = std::floor(x / logOfTwo[0] + 0.5);
    for (const double part : logOfTwo)
        x -= doublings * part;
    return std::ldexp(1 + expm1NearZero(x), static_cast<int>(doublings));
}

double expm1(double x) {
    return std::abs(x) < 0.34 ? expm1NearZero(x) : exp(x) - 1;
}

double log(double x) {
    if (std::isnan(x) || x == HUGE_VAL)
        return x;
    if (x <= 0)
        return x == 0 ? -HUGE_VAL : NAN;
    int doublings = 0;
    double near = std::frexp(x, &doublings);
    if (near < 0.7071) {
        near *= 2;
        --doublings;
    }
    // ln m = 2 atanh s, with s = (m - 1) / (m + 1), which is within 0.172 of 0.
    static constexpr std::array terms{1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11, 1.0 / 13,
                                      1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23};
    const double s = (near - 1) / (near + 1);
    const double rest = 2 * s * s * s * polynomial(terms, s * s) + doublings * logOfTwo[1];
    return doublings * logOfTwo[0] + (2 * s + rest);
}

double pow(double x, double y) {
    const bool isWhole = y == std::floor(y);
    if (isWhole && std::abs(y) <= 1024) {
        double product = 1;
        double square = x;
        for (auto bits = static_cast<unsigned>(std::abs(y)); bits != 0; bits >>= 1) {
            product *= (bits & 1) != 0 ? square : 1;
            square *= square;
        }
        return y < 0 ? 1 / product : product;
    }
    if (y == 0.5 && x >= 0)
        return std::sqrt(x);
    if (x < 0 && !isWhole)
        return NAN;
    const double size = std::abs(x) == 1 ? 1 : exp(y * log(std::abs(x)));
    return x < 0 && std::abs(std::fmod(y, 2)) == 1 ? -size : size;
}

} // namespace dabble::portable
