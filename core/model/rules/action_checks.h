#pragma once

// The `check` functions of the entries of `rule_actions.h`.

#include "core/model/rules/rule_types.h"

namespace dabble {

std::optional<ActionWarning> checkProperty(const RuleAction& action, const Entity& target);
std::optional<ActionWarning> checkEmitter(const RuleAction& action, const Entity& target);
std::optional<ActionWarning> checkMotion(const RuleAction& action, const Entity& target);
std::optional<ActionWarning> checkJoint(const RuleAction& action, const Entity& target);
std::optional<ActionWarning> checkWeapon(const RuleAction& action, const Entity& target);

/// Warns if a path decides where the target is.
std::optional<ActionWarning> checkFreedom(const RuleAction& action, const Entity& target);
std::optional<ActionWarning> checkLabel(const RuleAction& action, const Entity& target);

} // namespace dabble
