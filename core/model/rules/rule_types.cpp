#include "core/model/rules/rule_types.h"

#include "core/model/rules/rule_actions.h"
#include "core/model/rules/rule_triggers.h"

namespace dabble {
namespace {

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

bool listsWord(std::string_view words, std::string_view word) {
    for (std::size_t at = 0; at < words.size();) {
        const std::size_t end = std::min(words.find(' ', at), words.size());
        if (words.substr(at, end - at) == word)
            return true;
        at = end + 1;
    }
    return false;
}

} // namespace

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
    return listsWord("when probability once conditions actions", key) ||
           listsWord(entryOf(trigger).keys, key);
}

} // namespace dabble
