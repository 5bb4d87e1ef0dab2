#pragma once

namespace dabble {

void benchCreatures();

} // namespace dabble
