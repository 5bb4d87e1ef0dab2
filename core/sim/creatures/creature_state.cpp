#include "core/sim/creatures/creature_state.h"

#include <array>

namespace dabble {

const char* modeName(FollowerMode mode) {
    return std::array{"idle", "rotating", "swimming"}[static_cast<std::size_t>(mode)];
}

const char* postureName(Posture posture) {
    return std::array{"standing", "stumbling", "fallen",
                      "rising"}[static_cast<std::size_t>(posture)];
}

} // namespace dabble
