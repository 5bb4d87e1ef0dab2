#include "editor/document/edits/rule_edits.h"

#include "core/model/io/json_reader.h"
#include "core/model/io/json_writer.h"
#include "core/model/rules/rule_types.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"

#include <nlohmann/json.hpp>

namespace dabble {
namespace {

constexpr std::ptrdiff_t deepestNesting = 12;
constexpr std::array partKeys = {"rule", "condition", "action"};

/// How many levels of actions lie at and inside a path, or inside a part.
std::ptrdiff_t depthOf(const std::string& path) {
    return std::count(path.begin(), path.end(), '.') / 2;
}

std::ptrdiff_t depthOf(const RulePart& part) {
    std::ptrdiff_t depth = 0;
    std::visit(
        [&](const auto& record) {
            View::of(record).walk({}, [&](const std::string& path, const View& /*view*/) {
                depth = std::max(depth, depthOf(path));
            });
        },
        part);
    return depth;
}

/// Whether the entity has the spot's list, which takes such a part and is in use.
bool takes(const Entity& entity, const RuleSpot& spot, const RulePart& part) {
    const View list = View::of(entity).find(spot.list);
    const Type* type = std::visit([](const auto& record) { return View::of(record).type; }, part);
    const auto* action = std::get_if<RuleAction>(&part);
    return list && list.type->item == type && spot.index <= list.size() &&
           (!action || mayHold(View::of(entity).find(splitPath(spot.list).first), *action)) &&
           isRelevant(View::of(entity).find(splitPath(spot.list).first), *list.property) &&
           depthOf(spot.list) + depthOf(part) <= deepestNesting;
}

/// `path`, once an item has been put in at `spot`, or taken out there.
std::string shifted(const std::string& path, const RuleSpot& spot, bool isInserted) {
    if (!path.starts_with(spot.list + '.'))
        return path;
    const std::size_t first = spot.list.size() + 1;
    const std::size_t end = std::min(path.find('.', first), path.size());
    const std::size_t index = std::stoul(path.substr(first, end - first));
    if (index < spot.index + (isInserted ? 0 : 1))
        return path;
    return RuleSpot{spot.list, isInserted ? index + 1 : index - 1}.path() + path.substr(end);
}

void insertInto(Entity& entity, const RuleSpot& spot, const RulePart& part) {
    std::visit(
        [&]<class T>(const T& record) {
            auto& list = *static_cast<std::vector<T>*>(Slot::of(entity).find(spot.list).data);
            list.insert(list.begin() + static_cast<std::ptrdiff_t>(spot.index), record);
        },
        part);
}

void eraseFrom(Entity& entity, const std::string& path) {
    const RuleSpot spot = RuleSpot::of(path);
    Slot::of(entity).find(spot.list).erase(spot.index);
}

} // namespace

bool mayHold(const View& holder, const RuleAction& action) {
    const std::string_view name = entryOf(action.kind).name;
    const std::string_view held =
        holder.type == &typeOf<RuleAction>()
            ? entryOf(static_cast<const RuleAction*>(holder.data)->kind).holds
            : "";
    return held.empty()
               ? std::none_of(ruleActionTypes().begin(), ruleActionTypes().end(),
                              [&](const RuleActionType& type) { return type.holds == name; })
               : held == name;
}

RuleSpot RuleSpot::of(const std::string& path) {
    const auto [list, index] = splitPath(path);
    return {std::string(list), qt(index).toUInt()};
}

std::string RuleSpot::path() const {
    return joinPath(list, std::to_string(index));
}

std::optional<RulePart> rulePartAt(const Entity& entity, const std::string& path) {
    const View view = path.starts_with("rules.") ? View::of(entity).find(path) : View();
    if (view.type == &typeOf<Rule>())
        return *static_cast<const Rule*>(view.data);
    if (view.type == &typeOf<Comparison>())
        return *static_cast<const Comparison*>(view.data);
    if (view.type == &typeOf<RuleAction>())
        return *static_cast<const RuleAction*>(view.data);
    return std::nullopt;
}

void insertRulePart(Draft& draft, const RuleSpot& spot, const RulePart& part) {
    editSubjectEntities(draft, [&](Entity& entity) {
        if (!takes(entity, spot, part))
            return;
        insertInto(entity, spot, part);
        draft.selection.rulePart = spot.path();
    });
}

void moveRulePart(Draft& draft, const std::string& path, const RuleSpot& to) {
    editSubjectEntities(draft, [&](Entity& entity) {
        const auto part = rulePartAt(entity, path);
        if (!part || to.list.starts_with(path + '.') || !takes(entity, to, *part))
            return;
        insertInto(entity, to, *part);
        const std::string left = shifted(path, to, true);
        eraseFrom(entity, left);
        draft.selection.rulePart = shifted(to.path(), RuleSpot::of(left), false);
    });
}

void removeRulePart(Draft& draft, const std::string& path) {
    editSubjectEntities(draft, [&](Entity& entity) {
        if (!rulePartAt(entity, path))
            return;
        eraseFrom(entity, path);
        draft.selection.rulePart.clear();
    });
}

void pasteRulePart(Draft& draft, const RulePart& part) {
    const std::string open = draft.selection.rulePart;
    editSubjectEntities(draft, [&](Entity& entity) {
        const auto endOf = [&](const std::string& list) {
            const View view = View::of(entity).find(list);
            return RuleSpot{list, view ? view.size() : 0};
        };
        std::vector<RuleSpot> spots;
        for (std::string at = open; rulePartAt(entity, at);
             at = std::string(splitPath(RuleSpot::of(at).list).first)) {
            RuleSpot after = RuleSpot::of(at);
            ++after.index;
            spots.insert(spots.end(), {after, endOf(at + ".actions"), endOf(at + ".conditions")});
        }
        const std::string last = "rules." + std::to_string(entity.rules.size() - 1);
        spots.insert(spots.end(),
                     {endOf("rules"), endOf(last + ".actions"), endOf(last + ".conditions")});
        const auto spot = std::find_if(spots.begin(), spots.end(), [&](const RuleSpot& each) {
            return takes(entity, each, part);
        });
        if (spot == spots.end())
            return;
        insertInto(entity, *spot, part);
        draft.selection.rulePart = spot->path();
    });
}

std::string clipboardTextOf(const RulePart& part) {
    const std::string json =
        std::visit([](const auto& record) { return jsonText(View::of(record)); }, part);
    return "{" + jsonString(partKeys[part.index()]) + ": " + json + "}";
}

std::optional<RulePart> rulePartInClipboardText(const std::string& text) {
    try {
        const nlohmann::json json = parseJson(text);
        for (RulePart part : {RulePart(Rule()), RulePart(Comparison()), RulePart(RuleAction())}) {
            if (json.size() != 1 || !json.contains(partKeys[part.index()]))
                continue;
            std::visit([&](auto& record) { readJson(json.front(), Slot::of(record), ""); }, part);
            return part;
        }
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace dabble
