#include "core/model/rules/action_checks.h"

#include "core/model/queries/keying.h"
#include "core/model/schema/problem.h"

namespace dabble {

std::optional<ActionWarning> checkProperty(const RuleAction& action, const Entity& target) {
    if (action.property.empty() || keyable(View::of(target), action.property))
        return std::nullopt;
    return ActionWarning{"property", translate("core", "\"%1\" has no property \"%2\" to set")
                                         .arg(target.id)
                                         .arg(action.property)};
}

std::optional<ActionWarning> checkEmitter(const RuleAction& action, const Entity& target) {
    if (static_cast<double>(target.emitters.size()) >= std::max(1.0, action.emitter.number))
        return std::nullopt;
    return ActionWarning{"emitter", translate("core", "\"%1\" has no such emitter").arg(target.id)};
}

std::optional<ActionWarning> checkMotion(const RuleAction& action, const Entity& target) {
    if (std::array{bool(target.flash), bool(target.fade),
                   bool(target.distortion)}[static_cast<std::size_t>(action.motion)])
        return std::nullopt;
    return ActionWarning{"motion", translate("core", "\"%1\" lacks that component").arg(target.id)};
}

std::optional<ActionWarning> checkJoint(const RuleAction& action, const Entity& target) {
    if (static_cast<double>(target.joints.size()) >= std::max(1.0, action.joint.number))
        return std::nullopt;
    return ActionWarning{"joint", translate("core", "\"%1\" has no such joint").arg(target.id)};
}

std::optional<ActionWarning> checkWeapon(const RuleAction& action, const Entity& target) {
    if (static_cast<double>(target.weapons.size()) >= std::max(1.0, action.weapon.number))
        return std::nullopt;
    return ActionWarning{"weapon", translate("core", "\"%1\" has no such weapon").arg(target.id)};
}

std::optional<ActionWarning> checkFreedom(const RuleAction& /*action*/, const Entity& target) {
    if (!target.followsPath())
        return std::nullopt;
    return ActionWarning{"target", translate("core", "\"%1\" keeps to its path").arg(target.id)};
}

std::optional<ActionWarning> checkLabel(const RuleAction& action, const Entity& target) {
    if (action.rule.empty() ||
        std::any_of(target.rules.begin(), target.rules.end(),
                    [&](const Rule& rule) { return rule.label == action.rule; }))
        return std::nullopt;
    return ActionWarning{"rule", translate("core", "\"%1\" has no rule with the label \"%2\"")
                                     .arg(target.id)
                                     .arg(action.rule)};
}

} // namespace dabble
