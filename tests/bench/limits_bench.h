#pragma once

namespace dabble {

void benchLimits();

} // namespace dabble
