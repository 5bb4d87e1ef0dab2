#include "core/api/world_json.h"

#include "core/model/io/json_reader.h"
#include "core/model/io/json_writer.h"
#include "core/model/rules/rule_types.h"
#include "core/sim/judging.h"

#include <nlohmann/json.hpp>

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

} // namespace

std::string namesJson(const std::vector<std::string>& names) {
    std::vector<std::string> items(names.size());
    std::transform(names.begin(), names.end(), items.begin(), jsonString);
    return jsonLines(items, 0);
}

std::string variablesJson(const Variables& variables) {
    std::vector<std::string> pairs;
    for (const auto& [name, value] : variables)
        pairs.push_back("[" + jsonString(name) + "," + numberText(value) + "]");
    return jsonLines(pairs, 0);
}

Variables readVariables(std::string_view json) {
    const nlohmann::json pairs = parseJson(json);
    const auto isPair = [](const nlohmann::json& item) {
        return item.is_array() && item.size() == 2 && item[0].is_string() && item[1].is_number();
    };
    if (!pairs.is_array() || !std::all_of(pairs.begin(), pairs.end(), isPair))
        throw Error("", "", "expected a list of pairs, each of a name and a number");
    Variables variables;
    for (const nlohmann::json& pair : pairs)
        variables[pair[0].get<std::string>()] = pair[1].get<double>();
    return variables;
}

std::string stateJson(const Game& game) {
    std::vector<std::string> places;
    for (const std::size_t index : controlledEntitiesOf(game.cast())) {
        const Vec2 place = game.state().entities[index].position;
        places.push_back("[" + numberText(place.x) + "," + numberText(place.y) + "]");
    }
    return "{\"tick\":" + std::to_string(game.tick()) +
           ",\"level\":" + jsonString(game.cast().levelName()) +
           ",\"hash\":" + jsonString(game.state().hashText()) +
           ",\"variables\":" + variablesJson(game.state().session.variables) +
           ",\"players\":" + jsonLines(places, 0) + "}";
}

std::string controlsJson(const Cast& cast, const SimState& state) {
    const Input useful = usefulActions(cast, state);
    std::vector<std::string> bindings;
    for (const InputAction& binding : bindingsOf(cast)) {
        const auto action = actionNamed(binding.name, cast.project().settings.actions);
        if (!action)
            continue;
        std::vector<std::string> buttons(binding.buttons.size());
        std::transform(binding.buttons.begin(), binding.buttons.end(), buttons.begin(),
                       [](PadButton button) {
                           return jsonString(choicesOf(button)[static_cast<std::size_t>(button)]);
                       });
        bindings.push_back("{\"name\":" + jsonString(binding.name) +
                           ",\"action\":" + std::to_string(static_cast<int>(*action)) +
                           ",\"keys\":" + namesJson(binding.keys) +
                           ",\"buttons\":" + jsonLines(buttons, 0) +
                           ",\"useful\":" + jsonFlag(useful.holds(*action)) +
                           ",\"lane\":" + jsonString(laneColorOf(cast, binding.name)) + "}");
    }
    return "{\"timed\":" + jsonFlag(rhythmEntityOf(cast).has_value()) +
           ",\"actions\":" + namesJson(actionNamesWith(cast.project().settings.actions)) +
           ",\"bindings\":" + jsonLines(bindings, 0) + "}";
}

} // namespace dabble
