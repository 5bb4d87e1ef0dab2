#include "core/model/assets/replay.h"

namespace dabble {

std::vector<std::pair<int, Press>> pressesIn(const Replay& replay,
                                             const std::vector<InputAction>& bindings) {
    std::vector<const InputChange*> changes;
    for (const InputChange& change : replay.inputs)
        if (change.hold)
            changes.push_back(&change);
    std::stable_sort(changes.begin(), changes.end(),
                     [](const InputChange* a, const InputChange* b) { return a->tick < b->tick; });
    std::vector<std::pair<int, Press>> presses;
    Input held;
    for (const InputChange* change : changes) {
        const Input before = std::exchange(held, {});
        for (const std::string& name : *change->hold) {
            const auto action = actionNamed(name, bindings);
            if (!action || held.holds(*action))
                continue;
            held.hold(*action);
            if (!before.holds(*action))
                presses.emplace_back(change->tick, Press{*action, change->at});
        }
    }
    return presses;
}

} // namespace dabble
