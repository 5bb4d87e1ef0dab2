#include "core/sim/scripts/lua_checks.h"

#include "core/model/io/project_files.h"
#include "core/model/queries/name_uses.h"
#include "core/sim/screens/hud.h"
#include "core/sim/scripts/script_machine.h"

namespace dabble {
namespace {

std::string fileOf(Refers kind, const std::string& name) {
    std::string file;
    forEachAssetKind([&](const AssetKind& candidate, auto /*member*/) {
        if (candidate.refers == kind)
            file = assetFile(candidate, name);
    });
    return file;
}

class ExpressionChecker {
public:
    ExpressionChecker(ScriptMachine& machine, std::vector<Problem>& problems)
        : m_machine(machine), m_problems(problems) {}

    void check(const std::string& file, const std::vector<Shared<Entity>>& entities) {
        for (const Shared<Entity>& entity : entities) {
            for (std::size_t i = 0; i < entity->rules.size(); ++i)
                check(file, entity->id + ".rules." + std::to_string(i), View::of(entity->rules[i]));
            forEachLuaBesideRules(*entity, [&](const std::string& path, const std::string& lua) {
                check(file, joinPath(entity->id, path), lua);
            });
        }
    }

    void check(const std::string& file, const std::string& place, const View& record) {
        forEachLua(record, [&](const std::string& path, const std::string& lua) {
            check(file, joinPath(place, path), lua);
        });
    }

    void check(const std::string& file, const std::string& place, const std::string& lua) {
        const auto [known, isNew] = m_errors.try_emplace(lua);
        if (isNew)
            known->second = m_machine.checkExpression(lua.substr(lua[0] == formulaMark ? 1 : 0));
        if (known->second)
            m_problems.push_back({file, place, known->second->message, false});
    }

private:
    ScriptMachine& m_machine;
    std::vector<Problem>& m_problems;
    std::map<std::string, std::optional<LuaError>> m_errors;
};

std::string pathOfRule(std::size_t number) {
    if (number >= firstScriptRule)
        return "scripts." + std::to_string((number - firstScriptRule) / rulesPerScript);
    if (number >= gaugeRule)
        return number == doorRule ? "door" : "gauge";
    if (number >= firstWeaponRule)
        return "weapons." + std::to_string(number - firstWeaponRule);
    if (number == reactionRule)
        return "liquid.reactions";
    return number >= firstMenuRule ? "menu.items." + std::to_string(number - firstMenuRule)
                                   : "rules." + std::to_string(number);
}

Problem problemOf(const RuleOrigin& rule, std::string cause) {
    const std::string file = rule.prefab.empty() ? fileOf(Refers::Level, rule.level)
                             : rule.prefab.starts_with(hudPrefix)
                                 ? fileOf(Refers::Level, rule.prefab.substr(hudPrefix.size()))
                                 : fileOf(Refers::Prefab, rule.prefab);
    return {file, joinPath(rule.entity, pathOfRule(rule.number)), std::move(cause), false};
}

} // namespace

std::vector<Problem> checkLua(const Project& project) {
    std::vector<Problem> problems;
    ScriptMachine machine;
    for (const auto& [name, script] : project.scripts)
        if (const auto error = machine.checkScript(name, script->code.text()))
            problems.push_back(
                {fileOf(Refers::Script, name), std::to_string(error->line), error->message, false});
    ExpressionChecker expressions(machine, problems);
    for (const auto& [name, level] : project.levels)
        expressions.check(fileOf(Refers::Level, name), level->entities);
    for (const auto& [name, prefab] : project.prefabs)
        expressions.check(fileOf(Refers::Prefab, name), prefab->parts);
    for (const auto& [name, replay] : project.replays)
        for (std::size_t i = 0; i < replay->expect.size(); ++i)
            expressions.check(fileOf(Refers::Replay, name), "expect." + std::to_string(i),
                              View::of(replay->expect[i]));
    return problems;
}

std::vector<Problem> problemsOfPlay(const SessionState& session) {
    std::vector<Problem> found;
    found.reserve(session.overflowing.size() + session.stopped.size() + session.failures.size());
    for (const RuleOrigin& rule : session.overflowing)
        found.push_back(problemOf(
            rule, translate("core", "give what this rule spawns a lifetime: 20,000 are alive, so "
                                    "its oldest are being removed")));
    for (const RuleOrigin& rule : session.stopped)
        if (!session.failures.contains({{}, 0, rule}))
            found.push_back(problemOf(
                rule, translate("core", "this rule kept setting itself off, so it was stopped")));
    for (const auto& [place, message] : session.failures)
        found.push_back(place.script.empty() ? problemOf(place.rule, message)
                                             : Problem{fileOf(Refers::Script, place.script),
                                                       std::to_string(place.line), message, false});
    return found;
}

} // namespace dabble
