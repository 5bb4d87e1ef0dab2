#include "core/api/world_json.h"

#include "core/host/play_session.h"
#include "core/model/io/json_writer.h"
#include "core/model/io/variables_json.h"
#include "core/sim/judging.h"
#include "core/sim/screens/player_data.h"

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

std::string namesJson(const std::vector<std::string>& names) {
    std::vector<std::string> items(names.size());
    std::transform(names.begin(), names.end(), items.begin(), jsonString);
    return jsonLines(items, 0);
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
    for (const InputAction& binding : presentBindingsOf(cast, state)) {
        const auto action = actionNamed(binding.name, cast.project().settings.actions);
        if (!action)
            continue;
        std::vector<std::string> buttons(binding.buttons.size());
        std::transform(binding.buttons.begin(), binding.buttons.end(), buttons.begin(),
                       [](PadButton button) {
                           return jsonString(choicesOf(button)[static_cast<std::size_t>(button)]);
                       });
        bindings.push_back(
            "{\"name\":" + jsonString(binding.name) +
            ",\"action\":" + std::to_string(static_cast<int>(*action)) +
            ",\"keys\":" + namesJson(binding.keys) + ",\"buttons\":" + jsonLines(buttons, 0) +
            ",\"label\":" + jsonString(binding.touchLabel) + ",\"touch\":" +
            jsonString(choicesOf(binding.touch)[static_cast<std::size_t>(binding.touch)]) +
            ",\"useful\":" + jsonFlag(useful.holds(*action)) +
            ",\"lane\":" + jsonString(laneColorOf(cast, binding.name)) + "}");
    }
    return "{\"timed\":" + jsonFlag(rhythmEntityOf(cast).has_value()) +
           ",\"awaits_key\":" + jsonFlag(awaitsKey(state)) +
           ",\"actions\":" + namesJson(actionNamesWith(cast.project().settings.actions)) +
           ",\"bindings\":" + jsonLines(bindings, 0) + "}";
}

} // namespace dabble
