#include "editor/document/edits/item_edits.h"

#include "core/model/assets/prefab.h"
#include "core/model/queries/links.h"
#include "editor/document/edits/entity_clipboard.h"
#include "editor/document/subject.h"

#include <numeric>

namespace dabble {
namespace {

using Entities = std::vector<Shared<Entity>>;
using Order = std::vector<std::size_t>;

constexpr const char* copiedItemId = "copied item";

/// A new order of one list, and what it does to the numbers that name its items.
class Rearrangement {
public:
    Rearrangement(std::string list, Order order, std::size_t oldSize)
        : m_list(std::move(list)), m_order(std::move(order)), m_oldSize(oldSize) {}

    bool fits(const Entity& entity) const {
        return View::of(entity).find(m_list).size() == m_oldSize;
    }

    void applyTo(Entity& entity) const {
        const Entity before = entity;
        const View old = View::of(before).find(m_list);
        const Slot items = Slot::of(entity).find(m_list);
        for (std::size_t i = m_oldSize; i-- > 0;)
            items.erase(i);
        for (const std::size_t index : m_order)
            old.type->item->assign(items.append().data, old.item(index).data);
        for (Emitter& emitter : entity.emitters)
            if (emitter.hasSource())
                followEmitter(emitter.source);
    }

    void followEmitter(int& index) const {
        if (m_list == "emitters" && index >= 0)
            index = static_cast<int>(newIndexOf(static_cast<std::size_t>(index)));
    }

    /// `isSubject(entity)` tells the entities whose list changes.
    void followInRules(Entities& entities, const std::function<bool(const Entity&)>& isSubject,
                       const std::string& exceptPrefab = {}) const {
        const Entities before = entities;
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Entity& owner = *before[i];
            if (!exceptPrefab.empty() && owner.prefab == exceptPrefab)
                continue;
            std::vector<Rule> rules = owner.rules;
            for (Rule& rule : rules)
                forEachAction(rule.actions, "", [&](RuleAction& action, const std::string&) {
                    if (const Entity* target = linkedEntity(before, owner, action.target);
                        target && isSubject(*target))
                        follow(action);
                });
            if (rules != owner.rules)
                entities[i].edit().rules = std::move(rules);
        }
    }

    /// `isSubject(target)` tells the tracks and events to change.
    std::vector<Sequence> followed(std::vector<Sequence> sequences,
                                   const std::function<bool(const std::string&)>& isSubject) const {
        for (Sequence& sequence : sequences) {
            for (Track& track : sequence.tracks)
                if (isSubject(track.target))
                    followPath(track.property);
            for (Cue& cue : sequence.events)
                if (cue.kind == CueKind::Particles && isSubject(cue.target))
                    followEmitter(cue.emitter);
        }
        return sequences;
    }

private:
    /// What named a removed item then names none, so that the check reports it.
    std::size_t newIndexOf(std::size_t old) const {
        return static_cast<std::size_t>(std::find(m_order.begin(), m_order.end(), old) -
                                        m_order.begin());
    }

    void followPath(std::string& path) const {
        for (std::size_t old = 0; old < m_oldSize; ++old) {
            if (const std::string start = joinPath(m_list, std::to_string(old)) + '.';
                path.starts_with(start)) {
                path.replace(0, start.size() - 1,
                             joinPath(m_list, std::to_string(newIndexOf(old))));
                return;
            }
        }
    }

    void follow(RuleAction& action) const {
        if (uses(action.kind, "property"))
            followPath(action.property);
        // The number of one of the `emitters` is called `emitter`, and counts from 1.
        const std::string key = m_list.substr(0, m_list.size() - 1);
        const Property* property = typeOf<RuleAction>().property(key);
        if (!property || !uses(action.kind, key))
            return;
        if (auto& number = *static_cast<Formula*>(property->edit(&action));
            number.lua.empty() && number.number >= 1)
            number =
                static_cast<double>(newIndexOf(static_cast<std::size_t>(number.number) - 1) + 1);
    }

