#include "core/sim/screens/player_data.h"

#include "core/sim/judging.h"
#include "core/sim/screens/menus.h"

namespace dabble {
namespace {

constexpr std::string_view keyNamePrefix = "dabble/key/";

std::string nameOfKeyData(const std::string& action) {
    return std::string(keyNamePrefix) + action;
}

std::vector<InputAction> withChosenKeys(const Cast& cast, const SessionState& session) {
    std::vector<InputAction> bindings = bindingsOf(cast);
    std::set<std::string> taken;
    for (const InputAction& binding : bindings)
        taken.insert(canonicalKey(playerTextOf(session, nameOfKeyData(binding.name))));
    for (InputAction& binding : bindings) {
        const std::string chosen = playerTextOf(session, nameOfKeyData(binding.name));
        if (!chosen.empty() && !binding.keys.empty())
            binding.keys.erase(binding.keys.begin());
        std::erase_if(binding.keys, [&](const std::string& key) {
            return !key.empty() && taken.contains(canonicalKey(key));
        });
        if (!chosen.empty())
            binding.keys.insert(binding.keys.begin(), chosen);
    }
    return bindings;
}

} // namespace

double volumeOf(const SessionState& session, const char* name) {
    const auto found = session.playerData.find(name);
    return found == session.playerData.end() ? 1 : std::clamp(found->second.number, 0.0, 1.0);
}

std::string playerTextOf(const SessionState& session, const std::string& name) {
    const auto found = session.playerData.find(name);
    return found == session.playerData.end() ? "" : found->second.text;
}

std::vector<InputAction> presentBindingsOf(const Cast& cast, const SimState& state) {
    std::vector<InputAction> bindings = withChosenKeys(cast, state.session);
    bool confirms = awaitsJump(cast, state);
    bool goesBack = !state.levelState.menus.opened.empty();
    for (const InputAction& binding : bindings) {
        for (const std::string& key : binding.keys)
            confirms = confirms && canonicalKey(key) != "RETURN";
        goesBack = goesBack &&
                   std::count(binding.buttons.begin(), binding.buttons.end(), PadButton::East) == 0;
    }
    for (InputAction& binding : bindings) {
        if (binding.name == "jump" && confirms)
            binding.keys.emplace_back("Return");
        if (binding.name == "pause" && goesBack)
            binding.buttons.push_back(PadButton::East);
    }
    return bindings;
}

void rebindKey(const Cast& cast, SessionState& session, const std::string& action,
               const std::string& key) {
    const std::vector<InputAction> bindings = withChosenKeys(cast, session);
    std::string old;
    for (const InputAction& binding : bindings)
        if (binding.name == action && !binding.keys.empty() && old.empty())
            old = binding.keys.front();
    for (const InputAction& binding : bindings)
        if (!binding.keys.empty() && canonicalKey(binding.keys.front()) == canonicalKey(key))
            session.playerData[nameOfKeyData(binding.name)] = VariableValue::ofText(old);
    session.playerData[nameOfKeyData(action)] = VariableValue::ofText(key);
}

/// The names stay, so that the host stores the change.
void resetKeys(SessionState& session) {
    for (auto& [name, value] : session.playerData)
        if (name.starts_with(keyNamePrefix))
            value = VariableValue::ofText({});
}

} // namespace dabble
