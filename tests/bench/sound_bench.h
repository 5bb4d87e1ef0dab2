#pragma once

namespace dabble {

void benchSound();

} // namespace dabble
