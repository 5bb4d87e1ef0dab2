#pragma once

#include "core/model/schema/schema.h"
#include "editor/document/draft.h"

namespace dabble {

/// A place in a list of rules, conditions or actions.
struct RuleSpot {
    std::string list; ///< Such as `rules.0.actions`.
    std::size_t index = 0;

    bool operator==(const RuleSpot&) const = default;

    /// Where the part at `path` is.
    static RuleSpot of(const std::string& path);
    std::string path() const;
};

using RulePart = std::variant<Rule, Comparison, RuleAction>;

/// None if `path` is not that of a rule, a condition or an action of the entity.
std::optional<RulePart> rulePartAt(const Entity& entity, const std::string& path);

/// Whether a rule or an action may have `action` among its own, as only Ask may have a choice.
bool mayHold(const View& holder, const RuleAction& action);

// These edit the selected entities or prefab, and open the part that they leave in front. Each does
// nothing if the spot is not one for such a part, or lies too deep inside other actions.
void insertRulePart(Draft& draft, const RuleSpot& spot, const RulePart& part);
/// `to` counts the part itself where it is now.
void moveRulePart(Draft& draft, const std::string& path, const RuleSpot& to);
void removeRulePart(Draft& draft, const std::string& path);
/// Puts the part after the open one, or else at the end of the nearest list that takes it.
void pasteRulePart(Draft& draft, const RulePart& part);

std::string clipboardTextOf(const RulePart& part);
/// None if the text is anything else.
std::optional<RulePart> rulePartInClipboardText(const std::string& text);

} // namespace dabble