    std::string m_list;
    Order m_order;
    std::size_t m_oldSize;
};

/// A sprite's sequences serve all that show it, so they follow only if those are all subjects.
void followInSprite(Project& project, const Rearrangement& change, const std::string& name,
                    const std::function<bool(const std::string& level, const Entity&)>& isSubject) {
    for (const auto& [level, contents] : project.levels)
        for (const Shared<Entity>& entity : contents->entities)
            if (entity->sprite && entity->sprite->name == name && !isSubject(level, *entity))
                return;
    const auto sprite = project.sprites.find(name);
    if (sprite == project.sprites.end())
        return;
    auto sequences = change.followed(sprite->second->sequences,
                                     [](const std::string& target) { return target.empty(); });
    if (sequences != sprite->second->sequences)
        sprite->second.edit().sequences = std::move(sequences);
}

Order presentOrder(const Draft& draft, const std::string& list) {
    Order order(View::of(*subjectEntity(draft.project, draft.selection)).find(list).size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

} // namespace

void rearrangeItems(Draft& draft, const std::string& list, const Order& order) {
    Project& project = draft.project;
    const Entity first = *subjectEntity(project, draft.selection);
    const Rearrangement change(list, order, presentOrder(draft, list).size());
    const std::string prefab = draft.selection.entities.empty() ? draft.selection.asset->name : "";
    const auto isSubject = [&](const std::string& level, const Entity& entity) {
        return change.fits(entity) &&
               (prefab.empty()
                    ? level == draft.selection.level && draft.selection.contains(entity.id)
                    : entity.prefab == prefab && entity.part.empty());
    };
    if (first.sprite)
        followInSprite(project, change, first.sprite->name, isSubject);
    const Assets<Level> before = project.levels;
    if (!prefab.empty())
        editPrefab(project, prefab, [&](Prefab& edited) {
            change.followInRules(edited.parts,
                                 [&](const Entity& part) { return part.id == first.id; });
            change.applyTo(edited.parts.front().edit());
        });
    for (const auto& entry : before) {
        const Level& old = *entry.second;
        const auto namesSubject = [&](const std::string& id) {
            return old.find(id) && isSubject(entry.first, *old.find(id));
        };
        if (std::none_of(old.entities.begin(), old.entities.end(),
                         [&](const auto& entity) { return isSubject(entry.first, *entity); }))
            continue;
        Level& level = project.levels.at(entry.first).edit();
        change.followInRules(
            level.entities, [&](const Entity& entity) { return namesSubject(entity.id); }, prefab);
        level.timelines = change.followed(old.timelines, namesSubject);
        for (ExportPreset& preset : project.settings.exports)
            if ((preset.bake.level.empty() ? project.startLevel() : preset.bake.level) ==
                    entry.first &&
                namesSubject(preset.bake.entity))
                change.followEmitter(preset.bake.emitter);
        // An instance's overrides stay with their items.
        for (const Shared<Entity>& entity : old.entities) {
            if (!isSubject(entry.first, *entity))
                continue;
            Entity changed = *entity;
            change.applyTo(changed);
            Slot::of(*level.edit(entity->id)).copy(list, View::of(changed));
        }
    }
}

void removeItem(Draft& draft, const std::string& list, std::size_t index) {
    Order order = presentOrder(draft, list);
    const std::size_t chosen = draft.selection.items.in(list, order.size());
    std::erase(order, index);
    rearrangeItems(draft, list, order);
    draft.selection.items.byList[list] = chosen - (chosen > index ? 1 : 0);
    draft.selection.items.isSolo = false;
}

void duplicateItem(Draft& draft, const std::string& list, std::size_t index) {
    Order order = presentOrder(draft, list);
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(index), index);
    rearrangeItems(draft, list, order);
    draft.selection.items.byList[list] = index + 1;
    editSubjects(draft, [&](const Slot& subject) {
        const Slot name = subject.find(joinPath(list, std::to_string(index + 1)) + ".name");
        if (auto& text = *static_cast<std::string*>(name.data);
            !text.empty() && name.property->hints.refers == Refers::Nothing)
            text += " 2";
    });
}

void swapItems(Draft& draft, const std::string& list, std::size_t index, std::size_t other) {
    Order order = presentOrder(draft, list);
    std::swap(order[index], order[other]);
    rearrangeItems(draft, list, order);
    draft.selection.items.byList[list] = other;
}

void soloItem(Draft& draft, const std::string& list, std::size_t index) {
    const auto switchOf = [&](std::size_t item) {
        return joinPath(list, std::to_string(item)) + ".enabled";
    };
    editSubjectEntities(draft, [&](Entity& entity) {
        const std::size_t count = View::of(entity).find(list).size();
        bool isSolo = true;
        for (std::size_t i = 0; i < count; ++i)
            isSolo = isSolo &&
                     std::get<bool>(View::of(entity).find(switchOf(i)).value()) == (i == index);
        for (std::size_t i = 0; i < count; ++i)
            Slot::of(entity).find(switchOf(i)).set(isSolo || i == index);
    });
}

std::string textOfItem(const Entity& entity, const std::string& list, std::size_t index) {
    Entity holder{.id = copiedItemId};
    const View item = View::of(entity).find(list).item(index);
    item.type->assign(Slot::of(holder).find(list).append().data, item.data);
    return clipboardTextOf({holder});
}

const Property* listInText(const std::string& text) {
    const std::vector<Entity> holders = entitiesInClipboardText(text);
    for (const Property& property : typeOf<Entity>().properties)
        if (holders.size() == 1 && holders.front().id == copiedItemId &&
            property.type->shape == Type::Shape::List &&
            View::of(holders.front()).field(property).size() == 1)
            return &property;
    return nullptr;
}

void pasteItem(Draft& draft, const std::string& text) {
    const Property* list = listInText(text);
    if (!list || !subjectEntity(draft.project, draft.selection))
        return;
    const Entity holder = entitiesInClipboardText(text).front();
    const View item = View::of(holder).field(*list).item(0);
    draft.selection.items.byList[list->key] = presentOrder(draft, list->key).size();
    editSubjects(draft, [&](const Slot& subject) {
        item.type->assign(subject.field(*list).append().data, item.data);
    });
}

} // namespace dabble
