#include "core/model/rules/rule_types.h"

#include "core/model/rules/rule_actions.h"
#include "core/model/rules/rule_triggers.h"

namespace dabble {
namespace {

template <class Entry>
std::vector<const char*> columnOf(const std::vector<Entry>& entries, const char* Entry::* text) {
    std::vector<const char*> column;
    column.reserve(entries.size());
    for (const Entry& entry : entries)
        column.push_back(entry.*text);
    return column;
}

template <class Entry>
std::size_t numberOf(const std::vector<Entry>& entries, std::string_view name) {
    for (std::size_t i = 0; i < entries.size(); ++i)
        if (entries[i].name == name)
            return i;
    throw std::invalid_argument(std::string(name));
}

} // namespace

const std::vector<RuleActionType>& ruleActionTypes() {
    static const auto types = [] {
        std::vector<RuleActionType> all;
        forEachRuleAction(
            [&](const RuleActionType& type, auto /*effect*/) { all.push_back(type); });
        return all;
    }();
    return types;
}

const std::vector<TriggerType>& triggerTypes() {
    static const auto types = [] {
        std::vector<TriggerType> all;
        forEachTrigger([&](const TriggerType& type, auto /*test*/) { all.push_back(type); });
        return all;
    }();
    return types;
}

RuleActionKind ruleActionNamed(std::string_view name) {
    return static_cast<RuleActionKind>(numberOf(ruleActionTypes(), name));
}

Trigger triggerNamed(std::string_view name) {
    return static_cast<Trigger>(numberOf(triggerTypes(), name));
}

std::vector<const char*> choicesOf(RuleActionKind /*tag*/) {
    return columnOf(ruleActionTypes(), &RuleActionType::name);
}

std::vector<const char*> choicesOf(Trigger /*tag*/) {
    return columnOf(triggerTypes(), &TriggerType::name);
}

std::vector<const char*> choiceHelpOf(RuleActionKind /*tag*/) {
    return columnOf(ruleActionTypes(), &RuleActionType::help);
}

std::vector<const char*> choiceHelpOf(Trigger /*tag*/) {
    return columnOf(triggerTypes(), &TriggerType::help);
}

const RuleActionType& entryOf(RuleActionKind kind) {
    return ruleActionTypes()[static_cast<std::size_t>(kind)];
}

const TriggerType& entryOf(Trigger trigger) {
    return triggerTypes()[static_cast<std::size_t>(trigger)];
}

bool uses(RuleActionKind kind, std::string_view key) {
    return key == "kind" || listsWord(entryOf(kind).keys, key);
}

bool uses(Trigger trigger, std::string_view key) {
    return listsWord("when probability once enabled label conditions actions", key) ||
           listsWord(entryOf(trigger).keys, key);
}

const std::vector<const Property*>& propertiesOf(RuleActionKind kind) {
    static const auto lists = [] {
        std::vector<std::vector<const Property*>> all;
        for (const RuleActionType& type : ruleActionTypes()) {
            all.emplace_back();
            for (std::string_view keys = type.keys; !keys.empty();) {
                const std::string_view key = keys.substr(0, keys.find(' '));
                all.back().push_back(typeOf<RuleAction>().property(key));
                keys.remove_prefix(std::min(keys.size(), key.size() + 1));
            }
        }
        return all;
    }();
    return lists[static_cast<std::size_t>(kind)];
}

bool isMethod(RuleActionKind kind) {
    return uses(kind, "target") && !uses(kind, "level");
}

std::vector<const Property*> luaParametersOf(RuleActionKind kind) {
    std::vector<const Property*> parameters = propertiesOf(kind);
    std::erase_if(parameters, [&](const Property* property) {
        return property->key == "waits" || (property->key == "target" && isMethod(kind));
    });
    return parameters;
}

Key keyOf(const RuleAction& action) {
    Key key{.text = action.text};
    for (const Formula& channel : action.value)
        key.value.push_back(channel.number);
    return key;
}

} // namespace dabble
