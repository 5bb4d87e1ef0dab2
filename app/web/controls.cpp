#include "app/web/controls.h"

#include "core/model/io/json_writer.h"
#include "core/model/rules/rule_types.h"
#include "core/sim/judging.h"

namespace dabble {
namespace {

std::string jsonFlag(bool flag) {
    return flag ? "true" : "false";
}

/// The colour of the rhythm lane that `action` plays. Empty if `action` is not a lane.
std::string laneColorOf(const Cast& cast, const std::string& action) {
    if (const auto judge = rhythmEntityOf(cast))
        for (std::size_t i = 0; i < cast[*judge].rhythm->laneCount(); ++i)
            if (action == laneNames[i])
                return "#" + cast[*judge].rhythm->lanes[i].color.hex();
    return {};
}

} // namespace

Input usefulActions(const Cast& cast, const SimState& state) {
    const Settings& settings = cast.project().settings;
    Input useful;
    const auto add = [&](std::string_view name) {
        if (const auto action = actionNamed(name, settings.actions))
            useful.hold(*action);
    };
    for (const std::size_t player : cast.players) {
        useful.hold(Action::Left).hold(Action::Right).hold(Action::Up).hold(Action::Down);
        if (cast[player].isFollower() || cast.level().topDown)
            continue;
        useful.hold(Action::Jump);
        if (!cast.liquids.empty())
            useful.hold(Action::Boost);
    }
    if (state.levelState.dialogue || state.levelState.over)
        useful.hold(Action::Jump);
    if (!settings.pauseLevel.empty() && cast.levelName() != settings.titleLevel)
        useful.hold(Action::Pause);
    for (const std::size_t owner : cast.withRules)
        for (const Rule& rule : cast.componentsOf(owner).rules)
            if (uses(rule.when, "action"))
                add(rule.action);
    if (const auto judge = rhythmEntityOf(cast))
        for (std::size_t i = 0; i < cast[*judge].rhythm->laneCount(); ++i)
            add(laneNames[i]);
    return useful;
}

std::string controlsJson(const Cast& cast, const SimState& state) {
    const Input useful = usefulActions(cast, state);
    std::vector<std::string> bindings;
    for (const InputAction& binding : bindingsOf(cast)) {
        const auto action = actionNamed(binding.name, cast.project().settings.actions);
        if (!action)
            continue;
        std::vector<std::string> keys(binding.keys.size());
        std::transform(binding.keys.begin(), binding.keys.end(), keys.begin(), jsonString);
        std::vector<std::string> buttons(binding.buttons.size());
        std::transform(binding.buttons.begin(), binding.buttons.end(), buttons.begin(),
                       [](PadButton button) {
                           return jsonString(choicesOf(button)[static_cast<std::size_t>(button)]);
                       });
        bindings.push_back("{\"name\":" + jsonString(binding.name) +
                           ",\"action\":" + std::to_string(static_cast<int>(*action)) +
                           ",\"keys\":" + jsonLines(keys, 0) +
                           ",\"buttons\":" + jsonLines(buttons, 0) +
                           ",\"useful\":" + jsonFlag(useful.holds(*action)) +
                           ",\"lane\":" + jsonString(laneColorOf(cast, binding.name)) + "}");
    }
    return "{\"timed\":" + jsonFlag(rhythmEntityOf(cast).has_value()) +
           ",\"bindings\":" + jsonLines(bindings, 0) + "}";
}

} // namespace dabble
