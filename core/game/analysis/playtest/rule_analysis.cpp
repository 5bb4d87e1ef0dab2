#include "core/game/analysis/playtest/rule_analysis.h"

#include "core/model/queries/links.h"
#include "core/model/queries/name_uses.h"
#include "core/model/scripts/lua_tokens.h"

namespace dabble::playtest {
namespace {

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool isCosmeticPath(const std::string& path) {
    const std::string first = path.substr(0, path.find('.'));
    const Property* component = typeOf<Entity>().property(first);
    return component && component->hints.traits.contains(Trait::Cosmetic) &&
           !isAmong(first, {"rules", "scripts", "menu"});
}

} // namespace

bool hasAction(const std::vector<RuleAction>& actions, std::string_view name) {
    bool found = false;
    forEachAction(actions, {}, [&](const RuleAction& action, const std::string& /*path*/) {
        found = found || entryOf(action.kind).name == name;
    });
    return found;
}

template <class Visit> void RuleAnalysis::forEachOwner(const Visit& visit) const {
    for (const auto& [name, level] : m_project.levels)
        for (const Shared<Entity>& entity : level->entities)
            visit(Owner{*entity, level->entities});
    for (const auto& [name, prefab] : m_project.prefabs)
        for (const Shared<Entity>& part : prefab->parts)
            visit(Owner{*part, prefab->parts});
}

RuleAnalysis::RuleAnalysis(const Project& project, const std::vector<Expectation>& expectations)
    : m_project(project) {
    for (const auto& [name, script] : project.scripts) {
        noteNames(script->code.text());
        noteReads(script->code.text(), VariableRole::Progress);
    }
    for (const Expectation& expected : expectations)
        if (expected.kind == Expected::Variable)
            noteReads({expected.condition}, VariableRole::Progress);
    forEachOwner([this](const Owner& owner) {
        for (const Rule& rule : owner.entity.rules) {
            m_hasWin = m_hasWin || hasAction(rule.actions, "win");
            forEachLua(View::of(rule), [this](const std::string& /*path*/, const std::string& lua) {
                noteNames(lua);
            });
        }
    });
    // A variable matters if it guards a change to one that does, so go on until none is added.
    const auto countProgress = [this] {
        return std::count_if(m_variables.begin(), m_variables.end(), [](const auto& entry) {
            return entry.second.role == VariableRole::Progress;
        });
    };
    for (std::ptrdiff_t known = -1; std::exchange(known, countProgress()) != countProgress();)
        forEachOwner([this](const Owner& owner) { noteReads(owner); });
    forEachOwner([this](const Owner& owner) { noteWrites(owner); });
}

std::string RuleAnalysis::keyOf(std::string_view variable) const {
    const VariableName name = splitVariable(m_project.settings, variable);
    return (name.owner.empty() ? "" : ".") + std::string(name.name);
}

const RuleAnalysis::VariableUse& RuleAnalysis::useOf(std::string_view key) const {
    const auto found = m_variables.find(key);
    return found == m_variables.end() ? m_otherVariables : found->second;
}

const RuleAnalysis::VariableUse& RuleAnalysis::entityVariable(std::string_view name) const {
    return useOf("." + std::string(name));
}

bool RuleAnalysis::isCounted(const Entity& entity) const {
    return std::any_of(m_countedTags.begin(), m_countedTags.end(),
                       [&](const std::string& tag) { return matchesTag(entity, tag); });
}

bool RuleAnalysis::isSubstantial(const Entity& entity) const {
    return entity.collider || entity.liquid || entity.door || entity.ladder || isCounted(entity);
}

Consequence RuleAnalysis::consequenceOf(const Rule& rule, const Entity& owner,
                                        const std::vector<Shared<Entity>>& entities) const {
    return consequenceOf(rule.actions, Owner{owner, entities});
}

Consequence RuleAnalysis::consequenceOf(const std::vector<RuleAction>& actions,
                                        const Owner& owner) const {
    Consequence most = Consequence::None;
    forEachAction(actions, {}, [&](const RuleAction& action, const std::string& /*path*/) {
        most = std::max(most, consequenceOf(action, owner));
    });
    return most;
}

/// An action that is not named here is taken to last.
Consequence RuleAnalysis::consequenceOf(const RuleAction& action, const Owner& owner) const {
    const std::string_view kind = entryOf(action.kind).name;
    const auto lastsIf = [](bool lasts) {
        return lasts ? Consequence::Lasting : Consequence::None;
    };
    if (uses(action.kind, "actions") ||
        isAmong(kind, {"wait", "play_sound", "play_sequence", "burst", "play_motion", "give_breath",
                       "move_camera", "shake_camera", "zoom", "show_dialogue", "set_mission",
                       "fade", "save_game", "restart_level", "lose"}))
        return Consequence::None;
    if (uses(action.kind, "variable"))
        return useOf(keyOf(action.variable)).role == VariableRole::Progress ? Consequence::Passing
                                                                            : Consequence::None;
    if (uses(action.kind, "property"))
        return lastsIf(!isCosmeticPath(action.property));
    if (kind == "remove") {
        const Entity* target = action.target.empty()
                                   ? &owner.entity
                                   : linkedEntity(owner.entities, owner.entity, action.target);
        return lastsIf(!target || isSubstantial(*target) ||
                       (target != &owner.entity && target->hazard));
    }
    if (kind == "spawn") {
        const Prefab* prefab = findAsset(m_project.prefabs, action.prefab);
        return lastsIf(prefab && std::any_of(prefab->parts.begin(), prefab->parts.end(),
                                             [this](const Shared<Entity>& part) {
                                                 return isSubstantial(*part) ||
                                                        !part->scripts.empty() ||
                                                        !part->rules.empty();
                                             }));
    }
    const bool isOnNamed = !action.target.empty() && action.target[0] != '.';
    if (kind == "damage")
        return lastsIf(isOnNamed);
    if (isAmong(kind, {"set_position", "set_velocity", "push", "move_towards", "aim", "fire"}))
        return isOnNamed ? Consequence::Lasting : Consequence::Passing;
    return kind == "send_message" ? Consequence::Passing : Consequence::Lasting;
}

void RuleAnalysis::noteNames(const std::string& lua) {
    for (const LuaName& name : namesInLua(lua))
        if (name.kind == Refers::Tag || name.kind == Refers::Entity)
            m_countedTags.insert(name.name);
    for (const LuaToken& token : luaTokensOf(lua))
        m_hasWin = m_hasWin || token.is("win");
}

RuleAnalysis::VariableUse& RuleAnalysis::noteRead(const std::string& key, VariableRole role) {
    VariableUse& use = m_variables[key];
    use.role = std::max(use.role, role);
    return use;
}

void RuleAnalysis::noteReads(const std::string& lua, VariableRole role) {
    const std::vector<LuaToken> tokens = luaTokensOf(lua);
    std::pair<int, std::string> assigned; // To count up a variable is not to read it.
    for (std::size_t i = 0; role != VariableRole::Noise && i < tokens.size(); ++i) {
        if (!tokens[i].is("vars"))
            continue;
        if (i + 2 >= tokens.size() || !tokens[i + 1].is(".")) {
            m_otherVariables = {.role = VariableRole::Progress, .isReadWhole = true};
            continue;
        }
        const std::pair use(tokens[i].line, (i > 0 && tokens[i - 1].is(".") ? "." : "") +
                                                std::string(tokens[i + 2].text));
        if (i + 3 < tokens.size() && tokens[i + 3].is("="))
            assigned = use;
        else if (use != assigned)
            noteRead(use.second, role).isReadWhole = true;
    }
}

void RuleAnalysis::noteReads(const std::vector<Comparison>& conditions, VariableRole role) {
    for (std::size_t i = 0; role != VariableRole::Noise && i < conditions.size(); ++i) {
        const Comparison& condition = conditions[i];
        if (!condition.expression.empty()) {
            noteReads(condition.expression, role);
            continue;
        }
        VariableUse& use = noteRead(keyOf(condition.variable), role);
        if (!condition.plus.empty())
            use.isReadWhole = noteRead(keyOf(condition.plus), role).isReadWhole = true;
        else if (role == VariableRole::Progress &&
                 std::count(use.comparisons.begin(), use.comparisons.end(), condition) == 0)
            use.comparisons.push_back(condition);
    }
}

void RuleAnalysis::noteReads(const Owner& owner) {
    const auto roleOfGuard = [&](const std::vector<RuleAction>& actions) {
        if (consequenceOf(actions, owner) != Consequence::None)
            return VariableRole::Progress;
        return hasAction(actions, "lose") ? VariableRole::Resource : VariableRole::Noise;
    };
    const auto noteAction = [&](const RuleAction& action, const std::string& /*path*/) {
        if (uses(action.kind, "conditions"))
            noteReads(action.conditions,
                      std::max(roleOfGuard(action.actions), roleOfGuard(action.otherwise)));
        if (consequenceOf(action, owner) == Consequence::None)
            return;
        forEachLua(View::of(Rule{.actions = {action}}),
                   [this](const std::string& /*at*/, const std::string& lua) {
                       noteReads(lua, VariableRole::Progress);
                   });
        if (!action.plus.empty() && uses(action.kind, "plus"))
            noteRead(keyOf(action.plus), VariableRole::Progress).isReadWhole = true;
    };
    const Entity& entity = owner.entity;
    if (entity.door)
        noteReads(entity.door->conditions, VariableRole::Progress);
    for (std::size_t i = 0; entity.menu && i < entity.menu->items.size(); ++i)
        noteReads(entity.menu->items[i].conditions, VariableRole::Progress);
    for (const Rule& rule : entity.rules) {
        const VariableRole role = roleOfGuard(rule.actions);
        noteReads(rule.conditions, role);
        if (uses(rule.when, "variable") && rule.conditions.empty() && role != VariableRole::Noise)
            noteRead(keyOf(rule.variable), role);
        forEachAction(rule.actions, {}, noteAction);
    }
}

void RuleAnalysis::noteWrites(const Owner& owner) {
    const Entity& entity = owner.entity;
    if (entity.player && entity.health && !entity.health->variable.empty())
        m_variables[keyOf(entity.health->variable)] = {};
    for (const Rule& rule : entity.rules) {
        const std::string_view when = entryOf(rule.when).name;
        const bool isPeriodic = isAmong(when, {"tick", "timer", "beat"});
        const bool isMishap = entity.player && isAmong(when, {"hurt", "death"});
        forEachAction(rule.actions, {}, [&](const RuleAction& action, const std::string& /*path*/) {
            const auto found = entryOf(action.kind).name == std::string_view("add_to_variable")
                                   ? m_variables.find(keyOf(action.variable))
                                   : m_variables.end();
            if (found == m_variables.end())
                return;
            VariableRole& role = found->second.role;
            if (isMishap)
                role = std::min(role, VariableRole::Resource);
            else if (isPeriodic && role != VariableRole::Noise)
                role = role == VariableRole::Resource ? VariableRole::Noise : VariableRole::Clock;
        });
    }
}

} // namespace dabble::playtest
