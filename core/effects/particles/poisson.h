#pragma once

#include "core/model/math/random.h"

namespace dabble {

/// A draw from the Poisson distribution with this mean.
std::size_t poisson(double mean, RandomKey key);

} // namespace dabble
